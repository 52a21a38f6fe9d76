#pragma once

#include <QStringList>

namespace boomoo::app {

enum class Language { English, Chinese };

/// The first of these locale names that BooMoo speaks, or else English.
Language languageAmong(const QStringList& locales);

/// The user's choice, or else the system's.
Language preferredLanguage();

/// Sets the language of all that is worded from now on: BooMoo's words and Qt's, numbers and lists. The
/// application must exist.
void installLanguage(Language language);

} // namespace boomoo::app
