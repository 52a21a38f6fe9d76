#include "window/maze_commands.h"

#include "window/dialogs/generate_dialog.h"
#include "window/dialogs/new_dialog.h"
#include "window/dialogs/resize_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace boomoo::app {

MazeCommands::MazeCommands(const Workbench& bench, Workspace& workspace, Opener& opener)
    : m_bench(bench), m_document(bench.document), m_workspace(workspace) {
    connectList(opener);
    connectShapes();
    connect(&m_document, &Document::selectionChanged, this, &MazeCommands::refresh);
    connect(&workspace, &Workspace::stageChanged, this, &MazeCommands::refresh);
    refresh();
}

void MazeCommands::connectList(Opener& opener) {
    const Actions& actions = m_bench.actions;
    whenTriggered(actions.copy, this, [this] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(fileText({m_document.maze()})));
    });
    whenTriggered(actions.paste, this, [&opener] { opener.paste(QGuiApplication::clipboard()->text()); });
    whenTriggered(actions.addMaze, this, [this] {
        askForNewMaze(m_bench, {&m_bench.puzzle()}, m_bench.puzzle(), [this](const Maze& maze) {
            m_document.insertAfterSelected({maze});
            m_workspace.setMode(Mode::Draw);
        });
    });
    whenTriggered(actions.duplicateMaze, this,
                  [this] { m_document.insertAfterSelected({*m_document.maze()}); });
    whenTriggered(actions.deleteMaze, this, [this] { m_document.removeSelected(); });
    whenTriggered(actions.moveMazeUp, this, [this] { m_document.moveSelected(m_document.selected() - 1); });
    whenTriggered(actions.moveMazeDown, this, [this] { m_document.moveSelected(m_document.selected() + 1); });
    whenTriggered(actions.previousMaze, this, [this] { m_document.select(m_document.selected() - 1); });
    whenTriggered(actions.nextMaze, this, [this] { m_document.select(m_document.selected() + 1); });
}

void MazeCommands::connectShapes() {
    const Actions& actions = m_bench.actions;
    whenTriggered(actions.resize, this, [this] { askToResize(m_bench); });
    whenTriggered(actions.rotate, this, [this] { reshape(&Sketch::rotated); });
    whenTriggered(actions.flipSideways, this, [this] { reshape(&Sketch::flippedSideways); });
    whenTriggered(actions.flipOver, this, [this] { reshape(&Sketch::flippedOver); });
    whenTriggered(actions.clear, this, [this] {
        reshape([](const Sketch& old) { return Sketch::room(old.grid().width(), old.grid().height()); });
    });
    whenTriggered(actions.generate, this, [this] { askToGenerate(m_bench); });
}

void MazeCommands::reshape(const std::function<Sketch(const Sketch&)>& change) {
    m_document.replace(m_document.rules().toMaze(change(m_document.sketch())));
}

void MazeCommands::refresh() {
    const Actions& actions = m_bench.actions;
    const bool hasPrevious = m_document.selected() > 0;
    const bool hasNext = m_document.selected() + 1 < m_document.count();
    const bool canEdit = m_document.isOpen() && m_workspace.allowsEdits();
    actions.copy->setEnabled(m_document.isOpen());
    actions.previousMaze->setEnabled(hasPrevious);
    actions.nextMaze->setEnabled(hasNext);
    actions.moveMazeUp->setEnabled(canEdit && hasPrevious);
    actions.moveMazeDown->setEnabled(canEdit && hasNext);
    actions.deleteMaze->setEnabled(canEdit && m_document.count() > 1);
    for (QAction* action : {actions.addMaze, actions.duplicateMaze, actions.resize, actions.rotate,
                            actions.flipSideways, actions.flipOver, actions.clear, actions.generate}) {
        action->setEnabled(canEdit);
    }
}

} // namespace boomoo::app
