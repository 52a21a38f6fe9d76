#pragma once

#include "stage/evidence.h"
#include "stage/puzzle.h"

namespace boomoo::app {

class FittingLabel;

/// "Yours" beside "Right", what explains the difference, and the puzzle's evidence for that.
class Comparison : public QWidget {
    Q_OBJECT

public:
    struct Case {
        const Puzzle* puzzle;
        MazePtr maze;
        QString yours;
        int right;
        std::vector<Fact> findings;
        std::optional<WrongRule> rule;
    };

    explicit Comparison(const Theme& theme);

    /// With no case it hides.
    void setCase(const std::optional<Case>& shown);

    /// Null with no case.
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
