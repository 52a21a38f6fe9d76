#include "judge/measures.h"

#include "core/carving.h"

#include <boomoo/experimental/untidy.h>
#include <boomoo/problems.h>

#include <algorithm>
#include <cmath>

namespace boomoo {
namespace {

std::optional<int> answerOf(const GhostMaze& maze, const Control& control) {
    const GhostSolution solution = solveUntidily(maze, control);
    return solution.status == GhostSolution::Status::Optimal ? std::optional(solution.plan->steps())
                                                             : std::nullopt;
}

std::optional<int> answerOf(const CowMaze& maze, const Control& control) {
    const CowSolution solution = solve(maze, control);
    return solution.status == CowSolution::Status::Exact ? std::optional<int>(solution.wins.size())
                                                         : std::nullopt;
}

} // namespace

std::string Test::output() const {
    std::string text;
    for (const int answer : answers) {
        text += std::to_string(answer) + "\n";
    }
    return text;
}

std::optional<Test> makeTest(std::vector<Maze> mazes, const Control& control) {
    Test test{std::move(mazes)};
    for (Maze& maze : test.mazes) {
        setCaption(maze, {});
        const std::optional<int> answer =
            std::visit([&](const auto& one) { return answerOf(one, control); }, maze);
        if (!answer) {
            return std::nullopt;
        }
        test.answers.push_back(*answer);
    }
    return test;
}

int floorCount(const Maze& maze) {
    return static_cast<int>(floorCells(gridOf(maze)).size());
}

int longerSide(const Maze& maze) {
    return std::max(gridOf(maze).width(), gridOf(maze).height());
}

bool isOblong(const Maze& maze) {
    return gridOf(maze).width() != gridOf(maze).height();
}

int ghostCount(const Maze& maze) {
    const auto* ghosts = std::get_if<GhostMaze>(&maze);
    return ghosts != nullptr ? static_cast<int>(ghosts->ghosts.size()) : 0;
}

double stateCount(const Maze& maze) {
    const auto* cow = std::get_if<CowMaze>(&maze);
    if (cow == nullptr) {
        return std::pow(floorCount(maze), ghostCount(maze));
    }
    std::array<std::set<Letter>, Board::squares> letters;
    for (const auto& [cell, paper] : cow->papers) {
        letters[paper.square].insert(paper.letter);
    }
    double states = floorCount(maze);
    for (const std::set<Letter>& choices : letters) {
        states *= static_cast<double>(choices.size() + 1);
    }
    return states;
}

double stateCount(const Test& test) {
    double states = 0;
    for (const Maze& maze : test.mazes) {
        states += stateCount(maze);
    }
    return states;
}

std::set<Fact::Id> brokenRules(std::span<const Maze> mazes) {
    std::set<Fact::Id> ids;
    for (const Maze& maze : mazes) {
        const auto* ghosts = std::get_if<GhostMaze>(&maze);
        const ProblemScan scan = ghosts != nullptr ? findProblems(*ghosts, GhostSolution())
                                                   : findProblems(std::get<CowMaze>(maze));
        for (const Problem& problem : scan.problems) {
            ids.insert(problem.fact.id);
        }
    }
    return ids;
}

std::optional<Test> legalTest(std::vector<Maze> mazes, const Control& control,
                              const std::set<Fact::Id>& allowed) {
    return std::ranges::includes(allowed, brokenRules(mazes)) ? makeTest(std::move(mazes), control)
                                                              : std::nullopt;
}

TestSize sizeOf(const Test& test) {
    TestSize size{static_cast<int>(test.mazes.size())};
    for (std::size_t index = 0; index < test.mazes.size(); ++index) {
        const Maze& maze = test.mazes[index];
        const auto* cow = std::get_if<CowMaze>(&maze);
        size[1] += cow != nullptr ? static_cast<int>(cow->papers.size()) : floorCount(maze);
        size[2] += cow != nullptr ? floorCount(maze) : ghostCount(maze);
        size[3] += gridOf(maze).width() + gridOf(maze).height();
        size[4] += test.answers[index];
        size[5] += gridOf(maze).height();
    }
    return size;
}

} // namespace boomoo
