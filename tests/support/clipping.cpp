#include "support/clipping.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QLabel>
#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>

namespace boomoo::test {
namespace {

bool isViewport(const QWidget& widget) {
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget.parentWidget());
    return area != nullptr && area->viewport() == &widget;
}

/// Returns the rectangle that a widget can show. A viewport's has no end in the directions that it scrolls.
QRect roomIn(const QWidget& widget) {
    constexpr int far = 1'000'000;
    const int aside = widget.parent() != nullptr && widget.parent()->inherits("QPlainTextEdit") ? far : 0;
    return isViewport(widget) ? widget.rect().adjusted(-aside, -far, aside, far) : widget.rect();
}

/// This device paints nothing, and notes each text that leaves its room or has been shortened to fit it.
class TextCheck : public QPaintDevice, private QPaintEngine {
public:
    explicit TextCheck(QWidget& widget) : QPaintEngine(AllFeatures), m_widget(widget) {}

    QStringList run() {
        m_widget.render(this, {}, {}, {});
        return m_found;
    }

    QPaintEngine* paintEngine() const override { return m_engine; }

private:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth: return m_widget.width();
        case PdmHeight: return m_widget.height();
        case PdmDpiX:
        case PdmDpiY: return m_widget.logicalDpiX();
        case PdmDevicePixelRatioScaled: return qRound(devicePixelRatioFScale());
        default: return 1;
        }
    }

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        const QString text = item.text().trimmed();
        const QTransform place = painter()->transform();
        const QRectF ink =
            place.mapRect(QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(baseline));
        QRectF room = roomIn(m_widget);
        // A field clips to paint its selection, and a list to its viewport.
        if (painter()->hasClipping() && !isViewport(m_widget) && !m_widget.inherits("QLineEdit")) {
            room &= place.mapRect(painter()->clipBoundingRect());
        }
        // A button that opens a dialog ends in an ellipsis of its own, as does "Solving…".
        const bool isShortened = text.contains(u'…') && !text.endsWith("ing…") && !isChineseProgress() &&
                                 !(m_widget.inherits("QAbstractButton") &&
                                   m_widget.property("text").toString().remove('&').endsWith(text));
        // The bounds of hinted letters are rounded outwards.
        if (!text.isEmpty() && (isShortened || !room.adjusted(-2, -2, 2, 2).contains(ink))) {
            m_found << QStringLiteral("paints \"%1\" in part").arg(text);
        }
    }

    /// Qt paints Chinese and its ellipsis as two items.
    bool isChineseProgress() const { return m_widget.property("text").toString().startsWith("正在"); }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    QWidget& m_widget;
    QPaintEngine* m_engine = this;
    QStringList m_found;
};

QSize sizeNeeded(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        // A label that fits its text to any width has no width of its own, and its painting is checked.
        if (label->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored && !label->wordWrap()) {
            return {0, label->sizeHint().height()};
        }
        return label->wordWrap()
                   ? QSize(label->minimumSizeHint().width(), label->heightForWidth(label->width()))
                   : label->sizeHint();
    }
    return widget.inherits("QAbstractButton") || widget.inherits("QAbstractSpinBox")
               ? widget.minimumSizeHint()
               : QSize();
}

} // namespace

QStringList cutOffIn(QWidget& window) {
    QStringList found;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || widget->inherits("QSplitterHandle")) {
            continue;
        }
        QStringList faults = widget->objectName() == "canvas" ? QStringList() : TextCheck(*widget).run();
        if (!widget->size().isEmpty() && !roomIn(*widget->parentWidget()).contains(widget->geometry())) {
            faults << "leaves its parent";
        }
        if (const QSize needed = sizeNeeded(*widget); widget->size().expandedTo(needed) != widget->size()) {
            faults << QStringLiteral("has %1×%2 of %3×%4 pixels")
                          .arg(widget->width())
                          .arg(widget->height())
                          .arg(needed.width())
                          .arg(needed.height());
        }
        for (const QString& fault : faults) {
            found << QStringLiteral("%1 %2 \"%3\" %4")
                         .arg(widget->metaObject()->className(), widget->objectName(),
                              widget->property("text").toString().left(30), fault);
        }
    }
    return found;
}

QStringList englishIn(const QWidget& window) {
    static const QRegularExpression english(
        R"(^(?!.*\p{Han})(?!.*\.[a-z]).*\b([A-Z][a-z]{2,}|[a-z]{2,} [a-z]{2,})\b)");
    static const QRegularExpression names(
        "BooMoo|English|Python|Maze Tac Toe|US Open|Ctrl|Shift|Alt|Enter|Esc|Home|End|Pg\\w+|Moving AI");
    QStringList found;
    for (const QObject* object : window.findChildren<QObject*>()) {
        for (const char* property : {"text", "toolTip", "accessibleName", "placeholderText", "title"}) {
            const QString text = object->property(property).toString();
            if (QString(text).remove(names).contains(english)) {
                found << QStringLiteral("%1 is in English: \"%2\"").arg(object->objectName(), text);
            }
        }
    }
    return found;
}

} // namespace boomoo::test
