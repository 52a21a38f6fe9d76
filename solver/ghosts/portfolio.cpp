// The solver is a portfolio of algorithms. The floor's shape tells whether there is a plan. Then nearly every
// maze ends with independence detection. No single algorithm does well on the rest, so several take turns,
// with twice the work each round, until the best plan meets the lower bound:
//
//   LaCAM                    a first plan, and with luck shorter ones
//   sorting by swaps         a first plan where LaCAM finds none, or a long one
//   shortcuts                steadily shorter plans
//   triples                  raise the bound
//   independence detection   proves the answer, or raises the bound while it tries
//   negotiated congestion    shorter plans, the bound itself first
//   SAT                      raises the bound, on the ghosts that collided most in the negotiation
//
// Turns are measured in work, never in time, so the same maze always gives the same plan.

#include "ghosts/portfolio.h"

#include "ghosts/crowd/lacam.h"
#include "ghosts/crowd/move_order.h"
#include "ghosts/crowd/negotiated_congestion.h"
#include "ghosts/crowd/sat_encoding.h"
#include "ghosts/crowd/shortcut.h"
#include "ghosts/crowd/swap_sort.h"
#include "ghosts/independence_detection.h"
#include "ghosts/joint_search.h"
#include "ghosts/stuck.h"
#include "ghosts/tidy.h"
#include "ghosts/trio/quartet_search.h"
#include "ghosts/triples.h"

#include <algorithm>
#include <numeric>

namespace boomoo {
namespace {

constexpr std::uint64_t firstTurn = 400'000;
constexpr std::uint64_t unbounded = std::uint64_t{1} << 60;
constexpr int fewNodes = 256;
constexpr int fewGhosts = 8;
constexpr double fewStates = 2e6;
constexpr int firstGroupSize = 4;

/// In a tight puzzle, or with four ghosts, a joint search ends soon, while the other methods do badly.
bool favoursJointSearch(const Team& team) {
    double states = 1;
    for (int ghost = 0; ghost < team.size(); ++ghost) {
        states *= team.graph.size() - ghost;
    }
    return states <= fewStates || isQuartet(team);
}

class Portfolio {
public:
    Portfolio(const Team& team, LowerBound& bound, Budget& budget, const OnRoutes& onRoutes)
        : m_team(team), m_bound(bound), m_budget(budget), m_onRoutes(onRoutes) {}

    Outcome run() {
        // A small search that is sure to end runs alone. A larger one only needs a plan to show meanwhile. A
        // crowd gets its first plan soonest from LaCAM.
        const bool isSure = hasSureSearch(m_team);
        if (m_team.size() > fewGhosts) {
            fitsInMemory([this] { tryLacam(firstTurn / 8); });
        }
        searchGroups(isSure && m_team.graph.size() <= fewNodes ? unbounded : firstTurn / 4);
        for (std::uint64_t work = firstTurn; !isOver(); work *= 2) {
            const int stepsBefore = stepsOf(m_best.routes);
            fitsInMemory([&] {
                findPlans(work);
                shorten(work);
                m_triples.raise(m_bound, stepsOf(m_best.routes), 4 * work, m_budget);
            });
            // Fitting ghosts round each other takes a few passes over the floor for each.
            searchGroups(isSure ? unbounded
                                : (favoursJointSearch(m_team) ? 32 * work : 2 * work) +
                                      std::uint64_t{4} * m_team.size() * m_team.graph.size());
            fitsInMemory([&] { negotiate(work); });
            m_formulaFits = m_formulaFits && fitsInMemory([&] { raiseBound(2 * work); });
            if (!m_formulaFits) {
                m_formula.reset();
            }
            // With no method left that can prove anything, the search goes on only while the plan improves.
            if (!isOver() && !m_groupsFit && !m_formulaFits && stepsOf(m_best.routes) == stepsBefore) {
                std::rethrow_exception(m_lackOfMemory);
            }
        }
        return std::move(m_best);
    }

private:
    bool isOver() const { return !m_best.routes.empty() && stepsOf(m_best.routes) <= m_bound.steps(); }

    /// A method that runs out of memory only drops out of the portfolio.
    bool fitsInMemory(const std::function<void()>& method) {
        try {
            method();
            return true;
        } catch (const std::bad_alloc&) {
            m_lackOfMemory = std::current_exception();
            return false;
        }
    }

    /// A plan is handed on before it is tidied, so that no limit can take it away.
    void offer(std::vector<Route> routes, Method method) {
        if (m_best.routes.empty() || stepsOf(routes) < stepsOf(m_best.routes)) {
            m_best = {std::move(routes), {}, method};
            if (m_onRoutes) {
                m_onRoutes(m_best.routes);
            }
        }
    }

    /// Tidying frees nodes, so that other moves can come sooner, and that may let more be tidied.
    void polish(std::vector<Route> routes, Method method, std::uint64_t work) {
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

    void searchGroups(std::uint64_t work) {
        m_groupsFit = m_groupsFit && (isOver() || fitsInMemory([&] {
                                          m_budget.work.within(work, [this] { m_best = {m_groups.solve()}; });
                                      }));
    }

    /// LaCAM gets enough work for a few plans, plus `extra`.
    void tryLacam(std::uint64_t extra) {
        std::vector<Route> routes;
        if (m_budget.work.within(std::uint64_t{8} * m_team.size() * m_bound.steps() + extra,
                                 [&] { routes = searchLacam(m_team, m_random, m_budget); })) {
            offer(routes, Method::Lacam);
            offer(compacted(m_team, routes, m_budget), Method::Lacam);
        }
    }

    void findPlans(std::uint64_t work) {
        for (const std::uint64_t end = m_budget.work.spent() + work;
             !isOver() && m_budget.work.spent() < end;) {
            tryLacam(work / 2);
        }
        if (!isOver() && (m_best.routes.empty() || work == 2 * firstTurn)) {
            m_budget.work.within(m_best.routes.empty() ? unbounded : 16 * work, [this] {
                offer(sortBySwaps(m_team, m_random, m_budget), Method::SwapSort);
            });
        }
    }

    /// This goes on for longer while it finds shorter plans.
    void shorten(std::uint64_t work) {
        const std::uint64_t start = m_budget.work.spent();
        polish(m_best.routes, m_best.decidedBy, work / 2);
        for (std::uint64_t end = start + work; !isOver() && m_budget.work.spent() < end;) {
            if (std::optional<std::vector<Route>> routes =
                    searchShortcut(m_team, m_best.routes, m_random, m_budget)) {
                offer(std::move(*routes), Method::Shortcuts);
                end = std::min(std::max(end, m_budget.work.spent() + work / 2), start + 8 * work);
            }
        }
    }

    bool negotiate(int deadline, std::uint64_t work) {
        if (!NegotiatedCongestion::fits(m_team, deadline)) {
            return false;
        }
        NegotiatedCongestion negotiation(m_team, deadline, m_budget);
        if (negotiation.run(work, m_random)) {
            polish(negotiation.routes(), Method::NegotiatedCongestion, work);
            return true;
        }
        if (deadline == m_bound.steps()) {
            m_collisionCounts = negotiation.collisionCounts();
        }
        return false;
    }

    void negotiate(std::uint64_t work) {
        if (isOver() || negotiate(m_bound.steps(), 2 * work)) {
            return;
        }
        // Each try halves the gap, and after a failure aims nearer to the best plan. It should have work for
        // a few passes.
        for (int failed = m_bound.steps(); failed + 1 < stepsOf(m_best.routes);) {
            const int deadline = (failed + stepsOf(m_best.routes) + 1) / 2;
            if (std::uint64_t{1} * m_team.size() * m_team.graph.size() * deadline > 2 * work) {
                return;
            }
            failed = negotiate(deadline, work) ? failed : deadline;
        }
    }

    /// What some of the ghosts cannot do, all of them cannot. So ghosts are added to a group until it misses
    /// the deadline or is the whole team.
    void raiseBound(std::uint64_t work) {
        for (const std::uint64_t end = m_budget.work.spent() + work;
             !isOver() && m_budget.work.spent() < end;) {
            if (!m_formula) {
                addMostColliding();
                m_formula.emplace(m_team.only(m_colliding), m_budget);
            }
            const int bound = m_bound.steps();
            const SatEncoding::Verdict verdict =
                m_formula->decide(bound, end - std::min(end, m_budget.work.spent()));
            if (verdict == SatEncoding::Verdict::Impossible) {
                m_bound.raise(bound + 1);
                m_best.decidedBy = Method::Sat;
            } else if (verdict == SatEncoding::Verdict::Undecided) {
                return;
            } else if (std::ssize(m_colliding) == m_team.size()) {
                offer(m_formula->routes(), Method::Sat);
            } else {
                m_formula.reset();
            }
        }
    }

    void addMostColliding() {
        std::vector<int> others(m_team.size());
        std::iota(others.begin(), others.end(), 0);
        std::erase_if(others, [this](int ghost) { return std::ranges::binary_search(m_colliding, ghost); });
        std::ranges::stable_sort(others, std::greater<>(),
                                 [this](int ghost) { return m_collisionCounts[ghost]; });
        const auto more = std::min(std::ssize(others),
                                   m_colliding.empty() ? firstGroupSize : 1 + std::ssize(m_colliding) / 4);
        m_colliding.insert(m_colliding.end(), others.begin(), others.begin() + more);
        std::ranges::sort(m_colliding);
    }

    const Team& m_team;
    LowerBound& m_bound;
    Budget& m_budget;
    const OnRoutes& m_onRoutes;
    IndependenceDetection m_groups{m_team, m_bound, m_budget};
    Triples m_triples{m_team};
    Random m_random{1};
    Outcome m_best;
    std::vector<int> m_collisionCounts = std::vector<int>(m_team.size());
    std::vector<int> m_colliding;
    std::optional<SatEncoding> m_formula;
    /// This is the latest such exception. Its type tells whether the limit or the computer refused.
    std::exception_ptr m_lackOfMemory;
    bool m_groupsFit = true;
    bool m_formulaFits = true;
};

} // namespace

Outcome searchShortest(const Team& team, LowerBound& bound, Budget& budget, const OnRoutes& onRoutes) {
    if (Stuck stuck = findStuck(team, budget); !stuck.ghosts.empty()) {
        return {{}, std::move(stuck.ghosts), Method::Shape};
    }
    return Portfolio(team, bound, budget, onRoutes).run();
}

} // namespace boomoo
