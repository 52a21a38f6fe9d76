#include "window/dialogs/limits_dialog.h"

#include "kit/form_dialog.h"
#include "model/settings.h"

namespace boomoo::app {

void askForLimits(QWidget& parent) {
    auto* dialog = new FormDialog(parent, FormDialog::tr("Limits of one solve"), FormDialog::tr("Set"));
    const auto add = [dialog](const char* name, const QString& label, const settings::Number& setting,
                              const QString& unit) {
        NumberField* field = dialog->addNumber(name, label, setting.lowest, setting.highest, setting.get());
        field->setSuffix(unit);
        QObject::connect(dialog, &QDialog::accepted, field,
                         [field, &setting] { setting.set(field->number()); });
    };
    add("seconds", FormDialog::tr("&Time"), settings::timeLimit, FormDialog::tr(" s"));
    add("mebibytes", FormDialog::tr("&Memory"), settings::memoryLimit, FormDialog::tr(" MiB"));
    dialog->form().addRow(makeParagraph(
        FormDialog::tr("The new limits count from the next solve. Press F5 to solve again."), "muted"));
    dialog->open();
}

} // namespace boomoo::app
