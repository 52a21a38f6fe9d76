#pragma once

#include "cli/console.h"

#include <boomoo/experimental/puzzles.h>

namespace boomoo::cli {

struct GenerateOptions {
    PuzzleKind puzzle = {};
    std::optional<std::string> seed;
    std::optional<std::string> size;
    int count = 1;
    int ghosts = 0; ///< The value 0 stands for the usual number.
    bool hard = false;
    std::optional<int> answer;
};

Exit runGenerate(const GenerateOptions& options);

} // namespace boomoo::cli
