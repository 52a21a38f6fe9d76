#pragma once

#include "render/theme.h"

#include <boomoo/experimental/ghost_search.h>

#include <QStringList>

namespace boomoo::app {

/// An entry holds all that the window says and draws differently for one of the ghosts' textbook searches.
struct TextbookSearch {
    struct Line {
        std::optional<SearchLine> line; ///< Text that has no line of its own is never lit.
        QString text;
    };

    /// The entry is in the window's current language.
    static TextbookSearch of(Algorithm algorithm);
    /// The race shows this caption until one of the searches is done.
    static QString aboutRace();

    QColor colourIn(const Theme& theme) const { return theme.print ? theme.text : theme.*colour; }

    QString objectName;
    QString optionName; ///< `--algorithm` takes this name, and the search's program is named after it.
    QString label;
    Qt::Key key;
    std::vector<Line> code;
    QString idea;              ///< The race explains the search with it.
    QStringList queueHeadings; ///< Each side has one, in which %1 is the number of waiting states.
    QString afterLayer;        ///< This follows what is said of each layer. It may be empty.
    QString whyImpossible;
    QColor Theme::* colour;
    Qt::PenStyle dashes;
};

} // namespace boomoo::app
