#include "modes/draw/pen.h"

namespace boomoo::app {
namespace {

/// In a larger maze, finding the area under the pointer would make the pointer lag.
constexpr int mostCellsForAreaPreview = 256 * 256;

} // namespace

Pen::Pen(const Workbench& bench) : m_bench(bench) {
    bench.model.on(anotherMaze, this, [this] {
        m_sketch.reset();
        m_previewedArea.clear();
        if (!m_isOwnEdit) {
            m_gesture = Gesture::None;
        }
    });
}

void Pen::setTool(const Tool& tool) {
    m_gesture = Gesture::None;
    m_bench.document().commitEdit();
    m_tool = tool;
}

void Pen::press(Cell cell, bool erases) {
    release();
    m_before = sketch();
    m_from = cell;
    m_last = cell;
    m_hasMoved = false;
    m_hasSparedPieces = false;
    if (const std::optional<Piece> piece = m_before.pieceAt(cell); piece && erases) {
        Sketch changed = m_before;
        changed.remove(*piece);
        show(changed);
        m_bench.document().commitEdit();
    } else if (piece) {
        m_gesture = Gesture::Carrying;
        m_piece = *piece;
    } else if (m_tool.pieces != nullptr && !erases) {
        m_gesture = Gesture::Placing;
        place(cell);
    } else {
        m_gesture = Gesture::Painting;
        m_paintsFloor = erases || m_tool.paintsFloor;
        paint(cell, cell);
    }
}

void Pen::moveTo(Cell cell) {
    if (!isDown() || cell == m_last) {
        return;
    }
    m_hasMoved = true;
    if (m_gesture == Gesture::Carrying) {
        carryTo(cell);
    } else if (m_gesture == Gesture::Painting && m_tool.shape != Shape::Area) {
        paint(m_tool.shape == Shape::Freehand ? m_last : m_from, cell);
    }
    m_last = cell;
}

void Pen::release() {
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Carrying && !m_hasMoved && m_tool.pieces != nullptr) {
        place(m_from);
    } else if (gesture == Gesture::Carrying && !m_hasMoved) {
        emit said(tr("Drag a piece to move it, or right-click to delete it."));
    } else if (gesture == Gesture::Carrying) {
        emit said(obstacleAt(m_last));
    } else if (gesture == Gesture::Placing && m_last != m_from) {
        // A drag places both halves of a pair, such as a ghost and its goal.
        const std::optional<Piece> next = m_tool.pieces->next(sketch());
        if (next && next->id == m_piece.id && next->layer != m_piece.layer) {
            place(m_last);
        }
    } else if (gesture == Gesture::Painting && m_hasSparedPieces) {
        emit said(tr("The wall went round the pieces in its way."));
    }
    m_bench.document().commitEdit();
}

void Pen::cancel() {
    m_gesture = Gesture::None;
    m_bench.document().cancelEdit();
}

void Pen::paintPreview(Scene& scene, Cell cell) const {
    const Grid& grid = sketch().grid();
    if ((isDown() && m_gesture != Gesture::Placing) || !grid.contains(cell)) {
        return;
    }
    if (m_tool.pieces != nullptr) {
        if (std::optional<Piece> next = m_tool.pieces->next(sketch()); next && !sketch().pieceAt(cell)) {
            next->cell = cell;
            scene.painter().setOpacity(0.55);
            m_bench.puzzle().paintPiece(scene, *next);
            scene.painter().setOpacity(1);
        }
    } else if (!sketch().pieceAt(cell)) {
        const QColor colour = faded(m_tool.paintsFloor ? scene.theme().floor : scene.theme().wall, 0.6);
        if (m_tool.shape != Shape::Area || grid.width() * grid.height() > mostCellsForAreaPreview) {
            scene.fill(rectOf(cell), colour);
            return;
        }
        if (!std::ranges::binary_search(m_previewedArea, cell)) {
            m_previewedArea = cellsOf(Shape::Area, grid, cell, cell);
            std::ranges::sort(m_previewedArea);
        }
        scene.fill(m_previewedArea, colour);
    }
}

const Sketch& Pen::sketch() const {
    if (!m_sketch) {
        m_sketch = m_bench.document().sketch();
    }
    return *m_sketch;
}

void Pen::paint(Cell from, Cell to) {
    const bool addsUp = m_tool.shape == Shape::Freehand;
    Sketch changed = addsUp ? sketch() : m_before;
    const int spared = changed.paint(cellsOf(m_tool.shape, changed.grid(), from, to), m_paintsFloor);
    m_hasSparedPieces = spared > 0 || (addsUp && m_hasSparedPieces);
    show(changed);
}

void Pen::carryTo(Cell cell) {
    if (obstacleAt(cell).isEmpty()) {
        Sketch changed = m_before;
        changed.remove(m_piece);
        changed.add({cell, m_piece.layer, m_piece.id});
        show(changed);
    }
}

QString Pen::obstacleAt(Cell cell) const {
    if (!m_before.grid().contains(cell)) {
        return tr("A piece cannot go outside the maze.");
    }
    if (!m_before.grid().isFloor(cell)) {
        return tr("A piece cannot be dropped on a wall. Make that cell floor first.");
    }
    const std::optional<Piece> there = m_before.pieceAt(cell, m_piece.layer);
    return there && *there != m_piece ? tr("That cell is taken by %1.").arg(m_bench.puzzle().describe(*there))
                                      : QString();
}

void Pen::place(Cell cell) {
    const Puzzle& puzzle = m_bench.puzzle();
    Sketch changed = sketch();
    const std::optional<Piece> next = m_tool.pieces->next(changed);
    if (!changed.grid().contains(cell)) {
        emit said(obstacleAt(cell));
        return;
    }
    if (!next) {
        emit said(m_tool.pieces->whenExhausted);
        return;
    }
    m_piece = {cell, next->layer, next->id};
    if (const std::optional<Piece> there = changed.pieceAt(cell, m_piece.layer); there && *there != m_piece) {
        if (!puzzle.isPlentiful(*there) || !puzzle.isPlentiful(m_piece)) {
            emit said(tr("That cell is taken by %1.").arg(puzzle.describe(*there)));
            return;
        }
        emit said(tr("Replaced %1.").arg(puzzle.describe(*there)));
        changed.remove(*there);
    }
    for (const Piece& other : sketch().pieces()) {
        if (other == m_piece ||
            (other.id == m_piece.id && other.layer == m_piece.layer && !puzzle.isPlentiful(other))) {
            changed.remove(other);
        }
    }
    changed.add(m_piece);
    show(changed);
}

void Pen::show(const Sketch& changed) {
    m_isOwnEdit = true;
    m_bench.document().showEdit(changed);
    m_isOwnEdit = false;
}

} // namespace boomoo::app
