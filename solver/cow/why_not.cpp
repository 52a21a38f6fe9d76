// A walk that ends on a board of the pattern passes only boards that *fit* it: ones with no letter that it
// forbids. All the cells on which she can stand with a fitting board, before a win, are her *reach*. A paper
// at its edge either wins or writes a forbidden letter whenever she steps on it, or else it would lie inside.
// So a paper that is neither in the reach nor at its edge lies behind those that are.
#include "core/budget.h"
#include "cow/board_bits.h"

#include <boomoo/experimental/board_graph.h>
#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/cow_position.h>

#include <algorithm>
#include <set>

namespace boomoo {
namespace {

using Obstacle = WhyNot::Kind;

bool allows(const BoardPattern& pattern, Paper paper) {
    return pattern.squares[paper.square].value_or(paper.letter) == paper.letter;
}

bool fits(const BoardPattern& pattern, Board board) {
    for (int square = 0; square < Board::squares; ++square) {
        if (board.at(square) != Letter::None && !allows(pattern, {board.at(square), square})) {
            return false;
        }
    }
    return true;
}

/// This finds an obstacle that holds in every maze.
std::optional<Obstacle> faultOf(const BoardPattern& pattern) {
    std::vector<Board> boards(1);
    for (int square = 0; square < Board::squares; ++square) {
        std::vector<Board> longer =
            pattern.squares[square].value_or(Letter::None) == Letter::None ? boards : std::vector<Board>();
        for (const Paper paper : {Paper{Letter::M, square}, Paper{Letter::O, square}}) {
            for (std::size_t board = 0; board < boards.size() && allows(pattern, paper); ++board) {
                longer.push_back(boards[board].after(paper));
            }
        }
        boards = std::move(longer);
    }
    std::erase_if(boards, [](Board board) { return !board.wins(); });
    const auto canBeLast = [](Board board) {
        for (int square = 0; square < Board::squares; ++square) {
            if (!BoardBits::toBoard(BoardBits::of(board) & ~(3U << BoardBits::shiftOf(square))).wins()) {
                return true;
            }
        }
        return false;
    };
    if (std::ranges::any_of(boards, canBeLast)) {
        return std::nullopt;
    }
    return boards.empty() ? Obstacle::NoLine : Obstacle::WonBefore;
}

class WhyNotSearch {
public:
    WhyNotSearch(const CowMaze& maze, const BoardGraph& graph, const BoardPattern& pattern, Budget& budget)
        : m_maze(maze), m_graph(graph), m_pattern(pattern), m_budget(budget) {
        for (int square = 0; square < Board::squares; ++square) {
            if (const Letter letter = pattern.squares[square].value_or(Letter::None);
                letter != Letter::None) {
                m_needed.push_back({letter, square});
            }
        }
    }

    WhyNot answer() const {
        const auto isAccepted = [this](const BoardGraph::Node& node) {
            return m_pattern.accepts(node.board);
        };
        if (std::ranges::any_of(m_graph.nodes,
                                [&](const auto& node) { return node.wins && isAccepted(node); })) {
            return {};
        }
        if (const std::optional<Obstacle> fault = faultOf(m_pattern)) {
            return {*fault};
        }
        if (const auto count = std::ranges::count_if(m_graph.nodes, isAccepted); count > 0) {
            return {.kind = Obstacle::NoWinFollows, .count = static_cast<int>(count)};
        }
        if (std::optional<WhyNot> missing = missingPaper()) {
            return *missing;
        }
        if (std::optional<WhyNot> hidden = hiddenPaper()) {
            return *hidden;
        }
        return {.kind = Obstacle::WinsTooSoon, .board = nearestWin()};
    }

private:
    std::vector<Cell> cellsOf(Paper wanted) const {
        std::vector<Cell> cells;
        for (const auto& [cell, paper] : m_maze.papers) {
            if (paper == wanted) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

    std::optional<WhyNot> missingPaper() const {
        std::vector<Cell> floor = wholeRange(m_maze);
        std::ranges::sort(floor);
        for (const Paper paper : m_needed) {
            const std::vector<Cell> cells = cellsOf(paper);
            if (std::ranges::none_of(cells,
                                     [&](Cell cell) { return std::ranges::binary_search(floor, cell); })) {
                return WhyNot{cells.empty() ? Obstacle::NoPaper : Obstacle::WalledOff, paper, cells};
            }
        }
        return std::nullopt;
    }

    /// The result says for each cell whether it is in her reach or at its edge.
    std::vector<bool> reachAndEdge() const {
        const Grid& grid = m_maze.grid;
        const auto goesOn = [this](int node) {
            return !m_graph.nodes[node].wins && fits(m_pattern, m_graph.nodes[node].board);
        };
        std::vector<bool> met(grid.width() * grid.height());
        std::set<std::uint32_t> flooded; // Her range follows from the filled squares, and grows with them.
        for (int node = 0; node < std::ssize(m_graph.nodes); ++node) {
            const Board board = m_graph.nodes[node].board;
            if (goesOn(node) && std::ranges::none_of(m_graph.nodes[node].next, goesOn) &&
                flooded.insert(BoardBits::filled(BoardBits::of(board))).second) {
                for (const Cell cell : freeRange(m_maze, board)) {
                    m_budget.work.spend();
                    for (const Cell near : {cell, cell + directions[0], cell + directions[1],
                                            cell + directions[2], cell + directions[3]}) {
                        met[grid.index(grid.isFloor(near) ? near : cell)] = true;
                    }
                }
            }
        }
        return met;
    }

    std::optional<WhyNot> hiddenPaper() const {
        const Grid& grid = m_maze.grid;
        const std::vector<bool> met = reachAndEdge();
        for (const Paper paper : m_needed) {
            WhyNot why{Obstacle::Behind, paper, cellsOf(paper)};
            if (std::ranges::any_of(why.cells, [&](Cell cell) { return met[grid.index(cell)]; })) {
                continue;
            }
            std::vector<bool> seen(met.size());
            for (std::vector<Cell> stack = why.cells; !stack.empty();) {
                const Cell cell = stack.back();
                stack.pop_back();
                if (!grid.isFloor(cell) || seen[grid.index(cell)]) {
                    continue;
                }
                seen[grid.index(cell)] = true;
                if (met[grid.index(cell)]) {
                    (allows(m_pattern, m_maze.papers.at(cell)) ? why.winsOn : why.spoilsOn).push_back(cell);
                } else {
                    for (const Cell direction : directions) {
                        stack.push_back(cell + direction);
                    }
                }
            }
            return why;
        }
        return std::nullopt;
    }

    /// This finds the fitting win with the most of the needed letters.
    Board nearestWin() const {
        return std::ranges::max_element(m_graph.nodes, {},
                                        [this](const BoardGraph::Node& node) {
                                            const auto has = [&node](Paper paper) {
                                                return node.board.at(paper.square) == paper.letter;
                                            };
                                            return node.wins && fits(m_pattern, node.board)
                                                       ? std::ranges::count_if(m_needed, has)
                                                       : -1;
                                        })
            ->board;
    }

    const CowMaze& m_maze;
    const BoardGraph& m_graph;
    const BoardPattern& m_pattern;
    Budget& m_budget;
    std::vector<Paper> m_needed;
};

} // namespace

bool BoardPattern::accepts(Board board) const {
    for (int square = 0; square < Board::squares; ++square) {
        if (squares[square] && squares[square] != board.at(square)) {
            return false;
        }
    }
    return true;
}

std::optional<WhyNot> whyNot(const CowMaze& maze, const BoardGraph& graph, const BoardPattern& pattern,
                             const Control& control) {
    Budget budget(control);
    std::optional<WhyNot> why;
    budget.run([&] { why = WhyNotSearch(maze, graph, pattern, budget).answer(); });
    return why;
}

} // namespace boomoo
