#include "formats/plan_text.h"

#include "core/phrases.h"
#include "formats/decode.h"
#include "formats/lines.h"

#include <charconv>

namespace boomoo {
namespace {

constexpr int largestNumber = 100'000'000;

/// Takes a line apart from left to right, passing over spaces.
class Scanner {
public:
    explicit Scanner(const Line& line) : m_line(line) {}

    bool atEnd() { return skipSpaces() == m_line.text.size(); }

    bool take(char wanted) {
        const bool isThere = !atEnd() && m_line.text[m_at] == wanted;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    void expect(char wanted) {
        if (!take(wanted)) {
            refuseHere(std::string("'") + wanted + "'");
        }
    }

    int number() {
        int value = 0;
        const char* begin = m_line.text.data() + skipSpaces();
        const auto [end, error] = std::from_chars(begin, m_line.text.data() + m_line.text.size(), value);
        if (error != std::errc() || value > largestNumber || value < -largestNumber) {
            refuseHere("a whole number of at most 8 digits");
        }
        m_at += end - begin;
        return value;
    }

    void skipHeading() {
        m_at = std::min(m_line.text.find_first_not_of("XYZ_PLUSMINxyzplusmin", skipSpaces()),
                        m_line.text.size());
    }

private:
    std::size_t skipSpaces() {
        return m_at = std::min(m_line.text.find_first_not_of(" \t", m_at), m_line.text.size());
    }

    [[noreturn]] void refuseHere(const std::string& wanted) {
        const std::string found = atEnd() ? "the line ends" : "there is " + m_line.quotedAt(m_at);
        m_line.refuseAt(m_at, found + " where " + wanted + " belongs; a step is written as 0:(x,y),(x,y),");
    }

    const Line& m_line;
    std::size_t m_at = 0;
};

std::vector<Cell> readStep(const Line& line, int step) {
    Scanner scanner(line);
    if (const int number = scanner.number(); number != step) {
        line.refuseAt(0, "this is step " + std::to_string(number) + ", but step " + std::to_string(step) +
                             " comes next");
    }
    scanner.expect(':');
    std::vector<Cell> cells;
    do {
        if (cells.size() == GhostMaze::maxGhosts) {
            line.refuseAt(0, "the plan moves more ghosts than the limit of 26");
        }
        scanner.expect('(');
        const int column = scanner.number();
        scanner.expect(',');
        cells.push_back({scanner.number(), column});
        if (scanner.take(',')) {
            scanner.skipHeading();
        }
        scanner.expect(')');
        if (!scanner.atEnd()) {
            scanner.expect(',');
        }
    } while (!scanner.atEnd());
    return cells;
}

void readSteps(Lines lines, PlanText& result) {
    while (lines.peek().text.find('=') != std::string_view::npos) {
        lines.take();
    }
    if (lines.atEnd()) {
        refuse(0, 0, "the text holds no plan; its first step would be written as 0:(x,y),(x,y),");
    }
    std::vector<Path>& paths = result.plan.paths;
    while (!lines.atEnd()) {
        const Line line = lines.take();
        const std::vector<Cell> cells = readStep(line, static_cast<int>(result.lines.size()));
        if (!paths.empty() && cells.size() != paths.size()) {
            line.refuseAt(0, "this step places " + counted(std::ssize(cells), "ghost") +
                                 ", but step 0 places " + std::to_string(paths.size()));
        }
        paths.resize(cells.size());
        for (std::size_t ghost = 0; ghost < cells.size(); ++ghost) {
            paths[ghost].push_back(cells[ghost]);
        }
        result.lines.push_back(line.number);
    }
}

} // namespace

PlanText readPlan(std::string_view bytes) {
    PlanText result;
    try {
        std::vector<Diagnostic> notes;
        const std::string text = decodeText(bytes, notes);
        readSteps(Lines(text), result);
    } catch (const Refusal& refusal) {
        return {.error = refusal.diagnostic};
    } catch (const std::bad_alloc&) {
        return {.error = Diagnostic{0, 0, "there is not enough memory for this plan"}};
    }
    return result;
}

std::string writePlan(const Plan& plan) {
    std::string text;
    for (int step = 0; step <= plan.steps(); ++step) {
        text += std::to_string(step) + ":";
        for (const Path& path : plan.paths) {
            text += "(" + std::to_string(path[step].column) + "," + std::to_string(path[step].row) + "),";
        }
        text += '\n';
    }
    return text;
}

} // namespace boomoo
