#include "window/dialogs/new_dialog.h"

#include "window/dialogs/size_fields.h"

namespace boomoo::app {
namespace {

class NewDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(NewDialog)

public:
    NewDialog(QWidget& parent, const Puzzles& puzzles, const Puzzle& first)
        : FormDialog(parent, tr("New maze"), tr("Draw")), m_size(*this, 3) {
        QList<QAction*> choices;
        for (const Puzzle* puzzle : puzzles) {
            choices << makeAction(this, {puzzle->about().id, puzzle->about().name},
                                  [this, puzzle] { choose(*puzzle); });
        }
        if (choices.size() > 1) {
            form().insertRow(0, tr("Puzzle"), makeSwitch(choices));
        }
        form().addRow(tr("Start with"),
                      makeChoice(this, {{"startFloor", tr("An empty room")}, {"startWall", tr("Solid wall")}},
                                 0, [this](int choice) { m_isSolid = choice == 1; }));
        choices[std::ranges::find(puzzles, &first) - puzzles.begin()]->trigger();
    }

    Maze maze() const {
        const QSize size = m_size.size();
        return m_puzzle->toMaze(m_isSolid ? Sketch(Grid(size.width(), size.height()), {})
                                          : Sketch::room(size.width(), size.height()));
    }

private:
    void choose(const Puzzle& puzzle) {
        m_puzzle = &puzzle;
        m_size.reset(puzzle.about(), puzzle.about().newSize);
    }

    SizeFields m_size;
    const Puzzle* m_puzzle = nullptr;
    bool m_isSolid = false;
};

} // namespace

void askForNewMaze(const Workbench& bench, const Puzzles& puzzles, const Puzzle& first,
                   const std::function<void(const Maze&)>& take) {
    auto* dialog = new NewDialog(bench.window, puzzles, first);
    bench.closeWithDocument(dialog);
    QObject::connect(dialog, &QDialog::accepted, &bench.window, [dialog, take] { take(dialog->maze()); });
    dialog->open();
}

} // namespace boomoo::app
