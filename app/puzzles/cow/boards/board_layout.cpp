#include "puzzles/cow/boards/board_layout.h"

#include <QtMath>

#include <algorithm>
#include <numeric>

namespace boomoo::app {
namespace {

constexpr int mostStraightRows = 13;
constexpr int foldedRows = 11;
constexpr int longestSide = 50; // A larger graph is folded.
constexpr int narrowestColumn = 3;
constexpr int zigzagColumn = 6;
constexpr double layerHeight = 2.45;
constexpr double nodeSide = 2.05;
constexpr double zigzagShift = 1.1;
constexpr int sweeps = 7;

} // namespace

BoardLayout::BoardLayout(const BoardGraph& graph)
    : m_graph(graph),
      m_rows(std::ranges::max(graph.layers, {}, &BoardGraph::Layer::boards).boards),
      m_columnWidth(
          std::max(narrowestColumn, qRound(m_rows * layerHeight / static_cast<double>(graph.layers.size())))),
      m_zigzags(m_rows > mostStraightRows) {
    if (m_zigzags) {
        m_rows = m_rows / 2 + 1;
        m_columnWidth = zigzagColumn;
    }
    m_isFolded = std::max(bounds().width(), bounds().height()) > longestSide;
    if (m_isFolded) {
        m_rows = foldedRows;
        m_columnWidth = narrowestColumn;
        m_zigzags = false;
    } else {
        orderWhole();
    }
}

QSize BoardLayout::bounds() const {
    return {static_cast<int>(m_graph.layers.size()) * m_columnWidth, qCeil(m_rows * layerHeight)};
}

BoardLayout::Places BoardLayout::placesFor(std::span<const int> way) const {
    if (!isFolded()) {
        return m_whole;
    }
    Places places;
    for (const int node : way) {
        stack(std::array{node}, places);
    }
    const BoardGraph::Node& chosen = m_graph.nodes[way.back()];
    if (way.size() > 1) {
        const auto stackRound = [&](int middle, std::vector<int> nodes) {
            std::iter_swap(std::ranges::find(nodes, middle), nodes.begin() + std::ssize(nodes) / 2);
            stack(nodes, places);
        };
        const int parent = way[way.size() - 2];
        stackRound(parent, chosen.previous);
        stackRound(way.back(), m_graph.nodes[parent].next);
    }
    stack(chosen.next, places);
    return places;
}

QPainterPath BoardLayout::edgeBetween(const QRectF& from, const QRectF& to) const {
    // The edge runs straight until it is clear of the other boards of a column.
    const double border = std::ceil(from.center().x() / m_columnWidth) * m_columnWidth;
    const double reach = (m_columnWidth - nodeSide) / 2 - (m_zigzags ? zigzagShift : 0);
    const double begin = from.center().y();
    const double end = to.center().y();
    QPainterPath edge({from.right(), begin});
    edge.lineTo(border - reach, begin);
    edge.cubicTo(border, begin, border, end, border + reach, end);
    edge.lineTo(to.left(), end);
    return edge;
}

void BoardLayout::stack(std::span<const int> nodes, Places& places) const {
    const auto count = static_cast<double>(nodes.size());
    const bool isCrowded = count > m_rows;
    const double pitch = isCrowded ? layerHeight * (m_rows - 1) / (count - 1) : layerHeight;
    const double side = m_zigzags ? nodeSide : std::min(nodeSide, 0.94 * pitch);
    const double shift = m_zigzags && isCrowded ? zigzagShift : 0;
    for (std::size_t row = 0; row < nodes.size(); ++row) {
        const QPointF centre((m_graph.nodes[nodes[row]].letters + 0.5) * m_columnWidth +
                                 (row % 2 == 0 ? -shift : shift),
                             bounds().height() / 2.0 + (static_cast<double>(row) - (count - 1) / 2) * pitch);
        places[nodes[row]] = QRectF(-side / 2, -side / 2, side, side).translated(centre);
    }
}

/// This is the barycentre heuristic (Sugiyama, Tagawa and Toda, 1981): to spare crossings, each board moves
/// to the mean height of its neighbours in the layer before, and in the next sweep to that of those in the
/// layer after.
void BoardLayout::orderWhole() {
    const int layers = static_cast<int>(m_graph.layers.size());
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        const bool isForwards = sweep % 2 == 0;
        const auto barycentreOf = [&](int node) {
            const std::vector<int>& others =
                isForwards ? m_graph.nodes[node].previous : m_graph.nodes[node].next;
            double sum = 0;
            for (const int other : others) {
                sum += m_whole[other].center().y();
            }
            return others.empty() ? m_whole[node].center().y() : sum / static_cast<double>(others.size());
        };
        for (int turn = 0; turn < layers; ++turn) {
            const BoardGraph::Layer& layer = m_graph.layers[isForwards ? turn : layers - 1 - turn];
            std::vector<int> nodes(layer.boards);
            std::iota(nodes.begin(), nodes.end(), layer.first);
            std::ranges::stable_sort(nodes, {}, barycentreOf);
            stack(nodes, m_whole);
        }
    }
}

} // namespace boomoo::app
