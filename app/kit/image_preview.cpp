#include "kit/image_preview.h"

#include "render/lettering.h"

#include <QPainter>

namespace boomoo::app {

ImagePreview::ImagePreview(const Theme& theme) : m_theme(theme) {
    setObjectName("preview");
    setMinimumSize(std::min(scaled(290), 330), scaled(200));
}

void ImagePreview::setImage(QImage image) {
    m_image = std::move(image);
    update();
}

void ImagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme.well);
    painter.drawRoundedRect(rect(), 8, 8);
    if (m_image.isNull()) {
        return;
    }
    const QSize fitted = m_image.size().scaled(size() - QSize(16, 16), Qt::KeepAspectRatio);
    const QRect place(QPoint(width() - fitted.width(), height() - fitted.height()) / 2, fitted);
    painter.drawImage(
        place, m_image.scaled(fitted * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace boomoo::app
