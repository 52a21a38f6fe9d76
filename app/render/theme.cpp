#include "render/theme.h"

#include <algorithm>
#include <cmath>

namespace boomoo::app {

namespace {

double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

Theme::Theme(Look look, const Tint& tint)
    : dark(look == Look::Dark),
      print(look == Look::Print),
      accent(print ? Qt::black : tint.accent),
      wall(print ? QColor(0x858585) : tint.wall),
      floor(print ? Qt::white : tint.floor) {
    const auto either = [this](QRgb inLight, QRgb inDark) { return greyInPrint(dark ? inDark : inLight); };
    wallFace = mix(wall, Qt::black, 0.2);
    seam = legibleOn(floor, dark ? floor : mix(floor, wall, 0.4), shapeContrast);
    backdrop = either(0xf1efe8, 0x171722);
    panel = either(0xfcfbf7, 0x1d1d2b);
    well = either(0xefede5, 0x2a2a3d);
    line = either(0xdfdcd0, 0x303046);
    edge = either(0x88857a, 0x7c7c98);
    text = either(0x262521, 0xececf4);
    muted = either(0x646157, 0xa6a6bf);
    link = dark ? mix(accent, Qt::white, 0.42) : accent;
    good = either(0x227544, 0x6fd39b);
    warning = either(0x8f5a00, 0xf0bd5e);
    bad = either(0xc22f2f, 0xff8585);
    if (print) {
        backdrop = Qt::white;
        panel = Qt::white;
        text = Qt::black;
    }
}

QColor Theme::greyInPrint(const QColor& colour) const {
    const int grey = qGray(colour.rgb());
    return print ? QColor(grey, grey, grey, colour.alpha()) : colour;
}

QColor Theme::colourOf(Tone tone) const {
    switch (tone) {
    case Tone::Good: return good;
    case Tone::Warning: return warning;
    case Tone::Bad: return bad;
    case Tone::Plain: break;
    }
    return muted;
}

QColor mix(const QColor& a, const QColor& b, double share) {
    const auto between = [share](float from, float to) {
        return std::lerp(from, to, static_cast<float>(share));
    };
    return QColor::fromRgbF(between(a.redF(), b.redF()), between(a.greenF(), b.greenF()),
                            between(a.blueF(), b.blueF()));
}

double contrast(const QColor& a, const QColor& b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor legibleOn(const QColor& ground, const QColor& colour, double wanted) {
    constexpr int shades = 40;
    const QColor extreme = contrast(ground, Qt::black) > contrast(ground, Qt::white) ? Qt::black : Qt::white;
    for (int shade = 0; shade < shades; ++shade) {
        if (const QColor tried = mix(colour, extreme, 1.0 * shade / shades).rgb();
            contrast(tried, ground) >= wanted) {
            return tried;
        }
    }
    return extreme;
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(colour.alphaF() * std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

} // namespace boomoo::app
