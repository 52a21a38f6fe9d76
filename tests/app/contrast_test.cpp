// These tests check the themes' colours against the WCAG: 4.5 to 1 for text, and 3 to 1 for shapes.

#include "puzzles/cow/board_art.h"
#include "puzzles/cow/cow_art.h"
#include "puzzles/cow/cow_puzzle.h"
#include "puzzles/cow/paper_art.h"
#include "puzzles/ghosts/ghost_art.h"
#include "puzzles/ghosts/ghost_puzzle.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QPushButton>

#include <cmath>

using namespace boomoo;
using namespace boomoo::app;
using namespace boomoo::test;

class ContrastTest : public QObject {
    Q_OBJECT

    static Look look() {
        QFETCH_GLOBAL(int, lookNumber);
        return static_cast<Look>(lookNumber);
    }

    /// Returns a colour's lightness and yellowness, in CIELAB's units, as a deuteranope sees it. The weights
    /// are those of Viénot, Brettel and Mollon (1999).
    static QPointF withDeuteranopia(const QColor& colour) {
        const auto linear = [](double value) { return std::pow((value + 0.055) / 1.055, 2.4); };
        const double yellow = 0.29275 * linear(colour.redF()) + 0.70725 * linear(colour.greenF());
        const double blue =
            linear(colour.blueF()) + 0.02234 * (linear(colour.greenF()) - linear(colour.redF()));
        const double y = std::cbrt(0.9278 * yellow + 0.0722 * blue);
        const double z = std::cbrt(0.1272 * yellow + 0.8728 * blue);
        return {116 * y - 16, 200 * (y - z)};
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("lookNumber");
        QTest::newRow("light") << static_cast<int>(Look::Light);
        QTest::newRow("dark") << static_cast<int>(Look::Dark);
        QTest::newRow("print") << static_cast<int>(Look::Print);
    }

    void theMeasureGivesTheKnownRatios() {
        QCOMPARE(qRound(100 * contrast(Qt::black, Qt::white)), 2100);
        QCOMPARE(qRound(100 * contrast(Qt::white, QColor(0x767676))), 454);
    }

    void textCanBeRead() {
        for (const Puzzle* puzzle : allPuzzles()) {
            const Theme theme = puzzle->theme(look());
            for (const QColor& ink :
                 {theme.text, theme.muted, theme.link, theme.good, theme.warning, theme.bad}) {
                for (const QColor& ground : {theme.panel, theme.backdrop, theme.well}) {
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
                }
            }
            QVERIFY(contrast(Qt::white, theme.accent) >= 4.5);
        }
    }

    void cellsCanBeCountedAndTheFloorIsTheLighter() {
        for (const Puzzle* puzzle : allPuzzles()) {
            const Theme theme = puzzle->theme(look());
            QVERIFY(contrast(theme.seam, theme.floor) >= 3);
            QVERIFY(contrast(theme.dark ? theme.seam : theme.floor, theme.wall) >= 3);
            QVERIFY(theme.floor.lightness() >
                    std::max(theme.wall.lightness(), theme.backdrop.lightness() - 10));
        }
    }

    void theBoardAndThePapersCanBeRead() {
        const Theme theme = CowPuzzle().theme(look());
        QVERIFY(contrast(theme.edge, boardColour(theme)) >= 3);
        QVERIFY(contrast(winColour(theme), boardColour(theme)) >= 3);
        QVERIFY(contrast(trailColour(theme), theme.floor) >= 3);
        for (const Letter letter : {Letter::M, Letter::O}) {
            QVERIFY(contrast(letterColour(letter, theme), boardColour(theme)) >= 4.5);
            QVERIFY(contrast(letterColour(letter, theme), litSquareColour(theme)) >= 4.5);
            QVERIFY(contrast(coloursOf(letter, PaperLook::Receded, theme).letter, theme.floor) >= 4.5);
            for (const PaperLook paper : {PaperLook::Plain, PaperLook::Receded, PaperLook::Crossed,
                                          PaperLook::Awaited, PaperLook::Written}) {
                const PaperColours colours = coloursOf(letter, paper, theme);
                QVERIFY(std::min(contrast(colours.letter, colours.ground),
                                 contrast(colours.digits, colours.ground)) >= 4.5);
            }
        }
    }

    void everyGhostStandsOut() {
        const Theme theme = GhostPuzzle().theme(look());
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            QVERIFY(contrast(inkColour(letter, theme), theme.floor) >= 4.5);
        }
    }

    void theRoutesOfAContestDifferWithDeuteranopia() {
        if (look() == Look::Print) {
            QSKIP("Printed routes differ in their dashes.");
        }
        const Theme theme = GhostPuzzle().theme(look());
        for (const char* pair : {"ab", "ac", "bc"}) {
            const double apart = QLineF(withDeuteranopia(inkColour(pair[0], theme)),
                                        withDeuteranopia(inkColour(pair[1], theme)))
                                     .length();
            QVERIFY2(apart >= 30, qPrintable(QStringLiteral("%1: %2").arg(pair).arg(apart)));
        }
    }

    void theFocusOnAPrimaryButtonIsPlain() {
        const Home home;
        settings::theme.set(look() == Look::Dark ? settings::Dark : settings::Light);
        Driver driver;
        QWidget& button = driver.find("lesson-ghostPuzzle");
        const QImage plain = button.grab().toImage();
        driver.press("Tab");
        QVERIFY(button.hasFocus());
        const QImage focused = button.grab().toImage();
        const QPoint besideTheText(7, plain.height() / 2);
        QVERIFY(contrast(plain.pixelColor(besideTheText), focused.pixelColor(besideTheText)) >= 2.5);
        QCOMPARE(focused.pixelColor(plain.width() / 2, 2), driver.window().bench().theme.text);
    }
};

const bool hasContrastTest = test::addSuite<ContrastTest>();
#include "contrast_test.moc"
