#pragma once

#include <boomoo/control.h>

#include <QStringList>

// The window remembers these settings between runs. The keys must not change, because users' settings must
// open in later releases.
namespace boomoo::app::settings {

/// A Number is a setting that holds a whole number in a range. A stored value that is damaged or out of range
/// reads as the default.
struct Number {
    const char* key;
    int fallback;
    int lowest = 0;
    int highest = 1;

    int get() const;
    void set(int value) const;
};

enum ThemeChoice { FollowSystem, Light, Dark };
enum LanguageChoice { AsTheSystem, InEnglish, InChinese };
enum CodeChoice { Pseudocode, InCpp, InPython };

inline constexpr Number theme{"view/theme", FollowSystem, FollowSystem, Dark};
inline constexpr Number language{"view/language", AsTheSystem, AsTheSystem, InChinese};
inline constexpr Number reducedMotion{"view/reducedMotion", 0};
/// The size of text is a percentage of the system's size.
inline constexpr Number textPercent{"view/textPercent", 100, 100, 150};
inline constexpr Number showList{"view/showList", 1};
inline constexpr Number compactList{"view/compactList", 0};
inline constexpr Number hideAnswers{"view/hideAnswers", 0};
inline constexpr Number showPanel{"view/showPanel", 1};
inline constexpr Number showTimeline{"view/showTimeline", 1};
// These sizes are in pixels for a 13-pixel font. A height of 0 means the one that the content asks for.
inline constexpr Number listWidth{"view/listWidth", 184, 0, 4000};
inline constexpr Number panelWidth{"view/panelWidth", 312, 0, 4000};
inline constexpr Number timelineHeight{"view/timelineHeight", 0, 0, 4000};
inline constexpr Number textPaneHeight{"view/textPaneHeight", 0, 0, 4000};
inline constexpr Number textPane{"view/textPane", 0};
inline constexpr Number sortByWalk{"view/sortByWalk", 1};
inline constexpr Number showRange{"view/showRange", 0};
inline constexpr Number showBits{"view/showBits", 0};
inline constexpr Number lessonCode{"view/lessonCode", 0}; ///< The value is a `CodeLanguage`.
inline constexpr Number code{"view/code", Pseudocode, Pseudocode, InPython};
// These say whether the table of states or the graph of boards is beside the maze.
inline constexpr Number statesInWatch{"view/statesInWatch", 0};
inline constexpr Number statesInSearch{"view/statesInSearch", 1};
inline constexpr Number statesInPlay{"view/statesInPlay", 0};
inline constexpr Number speed{"playback/speed", 0, -2, 3}; ///< The speed is stored as an exponent of two.
inline constexpr Number loop{"playback/loop", 0};
inline constexpr Number timeLimit{"solve/seconds", 60, 1, 86'400};
inline constexpr Number memoryLimit{"solve/mebibytes", 2048, 16, 1 << 20};

/// Returns the folder that the variable BOOMOO_HOME names. If it is not empty, the settings and the recovery
/// files are kept there, and nothing in the system's usual places.
QString ownHome();

/// Returns the compiler that the user has chosen for Judge. It is empty if BooMoo is to find one.
QString compiler();
void setCompiler(const QString& path);

/// Returns the user's time and memory limits.
Control limits();

QByteArray geometry();
void setGeometry(const QByteArray& geometry);

/// Returns the recent files, with the newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace boomoo::app::settings
