#include "window/dialogs/help_dialogs.h"

#include "kit/form_dialog.h"

namespace boomoo::app {
namespace {

class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    explicit Sheet(const Actions& actions) : m_actions(actions) {}

    QLayout* layout() const {
        QBoxLayout* row = makeRow({}, 30);
        row->addLayout(
            column({{tr("Everywhere")},
                    {tr("Draw, Watch, Search, Play"), keys({m_actions.drawMode}) + tr(" to 4")},
                    {tr("Previous, next maze"), keys({m_actions.previousMaze, m_actions.nextMaze})},
                    {tr("Zoom in, out"), keys({m_actions.zoomIn, m_actions.zoomOut})},
                    {tr("Zoom at the pointer"), tr("Ctrl+wheel, pinch")},
                    {tr("Pan"), tr("Shift+arrows, middle drag")},
                    {tr("Fit the maze, follow"), keys({m_actions.fit, m_actions.follow})},
                    {tr("Generate, export"), keys({m_actions.generate, m_actions.exportPicture})},
                    {tr("Solve again, stop"), keys({m_actions.solveAgain, m_actions.stop})},
                    {tr("Undo, redo"), keys({m_actions.undo, m_actions.redo})},
                    {tr("Copy, paste mazes"), keys({m_actions.copy, m_actions.paste})},
                    {tr("Watch and Search")},
                    {tr("Play or pause"), keys({m_actions.play})},
                    {tr("Step back, forward"), keys({m_actions.back, m_actions.forward})},
                    {tr("First, last step"), keys({m_actions.first, m_actions.last})},
                    {tr("Slower, faster"), keys({m_actions.slower, m_actions.faster})},
                    {tr("Loop"), keys({m_actions.loop})},
                    {tr("Each mode's own keys"), tr("in the Tools menu")}}));
        row->addLayout(column({{tr("Draw")},
                               {tr("Move the cell cursor"), tr("Arrows")},
                               {tr("Apply the brush"), tr("Enter, left button")},
                               {tr("Erase"), tr("Delete, right button")},
                               {tr("Pick up or drop a piece"), tr("Space, drag")},
                               {tr("Wall, floor"), tr("W, F")},
                               {tr("Ghost, cow, paper"), tr("G, C, P")},
                               {tr("A paper's letter, square"), tr("M or O, 1 to 9")},
                               {tr("Freehand, line, rectangle, area"), tr("B, L, R, A")},
                               {tr("Text pane"), keys({m_actions.textPane})},
                               {tr("Play")},
                               {tr("Move the cow or a ghost"), tr("Arrows, click")},
                               {tr("Choose a ghost"), tr("Its letter, click")},
                               {tr("Take the step"), tr("Enter")},
                               {tr("Hint"), tr("?")},
                               {tr("Restart, finish"), tr("Ctrl+Home  /  Ctrl+End")},
                               {tr("Take a move back"), keys({m_actions.undo})}}));
        return row;
    }

private:
    /// A line without keys is a heading.
    struct Line {
        QString what;
        QString keys;
    };

    static QString keys(std::initializer_list<const QAction*> actions) {
        QStringList texts;
        for (const QAction* action : actions) {
            texts << action->shortcut().toString(QKeySequence::NativeText);
        }
        return texts.join(tr("  /  "));
    }

    static QLayout* column(std::initializer_list<Line> lines) {
        QBoxLayout* column = makeColumn({}, 5);
        for (const Line& line : lines) {
            if (line.keys.isEmpty()) {
                addHeading(*column, line.what);
            } else {
                column->addLayout(
                    makeRow({makeLabel(line.what), nullptr, makeLabel(line.keys, "remark")}, 18));
            }
        }
        column->addStretch();
        return column;
    }

    const Actions& m_actions;
};

} // namespace

void showShortcuts(const Workbench& bench) {
    auto* dialog = new FormDialog(bench.window, Sheet::tr("Keyboard and mouse"), {});
    dialog->form().addRow(Sheet(bench.actions).layout());
    dialog->open();
}

void showAbout(QWidget& parent, const Puzzles& puzzles) {
    auto* dialog = new FormDialog(parent, QStringLiteral("BooMoo " BOOMOO_VERSION), {});
    dialog->form().addRow(makeLabel(Sheet::tr("Draw a maze, have it solved, and see why.")));
    for (const Puzzle* puzzle : puzzles) {
        dialog->form().addRow(makeLabel(puzzle->about().name, "strong"),
                              makeLabel(puzzle->about().source, "muted"));
        dialog->form().addRow(makeParagraph(puzzle->about().rules));
    }
    dialog->open();
}

} // namespace boomoo::app
