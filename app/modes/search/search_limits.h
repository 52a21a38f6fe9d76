#pragma once

#include "model/settings.h"

#include <boomoo/control.h>

#include <QString>

#include <array>

namespace boomoo::app {

/// The limits are narrowed so that three recorded searches and the window stay under 512 MiB together,
/// and so that a search with no end in sight soon shows what it has.
Control searchLimits(Control control = settings::limits());

/// A search is recorded for this much work, then for more, and at last to its end. So its beginning plays at
/// once, and no record is ever read while it is written.
inline constexpr std::array<std::uint64_t, 4> partsOfWork{50'000, 1'000'000, 12'000'000, UINT64_MAX / 2};

/// The text says that only a part of a search is shown, and why.
QString whyCutShort(Reason limit);

} // namespace boomoo::app
