// Text in Draw's text pane that is not a maze yet is work like any other.

#include "model/recovery.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QPlainTextEdit>

using namespace boomoo;
using namespace boomoo::test;

class TypedTextTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    const QString m_typed = "2 1 1\naA?\n0 0 0\n";

    QString file() const { return m_home->write("maze.txt", "2 1 1\naA\n2 1 1\nAa\n0 0 0\n"); }

    static void typeAnError(Driver& driver) {
        driver.press("Ctrl+1 Ctrl+T");
        QTest::mouseClick(driver.find<QPlainTextEdit>("mazeText").viewport(), Qt::LeftButton);
        driver.press("Ctrl+Home Down End ?");
        driver.canvas().setFocus();
    }

    static QString paneText(const Driver& driver) {
        return driver.find<QPlainTextEdit>("mazeText").toPlainText();
    }

private slots:
    void init() { m_home.emplace(); }

    void quitAndSaveAskAboutIt() {
        Driver driver(file());
        typeAnError(driver);
        QVERIFY(driver.window().isWindowModified());
        driver.press("Ctrl+T Ctrl+2 PgDown Ctrl+Q Return");
        QTRY_VERIFY(driver.shown("dropText"));
        driver.press("Return");
        QTRY_VERIFY(driver.shown("mazeText"));
        QCOMPARE(paneText(driver), m_typed);
        driver.press("Ctrl+S");
        driver.click("dropText");
        QTRY_VERIFY(!driver.window().isWindowModified());
        QCOMPARE(paneText(driver), "2 1 1\naA\n0 0 0\n");
    }

    void itStaysWithItsMaze() {
        Driver driver(file());
        typeAnError(driver);
        driver.press("Ctrl+F Ctrl+PgDown PgUp");
        QCOMPARE(paneText(driver), "2 1 1\nAa\n0 0 0\n");
        driver.press("PgDown");
        QCOMPARE(paneText(driver), m_typed);
        driver.press("Ctrl+Del Ctrl+Z");
        QCOMPARE(paneText(driver), m_typed);
        driver.click("dropTyped");
        QCOMPARE(paneText(driver).toStdString(), driver.mazeText());
        QCOMPARE(driver.document().firstWithTypedText(), -1);
    }

    void itIsRecovered() {
        {
            Driver driver(file());
            typeAnError(driver);
            QTRY_VERIFY(!QDir(app::Recovery::folder()).entryList({"*.recovery"}).isEmpty());
        }
        Driver driver;
        QTRY_VERIFY(driver.shown("recover"));
        driver.click("recover");
        QCOMPARE(paneText(driver), m_typed);
    }
};

const bool hasTypedTextTest = test::addSuite<TypedTextTest>();

#include "typed_text_test.moc"
