#pragma once

#include "render/theme.h"

#include <QImage>
#include <QWidget>

namespace boomoo::app {

/// This widget shows a picture as large as fits.
class ImagePreview : public QWidget {
public:
    explicit ImagePreview(const Theme& theme);

    const QImage& image() const { return m_image; }
    void setImage(QImage image);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& m_theme;
    QImage m_image;
};

} // namespace boomoo::app
