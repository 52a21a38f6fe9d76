#pragma once

#include "render/exhibit.h"

#include <QPainter>

namespace boomoo::app {

/// A page is `Page::width` units wide, which makes a unit about as large as a screen's pixel. Each function
/// draws at the top of a box, and shrinks the box by what it has used.
class Page {
public:
    static constexpr double width = 720;

    Page(QPainter& painter, const Theme& theme) : m_painter(painter), m_theme(theme) {}

    /// Writes at most `mostLines` lines.
    void write(QRectF& box, const QString& text, const QFont& font, int mostLines) const;
    double heightOf(const QString& text, const QFont& font, int mostLines, double boxWidth) const;
    /// Draws the whole of a track as large as fits. A walk is shown at its last step, and a plan at its
    /// first.
    void draw(QRectF& box, const TrackPtr& track) const;
    /// Draws one row of cards, as many as fit, and returns their number.
    std::size_t drawCards(QRectF& box, std::span<const Scene::Art> cards, double side) const;

private:
    QString fitted(const QString& text, const QFont& font, int mostLines, double boxWidth) const;

    QPainter& m_painter;
    const Theme& m_theme;
};

} // namespace boomoo::app
