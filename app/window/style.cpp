#include "window/style.h"

#include "model/settings.h"
#include "render/lettering.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyleHints>
#include <QWidget>

namespace boomoo::app {
namespace {

/// This style is Fusion, without its icons on buttons and its underlined letters.
class QuietStyle : public QProxyStyle {
public:
    QuietStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        const bool isClutter =
            hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
            hint == SH_ScrollBar_ContextMenu ||
            (hint == SH_UnderlineShortcut && widget != nullptr && !widget->inherits("QMenu") &&
             !(widget->inherits("QMenuBar") && widget->hasFocus()));
        return isClutter ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        const bool isIcon =
            metric == PM_ButtonIconSize || metric == PM_SmallIconSize || metric == PM_ListViewIconSize;
        return isIcon ? scaled(metric == PM_ButtonIconSize ? 18 : 16)
                      : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    // `paletteOf` leaves this role alone, so it stays the system's own, and follows it when it changes.
    const QPalette palette = QGuiApplication::palette();
    return palette.color(QPalette::AlternateBase).lightness() < 128;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette;
    palette.setColor(QPalette::Window, theme.panel);
    palette.setColor(QPalette::Base, theme.backdrop);
    palette.setColor(QPalette::Button, theme.well);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme.link);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    for (const QPalette::ColorRole role :
         {QPalette::Light, QPalette::Midlight, QPalette::Mid, QPalette::Dark}) {
        palette.setColor(role, theme.line);
    }
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mix(theme.muted, theme.panel, 0.45));
    }
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(QStringLiteral(":/style.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@accent", theme.accent},
        {"@glow", mix(theme.accent, Qt::white, 0.14)},
        {"@wash", mix(theme.panel, theme.accent, 0.16)},
        {"@backdrop", theme.backdrop},
        {"@panel", theme.panel},
        {"@well", theme.well},
        {"@hover", mix(theme.well, theme.text, 0.08)},
        {"@line", theme.line},
        {"@text", theme.text},
        {"@muted", theme.muted},
        {"@faint", mix(theme.muted, theme.panel, 0.45)},
        {"@link", theme.link},
        {"@good", theme.good},
        {"@warning", theme.warning},
        {"@caution", mix(theme.panel, theme.warning, 0.16)},
        {"@bad", theme.bad},
        {"@alarm", mix(theme.panel, theme.bad, 0.16)}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    const QRegularExpression length(QStringLiteral(R"((\d+)sp\b)"));
    for (QRegularExpressionMatch match; (match = length.match(sheet)).hasMatch();) {
        sheet.replace(match.capturedStart(), match.capturedLength(),
                      QStringLiteral("%1px").arg(scaled(match.captured(1).toInt())));
    }
    return sheet;
}

/// Returns the system's font. Where no desktop has named one, it is Inter at the system's size.
QFont fontOf(int percent) {
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    const int pixels = qRound(QFontInfo(font).pixelSize() * percent / 100.0);
    if (font.family() == "Sans Serif") {
        return artFont(pixels);
    }
    font.setFamilies(systemFamilies());
    font.setPixelSize(pixels);
    return font;
}

} // namespace

Look preferredLook() {
    const int choice = settings::theme.get();
    const bool isDark = choice == settings::FollowSystem ? systemIsDark() : choice == settings::Dark;
    return isDark ? Look::Dark : Look::Light;
}

void applyTheme(const Theme& theme, int textPercent) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new QuietStyle);
    }
    if (const QFont font = fontOf(textPercent); font != QApplication::font()) {
        QApplication::setFont(font);
    }
    if (const QString sheet = styleSheetOf(theme); sheet != qApp->styleSheet()) {
        QApplication::setPalette(paletteOf(theme));
        qApp->setStyleSheet(sheet);
    }
}

} // namespace boomoo::app
