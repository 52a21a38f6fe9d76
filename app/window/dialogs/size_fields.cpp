#include "window/dialogs/size_fields.h"

namespace boomoo::app {

SizeFields::SizeFields(FormDialog& dialog, int smallest)
    : m_form(&dialog.form()),
      m_width(dialog.addNumber("width", FormDialog::tr("&Width"), smallest, smallest, smallest)),
      m_height(dialog.addNumber("height", FormDialog::tr("&Height"), smallest, smallest, smallest)) {}

void SizeFields::reset(const About& about, QSize size) {
    m_isSquare = about.isSquare;
    m_form->setRowVisible(m_height, !about.isSquare);
    static_cast<QLabel*>(m_form->labelForField(m_width))
        ->setText(about.isSquare ? FormDialog::tr("S&ide") : FormDialog::tr("&Width"));
    m_width->setMaximum(about.maxSide);
    m_height->setMaximum(about.maxSide);
    m_width->setValue(size.width());
    m_height->setValue(size.height());
    m_width->setFocus();
    m_width->selectAll();
}

QSize SizeFields::size() const {
    return {m_width->value(), (m_isSquare ? m_width : m_height)->value()};
}

void SizeFields::onChange(const Callback& callback) const {
    for (QSpinBox* field : {m_width, m_height}) {
        QObject::connect(field, &QSpinBox::valueChanged, field, callback);
    }
}

} // namespace boomoo::app
