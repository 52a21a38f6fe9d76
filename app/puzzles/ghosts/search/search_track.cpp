#include "puzzles/ghosts/search/search_track.h"

#include "puzzles/ghosts/ghost_art.h"
#include "puzzles/ghosts/search/search_text.h"
#include "puzzles/ghosts/states/cell_numbers.h"
#include "puzzles/ghosts/states/wave_art.h"
#include "render/lettering.h"
#include "render/marks.h"

#include <algorithm>
#include <numeric>

namespace boomoo::app {
namespace {

constexpr int mostNodesForSeveralHeatMaps = 100'000;
/// From this size on, in pixels, a cell has room for its number, its distance and an arrow.
constexpr double roomyCell = 26;

std::vector<int> ghostsWithHeat(const SearchRecord& record, int chosen) {
    const std::size_t ghosts = record.starts().size();
    if (chosen >= 0 || ghosts > HeatMap::mostGhosts || record.floorCount() > mostNodesForSeveralHeatMaps) {
        return {std::max(chosen, 0)};
    }
    std::vector<int> all(ghosts);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// The arrowhead is at the origin, and points along x.
void drawArrowhead(QPainter& painter, double size, const QColor& colour) {
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({QPointF(0.6, 0) * size, QPointF(-0.5, 0.6) * size, QPointF(-0.5, -0.6) * size}));
}

void paintParentArrow(Scene& scene, Cell cell, Cell parent) {
    const Cell way = parent - cell;
    const auto direction = static_cast<quint64>(std::ranges::find(directions, way) - directions.begin());
    scene.stamp({"parent", direction}, (centreOf(cell) + centreOf(parent)) / 2 + QPointF(0.07, 0.08), 0.5,
                [&](QPainter& painter) {
                    painter.setTransform(QTransform(way.column, way.row, -way.row, way.column, 0, 0), true);
                    drawArrowhead(painter, 0.17, scene.theme().text);
                });
}

} // namespace

SearchTrack::SearchTrack(std::shared_ptr<const GhostMaze> maze, SearchClock clock, bool hasTable,
                         int chosenGhost)
    : MazeTrack(maze), m_maze(std::move(maze)), m_clock(std::move(clock)), m_hasTable(hasTable) {
    const SearchRecord& record = m_clock.record();
    if (record.result() == SearchRecord::Result::Found) {
        m_plan.emplace(m_maze, record.plan());
    }
    if (!hasTable && m_maze->ghosts.size() > 1) {
        m_heat.emplace(record, ghostsWithHeat(record, chosenGhost));
    }
}

QString SearchTrack::positionText() const {
    return std::array{tr("Line %1 of %2"), tr("State %1 of %2"),
                      tr("Layer %1 of %2")}[static_cast<int>(m_clock.stride())];
}

QString SearchTrack::caption(int step) const {
    const SearchText text(*m_maze, m_clock, step);
    return tr("%1. %2").arg(text.title(), text.sentences());
}

Legend SearchTrack::legend(const Theme& theme) const {
    if (m_hasTable) {
        return {};
    }
    const bool isTwoWay = m_clock.record().hasTwoSides();
    Legend legend;
    if (m_heat) {
        const QColor ink = inkColour(m_maze->ghosts.front().letter, theme);
        legend.push_back(
            {tileSign(ink, Qt::transparent, 0.5), tr("how many known states have that ghost there")});
        if (isTwoWay) {
            legend.push_back({tileSign(Qt::transparent, ink, 0.43), tr("the same from the goal")});
        }
    } else {
        legend = WaveArt(theme, {}).legend(isTwoWay, true);
        legend.push_back({[ink = theme.text](QPainter& painter) { drawArrowhead(painter, 0.7, ink); },
                          tr("to its parent")});
    }
    legend.push_back(CellNumbers::legendEntry(theme));
    return legend;
}

void SearchTrack::paint(Scene& scene, double time) const {
    const int step = qRound(time);
    const bool showsPlan = m_plan && m_clock.isResult(step);
    const std::vector<Cell> pose = m_clock.poseAt(step);
    if (m_heat) {
        m_heat->seek(m_clock.momentAt(time).entries);
        scene.painter().setOpacity(showsPlan ? 0.25 : 1);
        m_heat->paint(scene, *m_maze);
    } else if (!m_hasTable) {
        scene.painter().setOpacity(showsPlan ? 0.55 : 1);
        paintDistances(scene, m_clock.momentAt(time));
    }
    scene.painter().setOpacity(1);
    const CellNumbers numbers(*m_maze, pose, [this](Cell cell) { return m_clock.record().numberOf(cell); });
    if (!m_hasTable && (m_heat || scene.cellSize() >= roomyCell)) {
        numbers.paintCorners(scene);
    }
    if (showsPlan) {
        m_plan->paint(scene, m_plan->steps());
    } else {
        paintPose(scene, step);
    }
    if (!m_hasTable) {
        numbers.paintTags(scene);
    }
}

void SearchTrack::paintLane(const LaneView& view, int /*lane*/) const {
    // The bars count the states that wait to be expanded, as the search goes on.
    const SearchRecord& record = m_clock.record();
    const auto waitingAt = [&](double share) {
        const SearchRecord::Moment moment =
            m_clock.stride() == Stride::Layer
                ? m_clock.momentAt(share * steps())
                : record.after(static_cast<int>(share * record.expansionCount()));
        return record.statesAt(moment) - moment.expansions;
    };
    constexpr double pitch = 3;
    const int bars = std::max(1, std::min(steps(), static_cast<int>(view.rect.width() / pitch)));
    std::vector<int> heights(bars);
    for (int bar = 0; bar < bars; ++bar) {
        heights[bar] = waitingAt((bar + 1.0) / bars);
    }
    const double scale = (view.rect.height() - scaled(22)) / std::max(std::ranges::max(heights), 1);
    for (int bar = 0; bar < bars; ++bar) {
        const double first = 1.0 * bar * steps() / bars;
        const QRectF box(QPointF(view.xOf(first), view.rect.bottom() - 4 - heights[bar] * scale),
                         QPointF(view.xOf(first + 1.0 * steps() / bars) - 1, view.rect.bottom() - 2));
        view.painter.fillRect(box, first < view.time ? view.theme.link : faded(view.theme.muted, 0.35));
    }
    view.painter.setFont(uiFont(10));
    view.painter.setPen(view.theme.muted);
    view.painter.drawText(view.rect.adjusted(0, 2, 0, 0),
                          view.time > steps() / 2.0 ? Qt::AlignLeft : Qt::AlignRight,
                          tr("States waiting to be expanded"));
}

void SearchTrack::paintDistances(Scene& scene, const SearchRecord::Moment& moment) const {
    const SearchRecord& record = m_clock.record();
    std::array deepest{0, 0};
    for (const SearchRecord::Id id : record.waitingAt(moment)) {
        int& most = deepest[static_cast<int>(record.entry(id).side)];
        most = std::max(most, record.entry(id).depth);
    }
    deepest[0] = std::max(deepest[0], record.entry(moment.entries - 1).depth);
    const WaveArt art(scene.theme(), deepest);
    scene.forEachSample(m_maze->grid, [&](Cell cell, const QRectF& place) {
        const std::array state{record.numberOf(cell)};
        const std::optional<SearchRecord::Id> id = state[0] >= 0 ? record.find(state, moment) : std::nullopt;
        if (!id) {
            return;
        }
        const auto [parent, depth, side] = record.entry(*id);
        WaveArt::Square square{.isWaiting = record.isWaiting(*id, moment)};
        square.depths[static_cast<int>(side)] = depth;
        if (scene.cellSize() < WaveArt::smallestTile) {
            scene.fill(place, art.speckOf(square));
        } else if (scene.cellSize() < roomyCell) {
            art.paintTile(scene, centreOf(cell), 0.88, square);
        } else {
            art.paintTile(scene, centreOf(cell) + QPointF(0.07, 0.1), 0.56, square);
            if (parent != *id) {
                paintParentArrow(scene, cell, record.cellOf(record.tupleOf(parent).front()));
            }
        }
    });
}

void SearchTrack::paintPose(Scene& scene, int step) const {
    const std::vector<SearchRecord::Successor> tried =
        m_clock.stride() == Stride::Line ? m_clock.triedAt(step) : std::vector<SearchRecord::Successor>();
    const std::vector<Cell> from = m_clock.poseAt(step);
    const std::vector<Cell> to = tried.empty() ? from : m_clock.cellsOf(tried.back().state);
    const bool testsRules = !tried.empty() && m_clock.momentAt(step).line == SearchLine::TestRules;
    for (std::size_t one = 0; one < to.size() && testsRules; ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            if (to[one] == to[other] || (to[one] == from[other] && to[other] == from[one])) {
                paintClash(scene, to[one], to[other]);
            }
        }
    }
    paintGhostsAt(scene, *m_maze, std::vector<std::optional<Cell>>(from.begin(), from.end()));
    paintJointMove(scene, *m_maze, from, to);
}

void paintJointMove(Scene& scene, const GhostMaze& maze, std::span<const Cell> from,
                    std::span<const Cell> to) {
    for (std::size_t ghost = 0; ghost < from.size(); ++ghost) {
        if (from[ghost] != to[ghost]) {
            paintArrow(scene, from[ghost], to[ghost], inkColour(maze.ghosts[ghost].letter, scene.theme()));
        }
    }
}

} // namespace boomoo::app
