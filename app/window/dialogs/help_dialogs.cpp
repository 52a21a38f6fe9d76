#include "window/dialogs/help_dialogs.h"

#include "kit/form_dialog.h"
#include "kit/text_view.h"
#include "render/lettering.h"

#include <QFile>
#include <QPlainTextEdit>

namespace boomoo::app {
namespace {

class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    explicit Sheet(const Actions& actions) : m_actions(actions) {}

    QList<QLayout*> columns() const {
        const Actions& actions = m_actions;
        return {
            column({{tr("Everywhere")},
                    {tr("The five modes"), tr("%1 to 5").arg(keys({actions.drawMode}))},
                    {tr("Previous, next maze"), keys({actions.previousMaze, actions.nextMaze})},
                    {tr("Zoom in, out"), keys({actions.zoomIn, actions.zoomOut})},
                    {tr("Zoom at the pointer"), tr("Ctrl+wheel, pinch")},
                    {tr("Move the view"), tr("Shift+arrows, middle drag")},
                    {tr("Show all, the route, follow"), keys({actions.fit, actions.frame, actions.follow})},
                    {tr("List, timeline, panel"),
                     keys({actions.showList, actions.showTimeline, actions.showPanel})},
                    {tr("Present"), keys({actions.present})},
                    {tr("The rules"), keys({actions.rules})},
                    {tr("Hide answers, show this one"), keys({actions.hideAnswers, actions.reveal})},
                    {tr("Generate, export"), keys({actions.generate, actions.exportPicture})},
                    {tr("Solve again, stop"), keys({actions.solveAgain, actions.stop})},
                    {tr("Undo, redo"), keys({actions.undo, actions.redo})},
                    {tr("Copy, paste"), keys({actions.copy, actions.paste})},
                    {tr("Watch and Search")},
                    {tr("Play or pause"), keys({actions.play})},
                    {tr("Step back, forward"), keys({actions.back, actions.forward})},
                    {tr("First, last step"), keys({actions.first, actions.last})},
                    {tr("Slower, faster"), keys({actions.slower, actions.faster})},
                    {tr("Repeat"), keys({actions.loop})},
                    {tr("Previous, next, all boards"), tr("P, N, A")},
                    {tr("Table of states, graph of boards"), tr("Ctrl+B")},
                    {tr("Point in them, click"), tr("Ctrl+arrows  /  Ctrl+Enter")}}),
            column({{tr("Draw")},
                    {tr("Move the cell cursor"), tr("Arrows")},
                    {tr("Use the brush"), tr("Enter, left button")},
                    {tr("Erase"), tr("Delete, right button")},
                    {tr("Pick up or drop a piece"), tr("Space, drag")},
                    {tr("Wall, floor"), tr("W, F")},
                    {tr("Ghost, cow, paper"), tr("G, C, P")},
                    {tr("A paper's letter, square"), tr("M or O, 1 to 9")},
                    {tr("Freehand, line, box, fill"), tr("B, L, R, A")},
                    {tr("Select a rectangle, all"), tr("S  /  Ctrl+A")},
                    {tr("What if; wrong rules caught"), tr("I; K")},
                    {tr("The maze as text"), keys({actions.textPane})},
                    {tr("Try it")},
                    {tr("Move the cow or a ghost"), tr("Arrows, click")},
                    {tr("Choose a ghost"), tr("Its letter, click")},
                    {tr("Take the step"), tr("Enter")},
                    {tr("Hint"), tr("?")},
                    {tr("Restart, finish"), tr("Ctrl+Home  /  Ctrl+End")},
                    {tr("Take a move back"), keys({actions.undo})},
                    {tr("Judge")},
                    {tr("Choose a source, run it"), tr("Ctrl+K  /  Ctrl+Enter")},
                    {tr("Each mode's other keys"), tr("in the View menu")}})};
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

void showNotices(QWidget& parent) {
    QFile file(":/third-party-notices.txt");
    auto* text = new QPlainTextEdit(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    text->setObjectName("notices");
    text->setAccessibleName(Sheet::tr("Licences"));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setMinimumSize(std::min(scaled(640), 900), 320);
    auto* dialog = new FormDialog(parent, Sheet::tr("Licences"), {});
    dialog->form().addRow(text);
    dialog->open();
}

} // namespace

void showRules(const Workbench& bench) {
    const About about = bench.puzzle().about();
    auto* dialog = new FormDialog(bench.window, about.source, {});
    QBoxLayout* column = makeColumn({makeParagraph(about.rules)});
    addHeading(*column, Sheet::tr("Input and output"));
    column->addWidget(makeParagraph(about.format));
    column->addWidget(makeParagraph(about.limits));
    const auto makeSample = [](const char* name, const QString& heading, const QString& text) {
        auto* view = new TextView(name, heading, 8);
        view->showSpaces();
        view->setText(text);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return makeGroup(makeColumn({makeLabel(heading, "strong"), view, nullptr}, 4));
    };
    QBoxLayout* samples = makeRow(
        {makeSample("sampleInput", Sheet::tr("Sample input (a space is shown as ·)"), about.sampleInput),
         makeSample("sampleOutput", Sheet::tr("Its output"), about.sampleOutput)},
        12);
    samples->setStretch(0, 2);
    samples->setStretch(1, 1);
    column->addLayout(samples);
    QWidget* sheet = makeGroup(column);
    sheet->setObjectName("rulesSheet");
    sheet->setMinimumWidth(scaled(460));
    dialog->form().addRow(sheet);
    dialog->open();
}

void showShortcuts(const Workbench& bench) {
    auto* dialog = new FormDialog(bench.window, Sheet::tr("Keyboard and mouse"), {});
    QBoxLayout* both = makeRow({}, 24);
    for (QLayout* column : Sheet(bench.actions).columns()) {
        both->addLayout(column);
    }
    dialog->form().addRow(both);
    dialog->ensurePolished();
    if (both->minimumSize().width() + scaled(60) > bench.window.width()) {
        both->setDirection(QBoxLayout::TopToBottom);
    }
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
    QLabel* libraries =
        makeParagraph(Sheet::tr("BooMoo uses Qt %1 under the GNU Lesser General Public License (LGPL), "
                                "version 3. It also uses CaDiCaL, CLI11, giflib, ICU and nlohmann-json.")
                          .arg(qVersion()),
                      "muted");
    libraries->setObjectName("libraries");
    dialog->form().addRow(libraries);
    dialog->form().addRow(makeButton(
        "showNotices", Sheet::tr("Show their licences"), dialog, [dialog] { showNotices(*dialog); }, "link"));
    dialog->open();
}

} // namespace boomoo::app
