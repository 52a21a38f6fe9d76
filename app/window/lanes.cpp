#include "window/lanes.h"

#include "model/words.h"
#include "render/lettering.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace boomoo::app {
namespace {

constexpr int leftGap = 34;
constexpr int rightGap = 22;
constexpr int handleHeight = 11;
constexpr int rulerHeight = 19;
constexpr int usualHeight = 63; // Of the lanes together. Up to three share it, so the maze above holds still.
constexpr int thinLane = 16;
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
    const int lanes = m_track ? static_cast<int>(m_track->lanes(m_bench.theme).size()) : 1;
    m_laneHeight = std::max(usualHeight / lanes, thinLane);
    const int shown = std::max(usualHeight, std::min(lanes, mostLanesShown) * m_laneHeight);
    setFixedHeight(handleHeight + shown + rulerHeight);
    verticalScrollBar()->setRange(0, std::max(lanes * m_laneHeight - shown, 0));
    verticalScrollBar()->setPageStep(shown);
    verticalScrollBar()->setSingleStep(m_laneHeight);
    viewport()->update();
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
        LaneView{painter, theme, area, 0, 0}.paintProgress();
        return;
    }
    paintRuler(painter);
    painter.setClipRect(QRectF(0, area.top(), width(), area.height()));
    QRectF strip(area.left(), area.top() - verticalScrollBar()->value(), area.width(), m_laneHeight);
    int number = 0;
    for (const Track::Lane& lane : m_track->lanes(theme)) {
        if (strip.intersects(area)) {
            painter.setFont(uiFont(12, QFont::Bold));
            painter.setPen(lane.colour);
            painter.drawText(QRectF(0, strip.top(), leftGap, m_laneHeight), Qt::AlignCenter, lane.label);
            m_track->paintLane({painter, theme, strip, playback.steps(), playback.time()}, number);
        }
        strip.translate(0, m_laneHeight);
        ++number;
    }
    painter.setClipping(false);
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
    return QRectF(viewport()->rect()).adjusted(leftGap, handleHeight, -rightGap, -rulerHeight);
}

double Lanes::timeAt(double x) const {
    return std::clamp((x - lanesRect().left()) / lanesRect().width(), 0.0, 1.0) * m_bench.playback.steps();
}

void Lanes::paintRuler(QPainter& painter) const {
    const int steps = m_bench.playback.steps();
    painter.setFont(uiFont(10));
    painter.setPen(m_bench.theme.muted);
    const double labelWidth = painter.fontMetrics().horizontalAdvance(Words::number(steps)) + 16;
    const int stride = roundStride(steps * labelWidth / std::max(lanesRect().width(), 1.0));
    for (int step = 0; step <= steps; step += stride) {
        const QRectF label(xOf(step) - labelWidth / 2, lanesRect().bottom(), labelWidth, rulerHeight - 2);
        if (label.right() - 8 <= viewport()->width()) {
            painter.drawText(label, Qt::AlignCenter, Words::number(step));
        }
    }
}

} // namespace boomoo::app
