#pragma once

#include "render/camera.h"
#include "render/theme.h"

#include <QPainter>

#include <functional>
#include <span>

namespace boomoo::app {

/// A scene paints in maze coordinates, on the screen, in an image, into an SVG file or on a page. On a device
/// with pixels, small pictures that repeat are drawn once and then copied.
class Scene {
public:
    /// An Art function draws around the origin, in maze units.
    using Art = std::function<void(QPainter&)>;

    /// An ArtKey identifies a cached picture. It must hold all that the picture's look depends on, apart from
    /// the theme and the zoom.
    struct ArtKey {
        const char* kind; ///< The kind must be a string literal.
        quint64 variant = 0;
    };

    struct Lettering {
        QColor colour;
        int pixels = 11;                           ///< This is the font's size at a text scale of 1.
        Qt::Alignment alignment = Qt::AlignCenter; ///< This side of the text touches its place.
        bool isBold = false;
        bool readsUpwards = false;
    };

    /// `textScale` multiplies the size of labels.
    Scene(QPainter& painter, const Theme& theme, const Camera& camera, double textScale = 1);
    /// Makes a scene with units of its own, fitted into a rectangle of `outer`. The outer scene must not be
    /// used until this one is destroyed.
    Scene(Scene& outer, const QRectF& place, QSize bounds);
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene();

    const Theme& theme() const { return m_theme; }
    const Camera& camera() const { return m_camera; }
    bool isVector() const { return m_isVector; }

    /// Returns a cell's side in logical pixels, by which to choose how much detail to draw.
    double cellSize() const { return m_cellPixels / m_camera.pixelRatio(); }

    /// Returns `units`, or more if that is needed to cover this many logical pixels. The result is in maze
    /// units.
    double atLeast(double units, double pixels) const { return std::max(units, pixels / cellSize()); }

    /// Converts pixels at a text scale of 1 to maze units, for a length that must grow with the labels.
    double textUnits(double pixels) const { return pixels * m_textScale / cellSize(); }

    /// These return the part of the plane that is in view, and the grid's cells in it, with x for the column.
    QRectF visible() const { return m_visible; }
    QRect visibleCells(const Grid& grid) const;

    /// Calls `visit(cell, square)` for the visible cells. Where they are smaller than a few pixels, one
    /// stands for a square of them, so that the cost depends on the screen's size and not the maze's.
    void forEachSample(const Grid& grid, const std::function<void(Cell, const QRectF&)>& visit) const;

    /// Returns the painter, set to maze units. Any other call may change its units, so ask for it again after
    /// one.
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
    /// Draws one line of text, whose size does not follow the zoom.
    void label(const QString& text, QPointF place, const Lettering& style);
    double labelWidth(const QString& text, const Lettering& style) const;

    /// Returns the picture as a square image whose pixel (`pixels` / 2, `pixels` / 2) begins at the origin.
    QImage sprite(ArtKey key, int pixels, const Art& art) const;

    /// Draws an image pixel for pixel, at a place given in device pixels.
    void blit(QPoint position, const QImage& image);

private:
    void useUnits(bool mazeUnits);
    QFont fontOf(const Lettering& style) const;

    QPainter& m_painter;
    const Theme& m_theme;
    Camera m_camera;
    double m_cellPixels;
    QPoint m_origin;
    QRectF m_visible;
    QTransform m_pixelTransform;
    double m_textScale;
    bool m_isVector;
    bool m_inMazeUnits = false;
};

} // namespace boomoo::app
