#pragma once

#include "stage/puzzle.h"

#include <QScrollArea>

namespace boomoo::app {

/// The start page shows the recent files, and each puzzle's rules and examples, while no file is open.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage(const Puzzles& puzzles, const Theme& theme);

signals:
    void fileChosen(const QString& path);
    void exampleChosen(const boomoo::app::Puzzle* puzzle, const boomoo::app::Example& example);
    void lessonWanted(const boomoo::app::Puzzle* puzzle);
    void judgeWanted(const boomoo::app::Puzzle* puzzle);
    void newMazeWanted(const boomoo::app::Puzzle* puzzle);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSection(const Puzzle& puzzle, const Theme& theme);

    QWidget* m_recent;
};

} // namespace boomoo::app
