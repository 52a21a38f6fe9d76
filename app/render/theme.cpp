#include "render/theme.h"

#include <cmath>

namespace boomoo::app {

Theme::Theme(Look look, const Tint& tint)
    : dark(look == Look::Dark),
      print(look == Look::Print),
      accent(print ? Qt::black : tint.accent),
      wall(print ? QColor(0x858585) : tint.wall),
      floor(print ? Qt::white : tint.floor) {
    const auto either = [this](QRgb inLight, QRgb inDark) { return greyInPrint(dark ? inDark : inLight); };
    wallFace = mix(wall, Qt::black, dark ? 0.32 : 0.2);
    seam = mix(floor, wall, dark ? 0.22 : 0.17);
    backdrop = either(0xf1efe8, 0x14141d);
    panel = either(0xfcfbf7, 0x1d1d2b);
    well = either(0xefede5, 0x2a2a3d);
    line = either(0xdfdcd0, 0x303046);
    text = either(0x262521, 0xececf4);
    muted = either(0x6b685e, 0x9e9eb8);
    link = dark ? mix(accent, Qt::white, 0.42) : accent;
    good = either(0x227544, 0x6fd39b);
    warning = either(0x9a6200, 0xf0bd5e);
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

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(colour.alphaF() * std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

} // namespace boomoo::app
