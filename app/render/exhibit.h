#pragma once

#include "render/track.h"

#include <QMarginsF>

namespace boomoo::app {

/// A second picture beside a track, on the same clock: a table of states, or a graph of boards.
class Diagram : public Figure {
public:
    /// In pixels at the design's size: the room round it for labels, and the most that a unit takes unzoomed.
    virtual QMarginsF margins() const = 0;
    virtual double largestUnit() const = 0;

    virtual void paint(Scene& scene, double time) const = 0;
    /// Paints in the margins, outside `scene.visible()`.
    virtual void paintLabels(Scene& scene, double time) const = 0;
    /// Paints the track in its own scene, with what links it to the diagram.
    virtual void paintTrack(Scene& scene, const Track& track, double time) const = 0;
};

using DiagramPtr = std::shared_ptr<const Diagram>;

/// All that the canvas or an exported picture shows: a track, perhaps a diagram beside it, and their legend.
struct Exhibit {
    /// Those that are not needed are empty.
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
    /// The same, over a strip for the legend.
    Areas arrange(const QRectF& area, const Theme& theme, double textScale) const;
    /// Shows the whole diagram in its area.
    Camera diagramCamera(const QRectF& area, double pixelRatio, double textScale) const;

    /// Paints what lies over the track's background.
    void paintTrack(Scene& scene, double time) const;
    void paintDiagram(QPainter& painter, const Theme& theme, const Camera& camera, double time,
                      double textScale) const;
};

} // namespace boomoo::app
