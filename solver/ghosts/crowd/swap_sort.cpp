// Ghosts that need not be told apart can be brought onto any nodes. So they gather at a junction, are sorted
// there by swaps, and go on to the goals. This is the idea of Push and Swap (Luna and Bekris, 2011) and Push
// and Rotate (de Wilde and others, 2014).
//
// Those work out how to swap a given pair. Here swaps are tried at random, at ever farther junctions, and the
// cheapest that works is kept for each pair. Whenever a plan exists, swaps at junctions generate all that is
// needed, so sooner or later a chain of them links each ghost with the place where it belongs. Only a cycle
// that keeps its ghosts in order has no swaps, and is simply turned.

#include "ghosts/crowd/swap_sort.h"

#include "ghosts/crowd/swaps.h"

#include <algorithm>
#include <utility>

namespace boomoo {
namespace {

/// This returns the whole cycle through a node, if that cycle is a block by itself or a piece of floor by
/// itself.
std::vector<Node> ringThrough(const FloorGraph& graph, Node node, bool isFull, Random& random) {
    std::vector<Node> ring;
    for (const Node next : graph.neighbours(node)) {
        if (isFull && ring.empty()) {
            ring = randomCycle(graph, node, next, noNode, GhostMaze::maxGhosts, random);
        }
    }
    for (Node before = noNode; !isFull && (ring.empty() || node != ring.front());) {
        ring.push_back(node);
        const std::span<const Node> ways = graph.neighbours(node);
        before = std::exchange(node, ways[ways[0] == before ? 1 : 0]);
    }
    return ring;
}

/// If the ghosts on a ring have their goals on it in the same order, they all walk there. Of the ways round
/// that keep that order, they take the shortest.
void goRound(const std::vector<Node>& ring, Crowd& crowd, const std::vector<Node>& goals) {
    const int length = static_cast<int>(ring.size());
    // A trip's start and end are counted along the ring without wrapping.
    std::vector<std::pair<int, int>> trips;
    for (int from = 0; from < length; ++from) {
        if (const auto ghost = std::ranges::find(crowd.places(), ring[from]); ghost != crowd.places().end()) {
            const int to = static_cast<int>(std::ranges::find(ring, goals[ghost - crowd.places().begin()]) -
                                            ring.begin());
            trips.emplace_back(from, !trips.empty() && to < trips.front().second ? to + length : to);
            if (to == length) {
                return;
            }
        }
    }
    const auto longest = [&](int shift) {
        int steps = 0;
        for (const auto& [from, to] : trips) {
            steps = std::max(steps, std::abs(to + shift - from));
        }
        return steps;
    };
    const int shift = std::ranges::min({-length, 0, length}, {}, longest);
    if (!std::ranges::is_sorted(trips, {}, &std::pair<int, int>::second)) {
        return;
    }
    const auto nodeAt = [&](int place) { return ring[(place + 2 * length) % length]; };
    for (int steps = std::ssize(trips) == length ? longest(shift) : 0; steps > 0; --steps) {
        crowd.make({trips[0].second + shift > trips[0].first ? ring : std::vector(ring.rbegin(), ring.rend()),
                    true});
    }
    for (bool hasMoved = std::ssize(trips) < length; std::exchange(hasMoved, false);) {
        for (auto& [from, to] : trips) {
            const int next = from + std::clamp(to + shift - from, -1, 1);
            if (std::ranges::count(crowd.places(), nodeAt(next)) == 0) {
                crowd.make({{nodeAt(from), nodeAt(next)}});
                from = next;
                hasMoved = true;
            }
        }
    }
}

/// This table holds the cheapest known way to exchange the ghosts on any two of some nodes, its *slots*.
class SwapTable {
public:
    SwapTable(const FloorGraph& graph, std::vector<Node> slots, int holes)
        : m_graph(graph),
          m_slots(std::move(slots)),
          m_holes(holes),
          m_ways(m_slots.size(), std::vector<Way>(m_slots.size())) {}

    void tryOne(Crowd& crowd, Node junction, std::uint64_t seed) {
        crowd.reset(m_slots);
        trySwap(crowd, m_graph, junction, m_holes, seed);
        std::vector<int> moved;
        for (int slot = 0; slot < std::ssize(m_slots); ++slot) {
            if (crowd.places()[slot] != m_slots[slot]) {
                moved.push_back(slot);
            }
        }
        if (moved.size() == 2) {
            Way way{0, junction, seed};
            for (const Crowd::Move& move : crowd.moves()) {
                way.cost += move.isTurn ? 1 : static_cast<double>(move.nodes.size());
            }
            offer(moved[0], moved[1], way);
        }
    }

    /// Swaps of a with b and of b with c make one of a with c, if the cheaper is done twice.
    void addChains() {
        const int slots = static_cast<int>(m_slots.size());
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (int via = 0; via < slots; ++via) {
                for (int a = 0; a < slots; ++a) {
                    for (int c = 0; c < a; ++c) {
                        const auto [cheaper, dearer] = std::minmax(m_ways[a][via].cost, m_ways[via][c].cost);
                        hasChanged = offer(a, c, {.cost = 2 * cheaper + dearer, .via = via}) || hasChanged;
                    }
                }
            }
        }
    }

    bool canSwap(Node a, Node b) const { return a == b || m_ways[slotOf(a)][slotOf(b)].cost < never; }

    void exchangeTwo(Crowd& crowd, Node a, Node b) const {
        for (std::vector<std::pair<int, int>> due{{slotOf(a), slotOf(b)}}; a != b && !due.empty();) {
            const auto [one, other] = due.back();
            due.pop_back();
            if (const Way& way = m_ways[one][other]; way.via < 0) {
                trySwap(crowd, m_graph, way.junction, m_holes, way.seed);
            } else {
                const bool isOneCheaper = m_ways[one][way.via].cost < m_ways[other][way.via].cost;
                const std::pair twice(isOneCheaper ? one : other, way.via);
                due.insert(due.end(), {twice, {isOneCheaper ? other : one, way.via}, twice});
            }
        }
    }

private:
    static constexpr double never = std::numeric_limits<double>::infinity();

    struct Way {
        double cost = never;
        Node junction = noNode;
        std::uint64_t seed = 0;
        int via = -1; ///< In a chain, this is the slot in the middle.
    };

    int slotOf(Node node) const {
        return static_cast<int>(std::ranges::find(m_slots, node) - m_slots.begin());
    }

    bool offer(int a, int b, const Way& way) {
        const bool isBetter = way.cost < m_ways[a][b].cost;
        if (isBetter) {
            m_ways[a][b] = m_ways[b][a] = way;
        }
        return isBetter;
    }

    const FloorGraph& m_graph;
    std::vector<Node> m_slots;
    int m_holes;
    std::vector<std::vector<Way>> m_ways;
};

/// This sorts ghosts that stand on the right nodes in the wrong order. `crowd` has its moves so far, and
/// `spare` is for trials.
void sortInPlace(const Team& team, const std::vector<Node>& wanted, std::span<const Node> junctions,
                 int holes, Crowd& crowd, Crowd& spare, Random& random) {
    SwapTable table(team.graph, wanted, holes);
    const auto isLinked = [&] {
        return std::ranges::equal(crowd.places(), wanted,
                                  [&table](Node a, Node b) { return table.canSwap(a, b); });
    };
    const int triesInARound = (holes == 0 ? 40 : 10) * team.size();
    for (int round = 1; !isLinked(); ++round) {
        const int reach =
            std::min(holes < team.size() ? team.size() * round : round, static_cast<int>(junctions.size()));
        for (int tries = 0; tries < triesInARound; ++tries) {
            const Node junction = junctions[random.below(reach)];
            table.tryOne(spare, junction, random.below(std::numeric_limits<int>::max()));
        }
        table.addChains();
    }
    for (int ghost = 0; ghost < team.size(); ++ghost) {
        table.exchangeTwo(crowd, crowd.places()[ghost], wanted[ghost]);
    }
}

/// The ghosts must be on one piece of floor.
void bringHome(const Team& team, Crowd& crowd, Random& random, Budget& budget) {
    const FloorGraph& graph = team.graph;
    std::vector<Node> nodes;
    std::vector<Node> junctions;
    bool hasDeadEnd = false;
    for (Node node = 0; node < graph.size(); ++node) {
        if (team.agents.front().distance[node] != unreachable) {
            nodes.push_back(node);
            hasDeadEnd = hasDeadEnd || graph.neighbours(node).size() < 2;
        }
    }
    std::ranges::copy_if(nodes, std::back_inserter(junctions),
                         [&](Node node) { return graph.neighbours(node).size() > 2; });
    const int holes = static_cast<int>(nodes.size()) - team.size();
    const std::vector<Node> goals = team.goals();
    for (int ghost = 0; ghost < team.size() && (holes == 0 || (junctions.empty() && !hasDeadEnd)); ++ghost) {
        if (crowd.places()[ghost] != goals[ghost]) {
            goRound(ringThrough(graph, crowd.places()[ghost], holes == 0, random), crowd, goals);
        }
    }
    if (junctions.empty() || team.size() == 1) {
        crowd.gatherOn(goals);
        return;
    }
    const Node hub = std::ranges::min(
        junctions, {}, [&team](Node node) { return team.slowest(std::vector(team.size(), node)); });
    const Distances distances = graph.distancesTo(hub, budget);
    const auto nearness = [&distances](Node node) { return std::pair(distances[node], node); };
    std::ranges::sort(junctions, {}, nearness);
    std::ranges::partial_sort(nodes, nodes.begin() + team.size(), {}, nearness);
    nodes.resize(team.size());

    Crowd spare(graph, budget);
    spare.reset(goals);
    spare.gatherOn(nodes);
    const std::vector<Crowd::Move> fromGoals = spare.moves();
    crowd.gatherOn(nodes);
    sortInPlace(team, std::vector(spare.places()), junctions, holes, crowd, spare, random);
    crowd.undo(fromGoals);
}

} // namespace

std::vector<Route> sortBySwaps(const Team& team, Random& random, Budget& budget) {
    MoveOrder order(team, budget);
    Crowd crowd(team.graph, budget);
    for (const std::vector<int>& ghosts : team.byPiece()) {
        const Team part = team.only(ghosts);
        crowd.reset(part.starts());
        bringHome(part, crowd, random, budget);
        crowd.record(part.starts(), ghosts, order);
    }
    return order.routes();
}

} // namespace boomoo
