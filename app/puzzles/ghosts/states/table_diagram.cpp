#include "puzzles/ghosts/states/table_diagram.h"

#include "puzzles/ghosts/ghost_art.h"
#include "puzzles/ghosts/states/cell_numbers.h"
#include "puzzles/ghosts/states/state_text.h"
#include "render/lettering.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/problems.h>

#include <algorithm>

namespace boomoo::app {
namespace {

using Square = PairTable::Square;

constexpr int mostVectorSide = 128;
/// In a cell of fewer pixels, a plan's trails would run over its number.
constexpr double smallestCellWithTrails = 28;

QColor goalColour(const Theme& theme) {
    return theme.print ? Qt::black : QColor(theme.dark ? 0xffd95e : 0xb57c00);
}

/// The outline fits a unit square round the origin.
QPolygonF house() {
    return QPolygonF({{-0.44, 0.44}, {-0.44, -0.14}, {0, -0.52}, {0.44, -0.14}, {0.44, 0.44}});
}

/// The line gets a halo, so that it shows on every colour of the wave.
template <typename Draw>
void strokeWithHalo(Scene& scene, QPen pen, Draw draw) {
    QPainter& painter = scene.painter();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(scene.theme().backdrop, 0.75), pen.widthF() + 2 / scene.cellSize(),
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    draw(painter);
    pen.setCapStyle(Qt::RoundCap);
    pen.setJoinStyle(Qt::RoundJoin);
    painter.setPen(pen);
    draw(painter);
    painter.setPen(Qt::NoPen);
}

std::array<int, 2> deepestOf(const PairTable::Squares& squares) {
    std::array deepest{0, 0};
    for (const Square& square : squares) {
        deepest = {std::max(deepest[0], square.depths[0]), std::max(deepest[1], square.depths[1])};
    }
    return deepest;
}

/// The result is the part of the table that is in view.
QRectF shownPart(const Scene& scene, int side) {
    return scene.visible() & QRectF(0, 0, side, side);
}

} // namespace

bool TableDiagram::suits(const GhostMaze& maze) {
    int cells = 0;
    forEachCell(maze.grid, [&](Cell cell) { cells += maze.grid.isFloor(cell) ? 1 : 0; });
    return maze.ghosts.size() > 1 && cells <= mostCells && unfinishedParts(maze).empty();
}

TableDiagram::TableDiagram(std::shared_ptr<const GhostMaze> maze, std::shared_ptr<const TableChoice> choice)
    : m_maze(std::move(maze)), m_choice(std::move(choice)), m_cells(floorAlongCorridors(m_maze->grid)) {
    for (int number = 0; number < side(); ++number) {
        m_numbers[m_cells[number]] = number;
    }
}

void TableDiagram::paint(Scene& scene, double time) const {
    const Pose pose = poseAt(time);
    paintSquares(scene, squaresAt(time));
    paintGuides(scene, pose);
    paintWays(scene, time);
    paintEnds(scene);
    const QPointF mark = choice().probe ? centreOf(squareOf(pose)) : ownMarkAt(time);
    const double half = scene.atLeast(0.5, 4.5);
    strokeWithHalo(scene, QPen(scene.theme().text, scene.atLeast(0.07, 2)), [&](QPainter& painter) {
        painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half).translated(mark), half / 3,
                                half / 3);
    });
}

void TableDiagram::paintLabels(Scene& scene, double time) const {
    const Cell marked = squareOf(poseAt(time));
    paintAxis(scene, 0, marked.column);
    paintAxis(scene, 1, marked.row);
    const QRectF shown = shownPart(scene, side());
    const QString mark = describeMark(time);
    const Scene::Lettering style{scene.theme().text, 11, Qt::AlignTop};
    const double middle =
        std::min(shown.center().x(), scene.visible().right() - scene.labelWidth(mark, style) / 2);
    scene.label(mark, {middle, shown.bottom() + scene.textUnits(8)}, style);
}

void TableDiagram::paintTrack(Scene& scene, const Track& track, double time) const {
    const Pose pose = poseAt(time);
    const Pose tagged = isCrowd() ? Pose{pose[choice().pair[0]], pose[choice().pair[1]]} : pose;
    const CellNumbers numbers(maze(), tagged, [this](Cell cell) { return numberOf(cell); });
    if (choice().probe || !hasTrailsAt(time) || scene.cellSize() >= smallestCellWithTrails) {
        numbers.paintCorners(scene);
    }
    if (choice().probe) {
        for (const Cell cell : pose) {
            if (std::ranges::count(pose, cell) > 1) {
                paintClash(scene, cell, cell);
            }
        }
        paintGhostsAt(scene, maze(), std::vector<std::optional<Cell>>(pose.begin(), pose.end()));
    } else {
        track.paint(scene, time);
    }
    numbers.paintTags(scene);
}

std::optional<Pose> TableDiagram::poseIn(Cell square, Pose marked, double /*time*/) const {
    if (!QRect({}, bounds()).contains(square.column, square.row)) {
        return std::nullopt;
    }
    marked[choice().pair[0]] = m_cells[square.column];
    marked[choice().pair[1]] = m_cells[square.row];
    return marked;
}

Cell TableDiagram::squareOf(const Pose& pose) const {
    return {numberOf(pose[choice().pair[1]]), numberOf(pose[choice().pair[0]])};
}

QString TableDiagram::describeMark(double time) const {
    const auto [row, column] = squareOf(poseAt(time));
    QString name = StateText::tuple(std::array{column, row});
    const PairTable::Squares& squares = squaresAt(time);
    if (row == column) {
        return tr("%1: both on one cell").arg(name);
    }
    if (squares.empty()) {
        return name;
    }
    const Square& square = squares[row * side() + column];
    const Side from = square.depths[0] != Square::unseen ? Side::Start : Side::Goal;
    if (!square.isSeen()) {
        return tr("%1: not reached").arg(name);
    }
    // With more ghosts than the pair, the square stands for many states, or leaves the others out.
    const bool isOneState = maze().ghosts.size() == 2 || choice().fixesOthers;
    return (isOneState ? tr("%1: %2") : tr("%1: at best %2"))
        .arg(name, StateText::depth(from, square.depths[static_cast<int>(from)]));
}

int TableDiagram::numberOf(Cell cell) const {
    const auto found = m_numbers.find(cell);
    return found == m_numbers.end() ? -1 : found->second;
}

Legend TableDiagram::withCommonEntries(Legend legend, const Theme& theme) const {
    legend.push_back({lettersSign(QStringLiteral("×"), theme.muted), tr("both on one cell")});
    const auto homeSign = [ink = goalColour(theme)](QPainter& painter) {
        painter.setPen(QPen(ink, 0.15));
        painter.drawPolygon(house());
    };
    legend.push_back({homeSign, tr("both at home")});
    if (showsOthers() && maze().ghosts.size() > 2 && !isCrowd()) {
        legend.push_back({lineSign(theme.muted, Qt::DashLine), tr("another ghost's cell")});
    }
    return legend;
}

void TableDiagram::paintWay(Scene& scene, const QPolygonF& way, bool isAhead) {
    // The line stops short of each square's number.
    const double gap = scene.cellSize() >= WaveArt::smallestNumberedTile ? 0.27 : 0;
    QList<QLineF> lines;
    for (qsizetype point = 1; point < way.size(); ++point) {
        const QLineF line(way[point - 1], way[point]);
        if (line.length() > 2 * gap &&
            QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1).intersects(scene.visible())) {
            lines << QLineF(line.pointAt(gap / line.length()), line.pointAt(1 - gap / line.length()));
        }
    }
    const QPen pen(scene.theme().text, scene.atLeast(0.06, isAhead ? 1.4 : 1.8),
                   isAhead ? Qt::DotLine : Qt::SolidLine);
    strokeWithHalo(scene, pen, [&lines](QPainter& painter) { painter.drawLines(lines); });
}

void TableDiagram::paintSquares(Scene& scene, const PairTable::Squares& squares) const {
    const WaveArt art(scene.theme(), deepestOf(squares));
    const QRect shown = shownPart(scene, side()).toAlignedRect();
    const bool hasTiles = scene.cellSize() >= WaveArt::smallestTile;
    const bool hasRectangles = scene.isVector() && side() <= mostVectorSide;
    QImage specks(hasTiles || hasRectangles ? QSize() : shown.size(), QImage::Format_ARGB32_Premultiplied);
    for (int row = shown.top(); row <= shown.bottom(); ++row) {
        for (int column = shown.left(); column <= shown.right(); ++column) {
            const Square square = squares.empty() ? Square() : squares[row * side() + column];
            const QPointF centre = centreOf({row, column});
            if (!specks.isNull()) {
                specks.setPixel(column - shown.left(), row - shown.top(),
                                row == column ? 0 : art.speckOf(square));
            } else if (!hasTiles) {
                scene.fill(rectOf({row, column}), row == column ? scene.theme().panel : art.speckOf(square));
            } else if (row != column) {
                art.paintTile(scene, centre, 0.92, square);
            } else {
                scene.stamp({"diagonal"}, centre, 1, [&scene](QPainter& painter) {
                    drawLetters(painter, QStringLiteral("×"), {}, scene.atLeast(0.36, 7),
                                scene.theme().muted);
                });
            }
        }
    }
    if (!specks.isNull()) {
        scene.painter().drawImage(QRectF(shown), specks);
    }
}

void TableDiagram::paintGuides(Scene& scene, const Pose& pose) const {
    const Theme& theme = scene.theme();
    const auto [first, second] = choice().pair;
    const auto [row, column] = squareOf(pose);
    // Guide lines lead from each axis to the mark.
    const double width = 1 / scene.cellSize();
    const std::vector<double> offsets =
        scene.cellSize() >= WaveArt::smallestTile ? std::vector{0.0, 1.0} : std::vector{0.5};
    for (const double offset : offsets) {
        scene.fill(QRectF(column + offset - width / 2, 0, width, row), faded(inkOf(first, theme), 0.7));
        scene.fill(QRectF(0, row + offset - width / 2, column, width), faded(inkOf(second, theme), 0.7));
    }
    for (int ghost = 0; ghost < std::ssize(pose) && showsOthers() && !isCrowd(); ++ghost) {
        if (const double middle = numberOf(pose[ghost]) + 0.5; ghost != first && ghost != second) {
            const QRectF shown = shownPart(scene, side());
            QPainter& painter = scene.painter();
            painter.setPen(QPen(inkOf(ghost, theme), scene.atLeast(0.05, 1.2), Qt::DashLine, Qt::FlatCap));
            painter.drawLine(QPointF(middle, shown.top()), QPointF(middle, shown.bottom()));
            painter.drawLine(QPointF(shown.left(), middle), QPointF(shown.right(), middle));
            painter.setPen(Qt::NoPen);
        }
    }
}

void TableDiagram::paintEnds(Scene& scene) const {
    const Ghost& first = maze().ghosts[choice().pair[0]];
    const Ghost& second = maze().ghosts[choice().pair[1]];
    const double size = scene.atLeast(0.86, 14);
    const QPointF goal = centreOf({numberOf(*second.goal), numberOf(*first.goal)});
    strokeWithHalo(scene, QPen(goalColour(scene.theme()), scene.atLeast(0.08, 2.2)), [&](QPainter& painter) {
        painter.drawPolygon(QTransform(size, 0, 0, size, goal.x(), goal.y()).map(house()));
    });
    if (scene.cellSize() < 2 * WaveArt::smallestTile) { // The start's 0 cannot be read.
        scene.dot(centreOf({numberOf(*second.start), numberOf(*first.start)}), 6 / scene.cellSize(),
                  scene.theme().text);
    }
}

void TableDiagram::paintAxis(Scene& scene, int axis, int marked) const {
    const bool isLeft = axis == 1;
    const QRectF shown = shownPart(scene, side());
    const double begin = isLeft ? shown.top() : shown.left();
    const double end = isLeft ? shown.bottom() : shown.right();
    const auto at = [&](double along, double pixelsOut) {
        const double out = scene.textUnits(pixelsOut);
        return isLeft ? QPointF(shown.left() - out, along) : QPointF(along, shown.top() - out);
    };
    const QColor ink = inkOf(choice().pair[axis], scene.theme());
    const QString title = tr("where ghost %1 stands").arg(maze().ghosts[choice().pair[axis]].letter);
    scene.label(title, at((begin + end) / 2, isLeft ? 32 : 23), {ink, 12, Qt::AlignBottom, true, isLeft});

    const Qt::Alignment alignment = isLeft ? Qt::AlignRight : Qt::AlignBottom;
    const double room = scene.textUnits(isLeft ? 15 : side() > 100 ? 23 : 16);
    const int stride = roundStride(room);
    for (int number = qCeil(begin - 0.5); number + 0.5 <= end; ++number) {
        if (number == marked) {
            scene.label(QString::number(number), at(number + 0.5, 6), {ink, 11, alignment, true});
        } else if (number % stride == 0 && std::abs(number - marked) >= room) {
            scene.label(QString::number(number), at(number + 0.5, 6), {scene.theme().muted, 10, alignment});
        }
    }
}

QColor TableDiagram::inkOf(int ghost, const Theme& theme) const {
    return inkColour(maze().ghosts[ghost].letter, theme);
}

} // namespace boomoo::app
