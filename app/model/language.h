#pragma once

namespace boomoo::app {

/// Sets the window's language, which is English: its plurals, and how numbers and lists are written. Call it
/// once the application exists, before anything is worded.
void installLanguage();

} // namespace boomoo::app
