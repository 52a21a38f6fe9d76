#include "model/settings.h"
#include "support/driver.h"
#include "support/suites.h"
#include "system/load.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace boomoo;
using namespace boomoo::test;

class LanguageTest : public QObject {
    Q_OBJECT

    /// A translation must keep the placeholders, the fields, the access key and the ellipsis.
    /// It may drop the English noun from a field such as `{0 row}`.
    static QStringList marksIn(QString text) {
        text.replace(QRegularExpression(R"(\{(\d) [a-z]+\})"), R"({\1})");
        QStringList marks;
        for (const QRegularExpressionMatch& mark :
             QRegularExpression(R"(%L?[\dn]|\[\*\]|\{[^{}]*\}|[{}]|&\w|…)").globalMatch(text)) {
            marks << (mark.captured().startsWith('{') ? mark.captured() : mark.captured().toUpper());
        }
        marks.sort();
        marks.removeDuplicates();
        return marks;
    }

    static void chooseChinese(Driver& driver) {
        driver.choose("chinese");
        QTRY_COMPARE(driver.actions().save->iconText(), "保存");
        driver.settle();
    }

private slots:
    void everyTranslationKeepsItsMarks() {
        QFile file(BOOMOO_SOURCE "/resources/translations/boomoo_zh_CN.ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        int messages = 0;
        QString source;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                const QString chinese = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                QVERIFY2(!chinese.trimmed().isEmpty() && marksIn(chinese) == marksIn(source),
                         qPrintable(source));
                ++messages;
            }
        }
        QVERIFY(messages > 1000);
    }

    void followsTheFirstOfTheSystemsLanguagesThatItSpeaks() {
        using enum app::Language;
        QCOMPARE(app::languageAmong({"zh-CN", "en"}), Chinese);
        QCOMPARE(app::languageAmong({"de-DE", "zh-Hans-SG"}), Chinese);
        QCOMPARE(app::languageAmong({"en-US", "zh-CN"}), English);
        QCOMPARE(app::languageAmong({"zh-TW", "C"}), English);
    }

    void speaksChineseThroughout() {
        const Home home(app::Language::Chinese);
        Driver driver(home.write("maze.txt", pocketText));
        QTRY_COMPARE(driver.awaitText("headline"), "7 步");
        QCOMPARE(driver.actions().save->iconText(), "保存");
        driver.window().open(home.write("broken.txt", "2 1 1\na?\n"));
        QVERIFY(driver.awaitText("errorNotice").contains("第 2 行"));
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text().left(2),
                 "取消");
    }

    void noTwoItemsOfAMenuShareAnAccessKey() {
        const Home home; // A translation keeps each key.
        QStringList shared;
        for (const std::string_view text : {pocketText, ringText}) {
            Driver driver(home.write("maze.txt", text));
            for (const char* mode : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
                driver.press(mode);
                for (const QMenu* menu : driver.window().findChildren<QMenu*>()) {
                    QMap<QKeySequence, QString> owners;
                    for (const QAction* action : menu->actions()) {
                        const QKeySequence key = QKeySequence::mnemonic(action->text());
                        if (!key.isEmpty() && owners.contains(key)) {
                            shared << owners[key] + " and " + action->text();
                        }
                        owners[key] = action->text();
                    }
                }
            }
        }
        shared.removeDuplicates();
        QVERIFY2(shared.isEmpty(), qPrintable(shared.join('\n')));
    }

    void aChangeOfLanguageKeepsEditsAndGames() {
        const Home home;
        Driver driver(home.write("two.txt", "4 1 1\na..A\n" + std::string(pocketText)));
        driver.press("Ctrl+4 Right Return PgDown Ctrl+1");
        driver.clickCell({1, 3});
        const std::string edited = driver.mazeText();
        chooseChinese(driver);
        QVERIFY(driver.actions().drawMode->isChecked() && driver.window().isWindowModified());
        QVERIFY(driver.mazeText() == edited && edited != pocketText);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.mazeText(), pocketText);
        driver.press("PgUp Ctrl+4");
        QCOMPARE(driver.text("headline"), "1 步");
        driver.press("Ctrl+Z");
        QCOMPARE(driver.playback().steps(), 0);
    }

    void aChangeOfLanguageKeepsTheVerdict() {
        const Home home;
        Driver driver(home.write("maze.txt", pocketText));
        driver.drop(home.write("broken.c", "no program"));
        QCOMPARE(driver.awaitText("sourceName"), "broken.c");
        driver.press("Ctrl+Return");
        driver.settle();
        const QString verdict = driver.text("headline");
        chooseChinese(driver);
        QCOMPARE(verdict, "Compile error");
        QCOMPARE(driver.awaitText("headline"), "编译错误");
    }

    void aChangeOfLanguageShowsTheSameMaze_data() {
        QTest::addColumn<QString>("source");
        for (const char* source : {"example", "lesson", "paste"}) {
            QTest::newRow(source) << source;
        }
    }

    void aChangeOfLanguageShowsTheSameMaze() {
        QFETCH(QString, source);
        const Home home;
        Driver driver;
        if (source == "paste") {
            QGuiApplication::clipboard()->setText("; Mine\n4 1 1\na..A\n");
            driver.press("Ctrl+V");
        } else {
            driver.click(source == "lesson" ? "lesson-cowPuzzle" : "ghosts-lay-by");
        }
        driver.settle();
        driver.press("PgDown Ctrl+4");
        const Maze before = *driver.document().maze();
        chooseChinese(driver);
        const Maze after = *driver.document().maze();
        QCOMPARE(gridOf(after), gridOf(before));
        QCOMPARE(captionOf(after) == captionOf(before), source == "paste");
        QVERIFY(driver.actions().playMode->isChecked() && !driver.document().isModified());
    }

    void picturesFollowTheSystemButStandardOutputDoesNot() {
        if (system::host != system::OperatingSystem::Linux) {
            QSKIP("Only on Linux does a variable set the system's language.");
        }
        const Home home;
        app::settings::language.set(app::settings::AsTheSystem);
        const auto run = [&](const QString& language, const QStringList& arguments) {
            QProcess process;
            process.setEnvironment(QProcess::systemEnvironment() << "LANGUAGE=" + language);
            process.start(qEnvironmentVariable("BOOMOO"), arguments);
            return process.waitForFinished(120'000) ? process.readAllStandardOutput() : QByteArray();
        };
        QVERIFY(run("en", {"--help"}).contains("Show this help"));
        QCOMPARE(run("zh_CN", {"--help"}), run("en", {"--help"}));
        run("zh_CN",
            {"--export", home.path("a.svg"), "--view", "search", home.write("maze.txt", pocketText)});
        QVERIFY(home.read("a.svg").find("状态") != std::string::npos);
    }

    void anExamplesFileHasItsEnglishCaption() {
        const Home home;
        for (const app::Puzzle* puzzle : app::allPuzzles()) {
            for (const app::Example& example : puzzle->about().examples) {
                const QString path = BOOMOO_SOURCE "/resources/examples/" + example.file + ".txt";
                QCOMPARE(boomoo::system::loadMazes(path.toStdString()).content.mazes.at(0), example.maze());
            }
        }
    }
};

const bool hasLanguageTest = test::addSuite<LanguageTest>();

#include "language_test.moc"
