#pragma once

#include "kit/remark_list.h"
#include "modes/draw/pen.h"
#include "modes/draw/text_pane.h"

class QLabel;

namespace boomoo::app {

/// Draw mode, for any puzzle: the brushes, the cell cursor, the list of problems, and the answer's routes.
class DrawStage : public Stage {
    Q_OBJECT

public:
    explicit DrawStage(const Workbench& bench);

    void paint(Scene& scene) const override;
    bool pointer(const Pointer& event) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(QKeyEvent& event) override;
    QWidget* drawer() override { return m_drawer.get(); }

protected:
    void mazeChanged() override;
    void answerChanged() override;

private:
    void addBrushes();
    void addShapes();
    void makeDrawer();
    void chooseBrush(bool paintsFloor, const PieceBrush* pieces);
    void moveCursor(Cell cell);
    void paintGridLines(Scene& scene, const Grid& grid) const;

    std::vector<PieceBrush> m_brushes;
    Pen m_pen;
    QAction* m_wallBrush = nullptr;
    QWidget* m_shapes = nullptr;
    QLabel* m_hint;
    RemarkList* m_problems;
    TextPane* m_textPane;
    std::unique_ptr<QWidget> m_drawer;
    AnswerPtr m_answer;
    TrackPtr m_routes;
    std::vector<Cell> m_marked;
    Cell m_cursor{1, 1};
    bool m_showsCursor = false;
};

} // namespace boomoo::app
