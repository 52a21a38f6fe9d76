#pragma once

#include "cli/console.h"

#include <filesystem>

namespace boomoo::cli {

struct VerifyOptions {
    std::string mazeFile;
    std::string planFile;
    int maze = 0;              ///< From 1; 0 for the only one.
    std::filesystem::path map; ///< Of a scenario.
    Control control;
};

Exit runVerify(const VerifyOptions& options);

} // namespace boomoo::cli
