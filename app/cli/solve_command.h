#pragma once

#include "cli/console.h"

#include <vector>

namespace boomoo::cli {

struct SolveOptions {
    std::vector<std::string> files;
    bool json = false;
    bool walks = false;
    int maze = 0; ///< From 1; 0 for all.
    Control control;
};

Exit runSolve(const SolveOptions& options);

} // namespace boomoo::cli
