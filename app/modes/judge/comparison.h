#pragma once

#include "stage/evidence.h"
#include "stage/puzzle.h"

namespace boomoo::app {

class FittingLabel;

/// A comparison shows "Yours" beside "Right", what explains the difference, and the puzzle's evidence for
/// that.
class Comparison : public QWidget {
    Q_OBJECT

public:
    struct Case {
        const Puzzle* puzzle;
        MazePtr maze;
        QString yours;
        int right;
        std::vector<Fact> findings;
        Claim claim;
    };

    explicit Comparison(const Theme& theme);

    /// Shows a case, or hides the widget if there is none.
    void setCase(const std::optional<Case>& shown);

    /// Returns the track to show, or null if there is no case.
    TrackPtr track() const;

signals:
    void trackChanged();

private:
    const Theme& m_theme;
    FittingLabel* m_yours;
    FittingLabel* m_right;
    QWidget* m_words = nullptr;
    Evidence* m_evidence = nullptr;
    TrackPtr m_still;
};

} // namespace boomoo::app
