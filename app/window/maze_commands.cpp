#include "window/maze_commands.h"

#include "window/dialogs/caption_dialog.h"
#include "window/dialogs/generate_dialog.h"
#include "window/dialogs/new_dialog.h"
#include "window/dialogs/resize_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace boomoo::app {

namespace {

constexpr auto generatedTopic = "generatedNotice";

} // namespace

MazeCommands::MazeCommands(const Workbench& bench, Workspace& workspace, Opener& opener, Notices& notices)
    : m_bench(bench), m_model(bench.model), m_workspace(workspace), m_notices(notices) {
    connectClipboard(opener);
    connectList();
    connectShapes();
    m_model.on(Change::List | anotherMaze, this, [this] {
        m_notices.withdraw(generatedTopic);
        refresh();
    });
    connect(&workspace, &Workspace::stageChanged, this, &MazeCommands::refresh);
}

void MazeCommands::connectClipboard(Opener& opener) {
    const Actions& actions = m_bench.actions;
    whenTriggered(actions.copy, this, [this] {
        if (const Selection* selected = selection()) {
            QGuiApplication::clipboard()->setMimeData(selected->copy().release());
        } else {
            QGuiApplication::clipboard()->setText(
                QString::fromStdString(fileText({m_model.document().maze()})));
        }
    });
    whenTriggered(actions.cut, this, [this] {
        QGuiApplication::clipboard()->setMimeData(selection()->copy().release());
        selection()->erase();
    });
    whenTriggered(actions.paste, this, [this, &opener] { paste(opener); });
}

void MazeCommands::paste(Opener& opener) {
    const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData();
    const bool takesBlock = clipboard != nullptr && m_model.document().isOpen() &&
                            m_workspace.allowsEdits() &&
                            (selection() != nullptr || Selection::holdsBlock(*clipboard));
    if (std::optional<Sketch> block =
            takesBlock ? Selection::readBlock(*clipboard, m_bench.puzzle()) : std::nullopt) {
        m_bench.model.setMode(Mode::Draw);
        dynamic_cast<DrawStage&>(*m_workspace.stage()).paste(*block);
    } else if (const QString text = QGuiApplication::clipboard()->text();
               m_workspace.stage() == nullptr || !m_workspace.stage()->takePasted(text)) {
        opener.paste(text);
    }
}

void MazeCommands::connectList() {
    const Actions& actions = m_bench.actions;
    whenTriggered(actions.editCaption, this, [this] { askForCaption(m_bench); });
    whenTriggered(actions.addMaze, this, [this] {
        askForNewMaze(m_bench, {&m_bench.puzzle()}, m_bench.puzzle(), [this](const Maze& maze) {
            m_model.document().insertAfterSelected({maze});
            m_bench.model.setMode(Mode::Draw);
        });
    });
    whenTriggered(actions.duplicateMaze, this,
                  [this] { m_model.document().insertAfterSelected({*m_model.document().maze()}); });
    whenTriggered(actions.deleteMaze, this, [this] { m_model.document().removeSelected(); });
    whenTriggered(actions.moveMazeUp, this,
                  [this] { m_model.document().moveSelected(m_model.document().selected() - 1); });
    whenTriggered(actions.moveMazeDown, this,
                  [this] { m_model.document().moveSelected(m_model.document().selected() + 1); });
    whenTriggered(actions.previousMaze, this, [this] { m_model.select(m_model.document().selected() - 1); });
    whenTriggered(actions.nextMaze, this, [this] { m_model.select(m_model.document().selected() + 1); });
}

void MazeCommands::connectShapes() {
    const Actions& actions = m_bench.actions;
    whenTriggered(actions.resize, this, [this] { askToResize(m_bench); });
    whenTriggered(actions.rotate, this, [this] { reshape(&Sketch::rotated); });
    whenTriggered(actions.flipSideways, this, [this] { reshape(&Sketch::flippedSideways); });
    whenTriggered(actions.flipOver, this, [this] { reshape(&Sketch::flippedOver); });
    whenTriggered(actions.clear, this, [this] {
        if (Selection* selected = selection()) {
            selected->erase();
        } else {
            reshape([](const Sketch& old) {
                return Sketch(Sketch::room(old.grid().width(), old.grid().height()).grid(), {},
                              old.caption());
            });
        }
    });
    whenTriggered(actions.generate, this, [this] {
        askToGenerate(m_bench,
                      [this](const QString& note) { m_notices.post(generatedTopic, Tone::Warning, note); });
    });
}

Selection* MazeCommands::selection() const {
    auto* draw = qobject_cast<DrawStage*>(m_workspace.stage());
    return draw != nullptr && !draw->selection().isEmpty() ? &draw->selection() : nullptr;
}

void MazeCommands::reshape(const std::function<Sketch(const Sketch&)>& change) {
    if (Selection* selected = selection()) {
        selected->change(change);
    } else {
        m_model.document().replace(m_model.document().rules().toMaze(change(m_model.document().sketch())));
    }
}

void MazeCommands::refresh() {
    const Actions& actions = m_bench.actions;
    const bool hasPrevious = m_model.document().selected() > 0;
    const bool hasNext = m_model.document().selected() + 1 < m_model.document().count();
    const bool canEdit = m_model.document().isOpen() && m_workspace.allowsEdits();
    actions.cut->setEnabled(selection() != nullptr);
    actions.copy->setEnabled(m_model.document().isOpen());
    actions.previousMaze->setEnabled(hasPrevious);
    actions.nextMaze->setEnabled(hasNext);
    // A lesson's mazes can be drawn on, but its pages stay as they are.
    const bool canArrange = canEdit && !m_model.document().origin().isLesson;
    actions.moveMazeUp->setEnabled(canArrange && hasPrevious);
    actions.moveMazeDown->setEnabled(canArrange && hasNext);
    actions.deleteMaze->setEnabled(canArrange && m_model.document().count() > 1);
    for (QAction* action : {actions.editCaption, actions.addMaze, actions.duplicateMaze}) {
        action->setEnabled(canArrange);
    }
    for (QAction* action : {actions.resize, actions.rotate, actions.flipSideways, actions.flipOver,
                            actions.clear, actions.generate}) {
        action->setEnabled(canEdit);
    }
}

} // namespace boomoo::app
