#include "render/trail.h"

#include <cmath>
#include <numbers>
#include <set>

namespace boomoo::app {
namespace {

constexpr int legsInBatch = 64;
constexpr double smallestDottedCell = 7;
constexpr double smallestBeadedCell = 22;

/// Returns the stretches that are inked on the way from one cell to the next.
std::vector<std::pair<double, double>> dashesOf(int pattern) {
    switch (pattern) {
    case 0: return {{0, 1}};
    case 1: return {{0.12, 0.38}, {0.62, 0.88}};
    case 2: return {{0, 0.01}, {0.25, 0.26}, {0.5, 0.51}, {0.75, 0.76}};
    case 3: return {{0, 0.01}, {0.25, 0.75}};
    case 4: return {{0.15, 0.85}};
    default: return {{0, 0.34}, {0.56, 0.57}, {0.78, 0.79}};
    }
}

} // namespace

double easedShare(double share, bool entersMoving, bool leavesMoving) {
    const double rest = 1 - share;
    return share * share * (3 - 2 * share) + (entersMoving ? share * rest * rest : 0) -
           (leavesMoving ? share * share * rest : 0);
}

Trail::Trail(Path path) : m_path(std::move(path)) {
    for (int step = 1; step < std::ssize(m_path); ++step) {
        const Cell move = m_path[step] - m_path[step - 1];
        if (std::ranges::count(directions, move) == 0) { // The step is a wait, or a jump in a faulty plan.
            continue;
        }
        if (step > 1 && move == m_path[step - 1] - m_path[step - 2]) {
            ++m_legs.back().lastStep;
        } else {
            if (m_legs.size() % legsInBatch == 0) {
                m_bounds.emplace_back();
            }
            m_legs.push_back({step - 1, step});
        }
        m_bounds.back() |= rectOf(m_path[step]) | rectOf(m_path[step - 1]);
    }
}

QPointF Trail::positionAt(double time) const {
    const auto at = [this](int step) { return m_path[std::clamp<int>(step, 0, std::ssize(m_path) - 1)]; };
    const int step = static_cast<int>(time);
    const double share = easedShare(time - step, at(step - 1) != at(step), at(step + 1) != at(step + 2));
    return centreOf(at(step)) + (centreOf(at(step + 1)) - centreOf(at(step))) * share;
}

QPointF Trail::headingAt(double time) const {
    const auto leg = std::ranges::upper_bound(m_legs, time, {}, [](Leg one) { return 1.0 * one.lastStep; });
    if (leg == m_legs.end()) {
        return {};
    }
    return centreOf(m_path[leg->firstStep + 1]) - centreOf(m_path[leg->firstStep]);
}

template <typename Draw>
void Trail::forEachLeg(const Scene& scene, double begin, double end, double offset, Draw draw) const {
    const QRectF view = scene.visible().adjusted(-1, -1, 1, 1);
    const auto shown = [&](int step) {
        const QPointF point = step < begin ? positionAt(begin)
                              : step > end ? positionAt(end)
                                           : centreOf(m_path[step]);
        return QPointF(std::clamp(point.x() + offset, view.left(), view.right()),
                       std::clamp(point.y() + offset, view.top(), view.bottom()));
    };
    for (int batch = 0; batch < std::ssize(m_bounds); ++batch) {
        if (!m_bounds[batch].intersects(view)) {
            continue;
        }
        const int last = std::min<int>((batch + 1) * legsInBatch, std::ssize(m_legs));
        for (const Leg& leg : std::span(m_legs).first(last).subspan(batch * legsInBatch)) {
            if (leg.lastStep > begin && leg.firstStep < end) {
                draw(shown(leg.firstStep), shown(leg.lastStep));
            }
        }
    }
}

void Trail::paintAhead(Scene& scene, double time, const Style& style) const {
    const double width = scene.atLeast(style.width * 0.9, 2);
    const double dotsPerCell = std::clamp(std::floor(scene.cellSize() / smallestDottedCell), 0.0, 4.0);
    const QColor colour = faded(style.colour, dotsPerCell > 0 ? 0.85 : 0.4);
    forEachLeg(scene, time, m_path.size(), style.offset, [&](QPointF from, QPointF to) {
        const QRectF box = QRectF(from, to).normalized();
        if (dotsPerCell == 0) {
            scene.fill(box.adjusted(-width / 4, -width / 4, width / 4, width / 4), colour);
            return;
        }
        // The dots lie on a fixed lattice, so they do not move, and a path that doubles back adds no new
        // ones.
        const QPointF shift(0.5 + style.offset, 0.5 + style.offset);
        const QPointF first = (box.topLeft() - shift) * dotsPerCell;
        const QPointF last = (box.bottomRight() - shift) * dotsPerCell;
        constexpr double slack = 1e-6;
        for (int y = qCeil(first.y() - slack); y <= last.y() + slack; ++y) {
            for (int x = qCeil(first.x() - slack); x <= last.x() + slack; ++x) {
                scene.dot(QPointF(x, y) / dotsPerCell + shift, width, colour);
            }
        }
    });
    paintBeads(scene, time, m_path.size(), style, 2.3 * style.width);
}

void Trail::paintBeads(Scene& scene, double begin, double end, const Style& style, double diameter) const {
    if (style.beadCorners < 3 || scene.cellSize() < smallestBeadedCell) {
        return;
    }
    const auto drawBead = [&](QPainter& painter) {
        QPolygonF bead;
        for (int corner = 0; corner < style.beadCorners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / style.beadCorners;
            bead << QPointF(std::sin(angle), -std::cos(angle)) * diameter / 2;
        }
        painter.setBrush(style.colour);
        painter.drawPolygon(bead);
    };
    const quint64 variant = static_cast<quint64>(diameter * 1000) << 40 |
                            static_cast<quint64>(style.beadCorners) << 32 | style.colour.rgba();
    const QPointF shift(0.5 + style.offset, 0.5 + style.offset);
    forEachLeg(scene, begin, end, style.offset, [&](QPointF from, QPointF to) {
        constexpr double slack = 1e-6;
        const QRectF box = QRectF(from, to).normalized().translated(-shift);
        for (int row = qCeil(box.top() - slack); row <= box.bottom() + slack; ++row) {
            for (int column = qCeil(box.left() - slack); column <= box.right() + slack; ++column) {
                scene.stamp({"bead", variant}, QPointF(column, row) + shift, diameter, drawBead);
            }
        }
    });
}

void Trail::paintBehind(Scene& scene, double time, const Style& style) const {
    const double cellPixels = scene.camera().cellPixels();
    const double half = std::round(scene.atLeast(style.width, 2) * cellPixels / 2) / cellPixels;
    forEachLeg(scene, 0, time, style.offset, [&](QPointF from, QPointF to) {
        const QRectF box = QRectF(from, to).normalized();
        const bool isLevel = box.width() > box.height();
        scene.fill(isLevel ? box.adjusted(0, -half, 0, half) : box.adjusted(-half, 0, half, 0), style.colour);
        if (scene.cellSize() >= smallestDottedCell) {
            // The leg's other end is covered by the next leg or by the walker.
            scene.dot(from, 2 * half, style.colour);
        }
    });
    paintBeads(scene, 0, time, style, 3.4 * style.width);
}

void Trail::paintDashed(Scene& scene, const Style& style, int pattern) const {
    constexpr int patterns = 6; // Further trails repeat these patterns, thicker each time.
    const int round = pattern / patterns;
    // Each passage is drawn once, and always the same way, or its dashes would fill each other's gaps.
    std::set<std::pair<Cell, Cell>> passages;
    for (const Leg& leg : m_legs) {
        for (int step = leg.firstStep; step < leg.lastStep; ++step) {
            passages.insert(std::minmax(m_path[step], m_path[step + 1]));
        }
    }
    const std::vector<std::pair<double, double>> dashes = dashesOf(pattern % patterns);
    QPainter& painter = scene.painter();
    painter.setPen(
        QPen(style.colour, scene.atLeast(style.width * (0.8 + 0.3 * round), 1), Qt::SolidLine, Qt::RoundCap));
    for (const auto& [from, to] : passages) {
        const QPointF begin = centreOf(from) + QPointF(style.offset, style.offset);
        const QPointF along = centreOf(to) - centreOf(from);
        for (const auto& [first, last] : dashes) {
            painter.drawLine(begin + along * first, begin + along * last);
        }
    }
    painter.setPen(Qt::NoPen);
}

} // namespace boomoo::app
