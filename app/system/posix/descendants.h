#pragma once

#include "system/child.h"

// Plain POSIX can follow a program's descendants only as a process group, and `posix/descendants.cpp` does
// that. Linux can also follow those that leave the group, and uses `linux/descendants.cpp`.
namespace boomoo::system {

/// The supervisor calls this first. It closes every descriptor from this one on.
void becomeSupervisor(int firstUnused);
/// The supervisor calls this to kill the descendants that have left the program's group.
void killStrays();

/// `usageBelow` returns what all the descendants of a supervisor use together.
Usage usageBelow(int supervisor);

} // namespace boomoo::system
