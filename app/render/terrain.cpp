// `drawCells` alone defines how the terrain looks. A vector file gets its whole drawing. For pixels it is
// called once for each of the 16 ways in which four cells can meet at a corner, and the picture is copied
// together from those tiles. Cells too small for any detail are sampled instead.

#include "render/terrain.h"

#include <QPainterPath>

#include <cstring>

namespace boomoo::app {
namespace {

constexpr double wallRounding = 0.2;
constexpr double faceHeight = 0.09;
constexpr double rim = 0.14;
constexpr int mostVectorCells = 128 * 128;

/// Adds the sliver between a corner and the arc that rounds it. `inwards` points from the corner into its
/// cell. It winds as a rectangle does if it is to be added, and the other way if it is to be cut out.
void addSliver(QPainterPath& path, QPointF corner, Cell inwards, bool adds) {
    QPointF first(inwards.column * wallRounding, 0);
    QPointF second(0, inwards.row * wallRounding);
    if ((inwards.row == inwards.column) != adds) {
        std::swap(first, second);
    }
    path.moveTo(corner);
    path.lineTo(corner + first);
    path.quadTo(corner, corner + second);
    path.closeSubpath();
}

QPainterPath wallShape(const Grid& grid) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (int row = 0; row < grid.height(); ++row) {
        int runStart = 0;
        for (int column = 0; column < grid.width(); ++column) {
            const Cell cell{row, column};
            const bool floor = grid.isFloor(cell);
            if (floor) {
                runStart = column + 1;
            } else if (column + 1 == grid.width() || grid.isFloor({row, column + 1})) {
                path.addRect(runStart, row, column + 1 - runStart, 1);
            }
            for (const Cell out : {Cell{-1, -1}, Cell{-1, 1}, Cell{1, -1}, Cell{1, 1}}) {
                // Walls that touch at a corner are joined there, since nobody can squeeze through.
                if (grid.isFloor(cell + Cell{out.row, 0}) != floor &&
                    grid.isFloor(cell + Cell{0, out.column}) != floor &&
                    (floor || grid.isFloor(cell + out))) {
                    addSliver(path, centreOf(cell) + QPointF(out.column, out.row) / 2, Cell{} - out, floor);
                }
            }
        }
    }
    return path;
}

/// Draws a dotted line between each two floor cells, which lets them be counted without a heavy grid.
void drawSeams(QPainter& painter, const Grid& grid, const QColor& colour, double width) {
    QPainterPath seams;
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            if (grid.isFloor({row, column}) && grid.isFloor({row - 1, column})) {
                seams.moveTo(column, row + width / 2);
                seams.lineTo(column + 1 - width, row + width / 2);
            }
            if (grid.isFloor({row, column}) && grid.isFloor({row, column - 1})) {
                seams.moveTo(column + width / 2, row);
                seams.lineTo(column + width / 2, row + 1 - width);
            }
        }
    }
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({1, 2});
    painter.strokePath(seams, pen);
}

void drawCells(QPainter& painter, const Grid& grid, const Theme& theme, double seamWidth) {
    const QRectF whole(0, 0, grid.width(), grid.height());
    painter.fillRect(whole, theme.floor);
    drawSeams(painter, grid, theme.seam, seamWidth);
    QPainterPath walls = wallShape(grid);
    walls.addRect(0, -faceHeight, grid.width(), faceHeight);
    if (theme.dark) { // A dark floor differs too little from the walls, so it gets an outline.
        for (const QPointF way : {QPointF(-1, 0), QPointF(1, 0), QPointF(0, -1), QPointF(0, 1)}) {
            painter.fillPath(walls.translated(way * seamWidth), theme.seam);
        }
    } else {
        painter.fillPath(walls.translated(0, faceHeight), theme.wallFace);
    }
    // The rim covers what has been drawn past the maze's edge.
    painter.setPen(QPen(theme.wall, rim, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(whole.adjusted(-rim / 2, -rim / 2, rim / 2, rim / 2), rim, rim);
    painter.setPen(Qt::NoPen);
    painter.fillPath(walls, theme.wall);
}

/// Bits 0 to 3 of `floors` stand for the cells to the top left, top right, bottom left and bottom right.
QImage cornerTile(const Scene& scene, int floors) {
    const int pixels = static_cast<int>(scene.camera().cellPixels());
    return scene.sprite({"corner", static_cast<quint64>(floors)}, pixels, [&](QPainter& painter) {
        Grid grid(2, 2);
        for (int cell = 0; cell < 4; ++cell) {
            grid.setFloor({cell / 2, cell % 2}, (floors >> cell & 1) != 0);
        }
        painter.translate(-1, -1);
        drawCells(painter, grid, scene.theme(), std::ceil(pixels / 80.0) / pixels);
    });
}

/// `first` is the image's place, in pixels from the maze's corner.
void copyTiles(const Scene& scene, const Grid& grid, QPoint first, QImage& image) {
    std::array<QImage, 16> tiles;
    for (int floors = 0; floors < std::ssize(tiles); ++floors) {
        tiles[floors] = cornerTile(scene, floors);
    }
    const int side = tiles[0].width();
    first += QPoint(side / 2, side / 2);
    std::vector<const QRgb*> rowOfTiles;
    for (int y = 0; y < image.height(); ++y) {
        const auto [row, tileY] = std::div(first.y() + y, side);
        if (y == 0 || tileY == 0) {
            rowOfTiles.clear();
            for (int column = first.x() / side; column <= (first.x() + image.width()) / side; ++column) {
                int floors = 0;
                for (int cell = 0; cell < 4; ++cell) {
                    floors |= (grid.isFloor({row - 1 + cell / 2, column - 1 + cell % 2}) ? 1 : 0) << cell;
                }
                rowOfTiles.push_back(reinterpret_cast<const QRgb*>(tiles[floors].constBits()));
            }
        }
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        auto tile = rowOfTiles.begin();
        for (int x = 0, tileX = first.x() % side; x < image.width(); tileX = 0) {
            const int length = std::min(side - tileX, image.width() - x);
            std::memcpy(line + x, *tile++ + tileY * side + tileX, length * sizeof(QRgb));
            x += length;
        }
    }
}

/// Takes four samples for each pixel. This is the window's busiest loop, so its calls are inlined in every
/// build.
[[gnu::flatten]] void sampleCells(const Theme& theme, const Grid& grid, double cellPixels, QPoint first,
                                  QImage& image) {
    std::array<QRgb, 5> shades{};
    for (int floors = 0; floors < std::ssize(shades); ++floors) {
        shades[floors] = mix(theme.wall, theme.floor, floors / 4.0).rgb();
    }
    const auto samplesOf = [cellPixels](int pixel) {
        return std::pair(static_cast<int>((pixel + 0.25) / cellPixels),
                         static_cast<int>((pixel + 0.75) / cellPixels));
    };
    std::vector<std::pair<int, int>> columns(image.width());
    for (int x = 0; x < image.width(); ++x) {
        columns[x] = samplesOf(first.x() + x);
    }
    std::vector<std::uint8_t> floorsIn(columns.back().second + 1);
    for (int y = 0; y < image.height(); ++y) {
        const auto [upper, lower] = samplesOf(first.y() + y);
        if (y > 0 && samplesOf(first.y() + y - 1) == std::pair(upper, lower)) {
            std::memcpy(image.scanLine(y), image.scanLine(y - 1), image.bytesPerLine());
            continue;
        }
        for (int column = columns.front().first; column < std::ssize(floorsIn); ++column) {
            floorsIn[column] =
                (grid.isFloor({upper, column}) ? 1 : 0) + (grid.isFloor({lower, column}) ? 1 : 0);
        }
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (const auto& [left, right] : columns) {
            *line++ = shades[floorsIn[left] + floorsIn[right]];
        }
    }
}

} // namespace

void paintTerrain(Scene& scene, const Grid& grid) {
    const QRectF whole(0, 0, grid.width(), grid.height());
    const double margin = scene.atLeast(rim, 1.5);
    const QRectF plate = whole.adjusted(-margin, -margin, margin, margin) &
                         scene.visible().adjusted(-9 * margin, -9 * margin, 9 * margin, 9 * margin);
    scene.painter().setBrush(scene.theme().wall);
    scene.painter().drawRoundedRect(plate, 2.5 * margin, 2.5 * margin);
    if (scene.isVector() && grid.width() * grid.height() <= mostVectorCells) {
        drawCells(scene.painter(), grid, scene.theme(), 0.02);
        return;
    }
    const double cellPixels = scene.camera().cellPixels();
    const QRectF shown = whole & scene.visible();
    const QRect pixels = QRectF(shown.topLeft() * cellPixels, shown.size() * cellPixels).toRect();
    if (pixels.isEmpty()) {
        return;
    }
    QImage image(pixels.size(), QImage::Format_RGB32);
    if (cellPixels >= Camera::smallestSnappedCell) {
        copyTiles(scene, grid, pixels.topLeft(), image);
    } else {
        sampleCells(scene.theme(), grid, cellPixels, pixels.topLeft(), image);
    }
    scene.blit(pixels.topLeft() + scene.camera().origin(), image);
}

} // namespace boomoo::app
