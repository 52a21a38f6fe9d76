#pragma once

#include "modes/draw/catch_list.h"
#include "modes/draw/drawer.h"
#include "modes/draw/pen.h"
#include "modes/draw/problem_list.h"
#include "modes/draw/program_answer.h"
#include "modes/draw/selector.h"
#include "modes/draw/what_if.h"

namespace boomoo::app {

/// This stage is Draw mode for any puzzle. It has the brushes, the cell cursor, the selection, the problems
/// and the answer's routes.
class DrawStage : public Stage {
    Q_OBJECT

public:
    explicit DrawStage(const Workbench& bench);

    void paint(Scene& scene) const override;
    bool pointer(const Pointer& event) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(QKeyEvent& event) override;
    void cameraChanged(const Camera& camera) override { m_whatIf->setView(camera); }
    QString describe(Cell cell) const override { return m_whatIf->describe(cell); }
    QWidget* drawer() override { return m_drawer.get(); }
    bool isBusy() const override { return m_whatIf->isBusy() || m_catches->isBusy(); }
    void stop() override { m_whatIf->stop(); }

    Selection& selection() { return m_selection; }
    /// Lays a block on the selection, or else at the cursor, and turns to the Select tool so that it can be
    /// moved.
    void paste(const Sketch& block);

protected:
    void mazeChanged() override;
    void answerChanged() override;
    void deactivated() override;

private:
    void addBrushes();
    void addShapes();
    void chooseBrush(bool paintsFloor, const PieceBrush* pieces);
    void chooseSelecting();
    void showToolOptions(const QString& hint);
    /// Returns the cell of the piece that is drawn under the pointer, or else the cell there.
    Cell cellOf(const Pointer& event) const;
    void selectingKey(const QKeyEvent& event);
    void paintingKey(const QKeyEvent& event);
    void moveCursor(Cell cell);
    void paintGridLines(Scene& scene, const Grid& grid) const;

    std::vector<PieceBrush> m_brushes;
    Pen m_pen;
    Selection m_selection;
    Selector m_selector;
    bool m_selects = false; ///< This is set while the Select tool is chosen instead of a brush.
    QAction* m_wallBrush = nullptr;
    QAction* m_floorBrush = nullptr;
    QAction* m_selectTool = nullptr;
    QWidget* m_shapes = nullptr;
    QLabel* m_hint;
    WhatIf* m_whatIf = nullptr;
    CatchList* m_catches = nullptr;
    ProgramAnswer* m_programAnswer;
    ProblemList* m_problems;
    std::unique_ptr<Drawer> m_drawer;
    TrackPtr m_routes;
    Cell m_cursor{1, 1};
    /// This is the offset from the pointer's cell to the cell of the large piece that is being dragged.
    Cell m_grip;
    bool m_showsCursor = false;
};

} // namespace boomoo::app
