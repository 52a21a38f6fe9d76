#pragma once

#include "cli/console.h"

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo::cli {

struct JudgeOptions {
    PuzzleKind puzzle = PuzzleKind::Ghosts;
    std::string source;
    std::vector<std::string> command; ///< A command takes the place of a source.
    bool json = false;
    std::uint64_t seed = 1;
    std::optional<double> seconds;
    std::optional<int> mebibytes;
    std::string testsFile;
    std::string saveFile;
};

Exit runJudge(const JudgeOptions& options);

} // namespace boomoo::cli
