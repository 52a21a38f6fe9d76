#pragma once

#include "puzzles/cow/boards/board_diagram.h"
#include "stage/stage.h"

namespace boomoo::app {

/// This class builds the graph of boards in the background. While its action is checked, it keeps a diagram
/// of the graph for the track that is playing.
class GraphControl : public QObject {
    Q_OBJECT

public:
    /// Its action belongs to the stage. `setting` remembers whether the graph is on.
    GraphControl(Stage& stage, std::shared_ptr<const CowMaze> maze, const settings::Number& setting,
                 Job::OnFailure onFailure);

    QAction* action() const { return m_show; }
    /// There is no graph until it is allowed, since it would give the answer away.
    void setAllowed(bool isAllowed);
    void setTrack(std::shared_ptr<const CowTrack> track);
    bool isBusy() const { return m_building.isRunning(); }
    void stop() { m_building.interrupt(); }

    /// The graph and the diagram may be null.
    std::shared_ptr<const BoardGraph> graph() const { return m_show->isEnabled() ? m_graph : nullptr; }
    DiagramPtr diagram() const { return m_diagram; }

    /// This handles the mouse over the diagram, and returns the board that is clicked.
    std::optional<Board> pointAt(const Pointer& event, double time);

signals:
    void changed();

private:
    void refresh();

    Stage& m_stage;
    std::shared_ptr<const CowMaze> m_maze;
    std::shared_ptr<const BoardGraph> m_graph;
    std::shared_ptr<const CowTrack> m_track;
    std::shared_ptr<BoardDiagram> m_diagram;
    QAction* m_show;
    Job m_building;
};

} // namespace boomoo::app
