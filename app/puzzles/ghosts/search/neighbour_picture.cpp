#include "puzzles/ghosts/search/neighbour_picture.h"

#include "puzzles/ghosts/ghost_art.h"
#include "puzzles/ghosts/states/cell_numbers.h"
#include "render/marks.h"

namespace boomoo::app {
namespace {

/// A cell of fewer pixels has no room for its links.
constexpr double smallestLinkedCell = 14;

Scene::Art crossSign(const Theme& theme, double size) {
    return [=](QPainter& painter) {
        painter.scale(size, size);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.panel);
        painter.drawEllipse(QPointF(), 0.5, 0.5);
        painter.setPen(QPen(theme.bad, 0.14, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines({QLineF(-0.2, -0.2, 0.2, 0.2), QLineF(-0.2, 0.2, 0.2, -0.2)});
    };
}

} // namespace

std::vector<Cell> neighboursOf(const Grid& grid, Cell cell) {
    std::vector<Cell> cells{cell};
    for (const Cell direction : directions) {
        if (grid.isFloor(cell + direction)) {
            cells.push_back(cell + direction);
        }
    }
    return cells;
}

NeighbourPicture::NeighbourPicture(std::shared_ptr<const GhostMaze> maze,
                                   std::shared_ptr<const SearchRecord> record)
    : MazeTrack(maze), m_maze(std::move(maze)), m_record(std::move(record)) {}

Legend NeighbourPicture::legend(const Theme& theme) const {
    return {CellNumbers::legendEntry(theme),
            {lineSign(faded(theme.link, 0.5)), tr("neighbours")},
            {crossSign(theme, 1), tr("a move into a wall")}};
}

void NeighbourPicture::paint(Scene& scene, double /*time*/) const {
    const Grid& grid = m_maze->grid;
    const auto paintLinks = [&](Cell cell, const QRectF& /*square*/) {
        for (const Cell next : {cell + Cell{0, 1}, cell + Cell{1, 0}}) {
            if (grid.isFloor(cell) && grid.isFloor(next)) {
                scene.fill(QRectF(centreOf(cell), centreOf(next)).adjusted(-0.04, -0.04, 0.04, 0.04),
                           mix(scene.theme().floor, scene.theme().link, 0.4));
            }
        }
    };
    if (scene.cellSize() >= smallestLinkedCell) {
        scene.forEachSample(grid, paintLinks);
    }
    std::vector<Cell> pose(m_maze->ghosts.size());
    std::ranges::transform(m_maze->ghosts, pose.begin(), [](const Ghost& ghost) { return *ghost.start; });
    const CellNumbers numbers(*m_maze, pose, [this](Cell cell) { return m_record->numberOf(cell); });
    numbers.paintCorners(scene);
    paintGhostsAt(scene, *m_maze, std::vector<std::optional<Cell>>(pose.begin(), pose.end()));
    for (const Ghost& ghost : m_maze->ghosts) {
        for (const Cell direction : directions) {
            const Cell next = *ghost.start + direction;
            if (grid.isFloor(next)) {
                paintArrow(scene, *ghost.start, next, inkColour(ghost.letter, scene.theme()));
            } else {
                scene.stamp({"cross"}, 0.3 * centreOf(*ghost.start) + 0.7 * centreOf(next), 0.4,
                            crossSign(scene.theme(), 0.32));
            }
        }
    }
    numbers.paintTags(scene);
}

} // namespace boomoo::app
