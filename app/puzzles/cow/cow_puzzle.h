#pragma once

#include "stage/puzzle.h"

#include <QCoreApplication>

namespace boomoo::app {

class CowPuzzle : public Puzzle {
    Q_DECLARE_TR_FUNCTIONS(CowPuzzle)

public:
    About about() const override;

    PuzzleKind kind() const override { return PuzzleKind::Cow; }
    AnswerPtr solve(const Maze& maze, const Control& control, const OnInterim& onInterim) const override;
    Sketch toSketch(const Maze& maze) const override;
    Maze toMaze(const Sketch& sketch) const override;

    void paintPieces(Scene& scene, const Maze& maze) const override;
    void paintPiece(Scene& scene, Piece piece) const override;
    QString describe(Piece piece) const override;
    QString answerText(int answer) const override;
    bool isPlentiful(Piece piece) const override;
    TrackPtr trackOf(const MazePtr& maze, const AnswerPtr& answer) const override;
    std::vector<ExportOption> exportOptions() const override;
    ExportResult exhibitOf(const ExportRequest& request) const override;
    Handout handout() const override;
    KeyDetails keyDetails(const Maze& maze, const AnswerPtr& answer, int mostCards) const override;
    Lesson lesson() const override;
    std::vector<PieceBrush> makeBrushes(const Theme& theme) const override;
    std::unique_ptr<Stage> makeStage(Mode mode, const Workbench& bench) const override;
    Evidence* makeEvidence(const MazePtr& maze, const Claim& claim, const Theme& theme) const override;
};

} // namespace boomoo::app
