#include "formats/scenario.h"

#include "core/phrases.h"
#include "formats/decode.h"
#include "formats/movingai_map.h"

#include <algorithm>

namespace boomoo::scenario {
namespace {

enum Field { Bucket, MapName, Width, Height, StartX, StartY, GoalX, GoalY, Length };

/// One line, in fields. A line with tabs is split at those alone if that gives all its fields, so that a
/// map's name may hold spaces.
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
            refuseAt(field, quoted(text(field)) + " is not a whole number");
        }
        return numbersIn(text(field))[0].value;
    }

    [[noreturn]] void refuseAt(Field field, std::string cause) const {
        m_line.refuseAt(field < std::ssize(m_fields) ? text(field).data() - m_line.text.data() : 0,
                        std::move(cause));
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

int agentsIn(Lines lines) {
    int count = isVersion(lines.peek()) ? -1 : 0;
    for (; !lines.atEnd(); lines.take()) {
        ++count;
    }
    return count;
}

Grid readMap(const AgentLine& agent, const FindMap& findMap, std::vector<Diagnostic>& notes) {
    const std::string name(agent.text(MapName));
    const FileBytes file = findMap(name);
    if (file.error) {
        agent.refuseAt(MapName, file.error->message);
    }
    try {
        const std::string text = decodeText(file.bytes, notes);
        if (!movingai_map::begins(Lines(text))) {
            refuse(1, 1, "a map begins with the lines 'type octile', 'height H', 'width W' and 'map'");
        }
        return movingai_map::read(Lines(text));
    } catch (const Refusal& refusal) {
        agent.refuseAt(MapName, "the map is broken: " + placeIn(name, refusal.diagnostic) +
                                    refusal.diagnostic.message);
    }
}

/// `x` is `StartX` or `GoalX`.
Cell readPlace(const AgentLine& agent, Field x, const GhostMaze& maze) {
    const Cell cell{agent.number(static_cast<Field>(x + 1)), agent.number(x)};
    const std::string subject = "agent " + std::to_string(maze.ghosts.size() + 1) +
                                (x == StartX ? " starts" : " has its goal") + " at x " +
                                std::to_string(cell.column) + ", y " + std::to_string(cell.row);
    if (!maze.grid.isFloor(cell)) {
        agent.refuseAt(x, subject + (maze.grid.contains(cell) ? ", on a wall" : ", off the map") +
                              (maze.grid.isFloor({cell.column, cell.row})
                                   ? "; it would fit with x and y swapped (x is the column)"
                                   : ""));
    }
    if (const auto other = std::ranges::find(maze.ghosts, cell, x == StartX ? &Ghost::start : &Ghost::goal);
        other != maze.ghosts.end()) {
        agent.refuseAt(x, subject + ", as agent " + std::to_string(other - maze.ghosts.begin() + 1) +
                              " already does");
    }
    return cell;
}

int ghostsToTake(int agents, int wanted) {
    if (agents == 0) {
        refuse(0, 0, "the scenario has no agents; open its map to draw on that");
    }
    if (wanted > agents) {
        refuse(0, 0, "the scenario has " + counted(agents, "agent") + ", not " + std::to_string(wanted));
    }
    if (wanted > GhostMaze::maxGhosts || (wanted == 0 && agents > GhostMaze::maxGhosts)) {
        refuse(0, 0,
               "the scenario has " + counted(agents, "agent") +
                   " and the limit is 26; take the first N with --ghosts N");
    }
    return wanted > 0 ? wanted : agents;
}

GhostMaze readMaze(Lines lines, int wanted, const FindMap& findMap, std::vector<Diagnostic>& notes) {
    const int ghosts = ghostsToTake(agentsIn(lines), wanted);
    if (const Line line = lines.peek(); isVersion(line)) {
        if (const std::string_view version = lines.take().text.substr(line.text.find_last_of(" \t") + 1);
            version != "1" && version != "1.0") {
            line.refuseAt(line.text.size() - version.size(),
                          "only version 1 of the scenario format is known");
        }
    }
    const AgentLine first(lines.peek());
    GhostMaze maze;
    for (int ghost = 0; ghost < ghosts; ++ghost) {
        const Line line = lines.take();
        const AgentLine agent(line);
        if (!agent.isWhole()) {
            agent.refuseAt(Bucket, "an agent's line is: bucket, map file, width, height, start x, start y, "
                                   "goal x, goal y, length");
        }
        if (agent.text(MapName) != first.text(MapName)) {
            agent.refuseAt(MapName, "this agent is on another map than the first, which is on " +
                                        quoted(first.text(MapName)));
        }
        if (ghost == 0) {
            maze.grid = readMap(agent, findMap, notes);
            if (agent.number(Width) != maze.grid.width() || agent.number(Height) != maze.grid.height()) {
                notes.push_back({line.number, 1,
                                 "the scenario gives another size than its map's " +
                                     std::to_string(maze.grid.width()) + "×" +
                                     std::to_string(maze.grid.height()) + "; the map's was used"});
            }
        }
        const Cell start = readPlace(agent, StartX, maze);
        const Cell goal = readPlace(agent, GoalX, maze);
        maze.ghosts.push_back({static_cast<char>('a' + ghost), start, goal});
    }
    return maze;
}

} // namespace

bool begins(Lines lines) {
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

std::optional<int> countAgents(std::string_view bytes) {
    try {
        std::vector<Diagnostic> notes;
        const std::string text = decodeText(bytes, notes);
        return begins(Lines(text)) ? std::optional(agentsIn(Lines(text))) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

FindMap mapsNear(std::filesystem::path folder) {
    return [folder = std::move(folder)](const std::string& name) -> FileBytes {
        const std::filesystem::path beside = folder / fromUtf8(name.substr(name.find_last_of("/\\") + 1));
        for (const std::filesystem::path& path : {folder / fromUtf8(name), fromUtf8(name), beside}) {
            if (std::error_code error; std::filesystem::is_regular_file(path, error)) {
                FileBytes file = readFile(path);
                if (file.error) {
                    file.error->message = toUtf8(path) + ": " + file.error->message;
                }
                return file;
            }
        }
        return {.error = Diagnostic{0, 0,
                                    "the map is missing; looked for " + name +
                                        (toUtf8(beside) == name ? "" : " and " + toUtf8(beside))}};
    };
}

ReadResult read(std::string_view bytes, int ghosts, const FindMap& findMap) {
    ReadResult result{.firstLines = {1}, .skippedText = true};
    try {
        const std::string text = decodeText(bytes, result.notes);
        result.mazes.emplace_back(readMaze(Lines(text), ghosts, findMap, result.notes));
    } catch (const Refusal& refusal) {
        return {.error = refusal.diagnostic};
    }
    return result;
}

std::string write(const GhostMaze& maze, std::string_view mapName) {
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

} // namespace boomoo::scenario
