#include "render/lettering.h"

#include <QCache>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QHash>
#include <QPainterPath>
#include <QRegularExpression>

namespace boomoo::app {
namespace {

/// Returns a text's outline, centred on the origin, with capitals one unit high.
const QPainterPath& outlineOf(const QString& text, QFont::Weight weight = QFont::Bold) {
    constexpr int mostOutlines = 2000;
    thread_local QHash<std::pair<QString, int>, QPainterPath> outlines;
    const std::pair<QString, int> key(text, weight);
    if (!outlines.contains(key)) {
        if (outlines.size() > mostOutlines) {
            outlines.clear();
        }
        const QFont font = artFont(100, weight);
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        path.addText(0, 0, font, text);
        const double scale = 1 / std::max(QFontMetricsF(font).capHeight(), 1.0);
        outlines[key] =
            QTransform::fromScale(scale, scale).map(path.translated(-path.boundingRect().center()));
    }
    return outlines[key];
}

QStringList installed(QStringList families) {
    families.removeIf([](const QString& family) { return !QFontDatabase::hasFamily(family); });
    return families;
}

} // namespace

QStringList systemFamilies() {
    return QStringList(QFontDatabase::systemFont(QFontDatabase::GeneralFont).family()) +
           installed({"Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC"});
}

QFont fixedFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (font.family() == "Courier New") { // Qt names this on Windows, whose own editors use Consolas.
        font.setFamilies(installed({"Consolas"}) << font.family());
    }
    return font;
}

int scaled(double pixels) {
    return qRound(pixels * textScale());
}

double textScale() {
    const int size = QGuiApplication::font().pixelSize();
    return size > 0 ? 1.0 * size / designFontPixels : 1;
}

QFont uiFont(int pixels, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(scaled(pixels));
    font.setWeight(weight);
    return font;
}

QFont artFont(int pixels, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    // Roboto is used where there is no Inter, as on conda-forge.
    static const QStringList families = installed({"Inter", "Roboto"}) + systemFamilies();
    font.setFamilies(families);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

void drawLetters(QPainter& painter, const QString& text, QPointF centre, double height, const QColor& colour,
                 QFont::Weight weight) {
    painter.fillPath(QTransform(height, 0, 0, height, centre.x(), centre.y()).map(outlineOf(text, weight)),
                     colour);
}

double textWidth(const QString& text, const QFont& font) {
    constexpr int mostWidths = 2000;
    thread_local QCache<std::pair<QString, QFont>, double> widths(mostWidths);
    if (!widths.contains({text, font})) {
        widths.insert({text, font}, new double(QFontMetricsF(font).horizontalAdvance(text)));
    }
    return *widths[{text, font}];
}

double lettersWidth(const QString& text, double height) {
    return outlineOf(text).boundingRect().width() * height;
}

QString withBreaks(QString text) {
    static const QRegularExpression longWord(QStringLiteral(R"(([^\s\p{Han}]{16})(?=[^\s\p{Han}]{6}))"));
    return text.replace(longWord, QStringLiteral("\\1\u200B"));
}

int roundStride(double steps) {
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power >= steps) {
                return digit * power;
            }
        }
    }
}

} // namespace boomoo::app
