#pragma once

#include <QStringList>

#include <vector>

namespace boomoo::app {

enum class CodeLanguage { Cpp, Python };

/// A listing is one of the programs in `resources/programs`, as the user reads it.
///
/// In the file, a comment such as `// @take` names the part of the program that follows it. The part ends at
/// the next such comment, or at a line that is indented less. Each other comment is there in English and in
/// Chinese. The listing has no part's name in its text, and has the comments of the window's language.
struct Listing {
    struct Line {
        QString text;
        QString part; ///< The part is empty if the line belongs to none.
    };

    /// `name` is the file's name without its suffix.
    static Listing read(const QString& name, CodeLanguage language);
    static QString suffixOf(CodeLanguage language) { return language == CodeLanguage::Cpp ? "cpp" : "py"; }

    QString text() const;

    std::vector<Line> lines;
};

} // namespace boomoo::app
