#include "puzzles/cow/boards/graph_control.h"

namespace boomoo::app {

GraphControl::GraphControl(Stage& stage, std::shared_ptr<const CowMaze> maze, const settings::Number& setting,
                           Job::OnFailure onFailure)
    : QObject(&stage),
      m_stage(stage),
      m_maze(std::move(maze)),
      m_show(makeToggle(&stage, {"showStates", tr("Graph of &boards"), {}, {Qt::CTRL | Qt::Key_B}},
                        [this] { refresh(); })),
      m_building(std::move(onFailure)) {
    remember(m_show, setting, stage.view().showsDiagram);
    m_show->setEnabled(false);
}

void GraphControl::setAllowed(bool isAllowed) {
    m_show->setEnabled(isAllowed);
    if (isAllowed && !m_graph && !isBusy()) {
        m_building.start(
            [maze = m_maze, limits = settings::limits()](const Job::Worker& worker) {
                std::optional<BoardGraph> built = boardGraph(*maze, worker.withStop(limits));
                return built ? std::make_shared<const BoardGraph>(std::move(*built)) : nullptr;
            },
            [this](std::shared_ptr<const BoardGraph> built) {
                m_graph = std::move(built);
                refresh();
                emit m_stage.busyChanged();
            });
    }
    refresh();
}

void GraphControl::setTrack(std::shared_ptr<const CowTrack> track) {
    m_track = std::move(track);
    refresh();
}

std::optional<Board> GraphControl::pointAt(const Pointer& event, double time) {
    const int node = event.kind == Pointer::Kind::Leave ? -1 : m_diagram->nodeAt(event.point, time);
    const bool isClick = event.kind == Pointer::Kind::Click;
    if (m_diagram->magnify(isClick ? -1 : node)) {
        emit m_stage.pictureChanged();
    }
    return isClick && node >= 0 ? std::optional(m_graph->nodes[node].board) : std::nullopt;
}

void GraphControl::refresh() {
    m_diagram =
        graph() && m_show->isChecked() ? std::make_shared<BoardDiagram>(m_maze, m_graph, m_track) : nullptr;
    emit changed();
}

} // namespace boomoo::app
