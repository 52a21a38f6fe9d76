#include "kit/keys.h"
#include "model/paths.h"
#include "model/settings.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

using namespace boomoo;
using namespace boomoo::test;

class FilesTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text, const QString& name = "maze.txt") const {
        return m_home->write(name, text);
    }

    static void paste(Driver& driver, std::string_view text) {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(text.data(), std::ssize(text)));
        driver.press("Ctrl+V");
    }

private slots:
    void init() { m_home.emplace(); }

    void aFailedOpenNamesThePlaceAndKeepsTheFile() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+O");
        driver.chooseFile(file("2 1 1\na?\n", withMarkup("迷宫 1.txt")));
        QTRY_VERIFY(driver.awaitText("errorNotice").startsWith(withMarkup("迷宫 1.txt, line 2, column 2: ")));
        QCOMPARE(driver.find("errorNotice").findChild<QLabel*>()->textFormat(), Qt::PlainText);
        QCOMPARE(driver.mazeText(), pocketText);
        QVERIFY(driver.window().windowTitle().startsWith("maze.txt"));
    }

    void opensByDropAndFromRecentFiles() {
        Driver driver(file(pocketText, "a & b.txt"));
        driver.drop(file(ringText));
        QTRY_COMPARE(driver.mazeText(), ringText);

        auto* menu = driver.window().findChild<QMenu*>("recentMenu");
        menu->popup({});
        QVERIFY(menu->actions()[1]->text().endsWith("a && b.txt"));
        pickItem(*menu, menu->actions()[1]);
        QTRY_COMPARE(driver.mazeText(), pocketText);
    }

    void pasteOpensOrAdds() {
        Driver driver;
        paste(driver, pocketText);
        QTRY_COMPARE(driver.document().count(), 1);
        paste(driver, "2 1 1\naA\n2 1 1\nAa\n");
        QTRY_COMPARE(driver.document().count(), 3);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.document().count(), 1);
        paste(driver, ringText);
        QTRY_COMPARE(driver.mazeText(), ringText);
    }

    void refusesToPassTheLimitOfMazes() {
        Driver driver(file(QByteArray("2 1 1\naA\n").repeated(10'000).toStdString()));
        driver.press("Ctrl+D");
        QCOMPARE(driver.text("errorNotice"), worded(Fact::Id::TooManyMazes, {10'000}));
        QCOMPARE(driver.document().count(), 10'000);
    }

    void unsavedWorkIsAskedAbout() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+F");
        const std::string flipped = driver.mazeText();
        QVERIFY(!driver.window().close());
        driver.click("cancel");
        driver.window().open(file(ringText, "other.txt"));
        QTRY_VERIFY(driver.shown("dontSave"));
        driver.press("Return");
        QTRY_COMPARE(driver.mazeText(), ringText);
        QCOMPARE(m_home->read("maze.txt"), flipped);
        driver.press("Ctrl+F Ctrl+Q");
        driver.click("dontSave");
        QTRY_VERIFY(!driver.window().isVisible());
        QCOMPARE(m_home->read("other.txt"), ringText);
    }

    void aSuffixThatIsAddedNeverReplacesAFileUnasked() {
        file("my notes", "notes.txt");
        Driver driver(file(pocketText));
        const auto saveAs = [&](const QString& name) {
            driver.press("Ctrl+Shift+S");
            // A desktop's own dialog would not check a suffix that Qt adds.
            QVERIFY(driver.window().findChildren<QFileDialog*>().back()->defaultSuffix().isEmpty());
            driver.chooseFile(m_home->path(name));
        };
        saveAs("notes");
        QVERIFY(driver.awaitText("replaceQuestion").contains("notes.txt already exists"));
        driver.press("Return");
        QCOMPARE(m_home->read("notes.txt"), "my notes");
        saveAs("notes");
        driver.click("ok");
        QTRY_COMPARE(m_home->read("notes.txt"), pocketText);
        saveAs("fresh");
        QTRY_COMPARE(m_home->read("fresh.txt"), pocketText);
    }

    void aTitleInAnotherEncodingIsNotOverwritten() {
        const std::string original = "; \xCD\xF2\xCA\xA5\xBD\xDA\n" + std::string(pocketText);
        Driver driver(file(original));
        QVERIFY(driver.awaitText("fileNotice").contains("UTF-8"));
        driver.press("Ctrl+F Ctrl+S");
        QCOMPARE(driver.text("fileNameEdit"), "maze-copy.txt");
        QCOMPARE(m_home->read("maze.txt"), original);
    }

    void theFileDialogsCompletionsCanBeRead() {
        app::settings::theme.set(app::settings::Light);
        Driver driver(file(pocketText));
        driver.press("Ctrl+O M");
        QAbstractItemView* list = driver.find<QLineEdit>("fileNameEdit").completer()->popup();
        QTRY_VERIFY(list->isVisible());
        const QImage image = list->viewport()->grab().toImage();
        const QColor ground = image.pixelColor(image.width() - 2, image.height() / 2);
        QVERIFY(ground.alpha() == 255 && ground.lightness() > 200);
    }

    void filesFromTheFinderOpenAsOneList() {
        Driver driver;
        for (const QString& path : {file(pocketText, "a.txt"), file(pocketText, "迷宫 1.txt")}) {
            QFileOpenEvent event(path);
            QApplication::sendEvent(qApp, &event);
        }
        QTRY_VERIFY(driver.document().isOpen());
        QCOMPARE(driver.document().count(), 2);
    }

    void noShortcutIsOneThatMacOSKeeps() {
        Driver driver(file(pocketText));
        const QList<QKeySequence> kept =
            QKeySequence::listFromString("Ctrl+H; Ctrl+Alt+H; Ctrl+M; Ctrl+Space; Ctrl+Tab; Ctrl+`; Ctrl+,; "
                                         "F11; F12; Ctrl+Shift+Q; Ctrl+Shift+3; Ctrl+Shift+4; Ctrl+Shift+5");
        for (const char* mode : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5"}) {
            driver.press(mode);
            QList<QKeySequence> used;
            for (const QAction* action : driver.window().findChildren<QAction*>()) {
                used << app::shortcutsOn(boomoo::system::OperatingSystem::MacOS, action->shortcuts());
            }
            QVERIFY(std::ranges::find_first_of(used, kept) == used.end());
            QCOMPARE(used.count(QKeySequence("Ctrl+Shift+H")), 1);
        }
    }

    void aboutNamesTheLicenceOfQt() {
        Driver driver;
        driver.choose("about");
        QVERIFY(driver.text("libraries").contains("LGPL"));
        driver.click("showNotices");
        QVERIFY(driver.find("notices").property("plainText").toString().contains("CaDiCaL"));
    }

    void aFileWithOtherTextIsNotOverwritten() {
        const std::string original = "My notes\n" + std::string(pocketText);
        Driver driver(file(original));
        QVERIFY(driver.text("fileNotice").endsWith(worded(Fact::Id::SkippedText, {}, {}, "My notes")));
        driver.press("Ctrl+S");
        QCOMPARE(driver.text("fileNameEdit"), "maze-copy.txt");
        driver.press("Return");
        QTRY_COMPARE(m_home->read("maze-copy.txt"), pocketText);
        QCOMPARE(m_home->read("maze.txt"), original);
    }

    void saveKeepsAHardLink() {
        Driver driver(file(pocketText));
        std::filesystem::create_hard_link(app::toDiskPath(m_home->path("maze.txt")),
                                          app::toDiskPath(m_home->path("link.txt")));
        driver.press("Ctrl+F Ctrl+S");
        QVERIFY(driver.mazeText() != pocketText);
        QCOMPARE(m_home->read("link.txt"), driver.mazeText());
    }

    void aFolderThatCannotBeWrittenKeepsTheWork() {
        QVERIFY(QDir().mkpath(m_home->path("folder")));
        Driver driver(file(pocketText, "folder/maze.txt"));
        driver.press("Ctrl+F");
        // Permissions do not bind root, so the folder is moved away instead.
        QVERIFY(QDir().rename(m_home->path("folder"), m_home->path("moved")));
        driver.press("Ctrl+W Return");
        QTRY_VERIFY(driver.shown("saveElsewhere"));
        QVERIFY(driver.document().isModified());
        QCOMPARE(m_home->read("moved/maze.txt"), pocketText);
    }

    void followsChangesOnDisk() {
        Driver driver(file(pocketText));
        QVERIFY(QFile::remove(m_home->path("maze.txt")) &&
                QFile::rename(file(ringText, "new.txt"), m_home->path("maze.txt")));
        QTRY_COMPARE(driver.mazeText(), ringText);
        driver.press("Ctrl+F");
        const std::string mine = driver.mazeText();
        file(pocketText);
        QTRY_VERIFY(driver.shown("reload"));
        QCOMPARE(driver.mazeText(), mine);
        driver.click("reload");
        QCOMPARE(driver.mazeText(), pocketText);
        file("broken");
        QTRY_VERIFY(driver.awaitText("diskNotice").contains("were kept"));
        QCOMPARE(driver.mazeText(), pocketText);
        QVERIFY(driver.document().isModified());
    }

    void saveLooksAtTheFileEvenBeforeTheWatchHas() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+F");
        file(ringText);
        driver.press("Ctrl+S");
        QCOMPARE(m_home->read("maze.txt"), ringText);
        QTRY_VERIFY(driver.shown("keepMine"));
        driver.click("keepMine");
        driver.press("Ctrl+S");
        QCOMPARE(m_home->read("maze.txt"), driver.mazeText());
        QVERIFY(driver.shown("saveNotice") == nullptr);
    }

    void aReadOnlyFileIsNotSavedOver() {
        Driver driver(file(pocketText));
        QVERIFY(QFile::setPermissions(m_home->path("maze.txt"), QFile::ReadOwner));
        driver.press("Ctrl+F Ctrl+S");
        QVERIFY(driver.shown("saveElsewhere"));
        QCOMPARE(m_home->read("maze.txt"), pocketText);
    }

    void anErrorGoesWithItsCause() {
        Driver driver(file(pocketText));
        paste(driver, "2 1 1\na?\n");
        QTRY_VERIFY(driver.shown("errorNotice"));
        driver.press("Ctrl+F");
        QVERIFY(driver.shown("errorNotice") == nullptr);
        file("broken");
        QTRY_VERIFY(driver.shown("diskNotice"));
        file(pocketText);
        QTRY_VERIFY(driver.shown("diskNotice") == nullptr);
    }

    void damagedSettingsFallBack() {
        QVERIFY(QDir().mkpath(m_home->path("config")));
        file("[view]\ntheme=9\n[solve]\nseconds=soon\n[playback]\nspeed=-99\n[window]\ngeometry=@ByteArray("
             "\\x1\\xd9)\n[[\xff",
             "config/boomoo.conf");
        Driver driver(file(pocketText));
        QCOMPARE(app::settings::timeLimit.get(), 60);
        QCOMPARE(driver.text("speed"), "1×");
        QTRY_COMPARE(driver.awaitText("headline"), "7 steps");
    }
};

const bool hasFilesTest = test::addSuite<FilesTest>();

#include "files_test.moc"
