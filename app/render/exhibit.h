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

/// An exhibit is all that the canvas or an exported picture shows: a track, perhaps a diagram beside it, and
/// their legend.
struct Exhibit {
    /// An area that is not needed is empty.
    struct Areas {
        QRectF track;
        QRectF diagram;
        QRectF legend;
    };

    TrackPtr track;
    DiagramPtr diagram = nullptr;

    /// A diagram takes the place of the track's inset.
    bool hasInset() const { return !diagram && track->hasInset(); }
    Legend legend(const Theme& theme) const;
    QString caption(int step) const;

    /// Puts the diagram beside the track or under it, whichever leaves both larger.
    Areas split(const QRectF& area, double textScale) const;
    /// Lays the parts out as `split` does, above a strip for the legend.
    Areas arrange(const QRectF& area, const Theme& theme, double textScale) const;
    /// Returns a camera that shows the whole diagram in its area.
    Camera diagramCamera(const QRectF& area, double pixelRatio, double textScale) const;

    /// Paints what lies over the track's background.
    void paintTrack(Scene& scene, double time) const;
    void paintDiagram(QPainter& painter, const Theme& theme, const Camera& camera, double time,
                      double textScale) const;
};

} // namespace boomoo::app
