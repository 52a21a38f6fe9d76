// This algorithm plans ghosts apart, and joins only those that conflict (independence detection; Standley,
// 2010).
//
// Every ghost begins as a group of its own, and each group knows its own shortest plan. No plan for all is
// shorter than the longest of those, so if the groups can be fitted round each other within that many steps,
// the result is shortest. If they cannot, two groups that collide are joined and searched together, and the
// fitting starts over. At worst all ghosts end in one group.

#include "ghosts/independence_detection.h"

#include "ghosts/joint_search.h"
#include "ghosts/sipp.h"

#include <algorithm>

namespace boomoo {
namespace {

bool collide(const Route& a, const Route& b) {
    for (int step = 1; step < std::max(std::ssize(a), std::ssize(b)); ++step) {
        if (nodeAt(a, step) == nodeAt(b, step) ||
            (nodeAt(a, step) == nodeAt(b, step - 1) && nodeAt(b, step) == nodeAt(a, step - 1))) {
            return true;
        }
    }
    return false;
}

} // namespace

IndependenceDetection::IndependenceDetection(const Team& team, LowerBound& bound, Budget& budget)
    : m_team(team), m_bound(bound), m_budget(budget) {
    for (int ghost = 0; ghost < team.size(); ++ghost) {
        m_groups.push_back({{ghost}, {shortestRouteAlone(team.graph, team.agents[ghost])}});
        bound.raise(team.agents[ghost].stepsAlone());
    }
}

std::vector<Route> IndependenceDetection::solve() {
    for (;;) {
        if (Group& newest = m_groups.back(); newest.routes.empty()) {
            newest.routes = searchTogether(m_team.only(newest.members), m_bound, m_budget);
            m_bound.raise(stepsOf(newest.routes));
        }
        const int misfit = fitInSomeOrder();
        if (misfit < 0) {
            return m_routes;
        }
        joinWithBlocker(misfit);
    }
}

/// The groups with the least time to spare go first. A group that does not fit goes first on the next try.
int IndependenceDetection::fitInSomeOrder() {
    std::ranges::stable_sort(m_groups, std::greater<>{}, [](const Group& g) { return stepsOf(g.routes); });
    int misfit = fitAll();
    for (std::size_t tries = 1; misfit >= 0 && tries < 2 * m_groups.size(); ++tries) {
        std::rotate(m_groups.begin(), m_groups.begin() + misfit, m_groups.begin() + misfit + 1);
        misfit = fitAll();
    }
    return misfit;
}

/// This fills `m_routes` group by group. It returns the first group that does not fit, or -1.
int IndependenceDetection::fitAll() {
    m_routes.assign(m_team.size(), {});
    const auto misfit = std::ranges::find_if(m_groups, [this](const Group& group) { return !fit(group); });
    return misfit == m_groups.end() ? -1 : static_cast<int>(misfit - m_groups.begin());
}

/// This adds the group's own routes, and looks for a way round for each member whose route collides.
bool IndependenceDetection::fit(const Group& group) {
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
            searchSipp(m_team.graph, m_team.agents[ghost], safe, m_bound.steps(), m_budget);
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

/// This returns a ghost that is already fitted and that the route collides with, or -1.
int IndependenceDetection::blockerOf(const Route& route) {
    for (int ghost = 0; ghost < m_team.size(); ++ghost) {
        m_budget.work.spend(route.size());
        if (!m_routes[ghost].empty() && collide(route, m_routes[ghost])) {
            return ghost;
        }
    }
    return -1;
}

/// This replaces a group that did not fit, and one that was in its way, by a group of both.
void IndependenceDetection::joinWithBlocker(int misfit) {
    int blocker = -1;
    for (const Route& route : m_groups[misfit].routes) {
        blocker = std::max(blocker, blockerOf(route));
    }
    std::vector<int> members = m_groups[misfit].members;
    m_groups.erase(m_groups.begin() + misfit);
    const auto other = std::ranges::find_if(
        m_groups, [blocker](const Group& group) { return std::ranges::count(group.members, blocker) > 0; });
    members.insert(members.end(), other->members.begin(), other->members.end());
    m_groups.erase(other);
    std::ranges::sort(members);
    m_groups.push_back({std::move(members)});
}

} // namespace boomoo
