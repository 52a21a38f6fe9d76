#pragma once

#include "render/camera.h"
#include "render/theme.h"

#include <QPainter>

#include <functional>
#include <span>

namespace boomoo::app {

/// Paints in maze coordinates, on the screen, in an image, into an SVG file or on a page. On pixels, small
/// pictures that repeat are drawn once and then copied.
class Scene {
public:
    /// Draws around the origin, in maze units.
    using Art = std::function<void(QPainter&)>;

    /// Names a picture: all that its look depends on, apart from the theme and the zoom.
    struct ArtKey {
        const char* kind; ///< A string literal.
        quint64 variant = 0;
    };

    Scene(QPainter& painter, const Theme& theme, const Camera& camera);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene();

    const Theme& theme() const { return m_theme; }
    const Camera& camera() const { return m_camera; }
    bool isVector() const { return m_isVector; }

    /// A cell's side in logical pixels, by which to choose how much detail to draw.
    double cellSize() const { return m_cellPixels / m_camera.pixelRatio(); }

    /// A length in maze units that is no less than so many logical pixels.
    double atLeast(double units, double pixels) const { return std::max(units, pixels / cellSize()); }

    /// The part of the plane that is in view, and the grid's cells in it, with x for the column.
    QRectF visible() const { return m_visible; }
    QRect visibleCells(const Grid& grid) const;

    /// The painter, set to maze units. Ask for it again after any other call.
    QPainter& painter();

    /// Fills a rectangle, snapped to pixels.
    void fill(const QRectF& rect, const QColor& colour);

    /// Tints cells. They must be sorted if there are many.
    void fill(std::span<const Cell> cells, const QColor& colour);

    /// Draws a frame just inside a cell.
    void frame(Cell cell, const QColor& colour);

    /// Draws a picture that fits in a square of side `extent` round `centre`.
    void stamp(ArtKey key, QPointF centre, double extent, const Art& art);
    void dot(QPointF centre, double diameter, const QColor& colour);

    /// The picture as a square image whose pixel (`pixels` / 2, `pixels` / 2) begins at the origin.
    QImage sprite(ArtKey key, int pixels, const Art& art) const;

    /// Draws an image pixel for pixel, at a place given in device pixels.
    void blit(QPoint position, const QImage& image);

private:
    void useUnits(bool mazeUnits);

    QPainter& m_painter;
    const Theme& m_theme;
    Camera m_camera;
    double m_cellPixels;
    QPoint m_origin;
    QRectF m_visible;
    QTransform m_pixelTransform;
    bool m_isVector;
    bool m_inMazeUnits = false;
};

} // namespace boomoo::app
