// These tests compare what the window shows of a search with searches that are written out here.
#include "support/brute_force.h"
#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/pair_table.h>

#include <QTest>

#include <algorithm>
#include <deque>

using namespace boomoo;
using namespace boomoo::test;

namespace {

/// This runs the three searches as their pseudocode has them, with lists for queues. It notes each line that
/// runs.
class Textbook {
public:
    struct Snapshot {
        SearchLine line;
        std::array<std::deque<Places>, 2> queues;
    };

    Textbook(const GhostMaze& maze, Algorithm algorithm)
        : m_maze(maze),
          m_isAStar(algorithm == Algorithm::AStar),
          m_isTwoWay(algorithm == Algorithm::Bidirectional) {
        for (const Cell goal : goalsOf(maze)) {
            m_alone.push_back(stepsFrom(maze.grid, {goal}));
        }
        push(startsOf(maze), 0, 0);
        if (m_isTwoWay) {
            push(goalsOf(maze), 0, 1);
        }
        while (!m_queues[0].empty() && (!m_isTwoWay || !m_queues[1].empty()) && !m_isOver) {
            run(SearchLine::Loop);
            const int side = m_isTwoWay && m_queues[1].size() < m_queues[0].size() ? 1 : 0;
            if (m_isTwoWay) {
                run(SearchLine::ChooseSide);
            }
            for (std::size_t left = m_isTwoWay ? m_queues[side].size() : 1; left > 0 && !m_isOver; --left) {
                expand(side);
            }
        }
    }

    std::vector<Snapshot> snapshots;
    int shorterWays = 0;

private:
    void run(SearchLine line) { snapshots.push_back({line, m_queues}); }

    std::pair<int, int> rankOf(const Places& places) {
        int h = 0;
        for (std::size_t ghost = 0; ghost < places.size(); ++ghost) {
            const auto found = m_alone[ghost].find({places[ghost]});
            h = std::max(h, found == m_alone[ghost].end() ? 1'000'000 : found->second);
        }
        return {m_found[places].first + h, h};
    }

    void push(const Places& places, int depth, int side) {
        m_found[places] = {depth, side};
        shorterWays += static_cast<int>(std::erase(m_queues[side], places));
        m_queues[side].push_back(places);
        if (m_isAStar) {
            std::ranges::stable_sort(m_queues[0], {}, [this](const Places& one) { return rankOf(one); });
        }
    }

    void expand(int side) {
        const Places from = m_queues[side].front();
        m_queues[side].pop_front();
        run(SearchLine::Take);
        if (m_isAStar) {
            run(SearchLine::TestGoal);
            m_isOver = from == goalsOf(m_maze);
        }
        std::vector<Places> moves{{}};
        for (const Cell cell : from) {
            for (const Places& before : std::exchange(moves, {})) {
                for (const Places& next : jointSteps(m_maze.grid, {cell})) {
                    moves.emplace_back(before).push_back(next.front());
                }
            }
        }
        const std::vector<Places> legal = jointSteps(m_maze.grid, from);
        for (auto to = moves.begin(); to != moves.end() && !m_isOver; ++to) {
            run(SearchLine::Move);
            run(SearchLine::TestRules);
            if (std::ranges::count(legal, *to) > 0) {
                reach(*to, m_found[from].first + 1, side);
            }
        }
    }

    void reach(const Places& to, int depth, int side) {
        const bool isKnown = m_found.contains(to);
        if (m_isTwoWay) {
            run(SearchLine::TestOtherSide);
            m_isOver = isKnown && m_found[to].second != side;
        }
        if (m_isOver) {
            return;
        }
        run(SearchLine::TestSeen);
        if (!isKnown || (m_isAStar && depth < m_found[to].first)) {
            push(to, depth, side);
            run(SearchLine::Push);
            if (!m_isAStar && !m_isTwoWay) {
                run(SearchLine::TestGoal);
                m_isOver = to == goalsOf(m_maze);
            }
        }
    }

    const GhostMaze& m_maze;
    bool m_isAStar;
    bool m_isTwoWay;
    bool m_isOver = false;
    std::vector<std::map<Places, int>> m_alone;
    std::map<Places, std::pair<int, int>> m_found; ///< Each state has its depth and its side.
    std::array<std::deque<Places>, 2> m_queues;
};

Places placesOf(const SearchRecord& record, SearchRecord::Id id) {
    Places places;
    for (const int number : record.tupleOf(id)) {
        places.push_back(record.cellOf(number));
    }
    return places;
}

} // namespace

class SearchRecordTest : public QObject {
    Q_OBJECT

private slots:
    void numbersTheFloorAlongItsCorridors() {
        // The siding comes before the rest of the corridor, and the longest path ends the list.
        QCOMPARE(floorAlongCorridors(ghostMaze("5 2 1\na...A\n##.##").grid),
                 (Places{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {0, 3}, {0, 4}}));

        Random random(1);
        for (int round = 0; round < rounds(100); ++round) {
            const Grid scattered = randomGhostMaze(random, 7, 6, 1, round % 50).grid;
            Places cells = floorAlongCorridors(scattered);
            std::ranges::sort(cells);
            QCOMPARE(cells, cellsWhere(scattered, [&](Cell cell) { return scattered.isFloor(cell); }));
        }
    }

    void linesAndQueuesAreThoseOfThePseudocode() {
        Random random(1);
        int shorterWays = 0;
        for (int round = 0; round < rounds(90); ++round) {
            const GhostMaze maze = randomGhostMaze(random, round % 3 == 2 ? 3 : 5, 3, 1 + round % 3, 20);
            for (std::size_t one = 0; one < everyAlgorithm.size() && startsOf(maze) != goalsOf(maze); ++one) {
                const Textbook textbook(maze, everyAlgorithm[one]);
                const auto record = recordSearch(maze, everyAlgorithm[one]).record;
                shorterWays += textbook.shorterWays;
                QCOMPARE(record->linesBefore(record->expansionCount()), textbook.snapshots.size());
                for (int line = 0; line < std::ssize(textbook.snapshots); line += 1 + line / 200) {
                    const SearchRecord::Moment moment = record->afterLines(line + 1);
                    QCOMPARE(moment.line, textbook.snapshots[line].line);
                    for (const int side : {0, 1}) {
                        const std::deque<Places>& expected = textbook.snapshots[line].queues[side];
                        const SearchRecord::Queue queue = record->queuesAt(moment, 5)[side];
                        QCOMPARE(queue.size, expected.size());
                        QCOMPARE(queue.next.size(), std::min<std::size_t>(expected.size(), 5));
                        QVERIFY(std::equal(
                            queue.next.begin(), queue.next.end(), expected.begin(),
                            [&](auto id, const Places& places) { return placesOf(*record, id) == places; }));
                    }
                }
            }
        }
        QVERIFY(shorterWays > 0);
    }

    void theTableHoldsTheTrueDistances() {
        Random random(2);
        for (int round = 0; round < rounds(60); ++round) {
            const GhostMaze maze = randomGhostMaze(random, 4, 4, 2 + round % 2, 25);
            const std::array truth{stepsFrom(maze.grid, startsOf(maze)), stepsFrom(maze.grid, goalsOf(maze))};
            const PairTable::Pair pair{static_cast<int>(maze.ghosts.size()) - 1, 0};
            const auto record = recordSearch(maze, everyAlgorithm[round / 2 % 2]).record;
            const PairTable table(*record, pair);
            // After each whole layer, just the states within so many steps of each end are known.
            std::array reach{0, record->algorithm() == Algorithm::Bidirectional ? 0 : -1};
            for (const SearchRecord::Layer& layer : record->layers()) {
                const SearchRecord::Moment moment = record->after(layer.firstExpansion);
                const PairTable::Squares all = table.overAll(moment);
                const PairTable::Squares fixed = table.withOthersAt(moment, record->starts());
                for (const int side : {0, 1}) {
                    std::vector<int> least(all.size(), -1);
                    std::vector<int> exact(all.size(), -1);
                    for (const auto& [places, steps] : truth[side]) {
                        const int square = record->numberOf(places[pair[1]]) * record->floorCount() +
                                           record->numberOf(places[pair[0]]);
                        if (steps <= reach[side]) {
                            least[square] = least[square] < 0 ? steps : std::min(least[square], steps);
                            exact[square] =
                                places.size() == 2 || places[1] == startsOf(maze)[1] ? steps : exact[square];
                        }
                    }
                    const auto depthOf = [side](const PairTable::Square& square) {
                        return square.depths[side];
                    };
                    QVERIFY(std::ranges::equal(all, least, {}, depthOf));
                    QVERIFY(std::ranges::equal(fixed, exact, {}, depthOf));
                    QVERIFY(std::ranges::all_of(fixed, [&](const PairTable::Square& square) {
                        return square.depths[side] < 0 ||
                               square.isWaiting == (square.depths[side] == reach[side]);
                    }));
                }
                ++reach[static_cast<int>(layer.side)];
            }
        }
    }

    void aStarExpandsEachStateAtItsTrueDistance() {
        Random random(3);
        for (int round = 0; round < rounds(60); ++round) {
            const GhostMaze maze = randomGhostMaze(random, 5, 4, 2, 25);
            const std::map<Places, int> truth = stepsFrom(maze.grid, startsOf(maze));
            const auto record = recordSearch(maze, Algorithm::AStar).record;
            const PairTable table(*record, {0, 1});
            for (int expansion = 0; expansion < record->expansionCount(); ++expansion) {
                const SearchRecord::Tuple state = record->tupleOf(record->expanded(expansion));
                QCOMPARE(
                    table.overAll(record->after(expansion + 1))[state[1] * record->floorCount() + state[0]]
                        .depths[0],
                    truth.at(placesOf(*record, record->expanded(expansion))));
            }
        }
    }

    void aPartIsTheBeginningOfTheWhole() {
        for (const Algorithm algorithm : everyAlgorithm) {
            const RecordedSearch part = recordSearch(windingMaze(10), algorithm, {}, 5000);
            const RecordedSearch whole = recordSearch(windingMaze(10), algorithm);
            QVERIFY(part.isPart && part.reason == Reason::None && !whole.isPart);
            QVERIFY(part.record->expansionCount() > 50);
            for (int expansion = 0; expansion < part.record->expansionCount(); ++expansion) {
                QCOMPARE(part.record->after(expansion), whole.record->after(expansion));
                QCOMPARE(placesOf(*part.record, part.record->expanded(expansion)),
                         placesOf(*whole.record, whole.record->expanded(expansion)));
            }
        }
    }
};

const bool hasSearchRecordTest = test::addSuite<SearchRecordTest>();

#include "search_record_test.moc"
