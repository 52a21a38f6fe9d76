// Breadth-first search over (cell, board), which meets each board first by a shortest walk.
//
// Letters are never erased, so only boards that are part of a target not yet found are worth following: 512
// at most for one target. Each such board gets a sheet of half a byte a cell, which remembers the move that
// first led there. The cost is boards x cells at worst.

#include "cow/walk_search.h"

#include "cow/board_bits.h"

#include <boomoo/experimental/cow_position.h>

#include <algorithm>
#include <map>

namespace boomoo {
namespace {

/// On a sheet: 0 for a state not yet seen, else `seen` plus the direction of the move, plus `wrote` if it
/// did.
constexpr int seen = 8;
constexpr int wrote = 4;

class WalkSearch {
public:
    WalkSearch(const CowMaze& maze, std::span<const Board> targets, Budget& budget)
        : m_graph(maze, budget),
          m_budget(budget),
          m_sheetOf(1U << BoardBits::width, &budget.memory),
          m_sheets(1) {
        for (std::size_t target = 0; target < targets.size(); ++target) {
            m_targets.emplace(BoardBits::of(targets[target]), target);
            countTarget(BoardBits::of(targets[target]), 1);
        }
    }

    void run(Cell cell, Board board, const WalkFound& found) {
        m_origin = {m_graph.floor.node(cell), BoardBits::of(board)};
        std::pmr::vector<State> layer(&m_budget.memory);
        std::pmr::vector<State> nextLayer(&m_budget.memory);
        if (enter(m_origin, seen) && report(m_origin, found) && !board.wins()) {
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

    struct Sheet {
        int targetsAhead = 0;
        std::optional<std::pmr::vector<std::uint8_t>> moves;
    };

    /// Counts a target, up or down, for every board that is part of it.
    void countTarget(std::uint32_t target, int change) {
        std::uint32_t part = 0;
        do {
            m_budget.work.spend();
            if (m_sheetOf[part] == 0) {
                m_sheetOf[part] = static_cast<std::uint16_t>(m_sheets.size());
                m_sheets.emplace_back();
            }
            m_sheets[m_sheetOf[part]].targetsAhead += change;
            part = (part - target) & target; // The next subset of the target's bits.
        } while (part != 0);
    }

    bool expand(State state, std::pmr::vector<State>& nextLayer, const WalkFound& found) {
        const std::uint32_t filled = BoardBits::filled(state.board);
        const Cell here = m_graph.floor.cell(state.node);
        for (const Node node : m_graph.floor.neighbours(state.node)) {
            const Cell move = m_graph.floor.cell(node) - here;
            const int direction = move.row != 0 ? (move.row + 1) / 2 : 2 + (move.column + 1) / 2;
            const std::uint32_t written = m_graph.writes[node] & ~filled;
            const State next{node, state.board | written};
            const bool isFirstOnBoard = !m_sheets[m_sheetOf[next.board]].moves;
            if (!enter(next, seen + direction + (written != 0 ? wrote : 0))) {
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

    /// Marks a state, unless it was seen before or leads to no target.
    bool enter(State state, int mark) {
        Sheet& sheet = m_sheets[m_sheetOf[state.board]];
        if (sheet.targetsAhead == 0) {
            return false;
        }
        if (!sheet.moves) {
            sheet.moves.emplace(m_graph.floor.size() / 2 + 1, &m_budget.memory);
        } else if (markOf(state) != 0) {
            return false;
        }
        (*sheet.moves)[state.node / 2] |= mark << state.node % 2 * 4;
        return true;
    }

    int markOf(State state) const {
        return (*m_sheets[m_sheetOf[state.board]].moves)[state.node / 2] >> state.node % 2 * 4 & 15;
    }

    /// Hands over the walk to a state if its board is a target. Returns whether to go on.
    bool report(State state, const WalkFound& found) {
        for (auto [target, end] = m_targets.equal_range(state.board); target != end; ++target) {
            countTarget(state.board, -1);
            if (!found(target->second, walkTo(state))) {
                return false;
            }
        }
        return true;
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

    CowGraph m_graph;
    Budget& m_budget;
    std::multimap<std::uint32_t, std::size_t> m_targets;
    std::pmr::vector<std::uint16_t>
        m_sheetOf; ///< By board. Sheet 0 stands for all that are part of no target.
    std::vector<Sheet> m_sheets;
    State m_origin{};
};

} // namespace

void searchWalks(const CowMaze& maze, const Path& walked, std::span<const Board> targets, Budget& budget,
                 const WalkFound& found) {
    WalkSearch(maze, targets, budget).run(walked.back(), boardsAlong(maze, walked).back(), found);
}

Path searchNearestWalk(const CowMaze& maze, const Path& walked, std::span<const Board> targets,
                       Budget& budget) {
    Path nearest;
    searchWalks(maze, walked, targets, budget, [&nearest](std::size_t, Path walk) {
        nearest = std::move(walk);
        return false;
    });
    return nearest;
}

} // namespace boomoo
