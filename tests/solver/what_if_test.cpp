#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/what_if.h>

#include <QTest>

#include <map>

using namespace boomoo;
using namespace boomoo::test;

namespace {

template <typename Kind>
std::map<Cell, Variant> variantsOf(const Kind& maze) {
    std::map<Cell, Variant> variants;
    whatIf(maze, cellsWhere(maze.grid, [](Cell) { return true; }), {},
           [&variants](const Variant& variant) { variants[variant.cell] = variant; });
    return variants;
}

} // namespace

class WhatIfTest : public QObject {
    Q_OBJECT

private slots:
    void ghostsAgreeWithSolvingEachChangedMaze() {
        Random random(1);
        int changes = 0;
        for (int round = 0; round < 120; ++round) {
            const GhostMaze maze =
                round % 2 == 0 ? randomCorridorMaze(random, 8, 7, 3) : randomGhostMaze(random, 6, 5, 3, 35);
            const std::map<Cell, Variant> variants = variantsOf(maze);
            QVERIFY(std::ssize(variants) >= maze.grid.width() * maze.grid.height() - 6);
            for (const auto& [cell, variant] : variants) {
                GhostMaze changed = maze;
                changed.grid.setFloor(cell, !maze.grid.isFloor(cell));
                const GhostSolution solution = solve(changed);
                QCOMPARE(variant.outcome,
                         solution.plan ? Variant::Outcome::Answered : Variant::Outcome::Impossible);
                QCOMPARE(variant.answer, solution.plan ? solution.plan->steps() : 0);
                changes += solution.plan && variant.answer != variant.answerBefore ? 1 : 0;
            }
        }
        QVERIFY(changes > 200);
    }

    void theCowAgreesWithSolvingEachChangedMaze() {
        Random random(1);
        int changes = 0;
        for (int round = 0; round < 150; ++round) {
            const CowMaze maze = randomCowMaze(random, 6, random.between(10, 45), random.between(20, 70));
            const std::map<Cell, Variant> variants = variantsOf(maze);
            QCOMPARE(variants.size(), 35);
            for (const auto& [cell, variant] : variants) {
                CowMaze changed = maze;
                if (changed.papers.erase(cell) == 0) {
                    changed.grid.setFloor(cell, !maze.grid.isFloor(cell));
                }
                QCOMPARE(variant.answer, std::ssize(solve(changed).wins));
                changes +=
                    variant.answer != variant.answerBefore && variant.change != Variant::Change::PaperAway
                        ? 1
                        : 0;
            }
        }
        QVERIFY(changes > 200);
    }

    void namesOnlyRulesThatTheChangeBreaks() {
        const std::map<Cell, Variant> ofPocket = variantsOf(ghostMaze(pocketText));
        QCOMPARE(ofPocket.at({0, 4}).brokenRule.id, Fact::Id::ContestBorder);
        QCOMPARE(ofPocket.at({2, 3}).brokenRule.id, Fact::Id::ContestOpenBlock);
        QCOMPARE(ofPocket.at({2, 6}).brokenRule.id, Fact::Id::None);
        QCOMPARE(variantsOf(cowMaze(ringText)).at({0, 1}).brokenRule.id, Fact::Id::ContestBorder);
        QCOMPARE(variantsOf(cowMaze("3\nBBB...###\n#########\n#########")).at({0, 2}).brokenRule.id,
                 Fact::Id::None);
    }
};

const bool hasWhatIfTest = test::addSuite<WhatIfTest>();

#include "what_if_test.moc"
