// Finds the mazes in a file. The two puzzles' own readers take over wherever one begins; what is left here is
// to tell headers, stray rows and prose apart.

#include "core/phrases.h"
#include "formats/cow_text.h"
#include "formats/decode.h"
#include "formats/ghost_text.h"
#include "formats/movingai_map.h"
#include "formats/scenario.h"

#include <boomoo/formats.h>

#include <algorithm>

namespace boomoo {
namespace {

constexpr std::size_t mostNotes = 20;

bool looksLikeRow(std::string_view text) {
    return ghost_text::looksLikeRow(text) || cow_text::looksLikeRow(text);
}

std::string sizeOf(const Maze& maze) {
    const Grid& grid = std::visit([](const auto& one) -> const Grid& { return one.grid; }, maze);
    return std::to_string(grid.width()) + "×" + std::to_string(grid.height());
}

class FileReader {
public:
    FileReader(std::string_view text, ReadResult& result) : m_lines(text), m_result(result) {}

    void read() {
        if (m_lines.atEnd()) {
            refuse(0, 0, "the file is empty");
        }
        while (!m_lines.atEnd()) {
            if (!readNumbers() && !readStrayRow()) {
                skipLine();
            }
            if (m_result.notes.size() > mostNotes) {
                m_result.notes.resize(mostNotes + 1);
                m_result.notes.back() = {0, 0, "there are more notes like these"};
            }
        }
        if (m_result.mazes.empty()) {
            refuse(0, 0,
                   "the text holds no maze; a ghost maze begins with its width, height and number of ghosts, "
                   "and "
                   "a cow maze with its side");
        }
    }

private:
    /// Reads a header and its maze, or the end mark. Returns false if the line is neither.
    bool readNumbers() {
        const Line line = m_lines.peek();
        const std::vector<Number> numbers = numbersIn(line.text);
        if (numbers.empty()) {
            return false;
        }
        Lines ahead = m_lines;
        ahead.take();
        const bool rowFollows = looksLikeRow(ahead.peek().text);
        if (numbers.size() == 3 && std::ranges::count(numbers, 0, &Number::value) == 3 && !rowFollows) {
            m_endMark = m_lines.take().number;
        } else if (numbers.size() == 3 &&
                   (rowFollows || isAwaitingGhosts() || std::ssize(ahead.peek().text) == numbers[0].value)) {
            add<GhostMaze>([this] { return ghost_text::readWithHeader(m_lines); });
        } else if (!rowFollows) {
            return false;
        } else if (numbers.size() == 1 && cow_text::looksLikeRow(ahead.peek().text) && !holds<GhostMaze>()) {
            add<CowMaze>([this] { return cow_text::readWithHeader(m_lines, m_result.notes); });
        } else {
            if (cow_text::beginsMaze(ahead)) {
                checkRoomFor<CowMaze>(line);
            }
            line.refuseAt(0, "a ghost maze's header is its width, height and number of ghosts, and a cow "
                             "maze's is its side; this line is not the header that these rows need");
        }
        return true;
    }

    /// Deals with a line that is part of a maze though no header has announced it. Returns false for prose.
    bool readStrayRow() {
        const Line line = m_lines.peek();
        if (ghost_text::isGoalLine(line.text) && holds<GhostMaze>()) {
            line.refuseAt(0, "a goal's line must come right after the rows of its maze");
        }
        const bool extends = holds<GhostMaze>() && m_endMark == 0 &&
                             ghost_text::couldExtend(std::get<GhostMaze>(m_result.mazes.back()), line.text);
        if (!extends && !looksLikeRow(line.text)) {
            return false;
        }
        if (m_endMark == 0 && !m_result.mazes.empty()) {
            line.refuseAt(0, "a row too many for the " + sizeOf(m_result.mazes.back()) + " maze on line " +
                                 std::to_string(m_result.firstLines.back()) +
                                 "; correct its header, or give the next maze one of its own");
        }
        if (cow_text::beginsMaze(m_lines)) {
            add<CowMaze>([this] { return cow_text::readWithoutHeader(m_lines, m_result.notes); });
        } else {
            add<GhostMaze>([this] { return ghost_text::readWithoutHeader(m_lines); });
        }
        m_result.notes.push_back({line.number, line.columnOf(0),
                                  std::string("there is no header, so the rows were read as one ") +
                                      (holds<CowMaze>() ? "cow" : "ghost") + " maze of " +
                                      sizeOf(m_result.mazes.back())});
        return true;
    }

    void skipLine() {
        const Line line = m_lines.take();
        m_result.skippedText = true;
        if (!m_skipping) {
            m_result.notes.push_back(
                {line.number, line.columnOf(0), "skipped text that is no maze: " + quoted(line.text)});
        }
        m_skipping = true;
    }

    template <typename Kind, typename Read>
    void add(Read read) {
        const Line first = m_lines.peek();
        checkRoomFor<Kind>(first);
        m_result.mazes.emplace_back(read());
        m_result.firstLines.push_back(first.number);
        m_skipping = false;
    }

    template <typename Kind>
    void checkRoomFor(const Line& first) const {
        if (m_endMark != 0) {
            first.refuseAt(0, "a maze after the 0 0 0 on line " + std::to_string(m_endMark) +
                                  ", which ends the file; move that line to the end");
        }
        if (!m_result.mazes.empty() && !holds<Kind>()) {
            first.refuseAt(0, "ghost mazes and cow mazes are mixed; a file holds one kind of puzzle");
        }
        if (m_result.mazes.size() == maxMazesInFile) {
            first.refuseAt(0, "the file is past the limit of " + counted(maxMazesInFile, "maze"));
        }
    }

    template <typename Kind>
    bool holds() const {
        return !m_result.mazes.empty() && std::holds_alternative<Kind>(m_result.mazes.front());
    }

    /// Whether three numbers here must be a header, even with no row below them.
    bool isAwaitingGhosts() const { return m_endMark == 0 && !m_skipping && !holds<CowMaze>(); }

    Lines m_lines;
    ReadResult& m_result;
    int m_endMark = 0;       ///< The line of "0 0 0".
    bool m_skipping = false; ///< Text has been skipped since the last maze.
};

} // namespace

ReadResult readMazes(std::string_view bytes) {
    ReadResult result;
    try {
        const std::string text = decodeText(bytes, result.notes);
        if (movingai_map::begins(Lines(text))) {
            return {{GhostMaze{movingai_map::read(Lines(text)), {}}}, {1}, result.notes, true};
        }
        if (scenario::begins(Lines(text))) {
            refuse(0, 0, "this is a Moving AI scenario; open it as a file, so that its map can be found");
        }
        FileReader(text, result).read();
    } catch (const Refusal& refusal) {
        return {.error = refusal.diagnostic};
    } catch (const std::bad_alloc&) {
        return {.error = Diagnostic{0, 0, "there is not enough memory for the mazes of this file"}};
    }
    return result;
}

std::string writeMazes(std::span<const Maze> mazes) {
    std::string text;
    for (const Maze& maze : mazes) {
        if (const auto* ghosts = std::get_if<GhostMaze>(&maze)) {
            ghost_text::write(*ghosts, text);
        } else {
            cow_text::write(std::get<CowMaze>(maze), text);
        }
    }
    if (!mazes.empty() && std::holds_alternative<GhostMaze>(mazes.front())) {
        text += "0 0 0\n";
    }
    return text;
}

} // namespace boomoo
