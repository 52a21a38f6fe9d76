#pragma once

#include "puzzles/ghosts/states/table_diagram.h"
#include "stage/stage.h"

class QComboBox;

namespace boomoo::app {

/// This part of a panel shows or hides the table and chooses its pair. It also links the table with the
/// maze: pointing at a square places the ghosts, and dragging a ghost moves the mark.
class TableControl : public QWidget {
    Q_OBJECT

public:
    /// Its actions belong to the stage. `setting` remembers whether the table is on.
    TableControl(Stage& stage, std::shared_ptr<const GhostMaze> maze, const settings::Number& setting,
                 bool isForSearch);

    /// A table is offered if the maze can have one, and is on if the user wants it too.
    bool isOffered() const { return m_isOffered; }
    bool isOn() const;
    std::shared_ptr<const TableChoice> choice() const { return m_choice; }
    /// The suggested pair is used unless the user has chosen one.
    void suggest(PairTable::Pair pair);

    /// The result is null while no table is shown.
    const std::shared_ptr<const TableDiagram>& table() const { return m_table; }
    void setTable(std::shared_ptr<const TableDiagram> table) { m_table = std::move(table); }

    /// This handles the mouse over the maze, and returns whether it holds a ghost.
    bool dragGhost(const Pointer& event, double time);
    bool hasDragged() const { return m_draggedPose.has_value(); }
    /// This handles the mouse over the table.
    void pointAt(const Pointer& event, double time);
    /// Afterwards, the ghosts follow the track again.
    void release();

signals:
    /// The table is switched on or off, or is to show something else.
    void choiceChanged();

private:
    QComboBox* makeGhostBox(int axis);
    void choose(PairTable::Pair pair);
    void setProbe(std::optional<Pose> probe);

    Stage& m_stage;
    std::shared_ptr<const GhostMaze> m_maze;
    bool m_isOffered;
    std::shared_ptr<TableChoice> m_choice = std::make_shared<TableChoice>();
    std::shared_ptr<const TableDiagram> m_table;
    QAction* m_show = nullptr;
    std::array<QComboBox*, 2> m_boxes{};
    bool m_isPairChosen = false;
    int m_draggedGhost = -1;
    std::optional<Pose> m_draggedPose; ///< The ghosts return here when the pointer leaves the table.
};

} // namespace boomoo::app
