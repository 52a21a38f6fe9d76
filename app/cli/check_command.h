#pragma once

#include "cli/console.h"

#include <vector>

namespace boomoo::cli {

Exit runCheck(const std::vector<std::string>& files, int ghosts);

} // namespace boomoo::cli
