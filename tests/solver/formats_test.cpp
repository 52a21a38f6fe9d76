#include "support/mazes.h"

#include <QStringEncoder>
#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

namespace {

const QByteArray pocket(pocketText.data());
const QByteArray ring(ringText.data());

QByteArray with(QByteArray text, const char* from, const char* to) {
    return text.replace(from, to);
}

ReadResult read(const QByteArray& bytes) {
    return readMazes({bytes.data(), static_cast<std::size_t>(bytes.size())});
}

/// Takes some pieces away, as someone who is still drawing would.
Maze unfinished(GhostMaze maze, Random& random) {
    for (Ghost& ghost : maze.ghosts) {
        if (random.percent(30)) {
            (random.percent(50) ? ghost.start : ghost.goal).reset();
        }
    }
    std::erase_if(maze.ghosts, [&random](const Ghost&) { return random.percent(20); });
    return maze;
}

Maze unfinished(CowMaze maze, Random& random) {
    if (random.percent(30)) {
        maze.cow.reset();
    }
    return maze;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatPeopleSaveAndPaste_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<bool>("skips");
        for (const QByteArray& clean : {pocket, ring}) {
            const auto add = [&](const char* name, const QByteArray& bytes, bool skips = false) {
                QTest::addRow("%s, %s", clean == pocket ? "ghosts" : "cow", name) << bytes << clean << skips;
            };
            QStringEncoder utf16(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
            add("clean", clean);
            add("CRLF", with(clean, "\n", "\r\n"));
            add("CR", with(clean, "\n", "\r"));
            add("BOM", "\xEF\xBB\xBF" + clean);
            add("UTF-16", utf16(QString::fromUtf8(clean)));
            add("no last line end", clean.trimmed());
            add("indented, padded and spread", with(clean, "\n", "  \n\n\t"));
            add("no header", with(clean.mid(clean.indexOf('\n')), "0 0 0", ""));
            add("fenced", "```text\n" + clean + "```\n", true);
            add("with prose", "样例 1\n" + clean + "Output\n7\n", true);
        }
        QTest::newRow("no end mark") << with(pocket, "0 0 0", "") << pocket << false;
        QTest::newRow("dots") << with(pocket, "B   A", "B...A") << pocket << false;
        QTest::newRow("hard spaces") << with(pocket, " ", "\xC2\xA0") << pocket << false;
        QTest::newRow("Windows-1252") << with(pocket, " ", "\xA0") << pocket << false;
        QTest::newRow("lower case") << ring.toLower() << ring << false;
    }

    void readsWhatPeopleSaveAndPaste() {
        QFETCH(QByteArray, bytes);
        const ReadResult result = read(bytes);
        QVERIFY2(!result.error, result.error ? result.error->message.c_str() : "");
        QTEST(QByteArray::fromStdString(writeMazes(result.mazes)), "clean");
        QTEST(result.skippedText, "skips");
        QVERIFY(!result.skippedText || !result.notes.empty());
    }

    void refusesWithPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* name, const QByteArray& bytes, int line, const char* words) {
            QTest::newRow(name) << bytes << line << words;
        };
        add("empty", " \n", 0, "empty");
        add("prose", "Dear diary\n", 0, "no maze");
        add("binary", QByteArray("\x89PNG\r\n\x1A\n\0\0\0\r", 12), 0, "text");
        add("collapsed spaces", with(pocket, "B   A", "B A"), 3, "spaces");
        add("swapped size", with(pocket, "9 4", "4 9"), 1, "swap");
        add("a row too many", with(pocket, "0 0 0", "#########"), 6, "row too many");
        add("wrong count", with(pocket, "9 4 2", "9 4 3"), 1, "ghosts");
        add("second start", with(pocket, "#### ####", "####a####"), 4, "second");
        add("second goal", with(pocket, "0 0 0", "A at 1 1"), 6, "second");
        add("unknown cell", with(pocket, "B   A", "B ? A"), 3, "?");
        add("tab", with(pocket, "B   A", "B \t A"), 3, "tab");
        add("after the end", pocket + pocket, 7, "0 0 0");
        add("mixed", ring + pocket, 7, "one kind");
        add("too wide", with(pocket, "9 4", "2049 4"), 1, "2,048");
        add("cow too wide", with(ring, "5\n", "257\n"), 1, "256");
        add("second cow", with(ring, "O22", "BBB"), 5, "BBB");
        add("square 4", with(ring, "O13", "O14"), 4, "1 to 3");
        add("zero for O", with(ring, "O13", "013"), 4, "zero");
        add("too many mazes", QByteArray("2 1 1\naA\n").repeated(10'001), 20'001, "10,000");
    }

    void refusesWithPlaceAndCause() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const ReadResult result = read(bytes);
        QVERIFY(result.error && result.mazes.empty());
        QVERIFY2(QString::fromStdString(result.error->message).contains(words),
                 result.error->message.c_str());
        QTEST(result.error->line, "line");
    }

    void countsColumnsInCharacters() {
        QCOMPARE(read(with(pocket, "#aB   A", "  #aB\xC2\xA0? A")).error->column, 7);
    }

    void whateverIsWrittenReadsBackTheSame() {
        Random random(1);
        for (int round = 0; round < 3000; ++round) {
            std::vector<Maze> mazes;
            for (int count = random.between(1, 3); count > 0; --count) {
                const int width = random.between(1, 8);
                const int height = random.between(1, 8);
                const int ghosts = random.between(0, std::min(width * height, GhostMaze::maxGhosts));
                const int walls = random.between(0, 100);
                mazes.push_back(
                    round % 2 == 0 ? unfinished(randomGhostMaze(random, width, height, ghosts, walls), random)
                                   : unfinished(randomCowMaze(random, width, walls, 50), random));
            }
            const std::string text = writeMazes(mazes);
            const ReadResult result = readMazes(text);
            QVERIFY2(result.mazes == mazes && result.notes.empty(), text.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(FormatsTest)
#include "formats_test.moc"
