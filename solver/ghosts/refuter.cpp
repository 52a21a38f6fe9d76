// What some of the ghosts cannot do, all of them cannot. So ghosts are added to a group until it misses the
// deadline or is the whole team. Those that collide most in a negotiation of all come first.
//
// The SAT solver is quick only on a small group, and only when the answer is no. So negotiation always gets
// the first chance to answer yes.
#include "ghosts/refuter.h"

#include <algorithm>
#include <numeric>

namespace boomoo {
namespace {

constexpr int firstGroupSize = 4;
constexpr int mostGhostsForSat = 18;
/// Just writing a formula takes as long as so many passes of negotiation, and a turn must have room for that.
constexpr int passesPerFormula = 400;

} // namespace

void Refuter::run(Outcome& best, std::uint64_t work) {
    if (!NegotiatedCongestion::fits(m_team, m_bound.steps())) {
        throw OverLimit();
    }
    if (!NegotiatedCongestion::pays(m_team, m_bound.steps(), work)) {
        return;
    }
    if (m_size > mostGhostsForSat) {
        // The group failed only with its newest ghosts, so a smaller group that has those may fail too.
        std::rotate(m_ranking.begin(), m_ranking.begin() + m_sizeBefore, m_ranking.begin() + m_size);
        setGroupSize(firstGroupSize);
    }
    for (const Turn turn(m_budget.work, work); !best.meets(m_bound.steps()) && turn.left() > 0;) {
        if (m_size == 0) {
            rankGhosts(best, work / 4);
        } else if (std::optional<Outcome> kept = examineGroup(best, work, turn)) {
            if (m_size == m_team.size()) {
                best = std::move(*kept);
            }
            // The ranking for an earlier deadline says little about this one.
            setGroupSize(m_rankedFor == m_bound.steps() ? m_size + 1 + m_size / 5 : 0);
        }
    }
}

void Refuter::rankGhosts(Outcome& best, std::uint64_t work) {
    m_rankedFor = m_bound.steps();
    NegotiatedCongestion ofAll(m_team, m_rankedFor, m_budget);
    if (ofAll.run(work, m_random)) {
        best = {ofAll.routes(), {}, Method::NegotiatedCongestion};
    }
    std::iota(m_ranking.begin(), m_ranking.end(), 0);
    std::ranges::stable_sort(m_ranking, std::greater(),
                             [&](int ghost) { return ofAll.collisionCounts()[ghost]; });
    setGroupSize(firstGroupSize);
}

std::optional<Outcome> Refuter::examineGroup(Outcome& best, std::uint64_t work, const Turn& turn) {
    // The members keep the team's order, so that the routes of all of them are the team's.
    std::vector<int> members(m_ranking.begin(), m_ranking.begin() + m_size);
    std::ranges::sort(members);
    const Team group = m_team.only(members);
    const int deadline = m_bound.steps();
    if (!m_negotiation || m_negotiation->deadline() != deadline) {
        m_negotiation.emplace(group, deadline, m_budget);
    }
    if (m_negotiation->run(work / 5, m_random)) {
        return Outcome{m_negotiation->routes(), {}, Method::NegotiatedCongestion};
    }
    if (!m_formula) {
        if (passesPerFormula * NegotiatedCongestion::workOfAPass(group, deadline) > work) {
            return std::nullopt;
        }
        m_formula.emplace(group, m_budget);
    }
    const SatEncoding::Verdict verdict = m_formula->decide(deadline, turn.left());
    if (verdict == SatEncoding::Verdict::Possible) {
        return Outcome{m_formula->routes(), {}, Method::Sat};
    }
    if (verdict == SatEncoding::Verdict::Impossible) {
        m_bound.raise(deadline + 1);
        best.decidedBy = Method::Sat;
    }
    return std::nullopt;
}

void Refuter::setGroupSize(int size) {
    m_sizeBefore = size > m_size ? m_size : 0;
    m_size = std::min(size, m_team.size());
    m_negotiation.reset();
    m_formula.reset();
}

} // namespace boomoo
