#include "puzzles/ghosts/search/ghost_code.h"

#include <algorithm>

namespace boomoo::app {
namespace {

std::optional<SearchLine> lastLineOf(const SearchRecord& record) {
    using enum SearchLine;
    switch (record.result()) {
    case SearchRecord::Result::CutShort: return std::nullopt;
    case SearchRecord::Result::Impossible: return Fail;
    case SearchRecord::Result::Found: break;
    }
    if (record.expansionCount() == 0) {
        return Begin;
    }
    return record.algorithm() == Algorithm::Bidirectional ? Join : TestGoal;
}

} // namespace

QStringList GhostCode::linesOf(Algorithm algorithm) {
    QStringList lines;
    for (const auto& [line, text] : codeOf(algorithm)) {
        lines << text;
    }
    return lines;
}

int GhostCode::lineAt(const SearchClock& clock, int step) {
    const std::optional<SearchLine> lit = clock.isResult(step) ? lastLineOf(clock.record())
                                          : step > 0 && clock.stride() == Stride::Layer
                                              ? SearchLine::Loop
                                              : clock.momentAt(step).line;
    const auto code = codeOf(clock.record().algorithm());
    const auto found =
        std::ranges::find_if(code, [lit](const auto& line) { return lit && line.first == lit; });
    return found == code.end() ? -1 : static_cast<int>(found - code.begin());
}

std::vector<GhostCode::Line> GhostCode::codeOf(Algorithm algorithm) {
    using enum SearchLine;
    switch (algorithm) {
    case Algorithm::BreadthFirst:
        return {{Begin, tr("queue ← [start]; dist[start] ← 0")},
                {Loop, tr("while queue is not empty:")},
                {Take, tr("  s ← queue.pop_front()")},
                {Move, tr("  for each joint move s → t:")},
                {TestRules, tr("    if two meet or swap: skip")},
                {TestSeen, tr("    if t is in dist: skip")},
                {Push, tr("    dist[t] ← dist[s]+1; queue.push(t)")},
                {TestGoal, tr("    if t is the goal: return dist[t]")},
                {Fail, tr("return impossible")}};
    case Algorithm::Bidirectional:
        return {{Begin, tr("q[1] ← [start]; d[1][start] ← 0")},
                {{}, tr("q[2] ← [goal];  d[2][goal] ← 0")},
                {Loop, tr("while neither queue is empty:")},
                {ChooseSide, tr("  i ← side of shorter q; j ← other")},
                {Take, tr("  for each s now in q[i]: pop it")},
                {Move, tr("    for each joint move s → t:")},
                {TestRules, tr("      if two meet or swap: skip")},
                {TestOtherSide, tr("      if t is in d[j]:")},
                {Join, tr("        return d[i][s] + 1 + d[j][t]")},
                {TestSeen, tr("      if t is in d[i]: skip")},
                {Push, tr("      d[i][t] ← d[i][s]+1; q[i].push(t)")},
                {Fail, tr("return impossible")}};
    case Algorithm::AStar: break;
    }
    return {{{}, tr("far[i] ← one BFS from ghost i's goal")},
            {{}, tr("h(s) = the largest far[i][s[i]]")},
            {Begin, tr("g[start] ← 0; heap ← [start]")},
            {Loop, tr("while heap is not empty:")},
            {Take, tr("  f, s ← heap.pop(), the least f")},
            {{}, tr("  (drop outdated ones: f > g[s]+h(s))")},
            {TestGoal, tr("  if s is the goal: return g[s]")},
            {Move, tr("  for each joint move s → t:")},
            {TestRules, tr("    if two meet or swap: skip")},
            {TestSeen, tr("    if t in g and g[t] ≤ g[s]+1: skip")},
            {Push, tr("    g[t] ← g[s]+1; push t, g[t]+h(t)")},
            {Fail, tr("return impossible")}};
}

} // namespace boomoo::app
