#pragma once

#include "cli/console.h"

#include <vector>

namespace boomoo::cli {

struct CheckOptions {
    std::vector<std::string> files;
    int ghosts = 0;      ///< Of a scenario; 0 for all.
    bool strict = false; ///< The bytes must be exactly the judge's.
};

Exit runCheck(const CheckOptions& options);

} // namespace boomoo::cli
