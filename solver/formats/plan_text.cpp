#include "formats/plan_text.h"

#include "formats/movingai_map.h"
#include "formats/read_text.h"
#include "formats/scenario.h"

#include <boomoo/experimental/mapf.h>

#include <algorithm>
#include <charconv>
#include <cstring>

namespace boomoo {
namespace {

using Id = Fact::Id;

constexpr int largestNumber = 100'000'000;

/// A `Scanner` takes a line apart from left to right, passing over spaces.
class Scanner {
public:
    Scanner(const Line& line, WorkMeter& work) : m_line(line), m_work(work) {}

    bool atEnd() { return skipSpaces() == m_line.text.size(); }

    bool take(std::string_view wanted) {
        const bool isThere = m_line.text.substr(skipSpaces()).starts_with(wanted);
        m_at += isThere ? wanted.size() : 0;
        return isThere;
    }

    void expect(std::string_view wanted) {
        if (!take(wanted)) {
            m_line.refuseAt(m_at, {Id::StepWantsCharacter, {}, {}, std::string(wanted)});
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

    /// The rest of the line must be pairs in brackets, each followed by the separator, which the last may
    /// lack.
    std::vector<Cell> cells(std::string_view separator, bool isRowFirst, std::size_t most) {
        std::vector<Cell> all;
        do {
            if (all.size() == most) {
                m_line.refuseAt(0, {Id::StepPastLimit, {maxAgents}});
            }
            m_work.spend();
            expect("(");
            const int first = number();
            expect(",");
            const int second = number();
            all.push_back(isRowFirst ? Cell{first, second} : Cell{second, first});
            if (take(",")) {
                skipHeading();
            }
            expect(")");
            if (!atEnd()) {
                expect(separator);
            }
        } while (!atEnd());
        return all;
    }

    std::vector<Cell> places() { return cells(",", false, maxAgents); }
    Path path() { return cells("->", true, SIZE_MAX); }

private:
    void skipHeading() {
        m_at = std::min(m_line.text.find_first_not_of("XYZ_PLUSMINxyzplusmin", skipSpaces()),
                        m_line.text.size());
    }

    std::size_t skipSpaces() {
        return m_at = std::min(m_line.text.find_first_not_of(" \t", m_at), m_line.text.size());
    }

    const Line& m_line;
    WorkMeter& m_work;
    std::size_t m_at = 0;
};

/// `takeHeader` takes the `key=value` lines.
std::vector<Line> takeHeader(Lines& lines) {
    std::vector<Line> header;
    while (lines.peek().text.find('=') != std::string_view::npos) {
        header.push_back(lines.take());
    }
    return header;
}

bool isAgentLine(const Line& line) {
    return line.text.starts_with("Agent") && line.text.find('(') != std::string_view::npos;
}

bool isStepLine(const Line& line) {
    const std::size_t colon = line.text.find(':');
    return colon != std::string_view::npos && numbersIn(line.text.substr(0, colon)).size() == 1 &&
           line.text.find('(') != std::string_view::npos;
}

void readSteps(Lines lines, PlanText& result) {
    std::vector<Path>& paths = result.plan.paths;
    for (int step = 0; !lines.atEnd(); ++step) {
        const Line line = lines.take();
        Scanner scanner(line, lines.work());
        if (const int number = scanner.number(); number != step) {
            line.refuseAt(0, {Id::StepOutOfOrder, {number, step}});
        }
        scanner.expect(":");
        const std::vector<Cell> cells = scanner.places();
        if (!paths.empty() && cells.size() != paths.size()) {
            line.refuseAt(0, {Id::StepSizeDiffers, {std::ssize(cells), std::ssize(paths)}});
        }
        paths.resize(cells.size());
        for (std::size_t ghost = 0; ghost < cells.size(); ++ghost) {
            paths[ghost].push_back(cells[ghost]);
        }
        result.lines.push_back(line.number);
    }
}

void readAgents(Lines lines, PlanText& result) {
    std::vector<Path>& paths = result.plan.paths;
    for (int agent = 0; !lines.atEnd(); ++agent) {
        const Line line = lines.take();
        Scanner scanner(line, lines.work());
        scanner.expect("Agent");
        if (const int number = scanner.number(); number != agent) {
            line.refuseAt(0, {Id::AgentOutOfOrder, {number, agent}});
        }
        if (agent == maxAgents) {
            line.refuseAt(0, {Id::StepPastLimit, {maxAgents}});
        }
        scanner.expect(":");
        paths.push_back(scanner.path());
        result.lines.push_back(line.number);
    }
    const std::size_t longest = std::ranges::max_element(paths, {}, &Path::size)->size();
    if (longest * paths.size() >
        maxFileBytes / std::strlen("(0,0),")) { // The other form could not hold so many cells.
        refuse({Id::FileOutOfMemory});
    }
    for (Path& path : paths) {
        path.resize(longest, Cell(path.back()));
    }
}

void readEnds(const std::vector<Line>& header, PlanText& result, WorkMeter& work) {
    for (const Path& path : result.plan.paths) {
        result.ends.starts.push_back(path.front());
        result.ends.goals.push_back(path.back());
    }
    for (const Line& line : header) {
        Scanner scanner(line, work);
        const bool isStarts = scanner.take("starts=");
        if ((isStarts || scanner.take("goals=")) && !scanner.atEnd()) {
            std::vector<Cell> ends = scanner.places();
            if (ends.size() != result.plan.paths.size()) {
                line.refuseAt(0, {Id::StepSizeDiffers, {std::ssize(ends), std::ssize(result.plan.paths)}});
            }
            (isStarts ? result.ends.starts : result.ends.goals) = std::move(ends);
        }
    }
}

} // namespace

bool plan_text::begins(Lines lines) {
    const std::vector<Line> header = takeHeader(lines);
    return isStepLine(lines.peek()) || isAgentLine(lines.peek()) ||
           std::ranges::count(header, "solution=", &Line::text) > 0;
}

PlanText readPlan(std::string_view bytes, const Control& control) {
    PlanText result;
    std::vector<Diagnostic> notes;
    const auto read = [&result](Lines lines) {
        const std::vector<Line> header = takeHeader(lines);
        if (lines.atEnd()) {
            refuse({Id::NoPlan});
        }
        result.isByAgent = isAgentLine(lines.peek());
        if (!result.isByAgent && !isStepLine(lines.peek())) {
            const bool isPlace = movingai_map::begins(lines) || scenario::begins(lines);
            lines.peek().refuseAt(0, {isPlace ? Id::MapIsNoPlan : Id::UnknownPlanForm});
        }
        (result.isByAgent ? readAgents : readSteps)(lines, result);
        try {
            readEnds(header, result, lines.work());
        } catch (const Refusal& refusal) {
            result.headerError = refusal.diagnostic;
        }
    };
    if (const auto error = readText(bytes, control, notes, read)) {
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
