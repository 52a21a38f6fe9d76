#include "window/maze_commands.h"

#include "kit/controls.h"
#include "window/dialogs/generate_dialog.h"
#include "window/dialogs/new_dialog.h"
#include "window/dialogs/resize_dialog.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>

namespace boomoo::app {
namespace {

class MazeCommands {
    Q_DECLARE_TR_FUNCTIONS(MazeCommands)

public:
    explicit MazeCommands(const Workbench& bench) : m_bench(bench), m_edits(new QActionGroup(&bench.window)) {
        m_edits->setObjectName("edits");
        m_edits->setExclusive(false);
    }

    void addListCommands() const {
        Document& document = m_bench.document;
        const auto hasPrevious = [&document] { return document.selected() > 0; };
        const auto hasNext = [&document] { return document.selected() + 1 < document.count(); };
        add({"copy", tr("&Copy maze as text"), "copy", keysFor(QKeySequence::Copy)}, [&document] {
            QGuiApplication::clipboard()->setText(QString::fromStdString(fileText({document.maze()})));
        });
        add({"addMaze", tr("&Add a maze…"), "plus", {Qt::CTRL | Qt::SHIFT | Qt::Key_N}}, [&bench = m_bench] {
            askForNewMaze(bench, {&bench.puzzle()}, bench.puzzle(), [&bench](const Maze& maze) {
                bench.document.insertAfterSelected({maze});
                bench.action("drawMode")->trigger();
            });
        });
        add({"duplicateMaze", tr("&Duplicate maze"), "copy", {Qt::CTRL | Qt::Key_D}},
            [&document] { document.insertAfterSelected({*document.maze()}); });
        add(
            {"deleteMaze", tr("De&lete maze"), "trash", {Qt::CTRL | Qt::Key_Delete}},
            [&document] { document.removeSelected(); }, [&document] { return document.count() > 1; });
        add(
            {"moveMazeUp", tr("Move maze &up"), "up", {Qt::CTRL | Qt::Key_PageUp}},
            [&document] { document.moveSelected(document.selected() - 1); }, hasPrevious);
        add(
            {"moveMazeDown", tr("Move maze do&wn"), "down", {Qt::CTRL | Qt::Key_PageDown}},
            [&document] { document.moveSelected(document.selected() + 1); }, hasNext);
        add(
            {"previousMaze", tr("&Previous maze"), {}, {Qt::Key_PageUp}},
            [&document] { document.select(document.selected() - 1); }, hasPrevious);
        add(
            {"nextMaze", tr("&Next maze"), {}, {Qt::Key_PageDown}},
            [&document] { document.select(document.selected() + 1); }, hasNext);
    }

    void addShapeCommands() const {
        const auto reshape = [&document =
                                  m_bench.document](const std::function<Sketch(const Sketch&)>& change) {
            return
                [&document, change] { document.replace(document.rules().toMaze(change(document.sketch()))); };
        };
        add({"resize", tr("&Resize…"), "resize", {Qt::CTRL | Qt::SHIFT | Qt::Key_R}},
            [&bench = m_bench] { askToResize(bench); });
        add({"rotate", tr("R&otate clockwise"), "rotate", {Qt::CTRL | Qt::Key_R}}, reshape(&Sketch::rotated));
        add({"flipSideways", tr("&Flip left to right"), "flip-sideways", {Qt::CTRL | Qt::Key_F}},
            reshape(&Sketch::flippedSideways));
        add({"flipOver", tr("Flip &top to bottom"), "flip-over", {Qt::CTRL | Qt::SHIFT | Qt::Key_F}},
            reshape(&Sketch::flippedOver));
        add({"clear", tr("&Clear"), "clear", {Qt::CTRL | Qt::Key_Backspace}},
            reshape([](const Sketch& old) { return Sketch::room(old.grid().width(), old.grid().height()); }));
        add({"generate", tr("&Generate…"), "dice", {Qt::CTRL | Qt::Key_G}},
            [&bench = m_bench] { askToGenerate(bench); });
    }

private:
    void add(
        const ActionSpec& spec, const Callback& run,
        const std::function<bool()>& isPossible = [] { return true; }) const {
        QAction* action = makeAction(&m_bench.window, spec, run);
        if (!QStringList{"copy", "previousMaze", "nextMaze"}.contains(spec.name)) {
            m_edits->addAction(action);
        }
        action->setEnabled(false);
        QObject::connect(&m_bench.document, &Document::selectionChanged, action,
                         [action, isPossible, &document = m_bench.document] {
                             action->setEnabled(document.isOpen() && isPossible());
                         });
    }

    const Workbench& m_bench;
    QActionGroup* m_edits;
};

} // namespace

void addMazeCommands(const Workbench& bench) {
    const MazeCommands commands(bench);
    commands.addListCommands();
    commands.addShapeCommands();
}

} // namespace boomoo::app
