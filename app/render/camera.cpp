#include "render/camera.h"

#include <algorithm>
#include <cmath>

namespace boomoo::app {
namespace {

constexpr double largestScale = 320;

} // namespace

Cell cellAt(QPointF point) {
    return {static_cast<int>(std::floor(point.y())), static_cast<int>(std::floor(point.x()))};
}

Camera::Camera(QSize bounds, const QRectF& area, double pixelRatio, double margin)
    : m_bounds(bounds),
      m_area(area),
      m_pixelRatio(pixelRatio),
      m_centre(bounds.width() / 2.0, bounds.height() / 2.0) {
    m_scale = std::min(std::max(area.width() - 2 * margin, 1.0) / (bounds.width() + rimCells),
                       std::max(area.height() - 2 * margin, 1.0) / (bounds.height() + rimCells));
    m_smallestScale = std::min(m_scale, largestScale) / 3;
}

void Camera::copyViewFrom(const Camera& other) {
    m_scale = std::max(other.m_scale, m_smallestScale);
    centreOn(other.m_centre);
}

void Camera::frame(const QRectF& part, double spare, double largest) {
    constexpr double leastGain = 1.2;
    const auto scaleIn = [&](const QRectF& room) {
        return std::min({room.width() / part.width(), room.height() / part.height(), largest});
    };
    const QRectF room =
        std::ranges::max({m_area.adjusted(0, 0, -spare, 0), m_area.adjusted(0, 0, 0, -spare)}, {}, scaleIn);
    if (scaleIn(room) < leastGain * m_scale) {
        return;
    }
    m_scale = scaleIn(room);
    const double cell = cellPixels() / m_pixelRatio;
    const QPointF wanted = part.center() + (m_area.center() - room.center()) / cell;
    const auto within = [cell](double centre, double pixels, int cells) {
        const double half = std::min(pixels / cell, 1.0 * cells) / 2;
        return std::clamp(centre, half, cells - half);
    };
    m_centre = {within(wanted.x(), m_area.width(), m_bounds.width()),
                within(wanted.y(), m_area.height(), m_bounds.height())};
}

void Camera::zoom(double factor, QPointF anchor) {
    const QPointF point = toMaze(anchor);
    m_scale = std::clamp(m_scale * factor, m_smallestScale, std::max(largestScale, m_scale));
    centreOn(point - (anchor - m_area.center()) * m_pixelRatio / cellPixels());
}

void Camera::pan(QPointF pixels) {
    centreOn(m_centre - pixels * m_pixelRatio / cellPixels());
}

void Camera::centreOn(QPointF point) {
    m_centre = {std::clamp<double>(point.x(), 0, m_bounds.width()),
                std::clamp<double>(point.y(), 0, m_bounds.height())};
}

void Camera::reveal(QPointF point) {
    const QPointF reach = QPointF(m_area.width(), m_area.height()) / 2 * m_pixelRatio / cellPixels();
    const auto towards = [](double centre, double target, double half) {
        const double slack = std::max(std::min(half - 1, 0.7 * half), 0.0);
        return std::clamp(centre, target - slack, target + slack);
    };
    centreOn({towards(m_centre.x(), point.x(), reach.x()), towards(m_centre.y(), point.y(), reach.y())});
}

bool Camera::canZoomIn() const {
    return m_scale < largestScale;
}

bool Camera::canZoomOut() const {
    return m_scale > m_smallestScale;
}

double Camera::cellPixels() const {
    const double pixels = m_scale * m_pixelRatio;
    return pixels >= smallestSnappedCell ? std::floor(pixels) : pixels;
}

double Camera::pieceSize() const {
    return std::max(1.0, std::clamp(m_area.height() / 18, 10.0, 24.0) * m_pixelRatio / cellPixels());
}

QPoint Camera::origin() const {
    return (m_area.center() * m_pixelRatio - m_centre * cellPixels()).toPoint();
}

QPointF Camera::toMaze(QPointF position) const {
    return (position * m_pixelRatio - origin()) / cellPixels();
}

QPointF Camera::toScreen(QPointF point) const {
    return (point * cellPixels() + origin()) / m_pixelRatio;
}

} // namespace boomoo::app
