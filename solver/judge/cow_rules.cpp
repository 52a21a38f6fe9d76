#include "judge/cow_rules.h"

#include "core/carving.h"
#include "core/floor_graph.h"
#include "cow/board_bits.h"

#include <algorithm>
#include <deque>
#include <set>

namespace boomoo {
namespace {

constexpr std::size_t mostCells = 1024;
constexpr std::size_t mostWinsShown = 60;

// A board is a number with a ternary digit for each square: 0 for empty, 1 for M and 2 for O.
constexpr std::array<int, Board::squares> powers{1, 3, 9, 27, 81, 243, 729, 2187, 6561};
constexpr int boardCount = 19683;

int digitOf(Letter letter) {
    return letter == Letter::M ? 1 : 2;
}

int digitAt(int board, int square) {
    return board / powers[square] % 3;
}

Board toBoard(int board) {
    std::string text;
    for (int square = 0; square < Board::squares; ++square) {
        text += ".MO"[digitAt(board, square)];
    }
    return *Board::fromText(text);
}

/// `spellingsOn` returns a bit for each way in which the board spells MOO.
unsigned spellingsOn(int board) {
    static const std::vector<std::uint16_t> table = [] {
        std::vector<std::uint16_t> bits(boardCount);
        for (int spelling = 0; spelling < spellings; ++spelling) {
            const std::array<Paper, 3> papers = papersOf(spelling);
            for (int one = 0; one < boardCount; ++one) {
                const auto isWritten = [one](Paper paper) {
                    return digitAt(one, paper.square) == digitOf(paper.letter);
                };
                bits[one] |= std::ranges::all_of(papers, isWritten) ? 1U << spelling : 0;
            }
        }
        return bits;
    }();
    return table[board];
}

class CowSearch {
public:
    struct Node {
        std::int16_t cell;
        std::int16_t board;
        int parent;
    };

    CowSearch(const WrongRule& rule, const CowMaze& maze, Budget& budget)
        : m_floor(maze.grid, budget), m_nodes(&budget.memory) {
        std::vector<std::optional<Paper>> papers(m_floor.size());
        for (const auto& [cell, paper] : maze.papers) {
            papers[m_floor.node(cell)] = paper;
        }
        m_seen.resize(papers.size() * boardCount);
        reach(m_floor.node(*maze.cow), 0, -1);
        std::set<std::pair<int, int>> counted;
        for (int index = 0; index < std::ssize(m_nodes); ++index) {
            budget.work.spend();
            const Node node = m_nodes[index];
            const bool wins = (spellingsOn(node.board) & ~rule.lostLines) != 0;
            if (wins &&
                counted.emplace(node.board, rule.mistake == Mistake::CountsCells ? node.cell : 0).second) {
                m_wins.push_back(index);
            }
            if (!wins || rule.mistake == Mistake::WalksOn) {
                for (const int cell : m_floor.neighbours(node.cell)) {
                    stepOn(cell, papers[cell], rule.mistake, index);
                }
            }
        }
    }

    /// `wins` returns a node for each win that is counted, the nearest first.
    const std::vector<int>& wins() const { return m_wins; }
    int boardOf(int node) const { return m_nodes[node].board; }

    DisputedWin walkTo(int node) const {
        DisputedWin win;
        for (; node >= 0; node = m_nodes[node].parent) {
            win.walk.push_back(m_floor.cell(m_nodes[node].cell));
            win.boards.push_back(toBoard(m_nodes[node].board));
        }
        std::ranges::reverse(win.walk);
        std::ranges::reverse(win.boards);
        return win;
    }

private:
    void stepOn(int cell, const std::optional<Paper>& paper, Mistake mistake, int parent) {
        const int board = m_nodes[parent].board;
        const int held = paper ? digitAt(board, paper->square) : 0;
        const bool writes = paper && (held == 0 || mistake == Mistake::Overwrites);
        if (writes) {
            reach(cell, board + (digitOf(paper->letter) - held) * powers[paper->square], parent);
        }
        if (!writes || mistake == Mistake::MayDecline) {
            reach(cell, board, parent);
        }
    }

    void reach(int cell, int board, int parent) {
        if (!m_seen[cell * boardCount + board]) {
            m_seen[cell * boardCount + board] = true;
            m_nodes.push_back({static_cast<std::int16_t>(cell), static_cast<std::int16_t>(board), parent});
        }
    }

    FloorGraph m_floor;
    std::vector<bool> m_seen;
    /// The nodes are in the order in which they were found, so this is also the queue.
    std::pmr::deque<Node> m_nodes;
    std::vector<int> m_wins;
};

/// `disputesOf` returns the steps of a walk, under either set of rules, that the other set would not make. If
/// there is no such step, `ending` is said of the last one.
std::vector<Dispute> disputesOf(const DisputedWin& win, const CowMaze& maze, Mistake mistake,
                                Fact::Id ending) {
    std::vector<Dispute> disputes;
    for (int step = 1; step < std::ssize(win.walk); ++step) {
        const Cell cell = win.walk[step];
        const Board before = win.boards[step - 1];
        const auto paper = maze.papers.find(cell);
        if (before.wins() && disputes.empty()) {
            disputes.push_back({step, {Fact::Id::MoveAfterWin, {}, {cell}}});
        } else if (paper != maze.papers.end()) {
            const auto [letter, square] = paper->second;
            if (win.boards[step].at(square) == Letter::None) {
                disputes.push_back({step, {Fact::Id::MoveDeclines, {}, {cell}, nameOf(paper->second)}});
            } else if (mistake == Mistake::Overwrites && before.at(square) != Letter::None &&
                       before.at(square) != letter) {
                disputes.push_back({step, {Fact::Id::MoveOverwrites, {}, {cell}, nameOf(paper->second)}});
            }
        }
    }
    if (disputes.empty()) {
        disputes.push_back({static_cast<int>(win.walk.size()) - 1, {ending, {}, {win.walk.back()}}});
    }
    return disputes;
}

} // namespace

std::array<Paper, 3> papersOf(int spelling) {
    const std::array<int, 3> line = boardLines[spelling % boardLines.size()];
    const bool isForward = spelling < std::ssize(boardLines);
    return {
        {{Letter::M, line[isForward ? 0 : 2]}, {Letter::O, line[1]}, {Letter::O, line[isForward ? 2 : 0]}}};
}

bool fitsCowSearch(const CowMaze& maze) {
    return floorCells(maze.grid).size() <= mostCells;
}

int countUnder(const WrongRule& rule, const CowMaze& maze, Budget& budget) {
    return static_cast<int>(CowSearch(rule, maze, budget).wins().size());
}

WinDifference winDifference(const WrongRule& rule, const CowMaze& maze, const Control& control) {
    WinDifference difference;
    // Each win of `other` cancels one of `search` with its board.
    const auto collect = [&](const CowSearch& search, const CowSearch& other, Fact::Id ending,
                             std::vector<DisputedWin>& shown) {
        std::set<int> unmatched;
        for (const int node : other.wins()) {
            unmatched.insert(other.boardOf(node));
        }
        int count = 0;
        for (const int node : search.wins()) {
            const bool isMatched = unmatched.erase(search.boardOf(node)) > 0;
            count += isMatched ? 0 : 1;
            if (!isMatched && shown.size() < mostWinsShown) {
                DisputedWin& win = shown.emplace_back(search.walkTo(node));
                win.disputes = disputesOf(win, maze, rule.mistake, ending);
            }
        }
        return count;
    };
    if (fitsCowSearch(maze)) {
        Budget budget(control);
        budget.run([&] {
            const CowSearch wrong(rule, maze, budget);
            const CowSearch right({}, maze, budget);
            difference.addedCount = collect(wrong, right, Fact::Id::MoveWinsAgain, difference.added);
            difference.missedCount = collect(right, wrong, Fact::Id::MoveWinsUnseen, difference.missed);
        });
    }
    return difference;
}

} // namespace boomoo
