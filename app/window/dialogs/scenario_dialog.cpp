#include "window/dialogs/scenario_dialog.h"

#include "kit/form_dialog.h"
#include "model/words.h"

namespace boomoo::app {

void askForGhostCount(QWidget& parent, const QString& name, int agents,
                      const std::function<void(int)>& take) {
    constexpr int usualOfMany = 8;
    auto* dialog = new FormDialog(parent, FormDialog::tr("Open a scenario"), FormDialog::tr("Open"));
    dialog->form().addRow(makeParagraph(
        FormDialog::tr("%1 has %2 agents. How many of them, from the first on, are to be ghosts?")
            .arg(name, Words::number(agents))));
    const QSpinBox* field =
        dialog->addNumber("ghosts", FormDialog::tr("&Ghosts"), 1, std::min(agents, GhostMaze::maxGhosts),
                          agents <= GhostMaze::maxGhosts ? agents : usualOfMany);
    QObject::connect(dialog, &QDialog::accepted, &parent, [field, take] { take(field->value()); });
    dialog->open();
}

} // namespace boomoo::app
