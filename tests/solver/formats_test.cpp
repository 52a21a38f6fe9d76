#include "formats/read_text.h"
#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/mapf.h>
#include <boomoo/problems.h>

#include <QStringEncoder>
#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

using Id = Fact::Id;

namespace {

const QByteArray pocket(pocketText.data());
const QByteArray ring(ringText.data());

QByteArray with(QByteArray text, const char* from, const char* to) {
    return text.replace(from, to);
}

ReadResult read(const QByteArray& bytes) {
    return readMazes({bytes.data(), static_cast<std::size_t>(bytes.size())});
}

QByteArray inFullWidth(const QByteArray& text) {
    QString wide;
    for (const char c : text) {
        wide += QChar(c == '\n' ? c : c == ' ' ? 0x3000 : c + 0xFEE0);
    }
    return wide.toUtf8();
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
    void aHeaderThatCannotBeDecodedIsRefused() {
        const ReadResult result =
            readMazes("3\n#########\n###BBB###\n#########\n\n\xA3\xB3\n#########\n###BBB###\n#########\n");
        QVERIFY(result.error);
        QCOMPARE(result.error->line, 6);
    }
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
            add("full-width", inFullWidth(clean));
            add("a label on the only header", "Case 1: " + clean, true);
            add("a numbered figure", clean + "\nFigure 3:\n####\n#aA#\n####\nt = 1\n####\n# a#\n####\n",
                true);
            add("a figure under a date", "2021-04-05 by me\n####\n#aA#\n####\nInput\n" + clean, true);
            add("a numbered cow figure", "Example 1\n######\nBBBM11\nInput\n" + clean, true);
            add("indented, padded and spread", with(clean, "\n", "  \n\n\t"));
            add("no header", with(clean.mid(clean.indexOf('\n')), "0 0 0", ""));
            add("fenced", "```text\n" + clean + "```\n", true);
            add("with prose", "样例 1\n" + clean + "Output\n7\n", true);
            add("a fence stuck to the last line", "```\n" + clean.trimmed() + "```\n", true);
            add("a figure above", "It may look like this:\n####\n ab#\n#c##\n####\nSample input\n" + clean,
                true);
            add("a figure below", clean + "\n#####\n#b a#\n#####\n", true);
            add("boards below", clean + "Output\n3\n\n...\nMOO\n...\n\nM..\nO.M\nO..\n", true);
            add("boards right under the answer", clean + "Output\n3\nO.M\n.O.\nM.O\n", true);
            add("the end mark told of", "The input ends with\n0 0 0\nSample input\n" + clean, true);
        }
        QTest::newRow("no end mark") << with(pocket, "0 0 0", "") << pocket << false;
        QTest::newRow("dots") << with(pocket, "B   A", "B...A") << pocket << false;
        QTest::newRow("hard spaces") << with(pocket, " ", "\xC2\xA0") << pocket << false;
        QTest::newRow("Windows-1252") << with(pocket, " ", "\xA0") << pocket << true;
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
        QTest::addColumn<Id>("cause");
        const auto add = [](const char* name, const QByteArray& bytes, int line, Id cause) {
            QTest::newRow(name) << bytes << line << cause;
        };
        add("empty", " \n", 0, Id::FileEmpty);
        add("prose", "Dear diary\n", 0, Id::NoMaze);
        add("binary", QByteArray("\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\1\0\x08\x06", 22), 0, Id::NotText);
        add("collapsed spaces", with(pocket, "B   A", "B A"), 3, Id::SpacesCollapsed);
        add("swapped size", with(pocket, "9 4", "4 9"), 1, Id::SidesSwapped);
        add("a row too many", with(pocket, "0 0 0", "#########"), 6, Id::RowTooMany);
        add("wrong count", with(pocket, "9 4 2", "9 4 3"), 1, Id::GhostCountDiffers);
        add("second start", with(pocket, "#### ####", "####a####"), 4, Id::SecondStart);
        add("second goal", with(pocket, "0 0 0", "A at 1 1"), 6, Id::SecondGoal);
        add("unknown cell", with(pocket, "B   A", "B ? A"), 3, Id::UnknownGhostCell);
        add("not UTF-8", with(pocket, "B   A", "B \xE9 A"), 3, Id::StrayByte);
        add("tab", with(pocket, "B   A", "B \t A"), 3, Id::TabInRow);
        add("after the end", pocket + pocket, 7, Id::MazeAfterEnd);
        add("mixed", ring + pocket, 7, Id::MixedPuzzles);
        add("too wide", with(pocket, "9 4", "2049 4"), 1, Id::WidthOutOfRange);
        add("cow too wide", with(ring, "5\n", "257\n"), 1, Id::SideOutOfRange);
        add("second cow", with(ring, "O22", "BBB"), 5, Id::SecondCow);
        add("square 4", with(ring, "O13", "O14"), 4, Id::PaperOffBoard);
        add("zero for O", with(ring, "O13", "013"), 4, Id::ZeroForO);
        add("too many mazes", QByteArray("2 1 1\naA\n").repeated(10'001), 20'001, Id::TooManyMazes);

        add("a slip in the last row", "a.#.A\n..#..\n..0..\n", 3, Id::UnknownGhostCell);
        add("a slip in the first row", "b?..B\na.#.A\n..#..\n", 1, Id::UnknownGhostCell);
        add("a short first row", "bcCB..\na.#...A\n..#....\n", 2, Id::RowLength);
        add("a title of the maze's width", "Input\n#####\n#a A#\n#####\n", 1, Id::MayBeARow);
        add("a title on an open maze", "Input\na.#.A\n.....\n", 1, Id::MayBeARow);
        add("a row of spaces", "a.#.A\n     \n..#..\n", 2, Id::RowOfSpaces);
        add("a last row of spaces", "a.#.A\n..#..\n     \n", 3, Id::RowOfSpaces);
        add("a row of spaces under a header", "5 3 1\na.#.A\n     \n..#..\n", 3, Id::RowOfSpaces);
        add("a damaged row under an open maze", "5 1 1\na...A\n..0..\n", 3, Id::RowTooMany);
        add("a row too many, double-spaced", with(with(pocket, "0 0 0", "#########"), "\n", "\n\n"), 11,
            Id::RowTooMany);
        add("a maze that lost its header", with(pocket, "0 0 0", "\n####\n#aA#\n####\n0 0 0"), 7,
            Id::RowTooMany);
        add("full-width as GBK", "\xA3\xB5\n\xA3\xA3\xA3\xA3\xA3\xA3\n", 0, Id::StrayBytes);
        add("a damaged header", with(pocket, "0 0 0", "4,3,1\n####\n#aA#\n####"), 6, Id::WrongHeader);
        add("line numbers", "1 4 3 1\n2 ####\n3 #aA#\n4 ####\n", 1, Id::LineNumbers);
    }

    void refusesWithPlaceAndCause() {
        QFETCH(QByteArray, bytes);
        const ReadResult result = read(bytes);
        QVERIFY(result.error && result.mazes.empty());
        QTEST(result.error->fact.id, "cause");
        QTEST(result.error->line, "line");
        QCOMPARE(result.error->message, inEnglish(result.error->fact));
    }

    void aMazeUnderNearlyAHeaderIsNeverSkipped_data() {
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("damaged");
        const auto add = [](const QByteArray& clean, const QByteArrayList& headers) {
            for (const QByteArray& header : headers) {
                QTest::newRow(header.data()) << clean << header + clean.mid(clean.indexOf('\n'));
            }
        };
        add(with(pocket, "0 0 0\n", ""),
            {"9 4 2 // first", "9 4 2 # 1st", "Case 1: 9 4 2", "9, 4, 2", "9，4，2", "(9,4,2)", "; 9 4 2",
             "w=9 h=4 n=2", "宽9 高4 鬼2", "9x4, 2 ghosts", "9 5 2 // a wrong height", "9 4 // no count",
             "9 4 2 // apart\n", "Input: 9 4 2\n```"});
        add(ring, {"N = 5", "5 // second", "Case #2: 5", "5,", "Ｎ＝５", "边长：5", "5x5", "N = 6", "N = 5\n",
                   "5\n// second"});
        add("2 1 1\naA\n", {"2 1 1 // no wall"});
    }

    void aMazeUnderNearlyAHeaderIsNeverSkipped() {
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, damaged);
        for (const QByteArray& above : {QByteArray(), clean, clean + "\nSome more words\n"}) {
            for (const QByteArray& below : {clean, "\n" + clean, QByteArray(above.isEmpty() ? clean : "")}) {
                const ReadResult result = read(above + damaged + below);
                QVERIFY2(result.error, (above + damaged + below).data());
                QCOMPARE(result.error->line, above.count('\n') + 1);
            }
        }
        QVERIFY(read(damaged + damaged).error);
    }

    void bytesThatAreNotUtf8AreNotedAndKeepTheOriginal() {
        for (const QByteArray& clean : {pocket, ring}) {
            for (const QByteArray& bytes : {"; \xCD\xF2\xCA\xA5\n" + clean, "; Mine\n; caf\xE9\n" + clean,
                                            "; \xA0\n" + clean, clean + "\xE4\xB8"}) {
                const ReadResult result = read(bytes);
                QVERIFY(result.skippedText && result.mazes.size() == 1);
                QCOMPARE(result.notes.at(0).fact.id, Id::StrayBytes);
            }
            const ReadResult typed = read("; %XCD %XA0\n" + clean);
            QVERIFY(!typed.skippedText && typed.notes.empty());
            QCOMPARE(captionOf(typed.mazes.at(0)).title, "%XCD %XA0");
        }
    }

    void aTitleKeepsItsFullWidthCharacters() {
        for (const QByteArray indent : {"", "  "}) {
            QCOMPARE(captionOf(read(indent + "; 迷宫（１）\n" + ring).mazes.at(0)).title, "迷宫（１）");
        }
    }

    void linesAboveAHeaderAreItsCaption() {
        for (const QByteArray& clean : {pocket, ring}) {
            const QByteArray text = "; 迷宫　Wait… ```\n; ####\n; \n;   last\n" + clean;
            for (const QByteArray& saved :
                 {text, with(text, "\n", "\r\n"), with(text, "\n", "\n\n"), with(text, "; \n", ";\n")}) {
                const ReadResult result = read(saved);
                QCOMPARE(captionOf(result.mazes.at(0)), (Caption{"迷宫　Wait… ```", "####\n\n  last"}));
                QVERIFY(!result.skippedText && result.notes.empty());
                QCOMPARE(writeMazes(result.mazes), text.toStdString());
            }
            const ReadResult apart = read("; About this file\n\n; Mine\n" + clean + "; The end\n");
            QCOMPARE(captionOf(apart.mazes.at(0)), Caption{"Mine"});
            QVERIFY(apart.skippedText && apart.notes.size() == 2);
        }
        const ReadResult two = readMazes("4 1 1\na..A\n; Ab\n2 1 1\naA\n");
        QVERIFY(captionOf(two.mazes.at(0)).empty() && captionOf(two.mazes.at(1)).title == "Ab");
    }

    void theJudgesBytesAreExact_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::addColumn<Id>("cause");
        QTest::newRow("ghosts") << pocket << 0 << Id::None;
        QTest::newRow("cow") << ring << 0 << Id::None;
        QTest::newRow("no end mark") << with(pocket, "0 0 0\n", "") << 6 << Id::StrictNoEndMark;
        QTest::newRow("CRLF") << with(ring, "\n", "\r\n") << 1 << Id::StrictLineEnd;
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + ring << 1 << Id::StrictEncoding;
        QTest::newRow("no last line end") << ring.trimmed() << 6 << Id::StrictLastLineEnd;
        QTest::newRow("a title") << "; Mine\n" + pocket << 1 << Id::StrictCaption;
        QTest::newRow("a blank line after") << pocket + "\n" << 7 << Id::StrictExtraText;
        QTest::newRow("dots") << with(pocket, "B   A", "B...A") << 3 << Id::StrictLineDiffers;
    }

    void theJudgesBytesAreExact() {
        QFETCH(QByteArray, bytes);
        const Diagnostic difference =
            checkExactBytes(bytes.toStdString(), read(bytes).mazes).value_or(Diagnostic());
        QTEST(difference.fact.id, "cause");
        QTEST(difference.line, "line");
    }

    void aLoneSurrogateKeepsItsLineEnd() {
        QByteArray bytes("\xFF\xFE\x00\xD8", 4);
        for (const char c : "\n" + pocket) {
            bytes.append(c).append('\0');
        }
        const ReadResult result = read(bytes);
        QCOMPARE(result.firstLines, std::vector{2});
        QCOMPARE(result.notes.size(), 2); // One tells of the bytes, and one of the skipped line.
    }

    /// With no header, the rows alone give the same maze or a refusal, whatever its outermost rows hold.
    void rowsWithoutAHeaderAreNeverMisread() {
        Random random(1);
        int readWhole = 0;
        for (int round = 0; round < 5000; ++round) {
            const GhostMaze maze = randomGhostMaze(random, random.between(3, 9), random.between(2, 5),
                                                   random.between(1, 5), random.between(0, 50));
            const std::string text = written(maze);
            const std::size_t first = text.find('\n') + 1;
            const ReadResult result =
                readMazes("The maze that I drew\n" + text.substr(first, text.rfind("0 0 0") - first));
            QVERIFY2(result.error || result.mazes == std::vector<Maze>{maze}, text.c_str());
            readWhole += result.error ? 0 : 1;
        }
        QVERIFY(readWhole > 4000);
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

    void everyReaderHonoursAStop() {
        std::stop_source source;
        source.request_stop();
        const Control stopped{.stop = source.get_token()};
        QCOMPARE(readMazes(pocketText, stopped).error.value().fact.id, Id::Stopped);
        QCOMPARE(readPlan("0:(1,1),\n", stopped).error.value().fact.id, Id::Stopped);
        QCOMPARE(
            checkPlanText(ghostMaze(pocketText), readPlan("0:(1,1),(7,1),\n"), stopped).error.value().fact.id,
            Id::Stopped);
    }

    void aStopEndsALongTextEarly() {
        constexpr int lineCount = 100'000;
        const std::string text = QByteArray("words\n").repeated(lineCount).toStdString();
        std::stop_source source;
        std::vector<Diagnostic> notes;
        int taken = 0;
        const auto error = readText(text, {.stop = source.get_token()}, notes, [&](Lines lines) {
            source.request_stop();
            for (; !lines.atEnd(); ++taken) {
                lines.take();
            }
        });
        QCOMPARE(error.value().fact.id, Id::Stopped);
        QVERIFY(taken < lineCount / 10);

        Watchdog watchdog({.stop = source.get_token()});
        WorkMeter work(watchdog);
        QVERIFY_THROWS_EXCEPTION(Interruption, decodeText(text, FullWidth::ToAscii, notes, work));
    }

    void readingMazesHasNoLimitOfTimeOrMemory() {
        QCOMPARE(readMazes(pocketText, {.timeLimit = std::chrono::seconds(0), .memoryLimit = 0}).mazes.size(),
                 1U);
    }
};

const bool hasFormatsTest = test::addSuite<FormatsTest>();

#include "formats_test.moc"
