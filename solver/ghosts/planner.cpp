#include "ghosts/planner.h"

#include "ghosts/crowd/lacam.h"
#include "ghosts/crowd/move_order.h"
#include "ghosts/crowd/shortcut.h"
#include "ghosts/crowd/swap_sort.h"
#include "ghosts/tidy.h"

#include <utility>

namespace boomoo {
namespace {

/// Sorting by swaps is slow, so it waits until this turn unless there is no plan at all.
constexpr int turnOfSorting = 3;

} // namespace

void Planner::tryQuickly(int bound, std::uint64_t work) {
    m_bound = bound;
    tryLacam(work);
}

/// Negotiation does best, but only on a floor so small that a turn has room for many passes. Shortcuts get
/// the rest of the turn.
bool Planner::takeTurn(int bound, std::uint64_t work) {
    m_bound = bound;
    ++m_turns;
    // A plan near the bound that has outlasted a turn is most likely a shortest one.
    if (std::exchange(m_stepsBefore, stepsOf(m_best.routes)) == stepsOf(m_best.routes) &&
        m_best.isNear(bound)) {
        work /= 4;
    }
    const Turn turn(m_budget.work, work);
    for (const Turn ofLacam(m_budget.work, work / 16); !isOver() && ofLacam.left() > 0;) {
        tryLacam(work / 32);
    }
    if (m_best.routes.empty() || (m_turns == turnOfSorting && !m_best.isNear(bound))) {
        m_budget.work.within(m_best.routes.empty() ? UINT64_MAX : 4 * work,
                             [this] { offer(sortBySwaps(m_team, m_random, m_budget), Method::SwapSort); });
    }
    descend(work / 2);
    polish(work / 8);
    while (!isOver() && turn.left() > 0) {
        if (std::optional<std::vector<Route>> routes =
                searchShortcut(m_team, m_best.routes, m_random, m_budget)) {
            offer(std::move(*routes), Method::Shortcuts);
        }
    }
    return isOver();
}

/// A plan is handed on before it is tidied, so that no limit can take it away.
void Planner::offer(std::vector<Route> routes, Method method) {
    if (m_best.routes.empty() || stepsOf(routes) < stepsOf(m_best.routes)) {
        m_best = {std::move(routes), {}, method};
        if (m_onRoutes) {
            m_onRoutes(m_best.routes);
        }
    }
}

/// LaCAM gets enough work for a few plans, plus `extra`.
void Planner::tryLacam(std::uint64_t extra) {
    std::vector<Route> routes;
    if (m_budget.work.within(std::uint64_t{8} * m_team.size() * m_bound + extra,
                             [&] { routes = searchLacam(m_team, m_random, m_budget); })) {
        offer(routes, Method::Lacam);
        offer(compacted(m_team, routes, m_budget), Method::Lacam);
    }
}

void Planner::descend(std::uint64_t work) {
    for (const Turn turn(m_budget.work, work); !isOver() && turn.left() > 0;) {
        std::optional<std::vector<Route>> routes =
            m_descent.run(stepsOf(m_best.routes), m_bound, turn.left(), m_random);
        if (!routes) {
            return;
        }
        offer(std::move(*routes), Method::NegotiatedCongestion);
    }
}

/// Tidying frees nodes, so that other moves can come sooner, and that may let more be tidied.
void Planner::polish(std::uint64_t work) {
    m_budget.work.within(work, [this] {
        for (int before = unreachable; !isOver() && stepsOf(m_best.routes) < before;) {
            std::vector<Route> routes = m_best.routes;
            before = stepsOf(routes);
            tidy(m_team, routes, m_budget);
            offer(compacted(m_team, routes, m_budget), m_best.decidedBy);
        }
    });
}

} // namespace boomoo
