#include "support/brute_force.h"
#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/board_graph.h>
#include <boomoo/experimental/cells.h>

#include <QTest>

#include <algorithm>

using namespace boomoo;
using namespace boomoo::test;

namespace {

using States = std::map<std::string, std::set<Cell>>;

BoardPattern patternOf(const std::string& text) {
    BoardPattern pattern;
    for (int square = 0; square < Board::squares; ++square) {
        pattern.squares[square] =
            text[square] == '?' ? std::nullopt : std::optional(static_cast<Letter>(text[square]));
    }
    return pattern;
}

bool matches(const std::string& board, const std::string& pattern) {
    return std::ranges::equal(board, pattern,
                              [](char has, char wanted) { return wanted == '?' || has == wanted; });
}

/// Whether a board could still become one of the pattern.
bool fits(const std::string& board, const std::string& pattern) {
    return std::ranges::equal(
        board, pattern, [](char has, char wanted) { return has == '.' || wanted == '?' || has == wanted; });
}

std::vector<std::string> winsLike(const std::string& pattern) {
    std::vector<std::string> boards{""};
    for (const char wanted : pattern) {
        for (const std::string& board : std::exchange(boards, {})) {
            for (const char letter : wanted == '?' ? std::string(".MO") : std::string{wanted}) {
                boards.push_back(board + letter);
            }
        }
    }
    std::erase_if(boards, std::not_fn(isWin));
    return boards;
}

/// Each step that she can take from a board that fits, as the cell and the board after it.
std::vector<std::pair<Cell, std::string>> fittingSteps(const CowMaze& maze, const States& states,
                                                       const std::string& pattern) {
    std::vector<std::pair<Cell, std::string>> steps;
    for (const auto& [board, cells] : states) {
        for (const Cell cell : fits(board, pattern) && !isWin(board) ? cells : std::set<Cell>()) {
            for (const Cell way : directions) {
                if (maze.grid.isFloor(cell + way)) {
                    steps.emplace_back(cell + way, boardAfter(maze, board, cell + way));
                }
            }
        }
    }
    return steps;
}

bool isBarrierTrue(const CowMaze& maze, const States& states, const std::string& pattern, const WhyNot& why) {
    const auto has = [](const std::vector<Cell>& cells, Cell cell) {
        return std::ranges::count(cells, cell) > 0;
    };
    const std::vector<Cell> before = flood(maze.grid, *maze.cow, [&](Cell cell) {
        return maze.grid.isFloor(cell) && !has(why.winsOn, cell) && !has(why.spoilsOn, cell);
    });
    return std::ranges::none_of(why.cells, [&](Cell cell) { return has(before, cell); }) &&
           (why.kind == WhyNot::Kind::WalledOff) == (why.winsOn.empty() && why.spoilsOn.empty()) &&
           std::ranges::all_of(fittingSteps(maze, states, pattern), [&](const auto& step) {
               return (!has(why.winsOn, step.first) || isWin(step.second)) &&
                      (!has(why.spoilsOn, step.first) || !fits(step.second, pattern));
           });
}

bool isTrue(const CowMaze& maze, const States& states, const std::string& pattern, const WhyNot& why) {
    const auto written =
        std::ranges::count_if(states, [&](const auto& state) { return matches(state.first, pattern); });
    const bool canWin = std::ranges::any_of(
        states, [&](const auto& state) { return matches(state.first, pattern) && isWin(state.first); });
    const auto papers =
        std::ranges::count_if(maze.papers, [&](const auto& paper) { return paper.second == why.paper; });
    const bool isNeeded = pattern[why.paper.square] == static_cast<char>(why.paper.letter);
    if (canWin != (why.kind == WhyNot::Kind::SheCan)) {
        return false;
    }
    switch (why.kind) {
    case WhyNot::Kind::SheCan: return true;
    case WhyNot::Kind::NoLine: return winsLike(pattern).empty();
    case WhyNot::Kind::WonBefore:
        return std::ranges::all_of(winsLike(pattern), [](const std::string& board) {
            return std::ranges::all_of(std::array{0, 1, 2, 3, 4, 5, 6, 7, 8}, [&](int last) {
                std::string before = board;
                before[last] = '.';
                return isWin(before);
            });
        });
    case WhyNot::Kind::NoPaper: return isNeeded && papers == 0;
    case WhyNot::Kind::WalledOff:
    case WhyNot::Kind::Behind:
        return isNeeded && papers == std::ssize(why.cells) && isBarrierTrue(maze, states, pattern, why);
    case WhyNot::Kind::NoWinFollows: return written == why.count;
    case WhyNot::Kind::WinsTooSoon: break;
    }
    for (int square = 0; square < Board::squares; ++square) {
        if (pattern[square] != '?' && std::ranges::none_of(states, [&](const auto& state) {
                return state.first[square] == pattern[square] && fits(state.first, pattern);
            })) {
            return false;
        }
    }
    return written == 0 && why.board.wins() && states.contains(why.board.text()) &&
           fits(why.board.text(), pattern);
}

/// One of her boards, changed a little, so that most questions are not idle ones.
std::string randomQuestion(Random& random, const States& states) {
    std::string pattern = std::next(states.begin(), random.below(static_cast<int>(states.size())))->first;
    for (int changes = 1 + random.below(3); changes > 0; --changes) {
        pattern[random.below(9)] = "MOO.?"[random.below(5)];
    }
    return pattern;
}

} // namespace

class BoardGraphTest : public QObject {
    Q_OBJECT

private slots:
    void hasHerBoardsAndHerPapers() {
        Random random(1);
        int deadEnds = 0;
        for (int round = 0; round < 150; ++round) {
            const CowMaze maze = randomCowMaze(random, 4 + round % 2, 25, 55);
            const States states = cowStates(maze);
            const BoardGraph graph = *boardGraph(maze);
            QCOMPARE(graph.nodes.size(), states.size());
            for (const auto& [board, cells] : states) {
                std::set<std::string> expected;
                for (const auto& [cell, after] : fittingSteps(maze, {{board, cells}}, "?????????")) {
                    expected.insert(after);
                }
                expected.erase(board);
                const int number = graph.find(*Board::fromText(board));
                const BoardGraph::Node& node = graph.nodes.at(number);
                std::multiset<std::string> next;
                bool leadsToWin = isWin(board);
                for (const int other : node.next) {
                    next.insert(graph.nodes[other].board.text());
                    leadsToWin = leadsToWin || !graph.nodes[other].isDeadEnd;
                    QCOMPARE(std::ranges::count(graph.nodes[other].previous, number), 1);
                }
                QVERIFY(std::ranges::equal(next, expected));
                QCOMPARE(node.letters, 9 - std::ranges::count(board, '.'));
                QCOMPARE(node.wins, isWin(board));
                QCOMPARE(node.isDeadEnd, !leadsToWin);
                deadEnds += node.isDeadEnd ? 1 : 0;
            }
        }
        QVERIFY(deadEnds > 100);
    }

    void countsEveryLayer() {
        const BoardGraph graph = *boardGraph(everyWinMaze());
        int wins = 0;
        for (const BoardGraph::Layer& layer : graph.layers) {
            wins += layer.wins;
        }
        QCOMPARE(wins, 6996);
        QCOMPARE(graph.layers[3].boards, 84 * 8); // Three of nine squares, with two letters for each.
        QCOMPARE(graph.layers[3].wins, 16);
        QCOMPARE(graph.find(*Board::fromText("MOOMOO...")), -1);
    }

    void namesThePaperBehindTheWin() {
        const CowMaze maze =
            cowMaze("5\nBBBM11O12O13M33\n" + std::string(15, '#') + "\n" + std::string(15, '#') + "\n" +
                    std::string(15, '#') + "\n" + std::string(15, '#'));
        const WhyNot why = *whyNot(maze, *boardGraph(maze), patternOf("MOO.....M"));
        QCOMPARE(why.kind, WhyNot::Kind::Behind);
        QCOMPARE(why.cells, (std::vector<Cell>{{0, 4}}));
        QCOMPARE(why.winsOn, (std::vector<Cell>{{0, 3}}));
    }

    void everyReasonIsTrue() {
        Random random(2);
        std::map<WhyNot::Kind, int> given;
        for (int round = 0; round < 250; ++round) {
            const CowMaze maze = randomCowMaze(random, 4 + round % 2, 10 + round % 30, 75);
            const States states = cowStates(maze);
            const BoardGraph graph = *boardGraph(maze);
            for (int question = 0; question < 40; ++question) {
                const std::string pattern = randomQuestion(random, states);
                const WhyNot why = *whyNot(maze, graph, patternOf(pattern));
                QVERIFY2(isTrue(maze, states, pattern, why), (pattern + '\n' + written(maze)).c_str());
                ++given[why.kind];
            }
        }
        QCOMPARE(given.size(), static_cast<int>(WhyNot::Kind::NoWinFollows) + 1);
    }
};

const bool hasBoardGraphTest = test::addSuite<BoardGraphTest>();

#include "board_graph_test.moc"
