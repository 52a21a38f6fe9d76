#include "puzzles/cow/boards/board_layout.h"

#include <QtMath>

#include <algorithm>
#include <numeric>

namespace boomoo::app {
namespace {

constexpr int mostRows = 14;
constexpr int foldedRows = 11;
constexpr double rowHeight = 2.45;
constexpr double boardSide = 2.05;
constexpr int sweeps = 7;

} // namespace

BoardLayout::BoardLayout(const BoardGraph& graph)
    : m_graph(graph), m_rows(std::ranges::max(graph.layers, {}, &BoardGraph::Layer::boards).boards) {
    if (m_rows > mostRows) {
        m_rows = foldedRows;
    } else {
        orderWhole();
    }
}

QSize BoardLayout::bounds() const {
    return {static_cast<int>(m_graph.layers.size()) * columnWidth, qCeil(m_rows * rowHeight)};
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
        std::vector<int> parents = chosen.previous;
        std::iter_swap(std::ranges::find(parents, way[way.size() - 2]),
                       parents.begin() + std::ssize(parents) / 2);
        stack(parents, places);
    }
    stack(chosen.next, places);
    return places;
}

void BoardLayout::stack(std::span<const int> nodes, Places& places) const {
    // A column with too many boards has smaller ones.
    const auto count = static_cast<double>(nodes.size());
    const bool isCrowded = count > m_rows;
    const double pitch = isCrowded ? rowHeight * (m_rows - 1) / (count - 1) : rowHeight;
    const double side = std::min(boardSide, 0.94 * pitch);
    for (std::size_t row = 0; row < nodes.size(); ++row) {
        const QPointF centre((m_graph.nodes[nodes[row]].letters + 0.5) * columnWidth,
                             bounds().height() / 2.0 + (static_cast<double>(row) - (count - 1) / 2) * pitch);
        places[nodes[row]] = QRectF(-side / 2, -side / 2, side, side).translated(centre);
    }
}

/// The barycentre heuristic (Sugiyama, Tagawa and Toda, 1981): to spare crossings, each board moves to the
/// mean height of its neighbours in the layer before, and in the next sweep to that of those in the layer
/// after.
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
