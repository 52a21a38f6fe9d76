#include "support/brute_force.h"

#include <algorithm>
#include <deque>

namespace boomoo::test {
namespace {

Places placesAfterOneStep(const Grid& grid, Cell cell) {
    Places places{cell};
    for (const Cell direction : directions) {
        if (grid.isFloor(cell + direction)) {
            places.push_back(cell + direction);
        }
    }
    return places;
}

bool clash(Cell fromA, Cell toA, Cell fromB, Cell toB) {
    return toA == toB || (toA == fromB && toB == fromA);
}

} // namespace

Places startsOf(const GhostMaze& maze) {
    Places places(maze.ghosts.size());
    std::ranges::transform(maze.ghosts, places.begin(), [](const Ghost& ghost) { return *ghost.start; });
    return places;
}

Places goalsOf(const GhostMaze& maze) {
    Places places(maze.ghosts.size());
    std::ranges::transform(maze.ghosts, places.begin(), [](const Ghost& ghost) { return *ghost.goal; });
    return places;
}

std::vector<Places> jointSteps(const Grid& grid, const Places& from) {
    std::vector<Places> partial{{}};
    for (const Cell cell : from) {
        std::vector<Places> longer;
        for (const Places& chosen : partial) {
            for (const Cell next : placesAfterOneStep(grid, cell)) {
                bool legal = true;
                for (std::size_t other = 0; other < chosen.size(); ++other) {
                    legal = legal && !clash(cell, next, from[other], chosen[other]);
                }
                if (legal) {
                    longer.emplace_back(chosen).push_back(next);
                }
            }
        }
        partial = std::move(longer);
    }
    return partial;
}

std::map<Places, int> stepsFrom(const Grid& grid, const Places& from) {
    std::map<Places, int> steps{{from, 0}};
    for (std::deque<Places> queue{from}; !queue.empty(); queue.pop_front()) {
        for (const Places& next : jointSteps(grid, queue.front())) {
            if (steps.emplace(next, steps[queue.front()] + 1).second) {
                queue.push_back(next);
            }
        }
    }
    return steps;
}

std::string boardAfter(const CowMaze& maze, std::string board, Cell cell) {
    if (const auto paper = maze.papers.find(cell);
        paper != maze.papers.end() && board[paper->second.square] == '.') {
        board[paper->second.square] = static_cast<char>(paper->second.letter);
    }
    return board;
}

std::map<std::string, std::set<Cell>> cowStates(const CowMaze& maze) {
    const std::string empty(9, '.');
    std::map<std::string, std::set<Cell>> states{{empty, {*maze.cow}}};
    for (std::deque<std::pair<std::string, Cell>> queue{{empty, *maze.cow}}; !queue.empty();
         queue.pop_front()) {
        const auto [board, cell] = queue.front();
        for (const Cell next : isWin(board) ? Places() : placesAfterOneStep(maze.grid, cell)) {
            if (const std::string after = boardAfter(maze, board, next); states[after].insert(next).second) {
                queue.emplace_back(after, next);
            }
        }
    }
    return states;
}

bool isWin(const std::string& board) {
    constexpr std::array lines{"012", "345", "678", "036", "147", "258", "048", "246"};
    return std::ranges::any_of(lines, [&](const char* line) {
        const std::string word{board[line[0] - '0'], board[line[1] - '0'], board[line[2] - '0']};
        return word == "MOO" || word == "OOM";
    });
}

std::optional<int> fewestSteps(const GhostMaze& maze) {
    const Places starts = startsOf(maze);
    const Places goals = goalsOf(maze);
    std::set<Places> seen{starts};
    std::vector<Places> layer{starts};
    for (int steps = 0; !layer.empty(); ++steps) {
        if (seen.contains(goals)) {
            return steps;
        }
        std::vector<Places> nextLayer;
        for (const Places& places : layer) {
            for (const Places& next : jointSteps(maze.grid, places)) {
                if (seen.insert(next).second) {
                    nextLayer.push_back(next);
                }
            }
        }
        layer = std::move(nextLayer);
    }
    return std::nullopt;
}

int fewestMoves(const GhostMaze& maze, const Plan& plan, int ghost) {
    std::map<Cell, int> movesTo{{*maze.ghosts[ghost].start, 0}};
    for (int step = 1; step <= plan.steps(); ++step) {
        std::map<Cell, int> later;
        for (const auto& [cell, moves] : movesTo) {
            for (const Cell next : placesAfterOneStep(maze.grid, cell)) {
                bool legal = true;
                for (const Path& other : plan.paths) {
                    legal = legal && (&other == &plan.paths[ghost] ||
                                      !clash(cell, next, other[step - 1], other[step]));
                }
                const int total = moves + (next == cell ? 0 : 1);
                if (legal && (!later.contains(next) || total < later[next])) {
                    later[next] = total;
                }
            }
        }
        movesTo = std::move(later);
    }
    return movesTo.at(*maze.ghosts[ghost].goal);
}

int movesOf(const Path& path) {
    int moves = 0;
    for (std::size_t step = 1; step < path.size(); ++step) {
        moves += path[step] == path[step - 1] ? 0 : 1;
    }
    return moves;
}

std::map<std::string, int> winningWalks(const CowMaze& maze) {
    using State = std::pair<Cell, std::string>;
    std::vector<State> layer{{*maze.cow, "........."}};
    std::set<State> seen(layer.begin(), layer.end());
    std::map<std::string, int> wins;
    for (int steps = 1; !layer.empty(); ++steps) {
        std::vector<State> nextLayer;
        for (const auto& [cell, board] : layer) {
            for (const Cell next : placesAfterOneStep(maze.grid, cell)) {
                State state{next, board};
                if (maze.papers.contains(next) && board[maze.papers.at(next).square] == '.') {
                    state.second[maze.papers.at(next).square] =
                        static_cast<char>(maze.papers.at(next).letter);
                }
                if (isWin(state.second)) {
                    wins.try_emplace(state.second, steps);
                } else if (seen.insert(state).second) {
                    nextLayer.push_back(state);
                }
            }
        }
        layer = std::move(nextLayer);
    }
    return wins;
}

} // namespace boomoo::test
