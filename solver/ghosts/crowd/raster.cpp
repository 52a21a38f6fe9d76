#include "ghosts/crowd/raster.h"

#include <algorithm>

namespace boomoo {

Raster::Raster(const FloorGraph& graph) : m_indices(graph.size()) {
    Cell first = graph.cell(0);
    Cell last = first;
    for (Node node = 0; node < graph.size(); ++node) {
        const Cell cell = graph.cell(node);
        first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
        last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
    }
    // One column of wall parts each row from the next.
    m_width = last.column - first.column + 2;
    for (Node node = 0; node < graph.size(); ++node) {
        const Cell cell = graph.cell(node) - first;
        m_indices[node] = (cell.row + 1) * m_width + cell.column;
    }
    // The rows with floor are padded to whole vectors.
    constexpr int lanes = 8;
    m_size = (m_width * (last.row - first.row + 1) + lanes - 1) / lanes * lanes + 2 * m_width;
}

} // namespace boomoo
