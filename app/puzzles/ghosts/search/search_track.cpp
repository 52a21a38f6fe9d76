#include "puzzles/ghosts/search/search_track.h"

#include "puzzles/ghosts/ghost_art.h"
#include "render/lettering.h"

#include <cmath>
#include <numeric>

namespace boomoo::app {
namespace {

constexpr double smallestNumberedCell = 18;
constexpr int mostNodesForSeveralHeatMaps = 100'000;

std::vector<int> ghostsWithHeat(const SearchRecord& record, int chosen) {
    const std::size_t ghosts = record.starts().size();
    if (chosen >= 0 || ghosts > HeatMap::mostGhosts || record.floorCount() > mostNodesForSeveralHeatMaps) {
        return {std::max(chosen, 0)};
    }
    std::vector<int> all(ghosts);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

} // namespace

SearchTrack::SearchTrack(std::shared_ptr<const GhostMaze> maze, std::shared_ptr<const SearchRecord> record,
                         bool byLayers, int chosenGhost)
    : MazeTrack(maze),
      m_maze(std::move(maze)),
      m_record(std::move(record)),
      m_byLayers(byLayers),
      m_heat(*m_record, ghostsWithHeat(*m_record, chosenGhost)) {
    if (m_record->result() == SearchRecord::Result::Found) {
        m_plan.emplace(m_maze, m_record->plan());
    }
}

int SearchTrack::steps() const {
    return (m_byLayers ? static_cast<int>(m_record->layers().size()) : m_record->expansionCount()) + 1;
}

void SearchTrack::paint(Scene& scene, double time) const {
    const bool showsPlan = m_plan && time > steps() - 0.5;
    m_heat.seek(m_record->knownAfter(expansionsAt(time)));
    scene.painter().setOpacity(showsPlan ? 0.25 : 1);
    m_heat.paint(scene, *m_maze);
    paintNumbers(scene);
    scene.painter().setOpacity(1);
    if (showsPlan) {
        m_plan->paint(scene, m_plan->steps());
    } else {
        const std::vector<std::optional<Cell>> pose = poseAt(static_cast<int>(std::lround(time)));
        paintGhostsAt(scene, *m_maze, pose);
        for (std::size_t ghost = 0; ghost < pose.size(); ++ghost) {
            paintNumberTag(scene, *m_maze->ghosts[ghost].goal);
            paintNumberTag(scene, *pose[ghost]);
        }
    }
}

void SearchTrack::paintLane(const LaneView& view, int /*lane*/) const {
    // The states that wait to be expanded, as the search goes on.
    const auto waitingAt = [this](double time) {
        const int expansions = expansionsAt(time);
        return m_record->knownAfter(expansions) - expansions;
    };
    constexpr double pitch = 3;
    const int bars = std::max(1, std::min(steps(), static_cast<int>(view.rect.width() / pitch)));
    std::vector<int> heights(bars);
    for (int bar = 0; bar < bars; ++bar) {
        heights[bar] = waitingAt((bar + 1.0) * steps() / bars);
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

int SearchTrack::expansionsAt(double time) const {
    const int step = static_cast<int>(time);
    const double share = m_byLayers ? time - step : std::round(time - step);
    return expansionsAfter(step) +
           static_cast<int>((expansionsAfter(step + 1) - expansionsAfter(step)) * share);
}

int SearchTrack::stepAfter(int expansions) const {
    const std::vector<SearchRecord::Layer>& layers = m_record->layers();
    return m_byLayers ? static_cast<int>(std::ranges::lower_bound(layers, expansions, {},
                                                                  &SearchRecord::Layer::firstExpansion) -
                                         layers.begin())
                      : expansions;
}

std::vector<std::optional<Cell>> SearchTrack::poseAt(int step) const {
    const bool isExpansion = !m_byLayers && step > 0 && step < steps();
    std::vector<std::optional<Cell>> cells;
    for (const int number :
         isExpansion ? m_record->tupleOf(m_record->expanded(step - 1)) : m_record->starts()) {
        cells.emplace_back(m_record->cellOf(number));
    }
    return cells;
}

int SearchTrack::expansionsAfter(int step) const {
    if (step >= steps() - 1) {
        return m_record->expansionCount();
    }
    return m_byLayers ? m_record->layers()[step].firstExpansion : step;
}

void SearchTrack::paintNumberTag(Scene& scene, Cell cell) const {
    const QString digits = QString::number(m_record->numberOf(cell));
    const double height = 8 / scene.cellSize();
    const QPointF centre = centreOf(cell) - QPointF(0.34, 0.4) * scene.camera().pieceSize();
    const QPointF half = QPointF(0.44 * digits.size() + 0.4, 0.85) * height;
    QPainter& painter = scene.painter();
    painter.setBrush(scene.theme().text);
    painter.drawRoundedRect(QRectF(centre - half, centre + half), height / 2, height / 2);
    drawLetters(painter, digits, centre, height, scene.theme().panel);
}

void SearchTrack::paintNumbers(Scene& scene) const {
    if (scene.cellSize() < smallestNumberedCell) {
        return;
    }
    const QRect cells = scene.visibleCells(m_maze->grid);
    const double height = std::min(scene.atLeast(0.16, 7), 11 / scene.cellSize());
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            if (const int number = m_record->numberOf({row, column}); number >= 0) {
                scene.stamp({"number", static_cast<quint64>(number)}, centreOf({row, column}), 1,
                            [&](QPainter& painter) {
                                const QString digits = QString::number(number);
                                const double size = std::min(height, 0.95 / digits.size());
                                drawLetters(painter, digits,
                                            {-0.43 + 0.45 * size * digits.size(), -0.36 + size / 2}, size,
                                            faded(scene.theme().text, 0.8));
                            });
            }
        }
    }
}

} // namespace boomoo::app
