#include "render/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace boomoo::app {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const bool isEnabled = mode != QIcon::Disabled;
        const QColor text = QGuiApplication::palette().color(
            isEnabled ? QPalette::Active : QPalette::Disabled, QPalette::Text);
        const QString colour = (m_colour.isValid() && isEnabled ? m_colour : text).name();
        const QString key =
            m_name + colour + QString::number(size.width()) + 'x' + QString::number(size.height());
        QPixmap pixmap;
        if (QFile file(":/icons/" + m_name + ".svg");
            !size.isEmpty() && !QPixmapCache::find(key, &pixmap) && file.open(QIODevice::ReadOnly)) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QString m_name;
    QColor m_colour;
};

} // namespace

QIcon icon(const QString& name, const QColor& colour) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name, colour));
}

} // namespace boomoo::app
