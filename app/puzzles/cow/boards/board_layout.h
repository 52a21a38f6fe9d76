#pragma once

#include <boomoo/experimental/board_graph.h>

#include <QRectF>

#include <map>

namespace boomoo::app {

/// Where the boards of a graph are drawn: a column for each layer. A graph that is too large to show whole is
/// *folded*: it shows only the way to one board, and the boards just before and after that one.
class BoardLayout {
public:
    static constexpr int columnWidth = 3;
    /// By node.
    using Places = std::map<int, QRectF>;

    /// The graph must outlive the layout.
    explicit BoardLayout(const BoardGraph& graph);

    bool isFolded() const { return m_whole.empty(); }
    QSize bounds() const;
    /// `way` holds a node of each layer, from the first on.
    Places placesFor(std::span<const int> way) const;

private:
    /// From the top down, round the middle.
    void stack(std::span<const int> nodes, Places& places) const;
    void orderWhole();

    const BoardGraph& m_graph;
    int m_rows;
    Places m_whole;
};

} // namespace boomoo::app
