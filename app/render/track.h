#pragma once

#include "render/legend.h"

#include <memory>

namespace boomoo::app {

/// A LaneView is the strip of the timeline that a lane is painted in.
struct LaneView {
    QPainter& painter;
    const Theme& theme;
    QRectF rect; ///< Step 0 is at its left edge, and the last step at its right.
    int steps;
    double time;

    double xOf(double step) const { return rect.left() + rect.width() * step / std::max(steps, 1); }

    /// Paints a thin bar that fills as time goes by.
    void paintProgress() const;
};

/// A figure is what a track and a diagram beside it have in common.
class Figure {
public:
    virtual ~Figure() = default;

    /// Returns the size of the picture, in the units that it is painted in.
    virtual QSize bounds() const = 0;
    /// Returns the legend, which is the same at every step so that the picture does not move.
    virtual Legend legend(const Theme& /*theme*/) const { return {}; }
    /// Says what happens at a step, in a sentence or two.
    virtual QString caption(int /*step*/) const { return {}; }
    /// Returns the place that an arrow key leads to from a point, or from where the keys begin. By default
    /// the places are the unit squares.
    virtual QRectF placeBeside(std::optional<QPointF> from, Cell direction, double time) const;
};

/// A track is anything that can be played. It has a number of steps, and a picture for each moment from 0 to
/// that number.
class Track : public Figure {
public:
    struct Lane {
        QString label;
        QColor colour;
    };

    virtual int steps() const = 0;
    /// Returns a text such as "Layer %1 of %2" if the track counts something other than steps.
    virtual QString positionText() const { return {}; }
    /// Returns how many times as fast as a plan the track is played.
    virtual int pace() const { return 1; }
    /// Returns how many times as long as usual it takes to play from `step` to the next.
    virtual double slowness(int /*step*/) const { return 1; }
    /// Returns whether a longer track that begins alike is still being computed.
    virtual bool isGrowing() const { return false; }

    /// Returns the part of the picture in which everything happens, or nothing if all of it matters.
    virtual QRectF focus() const { return {}; }

    /// Paints what never moves. A stage may tint it before the rest is painted.
    virtual void paintBackground(Scene& scene) const = 0;

    /// Paints all that lies over the background.
    virtual void paint(Scene& scene, double time) const = 0;

    /// Paints the start and the way ahead, for a maze that is being drawn. No piece may fade.
    virtual void paintOutline(Scene& scene) const { paint(scene, 0); }

    /// Returns the timeline's tall lanes. A track without any paints lane 0 as a slim scrubber.
    virtual std::vector<Lane> lanes(const Theme& /*theme*/) const { return {}; }
    virtual void paintLane(const LaneView& view, int /*lane*/) const { view.paintProgress(); }

    /// Returns the steps at which something is wrong, in order. The timeline marks them.
    virtual std::vector<int> faultSteps() const { return {}; }

    /// Returns whether the track has an inset, which is a second, square picture beside the main one.
    virtual bool hasInset() const { return false; }
    /// Paints the inset after the main picture, which `camera` shows. It may paint across both.
    virtual void paintInset(QPainter& /*painter*/, const QRectF& /*rect*/, const Camera& /*camera*/,
                            const Theme& /*theme*/, double /*time*/) const {}
};

/// A MazeTrack is a track whose background is a maze's walls and floor, with one unit a cell.
class MazeTrack : public Track {
public:
    explicit MazeTrack(std::shared_ptr<const Grid> grid) : m_grid(std::move(grid)) {}

    template <typename Kind>
    explicit MazeTrack(const std::shared_ptr<const Kind>& maze) : m_grid(maze, &maze->grid) {}

    QSize bounds() const override { return sizeOf(*m_grid); }
    void paintBackground(Scene& scene) const override;

private:
    std::shared_ptr<const Grid> m_grid;
};

using TrackPtr = std::shared_ptr<const Track>;

} // namespace boomoo::app
