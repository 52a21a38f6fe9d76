#pragma once

#include "model/shapes.h"
#include "stage/stage.h"

namespace boomoo::app {

/// The pen turns presses and moves, by mouse or by keys, into edits. Everything from a press to its release
/// is one step of the undo history.
class Pen : public QObject {
    Q_OBJECT

public:
    struct Tool {
        bool paintsFloor = false;
        Shape shape = Shape::Freehand;
        const PieceBrush* pieces = nullptr; ///< If this is set, the other two fields matter only for erasing.
    };

    explicit Pen(const Workbench& bench);

    const Tool& tool() const { return m_tool; }
    void setTool(const Tool& tool);

    bool isDown() const { return m_gesture != Gesture::None; }

    /// Begins a stroke. On a piece it picks the piece up, or deletes it if `erases` is set.
    void press(Cell cell, bool erases);
    void moveTo(Cell cell);
    void release();
    void cancel();

    /// Shows what a press at the cell would do.
    void paintPreview(Scene& scene, Cell cell) const;

signals:
    void said(const QString& message);

private:
    enum class Gesture { None, Painting, Carrying, Placing };

    const Sketch& sketch() const;
    void paint(Cell from, Cell to);
    void carryTo(Cell cell);
    void place(Cell cell);
    /// Says why the carried piece cannot go on a cell. The text is empty if it can.
    QString obstacleAt(Cell cell) const;
    void show(const Sketch& changed);

    const Workbench& m_bench;
    Tool m_tool;
    Gesture m_gesture = Gesture::None;
    bool m_paintsFloor = false;
    bool m_hasMoved = false;
    bool m_hasSparedPieces = false;
    bool m_isOwnEdit = false; ///< This is set while the pen itself is changing the document.
    Cell m_from;
    Cell m_last;
    Piece m_piece; ///< This piece is being carried, or was placed last.
    Sketch m_before;
    mutable std::optional<Sketch> m_sketch; ///< This caches the document's sketch until the document changes.
    /// These cells are sorted, and are cached until the document changes.
    mutable std::vector<Cell> m_previewedArea;
};

} // namespace boomoo::app
