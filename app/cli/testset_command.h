#pragma once

#include "cli/console.h"

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo::cli {

struct TestsetOptions {
    PuzzleKind puzzle = PuzzleKind::Ghosts;
    std::uint64_t seed = 1;
    std::string fromFile;
    std::string folder;
};

Exit runTestset(const TestsetOptions& options);

} // namespace boomoo::cli
