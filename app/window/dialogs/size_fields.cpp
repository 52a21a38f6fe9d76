#include "window/dialogs/size_fields.h"

namespace boomoo::app {

SizeFields::SizeFields(FormDialog& dialog, int smallest)
    : m_dialog(dialog),
      m_width(dialog.addNumber("width", FormDialog::tr("&Width"), smallest, smallest, smallest)),
      m_height(dialog.addNumber("height", FormDialog::tr("&Height"), smallest, smallest, smallest)) {}

void SizeFields::reset(const About& about, QSize size) {
    m_isSquare = about.isSquare;
    m_dialog.setApplies(m_height, !about.isSquare);
    static_cast<QLabel*>(m_dialog.form().labelForField(m_width))
        ->setText(about.isSquare ? FormDialog::tr("S&ide") : FormDialog::tr("&Width"));
    m_width->setAccessibleName(about.isSquare ? FormDialog::tr("Side") : FormDialog::tr("Width"));
    m_width->setLimits(m_width->lowest(), about.maxSide);
    m_height->setLimits(m_height->lowest(), about.maxSide);
    m_width->setValue(size.width());
    m_height->setValue(size.height());
    m_width->setFocus();
    m_width->selectAll();
}

QSize SizeFields::size() const {
    return {m_width->number(), (m_isSquare ? m_width : m_height)->number()};
}

void SizeFields::onChange(const Callback& callback) const {
    for (NumberField* field : {m_width, m_height}) {
        QObject::connect(field, &QSpinBox::valueChanged, field, callback);
    }
}

} // namespace boomoo::app
