#pragma once

#include "kit/remark_list.h"
#include "stage/stage.h"

namespace boomoo::app {

/// What is wrong with the selected maze. Picking a problem marks its cells.
class ProblemList : public RemarkList {
    Q_OBJECT

public:
    explicit ProblemList(const Workbench& bench);

    void refresh();
    void paintMarks(Scene& scene) const;

signals:
    /// Other cells are marked, of which this is the first.
    void marked(boomoo::Cell first);

private:
    const Workbench& m_bench;
    std::vector<Problem> m_problems;
    std::vector<Cell> m_marked;
};

} // namespace boomoo::app
