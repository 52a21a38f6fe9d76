// The lines of pseudocode that a search runs are not stored, but follow from what became of each move.
#include "ghosts/plain/recorder.h"

#include <algorithm>
#include <numeric>

namespace boomoo {
namespace {

using enum SearchLine;
using SearchLines = std::span<const SearchLine>;
using Fate = SearchRecord::Successor::Verdict;

SearchLines upTo(SearchLines lines, SearchLine last) {
    return {lines.begin(), std::ranges::find(lines, last) + 1};
}

SearchLines linesOf(const SearchMethod& method, const SearchRecord::Successor& move) {
    switch (move.verdict) {
    case Fate::SameCell:
    case Fate::Swap: return upTo(method.moveLines, TestRules);
    case Fate::Seen: return upTo(method.moveLines, move.endsSearch ? TestOtherSide : TestSeen);
    default: return method.moveLines;
    }
}

} // namespace

std::int64_t Recorder::linesOfLatestExpansion() const {
    return (m_tally.beginsLayer ? std::ssize(m_method.layerLines) : 0) + std::ssize(m_method.stateLines) +
           (m_tally.moves - m_tally.legalMoves) * std::ssize(upTo(m_method.moveLines, TestRules)) +
           (m_tally.legalMoves - m_tally.pushes) * std::ssize(upTo(m_method.moveLines, TestSeen)) +
           m_tally.pushes * std::ssize(m_method.moveLines);
}

std::vector<SearchRecord::Moment> SearchRecord::momentsOf(int expansion) const {
    std::vector<Moment> moments;
    Moment now = after(expansion);
    now.moves = 0;
    const auto run = [&](SearchLines lines) {
        for (const SearchLine line : lines) {
            now.line = line;
            now.expansions += line == Take ? 1 : 0;
            now.moves += line == Move ? 1 : 0;
            now.entries += line == Push ? 1 : 0;
            moments.push_back(now);
        }
    };
    if (std::ranges::binary_search(m_layers, expansion, {}, &Layer::firstExpansion)) {
        run(m_method.layerLines);
    }
    run(m_method.stateLines);
    for (const Successor& move : successorsOf(expansion)) {
        run(linesOf(m_method, move));
    }
    return moments;
}

SearchRecord::Moment SearchRecord::afterLines(int lines) const {
    if (lines <= 0 || expansionCount() == 0) {
        return after(0);
    }
    int expansion = 0; // The loop finds the last expansion that begins before that line.
    for (int beyond = expansionCount(); beyond - expansion > 1;) {
        const int middle = std::midpoint(expansion, beyond);
        (linesBefore(middle) < lines ? expansion : beyond) = middle;
    }
    const std::vector<Moment> moments = momentsOf(expansion);
    return moments[std::min<std::size_t>(lines - linesBefore(expansion), moments.size()) - 1];
}

} // namespace boomoo
