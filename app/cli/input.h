#pragma once

#include "cli/console.h"
#include "system/load.h"

#include <boomoo/experimental/puzzles.h>

#include <functional>

namespace boomoo::cli {

/// An `Entry` is a maze with its place in the input.
struct Entry {
    std::string file; ///< The name is as the user gave it, and "-" is standard input.
    int number;       ///< Mazes count from 1.
    int line;
    Maze maze;
    system::Paths inputs; ///< The maze was read from these files.
    Ends fleet;           ///< A scenario's agents are here if they are more than the maze can hold.

    /// The text has the form "FILE:LINE:1: maze K: ".
    std::string place() const;
};

/// `forEachFile` reads each file, or standard input if there is none, and hands its mazes and its bytes to
/// `handle`. Notes and errors go to standard error; a broken file is passed over. It returns the worst
/// status.
Exit forEachFile(std::vector<std::string> files, const system::ScenarioChoice& scenario,
                 const std::function<Exit(std::vector<Entry>, std::string_view bytes)>& handle);

struct FinishedMazes {
    std::vector<Maze> mazes;
    system::Paths inputs; ///< The mazes were read from these files.
};

/// `finishedMazesOf` returns the mazes of a file. If it is broken, of another puzzle or unfinished, standard
/// error says so, and there are none.
FinishedMazes finishedMazesOf(const std::string& file, PuzzleKind puzzle);

// Each of these says on standard error why it returns false.

/// `pickMaze` keeps just the maze with that number, or all for 0.
bool pickMaze(std::vector<Entry>& entries, int number);
bool isOneGhostMaze(const std::vector<Entry>& entries, const std::string& neededBy);
bool areFinished(const std::vector<Entry>& entries);

} // namespace boomoo::cli
