#pragma once

#include "cli/console.h"

#include <filesystem>

namespace boomoo::cli {

struct VerifyOptions {
    std::string mazeFile;
    std::string planFile;
    int maze = 0;              ///< Mazes count from 1, and 0 stands for the only one.
    std::filesystem::path map; ///< It is the map of a scenario.
    Control control;
};

Exit runVerify(const VerifyOptions& options);

} // namespace boomoo::cli
