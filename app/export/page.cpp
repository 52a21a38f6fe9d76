#include "export/page.h"

#include "export/picture.h"
#include "render/lettering.h"

namespace boomoo::app {
namespace {

constexpr double afterText = 3;
constexpr double cardPitch = 1.12;

} // namespace

QString Page::fitted(const QString& text, const QFont& font, int mostLines, double boxWidth) const {
    const QFontMetricsF metrics(font, m_painter.device());
    return withBreaks(metrics.elidedText(text.left(2000).simplified(), Qt::ElideRight,
                                         boxWidth * (mostLines > 1 ? 0.85 * mostLines : 1)));
}

double Page::heightOf(const QString& text, const QFont& font, int mostLines, double boxWidth) const {
    const QFontMetricsF metrics(font, m_painter.device());
    const QString shown = fitted(text, font, mostLines, boxWidth);
    return text.isEmpty()
               ? 0
               : metrics.boundingRect(QRectF(0, 0, boxWidth, 0), Qt::TextWordWrap, shown).height() +
                     afterText;
}

void Page::write(QRectF& box, const QString& text, const QFont& font, int mostLines) const {
    m_painter.setFont(font);
    m_painter.setPen(m_theme.text);
    m_painter.drawText(box, Qt::TextWordWrap | Qt::TextDontClip, fitted(text, font, mostLines, box.width()));
    box.setTop(box.top() + heightOf(text, font, mostLines, box.width()));
}

void Page::draw(QRectF& box, const TrackPtr& track) const {
    const Picture picture({.track = track, .isFramed = false}, m_theme, Picture::usualWidth);
    const double scale =
        std::min(box.width() / picture.size().width(), box.height() / picture.size().height());
    if (scale <= 0) {
        return;
    }
    m_painter.save();
    m_painter.translate(box.topLeft());
    m_painter.scale(scale, scale);
    picture.paint(m_painter, track->hasInset() ? track->steps() : 0);
    m_painter.restore();
    box.setTop(box.top() + scale * picture.size().height());
}

std::size_t Page::drawCards(QRectF& box, std::span<const Scene::Art> cards, double side) const {
    const auto count =
        std::min(cards.size(), static_cast<std::size_t>((box.width() - side) / (cardPitch * side)) + 1);
    for (std::size_t card = 0; card < count; ++card) {
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.translate(box.topLeft() + QPointF(0.5 + cardPitch * static_cast<double>(card), 0.5) * side);
        m_painter.scale(side, side);
        cards[card](m_painter);
        m_painter.restore();
    }
    box.setTop(box.top() + cardPitch * side);
    return count;
}

} // namespace boomoo::app
