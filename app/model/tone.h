#pragma once

namespace boomoo::app {

/// A tone says whether a remark is good news or bad.
enum class Tone { Plain, Good, Warning, Bad };

} // namespace boomoo::app
