// Which lines of its pseudocode a search runs. They are not stored, but follow from what became of each move.
#include "ghosts/plain/search_lines.h"

#include <algorithm>
#include <numeric>

namespace boomoo {
namespace {

using enum SearchLine;
using SearchLines = std::span<const SearchLine>;
using Fate = SearchRecord::Successor::Verdict;

/// The lines that come before a state's moves.
SearchLines headOf(Algorithm algorithm, bool beginsLayer) {
    static constexpr std::array oneQueue{Loop, Take, TestGoal};
    static constexpr std::array twoQueues{Loop, ChooseSide, Take};
    if (algorithm == Algorithm::Bidirectional) {
        return SearchLines(twoQueues).last(beginsLayer ? 3 : 1);
    }
    return SearchLines(oneQueue).first(algorithm == Algorithm::AStar ? 3 : 2);
}

/// The lines of a move that nothing turns away.
SearchLines bodyOf(Algorithm algorithm) {
    static constexpr std::array oneQueue{Move, TestRules, TestSeen, Push, TestGoal};
    static constexpr std::array twoQueues{Move, TestRules, TestOtherSide, TestSeen, Push};
    return algorithm == Algorithm::Bidirectional
               ? SearchLines(twoQueues)
               : SearchLines(oneQueue).first(algorithm == Algorithm::BreadthFirst ? 5 : 4);
}

SearchLines upTo(SearchLines lines, SearchLine last) {
    return {lines.begin(), std::ranges::find(lines, last) + 1};
}

SearchLines linesOf(Algorithm algorithm, const SearchRecord::Successor& move) {
    const SearchLines body = bodyOf(algorithm);
    switch (move.verdict) {
    case Fate::SameCell:
    case Fate::Swap: return upTo(body, TestRules);
    case Fate::Seen: return upTo(body, move.endsSearch ? TestOtherSide : TestSeen);
    default: return body;
    }
}

} // namespace

std::int64_t countLines(Algorithm algorithm, const Tally& tally) {
    const SearchLines body = bodyOf(algorithm);
    return std::ssize(headOf(algorithm, tally.beginsLayer)) +
           (tally.moves - tally.legalMoves) * std::ssize(upTo(body, TestRules)) +
           (tally.legalMoves - tally.pushes) * std::ssize(upTo(body, TestSeen)) +
           tally.pushes * std::ssize(body);
}

std::vector<SearchRecord::Moment> momentsOf(const SearchRecord& record, int expansion) {
    std::vector<SearchRecord::Moment> moments;
    SearchRecord::Moment now = record.after(expansion);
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
    run(headOf(record.algorithm(), std::ranges::binary_search(record.layers(), expansion, {},
                                                              &SearchRecord::Layer::firstExpansion)));
    for (const SearchRecord::Successor& move : record.successorsOf(expansion)) {
        run(linesOf(record.algorithm(), move));
    }
    return moments;
}

SearchRecord::Moment SearchRecord::afterLines(int lines) const {
    if (lines <= 0 || expansionCount() == 0) {
        return after(0);
    }
    int expansion = 0; // The last one that begins before that line.
    for (int beyond = expansionCount(); beyond - expansion > 1;) {
        const int middle = std::midpoint(expansion, beyond);
        (linesBefore(middle) < lines ? expansion : beyond) = middle;
    }
    const std::vector<Moment> moments = momentsOf(*this, expansion);
    return moments[std::min<std::size_t>(lines - linesBefore(expansion), moments.size()) - 1];
}

} // namespace boomoo
