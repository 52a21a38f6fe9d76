#include "formats/scenario.h"

#include "formats/read_text.h"

#include <boomoo/experimental/mapf.h>

#include <algorithm>

namespace boomoo {
namespace {

using Id = Fact::Id;

enum Field { Bucket, MapName, Width, Height, StartX, StartY, GoalX, GoalY, Length };

/// An `AgentLine` is one line, split into fields. A line with tabs is split at those alone if that gives all
/// its fields, so that a map's name may hold spaces.
class AgentLine {
public:
    explicit AgentLine(const Line& line) : m_line(line) {
        split("\t");
        if (!isWhole()) {
            split(" \t");
        }
    }

    bool isWhole() const { return m_fields.size() == Length || m_fields.size() == Length + 1; }
    std::string_view text(Field field) const { return m_fields[field]; }
    bool isNumber(Field field) const { return numbersIn(text(field)).size() == 1; }

    int number(Field field) const {
        if (!isNumber(field)) {
            refuseAt(field, {Id::NotAWholeNumber, {}, {}, excerpt(text(field))});
        }
        return numbersIn(text(field))[0].value;
    }

    [[noreturn]] void refuseAt(Field field, const Fact& cause) const {
        m_line.refuseAt(field < std::ssize(m_fields) ? text(field).data() - m_line.text.data() : 0, cause);
    }

private:
    void split(std::string_view separators) {
        m_fields.clear();
        for (std::size_t at = 0; (at = m_line.text.find_first_not_of(" \t", at)) != std::string_view::npos &&
                                 m_fields.size() <= Length + 1;) {
            const std::string_view field =
                m_line.text.substr(at, m_line.text.find_first_of(separators, at) - at);
            m_fields.push_back(field.substr(0, field.find_last_not_of(' ') + 1));
            at += field.size();
        }
    }

    Line m_line;
    std::vector<std::string_view> m_fields;
};

bool isVersion(const Line& line) {
    return line.text.starts_with("version ") || line.text.starts_with("version\t");
}

/// One agent can fit the wrong map with x and y swapped by chance, so this asks it of all.
bool fitsSwapped(Lines agents, const Grid& grid) {
    while (!agents.atEnd()) {
        const AgentLine agent(agents.take());
        if (!agent.isWhole() || !grid.isFloor({agent.number(StartX), agent.number(StartY)}) ||
            !grid.isFloor({agent.number(GoalX), agent.number(GoalY)})) {
            return false;
        }
    }
    return true;
}

/// `x` is `StartX` or `GoalX`. The cell joins those that are taken. `agents` are the lines of all agents.
void readPlace(const AgentLine& agent, Field x, const Grid& grid, const Lines& agents,
               std::vector<Cell>& taken) {
    const Cell cell{agent.number(static_cast<Field>(x + 1)), agent.number(x)};
    if (Fact cause = scenario::misplacement(grid, cell, taken)) {
        cause.id = !grid.isFloor(cell) && fitsSwapped(agents, grid) ? Id::AgentSwapped : cause.id;
        agent.refuseAt(x, cause);
    }
    taken.push_back(cell);
}

/// Some tools write a wrong size, so it counts against the map only if the agent does not fit either.
void checkMapIsLargeEnough(const AgentLine& agent, const Grid& map) {
    const auto isBeyond = [&](Field x, Field y) { return !map.contains({agent.number(y), agent.number(x)}); };
    if ((isBeyond(StartX, StartY) || isBeyond(GoalX, GoalY)) &&
        std::int64_t{agent.number(Width)} * agent.number(Height) > std::int64_t{map.width()} * map.height()) {
        agent.refuseAt(Width,
                       {Id::WrongMap, {map.width(), map.height()}, {}, std::string(agent.text(MapName))});
    }
}

int agentsToTake(int agents, int wanted) {
    if (agents == 0) {
        refuse({Id::NoAgents});
    }
    if (wanted > agents) {
        refuse({Id::TooFewAgents, {agents, wanted}});
    }
    if (wanted == 0 && agents > GhostMaze::maxGhosts) {
        refuse({Id::TooManyAgents, {agents, GhostMaze::maxGhosts}});
    }
    return wanted > 0 ? wanted : agents;
}

Grid mapOf(const AgentLine& agent, const FindMap& findMap) {
    const std::string name(agent.text(MapName));
    std::optional<Grid> map = findMap(name);
    if (!map) {
        agent.refuseAt(MapName, {Id::MapMissing, {}, {}, name});
    }
    return std::move(*map);
}

void readAgentLines(Lines lines, int wanted, const FindMap& findMap, ScenarioText& result) {
    const int count = agentsToTake(scenario::countAgents(lines), wanted);
    if (const Line line = lines.peek(); isVersion(line)) {
        if (const std::string_view version = lines.take().text.substr(line.text.find_last_of(" \t") + 1);
            version != "1" && version != "1.0") {
            line.refuseAt(line.text.size() - version.size(), {Id::ScenarioVersion});
        }
    }
    const AgentLine first(lines.peek());
    const Lines agents = lines;
    GhostMaze maze;
    Ends ends;
    for (int index = 0; index < count; ++index) {
        const Line line = lines.take();
        const AgentLine agent(line);
        if (!agent.isWhole()) {
            agent.refuseAt(Bucket, {Id::AgentLineForm});
        }
        if (agent.text(MapName) != first.text(MapName)) {
            agent.refuseAt(MapName, {Id::AgentOnOtherMap, {}, {}, excerpt(first.text(MapName))});
        }
        if (index == 0) {
            maze.grid = mapOf(agent, findMap);
            if (agent.number(Width) != maze.grid.width() || agent.number(Height) != maze.grid.height()) {
                result.notes.push_back(
                    line.remarkAt(0, {Id::ScenarioSizeDiffers, {maze.grid.width(), maze.grid.height()}}));
            }
        }
        checkMapIsLargeEnough(agent, maze.grid);
        readPlace(agent, StartX, maze.grid, agents, ends.starts);
        readPlace(agent, GoalX, maze.grid, agents, ends.goals);
    }
    if (count > GhostMaze::maxGhosts) {
        result.fleet = std::move(ends);
    } else {
        maze.ghosts = scenario::ghostsAt(ends);
    }
    result.mazes.emplace_back(std::move(maze));
}

} // namespace

Fact scenario::misplacement(const Grid& grid, Cell cell, std::span<const Cell> taken) {
    const auto agent = std::ssize(taken) + 1;
    if (!grid.isFloor(cell)) {
        return {grid.contains(cell) ? Id::AgentOnWall : Id::AgentOffMap, {agent}, {cell}};
    }
    const auto other = std::ranges::find(taken, cell);
    return other == taken.end() ? Fact()
                                : Fact{Id::AgentsShareCell, {agent, other - taken.begin() + 1}, {cell}};
}

std::vector<Ghost> scenario::ghostsAt(const Ends& ends) {
    std::vector<Ghost> ghosts(ends.starts.size());
    for (std::size_t ghost = 0; ghost < ghosts.size(); ++ghost) {
        ghosts[ghost] = {static_cast<char>('a' + ghost), ends.starts[ghost], ends.goals[ghost]};
    }
    return ghosts;
}

bool scenario::begins(Lines lines) {
    const bool hasVersion = isVersion(lines.peek());
    if (hasVersion) {
        lines.take();
    }
    const AgentLine agent(lines.peek());
    if (hasVersion && (lines.atEnd() || lines.peek().text.find(".map") != std::string_view::npos)) {
        return true;
    }
    return agent.isWhole() && !agent.isNumber(MapName) &&
           std::ranges::all_of(std::array{Bucket, Width, Height, StartX, StartY, GoalX, GoalY},
                               [&agent](Field field) { return agent.isNumber(field); });
}

int scenario::countAgents(Lines lines) {
    int count = isVersion(lines.peek()) ? -1 : 0;
    for (; !lines.atEnd(); lines.take()) {
        ++count;
    }
    return count;
}

ScenarioText readScenario(std::string_view bytes, int agents, const FindMap& findMap,
                          const Control& control) {
    ScenarioText result{{.firstLines = {1}, .skippedText = true}};
    const auto read = [&](Lines lines) { readAgentLines(lines, agents, findMap, result); };
    // The name of the map must stay as it was written.
    const std::optional<Diagnostic> error = readText(bytes, control, result.notes, read, FullWidth::Kept);
    if (error) {
        return {{.error = error}};
    }
    return result;
}

std::string writeScenario(const GhostMaze& maze, std::string_view mapName) {
    std::string text = "version 1\n";
    for (const Ghost& ghost : maze.ghosts) {
        text.append("0\t").append(mapName);
        for (const int number : {maze.grid.width(), maze.grid.height(), ghost.start->column, ghost.start->row,
                                 ghost.goal->column, ghost.goal->row, 0}) {
            text += "\t" + std::to_string(number);
        }
        text += '\n';
    }
    return text;
}

} // namespace boomoo
