#pragma once

#include "stage/puzzle.h"

#include <QScrollArea>

namespace boomoo::app {

/// The start page shows each puzzle's rules and examples while no file is open.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(const Puzzles& puzzles, const Theme& theme);

signals:
    void exampleChosen(const boomoo::app::Puzzle* puzzle, const boomoo::app::Example& example);
    void lessonWanted(const boomoo::app::Puzzle* puzzle);
    void judgeWanted(const boomoo::app::Puzzle* puzzle);
    void newMazeWanted(const boomoo::app::Puzzle* puzzle);

private:
    QWidget* makeSection(const Puzzle& puzzle, const Theme& theme);
};

} // namespace boomoo::app
