#include "modes/draw/draw_stage.h"

#include "kit/keys.h"
#include "modes/watch/answer_headline.h"

namespace boomoo::app {
namespace {

constexpr double smallestRuledCell = 8;

bool erases(const QKeyEvent& event) {
    return event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
}

bool presses(const QKeyEvent& event) {
    return isEnter(event) || event.key() == Qt::Key_Space;
}

} // namespace

DrawStage::DrawStage(const Workbench& bench)
    : Stage(bench),
      m_brushes(bench.puzzle().makeBrushes(bench.theme)),
      m_pen(bench),
      m_selection(bench),
      m_selector(m_selection, bench.document()),
      m_hint(makeParagraph({}, "muted")),
      m_programAnswer(new ProgramAnswer(bench)),
      m_problems(new ProblemList(bench)),
      m_drawer(std::make_unique<Drawer>(bench)) {
    column().addWidget(makeAnswerHeadline(bench));
    column().addWidget(m_programAnswer);
    addHeading(column(), tr("Tool"));
    addBrushes();
    addShapes();
    column().addWidget(m_hint);
    column().addSpacing(6);
    m_whatIf = new WhatIf(bench, *this);
    column().addWidget(m_whatIf);
    m_catches = new CatchList(bench, *this);
    column().addWidget(m_catches);
    addHeading(column(), tr("Problems"));
    column().addWidget(m_problems, 1);
    // A block of wall is there to be carved.
    const Grid& grid = gridOf(*bench.document().maze());
    QAction* firstBrush = grid == Grid(grid.width(), grid.height()) ? m_floorBrush : m_wallBrush;
    firstBrush->trigger();

    connect(&m_pen, &Pen::said, this, &Stage::said);
    connect(&m_selection, &Selection::said, this, &Stage::said);
    connect(m_problems, &ProblemList::marked, this, &Stage::cellWanted);
    connect(m_problems, &ProblemList::picked, this, &Stage::pictureChanged);
    for (const auto news : {&Stage::pictureChanged, &Stage::busyChanged}) {
        connect(&m_selection, &Selection::changed, this, news);
        connect(m_whatIf, &WhatIf::changed, this, news);
    }
}

void DrawStage::addBrushes() {
    m_wallBrush =
        makeAction(this, {"wall", tr("Wall"), "wall", {Qt::Key_W}}, [this] { chooseBrush(false, nullptr); });
    m_floorBrush = makeAction(this, {"floor", tr("Floor"), "floor", {Qt::Key_F}},
                              [this] { chooseBrush(true, nullptr); });
    QList<QAction*> brushes{m_wallBrush, m_floorBrush};
    for (const PieceBrush& brush : m_brushes) {
        brushes << makeAction(this, {brush.id, brush.name, brush.id, {brush.key}},
                              [this, &brush] { chooseBrush(false, &brush); });
    }
    m_selectTool =
        makeAction(this, {"select", tr("Select"), "select", {Qt::Key_S}}, [this] { chooseSelecting(); });
    brushes << m_selectTool;
    makeAction(this, {"selectAll", tr("Select &all"), {}, keysFor(QKeySequence::SelectAll)}, [this] {
        m_selectTool->trigger();
        m_selection.select({}, {bench().puzzle().about().maxSide, bench().puzzle().about().maxSide});
    });
    column().addWidget(makeSwitch(brushes, Qt::ToolButtonTextUnderIcon));
    for (const PieceBrush& brush : m_brushes) {
        if (brush.options != nullptr) {
            column().addWidget(brush.options);
        }
    }
}

void DrawStage::addShapes() {
    QList<QAction*> shapes;
    for (const ActionSpec& spec : {ActionSpec{"freehand", tr("Free"), "brush", {Qt::Key_B}},
                                   ActionSpec{"line", tr("Line"), "line", {Qt::Key_L}},
                                   ActionSpec{"rectangle", tr("Box"), "rectangle", {Qt::Key_R}},
                                   ActionSpec{"area", tr("Fill"), "fill", {Qt::Key_A}}}) {
        shapes << makeAction(this, spec, [this, shape = static_cast<Shape>(shapes.size())] {
            if (m_selects || m_pen.tool().pieces != nullptr) {
                m_wallBrush->trigger();
            }
            m_pen.setTool({m_pen.tool().paintsFloor, shape});
            emit pictureChanged();
        });
    }
    m_shapes = makeSwitch(shapes, Qt::ToolButtonTextUnderIcon);
    shapes.front()->setChecked(true);
    column().addWidget(m_shapes);
}

void DrawStage::chooseBrush(bool paintsFloor, const PieceBrush* pieces) {
    m_selects = false;
    m_selector.release();
    m_selection.clear();
    m_pen.setTool({paintsFloor, m_pen.tool().shape, pieces});
    showToolOptions(pieces != nullptr
                        ? pieces->hint
                        : tr("Drag to paint. The right button erases. The arrow keys and Enter work too."));
}

void DrawStage::chooseSelecting() {
    m_selects = true;
    m_pen.setTool({false, m_pen.tool().shape});
    showToolOptions(tr("Drag to select cells, and drag them to move them. Copy, cut, paste, flip, rotate and "
                       "Delete then act on them. With keys: Space, arrows, Space."));
}

void DrawStage::showToolOptions(const QString& hint) {
    const PieceBrush* pieces = m_pen.tool().pieces;
    m_shapes->setVisible(!m_selects && pieces == nullptr);
    for (const PieceBrush& brush : m_brushes) {
        if (brush.options != nullptr) {
            brush.options->setVisible(&brush == pieces);
        }
    }
    m_hint->setText(hint);
    emit pictureChanged();
}

void DrawStage::paste(const Sketch& block) {
    m_selectTool->trigger();
    m_selection.paste(block, m_cursor);
    emit cellWanted(m_selection.corner());
}

void DrawStage::mazeChanged() {
    m_drawer->refresh(true);
    m_programAnswer->refresh(true);
}

void DrawStage::answerChanged() {
    const AnswerPtr answer = bench().answers.selected();
    m_routes = answer ? bench().puzzle().trackOf(bench().document().maze(), answer) : nullptr;
    m_problems->refresh();
    m_whatIf->refresh(true);
    m_catches->refresh(true);
    emit pictureChanged();
}

void DrawStage::deactivated() {
    m_selection.clear();
    m_drawer->refresh(false);
    m_whatIf->refresh(false);
    m_catches->refresh(false);
    m_programAnswer->refresh(false);
}

void DrawStage::paint(Scene& scene) const {
    const Maze& maze = *bench().document().maze();
    paintGridLines(scene, gridOf(maze));
    if (m_routes) {
        m_routes->paintOutline(scene);
    } else {
        bench().puzzle().paintPieces(scene, maze);
    }
    m_whatIf->paint(scene);
    m_problems->paintMarks(scene);
    m_selection.paint(scene);
    if (m_showsCursor && gridOf(maze).contains(m_cursor)) {
        if (!m_selects) {
            m_pen.paintPreview(scene, m_cursor);
        }
        scene.frame(m_cursor,
                    m_pen.isDown() || m_selector.isDown() ? scene.theme().warning : scene.theme().text);
    }
}

void DrawStage::paintGridLines(Scene& scene, const Grid& grid) const {
    if (scene.cellSize() < smallestRuledCell) {
        return;
    }
    const QColor colour =
        scene.theme().dark ? faded(scene.theme().text, 0.11) : faded(scene.theme().floor, 0.22);
    const double width = 1 / scene.camera().cellPixels();
    const QRect cells = scene.visibleCells(grid);
    for (int row = cells.top(); row <= cells.bottom() + 1; ++row) {
        scene.fill(QRectF(0, row, grid.width(), width), colour);
    }
    for (int column = cells.left(); column <= cells.right() + 1; ++column) {
        scene.fill(QRectF(column, 0, width, grid.height()), colour);
    }
}

bool DrawStage::pointer(const Pointer& event) {
    const bool isPress = event.kind == Pointer::Kind::Press &&
                         (event.button == Qt::LeftButton || event.button == Qt::RightButton);
    if (event.kind == Pointer::Kind::Leave) {
        m_showsCursor = m_pen.isDown() || m_selector.isDown();
    } else if (isPress && !m_selects) {
        moveCursor(cellOf(event));
        m_grip = m_cursor - event.cell();
    } else {
        moveCursor(event.cell() + m_grip);
    }
    if (isPress && m_selects) {
        m_selector.press(m_cursor);
    } else if (isPress) {
        m_pen.press(m_cursor, event.button == Qt::RightButton);
    } else if (event.kind == Pointer::Kind::Release) {
        m_grip = {};
        m_pen.release();
        m_selector.release();
    }
    emit pictureChanged();
    return true;
}

Cell DrawStage::cellOf(const Pointer& event) const {
    if (event.pieceSize <= 1) {
        return event.cell();
    }
    const Sketch sketch = bench().document().sketch();
    std::vector<QPointF> centres;
    for (const Piece& piece : sketch.pieces()) {
        if (!bench().puzzle().isPlentiful(piece)) { // Only such pieces are drawn larger than their cells.
            centres.push_back(centreOf(piece.cell));
        }
    }
    const int hit = event.pieceAmong(centres);
    return hit < 0 ? event.cell() : cellAt(centres[hit]);
}

bool DrawStage::wantsKey(const QKeyEvent& event) const {
    const int key = event.key();
    const PieceBrush* pieces = m_pen.tool().pieces;
    const bool cancels = key == Qt::Key_Escape && (m_pen.isDown() || !m_selection.isEmpty());
    const bool setsOption = pieces != nullptr && key < 0x80 && pieces->keys.contains(QChar(key));
    return isPlain(event) && (directionOf(event) || presses(event) || erases(event) || cancels || setsOption);
}

void DrawStage::key(QKeyEvent& event) {
    const Cell way = directionOf(event).value_or(Cell{});
    if (way != Cell{} && !m_selection.isEmpty() && !m_selector.isDown()) {
        m_selector.nudge(way);
    }
    const Grid& grid = gridOf(*bench().document().maze());
    const Cell wanted = m_cursor + way;
    moveCursor(
        {std::clamp(wanted.row, 0, grid.height() - 1), std::clamp(wanted.column, 0, grid.width() - 1)});
    if (m_selects) {
        selectingKey(event);
    } else {
        paintingKey(event);
    }
    emit cellWanted(m_cursor);
    emit pictureChanged();
}

void DrawStage::selectingKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        m_selector.cancel();
    } else if (erases(event) && !m_selection.isEmpty()) {
        m_selector.release();
        m_selection.erase();
    } else if (presses(event) && m_selector.isDown()) {
        m_selector.release();
    } else if (presses(event) && !m_selection.isEmpty()) {
        m_selection.clear();
    } else if (presses(event)) {
        m_selector.press(m_cursor);
    }
}

void DrawStage::paintingKey(const QKeyEvent& event) {
    const Pen::Tool& tool = m_pen.tool();
    if (event.key() == Qt::Key_Escape) {
        m_pen.cancel();
    } else if (presses(event) || erases(event)) {
        // Space holds the pen down until the next press. For a shape that has two ends, every painting key
        // does.
        const bool hasTwoEnds =
            tool.pieces == nullptr && (tool.shape == Shape::Line || tool.shape == Shape::Rectangle);
        const bool wasDown = m_pen.isDown();
        if (!wasDown) {
            m_pen.press(m_cursor, erases(event));
        }
        if (wasDown || (event.key() != Qt::Key_Space && !hasTwoEnds)) {
            m_pen.release();
        }
    } else if (!directionOf(event)) {
        tool.pieces->onKey(QChar(event.key()));
    }
}

void DrawStage::moveCursor(Cell cell) {
    m_cursor = cell;
    m_showsCursor = true;
    m_pen.moveTo(cell);
    m_selector.moveTo(cell);
}

} // namespace boomoo::app
