#pragma once

#include <boomoo/control.h>

#include <QStringList>

// What the window remembers between runs. The keys are a promise: users' settings must open in later
// releases.
namespace boomoo::app::settings {

/// A whole number in a range. A stored value that is damaged or out of range reads as the default.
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

inline constexpr Number theme{"view/theme", FollowSystem, FollowSystem, Dark};
inline constexpr Number language{"view/language", AsTheSystem, AsTheSystem, InChinese};
inline constexpr Number reducedMotion{"view/reducedMotion", 0};
inline constexpr Number textPercent{"view/textPercent", 100, 100, 150}; ///< Of the system's size.
inline constexpr Number showList{"view/showList", 1};
inline constexpr Number showPanel{"view/showPanel", 1};
inline constexpr Number showTimeline{"view/showTimeline", 1};
// For a font of 13 pixels. A height of 0 is the one that the content asks for.
inline constexpr Number listWidth{"view/listWidth", 184, 0, 4000};
inline constexpr Number panelWidth{"view/panelWidth", 312, 0, 4000};
inline constexpr Number timelineHeight{"view/timelineHeight", 0, 0, 4000};
inline constexpr Number textPaneHeight{"view/textPaneHeight", 0, 0, 4000};
inline constexpr Number textPane{"view/textPane", 0};
inline constexpr Number sortByWalk{"view/sortByWalk", 1};
inline constexpr Number showRange{"view/showRange", 0};
// Whether the table of states or the graph of boards is beside the maze.
inline constexpr Number statesInWatch{"view/statesInWatch", 0};
inline constexpr Number statesInSearch{"view/statesInSearch", 1};
inline constexpr Number statesInPlay{"view/statesInPlay", 0};
inline constexpr Number speed{"playback/speed", 0, -2, 3}; ///< As a power of two.
inline constexpr Number loop{"playback/loop", 0};
inline constexpr Number timeLimit{"solve/seconds", 60, 1, 86'400};
inline constexpr Number memoryLimit{"solve/mebibytes", 2048, 16, 1 << 20};

/// The user's time and memory limits.
Control limits();

QByteArray geometry();
void setGeometry(const QByteArray& geometry);

/// The newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace boomoo::app::settings
