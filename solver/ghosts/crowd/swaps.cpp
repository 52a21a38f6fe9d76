// A swap is a conjugate: any moves that arrange the ghosts at a junction, a few that exchange two ghosts
// there, and the first moves backwards, which bring everybody else back. How the two are exchanged depends on
// the holes:
//
//   two     they pass each other, with two sides of the junction free
//   one     one steps off a cycle, which turns, and steps on again behind the other
//   none    cycles are turned at random, and that is repeated until all but one pair are back

#include "ghosts/crowd/swaps.h"

#include <algorithm>
#include <numeric>

namespace boomoo {
namespace {

/// This chooses nodes for all ghosts round a junction. It takes those given, and spreads the rest over the
/// branches by a random weight each.
std::vector<Node> arrangementAt(Node junction, Node beside, std::span<const Node> freed, Crowd& crowd,
                                Random& random) {
    const std::size_t ghosts = crowd.places().size();
    std::vector<std::vector<Node>> branches = crowd.branchesOf(junction, ghosts + 2);
    std::vector<int> weights;
    for (std::vector<Node>& branch : branches) {
        std::erase_if(branch,
                      [&](Node node) { return node == beside || std::ranges::count(freed, node) > 0; });
        std::ranges::reverse(branch);
        weights.push_back(1 << random.below(7));
    }
    std::vector<Node> arrangement{junction, beside};
    while (arrangement.size() < ghosts) {
        for (std::size_t branch = 0; branch < branches.size(); ++branch) {
            weights[branch] = branches[branch].empty() ? 0 : weights[branch];
        }
        std::size_t branch = 0;
        for (int lot = random.below(std::reduce(weights.begin(), weights.end())); lot >= weights[branch];
             ++branch) {
            lot -= weights[branch];
        }
        arrangement.push_back(branches[branch].back());
        branches[branch].pop_back();
    }
    random.shuffle(arrangement);
    return arrangement;
}

/// This lists the lengths of the cycles in which the ghosts have taken each other's places.
std::vector<int> cycleLengths(const std::vector<Node>& before, const std::vector<Node>& after) {
    std::vector<int> lengths;
    std::vector<bool> isSeen(before.size());
    for (std::size_t first = 0; first < before.size(); ++first) {
        int length = 0;
        for (std::size_t ghost = first; !isSeen[ghost];
             ghost = std::ranges::find(before, after[ghost]) - before.begin()) {
            isSeen[ghost] = true;
            ++length;
        }
        if (length > 0) {
            lengths.push_back(length);
        }
    }
    return lengths;
}

void swapByTurning(Crowd& crowd, const FloorGraph& graph, Node junction, Random& random) {
    constexpr int mostRepeats = 35;
    const auto turnSome = [&](int turns) {
        for (Node node = junction; turns > 0; --turns) {
            const std::vector<Node> cycle = randomCycle(graph, node, random.pick(graph.neighbours(node)),
                                                        noNode, GhostMaze::maxGhosts, random);
            if (!cycle.empty()) {
                node = random.pick(cycle);
                crowd.make({cycle, true});
            }
        }
    };
    const auto first = std::ssize(crowd.moves());
    turnSome(random.below(2 << random.below(4)));
    const std::vector<Crowd::Move> arrangement(crowd.moves().begin() + first, crowd.moves().end());
    const std::vector<Node> before = crowd.places();
    turnSome(random.between(2, 4 << random.below(3)));
    const std::vector<Crowd::Move> word(crowd.moves().begin() + first + std::ssize(arrangement),
                                        crowd.moves().end());

    // An odd number of repeats leaves a pair exchanged, and undoes each cycle whose length divides it.
    std::vector<int> lengths = cycleLengths(before, crowd.places());
    const bool hasOnePair = std::erase(lengths, 2) == 1;
    const int repeats = std::accumulate(lengths.begin(), lengths.end(), 1, std::lcm<int, int>);
    for (int repeat = 1; repeat < repeats && hasOnePair && repeats % 2 == 1 && repeats <= mostRepeats;
         ++repeat) {
        for (const Crowd::Move& move : word) {
            crowd.make(move);
        }
    }
    crowd.undo(arrangement);
}

} // namespace

std::vector<Node> randomCycle(const FloorGraph& graph, Node first, Node second, Node avoided,
                              std::size_t mostNodes, Random& random) {
    std::vector<Node> path{first, second};
    for (std::vector<Node> seen{first, second, avoided}; path.size() > 1 && seen.size() <= mostNodes + 1;) {
        std::vector<Node> ways;
        std::ranges::copy_if(graph.neighbours(path.back()), std::back_inserter(ways), [&](Node node) {
            return node == first ? path.size() > 2 : std::ranges::count(seen, node) == 0;
        });
        if (ways.empty()) {
            path.pop_back();
        } else if (const Node next = random.pick(ways); next == first) {
            return path;
        } else {
            path.push_back(next);
            seen.push_back(next);
        }
    }
    return {};
}

void trySwap(Crowd& crowd, const FloorGraph& graph, Node junction, int holes, std::uint64_t seed) {
    Random random(seed);
    if (holes == 0) {
        swapByTurning(crowd, graph, junction, random);
        return;
    }
    std::vector<Node> sides(graph.neighbours(junction).begin(), graph.neighbours(junction).end());
    random.shuffle(sides);
    // Each half of a longer cycle has room for all the ghosts, so it never needs to be turned.
    const std::vector<Node> cycle =
        randomCycle(graph, junction, sides[0], sides[1], 2 * crowd.places().size() + 6, random);
    const bool usesCycle = !cycle.empty() && (holes == 1 || random.percent(30));
    if (holes == 1 && !usesCycle) {
        return;
    }
    const auto first = std::ssize(crowd.moves());
    for (int turns = usesCycle ? random.below(static_cast<int>(cycle.size())) : 0; turns > 0; --turns) {
        crowd.make({cycle, true});
    }
    crowd.gatherOn(
        arrangementAt(junction, sides[0], std::span(sides).subspan(1, usesCycle ? 1 : 2), crowd, random));
    const std::vector<Crowd::Move> arrangement(crowd.moves().begin() + first, crowd.moves().end());
    crowd.make({{junction, sides[1]}});
    if (usesCycle) {
        crowd.make({{sides[0], junction}});
        crowd.make({{cycle.rbegin(), cycle.rend()}, true});
        crowd.make({{sides[1], junction}});
        crowd.make({cycle, true});
    } else {
        crowd.make({{sides[0], junction, sides[2]}});
        crowd.make({{sides[1], junction, sides[0]}});
        crowd.make({{sides[2], junction}});
    }
    crowd.undo(arrangement);
}

} // namespace boomoo
