#include "puzzles/ghosts/search/heat_map.h"

#include "puzzles/ghosts/ghost_art.h"

#include <cmath>

namespace boomoo::app {
namespace {

constexpr int levels = 12;
constexpr double smallestCellForDiscs = 14;

void paintMark(Scene& scene, QPointF centre, double room, int level, Side side, const QColor& ink) {
    const double radius = room * (0.14 + 0.34 * level / levels);
    const quint64 variant =
        quint64{ink.rgb()} << 32 | static_cast<quint64>(radius * 4096) << 1 | static_cast<quint64>(side);
    scene.stamp({"heat", variant}, centre, room * 1.1, [&](QPainter& painter) {
        if (side == Side::Start) {
            painter.setBrush(faded(ink, 0.45 + 0.45 * level / levels));
        } else {
            painter.setPen(QPen(mix(ink, scene.theme().text, 0.35), room * 0.09));
        }
        painter.drawEllipse(QPointF(), radius, radius);
    });
}

} // namespace

HeatMap::HeatMap(const SearchRecord& record, std::vector<int> ghosts)
    : m_record(record), m_ghosts(std::move(ghosts)), m_counts(slotOf(record.floorCount(), 0, Side::Start)) {}

void HeatMap::seek(int known) {
    if (known < m_known - known) { // Counting afresh is the shorter way.
        std::ranges::fill(m_counts, 0);
        m_known = 0;
    }
    const int change = known > m_known ? 1 : -1;
    std::vector<int> tuple(m_record.starts().size());
    for (int id = std::min(known, m_known); id < std::max(known, m_known); ++id) {
        m_record.read(id, tuple);
        for (std::size_t member = 0; member < m_ghosts.size(); ++member) {
            m_counts[slotOf(tuple[m_ghosts[member]], member, m_record.entry(id).side)] += change;
        }
    }
    m_known = known;
}

void HeatMap::paint(Scene& scene, const GhostMaze& maze) const {
    const double most = std::max(std::ranges::max(m_counts), 8);
    const bool sharesCells = m_ghosts.size() > 1;
    scene.forEachSample(maze.grid, [&](Cell cell, const QRectF& square) {
        const int number = m_record.numberOf(cell);
        for (std::size_t slot = 0; number >= 0 && slot < 2 * m_ghosts.size(); ++slot) {
            const std::size_t member = slot / 2;
            const auto side = static_cast<Side>(slot % 2);
            const int count = m_counts[slotOf(number, member, side)];
            if (count == 0) {
                continue;
            }
            const int level = static_cast<int>(std::ceil(levels * std::sqrt(count / most)));
            const QColor ink = inkColour(maze.ghosts[m_ghosts[member]].letter, scene.theme());
            if (scene.cellSize() < smallestCellForDiscs) {
                scene.fill(square, faded(side == Side::Start ? ink : scene.theme().text,
                                         0.15 + 0.4 * level / levels));
            } else {
                // The top left quarter is kept for the cell's number.
                const QPointF offset(member % 2 == 0 ? 0.22 : -0.22,
                                     member == 0 || member == 3 ? -0.2 : 0.24);
                paintMark(scene, centreOf(cell) + (sharesCells ? offset : QPointF(0, 0.04)),
                          sharesCells ? 0.44 : 0.8, level, side, ink);
            }
        }
    });
}

std::size_t HeatMap::slotOf(int number, std::size_t member, Side side) const {
    return (number * m_ghosts.size() + member) * 2 + static_cast<std::size_t>(side);
}

} // namespace boomoo::app
