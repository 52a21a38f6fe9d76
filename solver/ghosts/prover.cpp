#include "ghosts/prover.h"

#include "ghosts/corridor_bound.h"
#include "ghosts/joint_search.h"
#include "ghosts/trio/quartet_search.h"

#include <algorithm>
#include <utility>

namespace boomoo {
namespace {

constexpr int mostInASmallTeam = 8;

} // namespace

bool Prover::takeTurn(const Outcome& known, std::uint64_t work) {
    m_best = known;
    const Turn turn(m_budget.work, work);
    const bool isFirstTurn = !std::exchange(m_hasBegun, true);
    if (isFirstTurn) {
        tryMethod([this] { countCorridors(m_team, m_bound, m_budget); });
    }
    m_statesFit = m_statesFit && tryMethod([&] { searchAllStates(work / 2); });
    if (!m_statesFit) {
        m_states.reset();
        m_groupsFit = m_groupsFit && tryMethod([&] { searchGroups(work); });
    }
    // A step of the bound matters little once the planner has had a turn and is still far from it.
    const bool matters = isFirstTurn || m_best.isNear(m_bound.steps());
    const std::uint64_t toRefute = std::max(matters ? turn.left() : 0, work / 4);
    if (m_refuter && !tryMethod([&] { m_refuter->run(m_best, toRefute); })) {
        m_refuter.reset();
    }
    return isOver();
}

bool Prover::tryMethod(const std::function<void()>& method) {
    try {
        if (!isOver()) {
            method();
        }
        return true;
    } catch (const std::bad_alloc&) {
        m_lackOfMemory = std::current_exception();
        return false;
    }
}

void Prover::searchAllStates(std::uint64_t work) {
    if (!m_states) {
        m_states.emplace(m_team, m_budget);
    }
    if (std::optional<std::vector<Route>> routes = m_states->run(m_bound, work)) {
        m_best = {std::move(*routes), {}, Method::PackedSearch};
    }
}

/// The fewer the ghosts, the likelier it is that a joint search of those in each other's way ends soon. That
/// of four nearly always does, so it may take several turns' work.
void Prover::searchGroups(std::uint64_t work) {
    m_triples.raise(m_bound, m_best.routes.empty() ? unreachable : stepsOf(m_best.routes), work / 2,
                    m_budget);
    const std::uint64_t toSearch = isQuartet(m_team)                   ? 4 * work
                                   : m_team.size() <= mostInASmallTeam ? work / 4
                                                                       : work / 16;
    // Fitting ghosts round each other takes a few passes over the floor for each.
    const std::uint64_t toFit = std::uint64_t{4} * m_team.size() * m_team.graph.size();
    if (!isOver()) {
        m_budget.work.within(hasSureSearch(m_team) ? UINT64_MAX : toSearch + toFit,
                             [this] { m_best = {m_groups.solve()}; });
    }
}

} // namespace boomoo
