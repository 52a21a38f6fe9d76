#include "puzzles/ghosts/search/ghost_code.h"

#include <algorithm>

namespace boomoo::app {
namespace {

using enum SearchLine;

std::optional<SearchLine> lastLineOf(const SearchRecord& record) {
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
                                              ? Loop
                                              : clock.momentAt(step).line;
    const auto code = codeOf(clock.record().algorithm());
    const auto found = std::ranges::find_if(code, [lit](const auto& line) { return line.first == lit; });
    return found == code.end() ? -1 : static_cast<int>(found - code.begin());
}

std::vector<std::pair<SearchLine, QString>> GhostCode::codeOf(Algorithm algorithm) {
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
        return {{Begin, tr("q1 ← [start]; q2 ← [goal]; dists ← 0")},
                {Loop, tr("while neither queue is empty:")},
                {ChooseSide, tr("  q ← the shorter one; n ← q.size()")},
                {Take, tr("  n times: s ← q.pop_front()")},
                {Move, tr("    for each joint move s → t:")},
                {TestRules, tr("      if two meet or swap: skip")},
                {TestOtherSide, tr("      if the other side found t:")},
                {Join, tr("        return dist[s] + 1 + dist[t]")},
                {TestSeen, tr("      if t is in dist: skip")},
                {Push, tr("      dist[t] ← dist[s]+1; q.push(t)")},
                {Fail, tr("return impossible")}};
    case Algorithm::AStar: break;
    }
    return {{Begin, tr("g[start] ← 0; heap ← [start]")},
            {Loop, tr("while heap is not empty:")},
            {Take, tr("  s ← heap.pop(), past old copies")},
            {TestGoal, tr("  if s is the goal: return g[s]")},
            {Move, tr("  for each joint move s → t:")},
            {TestRules, tr("    if two meet or swap: skip")},
            {TestSeen, tr("    if t in g and g[t] ≤ g[s]+1: skip")},
            {Push, tr("    g[t] ← g[s]+1; push t, g[t]+h(t)")},
            {Fail, tr("return impossible")}};
}

} // namespace boomoo::app
