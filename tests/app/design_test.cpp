#include "include/boomoo/experimental/cells.h"
#include "modes/draw/what_if.h"
#include "support/brute_force.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QSpinBox>

using namespace boomoo;
using namespace boomoo::test;

namespace {

const std::map<Cell, Variant>& variantsIn(Driver& driver) {
    driver.settle();
    return driver.window().findChild<app::WhatIf*>()->variants().known();
}

/// What the status bar says of a cell under the pointer.
QString statusAt(Driver& driver, Cell cell) {
    driver.hover(cell);
    return driver.text("status");
}

} // namespace

/// What if, titles and aiming the generator.
class DesignTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

private slots:
    void init() { m_home.emplace(); }

    void whatIfSaysWhatSolvingEachChangedMazeDoes() {
        for (std::uint64_t seed = 1; seed <= 2; ++seed) {
            const GhostMaze maze = *generateGhosts({7, 6, 2, seed}).maze;
            Driver driver(file(written(maze)));
            driver.press("Ctrl+1 I");
            driver.settle();
            forEachCell(maze.grid, [&](Cell cell) {
                const auto isOn = [cell](const Ghost& ghost) {
                    return ghost.start == cell || ghost.goal == cell;
                };
                GhostMaze changed = maze;
                changed.grid.setFloor(cell, !maze.grid.isFloor(cell));
                const QString status = statusAt(driver, cell);
                if (std::ranges::any_of(maze.ghosts, isOn)) {
                    QVERIFY(!status.contains("; as "));
                    return;
                }
                const std::optional<int> steps = fewestSteps(changed);
                QVERIFY2(status.contains(QString("as %1: %2.")
                                             .arg(maze.grid.isFloor(cell) ? "wall" : "floor",
                                                  steps ? app::Words::steps(*steps) : "impossible")),
                         qPrintable(status));
            });
        }
    }

    void whatIfTakesPapersAwayAndMarksBrokenRules() {
        Driver driver(file(ringText));
        driver.press("Ctrl+1 I");
        QCOMPARE(variantsIn(driver).size(), 24U);
        for (const auto& [cell, variant] : variantsIn(driver)) {
            QByteArray text(ringText.data(), std::ssize(ringText));
            const int place = 2 + 16 * cell.row + 3 * cell.column;
            text.replace(place, 3, text.mid(place, 3) == "..." ? "###" : "...");
            QCOMPARE(variant.answer, static_cast<int>(winningWalks(cowMaze(text.toStdString())).size()));
            const bool isOnBorder = cell.row % 4 == 0 || cell.column % 4 == 0;
            QCOMPARE(static_cast<bool>(variant.brokenRule), isOnBorder);
        }
        QVERIFY(statusAt(driver, {1, 2}).contains("without it: "));
    }

    void whatIfFollowsTheBrushAndGoesAway() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+1");
        const QImage plain = driver.picture();
        driver.click("whatIf");
        QCOMPARE(variantsIn(driver).at({2, 4}).outcome, Variant::Outcome::Impossible);
        QVERIFY(driver.picture() != plain);
        driver.press("I");
        QCOMPARE(driver.picture(), plain);
        driver.press("I");
        driver.clickCell({2, 3}, Qt::RightButton);
        QCOMPARE(variantsIn(driver).at({2, 4}).outcome, Variant::Outcome::Answered);
        QVERIFY(driver.text("status").contains("as wall: 7 steps"));
        driver.press("Ctrl+H");
        QVERIFY(!driver.text("status").contains("steps"));
    }

    void onALargeMazeWhatIfCoversTheView() {
        Random random(1);
        Driver driver(file(written(randomGhostMaze(random, 120, 120, 1, 0))));
        driver.press("Ctrl+1 I");
        QVERIFY(variantsIn(driver).empty());
        QVERIFY(driver.text("whatIfLegend").startsWith("Zoom in"));
        driver.press("Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+=");
        QVERIFY(variantsIn(driver).contains({60, 60}) && !variantsIn(driver).contains({0, 0}));
    }

    void aTitleIsShownSavedAndUndone() {
        Driver driver(file(pocketText));
        driver.press("F2");
        QTest::keyClicks(&driver.find("titleField"), "<b>Pocket");
        QTest::keyClicks(&driver.find("notesField"), "Who waits?");
        driver.click("ok");
        QCOMPARE(driver.text("mazeTitle"), "<b>Pocket");
        QCOMPARE(driver.text("mazeNotes"), "Who waits?");
        driver.press("Ctrl+D");
        QVERIFY(
            driver.find<QListView>("mazeList").model()->index(0, 0).data().toString().contains("<b>Pocket"));
        driver.press("Ctrl+Z");
        driver.press("Ctrl+R Ctrl+R Ctrl+R Ctrl+R Ctrl+S");
        QTRY_COMPARE(m_home->read("maze.txt"), "; <b>Pocket\n; Who waits?\n" + std::string(pocketText));
        driver.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QVERIFY(!driver.shown("mazeTitle"));
    }

    void theGeneratorHitsAnAnswerOrSaysThatItMissed() {
        Driver driver;
        const auto aimAt = [&driver](const char* answer, int mazes) {
            driver.click("aim");
            driver.find<QSpinBox>("seed").setValue(1);
            driver.find("answer").setFocus();
            driver.press(QString("Ctrl+A %1 Return").arg(answer));
            return QTest::qWaitFor([&] { return driver.document().history().count() == mazes; }, 200'000);
        };
        driver.press("Ctrl+N Return Ctrl+G");
        QVERIFY(aimAt("2 3", 1));
        QTRY_COMPARE(driver.awaitText("headline"), "23 steps");
        QVERIFY(!driver.shown("generatedNotice"));
        driver.press("Ctrl+G 5 Tab 5 Tab 1");
        QVERIFY(aimAt("9 9", 2));
        QVERIFY(driver.awaitText("generatedNotice").contains("99"));
    }

    void theStatusBarCountsTheFilesOwnProblem() {
        std::string text;
        for (int maze = 0; maze < 11; ++maze) {
            text += "4 4 1\n####\n#aA#\n####\n####\n";
        }
        Driver driver(file(text));
        driver.press("Ctrl+1");
        driver.settle();
        QVERIFY(driver.text("status").contains("Outside contest rules"));
        driver.press("Ctrl+Del");
        driver.settle();
        QVERIFY(driver.text("status").contains("Within contest rules"));
    }
};

const bool hasDesignTest = test::addSuite<DesignTest>();

#include "design_test.moc"
