#pragma once

#include <boomoo/experimental/board_graph.h>

#include <QPainterPath>

#include <map>

namespace boomoo::app {

/// The layout places the boards of a graph, with a column for each layer. A graph that is too large to show
/// whole is *folded*: it shows only the way to one board, the boards just before and after that one, and
/// those that she could have made instead.
class BoardLayout {
public:
    /// Each node that is shown has a rectangle.
    using Places = std::map<int, QRectF>;

    /// The graph must outlive the layout.
    explicit BoardLayout(const BoardGraph& graph);

    bool isFolded() const { return m_isFolded; }
    int columnWidth() const { return m_columnWidth; }
    QSize bounds() const;
    /// `way` holds a node of each layer, from the first on.
    Places placesFor(std::span<const int> way) const;
    QPainterPath edgeBetween(const QRectF& from, const QRectF& to) const;

private:
    /// The nodes are placed from the top down, and centred.
    void stack(std::span<const int> nodes, Places& places) const;
    void orderWhole();

    const BoardGraph& m_graph;
    int m_rows;
    int m_columnWidth;
    bool m_zigzags = false; ///< A long column has its boards by turns on the left and on the right.
    bool m_isFolded = false;
    Places m_whole;
};

} // namespace boomoo::app
