#pragma once

#include <boomoo/grid.h>

#include <QRectF>

namespace boomoo::app {

/// Maze coordinates have one unit a cell, with x along a row.
inline QPointF centreOf(Cell cell) {
    return {cell.column + 0.5, cell.row + 0.5};
}

inline QRectF rectOf(Cell cell) {
    return {QPointF(cell.column, cell.row), QSizeF(1, 1)};
}

inline QSize sizeOf(const Grid& grid) {
    return {grid.width(), grid.height()};
}

Cell cellAt(QPointF point);

/// A camera decides which part of a picture a rectangle of the screen shows. Cells are snapped to whole
/// device pixels, which keeps every edge sharp, unless they are too small for that.
class Camera {
public:
    /// A cell of at least this many device pixels is snapped to a whole number of them.
    static constexpr int smallestSnappedCell = 6;

    /// A maze of up to this many cells a side is small enough to be taken in at a glance.
    static constexpr int smallMazeSide = 14;
    /// This much room, in cells, is left for the rim of wall that is drawn round every maze.
    static constexpr double rimCells = 0.3;

    Camera() = default;

    /// Fits all of `bounds` into `area`, with `margin` to spare. The area and the margin are in the painter's
    /// logical pixels.
    Camera(QSize bounds, const QRectF& area, double pixelRatio, double margin = 0);

    /// Copies another camera's zoom and centre.
    void copyViewFrom(const Camera& other);

    /// Zooms out, if need be, until a cell takes no more than this many logical pixels.
    void limitScale(double pixels) { m_scale = std::min(m_scale, pixels); }

    /// Zooms in on a part of a fitted picture, unless that gains little. It leaves a strip of `spare` pixels
    /// free beside the part, and makes a cell no larger than `largest` pixels.
    void frame(const QRectF& part, double spare, double largest);
    /// Zooms by a factor, and keeps the point under `anchor` where it is.
    void zoom(double factor, QPointF anchor);
    void pan(QPointF pixels);
    void centreOn(QPointF point);

    /// Pans as little as will bring a point into view, with room round it.
    void reveal(QPointF point);

    /// Returns the part of the plane that is in view.
    QRectF visible() const { return {toMaze(m_area.topLeft()), toMaze(m_area.bottomRight())}; }
    bool showsAll() const { return visible().contains(QRectF({}, m_bounds)); }
    bool canZoomIn() const;
    bool canZoomOut() const;

    QSize bounds() const { return m_bounds; }
    bool isSmall() const { return std::max(m_bounds.width(), m_bounds.height()) <= smallMazeSide; }
    QRectF area() const { return m_area; }
    double pixelRatio() const { return m_pixelRatio; }

    /// Returns the size, in cells, at which a ghost or the cow is drawn. On a large maze they are larger than
    /// their cells, so as to stay legible.
    double pieceSize() const;

    /// These return a cell's side and the maze's top left corner, in device pixels.
    double cellPixels() const;
    QPoint origin() const;

    QPointF toMaze(QPointF position) const;
    QPointF toScreen(QPointF point) const;

private:
    QSize m_bounds;
    QRectF m_area;
    double m_pixelRatio = 1;
    double m_scale = 1; ///< The scale is a cell's side in logical pixels, before snapping.
    double m_smallestScale = 1;
    QPointF m_centre;
};

} // namespace boomoo::app
