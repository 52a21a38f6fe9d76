// The programs in resources/programs must do just what Search shows.

#include "model/listing.h"
#include "support/driver.h"
#include "support/suites.h"
#include "system/judgement.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/cow_position.h>
#include <boomoo/experimental/cow_search.h>
#include <boomoo/experimental/ghost_search.h>
#include <boomoo/generate.h>

using namespace boomoo;
using namespace boomoo::test;
using app::CodeLanguage;
using app::Listing;

class ListingTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    system::Build build(const Listing& listing, CodeLanguage language) const {
        return system::buildProgram(
            m_home->write("program." + Listing::suffixOf(language), listing.text().toStdString())
                .toStdString(),
            {}, {});
    }

    /// Returns the program with a statement that prints three values after the last line of a part.
    static Listing traced(const QString& name, CodeLanguage language, const QString& part,
                          const QStringList& values) {
        Listing listing = Listing::read(name, language);
        const auto last =
            std::ranges::find(listing.lines.rbegin(), listing.lines.rend(), part, &Listing::Line::part);
        const QString next = last.base()->text;
        const QString indent = next.first(next.size() - next.trimmed().size());
        listing.lines.insert(
            last.base(),
            {indent + (language == CodeLanguage::Cpp ? "cout << " + values.join(" << ' ' << ") + " << '\\n';"
                                                     : "print(" + values.join(", ") + ')')});
        return listing;
    }

    static std::string outputOf(const system::Build& built, const Maze& maze) {
        return system::contestantOf(built.program, {60, 512 << 20}).run({written(maze)}).output;
    }

    /// The programs number the floor row by row, and give the missing ghosts the next numbers.
    static std::string traceOf(const GhostMaze& maze, Algorithm algorithm) {
        std::map<Cell, int> numbers;
        forEachCell(maze.grid, [&](Cell cell) {
            if (maze.grid.isFloor(cell)) {
                numbers.emplace(cell, numbers.size());
            }
        });
        const std::shared_ptr<const SearchRecord> record = recordSearch(maze, algorithm).record;
        std::string trace;
        for (int expansion = 0; expansion < record->expansionCount(); ++expansion) {
            const SearchRecord::Tuple state = record->tupleOf(record->expanded(expansion));
            for (std::size_t ghost = 0; ghost < 3; ++ghost) {
                trace += std::to_string(ghost < state.size() ? numbers.at(record->cellOf(state[ghost]))
                                                             : numbers.size() + ghost - state.size());
                trace += ghost < 2 ? ' ' : '\n';
            }
        }
        return trace + std::to_string(record->plan().steps()) + '\n';
    }

    static std::string traceOf(const CowMaze& maze) {
        const std::shared_ptr<const DepthFirstRecord> record = recordSearch(maze);
        DepthFirstRecord::Moment moment = record->start();
        std::string trace;
        for (int event = -1; event < record->eventCount(); ++event) {
            if (event < 0 || record->event(event).kind == DepthFirstRecord::Event::Kind::Enter) {
                record->seek(moment, event + 1);
                trace += QStringLiteral("%1 %2 %3\n")
                             .arg(moment.stack.back().row)
                             .arg(moment.stack.back().column)
                             .arg(packedBits(moment.board))
                             .toStdString();
            }
        }
        return trace + std::to_string(record->wins().size()) + '\n';
    }

    static void addLanguages() {
        QTest::addColumn<CodeLanguage>("language");
        QTest::newRow("C++") << CodeLanguage::Cpp;
        QTest::newRow("Python") << CodeLanguage::Python;
    }

private slots:
    void init() { m_home.emplace(); }

    void theGhostsExpandInTheSameOrder_data() { addLanguages(); }
    void theGhostsExpandInTheSameOrder() {
        QFETCH(CodeLanguage, language);
        const std::array names{"ghosts-breadth-first", "ghosts-two-way", "ghosts-a-star"};
        for (const Algorithm algorithm : everyAlgorithm) {
            const system::Build built =
                build(traced(names[static_cast<int>(algorithm)], language, "take", {"s[0]", "s[1]", "s[2]"}),
                      language);
            if (built.refusal.id == Fact::Id::NoPython) {
                QSKIP("Python is not installed");
            }
            QVERIFY2(built.program, built.compilerWords.c_str());
            for (int seed = 0; seed < 3 + rounds(9); ++seed) {
                const GhostMaze maze =
                    *generateGhosts({8, 7, 1 + seed % 3, static_cast<std::uint64_t>(seed)}).maze;
                QCOMPARE(outputOf(built, maze), traceOf(maze, algorithm));
            }
        }
    }

    void theCowVisitsInTheSameOrder_data() { addLanguages(); }
    void theCowVisitsInTheSameOrder() {
        QFETCH(CodeLanguage, language);
        const system::Build built =
            build(traced("cow-depth-first", language, "visit", {"r", "c", "board"}), language);
        if (built.refusal.id == Fact::Id::NoPython) {
            QSKIP("Python is not installed");
        }
        QVERIFY2(built.program, built.compilerWords.c_str());
        for (int seed = 0; seed < rounds(10); ++seed) {
            const CowMaze maze = *generateCow({7, 7, 0, static_cast<std::uint64_t>(seed)}).maze;
            QCOMPARE(outputOf(built, maze), traceOf(maze));
        }
    }

    void theCppProgramsPassJudge_data() {
        QTest::addColumn<PuzzleKind>("puzzle");
        QTest::newRow("cow-depth-first") << PuzzleKind::Cow;
        for (const char* name : {"ghosts-breadth-first", "ghosts-two-way", "ghosts-a-star"}) {
            QTest::newRow(name) << PuzzleKind::Ghosts;
        }
    }

    void theCppProgramsPassJudge() {
        QFETCH(PuzzleKind, puzzle);
        if (rounds(2) == 1) {
            QSKIP("A scale below 1 asks for a short run");
        }
        // The long time limit keeps a busy computer from deciding the verdict.
        const system::Judgement judged = system::judgeBuild(
            build(Listing::read(QTest::currentDataTag(), CodeLanguage::Cpp), CodeLanguage::Cpp),
            {.puzzle = puzzle}, {.seconds = 120});
        QCOMPARE(judged.report.verdict, Verdict::Passed);
        QVERIFY(judged.report.mazes > 100 && judged.build.compilerWords.empty());
    }

    void aStarterReadsTheInput_data() { addLanguages(); }
    void aStarterReadsTheInput() {
        QFETCH(CodeLanguage, language);
        for (const auto& [name, input, said] : {std::tuple("ghosts-start", pocketText, "4 rows, 2 ghosts\n"),
                                                std::tuple("cow-start", ringText, "start: 1 1\n")}) {
            const system::Build built = build(Listing::read(name, language), language);
            if (built.refusal.id == Fact::Id::NoPython) {
                QSKIP("Python is not installed");
            }
            const Run run = system::contestantOf(built.program, {60, 512 << 20}).run({input});
            QCOMPARE(run.output, "0\n");
            QCOMPARE(run.errors, said);
        }
    }

    void aLessonExplainsEveryLine_data() { addLanguages(); }
    void aLessonExplainsEveryLine() {
        QFETCH(CodeLanguage, language);
        for (const app::Puzzle* puzzle : app::allPuzzles()) {
            const app::Lesson lesson = puzzle->lesson();
            QStringList taught;
            for (const app::LessonPage& page : lesson.pages) {
                const Listing own =
                    Listing::read(page.program.isEmpty() ? lesson.program : page.program, language);
                QVERIFY2(page.parts.isEmpty() ||
                             std::ranges::any_of(
                                 own.lines,
                                 [&](const Listing::Line& line) { return page.parts.contains(line.part); }),
                         qPrintable(page.title));
                taught << (page.program.isEmpty() ? page.parts : QStringList());
            }
            for (const auto& [text, part] : Listing::read(lesson.program, language).lines) {
                QVERIFY2(taught.contains(part) || text.trimmed().size() <= 1, qPrintable(text));
            }
        }
    }

    void theCommentsFollowTheLanguage() {
        const QString english = Listing::read("cow-depth-first", CodeLanguage::Python).text();
        app::installLanguage(app::Language::Chinese);
        const QString chinese = Listing::read("cow-depth-first", CodeLanguage::Python).text();
        QVERIFY(english.contains("She tries") && !english.contains("她") && !english.contains('@'));
        QVERIFY(!chinese.contains("She tries") && chinese.contains("她"));
    }
};

const bool hasListingTest = test::addSuite<ListingTest>();
#include "listing_test.moc"
