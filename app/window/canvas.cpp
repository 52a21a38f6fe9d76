#include "window/canvas.h"

#include "kit/controls.h"
#include "render/lettering.h"
#include "window/zoom_bar.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace boomoo::app {
namespace {

constexpr double margin = 10;
constexpr double largestFittedCell = 104;
constexpr int narrowestUnderInset = 230;
constexpr double zoomPerNotch = 1.2;
constexpr double anglePerNotch = 120;
constexpr int toastMilliseconds = 4000;

} // namespace

Canvas::Canvas(const Workbench& bench)
    : m_bench(bench), m_zoomBar(new ZoomBar(bench.actions, *this)), m_toast(makeParagraph({}, "toast")) {
    setObjectName("canvas");
    setAccessibleName(tr("Maze"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 20);

    m_toast->setParent(this);
    m_toast->setObjectName("toast");
    m_toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_toast->hide();
    m_toastTimer.setSingleShot(true);
    connect(&m_toastTimer, &QTimer::timeout, m_toast, &QWidget::hide);

    connect(this, &Canvas::viewChanged, this, [this] {
        if (m_stage && m_bench.document().isOpen()) {
            m_stage->cameraChanged(camera());
        }
    });
    connect(&bench.playback, &Playback::timeChanged, this, &Canvas::follow);
    bench.model.on(Change::Selection, this, [this] { frame(); });
    bench.model.on(Change::Edit, this, [this] { followBounds(); });
}

void Canvas::setStage(Stage* stage) {
    if (m_stage) {
        m_stage->disconnect(this);
        for (QWidget* widget : {m_stage->overInset(), m_stage->underInset()}) {
            if (widget != nullptr) {
                widget->setParent(nullptr);
            }
        }
    }
    m_stage = stage;
    m_keyPlace.reset();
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

Exhibit Canvas::exhibit() const {
    Exhibit shown = m_stage->exhibit();
    shown.isFramed = shown.isFramed && m_isFramed;
    return shown;
}

Camera Canvas::camera(Pane pane) const {
    if (!m_stage) {
        return {};
    }
    const Exhibit shown = exhibit();
    Camera camera = pane == DiagramPane && shown.diagram
                        ? shown.diagramCamera(areas().diagram, devicePixelRatio(), textScale())
                        : shown.trackCamera(areas().track, devicePixelRatio(), textScale());
    if (m_chosenViews[pane]) {
        camera.copyViewFrom(*m_chosenViews[pane]);
    } else {
        camera.limitScale(m_bench.actions.present->isChecked() ? 2 * largestFittedCell : largestFittedCell);
    }
    return camera;
}

bool Canvas::canFrame() const {
    return m_stage && (m_chosenViews[TrackPane] || !m_isFramed) &&
           !m_stage->exhibit().trackCamera(areas().track, devicePixelRatio(), textScale()).showsAll();
}

void Canvas::showAll() {
    fit(false);
}

void Canvas::frame() {
    fit(true);
}

void Canvas::fit(bool isFramed) {
    m_isFramed = isFramed;
    m_chosenViews = {};
    update();
    emit viewChanged();
}

void Canvas::zoom(double factor) {
    zoomAt(factor, camera(m_pane).area().center());
}

void Canvas::pan(QPointF pixels) {
    Camera view = camera(m_pane);
    view.pan(pixels);
    setView(m_pane, view);
}

void Canvas::setFollowing(bool following) {
    m_following = following;
    follow();
}

std::optional<Cell> Canvas::hoveredCell() const {
    if (!m_pointer || !m_stage || !areas().track.contains(*m_pointer) || m_stage->guestMaze() ||
        dynamic_cast<const MazeTrack*>(m_stage->exhibit().track.get()) == nullptr) {
        return std::nullopt;
    }
    const Cell cell = cellAt(camera().toMaze(*m_pointer));
    return gridOf(*m_bench.document().maze()).contains(cell) ? std::optional(cell) : std::nullopt;
}

void Canvas::pointByKey(Pointer::Kind kind, QRectF place) {
    m_pane = exhibit().diagram ? DiagramPane : TrackPane;
    if (Camera view = camera(m_pane); !view.showsAll()) {
        view.reveal(place.center());
        setView(m_pane, view);
    }
    m_keyPlace = place;
    tell(kind, camera(m_pane).toScreen(place.center()),
         kind == Pointer::Kind::Click ? Qt::LeftButton : Qt::NoButton);
    update();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(1 + pinch->value(), pinch->position());
            return true;
        }
    } else if (event->type() == QEvent::LayoutRequest) {
        followBounds();
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = m_bench.theme;
    painter.fillRect(rect(), theme.backdrop);
    if (!m_stage) {
        return;
    }
    const Exhibit shown = exhibit();
    const Exhibit::Areas places = areas();
    const Camera view = camera();
    const double time = m_bench.playback.time();
    // Marks at the edge of a whole maze reach a little past its area.
    const QRectF reach = places.track.adjusted(-margin, -margin, margin, margin);
    painter.setClipRect(reach.toRect());
    {
        Scene scene(painter, theme, view, textScale());
        shown.track->paintBackground(scene);
        m_stage->paint(scene);
    }
    shown.paintFrame(painter, theme, view, reach, theme.backdrop);
    painter.setClipping(false);
    if (!places.legend.isEmpty()) {
        paintLegend(painter, shown.legend(theme), places.legend, theme, textScale());
    }
    if (shown.diagram) {
        shown.paintDiagram(painter, theme, camera(DiagramPane), time, textScale());
    }
    if (shown.track->hasInset()) {
        shown.track->paintInset(painter, places.inset, view, theme, time);
    }
    if (m_keyPlace) {
        const Camera pointed = camera(m_pane);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.text, 2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(
            QRectF(pointed.toScreen(m_keyPlace->topLeft()), pointed.toScreen(m_keyPlace->bottomRight()))
                .adjusted(-2, -2, 2, 2),
            4, 4);
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    placeWidgets();
    if (m_toastTimer.isActive()) {
        placeToast();
    }
    emit viewChanged();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (m_drag != Drag::None && event->button() != m_dragButton && event->buttons().testFlag(m_dragButton)) {
        return;
    }
    pointAt(event->position());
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
    pointAt(event->position());
    const QPointF moved = event->position() - m_dragFrom;
    if (m_drag == Drag::Undecided && moved.manhattanLength() >= QApplication::startDragDistance()) {
        m_drag = Drag::View;
    }
    // A fitted picture is all in view, so a drag that has just missed a piece leaves it there.
    if (m_drag == Drag::View &&
        (m_chosenViews[m_pane] || !camera(m_pane).showsAll() || m_dragButton == Qt::MiddleButton)) {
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
    pointAt(event->position());
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(std::pow(zoomPerNotch, event->angleDelta().y() / anglePerNotch), event->position());
    } else if (m_chosenViews[m_pane] || !camera(m_pane).showsAll()) {
        const QPointF pixels = event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta();
        pan(event->modifiers().testFlag(Qt::ShiftModifier) && pixels.x() == 0 ? pixels.transposed() : pixels);
    }
}

Exhibit::Areas Canvas::areas() const {
    QSizeF under(0, 0);
    if (const QWidget* widget = m_stage->underInset()) {
        // In a low window the widget makes do with its least height.
        const bool hasRoom = height() > 3.3 * widget->sizeHint().height() && !m_stage->exhibit().diagram;
        under = QSize(scaled(narrowestUnderInset),
                      (hasRoom ? widget->sizeHint() : widget->minimumSizeHint()).height());
    }
    const QRectF room =
        QRectF(rect()).adjusted(m_zoomBar->sizeHint().width() + margin / 2, margin, -margin, -margin);
    return m_stage->exhibit().arrange(room, m_bench.theme, textScale(), under);
}

void Canvas::placeWidgets() {
    const QSize bar = m_zoomBar->sizeHint();
    m_zoomBar->setGeometry(0, height() - bar.height(), bar.width(), bar.height());
    m_zoomBar->setVisible(height() >= bar.height());
    if (!m_stage) {
        return;
    }
    const Exhibit::Areas places = areas();
    for (const auto& [widget, place] : {std::pair(m_stage->overInset(), places.inset),
                                        std::pair(m_stage->underInset(), places.underInset)}) {
        if (widget != nullptr) {
            if (widget->parentWidget() != this) {
                widget->setParent(this);
                widget->stackUnder(m_toast);
            }
            widget->setGeometry(place.toRect());
            // In a very small window there may be no room under the inset.
            const bool hasRoom =
                place.width() >= scaled(narrowestUnderInset) && QRectF(rect()).contains(place);
            widget->setVisible(!places.inset.isEmpty() && (widget == m_stage->overInset() || hasRoom));
        }
    }
}

void Canvas::pointAt(QPointF position) {
    if (std::exchange(m_keyPlace, std::nullopt)) {
        update();
    }
    const Pane pane = m_stage && areas().diagram.contains(position) ? DiagramPane : TrackPane;
    if (pane != m_pane && m_drag == Drag::None) {
        tell(Pointer::Kind::Leave, {});
        m_pane = pane;
        emit viewChanged();
    }
}

void Canvas::setView(Pane pane, const Camera& camera) {
    m_chosenViews[pane] = camera;
    update();
    emit viewChanged();
    emit hoverChanged();
}

void Canvas::followBounds() {
    if (m_stage) {
        const auto [track, diagram, isFramed] = m_stage->exhibit();
        const std::array bounds{track->bounds(), diagram ? diagram->bounds() : QSize()};
        for (const Pane pane : {TrackPane, DiagramPane}) {
            if (m_chosenViews[pane] && m_chosenViews[pane]->bounds() != bounds[pane]) {
                m_chosenViews[pane].reset();
            }
        }
        if (diagram ? m_pane == TrackPane : m_pane == DiagramPane) {
            m_keyPlace.reset();
        }
        m_pane = diagram ? m_pane : TrackPane;
    }
    placeWidgets();
    update();
    emit viewChanged();
}

void Canvas::zoomAt(double factor, QPointF anchor) {
    Camera view = camera(m_pane);
    view.zoom(factor, anchor);
    setView(m_pane, view);
    follow();
}

void Canvas::reveal(Cell cell) {
    if (m_chosenViews[TrackPane]) {
        Camera view = camera();
        view.reveal(centreOf(cell));
        setView(TrackPane, view);
    }
}

void Canvas::follow() {
    if (const std::optional<QPointF> leader =
            m_following && m_stage && m_chosenViews[TrackPane] ? m_stage->leader() : std::nullopt) {
        m_chosenViews[TrackPane]->centreOn(*leader);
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
    if (!m_stage) {
        return false;
    }
    const Camera view = camera(m_pane);
    // What lies outside a zoomed picture's frame is hidden, so it cannot be pointed at.
    if (m_drag != Drag::Stage && m_pane == TrackPane && !view.showsAll() && !view.area().contains(position) &&
        kind != Pointer::Kind::Release) {
        kind = Pointer::Kind::Leave;
    }
    const Pointer event{kind, view.toMaze(position), button, view.pieceSize()};
    if (kind == Pointer::Kind::Click && m_clickFilter && m_clickFilter(m_pane, event.cell())) {
        return false;
    }
    if (m_pane == DiagramPane) {
        m_stage->diagramPointer(event);
        return false;
    }
    return m_stage->pointer(event);
}

} // namespace boomoo::app
