#pragma once

#include "ghosts/state_table.h"
#include "ghosts/team.h"

namespace boomoo::test {

/// This fills the table with all that can be reached from the starts. It returns false if that is too much.
bool reachAll(const Team& team, StateTable& table, std::size_t mostStates, Budget& budget);

} // namespace boomoo::test
