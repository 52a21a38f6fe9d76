#include "kit/form_dialog.h"

#include <QShowEvent>

namespace boomoo::app {

FormDialog::FormDialog(QWidget& parent, const QString& title, const QString& okText)
    : QDialog(&parent), m_form(new QFormLayout), m_buttons(new QDialogButtonBox) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_form->setSpacing(10);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_buttons->addButton(okText.isEmpty() ? tr("Close") : tr("Cancel"), QDialogButtonBox::RejectRole)
        ->setObjectName("cancel");
    if (!okText.isEmpty()) {
        m_ok = m_buttons->addButton(okText, QDialogButtonBox::AcceptRole);
        m_ok->setObjectName("ok");
    }
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    QLabel* heading = makeLabel(title, "title");
    heading->setMinimumWidth(340);
    QBoxLayout* column = makeColumn({heading, m_buttons}, 16);
    column->insertLayout(1, m_form);
    column->setContentsMargins(22, 18, 22, 18);
    column->setSizeConstraint(QLayout::SetFixedSize);
    setLayout(column);
    if (m_ok != nullptr) {
        m_ok->setDefault(true); // Only now does it belong to the dialog.
    }
}

QSpinBox* FormDialog::addNumber(const char* name, const QString& label, int lowest, int highest, int value) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(QString(label).remove('&'));
    field->setRange(lowest, highest);
    field->setValue(value);
    field->setMinimumHeight(28);
    m_form->addRow(label, field);
    if (m_firstField == nullptr) {
        m_firstField = field;
    }
    return field;
}

void FormDialog::addWorkRows() {
    m_bar = new QProgressBar;
    m_bar->setObjectName("progress");
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_error = makeParagraph();
    m_error->setObjectName("error");
    setTone(*m_error, Tone::Bad);
    m_form->addRow(m_bar);
    m_form->addRow(m_error);
    showError({});
}

void FormDialog::showWork(int done, int total) {
    m_bar->setRange(0, total);
    m_bar->setValue(done);
    m_error->clear();
    setWorking(true);
}

void FormDialog::showError(const QString& error) {
    m_error->setText(error);
    setWorking(false);
}

void FormDialog::setWorking(bool isWorking) {
    m_ok->setEnabled(!isWorking);
    m_form->setRowVisible(m_bar, isWorking);
    m_form->setRowVisible(m_error, !m_error->text().isEmpty());
}

void FormDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (event->spontaneous()) {
        return;
    }
    for (int row = 0; row < m_form->rowCount(); ++row) {
        if (const QLayoutItem* label = m_form->itemAt(row, QFormLayout::LabelRole)) { // Level with its field.
            label->widget()->setMinimumHeight(
                m_form->itemAt(row, QFormLayout::FieldRole)->sizeHint().height());
        }
    }
    // Tab goes in reading order, whatever the order in which the fields were made.
    QList<QWidget*> stops = findChildren<QWidget*>();
    stops.removeIf([](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr;
    });
    std::ranges::stable_sort(stops, {}, [this](const QWidget* widget) {
        return widget->mapTo(this, widget->rect().center()).y();
    });
    for (qsizetype stop = 1; stop < stops.size(); ++stop) {
        setTabOrder(stops[stop - 1], stops[stop]);
    }
    if (m_firstField != nullptr) {
        m_firstField->setFocus(Qt::TabFocusReason);
    } else if (m_ok != nullptr) {
        m_ok->setFocus();
    }
}

} // namespace boomoo::app
