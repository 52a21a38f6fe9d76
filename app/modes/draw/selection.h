#pragma once

#include "stage/stage.h"

class QMimeData;

namespace boomoo::app {

/// A selection is a rectangle of cells that can be moved, changed, copied and replaced, with the pieces in
/// it.
///
/// Once it has been moved or pasted it floats: what lies under it comes back when it moves on. Any change to
/// the maze that is not its own ends the selection.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Workbench& bench);

    bool isEmpty() const { return m_rect.isEmpty(); }
    /// Returns the selected cells, with x for the column.
    QRect rect() const { return m_rect; }
    Cell corner() const { return {m_rect.top(), m_rect.left()}; }

    void select(Cell corner, Cell oppositeCorner);
    void clear();

    /// Moves the selection, but not past the maze's edges. The move is provisional until the document commits
    /// it.
    void moveTo(Cell corner);

    // `change` and `erase` each make one step of the undo history.
    void change(const std::function<Sketch(const Sketch&)>& change);
    void erase();
    /// Lays a block with its top left on `corner`, or as near as fits, and selects it.
    void paste(const Sketch& block, Cell corner);

    /// Returns the block as clipboard data, which also holds it as the text of a maze.
    std::unique_ptr<QMimeData> copy() const;

    static bool holdsBlock(const QMimeData& clipboard);
    /// Returns the block or the one maze on a clipboard, if it is of that puzzle.
    static std::optional<Sketch> readBlock(const QMimeData& clipboard, const Puzzle& puzzle);

    void paint(Scene& scene) const;

signals:
    void changed();
    void said(const QString& message);

private:
    struct Floating {
        Sketch under;
        Sketch block;
    };

    Sketch block() const;
    void lift();
    /// Gives pieces of which there may be only one a label that is free, or takes the old one away.
    void makeRoomForPieces();
    void show(Cell corner);

    const Workbench& m_bench;
    QRect m_rect;
    std::optional<Floating> m_floating;
    bool m_isOwnEdit = false; ///< This is set while the selection itself is changing the document.
};

} // namespace boomoo::app
