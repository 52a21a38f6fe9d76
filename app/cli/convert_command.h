#pragma once

#include "cli/console.h"
#include "system/load.h"

namespace boomoo::cli {

struct ConvertOptions {
    std::string file;
    std::string out;
    int maze = 0; ///< Mazes count from 1, and 0 stands for the only one.
    system::ScenarioChoice scenario;
};

Exit runConvert(const ConvertOptions& options);

} // namespace boomoo::cli
