#pragma once

#include <boomoo/control.h>

#include <QString>

namespace boomoo::app {

/// The user's limits, narrowed so that two recorded searches and the window stay under 512 MiB together, and
/// so that a search with no end in sight soon shows what it has.
Control searchLimits();

/// Says that only a part of a search is shown, and why.
QString whyCutShort(Reason limit);

} // namespace boomoo::app
