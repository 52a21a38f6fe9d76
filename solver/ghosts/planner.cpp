#include "ghosts/planner.h"

#include "ghosts/crowd/lacam.h"
#include "ghosts/crowd/move_order.h"
#include "ghosts/crowd/negotiated_congestion.h"
#include "ghosts/crowd/shortcut.h"
#include "ghosts/crowd/swap_sort.h"
#include "ghosts/tidy.h"

#include <algorithm>

namespace boomoo {
namespace {

/// In so many turns, every method is tried whatever the gap.
constexpr int earlyTurns = 2;

} // namespace

void Planner::tryQuickly(int bound, std::uint64_t work) {
    m_bound = bound;
    tryLacam(work);
}

bool Planner::takeTurn(int bound, std::uint64_t work) {
    m_bound = bound;
    ++m_turns;
    findPlans(work / 2);
    // Far from the bound, negotiation pays only on a floor so small that a turn has room for many passes.
    const std::uint64_t slots =
        std::uint64_t{1} * m_team.size() * m_team.graph.size() * stepsOf(m_best.routes);
    if (m_turns <= earlyTurns || m_best.isNear(bound) || 8 * slots <= work) {
        negotiate(work);
    }
    shorten(m_best.isNear(bound) ? work : 4 * work);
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

/// Tidying frees nodes, so that other moves can come sooner, and that may let more be tidied.
void Planner::polish(std::vector<Route> routes, Method method, std::uint64_t work) {
    offer(routes, method);
    m_budget.work.within(work, [&] {
        for (int before = unreachable; !isOver() && stepsOf(routes) < before;) {
            before = stepsOf(routes);
            tidy(m_team, routes, m_budget);
            routes = compacted(m_team, routes, m_budget);
            offer(routes, method);
        }
    });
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

void Planner::findPlans(std::uint64_t work) {
    for (const std::uint64_t end = m_budget.work.spent() + work; !isOver() && m_budget.work.spent() < end;) {
        tryLacam(work / 2);
    }
    if (!isOver() && (m_best.routes.empty() || m_turns == earlyTurns + 1)) {
        m_budget.work.within(m_best.routes.empty() ? UINT64_MAX : 32 * work,
                             [this] { offer(sortBySwaps(m_team, m_random, m_budget), Method::SwapSort); });
    }
}

/// This goes on for longer while it finds shorter plans.
void Planner::shorten(std::uint64_t work) {
    const std::uint64_t start = m_budget.work.spent();
    polish(m_best.routes, m_best.decidedBy, work / 2);
    for (std::uint64_t end = start + work; !isOver() && m_budget.work.spent() < end;) {
        if (std::optional<std::vector<Route>> routes =
                searchShortcut(m_team, m_best.routes, m_random, m_budget)) {
            offer(std::move(*routes), Method::Shortcuts);
            end = std::min(std::max(end, m_budget.work.spent() + work / 2), start + 4 * work);
        }
    }
}

bool Planner::negotiate(int deadline, std::uint64_t work) {
    if (!NegotiatedCongestion::fits(m_team, deadline)) {
        return false;
    }
    NegotiatedCongestion negotiation(m_team, deadline, m_budget);
    if (negotiation.run(work, m_random)) {
        polish(negotiation.routes(), Method::NegotiatedCongestion, work);
        return true;
    }
    if (deadline == m_bound) {
        m_collisionCounts = negotiation.collisionCounts();
    }
    return false;
}

void Planner::negotiate(std::uint64_t work) {
    if (isOver() || negotiate(m_bound, 2 * work)) {
        return;
    }
    // Each try halves the gap, and after a failure aims nearer to the best plan. It should have work for a
    // few passes.
    for (int failed = m_bound; failed + 1 < stepsOf(m_best.routes);) {
        const int deadline = (failed + stepsOf(m_best.routes) + 1) / 2;
        if (std::uint64_t{1} * m_team.size() * m_team.graph.size() * deadline > 2 * work) {
            return;
        }
        failed = negotiate(deadline, work) ? failed : deadline;
    }
}

} // namespace boomoo
