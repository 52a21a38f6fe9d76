// The pseudocode here follows the searches in `solver/ghosts/plain/plain_search.cpp`.
#include "puzzles/ghosts/search/textbook_search.h"

#include <QCoreApplication>

namespace boomoo::app {
namespace {

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wmissing-field-initializers"
struct SearchEntries {
    Q_DECLARE_TR_FUNCTIONS(SearchEntries)

public:
    using enum SearchLine;

    static TextbookSearch breadthFirst() {
        return {.objectName = "breadthFirst",
                .optionName = "breadth-first",
                .label = tr("Breadth-first"),
                .key = Qt::Key_1,
                .code = {{Begin, tr("queue ← [start]; dist[start] ← 0")},
                         {Loop, tr("while queue is not empty:")},
                         {Take, tr("  s ← queue.pop_front()")},
                         {Move, tr("  for each joint move s → t:")},
                         {TestRules, tr("    if two meet or trade: skip")},
                         {TestSeen, tr("    if dist[t] ≠ −1: skip")},
                         {Push, tr("    dist[t] ← dist[s]+1; queue.push(t)")},
                         {TestGoal, tr("    if t is the goal: return dist[t]")},
                         {Fail, tr("return impossible")}},
                .idea = tr("Takes the oldest state, so it sees all that is nearer than the goal."),
                .queueHeadings = {tr("Queue: %1 waiting")},
                .afterLayer = {},
                .whyImpossible =
                    tr("No state is left to expand, so no way leads from the start to the goal."),
                .colour = &Theme::link,
                .dashes = Qt::SolidLine};
    }

    static TextbookSearch twoWay() {
        return {
            .objectName = "twoWay",
            .optionName = "two-way",
            .label = tr("Two-way"),
            .key = Qt::Key_2,
            .code = {{Begin, tr("q[0] ← [start]; d[0][start] ← 0")},
                     {{}, tr("q[1] ← [goal];  d[1][goal] ← 0")},
                     {Loop, tr("while neither queue is empty:")},
                     {ChooseSide, tr("  i ← side of shorter q; j ← other")},
                     {Take, tr("  for each s now in q[i]: pop it")},
                     {Move, tr("    for each joint move s → t:")},
                     {TestRules, tr("      if two meet or trade: skip")},
                     {TestOtherSide, tr("      if t is in d[j]:")},
                     {Join, tr("        return d[i][s] + 1 + d[j][t]")},
                     {TestSeen, tr("      if t is in d[i]: skip")},
                     {Push, tr("      d[i][t] ← d[i][s]+1; q[i].push(t)")},
                     {Fail, tr("return impossible")}},
            .idea = tr("Grows a wave from each end, always on the side with the shorter queue."),
            .queueHeadings = {tr("q[0], from the start: %1 waiting"), tr("q[1], from the goal: %1 waiting")},
            .afterLayer = tr("Next comes the side with the shorter queue."),
            .whyImpossible = tr("One side has run out of states without meeting the other, so no way leads "
                                "from the start to the goal."),
            .colour = &Theme::warning,
            .dashes = Qt::DashLine};
    }

    static TextbookSearch aStar() {
        return {.objectName = "aStar",
                .optionName = "a-star",
                .label = tr("A*"),
                .key = Qt::Key_3,
                .code = {{{}, tr("far[i] ← steps to ghost i's goal")},
                         {{}, tr("h(s) = the largest far[i][s[i]]")},
                         {Begin, tr("g[start] ← 0; heap ← [start]")},
                         {Loop, tr("while heap is not empty:")},
                         {Take, tr("  f, s ← heap.pop(), the least f")},
                         {{}, tr("  (drop outdated ones: f > g[s]+h(s))")},
                         {TestGoal, tr("  if s is the goal: return g[s]")},
                         {Move, tr("  for each joint move s → t:")},
                         {TestRules, tr("    if two meet or trade: skip")},
                         {TestSeen, tr("    if t in g and g[t] ≤ g[s]+1: skip")},
                         {Push, tr("    g[t] ← g[s]+1; push t, g[t]+h(t)")},
                         {Fail, tr("return impossible")}},
                .idea = tr("Takes the state that promises the shortest plan. The better it can guess, the "
                           "less it sees."),
                .queueHeadings = {tr("Heap, by g + h = f: %1 waiting")},
                .afterLayer =
                    tr("f = g + h: the steps so far, and what the slowest ghost would still need alone."),
                .whyImpossible =
                    tr("No state is left to expand, so no way leads from the start to the goal."),
                .colour = &Theme::good,
                .dashes = Qt::DotLine};
    }
};
#pragma GCC diagnostic pop

} // namespace

TextbookSearch TextbookSearch::of(Algorithm algorithm) {
    // The entries are in the order of `Algorithm`.
    constexpr std::array entries{SearchEntries::breadthFirst, SearchEntries::twoWay, SearchEntries::aStar};
    static_assert(entries.size() == everyAlgorithm.size());
    return entries[static_cast<int>(algorithm)]();
}

QString TextbookSearch::aboutRace() {
    return SearchEntries::tr(
        "All three expand one state at a time, so the one that needs the fewest is done first.");
}

} // namespace boomoo::app
