#pragma once

#include "cli/console.h"

namespace boomoo::cli {

struct VerifyOptions {
    std::string mazeFile;
    std::string planFile;
    int maze = 0; ///< From 1; 0 for the only one.
    Control control;
};

Exit runVerify(const VerifyOptions& options);

} // namespace boomoo::cli
