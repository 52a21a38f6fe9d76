#pragma once

#include "cli/console.h"
#include "system/load.h"

#include <vector>

namespace boomoo::cli {

struct CheckOptions {
    std::vector<std::string> files;
    system::ScenarioChoice scenario;
    bool strict = false; ///< The bytes must be exactly the judge's.
};

Exit runCheck(const CheckOptions& options);

} // namespace boomoo::cli
