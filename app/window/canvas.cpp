#include "window/canvas.h"

#include "kit/controls.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace boomoo::app {
namespace {

constexpr double margin = 10;
constexpr double largestFittedCell = 104;
constexpr double zoomPerNotch = 1.2;
constexpr double anglePerNotch = 120;
constexpr int toastMilliseconds = 4000;

} // namespace

Canvas::Canvas(const Workbench& bench) : m_bench(bench), m_toast(makeParagraph({}, "toast")) {
    setObjectName("canvas");
    setAccessibleName(tr("Maze"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 60);

    m_toast->setParent(this);
    m_toast->setObjectName("toast");
    m_toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_toast->hide();
    m_toastTimer.setSingleShot(true);
    connect(&m_toastTimer, &QTimer::timeout, m_toast, &QWidget::hide);

    connect(this, &Canvas::viewChanged, this, [this] {
        if (m_stage && m_bench.document.isOpen()) {
            m_stage->viewChanged(camera());
        }
    });
    connect(&bench.playback, &Playback::timeChanged, this, &Canvas::follow);
    connect(&bench.document, &Document::selectionChanged, this, &Canvas::fit);
    connect(&bench.document, &Document::edited, this, &Canvas::followBounds);
}

void Canvas::setStage(Stage* stage) {
    if (m_stage) {
        m_stage->disconnect(this);
    }
    m_stage = stage;
    m_drag = Drag::None;
    m_toast->hide();
    if (stage != nullptr) {
        connect(stage, &Stage::pictureChanged, this, &Canvas::follow);
        connect(stage, &Stage::pictureChanged, this, &Canvas::hoverChanged);
        connect(stage, &Stage::cellWanted, this, &Canvas::reveal);
        connect(stage, &Stage::said, this, &Canvas::say);
        connect(stage, &Stage::trackChanged, this, &Canvas::followBounds);
    }
    followBounds();
}

Camera Canvas::camera() const {
    if (!m_stage) {
        return {};
    }
    const QRectF inset = insetArea();
    const QRectF area(0, 0, inset.isEmpty() ? width() : inset.left() - margin, height());
    Camera camera(m_stage->picture()->bounds(), area, devicePixelRatio(), margin);
    if (m_chosenView) {
        camera.lookLike(*m_chosenView);
    } else {
        camera.limitScale(m_bench.actions.present->isChecked() ? 2 * largestFittedCell : largestFittedCell);
    }
    return camera;
}

void Canvas::fit() {
    m_chosenView.reset();
    update();
    emit viewChanged();
}

void Canvas::zoom(double factor) {
    zoomAt(factor, QRectF(rect()).center());
}

void Canvas::pan(QPointF pixels) {
    Camera view = camera();
    view.pan(pixels);
    setView(view);
}

void Canvas::setFollowing(bool following) {
    m_following = following;
    follow();
}

void Canvas::setShowsInset(bool shows) {
    if (std::exchange(m_showsInset, shows) != shows) {
        followBounds();
    }
}

std::optional<Cell> Canvas::hoveredCell() const {
    if (!m_pointer || !m_stage || dynamic_cast<const MazeTrack*>(m_stage->picture().get()) == nullptr) {
        return std::nullopt;
    }
    const Cell cell = cellAt(camera().toMaze(*m_pointer));
    return gridOf(*m_bench.document.maze()).contains(cell) ? std::optional(cell) : std::nullopt;
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(1 + pinch->value(), pinch->position());
            return true;
        }
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), m_bench.theme.backdrop);
    if (m_stage) {
        if (const QRectF inset = insetArea(); !inset.isEmpty()) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(m_bench.theme.panel);
            painter.drawRoundedRect(inset, margin, margin);
            m_stage->picture()->paintInset(painter, inset.adjusted(margin, margin, -margin, -margin),
                                           m_bench.theme, m_bench.playback.time());
            painter.setClipRect(camera().area());
        }
        Scene scene(painter, m_bench.theme, camera());
        m_stage->picture()->paintBackground(scene);
        m_stage->paint(scene);
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_toastTimer.isActive()) {
        placeToast();
    }
    emit viewChanged();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (m_drag != Drag::None && event->button() != m_dragButton && event->buttons().testFlag(m_dragButton)) {
        return;
    }
    m_toast->hide();
    m_dragButton = event->button();
    m_dragFrom = event->position();
    if (event->button() == Qt::MiddleButton) {
        m_drag = Drag::View;
    } else {
        m_drag =
            tell(Pointer::Kind::Press, event->position(), event->button()) ? Drag::Stage : Drag::Undecided;
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    m_pointer = event->position();
    const QPointF moved = event->position() - m_dragFrom;
    if (m_drag == Drag::Undecided && moved.manhattanLength() >= QApplication::startDragDistance()) {
        m_drag = Drag::View;
    }
    if (m_drag == Drag::View) {
        setCursor(Qt::ClosedHandCursor);
        m_dragFrom = event->position();
        pan(moved);
    } else {
        tell(Pointer::Kind::Move, event->position());
    }
    emit hoverChanged();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_dragButton) {
        return;
    }
    unsetCursor();
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Stage || drag == Drag::Undecided) {
        tell(drag == Drag::Stage ? Pointer::Kind::Release : Pointer::Kind::Click, event->position(),
             event->button());
    }
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    m_pointer.reset();
    tell(Pointer::Kind::Leave, {});
    emit hoverChanged();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(std::pow(zoomPerNotch, event->angleDelta().y() / anglePerNotch), event->position());
    } else if (!isFitted()) {
        const QPointF pixels = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
        pan(event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0 ? pixels.transposed() : pixels);
    }
}

QRectF Canvas::insetArea() const {
    if (!m_showsInset || !m_stage->picture()->hasInset()) {
        return {};
    }
    const int side = std::min(width() / 4, height() / 2);
    return QRect(width() - side - width() / 24, (height() - side) / 2, side, side);
}

void Canvas::setView(const Camera& camera) {
    m_chosenView = camera;
    update();
    emit viewChanged();
    emit hoverChanged();
}

void Canvas::followBounds() {
    if (m_stage && m_chosenView && m_chosenView->bounds() != m_stage->picture()->bounds()) {
        m_chosenView.reset();
    }
    update();
    emit viewChanged();
}

void Canvas::zoomAt(double factor, QPointF anchor) {
    Camera view = camera();
    view.zoom(factor, anchor);
    setView(view);
    follow();
}

void Canvas::reveal(Cell cell) {
    if (!isFitted()) {
        Camera view = camera();
        view.reveal(centreOf(cell));
        setView(view);
    }
}

void Canvas::follow() {
    if (const std::optional<QPointF> leader =
            m_following && m_stage && !isFitted() ? m_stage->leader() : std::nullopt) {
        m_chosenView->centreOn(*leader);
    }
    update();
}

void Canvas::say(const QString& message) {
    m_toast->setText(message);
    placeToast();
    m_toast->setVisible(!message.isEmpty());
    m_toastTimer.start(toastMilliseconds);
}

void Canvas::placeToast() {
    m_toast->ensurePolished();
    const int toastWidth =
        std::min(m_toast->fontMetrics().horizontalAdvance(m_toast->text()) + 40, width() - 32);
    m_toast->setGeometry((width() - toastWidth) / 2, 10, toastWidth, m_toast->heightForWidth(toastWidth));
}

bool Canvas::tell(Pointer::Kind kind, QPointF position, Qt::MouseButton button) {
    return m_stage && m_stage->pointer({kind, camera().toMaze(position), button, camera().pieceSize()});
}

} // namespace boomoo::app
