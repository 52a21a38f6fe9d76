#include "puzzles/cow/boards/board_diagram.h"

#include "model/words.h"
#include "puzzles/cow/board_art.h"
#include "puzzles/cow/cow_art.h"

#include <boomoo/experimental/cow_position.h>

#include <algorithm>

namespace boomoo::app {
namespace {

constexpr double deadEndOpacity = 0.58;
constexpr double unlitOpacity = 0.24;

QColor plainEdgeColour(const Theme& theme) {
    return mix(theme.muted, theme.backdrop, 0.45);
}

int countLit(const std::vector<bool>& lit, const BoardGraph::Layer& layer) {
    return static_cast<int>(
        std::count(lit.begin() + layer.first, lit.begin() + layer.first + layer.boards, true));
}

Scene::Art cardSign(const Theme& theme, const QPen& edge) {
    return [=](QPainter& painter) { drawBoardCard(painter, {}, theme, edge); };
}

} // namespace

BoardDiagram::BoardDiagram(std::shared_ptr<const CowMaze> maze, std::shared_ptr<const BoardGraph> graph,
                           std::shared_ptr<const CowTrack> track)
    : m_graph(std::move(graph)), m_track(std::move(track)), m_layout(*m_graph), m_range(std::move(maze)) {}

Legend BoardDiagram::legend(const Theme& theme) const {
    Legend legend{{cardSign(theme, QPen(winColour(theme), 0.16)), tr("a win, where she stops")}};
    // A search knows nothing of dead ends and ranges, so its picture leaves them out.
    if (isSearch()) {
        legend.push_back({tileSign(faded(theme.muted, unlitOpacity)), tr("not found yet")});
        legend.push_back({lineSign(theme.link, Qt::SolidLine, 0.25), tr("on the stack")});
        return legend;
    }
    legend.push_back({cardSign(theme, QPen(theme.muted, 0.09, Qt::DotLine, Qt::FlatCap)), tr("a dead end")});
    legend.push_back({lineSign(theme.link, Qt::SolidLine, 0.25), tr("her way")});
    legend.push_back({lineSign(nextPaperColour(theme), Qt::DashLine), tr("a paper to take next")});
    legend.push_back({tileSign(mix(theme.floor, rangeColour(theme), 0.35), theme.seam), tr("her range")});
    if (m_layout.isFolded()) {
        legend.push_back({tileSign(faded(theme.muted, 0.3)), tr("all boards of a layer")});
        legend.push_back({tileSign(faded(winColour(theme), 0.35)), tr("those that win")});
    }
    return legend;
}

QString BoardDiagram::caption(int /*step*/) const {
    return tr("Every board that she can write, by its number of letters. A line is one more paper.");
}

void BoardDiagram::paint(Scene& scene, double time) const {
    const std::vector<int> way = wayAt(time);
    const BoardLayout::Places places = m_layout.placesFor(way);
    const std::vector<bool> lit = litAt(time);
    if (m_layout.isFolded() && !isSearch()) {
        paintBars(scene);
    }
    paintEdges(scene, places, way, lit);
    for (const auto& [node, place] : places) {
        const bool isChosen = node == way.back();
        scene.painter().setOpacity(isChosen             ? 1
                                   : !lit[node]         ? unlitOpacity
                                   : showsDeadEnd(node) ? deadEndOpacity
                                                        : 1);
        if (lit[node] || std::ranges::count(graph().nodes[way.back()].next, node) > 0) {
            paintNode(scene, node, place, isChosen);
        } else {
            scene.painter().setBrush(scene.theme().muted);
            scene.painter().drawRoundedRect(place, 0.14 * place.width(), 0.14 * place.width());
        }
    }
    scene.painter().setOpacity(1);
    if (const auto now = places.find(m_track ? graph().find(m_track->boardAt(time).board) : 0);
        now != places.end() && now->first != way.back()) { // The cow has yet to reach the chosen board.
        scene.dot(now->second.topRight(), scene.atLeast(0.5, 8), scene.theme().link);
    }
    if (const auto pointed = places.find(m_magnified); pointed != places.end()) {
        const double side = std::max(1.15 * pointed->second.width(), scene.textUnits(64));
        const QRectF room = scene.visible().adjusted(side / 2, side / 2, -side / 2, -side / 2);
        const QPointF centre(std::min(std::max(pointed->second.center().x(), room.left()), room.right()),
                             std::min(std::max(pointed->second.center().y(), room.top()), room.bottom()));
        paintNode(scene, m_magnified, QRectF(-side / 2, -side / 2, side, side).translated(centre),
                  m_magnified == way.back());
    }
}

void BoardDiagram::paintLabels(Scene& scene, double time) const {
    struct Row {
        QString name;
        QColor colour;
        std::function<int(const BoardGraph::Layer&)> value;
    };
    const Theme& theme = scene.theme();
    const std::vector<bool> lit = litAt(time);
    std::vector<Row> rows{
        {tr("letters"), theme.text, [this](const auto& layer) { return graph().nodes[layer.first].letters; }},
        {tr("boards"), theme.muted, &BoardGraph::Layer::boards},
        {tr("wins"), theme.print ? theme.text : theme.warning, &BoardGraph::Layer::wins}};
    if (isSearch()) {
        rows.insert(rows.begin() + 2,
                    {tr("found"), theme.link, [&lit](const auto& layer) { return countLit(lit, layer); }});
    }
    const QRectF shown = scene.visible() & QRectF({}, bounds());
    for (int row = 0; row < std::ssize(rows); ++row) {
        const double y = shown.top() - scene.textUnits(14 * (std::ssize(rows) - row) - 2);
        const Scene::Lettering style{rows[row].colour, row == 0 ? 11 : 10, Qt::AlignCenter, row == 0};
        scene.label(rows[row].name, {shown.left() - scene.textUnits(4), y},
                    {style.colour, 10, Qt::AlignRight, style.isBold});
        for (int letters = 0; letters < std::ssize(graph().layers); ++letters) {
            const double x = (letters + 0.5) * m_layout.columnWidth();
            const int value = rows[row].value(graph().layers[letters]);
            const bool fits =
                value < 1000 || scene.labelWidth(Words::number(value), style) < 0.92 * m_layout.columnWidth();
            if (x > shown.left() && x < shown.right() && (value > 0 || row == 0)) {
                scene.label(fits ? Words::number(value) : tr("%1k").arg(qRound(value / 1000.0)), {x, y},
                            style);
            }
        }
    }
}

void BoardDiagram::paintTrack(Scene& scene, const Track& track, double time) const {
    if (!isSearch()) {
        // A winning board has no range, so on the way to one the range of the cow's current board is shown.
        const Board chosen = graph().nodes[wayAt(time).back()].board;
        const Board board = chosen.wins() ? m_track->boardAt(time).board : chosen;
        m_range.tint(scene, board);
        m_range.ringNextPapers(scene, board);
    }
    track.paint(scene, time);
}

std::vector<bool> BoardDiagram::litAt(double time) const {
    const auto found = m_track ? m_track->foundAt(time) : std::nullopt;
    std::vector<bool> lit(graph().nodes.size(), !found);
    lit.front() = true;
    for (std::size_t find = 0; found && find < found->size(); ++find) {
        if (find == m_foundNodes.size()) {
            m_foundNodes.push_back(graph().find((*found)[find].board));
        }
        lit[m_foundNodes[find]] = true;
    }
    return lit;
}

int BoardDiagram::nodeAt(QPointF point, double time) const {
    const BoardLayout::Places places = placesAt(time);
    const auto found =
        std::ranges::find_if(places, [point](const auto& place) { return place.second.contains(point); });
    return found == places.end() ? -1 : found->first;
}

QRectF BoardDiagram::placeBeside(std::optional<QPointF> from, Cell direction, double time) const {
    const BoardLayout::Places places = placesAt(time);
    const QPointF here = from.value_or(places.at(wayAt(time).back()).center());
    // Sideways the next column wins, and otherwise the same one. With no board ahead, the nearest one wins.
    const auto effort = [&](const auto& place) {
        const QPointF way = place.second.center() - here;
        const bool isAhead = way.x() * direction.column + way.y() * direction.row > 0.1;
        return std::tuple(!isAhead, std::abs(way.x()), std::abs(way.y()));
    };
    return std::ranges::min_element(places, {}, effort)->second;
}

std::vector<int> BoardDiagram::wayAt(double time) const {
    const std::vector<Board> boards = m_track ? m_track->wayAt(time) : std::vector<Board>(1);
    std::vector<int> way(boards.size());
    std::ranges::transform(boards, way.begin(), [this](Board board) { return graph().find(board); });
    return way;
}

void BoardDiagram::paintBars(Scene& scene) const {
    const Theme& theme = scene.theme();
    const double perBoard =
        1.0 * bounds().height() / std::ranges::max(graph().layers, {}, &BoardGraph::Layer::boards).boards;
    for (int letters = 0; letters < std::ssize(graph().layers); ++letters) {
        const BoardGraph::Layer& layer = graph().layers[letters];
        const auto paintBar = [&](int boards, const QColor& colour) {
            scene.fill(QRectF(letters * m_layout.columnWidth() + 0.2, bounds().height() - boards * perBoard,
                              m_layout.columnWidth() - 0.4, boards * perBoard),
                       colour);
        };
        paintBar(layer.boards, faded(theme.muted, 0.13));
        paintBar(layer.wins, faded(winColour(theme), 0.2));
    }
}

void BoardDiagram::paintEdges(Scene& scene, const BoardLayout::Places& places, std::span<const int> way,
                              const std::vector<bool>& lit) const {
    const Theme& theme = scene.theme();
    const auto drawEdge = [&](const QRectF& from, const QRectF& to, const QPen& pen) {
        scene.painter().strokePath(m_layout.edgeBetween(from, to), pen);
    };
    for (const auto& [node, place] : places) {
        for (const int next : graph().nodes[node].next) {
            // A folded graph shows few edges, since more would be hard to read and still be incomplete.
            const bool isShown =
                !m_layout.isFolded() || next == way.back() || std::ranges::count(way, node) > 0;
            if (isShown && places.contains(next) && node != way.back()) {
                const double opacity = !lit[node] || !lit[next] ? 0.25 : showsDeadEnd(next) ? 0.5 : 1;
                drawEdge(place, places.at(next),
                         QPen(faded(plainEdgeColour(theme), opacity), scene.atLeast(0.045, 1)));
            }
        }
    }
    for (const int next : graph().nodes[way.back()].next) {
        drawEdge(places.at(way.back()), places.at(next),
                 isSearch() ? QPen(plainEdgeColour(theme), scene.atLeast(0.045, 1))
                            : QPen(nextPaperColour(theme), scene.atLeast(0.07, 1.3), Qt::DashLine));
    }
    for (std::size_t letters = 1; letters < way.size(); ++letters) {
        drawEdge(places.at(way[letters - 1]), places.at(way[letters]),
                 QPen(theme.link, scene.atLeast(0.15, 2.6)));
    }
}

void BoardDiagram::paintNode(Scene& scene, int node, const QRectF& place, bool isChosen) const {
    const Theme& theme = scene.theme();
    const BoardGraph::Node& facts = graph().nodes[node];
    const double side = place.width();
    if (isChosen) {
        const double halo = scene.atLeast(0.13, 2.5);
        scene.painter().setBrush(theme.link);
        scene.painter().drawRoundedRect(place.adjusted(-halo, -halo, halo, halo), 0.17 * side + halo,
                                        0.17 * side + halo);
    }
    scene.stamp({"board", static_cast<quint64>(side * 256) << 32 | packedBits(facts.board) << 1 |
                              (showsDeadEnd(node) ? 1 : 0)},
                place.center(), side, [&](QPainter& painter) {
                    painter.scale(side, side);
                    drawBoardCard(painter, facts.board, theme,
                                  facts.wins           ? QPen(winColour(theme), 0.065)
                                  : showsDeadEnd(node) ? QPen(theme.muted, 0.035, Qt::DotLine, Qt::FlatCap)
                                                       : QPen(plainEdgeColour(theme), 0.025));
                });
}

} // namespace boomoo::app
