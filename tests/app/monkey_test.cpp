#include "model/settings.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QAction>
#include <QApplication>

#include <set>

using namespace boomoo;
using namespace boomoo::test;

class MonkeyTest : public QObject {
    Q_OBJECT

    static void clickAnywhere(Driver& driver, Random& random) {
        QWindow* window = driver.window().windowHandle();
        // Below the menus and the buttons for files, whose dialogs would reach outside the test's own folder.
        const auto anyPoint = [&] {
            return QPoint(random.between(1, window->width() - 1), random.between(80, window->height() - 1));
        };
        const Qt::MouseButton button = random.pick(
            std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
        QPoint point = anyPoint();
        QTest::mousePress(window, button, {}, point);
        if (random.percent(40)) {
            QTest::mouseMove(window, point = anyPoint());
        }
        if (random.percent(10)) {
            driver.press(
                random.pick(QStringList{"Ctrl+Z", "PgDown", "Ctrl+2", "Ctrl+R", "Esc"})); // In mid-drag.
        }
        QTest::mouseRelease(window, button, {}, point);
    }

    /// Whatever has popped up is sent away; work that is asked about is dropped.
    static void answerDialogs(Driver& driver) {
        QCoreApplication::processEvents();
        if (driver.shown("dontSave") != nullptr) {
            driver.click("dontSave");
        }
        for (QWidget* popup : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (popup != nullptr) {
                popup->close();
            }
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void survivesRandomUse_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= rounds(2); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void survivesRandomUse() {
        QFETCH(int, seed);
        Random random(seed);
        const Home home;
        app::settings::memoryLimit.set(32);
        const std::vector<Maze> ghosts{ghostMaze(pocketText), endlessMaze(), windingMaze(9),
                                       ghostMaze("4 1 2\naBAb"), ghostMaze("2 1 1\na.")};
        const QStringList files{home.write("ghosts", writeMazes(ghosts)),
                                home.write("cow", std::string(ringText) + written(everyWinMaze())),
                                home.write("broken", "3 1 1\na?A")};
        const QStringList keys =
            QString("Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 K Ctrl+Z Ctrl+Z Ctrl+Shift+Z Space Left Right Up "
                    "Down Home "
                    "End [ ] PgUp PgDown Return "
                    "Return Esc F5 Tab Delete A B C E F G L M N O P R S W 1 2 3 4 I ? Ctrl+B Ctrl+= Ctrl+- "
                    "Ctrl+0 Ctrl+9 "
                    "Ctrl+J Ctrl+T Ctrl+R Ctrl+D "
                    "Ctrl+Del Ctrl+PgUp Ctrl+C Ctrl+V Ctrl+End Ctrl+Home Ctrl+Return Ctrl+W Shift+Left")
                .split(' ');
        Driver driver(files.front());
        int whileSolving = 0;
        for (int turn = 0; turn < std::min(2500, rounds(5000)); ++turn) {
            whileSolving += driver.answers().isSolving() ? 1 : 0;
            if (random.percent(driver.document().isOpen() ? 1 : 50)) {
                driver.window().open(random.pick(files));
            } else if (random.percent(35)) {
                clickAnywhere(driver, random);
            } else {
                // The text pane would take the keys for good, and the buttons for files are not for monkeys.
                driver.window().centralWidget()->findChild<app::Canvas*>()->setFocus();
                driver.press(random.pick(keys));
            }
            answerDialogs(driver);
            const app::AnswerPtr answer = driver.answers().selected();
            if (answer && answer->tone == app::Tone::Good &&
                driver.canvas().stage()->inherits("boomoo::app::DrawStage")) {
                QCOMPARE(driver.text("headline"), answer->wording().headline);
            }
            QVERIFY(driver.playback().time() >= 0 && driver.playback().time() <= driver.playback().steps());
        }
        QVERIFY(whileSolving > leastFinds(100));
    }

    void everyControlIsNamedAndEveryActionInAMenu() {
        const Home home;
        for (const std::string_view text : {pocketText, ringText}) {
            Driver driver(home.write("maze.txt", text));
            for (const char* mode : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
                driver.press(mode);
                driver.settle();
                std::set<QWidget*> reached;
                for (int tab = 0; tab < 80; ++tab) {
                    driver.press("Tab");
                    reached.insert(QApplication::focusWidget());
                }
                for (QWidget* widget : driver.window().findChildren<QWidget*>()) {
                    if (widget->isVisible() && widget->isEnabled() &&
                        (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) {
                        const QByteArray name =
                            widget->metaObject()->className() + (' ' + widget->objectName().toUtf8());
                        QVERIFY2(!widget->accessibleName().isEmpty() ||
                                     !widget->property("text").toString().isEmpty(),
                                 name);
                        QVERIFY2(reached.contains(widget), name);
                    }
                }
                for (const QAction* action : driver.window().findChildren<QAction*>()) {
                    const bool isLive = !action->shortcut().isEmpty() &&
                                        qobject_cast<QWidget*>(action->parent())->isVisible();
                    const auto isMenu = [](const QObject* holder) { return holder->inherits("QMenu"); };
                    QVERIFY2(!isLive || std::ranges::any_of(action->associatedObjects(), isMenu),
                             qPrintable(action->objectName()));
                    QVERIFY2(!isLive || action->toolTip().contains(
                                            action->shortcut().toString(QKeySequence::NativeText)),
                             qPrintable(action->objectName()));
                }
            }
        }
    }
};

const bool hasMonkeyTest = test::addSuite<MonkeyTest>();

#include "monkey_test.moc"
