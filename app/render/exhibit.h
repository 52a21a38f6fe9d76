#pragma once

#include "render/track.h"

#include <QMarginsF>

namespace boomoo::app {

/// A diagram is a second picture beside a track, on the same clock, such as a table of states or a graph of
/// boards.
class Diagram : public Figure {
public:
    /// These return the room round the diagram for labels, and the largest size of a unit before zooming.
    /// Both are in pixels at a text scale of 1.
    virtual QMarginsF margins() const = 0;
    virtual double largestUnit() const = 0;

    virtual void paint(Scene& scene, double time) const = 0;
    /// Paints in the margins, outside `scene.visible()`.
    virtual void paintLabels(Scene& scene, double time) const = 0;
    /// Paints the track in its own scene, with the marks that link it to the diagram.
    virtual void paintTrack(Scene& scene, const Track& track, double time) const = 0;
};

using DiagramPtr = std::shared_ptr<const Diagram>;

/// An exhibit is all that the canvas or an exported picture shows: a track with its inset, perhaps a diagram
/// beside them, and their legend.
struct Exhibit {
    /// An area that is not needed is empty.
    struct Areas {
        QRectF track;
        QRectF inset;
        QRectF underInset;
        QRectF diagram;
        QRectF legend;
    };

    TrackPtr track;
    DiagramPtr diagram = nullptr;
    bool isFramed = true; ///< The camera closes in on the track's focus, if the picture is large.

    Legend legend(const Theme& theme) const;
    QString caption(int step) const;

    /// Returns the height at which a track without a diagram, and its inset, fill a width.
    double heightForWidth(double width, double textScale) const;
    /// Puts the inset and the diagram beside the track or under it, whichever leaves them larger. At least
    /// `underInset` is kept free below the inset.
    Areas split(const QRectF& area, double textScale, QSizeF underInset = {0, 0}) const;
    /// Lays the parts out as `split` does, above a strip for the legend.
    Areas arrange(const QRectF& area, const Theme& theme, double textScale, QSizeF underInset) const;
    Camera trackCamera(const QRectF& area, double pixelRatio, double textScale) const;
    /// Returns a camera that shows the whole diagram in its area.
    Camera diagramCamera(const QRectF& area, double pixelRatio, double textScale) const;

    /// Paints what lies over the track's background.
    void paintTrack(Scene& scene, double time) const;
    /// Finishes a track of which only a part is in view. It covers the rest of `outside` with `ground`, and
    /// adds a small map of the whole if the track has a focus.
    void paintFrame(QPainter& painter, const Theme& theme, const Camera& camera, const QRectF& outside,
                    const QColor& ground) const;
    void paintDiagram(QPainter& painter, const Theme& theme, const Camera& camera, double time,
                      double textScale) const;
};

} // namespace boomoo::app
