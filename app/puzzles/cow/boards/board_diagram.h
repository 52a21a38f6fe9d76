#pragma once

#include "puzzles/cow/boards/board_layout.h"
#include "puzzles/cow/free_range.h"
#include "puzzles/cow/walk_track.h"
#include "render/exhibit.h"

namespace boomoo::app {

/// The diagram shows the graph of the cow's boards. The last board of the track's way is *chosen*, and the
/// cells that she can reach with it are tinted on the maze. A search lights up the boards as it finds them.
class BoardDiagram : public Diagram {
    Q_DECLARE_TR_FUNCTIONS(BoardDiagram)

public:
    /// With no track, the empty board is chosen.
    BoardDiagram(std::shared_ptr<const CowMaze> maze, std::shared_ptr<const BoardGraph> graph,
                 std::shared_ptr<const CowTrack> track);

    QSize bounds() const override { return m_layout.bounds(); }
    QMarginsF margins() const override { return {48, isSearch() ? 66.0 : 52.0, 6, 6}; }
    double largestUnit() const override { return 32; }
    Legend legend(const Theme& theme) const override;
    QString caption(int step) const override;
    QRectF placeBeside(std::optional<QPointF> from, Cell direction, double time) const override;
    void paint(Scene& scene, double time) const override;
    void paintLabels(Scene& scene, double time) const override;
    void paintTrack(Scene& scene, const Track& track, double time) const override;

    const BoardGraph& graph() const { return *m_graph; }
    BoardLayout::Places placesAt(double time) const { return m_layout.placesFor(wayAt(time)); }
    /// Each node is lit, unless a search has yet to find it.
    std::vector<bool> litAt(double time) const;
    /// The result is the node that is drawn at a point, or -1.
    int nodeAt(QPointF point, double time) const;
    /// This shows a node enlarged, or none for -1, and returns whether that changes anything.
    bool magnify(int node) { return std::exchange(m_magnified, node) != node; }

private:
    bool isSearch() const { return m_track && m_track->foundAt(0); }
    std::vector<int> wayAt(double time) const;
    bool showsDeadEnd(int node) const { return graph().nodes[node].isDeadEnd && !isSearch(); }
    void paintBars(Scene& scene) const;
    void paintEdges(Scene& scene, const BoardLayout::Places& places, std::span<const int> way,
                    const std::vector<bool>& lit) const;
    void paintNode(Scene& scene, int node, const QRectF& place, bool isChosen) const;

    std::shared_ptr<const BoardGraph> m_graph;
    std::shared_ptr<const CowTrack> m_track;
    BoardLayout m_layout;
    int m_magnified = -1;
    // These are caches: the picture depends on the time alone.
    mutable FreeRange m_range;
    mutable std::vector<int> m_foundNodes;
};

} // namespace boomoo::app
