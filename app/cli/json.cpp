#include "cli/json.h"

#include <boomoo/experimental/mapf.h>

#include <nlohmann/json.hpp>

namespace boomoo::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace); // A file's name need not be UTF-8.
}

/// Paths can have millions of cells, which as a tree of JSON values would take ten times their text.
std::string dumpPath(const Path& path) {
    std::string text = "[";
    for (const Cell cell : path) {
        text += (text.size() > 1 ? ",[" : "[") + std::to_string(cell.row) + "," +
                std::to_string(cell.column) + "]";
    }
    return text + "]";
}

/// `addMember` adds a member, given as text, to the text of an object.
void addMember(std::string& object, std::string_view key, std::string_view value) {
    object.back() = ',';
    if (object.size() == 2) {
        object.pop_back();
    }
    object.append("\"").append(key).append("\":").append(value).append("}");
}

Json headOf(const Entry& entry, const char* status, Reason reason, const std::string& message) {
    const std::string puzzle = puzzleInfo(kindOf(entry.maze)).name();
    Json head{{"file", entry.file}, {"maze", entry.number}, {"puzzle", puzzle}, {"status", status}};
    if (reason != Reason::None) {
        head["reason"] = reasonCode(reason);
        head["message"] = message;
    }
    return head;
}

const char* nameOf(GhostSolution::Status status) {
    switch (status) {
    case GhostSolution::Status::Optimal: return "optimal";
    case GhostSolution::Status::Feasible: return "feasible";
    case GhostSolution::Status::Impossible: return "impossible";
    case GhostSolution::Status::Unknown: break;
    }
    return "unknown";
}

} // namespace

std::string toJson(const Entry& entry, const GhostSolution& solution) {
    Json head = headOf(entry, nameOf(solution.status), solution.reason, solution.message);
    if (solution.plan) {
        head["steps"] = solution.plan->steps();
    }
    if (solution.status != GhostSolution::Status::Impossible) {
        head["lower_bound"] = solution.lowerBound;
    }
    std::string object = dump(head);
    if (solution.plan) {
        const std::vector<Ghost>& ghosts = std::get<GhostMaze>(entry.maze).ghosts;
        std::string paths = "{}";
        for (std::size_t ghost = 0; ghost < ghosts.size(); ++ghost) {
            addMember(paths, {&ghosts[ghost].letter, 1}, dumpPath(solution.plan->paths[ghost]));
        }
        addMember(object, "paths", paths);
        addMember(object, "sum_of_costs", std::to_string(sumOfCosts(*solution.plan)));
    }
    return object;
}

std::string toJson(const Entry& entry, const CowSolution& solution, const Walks& walks) {
    if (solution.status != CowSolution::Status::Exact) {
        return dump(headOf(entry, "unknown", solution.reason, solution.message));
    }
    Json head = headOf(entry, "exact", walks.reason, walks.message);
    head["count"] = solution.wins.size();
    std::string wins = "[";
    for (std::size_t index = 0; index < solution.wins.size(); ++index) {
        std::string win = dump(Json{{"board", solution.wins[index].text()}});
        if (index < walks.paths.size() && !walks.paths[index].empty()) {
            addMember(win, "walk", dumpPath(walks.paths[index]));
        }
        wins.append(index > 0 ? "," : "").append(win);
    }
    std::string object = dump(head);
    addMember(object, "wins", wins.append("]"));
    return object;
}

std::string toJson(PuzzleKind puzzle, const system::Judgement& judgement, const std::string& file) {
    const auto& [build, limits, report, verdicts] = judgement;
    Json json{{"puzzle", puzzleInfo(puzzle).name()},
              {"verdict", verdictCode(report.verdict)},
              {"mazes", report.mazes}};
    if (!file.empty()) {
        json["file"] = file;
    }
    if (report.sourceLine > 0) {
        json["source_line"] = report.sourceLine;
    }
    if (const std::optional<Exam>& failure = report.failure) {
        json["input"] = failure->test.input();
        json["expected"] = failure->test.output();
        json["got"] = failure->run.output;
        json["stderr"] = failure->run.errors;
    }
    if (report.rule && report.rule->mistake != Mistake::None) {
        json["mistake"] = mistakeCode(report.rule->mistake);
    }
    json["patterns"] = Json::array();
    for (const Pattern pattern : report.patterns) {
        json["patterns"].push_back(patternCode(pattern));
    }
    std::string message;
    for (const std::vector<Fact>& facts : {report.findings, report.notes}) {
        for (const Fact& fact : facts) {
            message += (message.empty() ? "" : " ") + inEnglish(fact);
        }
    }
    json["message"] = build.compilerWords.empty() ? message : message + "\n" + build.compilerWords;
    for (const std::optional<Verdict> verdict : verdicts) {
        json["tests"].push_back(verdict ? verdictCode(*verdict) : "not-run");
    }
    json["slowest_seconds"] = report.slowestSeconds;
    json["time_limit"] = limits.seconds;
    json["peak_mib"] = mebibytesOf(report.peakBytes);
    json["memory_limit"] = mebibytesOf(limits.bytes);
    return dump(json);
}

} // namespace boomoo::cli
