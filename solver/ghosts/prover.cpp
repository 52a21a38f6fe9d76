#include "ghosts/prover.h"

#include "ghosts/corridor_bound.h"
#include "ghosts/joint_search.h"
#include "ghosts/trio/quartet_search.h"

#include <algorithm>
#include <numeric>
namespace boomoo {
namespace {

constexpr int firstGroupSize = 4;
constexpr int mostInASmallTeam = 8;

} // namespace

bool Prover::takeTurn(const Outcome& known, std::span<const int> collisionCounts, std::uint64_t work) {
    m_best = known;
    tryMethod(m_hasCorridorsToCount, [this] { countCorridors(m_team, m_bound, m_budget); });
    m_hasCorridorsToCount = false;
    tryMethod(m_statesFit, [&] { searchAllStates(4 * work); });
    if (!m_statesFit) {
        m_states.reset();
        tryMethod(m_groupsFit, [&] { searchGroups(work); });
    }
    tryMethod(m_formulaFits,
              [&] { decideBySat(collisionCounts, m_best.isNear(m_bound.steps()) ? 6 * work : work / 2); });
    if (!m_formulaFits) {
        m_formula.reset();
    }
    return isOver();
}

void Prover::tryMethod(bool& fits, const std::function<void()>& method) {
    try {
        if (fits && !isOver()) {
            method();
        }
    } catch (const std::bad_alloc&) {
        m_lackOfMemory = std::current_exception();
        fits = false;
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

/// The fewer the ghosts, the likelier it is that a joint search of those in each other's way ends soon.
void Prover::searchGroups(std::uint64_t work) {
    m_triples.raise(m_bound, m_best.routes.empty() ? unreachable : stepsOf(m_best.routes), 4 * work,
                    m_budget);
    const std::uint64_t toSearch = isQuartet(m_team)                   ? 32 * work
                                   : m_team.size() <= mostInASmallTeam ? 2 * work
                                                                       : work / 2;
    // Fitting ghosts round each other takes a few passes over the floor for each.
    const std::uint64_t toFit = std::uint64_t{4} * m_team.size() * m_team.graph.size();
    if (!isOver()) {
        m_budget.work.within(hasSureSearch(m_team) ? UINT64_MAX : toSearch + toFit,
                             [this] { m_best = {m_groups.solve()}; });
    }
}

/// What some of the ghosts cannot do, all of them cannot. So ghosts are added to a group until it misses the
/// deadline or is the whole team.
void Prover::decideBySat(std::span<const int> collisionCounts, std::uint64_t work) {
    for (const std::uint64_t end = m_budget.work.spent() + work; !isOver() && m_budget.work.spent() < end;) {
        if (!m_formula) {
            addMostColliding(collisionCounts);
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
            m_best = {m_formula->routes(), {}, Method::Sat};
        } else {
            m_formula.reset();
        }
    }
}

void Prover::addMostColliding(std::span<const int> collisionCounts) {
    std::vector<int> others(m_team.size());
    std::iota(others.begin(), others.end(), 0);
    std::erase_if(others, [this](int ghost) { return std::ranges::binary_search(m_colliding, ghost); });
    std::ranges::stable_sort(others, std::greater<>(), [&](int ghost) { return collisionCounts[ghost]; });
    const auto more =
        std::min(std::ssize(others), m_colliding.empty() ? firstGroupSize : 1 + std::ssize(m_colliding) / 4);
    m_colliding.insert(m_colliding.end(), others.begin(), others.begin() + more);
    std::ranges::sort(m_colliding);
}

} // namespace boomoo
