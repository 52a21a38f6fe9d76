// Whether there is a plan follows from the floor's shape and its number of *holes*, the cells without a
// ghost. This is pebble motion with rotations (Yu and Rus, 2012; after Kornhauser, Miller and Spirakis,
// 1984).
//
// Ghosts change their order only at a *hub*: a junction, or a block with cycles. Between hubs and dead ends
// run *corridors* of bridges. To use a hub, a ghost in a corridor needs a hole ahead of it for each step
// there. At a junction it needs one more, to step aside into; in a block it needs none, since even a full
// cycle can turn.
//
//   - Two hubs are *joined* if there are holes enough for the corridor between them and for the use of both.
//   - A ghost that can use a hub can use those joined to it, and no other. All ghosts that share such a
//     set of hubs can get into any order.
//   - A ghost that can use no hub stays in its corridor, and the number of ghosts on each side of it
//     never changes.
//   - The one exception is a hub that is a single cycle which nobody can leave, because there is no way
//     out or no hole. Its ghosts keep their order round it.
//
// So each ghost has a *standing* that no step changes. There is a plan if and only if every ghost has the
// same standing at the start and at the goal.

#include "ghosts/stuck.h"

#include "core/bridges.h"

#include <algorithm>
#include <map>

namespace boomoo {
namespace {

struct Standing {
    /// This stands for the joined hubs that the ghost can use. If there is no hole anywhere, it is the
    /// ghost's own node.
    Node hub = noNode;
    int corridor = -1; ///< The ghost cannot leave this corridor.
    /// In a corridor, this counts the ghosts towards its back. On a cycle, it is the next ghost.
    int order = -1;

    friend bool operator==(const Standing&, const Standing&) = default;
};

/// This class describes one piece of floor, whatever ghosts are on it.
class FloorPiece {
public:
    FloorPiece(const FloorGraph& graph, Node root, Budget& budget)
        : m_graph(graph),
          m_bridges(graph, root, budget),
          m_corridors(corridorsOf(graph, m_bridges)),
          m_spots(graph.size(), &budget.memory) {
        for (int number = 0; number < std::ssize(m_corridors); ++number) {
            for (int index = 1; index + 1 < std::ssize(m_corridors[number]); ++index) {
                m_spots[m_corridors[number][index]] = {number, index};
            }
        }
        for (const Node node : m_bridges.nodes()) {
            const auto isInBlock = [&](Node next) { return !m_bridges.isBridge(node, next); };
            if (m_bridges.isOnCycle(node) && std::ranges::count_if(graph.neighbours(node), isInBlock) > 2) {
                m_blocksOfManyCycles.push_back(m_bridges.blockOf(node));
            }
        }
    }

    std::vector<Standing> standings(std::span<const Node> places) const {
        const std::map<Node, Node> joined = joinHubs(holesBeside(places));
        std::vector<Standing> all;
        for (const Node place : places) {
            Standing& standing = all.emplace_back(standingAt(place, places));
            standing.hub = joined.contains(standing.hub) ? joined.at(standing.hub) : standing.hub;
        }
        return all;
    }

    /// For a ghost whose two standings differ, this returns all that lies beyond the hubs of the corridor
    /// that is too long for it.
    std::vector<Node> tightPlace(const Standing& first, const Standing& second, int holes) const {
        const auto parts = [&](const Corridor& corridor) {
            return m_bridges.isBeyond(corridor[0], corridor[1], first.hub) !=
                       m_bridges.isBeyond(corridor[0], corridor[1], second.hub) &&
                   !joins(corridor, holes);
        };
        const int kept = std::max(first.corridor, second.corridor);
        const auto corridor =
            kept >= 0 ? m_corridors.begin() + kept : std::ranges::find_if(m_corridors, parts);
        std::vector<Node> place;
        if (corridor != m_corridors.end()) {
            const auto isBehind = [&](const auto& end, Node node) {
                return isHub(end[0]) && m_bridges.isBeyond(end[1], end[0], node);
            };
            std::ranges::copy_if(m_bridges.nodes(), std::back_inserter(place), [&](Node node) {
                return isBehind(corridor->begin(), node) || isBehind(corridor->rbegin(), node);
            });
        }
        return place;
    }

    int holesBeside(std::span<const Node> places) const {
        return static_cast<int>(m_bridges.nodes().size() - places.size());
    }

private:
    struct Spot {
        int corridor = -1;
        int index = 0;
    };

    bool isHub(Node node) const { return m_bridges.isOnCycle(node) || m_graph.neighbours(node).size() > 2; }
    int holesToUse(Node hub) const { return m_bridges.isOnCycle(hub) ? 0 : 1; }

    bool joins(const Corridor& corridor, int holes) const {
        return isHub(corridor.front()) && isHub(corridor.back()) &&
               std::ssize(corridor) - 1 + holesToUse(corridor.front()) + holesToUse(corridor.back()) <= holes;
    }

    /// This maps a hub to the one that stands for all joined to it. The root of the search lies in no
    /// corridor, so corridors lead away from it, and each comes after the one that leads to its front.
    std::map<Node, Node> joinHubs(int holes) const {
        std::map<Node, Node> joined;
        for (const Corridor& corridor : m_corridors) {
            if (const Node front = m_bridges.blockOf(corridor.front()); joins(corridor, holes)) {
                joined[m_bridges.blockOf(corridor.back())] = joined.emplace(front, front).first->second;
            }
        }
        return joined;
    }

    int ghostsBeyond(Node from, Node to, std::span<const Node> places) const {
        return static_cast<int>(
            std::ranges::count_if(places, [&](Node place) { return m_bridges.isBeyond(from, to, place); }));
    }

    int holesBeyond(Node from, Node to, std::span<const Node> places) const {
        return m_bridges.sizeBeyond(from, to) - ghostsBeyond(from, to, places);
    }

    Standing standingAt(Node place, std::span<const Node> places) const {
        if (m_bridges.isOnCycle(place)) {
            const Node block = m_bridges.blockOf(place);
            const bool keepsOrder = std::ranges::count(m_blocksOfManyCycles, block) == 0 &&
                                    (m_corridors.empty() || holesBeside(places) == 0);
            return {block, -1, keepsOrder ? nextRound(place, places) : -1};
        }
        for (int number = 0; number < std::ssize(m_corridors) && holesBeside(places) > 0; ++number) {
            const Corridor& corridor = m_corridors[number];
            const int last = static_cast<int>(corridor.size()) - 1;
            const int inside = m_spots[place].corridor == number ? m_spots[place].index : 0;
            const int index = place == corridor.back() ? last : inside;
            if (corridor[index] != place) {
                continue;
            }
            const int inFront = index > 0 ? holesBeyond(place, corridor[index - 1], places) : 0;
            const int inBack = index < last ? holesBeyond(place, corridor[index + 1], places) : 0;
            if (isHub(corridor.front()) && inFront >= index + holesToUse(corridor.front())) {
                return {m_bridges.blockOf(corridor.front())};
            }
            if (isHub(corridor.back()) && inBack >= last - index + holesToUse(corridor.back())) {
                return {m_bridges.blockOf(corridor.back())};
            }
            if (inFront + inBack == holesBeside(places)) {
                const int others = static_cast<int>(places.size()) - 1;
                return {noNode, number,
                        index < last ? ghostsBeyond(place, corridor[index + 1], places)
                                     : others - ghostsBeyond(place, corridor[index - 1], places)};
            }
        }
        return {place}; // The ghost is on a junction with holes in two directions, or cannot move at all.
    }

    /// This finds the ghost that comes next round a block that is a single cycle.
    int nextRound(Node place, std::span<const Node> places) const {
        const auto next = std::ranges::min_element(places, {}, [&](Node other) {
            return std::tuple(m_bridges.isBridge(place, other),
                              m_bridges.orderOf(other) <= m_bridges.orderOf(place), m_bridges.orderOf(other));
        });
        return static_cast<int>(next - places.begin());
    }

    const FloorGraph& m_graph;
    Bridges m_bridges;
    std::vector<Corridor> m_corridors;
    std::pmr::vector<Spot> m_spots; ///< Only the nodes inside a corridor use their entries.
    std::vector<Node> m_blocksOfManyCycles;
};

/// Every corridor leaves out all junctions but two. With three junctions more than ghosts, each is thus short
/// enough to join its hubs, and to let any ghost reach one. So only floors with few junctions need a closer
/// look, from a node that lies in no corridor. It returns that node, or `noNode` for a floor with junctions
/// enough.
Node rootToLookFrom(const Team& crowd, Budget& budget) {
    Node root = crowd.agents.front().goal;
    int junctions = 0;
    for (Node node = 0; node < crowd.graph.size(); ++node) {
        const std::size_t ways = crowd.graph.neighbours(node).size();
        if (ways != 2 && crowd.agents.front().distance[node] != unreachable) {
            root = node;
            junctions += ways > 2 ? 1 : 0;
        }
        if (junctions >= crowd.size() + 3) {
            return noNode;
        }
    }
    budget.work.spend(crowd.graph.size() / 16);
    return root;
}

Stuck stuckAmong(std::vector<int> ghosts, const Team& team, const FloorPiece& shape) {
    const auto haveAPlan = [&](std::span<const int> some) {
        return shape.standings(team.only(some).starts()) == shape.standings(team.only(some).goals());
    };
    if (haveAPlan(ghosts)) {
        return {};
    }
    // Leaving a ghost out never takes a plan away, so one pass finds a group from which none can go.
    for (std::size_t index = ghosts.size(); index > 0; --index) {
        std::vector<int> others = ghosts;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(index - 1));
        if (!haveAPlan(others)) {
            ghosts = std::move(others);
        }
    }
    const std::vector<Node> starts = team.only(ghosts).starts();
    const std::vector<Standing> before = shape.standings(starts);
    const std::vector<Standing> after = shape.standings(team.only(ghosts).goals());
    const auto [first, second] = std::ranges::mismatch(before, after);
    return {std::move(ghosts), shape.tightPlace(*first, *second, shape.holesBeside(starts))};
}

} // namespace

Stuck findStuck(const Team& team, Budget& budget) {
    for (const std::vector<int>& ghosts : team.byPiece()) {
        const Node root = ghosts.size() > 1 ? rootToLookFrom(team.only(ghosts), budget) : noNode;
        if (root != noNode) {
            if (Stuck stuck = stuckAmong(ghosts, team, FloorPiece(team.graph, root, budget));
                !stuck.ghosts.empty()) {
                return stuck;
            }
        }
    }
    return {};
}

} // namespace boomoo
