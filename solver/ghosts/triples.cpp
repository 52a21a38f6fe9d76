#include "ghosts/triples.h"

#include "ghosts/independence_detection.h"
#include "ghosts/joint_search.h"

namespace boomoo {
namespace {

constexpr int mostGhosts = 10;

} // namespace

Triples::Triples(const Team& team) : m_team(team) {
    if (team.size() <= 3 || team.size() > mostGhosts || !hasSureSearch(team.only(std::array{0, 1, 2}))) {
        return;
    }
    for (int third = 2; third < team.size(); ++third) {
        for (int second = 1; second < third; ++second) {
            for (int first = 0; first < second; ++first) {
                m_untried.push_back({first, second, third});
            }
        }
    }
}

void Triples::raise(LowerBound& bound, int enough, std::uint64_t work, Budget& budget) {
    const Turn turn(budget.work, work);
    while (!m_untried.empty() && bound.steps() < enough && turn.left() > 0) {
        const Team triple = m_team.only(m_untried.back());
        m_untried.pop_back();
        // With the whole team's bound as their deadline, most triples fit without any joint search.
        IndependenceDetection(triple, bound, budget).solve();
    }
}

} // namespace boomoo
