#pragma once

#include "modes/search/stride.h"

#include <boomoo/experimental/ghost_search.h>

namespace boomoo::app {

/// The clock turns the steps of a timeline into moments of a recorded search. Step 0 is before the first
/// expansion. Unless more is still being recorded, a last step shows the result.
class SearchClock {
public:
    /// The search must have a record.
    SearchClock(RecordedSearch search, Stride stride);

    /// A search is first shown with this stride.
    static Stride strideFor(const RecordedSearch& search);

    const RecordedSearch& search() const { return m_search; }
    const SearchRecord& record() const { return *m_search.record; }
    Stride stride() const { return m_stride; }

    int steps() const { return m_strides + (m_search.isPart ? 0 : 1); }
    bool isResult(int step) const { return step > m_strides; }
    /// Within a layer the search goes on smoothly; lines and states come one at a time.
    SearchRecord::Moment momentAt(double time) const;
    /// The result is the first step at which this many expansions are done.
    int stepAfter(int expansions) const;

    /// The result is the line of pseudocode to light. A search that was cut short ends on none.
    std::optional<SearchLine> lineAt(int step) const;
    /// The current entry is being expanded. There is none at either end, or while going by layers.
    std::optional<SearchRecord::Id> currentAt(int step) const;
    /// The current expansion has tried these moves by then.
    std::vector<SearchRecord::Successor> triedAt(int step) const;
    /// The way leads from the start or the goal to the current entry. At the result, it is the plan's.
    std::vector<SearchRecord::Id> wayAt(int step) const;
    /// The ghosts are shown at the end of that way, or else at their starts.
    std::vector<Cell> poseAt(int step) const;
    std::vector<Cell> cellsOf(std::span<const int> tuple) const;

private:
    int expansionsAfterLayers(int layers) const;

    RecordedSearch m_search;
    Stride m_stride;
    int m_strides;
};

} // namespace boomoo::app
