#include "window/dialogs/limits_dialog.h"

#include "kit/form_dialog.h"
#include "model/settings.h"

namespace boomoo::app {

void askForLimits(QWidget& parent) {
    auto* dialog = new FormDialog(parent, FormDialog::tr("Limits of one solve"), FormDialog::tr("Set"));
    const auto add = [dialog](const char* name, const QString& label, const settings::Number& setting,
                              const QString& unit) {
        QSpinBox* field = dialog->addNumber(name, label, setting.lowest, setting.highest, setting.get());
        field->setSuffix(unit);
        QObject::connect(dialog, &QDialog::accepted, field,
                         [field, &setting] { setting.set(field->value()); });
    };
    add("seconds", FormDialog::tr("&Time"), settings::timeLimit, FormDialog::tr(" s"));
    add("mebibytes", FormDialog::tr("&Memory"), settings::memoryLimit, FormDialog::tr(" MiB"));
    dialog->form().addRow(
        makeLabel(FormDialog::tr("They hold from the next solve on; F5 starts one."), "muted"));
    dialog->open();
}

} // namespace boomoo::app
