#include "puzzles/ghosts/search/search_text.h"

#include "model/words.h"
#include "modes/search/search_limits.h"
#include "puzzles/ghosts/search/textbook_search.h"
#include "puzzles/ghosts/states/state_text.h"

#include <algorithm>

namespace boomoo::app {
namespace {

using Result = SearchRecord::Result;
using Fate = SearchRecord::Successor::Verdict;

} // namespace

SearchText::SearchText(const GhostMaze& maze, const SearchClock& clock, int step)
    : m_maze(maze),
      m_clock(clock),
      m_record(clock.record()),
      m_step(std::min(step, clock.steps())),
      m_moment(clock.momentAt(m_step)) {}

QString SearchText::title() const {
    if (m_clock.isResult(m_step)) {
        return m_record.result() == Result::Found
                   ? tr("A plan of %Ln step(s)", nullptr, m_record.plan().steps())
               : m_record.result() == Result::Impossible ? tr("Impossible")
                                                         : tr("No answer yet");
    }
    if (m_moment.expansions == 0) {
        return tr("Start at %1").arg(StateText::tuple(m_record.starts()));
    }
    if (const std::optional<SearchRecord::Id> current = m_clock.currentAt(m_step)) {
        return tr("Expanding %1").arg(StateText::tuple(m_record.tupleOf(*current)));
    }
    const auto [first, level, side] = m_record.layers()[m_step - 1];
    return m_record.hasEstimate() ? tr("States with f = %1").arg(StateText::estimate(level))
                                  : StateText::depth(side, level + 1);
}

QString SearchText::sentences() const {
    if (m_clock.isResult(m_step)) {
        return aboutResult();
    }
    if (m_step == 0) {
        return tr("The floor cells are numbered, so a state is one number for each ghost. The goal is %1.")
            .arg(StateText::tuple(m_record.goals()));
    }
    switch (m_clock.stride()) {
    case Stride::Line: return aboutLine();
    case Stride::State: return aboutState();
    case Stride::Layer: break;
    }
    return aboutLayer();
}

QString SearchText::aboutResult() const {
    if (m_record.result() == Result::CutShort) {
        return whyCutShort(m_clock.search().reason);
    }
    if (m_record.result() == Result::Impossible) {
        return TextbookSearch::of(m_record.algorithm()).whyImpossible;
    }
    const std::vector<SearchRecord::Id>& way = m_record.way();
    if (way.size() == 1) {
        return tr("The start is the goal, so there is nothing to search.");
    }
    if (!m_record.hasTwoSides()) {
        return tr("For the plan itself, also store which state each came from, and follow that back from the "
                  "goal.");
    }
    const auto far = std::ranges::find(way, Side::Goal, [this](auto id) { return m_record.entry(id).side; });
    return tr("The sides meet between %1 and %2. That makes %3 from the start + 1 + %4 to the goal = %Ln "
              "step(s).",
              nullptr, m_record.plan().steps())
        .arg(StateText::tuple(m_record.tupleOf(far[-1])), StateText::tuple(m_record.tupleOf(*far)),
             Words::number(m_record.entry(far[-1]).depth), Words::number(m_record.entry(*far).depth));
}

QString SearchText::aboutLayer() const {
    const SearchRecord::Layer& layer = m_record.layers()[m_step - 1];
    const SearchRecord::Moment before = m_record.after(layer.firstExpansion);
    const int expanded = m_moment.expansions - before.expansions;
    const QString found =
        (m_record.hasEstimate()
             ? tr("Expanding %Ln state(s) found %1 more.", nullptr, expanded)
             : tr("Expanding the %Ln state(s) of the layer before found %1 at this distance.", nullptr,
                  expanded))
            .arg(Words::number(m_record.statesAt(m_moment) - m_record.statesAt(before)));
    return Words::sentences({found, TextbookSearch::of(m_record.algorithm()).afterLayer});
}

QString SearchText::aboutState() const {
    const SearchRecord::Id current = *m_clock.currentAt(m_step);
    const auto [parent, depth, side] = m_record.entry(current);
    if (m_record.hasEstimate()) {
        return aboutEstimate(m_record.tupleOf(current), depth);
    }
    const int found = m_moment.entries - m_record.after(m_moment.expansions - 1).entries;
    return Words::sentences({tr("It is %1.").arg(StateText::depth(side, depth)),
                             (found > 0 ? tr("Its moves find %Ln new state(s) for the queue.", nullptr, found)
                                        : tr("Its moves find no new state."))});
}

QString SearchText::aboutLine() const {
    if (m_moment.moves > 0) {
        return aboutMove();
    }
    if (m_moment.line == SearchLine::Loop) {
        return tr("There are still states to expand, so the search goes on.");
    }
    if (m_moment.line == SearchLine::ChooseSide) {
        return m_record.entry(m_record.expanded(m_moment.expansions)).side == Side::Goal
                   ? tr("The goal's queue is shorter. All that is in it now is one layer, and is expanded "
                        "next.")
                   : tr("The start's queue is not the longer one. All that is in it now is one layer, and is "
                        "expanded "
                        "next.");
    }
    const SearchRecord::Id current = *m_clock.currentAt(m_step);
    const auto [parent, depth, side] = m_record.entry(current);
    if (m_moment.line == SearchLine::TestGoal) {
        return m_record.tupleOf(current) == m_record.goals()
                   ? tr("It is the goal. No state in the heap has a smaller f, so no plan is shorter.")
                   : tr("It is not the goal. A* asks this on taking a state: only then is its g sure to be "
                        "least.");
    }
    return m_record.hasEstimate()
               ? aboutEstimate(m_record.tupleOf(current), depth)
               : tr("It has waited longest, and lies %1.").arg(StateText::depth(side, depth));
}

QString SearchText::aboutMove() const {
    const SearchRecord::Successor move = m_clock.triedAt(m_step).back();
    const QString name = StateText::tuple(move.state);
    const SearchRecord::Entry from = m_record.entry(*m_clock.currentAt(m_step));
    switch (m_moment.line) {
    case SearchLine::Move:
        return tr("Each ghost moves one cell or waits. This choice leads to t = %1.").arg(name);
    case SearchLine::TestRules:
        return move.verdict == Fate::SameCell ? tr("In %1 two ghosts would share a cell: skip it.").arg(name)
               : move.verdict == Fate::Swap
                   ? tr("To reach %1 two ghosts would trade places: skip it.").arg(name)
                   : tr("The move to %1 keeps the rules.").arg(name);
    case SearchLine::TestOtherSide:
        return move.endsSearch ? tr("The other side has found %1, so the two sides meet.").arg(name)
                               : tr("The other side has not found %1.").arg(name);
    case SearchLine::TestSeen:
        return move.verdict == Fate::Seen
                   ? tr("%1 was found before, and this way is not shorter: skip it.").arg(name)
               : move.verdict == Fate::New
                   ? tr("%1 is new.").arg(name)
                   : tr("%1 was found before, but this way is shorter. Its copy in the "
                        "heap is now outdated.")
                         .arg(name);
    case SearchLine::Push:
        return m_record.hasEstimate() ? aboutEstimate(move.state, from.depth + 1)
                                      : tr("%1 lies %2, and joins the back of the queue.")
                                            .arg(name, StateText::depth(from.side, from.depth + 1));
    default: return move.endsSearch ? tr("%1 is the goal.").arg(name) : tr("%1 is not the goal.").arg(name);
    }
}

QString SearchText::aboutEstimate(std::span<const int> state, int depth) const {
    const std::vector<int> alone = m_record.stepsAlone(state);
    const auto longest = std::ranges::max_element(alone);
    QStringList ways;
    for (auto steps = alone.begin(); steps != alone.end(); ++steps) {
        if (alone.size() <= SearchRecord::mostGhostsForLines || steps == longest) {
            ways << tr("%1 %2").arg(QChar(m_maze.ghosts[steps - alone.begin()].letter),
                                    StateText::estimate(*steps));
        }
    }
    return tr("f = g + h = %1 + %2 = %3. g is the steps so far, and h the most that one ghost needs alone: "
              "%4.")
        .arg(Words::number(depth), StateText::estimate(*longest), StateText::estimate(depth + *longest),
             Words::commas(ways));
}

} // namespace boomoo::app
