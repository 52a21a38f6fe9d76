#pragma once

#include <QStringList>

namespace boomoo::app {

enum class Language { English, Chinese };

/// Returns the language of the first of these locales that BooMoo supports, or else English.
Language languageAmong(const QStringList& locales);

/// Returns the language that the user has chosen, or else the system's.
Language preferredLanguage();

/// Sets the language of all text that is made from now on: BooMoo's and Qt's messages, numbers and lists. The
/// application must exist.
void installLanguage(Language language);

} // namespace boomoo::app
