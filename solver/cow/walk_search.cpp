// This is a breadth-first search over (cell, board), which meets each board first by a shortest walk.
//
// Each board that is worth following gets a sheet of half a byte a cell, which remembers the move that first
// led there. A sheet lists the cells nearest first, and grows only as far as the search comes. The cost is
// boards x cells at worst.

#include "cow/walk_search.h"

#include "cow/board_bits.h"
#include "cow/hop_search.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/cow_position.h>

#include <algorithm>

namespace boomoo {
namespace {

/// A sheet holds 0 for a state not yet seen. Otherwise it holds `seenMark` plus the direction of the move,
/// plus `wrote` if the move wrote a letter.
constexpr int seenMark = 8;
constexpr int wrote = 4;

/// On a floor this small, the search is quick whatever the papers are.
constexpr std::size_t smallFloor = 1000;
/// Trying a hop costs about this many times less than a state of this search.
constexpr std::size_t hopsPerState = 12;

class WalkSearch {
public:
    WalkSearch(const CowGraph& graph, std::span<const Board> targets, Budget& budget)
        : m_graph(graph),
          m_budget(budget),
          m_targets(targets, budget),
          m_placeOf(graph.floor.size(), &budget.memory),
          m_sheets(m_targets.parts(), &budget.memory) {}

    void run(const Grid& grid, Cell cell, Board board, const WalkFound& found) {
        int place = 0;
        for (const Cell reached : flood(grid, cell, [&grid](Cell next) { return grid.isFloor(next); })) {
            m_placeOf[m_graph.floor.node(reached)] = place++;
        }
        m_origin = {m_graph.floor.node(cell), BoardBits::of(board)};
        std::pmr::vector<State> layer(&m_budget.memory);
        std::pmr::vector<State> nextLayer(&m_budget.memory);
        if (enter(m_origin, seenMark) && report(m_origin, found) && !board.wins()) {
            layer.push_back(m_origin);
        }
        for (; !layer.empty(); layer.swap(nextLayer), nextLayer.clear()) {
            for (const State state : layer) {
                m_budget.work.spend();
                if (!expand(state, nextLayer, found)) {
                    return;
                }
            }
        }
    }

private:
    struct State {
        Node node;
        std::uint32_t board;

        bool operator==(const State&) const = default;
    };

    using Sheet = std::pmr::vector<std::uint8_t>;

    bool expand(State state, std::pmr::vector<State>& nextLayer, const WalkFound& found) {
        const std::uint32_t filled = BoardBits::filled(state.board);
        const Cell here = m_graph.floor.cell(state.node);
        for (const Node node : m_graph.floor.neighbours(state.node)) {
            const Cell move = m_graph.floor.cell(node) - here;
            const int direction = move.row != 0 ? (move.row + 1) / 2 : 2 + (move.column + 1) / 2;
            const std::uint32_t written = m_graph.writes[node] & ~filled;
            const State next{node, state.board | written};
            const bool isFirstOnBoard = m_sheets[m_targets.partOf(next.board)].empty();
            if (!enter(next, seenMark + direction + (written != 0 ? wrote : 0))) {
                continue;
            }
            if (isFirstOnBoard && !report(next, found)) {
                return false;
            }
            if (written == 0 || !BoardBits::toBoard(next.board).wins()) {
                nextLayer.push_back(next);
            }
        }
        return true;
    }

    /// This marks a state, unless it was seen before or leads to no target.
    bool enter(State state, int mark) {
        const int part = m_targets.partOf(state.board);
        if (!m_targets.isWanted(part)) {
            return false;
        }
        Sheet& sheet = m_sheets[part];
        const std::size_t place = m_placeOf[state.node];
        if (place / 2 >= sheet.size()) {
            // The sheet grows to twice what it needs.
            const std::size_t bytes = std::min(place, m_placeOf.size() / 2) + 1;
            sheet.reserve(bytes);
            sheet.resize(bytes);
        } else if (markOf(state) != 0) {
            return false;
        }
        sheet[place / 2] |= mark << place % 2 * 4;
        return true;
    }

    int markOf(State state) const {
        const std::size_t place = m_placeOf[state.node];
        return m_sheets[m_targets.partOf(state.board)][place / 2] >> place % 2 * 4 & 15;
    }

    bool report(State state, const WalkFound& found) {
        return m_targets.report(state.board, [&] { return walkTo(state); }, found);
    }

    Path walkTo(State state) {
        Path walk{m_graph.floor.cell(state.node)};
        while (state != m_origin) {
            m_budget.work.spend();
            const int mark = markOf(state);
            if ((mark & wrote) != 0) {
                state.board &= ~m_graph.writes[state.node];
            }
            walk.push_back(walk.back() - directions[mark % 4]);
            state.node = m_graph.floor.node(walk.back());
        }
        std::ranges::reverse(walk);
        return walk;
    }

    const CowGraph& m_graph;
    Budget& m_budget;
    WalkTargets m_targets;
    std::pmr::vector<int> m_placeOf;  ///< This gives each node's place on a sheet.
    std::pmr::vector<Sheet> m_sheets; ///< Each part has one sheet.
    State m_origin{};
};

} // namespace

void searchWalks(const CowMaze& maze, std::span<const Board> targets, Budget& budget,
                 const WalkFound& found) {
    const CowGraph graph(maze, budget);
    const std::size_t cells = graph.floor.size();
    const std::size_t papers = maze.papers.size();
    // Hops cost a flood for each paper, which one target does not repay.
    if (cells > smallFloor && papers * papers <= hopsPerState * cells && targets.size() > 1) {
        searchWalksByHops(graph, targets, budget, found);
    } else {
        WalkSearch(graph, targets, budget).run(maze.grid, *maze.cow, Board(), found);
    }
}

Path searchNearestWalk(const CowMaze& maze, const Path& walked, std::span<const Board> targets,
                       Budget& budget) {
    Path nearest;
    const auto takeFirst = [&nearest](std::size_t, Path walk) {
        nearest = std::move(walk);
        return false;
    };
    const CowGraph graph(maze, budget);
    WalkSearch(graph, targets, budget)
        .run(maze.grid, walked.back(), boardsAlong(maze, walked).back(), takeFirst);
    return nearest;
}

} // namespace boomoo
