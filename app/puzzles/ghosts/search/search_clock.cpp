#include "puzzles/ghosts/search/search_clock.h"

#include <algorithm>
#include <cmath>

namespace boomoo::app {
namespace {

int stridesOf(const SearchRecord& record, Stride stride) {
    switch (stride) {
    case Stride::Line: return record.linesBefore(record.expansionCount());
    case Stride::State: return record.expansionCount();
    case Stride::Layer: break;
    }
    return static_cast<int>(record.layers().size());
}

} // namespace

SearchClock::SearchClock(RecordedSearch search, Stride stride)
    : m_search(std::move(search)), m_stride(stride), m_strides(stridesOf(record(), stride)) {}

Stride SearchClock::strideFor(const RecordedSearch& search) {
    constexpr int mostExpansionsByStates = 400;
    return search.isPart || search.record->expansionCount() > mostExpansionsByStates ? Stride::Layer
                                                                                     : Stride::State;
}

SearchRecord::Moment SearchClock::momentAt(double time) const {
    if (m_stride == Stride::Layer) {
        const int before = expansionsAfterLayers(static_cast<int>(time));
        const int after = expansionsAfterLayers(static_cast<int>(time) + 1);
        return record().after(before + static_cast<int>((after - before) * (time - std::floor(time))));
    }
    const int step = qRound(time);
    if (isResult(step)) {
        return record().end();
    }
    return m_stride == Stride::Line ? record().afterLines(step) : record().after(step);
}

int SearchClock::stepAfter(int expansions) const {
    const std::vector<SearchRecord::Layer>& layers = record().layers();
    switch (m_stride) {
    case Stride::Line: return record().linesBefore(expansions);
    case Stride::State: return expansions;
    case Stride::Layer: break;
    }
    return static_cast<int>(
        std::ranges::lower_bound(layers, expansions, {}, &SearchRecord::Layer::firstExpansion) -
        layers.begin());
}

std::optional<SearchLine> SearchClock::lineAt(int step) const {
    using enum SearchLine;
    if (!isResult(step)) {
        return step > 0 && m_stride == Stride::Layer ? Loop : momentAt(step).line;
    }
    switch (record().result()) {
    case SearchRecord::Result::CutShort: return std::nullopt;
    case SearchRecord::Result::Impossible: return Fail;
    case SearchRecord::Result::Found: break;
    }
    if (record().expansionCount() == 0) {
        return Begin;
    }
    return record().hasTwoSides() ? Join : TestGoal;
}

std::optional<SearchRecord::Id> SearchClock::currentAt(int step) const {
    const int expansions = m_stride == Stride::Layer || isResult(step) ? 0 : momentAt(step).expansions;
    return expansions > 0 ? std::optional(record().expanded(expansions - 1)) : std::nullopt;
}

std::vector<SearchRecord::Successor> SearchClock::triedAt(int step) const {
    if (!currentAt(step)) {
        return {};
    }
    const SearchRecord::Moment moment = momentAt(step);
    std::vector<SearchRecord::Successor> tried = record().successorsOf(moment.expansions - 1);
    tried.resize(std::min<std::size_t>(tried.size(), moment.moves));
    return tried;
}

std::vector<SearchRecord::Id> SearchClock::wayAt(int step) const {
    if (isResult(step)) {
        return record().way();
    }
    std::vector<SearchRecord::Id> way;
    if (const std::optional<SearchRecord::Id> current = currentAt(step)) {
        for (way.push_back(*current); record().entry(way.back()).depth > 0;) {
            way.push_back(record().entry(way.back()).parent);
        }
    }
    std::ranges::reverse(way);
    return way;
}

std::vector<Cell> SearchClock::poseAt(int step) const {
    if (isResult(step) && record().result() == SearchRecord::Result::Found) {
        return cellsOf(record().goals());
    }
    const std::optional<SearchRecord::Id> current = currentAt(step);
    return cellsOf(current ? record().tupleOf(*current) : record().starts());
}

std::vector<Cell> SearchClock::cellsOf(std::span<const int> tuple) const {
    std::vector<Cell> cells(tuple.size());
    std::ranges::transform(tuple, cells.begin(), [this](int number) { return record().cellOf(number); });
    return cells;
}

int SearchClock::expansionsAfterLayers(int layers) const {
    return layers < m_strides ? record().layers()[layers].firstExpansion : record().expansionCount();
}

} // namespace boomoo::app
