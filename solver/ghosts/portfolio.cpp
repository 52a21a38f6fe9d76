// A portfolio of algorithms. Nearly every maze ends with the first, independence detection; three ghosts on a
// small floor go to the bitboards if that takes long. No single algorithm does well on the rest, so several
// take turns, with twice the work each round, until the best plan meets the lower bound:
//
//   independence detection   proves the answer, or raises the bound while it tries
//   LaCAM                    any plan at all
//   negotiated congestion    shorter plans, the bound itself first
//   SAT                      raises the bound, on the ghosts that collided most in the negotiation
//
// Turns are measured in work, never in time, so the same maze always gives the same plan.

#include "ghosts/portfolio.h"

#include "ghosts/crowd/lacam.h"
#include "ghosts/crowd/negotiated_congestion.h"
#include "ghosts/crowd/sat_encoding.h"
#include "ghosts/independence_detection.h"
#include "ghosts/stuck.h"
#include "ghosts/tidy.h"
#include "ghosts/trio/bitboard_search.h"

#include <algorithm>
#include <numeric>

namespace boomoo {
namespace {

constexpr std::uint64_t firstTurn = 400'000;
constexpr double fewStates = 2e6;
constexpr int firstSuspects = 4;

/// In a tight puzzle a joint search is sure to end soon, while the other methods do badly.
bool hasFewStates(const Team& team) {
    double states = 1;
    for (int ghost = 0; ghost < team.size(); ++ghost) {
        states *= team.graph.size() - ghost;
    }
    return states <= fewStates;
}

class Portfolio {
public:
    Portfolio(const Team& team, LowerBound& bound, Budget& budget, const OnRoutes& onRoutes)
        : m_team(team), m_bound(bound), m_budget(budget), m_onRoutes(onRoutes) {}

    Outcome run() {
        for (std::uint64_t work = firstTurn; !isOver(); work *= 2) {
            if (!m_groupsFit && !m_formulaFits) {
                throw std::bad_alloc();
            }
            // Fitting ghosts round each other takes a few passes over the floor for each.
            const std::uint64_t groupWork = (hasFewStates(m_team) ? 32 * work : work) +
                                            std::uint64_t{4} * m_team.size() * m_team.graph.size();
            m_groupsFit = m_groupsFit && fitsInMemory([&] {
                              m_budget.work.within(groupWork, [this] {
                                  m_best = searchWithIndependenceDetection(m_team, m_bound, m_budget);
                              });
                          });
            if (!isOver() && m_best.routes.empty()) {
                fitsInMemory([&] {
                    m_budget.work.within(
                        4 * work, [this] { offer(searchLacam(m_team, m_random, m_budget), Method::Lacam); });
                });
            }
            fitsInMemory([&] { negotiate(work); });
            m_formulaFits = m_formulaFits && fitsInMemory([&] { raiseBound(2 * work); });
            if (!m_formulaFits) {
                m_formula.reset();
            }
        }
        return std::move(m_best);
    }

private:
    bool isOver() const {
        return !m_best.stuck.empty() || (!m_best.routes.empty() && stepsOf(m_best.routes) <= m_bound.steps());
    }

    /// A method that runs out of memory only drops out of the portfolio.
    static bool fitsInMemory(const std::function<void()>& method) {
        try {
            method();
            return true;
        } catch (const std::bad_alloc&) {
            return false;
        }
    }

    void offer(std::optional<std::vector<Route>> routes, Method method) {
        if (routes) {
            tidy(m_team, *routes, m_budget);
            m_best = {std::move(*routes), {}, method};
            if (m_onRoutes) {
                m_onRoutes(m_best.routes);
            }
        }
    }

    bool negotiate(int deadline, std::uint64_t work) {
        if (!NegotiatedCongestion::fits(m_team, deadline)) {
            return false;
        }
        NegotiatedCongestion negotiation(m_team, deadline, m_budget);
        if (negotiation.run(work, m_random)) {
            offer(negotiation.routes(), Method::NegotiatedCongestion);
            return true;
        }
        if (deadline == m_bound.steps()) {
            m_blame = negotiation.blame();
        }
        return false;
    }

    void negotiate(std::uint64_t work) {
        if (isOver() || negotiate(m_bound.steps(), 2 * work)) {
            return;
        }
        // In packed corridors, time to spare often gives a first plan where LaCAM does not.
        if (m_best.routes.empty() && !negotiate(2 * m_bound.steps() + m_team.size(), 4 * work)) {
            return;
        }
        // Halve the gap; after a failure, aim nearer to the plan in hand.
        for (int failed = m_bound.steps(); failed + 1 < stepsOf(m_best.routes);) {
            const int deadline = (failed + stepsOf(m_best.routes) + 1) / 2;
            failed = negotiate(deadline, work) ? failed : deadline;
        }
    }

    /// What some of the ghosts cannot do, all of them cannot. The suspects grow until they fail, or are all.
    void raiseBound(std::uint64_t work) {
        for (const std::uint64_t end = m_budget.work.spent() + work;
             !isOver() && m_budget.work.spent() < end;) {
            if (!m_formula) {
                addSuspects();
                m_formula.emplace(m_team.only(m_suspects), m_budget);
            }
            const int bound = m_bound.steps();
            const SatEncoding::Verdict verdict =
                m_formula->decide(bound, end - std::min(end, m_budget.work.spent()));
            if (verdict == SatEncoding::Verdict::Impossible) {
                m_bound.raise(bound + 1);
                m_best.decidedBy = Method::Sat;
            } else if (verdict == SatEncoding::Verdict::Undecided) {
                return;
            } else if (std::ssize(m_suspects) == m_team.size()) {
                offer(m_formula->routes(), Method::Sat);
            } else {
                m_formula.reset();
            }
        }
    }

    void addSuspects() {
        std::vector<int> others(m_team.size());
        std::iota(others.begin(), others.end(), 0);
        std::erase_if(others, [this](int ghost) { return std::ranges::binary_search(m_suspects, ghost); });
        std::ranges::stable_sort(others, std::greater<>(), [this](int ghost) { return m_blame[ghost]; });
        const auto more =
            std::min(std::ssize(others), m_suspects.empty() ? firstSuspects : 1 + std::ssize(m_suspects) / 4);
        m_suspects.insert(m_suspects.end(), others.begin(), others.begin() + more);
        std::ranges::sort(m_suspects);
    }

    const Team& m_team;
    LowerBound& m_bound;
    Budget& m_budget;
    const OnRoutes& m_onRoutes;
    Random m_random{1};
    Outcome m_best;
    std::vector<int> m_blame = std::vector<int>(m_team.size());
    std::vector<int> m_suspects;
    std::optional<SatEncoding> m_formula;
    bool m_groupsFit = true;
    bool m_formulaFits = true;
};

} // namespace

Outcome searchShortest(const Team& team, LowerBound& bound, Budget& budget, const OnRoutes& onRoutes) {
    if (std::vector<int> stuck = findStuck(team, budget); !stuck.empty()) {
        return {{}, std::move(stuck), Method::Shape};
    }
    bound.raise(team.slowest(team.starts()));
    if (!fitsBitboards(team)) {
        return Portfolio(team, bound, budget, onRoutes).run();
    }
    Outcome outcome;
    if (!budget.work.within(workBeforeBitboards,
                            [&] { outcome = searchWithIndependenceDetection(team, bound, budget); })) {
        // Three ghosts that the shape of the floor does not stop always have a plan.
        outcome = {searchBitboards(team, bound, budget).value(), {}, Method::Bitboards};
    }
    return outcome;
}

} // namespace boomoo
