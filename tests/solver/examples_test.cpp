#include "support/suites.h"
#include "system/load.h"

#include <boomoo/experimental/cells.h>

#include <QDirIterator>
#include <QTest>

using namespace boomoo;

/// Checks the mazes that BooMoo ships.
class ExamplesTest : public QObject {
    Q_OBJECT

    /// Whether the square around a cell looks the same after a quarter turn, but not in a mirror.
    static bool isPinwheel(const Grid& grid, Cell centre, int reach) {
        bool turns = true;
        bool mirrors = true;
        for (int row = -reach; row <= reach; ++row) {
            for (int column = -reach; column <= reach; ++column) {
                const bool floor = grid.isFloor(centre + Cell{row, column});
                turns = turns && floor == grid.isFloor(centre + Cell{column, -row});
                mirrors = mirrors && floor == grid.isFloor(centre + Cell{row, -column});
            }
        }
        return turns && !mirrors;
    }

    static int countPinwheels(const Grid& grid) {
        int count = 0;
        forEachCell(grid, [&](Cell cell) {
            for (const int reach : {2, 3, 4}) {
                count += isPinwheel(grid, cell, reach) ? 1 : 0;
            }
        });
        return count;
    }

private slots:
    void theCheckFindsAPinwheel() {
        QVERIFY(countPinwheels(gridOf(readMazes("#.###\n#....\n#.#.#\n....#\n###.#\n").mazes.at(0))) > 0);
    }

    /// A hooked cross or anything like it would offend.
    void noMazeHoldsAPinwheel_data() {
        QTest::addColumn<QString>("path");
        for (const char* folder : {"/resources/examples", "/resources/lessons"}) {
            for (QDirIterator files(BOOMOO_SOURCE + QString(folder), QDir::Files); files.hasNext();) {
                const QFileInfo file = files.nextFileInfo();
                QTest::newRow(qPrintable(file.fileName())) << file.filePath();
            }
        }
    }

    void noMazeHoldsAPinwheel() {
        QFETCH(QString, path);
        const std::vector<Maze> mazes = boomoo::system::loadMazes(path.toStdString()).content.mazes;
        QVERIFY(!mazes.empty());
        for (const Maze& maze : mazes) {
            QCOMPARE(countPinwheels(gridOf(maze)), 0);
        }
    }
};

const bool hasExamplesTest = test::addSuite<ExamplesTest>();

#include "examples_test.moc"
