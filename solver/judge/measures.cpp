#include "judge/measures.h"

#include "core/carving.h"
#include "judge/puzzle_entry.h"

#include <algorithm>

namespace boomoo {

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
        const std::optional<int> answer = entryOf(maze).answer(maze, control);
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

double stateCount(const Test& test) {
    double states = 0;
    for (const Maze& maze : test.mazes) {
        states += entryOf(maze).stateCount(maze);
    }
    return states;
}

std::set<Fact::Id> brokenRules(std::span<const Maze> mazes) {
    std::set<Fact::Id> ids;
    for (const Maze& maze : mazes) {
        for (const Problem& problem : entryOf(maze).problems(maze)) {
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
        const auto [first, second] = entryOf(maze).size(maze);
        size[1] += first;
        size[2] += second;
        size[3] += gridOf(maze).width() + gridOf(maze).height();
        size[4] += test.answers[index];
        size[5] += gridOf(maze).height();
    }
    return size;
}

} // namespace boomoo
