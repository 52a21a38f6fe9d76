#pragma once

// These functions apply the rules as plainly as possible, and share no code with the solver.

#include <boomoo/cow.h>
#include <boomoo/ghosts.h>

#include <set>

namespace boomoo::test {

using Places = std::vector<Cell>;

Places startsOf(const GhostMaze& maze);
Places goalsOf(const GhostMaze& maze);
/// Returns every legal step. Each ghost tries to stay, then up, down, left and right; the last one's choice
/// changes fastest.
std::vector<Places> jointSteps(const Grid& grid, const Places& from);
/// Returns the fewest steps to each state that can be reached.
std::map<Places, int> stepsFrom(const Grid& grid, const Places& from);

/// Returns the fewest steps, or nothing if the maze is impossible.
std::optional<int> fewestSteps(const GhostMaze& maze);

/// Returns the fewest moves with which one ghost could be on its goal at the plan's end, while the others
/// keep their paths.
int fewestMoves(const GhostMaze& maze, const Plan& plan, int ghost);

int movesOf(const Path& path);

bool isWin(const std::string& board);
/// Maps the text of each board that the cow can write to the cells on which she can stand with it.
std::map<std::string, std::set<Cell>> cowStates(const CowMaze& maze);
/// Returns the board after the cow has stepped on a cell.
std::string boardAfter(const CowMaze& maze, std::string board, Cell cell);

/// Maps each winning board's text to the length of a shortest walk to it.
std::map<std::string, int> winningWalks(const CowMaze& maze);

} // namespace boomoo::test
