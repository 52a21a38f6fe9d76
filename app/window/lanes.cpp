#include "window/lanes.h"

#include "model/words.h"
#include "render/lettering.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace boomoo::app {
namespace {

// These lengths are for a font of 13 pixels.
constexpr int leftGap = 34;
constexpr int rightGap = 22;
constexpr int handleHeight = 11;
constexpr int rulerHeight = 19;
constexpr int usualHeight = 57; // Up to three lanes share this height, so the maze above holds still.
constexpr int lowestHeight = 36;
constexpr int thinLane = 17;
constexpr int scrubberHeight = 36;
constexpr int scrubberGap = 14;
constexpr int mostLanesShown = 6;

} // namespace

Lanes::Lanes(const Workbench& bench) : m_bench(bench) {
    setObjectName("lanes");
    setAccessibleName(tr("Timeline"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    viewport()->setAutoFillBackground(false);
    connect(&bench.playback, &Playback::timeChanged, viewport(), qOverload<>(&QWidget::update));
    setTrack(nullptr);
}

void Lanes::setTrack(TrackPtr track) {
    m_track = std::move(track);
    const int lanes = m_track && !m_bench.actions.present->isChecked()
                          ? static_cast<int>(m_track->lanes(m_bench.theme).size())
                          : 0;
    if (std::exchange(m_laneCount, lanes) != lanes) {
        updateGeometry();
        fitScrollBar();
    }
    viewport()->update();
}

void Lanes::showLane(int lane) {
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(
        std::min(std::max(bar.value(), (lane + 1) * laneHeight() - bar.pageStep()), lane * laneHeight()));
}

QSize Lanes::sizeHint() const {
    const int lanes = std::max(scaled(usualHeight), std::min(m_laneCount, mostLanesShown) * scaled(thinLane));
    return {0, isSlim() ? scaled(scrubberHeight) : scaled(handleHeight) + lanes + scaled(rulerHeight)};
}

QSize Lanes::minimumSizeHint() const {
    return {0, scaled(isSlim() ? scrubberHeight : handleHeight + lowestHeight + rulerHeight)};
}

int Lanes::laneHeight() const {
    return std::max(static_cast<int>(lanesRect().height()) / std::max(m_laneCount, 1), scaled(thinLane));
}

void Lanes::fitScrollBar() {
    const int shown = static_cast<int>(lanesRect().height());
    verticalScrollBar()->setRange(0, std::max(m_laneCount * laneHeight() - shown, 0));
    verticalScrollBar()->setPageStep(shown);
    verticalScrollBar()->setSingleStep(laneHeight());
}

void Lanes::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

double Lanes::xOf(double step) const {
    return lanesRect().left() + lanesRect().width() * step / std::max(m_bench.playback.steps(), 1);
}

void Lanes::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = m_bench.theme;
    const Playback& playback = m_bench.playback;
    const QRectF area = lanesRect();
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_track) {
        return;
    }
    if (isSlim()) {
        paintScrubber(painter);
        return;
    }
    paintRuler(painter);
    painter.setClipRect(QRectF(0, area.top(), width(), area.height()));
    QRectF strip(area.left(), area.top() - verticalScrollBar()->value(), area.width(), laneHeight());
    int number = 0;
    for (const Track::Lane& lane : m_track->lanes(theme)) {
        if (strip.intersects(area)) {
            painter.setFont(uiFont(12, QFont::Bold));
            painter.setPen(lane.colour);
            painter.drawText(QRectF(0, strip.top(), area.left(), laneHeight()), Qt::AlignCenter, lane.label);
            m_track->paintLane({painter, theme, strip, playback.steps(), playback.time()}, number);
        }
        strip.translate(0, laneHeight());
        ++number;
    }
    painter.setClipping(false);
    paintFaultSteps(painter);
    const double x = xOf(playback.time());
    painter.setPen(QPen(theme.text, 2, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(theme.text);
    painter.drawLine(QPointF(x, 6), QPointF(x, number > 1 ? area.bottom() : area.center().y() - 16));
    painter.drawEllipse(QPointF(x, 6), 4, 4);
}

void Lanes::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Lanes::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_bench.playback.seek(timeAt(event->position().x()));
    }
}

void Lanes::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_bench.playback.glideTo(qRound(timeAt(event->position().x())));
    }
}

QRectF Lanes::lanesRect() const {
    if (isSlim()) {
        return QRectF(viewport()->rect()).adjusted(scaled(scrubberGap), 0, -scaled(scrubberGap), 0);
    }
    return QRectF(viewport()->rect())
        .adjusted(scaled(leftGap), scaled(handleHeight), -scaled(rightGap), -scaled(rulerHeight));
}

double Lanes::timeAt(double x) const {
    return std::clamp((x - lanesRect().left()) / lanesRect().width(), 0.0, 1.0) * m_bench.playback.steps();
}

void Lanes::paintScrubber(QPainter& painter) const {
    const LaneView view{painter, m_bench.theme, lanesRect(), m_bench.playback.steps(),
                        m_bench.playback.time()};
    if (m_track->lanes(view.theme).empty()) {
        m_track->paintLane(view, 0);
    } else {
        view.paintProgress();
    }
    paintFaultSteps(painter);
    // The handle is a ring, so that a mark under it can still be read.
    painter.setPen(QPen(view.theme.text, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(xOf(view.time), view.rect.center().y()), scaled(12), scaled(12));
}

void Lanes::paintRuler(QPainter& painter) const {
    const int steps = m_bench.playback.steps();
    painter.setFont(uiFont(10));
    painter.setPen(m_bench.theme.muted);
    const double labelWidth = painter.fontMetrics().horizontalAdvance(Words::number(steps)) + 16;
    const int stride = roundStride(steps * labelWidth / std::max(lanesRect().width(), 1.0));
    for (int step = 0; step <= steps; step += stride) {
        const QRectF label(xOf(step) - labelWidth / 2, lanesRect().bottom(), labelWidth,
                           scaled(rulerHeight) - 2);
        if (label.left() + 8 >= 0 && label.right() - 8 <= viewport()->width()) {
            painter.drawText(label, Qt::AlignCenter, Words::number(step));
        }
    }
}

void Lanes::paintFaultSteps(QPainter& painter) const {
    const double size = scaled(handleHeight) - 1;
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_bench.theme.bad);
    for (const int step : m_track->faultSteps()) {
        const double x = xOf(step);
        painter.drawPolygon(QPolygonF({{x - 0.6 * size, 1}, {x + 0.6 * size, 1}, {x, 1 + size}}));
    }
}

} // namespace boomoo::app
