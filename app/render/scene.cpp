#include "render/scene.h"

#include "render/lettering.h"

#include <QCache>
#include <QPaintEngine>

#include <cmath>

namespace boomoo::app {
namespace {

constexpr qsizetype spriteCacheBytes = 24 << 20;
constexpr std::size_t mostUnsortedCells = 256;

struct SpriteKey {
    const void* kind;
    quint64 variant;
    int pixels;
    double cellPixels;
    QRgb floor; ///< The floor's colour tells the themes apart.
    double pixelRatio;

    bool operator==(const SpriteKey&) const = default;
};

std::size_t qHash(const SpriteKey& key, std::size_t seed) {
    return qHashMulti(seed, key.kind, key.variant, key.pixels, key.floor);
}

} // namespace

Scene::Scene(QPainter& painter, const Theme& theme, const Camera& camera, double textScale)
    : m_painter(painter),
      m_theme(theme),
      m_camera(camera),
      m_cellPixels(camera.cellPixels()),
      m_origin(camera.origin()),
      m_visible(camera.visible()),
      m_pixelTransform(QTransform::fromScale(1 / camera.pixelRatio(), 1 / camera.pixelRatio()) *
                       painter.transform()),
      m_textScale(textScale),
      m_isVector(painter.paintEngine()->type() != QPaintEngine::Raster &&
                 painter.device()->devType() != QInternal::Widget) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setTransform(m_pixelTransform);
}

Scene::Scene(Scene& outer, const QRectF& place, QSize bounds)
    : m_painter(outer.m_painter),
      m_theme(outer.m_theme),
      m_camera(bounds,
               {outer.m_camera.toScreen(place.topLeft()), outer.m_camera.toScreen(place.bottomRight())},
               outer.m_camera.pixelRatio()),
      m_cellPixels(m_camera.cellPixels()),
      m_origin(m_camera.origin()),
      m_visible(m_camera.toMaze(outer.m_camera.toScreen(outer.m_visible.topLeft())),
                m_camera.toMaze(outer.m_camera.toScreen(outer.m_visible.bottomRight()))),
      m_pixelTransform(outer.m_pixelTransform),
      m_textScale(outer.m_textScale),
      m_isVector(outer.m_isVector) {
    m_painter.save();
    m_painter.setTransform(m_pixelTransform);
}

Scene::~Scene() {
    m_painter.restore();
}

QRect Scene::visibleCells(const Grid& grid) const {
    return m_visible.toAlignedRect() & QRect(0, 0, grid.width(), grid.height());
}

void Scene::forEachSample(const Grid& grid, const std::function<void(Cell, const QRectF&)>& visit) const {
    const QRect cells = visibleCells(grid);
    const int stride = static_cast<int>(std::ceil(3 / cellSize()));
    for (int row = cells.top(); row <= cells.bottom(); row += stride) {
        for (int column = cells.left(); column <= cells.right(); column += stride) {
            visit({row, column}, QRectF(column, row, stride, stride));
        }
    }
}

QPainter& Scene::painter() {
    useUnits(true);
    return m_painter;
}

void Scene::fill(const QRectF& rect, const QColor& colour) {
    const QRectF shown = rect & m_visible;
    if (shown.isEmpty()) {
        return;
    }
    const QPoint first = (shown.topLeft() * m_cellPixels).toPoint();
    const QPoint size = (shown.bottomRight() * m_cellPixels).toPoint() - first;
    useUnits(false);
    m_painter.fillRect(QRect(first + m_origin, QSize(size.x(), size.y()).expandedTo({1, 1})), colour);
}

void Scene::fill(std::span<const Cell> cells, const QColor& colour) {
    const QRect shown = m_visible.toAlignedRect();
    auto cell = cells.begin();
    auto end = cells.end();
    if (cells.size() > mostUnsortedCells) {
        cell = std::ranges::lower_bound(cells, shown.top(), {}, &Cell::row);
        end = std::ranges::upper_bound(cells, shown.bottom(), {}, &Cell::row);
    }
    while (cell < end) {
        QRectF run = rectOf(*cell);
        for (++cell; cell != end && *cell == *(cell - 1) + Cell{0, 1}; ++cell) {
            run.setRight(run.right() + 1);
        }
        fill(run, colour);
    }
}

void Scene::frame(Cell cell, const QColor& colour) {
    const double width = atLeast(0.05, 2);
    const double half = atLeast(0.5, 5) - width / 2;
    QPainter& pen = painter();
    pen.setPen(QPen(colour, width));
    pen.setBrush(Qt::NoBrush);
    pen.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half).translated(centreOf(cell)), half / 3,
                        half / 3);
    pen.setPen(Qt::NoPen);
}

void Scene::stamp(ArtKey key, QPointF centre, double extent, const Art& art) {
    if (!m_visible.adjusted(-extent, -extent, extent, extent).contains(centre)) {
        return;
    }
    if (m_isVector) {
        painter().save();
        m_painter.translate(centre);
        art(m_painter);
        m_painter.restore();
    } else {
        const int half = static_cast<int>(std::ceil(extent * m_cellPixels / 2));
        blit((centre * m_cellPixels).toPoint() + m_origin - QPoint(half, half), sprite(key, 2 * half, art));
    }
}

void Scene::dot(QPointF centre, double diameter, const QColor& colour) {
    const auto sixteenths = static_cast<quint64>(diameter * m_cellPixels * 16);
    stamp({"dot", sixteenths << 32 | colour.rgba()}, centre, diameter, [&](QPainter& painter) {
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(), diameter / 2, diameter / 2);
    });
}

void Scene::label(const QString& text, QPointF place, const Lettering& style) {
    const QFont font = fontOf(style);
    const QFontMetricsF metrics(font);
    const auto share = [&style](Qt::Alignment none, Qt::Alignment all) {
        return style.alignment.testAnyFlags(none) ? 0 : style.alignment.testAnyFlags(all) ? 1 : 0.5;
    };
    useUnits(false);
    m_painter.save();
    m_painter.translate((place * m_cellPixels).toPoint() + m_origin);
    m_painter.rotate(style.readsUpwards ? -90 : 0);
    m_painter.setFont(font);
    m_painter.setPen(style.colour);
    m_painter.drawText(QPointF(-textWidth(text, font) * share(Qt::AlignLeft, Qt::AlignRight),
                               std::round(metrics.capHeight() * (1 - share(Qt::AlignTop, Qt::AlignBottom)))),
                       text);
    m_painter.restore();
}

double Scene::labelWidth(const QString& text, const Lettering& style) const {
    return textWidth(text, fontOf(style)) / m_cellPixels;
}

QFont Scene::fontOf(const Lettering& style) const {
    return artFont(std::max(qRound(style.pixels * m_textScale * m_camera.pixelRatio()), 1),
                   style.isBold ? QFont::DemiBold : QFont::Normal);
}

QImage Scene::sprite(ArtKey key, int pixels, const Art& art) const {
    thread_local QCache<SpriteKey, QImage> sprites(spriteCacheBytes);
    const SpriteKey fullKey{key.kind,     key.variant,         pixels,
                            m_cellPixels, m_theme.floor.rgb(), m_camera.pixelRatio()};
    if (const QImage* known = sprites.object(fullKey)) {
        return *known;
    }
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(QPoint(pixels / 2, pixels / 2));
    painter.scale(m_cellPixels, m_cellPixels);
    art(painter);
    painter.end();
    sprites.insert(fullKey, new QImage(image), image.sizeInBytes());
    return image;
}

void Scene::blit(QPoint position, const QImage& image) {
    useUnits(false);
    m_painter.drawImage(position, image);
}

void Scene::useUnits(bool mazeUnits) {
    if (std::exchange(m_inMazeUnits, mazeUnits) != mazeUnits) {
        const QTransform toPixels(m_cellPixels, 0, 0, m_cellPixels, m_origin.x(), m_origin.y());
        m_painter.setTransform(mazeUnits ? toPixels * m_pixelTransform : m_pixelTransform);
    }
}

} // namespace boomoo::app
