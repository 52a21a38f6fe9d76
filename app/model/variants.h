#pragma once

#include "model/job.h"
#include "model/rules.h"

#include <boomoo/experimental/what_if.h>

#include <map>

namespace boomoo::app {

/// This class works out in the background what a maze's answer would become with one cell changed, for each
/// cell that is asked for.
class Variants : public QObject {
    Q_OBJECT

public:
    /// Sets the maze, and forgets the results if it is a different one. A null maze ends all work.
    void setMaze(MazePtr maze);

    /// Starts work on these cells, in this order, and skips those that are known.
    void want(std::vector<Cell> cells);

    const std::map<Cell, Variant>& known() const { return m_known; }
    bool isWorking() const { return m_job.isRunning(); }
    void stop();

signals:
    void changed();

private:
    void take(const std::vector<Variant>& variants);

    MazePtr m_maze;
    std::map<Cell, Variant> m_known;
    Job m_job{[this](const QString&) { emit changed(); }}; ///< A cell that has failed stays blank.
};

} // namespace boomoo::app
