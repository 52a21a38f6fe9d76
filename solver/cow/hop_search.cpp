// This is Dijkstra's search over (stop, board), where the stops are the papers and the cow's start.
//
// A hop is a shortest way from one stop to another over bare floor. It is the same on every board, so the
// floor is flooded once for each stop, and not once for each board. The cost is boards x stops² at worst.

#include "cow/hop_search.h"

#include "cow/board_bits.h"

#include <algorithm>

namespace boomoo {
namespace {

struct Hop {
    int to;
    int steps;
};

struct HopStop {
    Node node;
    /// The hops from this stop are grouped by the `BoardBits` of the paper that they end on.
    std::map<std::uint32_t, std::pmr::vector<Hop>> hops;
    /// For each node, this names the neighbour that is one step nearer to this stop. It is empty until the
    /// search comes here.
    std::pmr::vector<std::uint8_t> wayBack;
};

struct HopState {
    int stop;
    std::uint32_t board;
};

/// This is the best known way to a state.
struct HopArrival {
    int steps = unreachable;
    std::uint16_t from = 0; ///< This is the index of a stop.
    bool wrote = false;
};

class HopSearch {
public:
    HopSearch(const CowGraph& graph, std::span<const Board> targets, Budget& budget)
        : m_graph(graph),
          m_budget(budget),
          m_targets(targets, budget),
          m_arrivals(m_targets.parts(), &budget.memory),
          m_due(&budget.memory) {
        addStop(graph.start);
        for (Node node = 0; node < graph.floor.size(); ++node) {
            if (graph.writes[node] != 0) {
                addStop(node);
            }
        }
    }

    void run(const WalkFound& found) {
        arrivalsOn(0).front().steps = 0;
        m_due[0].push_back({0, 0});
        for (; !m_due.empty(); m_due.erase(m_due.begin())) {
            const auto& [steps, states] = *m_due.begin();
            for (const HopState state : states) {
                if (!m_targets.isWanted(m_targets.partOf(state.board)) || arrivalAt(state).steps < steps) {
                    continue;
                }
                if (!m_targets.report(state.board, [&] { return walkTo(state); }, found)) {
                    return;
                }
                if (!BoardBits::toBoard(state.board).wins()) {
                    expand(state, steps);
                }
            }
        }
    }

private:
    void addStop(Node node) {
        m_stops.push_back({node, {}, std::pmr::vector<std::uint8_t>(&m_budget.memory)});
    }

    std::span<HopArrival> arrivalsOn(std::uint32_t board) {
        std::pmr::vector<HopArrival>& arrivals = m_arrivals[m_targets.partOf(board)];
        arrivals.resize(m_stops.size());
        return arrivals;
    }

    HopArrival arrivalAt(HopState state) { return arrivalsOn(state.board)[state.stop]; }

    void expand(HopState state, int steps) {
        HopStop& stop = m_stops[state.stop];
        if (stop.wayBack.empty()) {
            findHops(stop);
        }
        m_budget.work.spend(stop.hops.size() + 1);
        for (const auto& [paper, hops] : stop.hops) {
            const std::uint32_t board = state.board | (paper & ~BoardBits::filled(state.board));
            if (!m_targets.isWanted(m_targets.partOf(board))) {
                continue;
            }
            const std::span<HopArrival> arrivals = arrivalsOn(board);
            for (const Hop hop : hops) {
                if (steps + hop.steps < arrivals[hop.to].steps) {
                    arrivals[hop.to] = {steps + hop.steps, static_cast<std::uint16_t>(state.stop),
                                        board != state.board};
                    m_due[steps + hop.steps].push_back({hop.to, board});
                }
            }
        }
    }

    void findHops(HopStop& stop) {
        const FloorGraph& floor = m_graph.floor;
        stop.wayBack.resize(floor.size());
        Distances steps(floor.size(), unreachable, &m_budget.memory);
        steps[stop.node] = 0;
        std::vector<Node> queue{stop.node};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            m_budget.work.spend();
            const Node here = queue[next];
            for (const Node node : floor.neighbours(here)) {
                if (steps[node] != unreachable) {
                    continue;
                }
                steps[node] = steps[here] + 1;
                const std::span<const Node> around = floor.neighbours(node);
                stop.wayBack[node] =
                    static_cast<std::uint8_t>(std::ranges::find(around, here) - around.begin());
                if (m_graph.writes[node] == 0) {
                    queue.push_back(node);
                }
            }
        }
        for (int to = 1; to < std::ssize(m_stops); ++to) {
            if (const Node node = m_stops[to].node; node != stop.node && steps[node] != unreachable) {
                stop.hops.try_emplace(m_graph.writes[node], &m_budget.memory)
                    .first->second.push_back({to, steps[node]});
            }
        }
    }

    Path walkTo(HopState state) {
        Node node = m_stops[state.stop].node;
        Path walk{m_graph.floor.cell(node)};
        walk.reserve(arrivalAt(state).steps + 1);
        while (state.stop != 0) {
            const HopArrival arrival = arrivalAt(state);
            state = {arrival.from, arrival.wrote ? state.board & ~m_graph.writes[node] : state.board};
            for (const HopStop& from = m_stops[state.stop]; node != from.node;) {
                m_budget.work.spend();
                node = m_graph.floor.neighbours(node)[from.wayBack[node]];
                walk.push_back(m_graph.floor.cell(node));
            }
        }
        std::ranges::reverse(walk);
        return walk;
    }

    const CowGraph& m_graph;
    Budget& m_budget;
    WalkTargets m_targets;
    std::vector<HopStop> m_stops;                              ///< The first is the cow's start.
    std::pmr::vector<std::pmr::vector<HopArrival>> m_arrivals; ///< The indices are the part, then the stop.
    std::pmr::map<int, std::pmr::vector<HopState>> m_due;      ///< The key is the number of steps.
};

} // namespace

void searchWalksByHops(const CowGraph& graph, std::span<const Board> targets, Budget& budget,
                       const WalkFound& found) {
    HopSearch(graph, targets, budget).run(found);
}

} // namespace boomoo
