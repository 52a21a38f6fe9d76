#include "puzzles/ghosts/search/search_table.h"

#include <algorithm>

namespace boomoo::app {
namespace {

Scene::Art meetingSign(const Theme& theme) {
    return [fill = theme.text, edge = theme.panel](QPainter& painter) {
        painter.setPen(QPen(edge, 0.1));
        painter.setBrush(fill);
        painter.drawPolygon(QPolygonF({{0, -0.5}, {0.5, 0}, {0, 0.5}, {-0.5, 0}}));
    };
}

} // namespace

SearchTable::SearchTable(std::shared_ptr<const GhostMaze> maze,
                         std::shared_ptr<const TableChoice> tableChoice, SearchClock clock)
    : TableDiagram(std::move(maze), std::move(tableChoice)),
      m_clock(std::move(clock)),
      m_table(m_clock.record(), choice().pair) {}

Legend SearchTable::legend(const Theme& theme) const {
    const bool isTwoWay = m_clock.record().hasTwoSides();
    const WaveArt art(theme, {});
    const bool holdsMany = maze().ghosts.size() > 2 && !choice().fixesOthers;
    Legend legend = holdsMany ? art.legendOfMany(isTwoWay) : art.legend(isTwoWay, true);
    legend.push_back({tileSign(art.unseenColour()), tr("not reached")});
    legend.push_back({lineSign(theme.text), tr("the way there")});
    if (isTwoWay) {
        legend.push_back({meetingSign(theme), tr("where the sides meet")});
    }
    return withCommonEntries(std::move(legend), theme);
}

const PairTable::Squares& SearchTable::squaresAt(double time) const {
    if (const std::pair wanted(m_clock.momentAt(time), fixedAt(time)); wanted != m_shown) {
        m_squares = squaresOf(wanted.first, wanted.second);
        m_shown = wanted;
    }
    return m_squares;
}

std::optional<Pose> SearchTable::poseIn(Cell square, Pose marked, double time) const {
    std::optional<Pose> pose = TableDiagram::poseIn(square, std::move(marked), time);
    if (pose && !choice().fixesOthers) {
        if (const PairTable::Square& known = squaresAt(time)[square.row * side() + square.column];
            known.isSeen()) {
            return m_clock.cellsOf(m_clock.record().tupleOf(known.nearest));
        }
    }
    return pose;
}

std::optional<int> SearchTable::stepIn(Cell square, double time) const {
    if (!QRect({}, bounds()).contains(square.column, square.row)) {
        return std::nullopt;
    }
    const SearchRecord& record = m_clock.record();
    const PairTable::Square known =
        squaresOf(record.end(), fixedAt(time))[square.row * side() + square.column];
    const std::optional<int> expansion = known.isSeen() ? record.expansionOf(known.nearest) : std::nullopt;
    return expansion ? std::optional(m_clock.stepAfter(*expansion + 1)) : std::nullopt;
}

void SearchTable::paintWays(Scene& scene, double time) const {
    using Verdict = SearchRecord::Successor::Verdict;
    const int step = qRound(time);
    const SearchRecord& record = m_clock.record();
    const std::vector<SearchRecord::Id> entries = m_clock.wayAt(step);
    QPolygonF way;
    for (const SearchRecord::Id id : entries) {
        way << centreOf(squareOfState(record.tupleOf(id)));
    }
    paintWay(scene, way);
    const auto far =
        std::ranges::find(entries, Side::Goal, [&record](auto id) { return record.entry(id).side; });
    if (far != entries.begin() && far != entries.end()) { // The sides meet here.
        const double size = scene.atLeast(0.45, 15);
        scene.stamp({"meeting"}, QLineF(way[far - entries.begin() - 1], way[far - entries.begin()]).center(),
                    1.2 * size, [&](QPainter& painter) {
                        painter.scale(size, size);
                        meetingSign(scene.theme())(painter);
                    });
    }
    if (m_clock.stride() != Stride::Line) {
        return;
    }
    if (const std::vector<SearchRecord::Successor> tried = m_clock.triedAt(step); !tried.empty()) {
        const Cell to = squareOfState(tried.back().state);
        const bool isRefused =
            m_clock.momentAt(step).line != SearchLine::Move &&
            (tried.back().verdict == Verdict::SameCell || tried.back().verdict == Verdict::Swap);
        paintWay(scene, QPolygonF({way.back(), centreOf(to)}), true);
        scene.frame(to, isRefused ? scene.theme().bad : scene.theme().link);
    }
}

SearchRecord::Tuple SearchTable::fixedAt(double time) const {
    if (!choice().fixesOthers) {
        return {};
    }
    const Pose pose = poseAt(time);
    SearchRecord::Tuple tuple(pose.size());
    std::ranges::transform(pose, tuple.begin(), [this](Cell cell) { return numberOf(cell); });
    tuple[m_table.pair()[0]] = tuple[m_table.pair()[1]] = 0;
    return tuple;
}

PairTable::Squares SearchTable::squaresOf(const SearchRecord::Moment& moment,
                                          const SearchRecord::Tuple& fixed) const {
    return fixed.empty() ? m_table.overAll(moment) : m_table.withOthersAt(moment, fixed);
}

Cell SearchTable::squareOfState(std::span<const int> state) const {
    return {state[m_table.pair()[1]], state[m_table.pair()[0]]};
}

} // namespace boomoo::app
