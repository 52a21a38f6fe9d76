// Plans ghosts apart, and joins only those that conflict (independence detection; Standley, 2010).
//
// Every ghost begins as a group of its own, and each group knows its own shortest plan. No plan for all is
// shorter than the longest of those, so if the groups can be fitted round each other within that many steps,
// the result is shortest. If they cannot, two groups that collide are joined and searched together, and the
// fitting starts over. At worst all ghosts end in one group.

#include "ghosts/independence_detection.h"

#include "ghosts/joint_a_star.h"
#include "ghosts/sipp.h"
#include "ghosts/trio/bitboard_search.h"

#include <algorithm>

namespace boomoo {
namespace {

struct Group {
    std::vector<int> members;
    std::vector<Route> routes; ///< Shortest, when no other ghost is about.
};

bool collide(const Route& a, const Route& b) {
    for (int step = 1; step < std::max(std::ssize(a), std::ssize(b)); ++step) {
        if (nodeAt(a, step) == nodeAt(b, step) ||
            (nodeAt(a, step) == nodeAt(b, step - 1) && nodeAt(b, step) == nodeAt(a, step - 1))) {
            return true;
        }
    }
    return false;
}

std::optional<std::vector<Route>> searchTogether(const Team& team, LowerBound& bound, Budget& budget) {
    std::optional<std::vector<Route>> routes;
    if (!fitsBitboards(team)) {
        return searchJointAStar(team, bound, budget);
    }
    return budget.work.within(workBeforeBitboards, [&] { routes = searchJointAStar(team, bound, budget); })
               ? routes
               : searchBitboards(team, bound, budget);
}

class IndependenceDetection {
public:
    IndependenceDetection(const Team& team, LowerBound& bound, Budget& budget)
        : m_team(team), m_bound(bound), m_budget(budget), m_deadline(bound.steps()) {
        for (int ghost = 0; ghost < team.size(); ++ghost) {
            m_groups.push_back({{ghost}, {selfishRoute(team.graph, team.agents[ghost])}});
            m_deadline = std::max(m_deadline, team.agents[ghost].stepsAlone());
        }
    }

    Outcome solve() {
        for (;;) {
            m_bound.raise(m_deadline);
            const int misfit = fitInSomeOrder();
            if (misfit < 0) {
                return {m_routes, {}};
            }
            std::vector<int> members = takeWithBlocker(misfit);
            std::optional<std::vector<Route>> routes =
                searchTogether(m_team.only(members), m_bound, m_budget);
            if (!routes) {
                return {{}, members};
            }
            m_deadline = std::max(m_deadline, stepsOf(*routes));
            m_groups.push_back({std::move(members), std::move(*routes)});
        }
    }

private:
    /// Those with the least time to spare go first. A group that does not fit goes first on the next try.
    int fitInSomeOrder() {
        std::ranges::stable_sort(m_groups, std::greater<>{},
                                 [](const Group& g) { return stepsOf(g.routes); });
        int misfit = fitAll();
        for (std::size_t tries = 1; misfit >= 0 && tries < 2 * m_groups.size(); ++tries) {
            std::rotate(m_groups.begin(), m_groups.begin() + misfit, m_groups.begin() + misfit + 1);
            misfit = fitAll();
        }
        return misfit;
    }

    /// Fills `m_routes` group by group. Returns the first group that does not fit, or -1.
    int fitAll() {
        m_routes.assign(m_team.size(), {});
        const auto misfit =
            std::ranges::find_if(m_groups, [this](const Group& group) { return !fit(group); });
        return misfit == m_groups.end() ? -1 : static_cast<int>(misfit - m_groups.begin());
    }

    /// Adds the group's own routes, and looks for a way round for each member whose route collides.
    bool fit(const Group& group) {
        std::vector<int> blocked;
        for (std::size_t i = 0; i < group.members.size(); ++i) {
            if (blockerOf(group.routes[i]) < 0) {
                m_routes[group.members[i]] = group.routes[i];
            } else {
                blocked.push_back(group.members[i]);
            }
        }
        for (const int ghost : blocked) {
            const SafeIntervals safe(m_team.graph, m_routes, m_budget);
            std::optional<Route> route =
                searchSipp(m_team.graph, m_team.agents[ghost], safe, m_deadline, m_budget);
            if (!route) {
                for (const int member : group.members) {
                    m_routes[member].clear();
                }
                return false;
            }
            m_routes[ghost] = std::move(*route);
        }
        return true;
    }

    /// A ghost, among those fitted so far, that the route collides with, or -1.
    int blockerOf(const Route& route) {
        for (int ghost = 0; ghost < m_team.size(); ++ghost) {
            m_budget.work.spend(route.size());
            if (!m_routes[ghost].empty() && collide(route, m_routes[ghost])) {
                return ghost;
            }
        }
        return -1;
    }

    /// Removes a group that did not fit and one that was in its way, and returns the members of both.
    std::vector<int> takeWithBlocker(int misfit) {
        int blocker = -1;
        for (const Route& route : m_groups[misfit].routes) {
            blocker = std::max(blocker, blockerOf(route));
        }
        std::vector<int> members = m_groups[misfit].members;
        m_groups.erase(m_groups.begin() + misfit);
        const auto other = std::ranges::find_if(m_groups, [blocker](const Group& group) {
            return std::ranges::count(group.members, blocker) > 0;
        });
        members.insert(members.end(), other->members.begin(), other->members.end());
        m_groups.erase(other);
        std::ranges::sort(members);
        return members;
    }

    const Team& m_team;
    LowerBound& m_bound;
    Budget& m_budget;
    std::vector<Group> m_groups;
    std::vector<Route> m_routes; ///< By ghost; empty until fitted.
    int m_deadline;
};

} // namespace

Outcome searchWithIndependenceDetection(const Team& team, LowerBound& bound, Budget& budget) {
    return IndependenceDetection(team, bound, budget).solve();
}

} // namespace boomoo
