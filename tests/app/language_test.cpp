#include "model/settings.h"
#include "support/driver.h"
#include "support/suites.h"
#include "system/load.h"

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

    void aChoiceInTheMenuReopensTheWindowAndLosesNothing() {
        const Home home;
        const QString path = home.write("maze.txt", pocketText);
        Driver driver(path);
        driver.press("Ctrl+1");
        driver.clickCell({1, 3});
        const std::string edited = driver.mazeText();
        driver.choose("chinese");
        QCOMPARE(app::preferredLanguage(), app::Language::Chinese);
        QVERIFY(!driver.window().bookmark());
        driver.press("Return"); // Save.
        QTRY_VERIFY(driver.window().bookmark());
        QCOMPARE(driver.window().bookmark()->origin.path, path);
        QVERIFY(!driver.window().isVisible() && edited != pocketText);
        QCOMPARE(home.read("maze.txt"), edited);
    }

    void theNewWindowShowsTheSameMaze_data() {
        QTest::addColumn<QString>("source");
        for (const char* source : {"file", "example", "lesson", "paste"}) {
            QTest::newRow(source) << source;
        }
    }

    void theNewWindowShowsTheSameMaze() {
        QFETCH(QString, source);
        const Home home;
        const auto withoutCaption = [](Maze maze) {
            setCaption(maze, {});
            return written(maze);
        };
        app::Bookmark bookmark;
        std::string shown;
        {
            Driver driver(source == "file" ? home.write("two.txt", "4 1 1\na..A\n3 1 1\na.A\n") : QString());
            if (source == "example") {
                driver.click("ghosts-lay-by");
            } else if (source == "lesson") {
                driver.choose("lesson-cowPuzzle");
            } else if (source == "paste") {
                QGuiApplication::clipboard()->setText("4 1 1\na..A\n");
                driver.press("Ctrl+V");
                QTRY_VERIFY(driver.document().isOpen());
            }
            driver.press("PgDown Ctrl+4");
            shown = withoutCaption(*driver.document().maze());
            driver.choose("chinese");
            QTRY_VERIFY(driver.window().bookmark());
            bookmark = *driver.window().bookmark();
        }
        app::installLanguage(app::Language::Chinese);
        Driver driver;
        driver.window().reopen(bookmark);
        QTRY_VERIFY(driver.document().isOpen());
        QCOMPARE(withoutCaption(*driver.document().maze()), shown);
        QCOMPARE(driver.document().origin().name == bookmark.origin.name,
                 source == "file" || source == "paste");
        QCOMPARE(driver.actions().playMode->isChecked(), source != "lesson");
        driver.window().open(home.write("next.txt", pocketText));
        QTRY_COMPARE(driver.mazeText(), pocketText);
        QVERIFY(driver.actions().watchMode->isChecked());
    }

    void picturesFollowTheSystemButStandardOutputDoesNot() {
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
        for (const app::About& about : {app::GhostPuzzle().about(), app::CowPuzzle().about()}) {
            for (const app::Example& example : about.examples) {
                const QString path = BOOMOO_SOURCE "/resources/examples/" + example.file + ".txt";
                QCOMPARE(boomoo::system::loadMazes(path.toStdString()).content.mazes.at(0), example.maze);
            }
        }
    }
};

const bool hasLanguageTest = test::addSuite<LanguageTest>();

#include "language_test.moc"

#include <QClipboard>
