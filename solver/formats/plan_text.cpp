

#include "formats/read_text.h"

#include <boomoo/experimental/mapf.h>

#include <charconv>

namespace boomoo {
namespace {

using Id = Fact::Id;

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
            m_line.refuseAt(m_at, {Id::StepWantsCharacter, {}, {}, {wanted}});
        }
    }

    int number() {
        int value = 0;
        const char* begin = m_line.text.data() + skipSpaces();
        const auto [end, error] = std::from_chars(begin, m_line.text.data() + m_line.text.size(), value);
        if (error != std::errc() || value > largestNumber || value < -largestNumber) {
            m_line.refuseAt(m_at, {Id::StepWantsNumber});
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

    const Line& m_line;
    std::size_t m_at = 0;
};

std::vector<Cell> readStep(const Line& line, int step) {
    Scanner scanner(line);
    if (const int number = scanner.number(); number != step) {
        line.refuseAt(0, {Id::StepOutOfOrder, {number, step}});
    }
    scanner.expect(':');
    std::vector<Cell> cells;
    do {
        if (cells.size() == GhostMaze::maxGhosts) {
            line.refuseAt(0, {Id::StepPastLimit, {GhostMaze::maxGhosts}});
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

void readSteps(Lines lines, PlanText& result, Budget& budget) {
    while (lines.peek().text.find('=') != std::string_view::npos) {
        lines.take();
    }
    if (lines.atEnd()) {
        refuse({Id::NoPlan});
    }
    std::vector<Path>& paths = result.plan.paths;
    while (!lines.atEnd()) {
        const Line line = lines.take();
        const std::vector<Cell> cells = readStep(line, static_cast<int>(result.lines.size()));
        if (!paths.empty() && cells.size() != paths.size()) {
            line.refuseAt(0, {Id::StepSizeDiffers, {std::ssize(cells), std::ssize(paths)}});
        }
        budget.work.spend(cells.size());
        paths.resize(cells.size());
        for (std::size_t ghost = 0; ghost < cells.size(); ++ghost) {
            paths[ghost].push_back(cells[ghost]);
        }
        result.lines.push_back(line.number);
    }
}

} // namespace

PlanText readPlan(std::string_view bytes, const Control& control) {
    PlanText result;
    std::vector<Diagnostic> notes;
    if (const auto error = readText(bytes, control, notes, [&result](Lines lines, Budget& budget) {
            readSteps(lines, result, budget);
        })) {
        return {.error = error};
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
