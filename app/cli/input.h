#pragma once

#include "cli/console.h"

#include <boomoo/formats.h>

#include <functional>

namespace boomoo::cli {

/// A maze with its place in the input.
struct Entry {
    std::string file; ///< As given; "-" for standard input.
    int number;       ///< From 1.
    int line;
    Maze maze;

    /// "FILE:LINE:1: maze K: ".
    std::string place() const;
};

/// Reads each file, or standard input if there is none, and hands its mazes to `handle`. Notes and errors go
/// to standard error; a broken file is passed over. Returns the worst status.
Exit forEachFile(std::vector<std::string> files, const std::function<Exit(std::vector<Entry>)>& handle);

/// The name of a file in messages.
std::string displayName(const std::string& file);

} // namespace boomoo::cli
