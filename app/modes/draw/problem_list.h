#pragma once

#include "kit/remark_list.h"
#include "stage/stage.h"

namespace boomoo::app {

/// A ProblemList shows what is wrong with the selected maze. Picking a problem marks its cells.
class ProblemList : public RemarkList {
    Q_OBJECT

public:
    explicit ProblemList(const Workbench& bench);

    void refresh();
    void paintMarks(Scene& scene) const;

signals:
    /// The marked cells have changed, and `first` is the first of them.
    void marked(boomoo::Cell first);

private:
    const Workbench& m_bench;
    std::vector<Problem> m_problems;
    std::vector<Cell> m_marked;
};

} // namespace boomoo::app
