#pragma once

#include "puzzles/ghosts/states/table_diagram.h"
#include "stage/stage.h"

class QComboBox;

namespace boomoo::app {

/// The part of a panel that shows or hides the table and chooses its pair. It also links the table with the
/// maze: pointing at a square poses the ghosts, and dragging a ghost moves the mark.
class TableControl : public QWidget {
    Q_OBJECT

public:
    /// Its actions belong to the stage. `setting` remembers whether the table is on.
    TableControl(Stage& stage, std::shared_ptr<const GhostMaze> maze, const settings::Number& setting,
                 bool isForSearch);

    /// Whether the maze can have a table, and whether it is wanted too.
    bool isOffered() const { return m_isOffered; }
    bool isOn() const;
    std::shared_ptr<const TableChoice> choice() const { return m_choice; }
    /// Chooses a pair, unless the user has.
    void suggest(PairTable::Pair pair);

    /// The table that is shown. May be null.
    const std::shared_ptr<const TableDiagram>& table() const { return m_table; }
    void setTable(std::shared_ptr<const TableDiagram> table) { m_table = std::move(table); }

    /// Takes the mouse over the maze, and returns whether it holds a ghost.
    bool dragGhost(const Pointer& event, double time);
    bool hasDragged() const { return m_dragged.has_value(); }
    /// Takes the mouse over the table.
    void pointAt(const Pointer& event, double time);
    /// Lets the ghosts follow the track again.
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
    int m_held = -1;               ///< The ghost that is being dragged.
    std::optional<Pose> m_dragged; ///< Where the ghosts return to when the pointer leaves the table.
};

} // namespace boomoo::app
