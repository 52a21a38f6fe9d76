#pragma once

#include "cli/console.h"
#include "system/load.h"

#include <optional>
#include <vector>

namespace boomoo::cli {

struct SolveOptions {
    std::vector<std::string> files;
    bool json = false;
    bool walks = false;
    int maze = 0; ///< Mazes count from 1, and 0 stands for all.
    system::ScenarioChoice scenario;
    std::optional<std::string> planFile;
    Control control;
};

Exit runSolve(const SolveOptions& options);

} // namespace boomoo::cli
