// This file finds the mazes in a file. The two puzzles' own readers take over wherever one begins; what is
// left here is to tell headers, stray rows and prose apart:
//
// - A line that touches a maze and could be a row of it is never prose.
// - In a text with a header, rows that have none and touch no maze are a figure, and so prose.
// - Rows under a line that is nearly a header are never a figure.
// - In a text with no header, all rows are one maze.

#include "formats/caption_text.h"
#include "formats/cow_text.h"
#include "formats/decode.h"
#include "formats/ghost_text.h"
#include "formats/movingai_map.h"
#include "formats/near_header.h"
#include "formats/plan_text.h"
#include "formats/read_text.h"
#include "formats/scenario.h"
#include "formats/survey.h"

#include <boomoo/formats.h>

#include <algorithm>

namespace boomoo {
namespace {

using Id = Fact::Id;

// Each puzzle overloads these three functions for its type of maze.
using cow_text::endMark, cow_text::mostBytes, cow_text::write;
using ghost_text::endMark, ghost_text::mostBytes, ghost_text::write;

constexpr std::size_t mostNotes = 20;

bool isEndMark(const Line& line) {
    const std::vector<Number> numbers = numbersIn(line.text);
    return numbers.size() == 3 && std::ranges::count(numbers, 0, &Number::value) == 3;
}

class FileReader {
public:
    FileReader(Lines lines, ReadResult& result)
        : m_lines(lines),
          m_result(result),
          m_holdsHeader(holdsHeader(lines)),
          m_bare(m_holdsHeader ? BareMaze() : findBareMaze(lines)) {}

    void read() {
        if (m_lines.atEnd()) {
            refuse({Id::FileEmpty});
        }
        while (!m_lines.atEnd()) {
            if (!readCaption() && !readNumbers() && !readStrayRows()) {
                checkForNearHeader();
                skipLine();
            }
        }
        if (m_result.mazes.empty()) {
            refuse({Id::NoMaze});
        }
        if (m_result.notes.size() > mostNotes) {
            m_result.notes.resize(mostNotes);
            m_result.notes.push_back(diagnosticAt(0, 0, {Id::MoreNotes}));
        }
    }

private:
    /// `readCaption` reads a caption with its maze, or skips one that has none. It returns false if no
    /// caption begins here.
    bool readCaption() {
        if (!caption_text::isCaptionLine(m_lines.peek().text)) {
            return false;
        }
        Lines header = m_lines;
        std::vector<Line> caption = caption_text::takeLines(header, 2);
        Lines rows = header;
        rows.take();
        // Only in a double-spaced text does a blank line not part two lines.
        const int spacing = rows.peek().number - header.peek().number;
        int first = static_cast<int>(caption.size());
        for (int below = header.peek().number; first > 0 && below - caption[first - 1].number <= spacing;) {
            below = caption[--first].number;
        }
        const std::span<const Line> attached =
            std::span(caption).subspan(beginsWithHeader(header) ? first : caption.size());
        for (std::size_t skipped = attached.size(); skipped < caption.size(); ++skipped) {
            checkForNearHeader();
            skipLine();
        }
        m_lines = header;
        const std::size_t mazesBefore = m_result.mazes.size();
        if (!attached.empty() && readNumbers() && m_result.mazes.size() > mazesBefore) {
            setCaption(m_result.mazes.back(), caption_text::read(attached));
        } else {
            m_result.skippedText = true;
        }
        return true;
    }

    /// `readNumbers` reads a header and its maze, or the end mark. It returns false if the line is neither.
    bool readNumbers() {
        const Line line = m_lines.peek();
        const std::size_t count = numbersIn(line.text).size();
        if (count == 0) {
            return false;
        }
        Lines below = m_lines;
        below.take();
        const bool rowFollows = looksLikeRow(below.peek().text);
        const bool rowTouches = rowFollows && below.peek().number - line.number <= m_spacing;
        if (isEndMark(line) && !rowTouches) {
            if (m_result.mazes.empty() && m_skipping) {
                return false; // A page tells how a file ends before it shows one.
            }
            m_endMark = m_lines.take().number;
        } else if (count == 3 && (rowFollows || beginsWithHeader(m_lines) || isAwaitingGhosts())) {
            add<GhostMaze>([this] { return ghost_text::readWithHeader(m_lines); });
        } else if (count == 1 && beginsWithHeader(m_lines) && !holds<GhostMaze>()) {
            add<CowMaze>([this] { return cow_text::readWithHeader(m_lines, m_result.notes); });
        } else if (!rowFollows ||
                   (m_holdsHeader && (!rowTouches || cow_text::looksLikeBoardRow(below.peek().text)))) {
            return false;
        } else {
            if (cow_text::beginsMaze(below)) {
                checkRoomFor<CowMaze>(line);
            }
            line.refuseAt(0, {Id::WrongHeader});
        }
        return true;
    }

    /// `readStrayRows` deals with rows that no header has announced. It returns false if the line is not one.
    bool readStrayRows() {
        const Line line = m_lines.peek();
        if (ghost_text::isGoalLine(line.text) && holds<GhostMaze>()) {
            line.refuseAt(0, {Id::StrayGoalLine});
        }
        const bool touchesMaze =
            !m_result.mazes.empty() && m_endMark == 0 && !m_skipping && line.number - m_lastLine <= m_spacing;
        if (touchesMaze && (looksLikeRow(line.text) || ghost_text::mayBeRowBeside(m_lastRow, line))) {
            refuseRowTooMany(line);
        }
        if (line.number != m_bare.firstLine && !looksLikeRow(line.text)) {
            return false;
        }
        if (m_holdsHeader && skipFigure()) {
            return true;
        }
        if (m_endMark == 0 && !m_result.mazes.empty()) {
            refuseRowTooMany(line);
        }
        if (cow_text::beginsMaze(m_lines)) {
            add<CowMaze>([this] { return cow_text::readWithoutHeader(m_lines, m_result.notes); });
        } else {
            add<GhostMaze>([this] { return ghost_text::readWithoutHeader(m_lines, m_bare.spacing); });
        }
        const Grid& grid = gridOf(m_result.mazes.back());
        note(line, {holds<CowMaze>() ? Id::NoCowHeader : Id::NoGhostHeader, {grid.width(), grid.height()}});
        return true;
    }

    /// `skipFigure` skips the rows that begin here, unless they run up to a header or an end mark, as a maze
    /// that has lost its header does.
    bool skipFigure() {
        Lines below = m_lines;
        Line last = below.take();
        while (looksLikeRow(below.peek().text) && below.peek().number - last.number <= m_spacing) {
            last = below.take();
        }
        const bool isBoard = cow_text::looksLikeBoardRow(m_lines.peek().text);
        if (!isBoard && below.peek().number - last.number <= m_spacing &&
            (beginsWithHeader(below) || isEndMark(below.peek()))) {
            return false;
        }
        while (!m_lines.atEnd() && m_lines.peek().number <= last.number) {
            skipLine();
        }
        return true;
    }

    /// `checkForNearHeader` refuses a line that is nearly a header, unless its rows will be read as the
    /// text's only maze.
    void checkForNearHeader() const {
        Lines below = m_lines;
        const Line line = below.take();
        const bool leadsToOnlyMaze =
            below.take().number == m_bare.firstLine || below.peek().number == m_bare.firstLine;
        if (!leadsToOnlyMaze && beginsWithNearHeader(m_lines)) {
            line.refuseAt(0, {Id::WrongHeader});
        }
    }

    void skipLine() {
        const Line line = m_lines.take();
        m_result.skippedText = true;
        if (!m_skipping) {
            note(line, {Id::SkippedText, {}, {}, excerpt(line.text)});
        }
        m_skipping = true;
    }

    void note(const Line& line, const Fact& fact) { m_result.notes.push_back(line.remarkAt(0, fact)); }

    template <typename Kind, typename Read>
    void add(Read read) {
        Lines taken = m_lines;
        checkRoomFor<Kind>(taken.peek());
        m_result.mazes.emplace_back(read());
        m_result.firstLines.push_back(taken.peek().number);
        m_skipping = false;
        m_spacing = 1;
        for (m_lastLine = taken.peek().number;
             !taken.atEnd() && (m_lines.atEnd() || taken.peek().number < m_lines.peek().number);) {
            const Line line = taken.take();
            m_spacing = std::max(m_spacing, line.number - m_lastLine);
            m_lastLine = line.number;
            if (!ghost_text::isGoalLine(line.text)) {
                m_lastRow = line;
            }
        }
    }

    template <typename Kind>
    void checkRoomFor(const Line& first) const {
        if (m_endMark != 0) {
            first.refuseAt(0, {Id::MazeAfterEnd, {m_endMark}});
        }
        if (!m_result.mazes.empty() && !holds<Kind>()) {
            first.refuseAt(0, {Id::MixedPuzzles});
        }
        if (m_result.mazes.size() == maxMazesInFile) {
            first.refuseAt(0, {Id::TooManyMazes, {maxMazesInFile}});
        }
    }

    [[noreturn]] void refuseRowTooMany(const Line& line) const {
        const Grid& grid = gridOf(m_result.mazes.back());
        line.refuseAt(0, {Id::RowTooMany, {grid.width(), grid.height(), m_result.firstLines.back()}});
    }

    template <typename Kind>
    bool holds() const {
        return !m_result.mazes.empty() && std::holds_alternative<Kind>(m_result.mazes.front());
    }

    /// `isAwaitingGhosts` tells whether three numbers here must be a header, even with no row below them.
    bool isAwaitingGhosts() const { return m_endMark == 0 && !m_skipping && !holds<CowMaze>(); }

    Lines m_lines;
    ReadResult& m_result;
    bool m_holdsHeader;
    BareMaze m_bare;
    int m_endMark = 0;       ///< This is the number of the line with "0 0 0".
    bool m_skipping = false; ///< Text has been skipped since the last maze.
    // These three describe the last maze.
    Line m_lastRow;
    int m_lastLine = 0;
    int m_spacing = 1; ///< Two of its lines lie at most this far apart, and lines as close as that touch.
};

void readMazeFile(Lines lines, ReadResult& result) {
    try {
        FileReader(lines, result).read();
    } catch (const Refusal&) {
        if (result.mazes.empty() && plan_text::begins(lines)) {
            refuse({Id::IsPlan});
        }
        if (const std::optional<Line> first = result.mazes.empty() ? findNumberedRows(lines) : std::nullopt) {
            first->refuseAt(0, {Id::LineNumbers});
        }
        throw;
    }
}

} // namespace

ReadResult readMazes(std::string_view bytes, const Control& control) {
    const Control untimed{.stop = control.stop, .timeLimit = std::chrono::duration<double>::max()};
    ReadResult result;
    const std::optional<Diagnostic> error = readText(bytes, untimed, result.notes, [&result](Lines lines) {
        if (movingai_map::begins(lines)) {
            result.mazes.emplace_back(GhostMaze{movingai_map::read(lines), {}});
            result.firstLines = {1};
            result.skippedText = true;
        } else if (scenario::begins(lines)) {
            refuse({Id::IsScenario, {scenario::countAgents(lines)}});
        } else {
            readMazeFile(lines, result);
        }
    });
    if (error) {
        return {.error = error};
    }
    result.skippedText = result.skippedText || tellsOfStrayBytes(result.notes);
    return result;
}

std::string writeMazes(std::span<const Maze> mazes) {
    std::string text;
    for (const Maze& maze : mazes) {
        caption_text::write(captionOf(maze), text);
        std::visit([&text](const auto& one) { write(one, text); }, maze);
    }
    if (!mazes.empty()) {
        text += std::visit([](const auto& one) { return endMark(one); }, mazes.front());
    }
    return text;
}

std::size_t textBytes(const Maze& maze) {
    const auto& [title, notes] = captionOf(maze);
    const std::size_t captionBytes =
        title.size() + notes.size() + 2 * std::ranges::count(notes, '\n') + shortLineBytes;
    return captionBytes + std::visit([](const auto& one) { return mostBytes(one); }, maze);
}

} // namespace boomoo
