#pragma once

#include "modes/search/code_view.h"
#include "modes/search/listing_view.h"
#include "stage/stage.h"

namespace boomoo::app {

/// This pane shows a search as pseudocode or, if the user asks, as a whole program in C++ or Python.
class CodePane : public QWidget {
    Q_OBJECT

public:
    struct Line {
        QString text;
        QString part; ///< This part of the program does what the line of pseudocode says.
    };

    /// Its actions belong to the stage.
    CodePane(Stage& stage, const Workbench& bench);

    /// `program` names a `Listing`.
    void setCode(const QString& program, std::vector<Line> lines);
    /// With -1, no line is lit.
    void light(int line);
    bool showsProgram() const { return !m_listing->isHidden(); }
    /// Returns what `Stage::wantedWidth` should return.
    int wantedWidth() const { return showsProgram() ? ListingView::wantedWidth + 32 : 0; }

signals:
    /// A program has taken the place of the pseudocode, or the other way round.
    void changed();

private:
    void refresh();

    const QAction* m_hideAnswers;
    QList<QAction*> m_choices;
    CodeView* m_pseudocode;
    ListingView* m_listing;
    QString m_program;
    std::vector<Line> m_lines;
};

} // namespace boomoo::app
