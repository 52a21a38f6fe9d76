#include "window/zoom_bar.h"

#include "window/canvas.h"

#include <QBoxLayout>
#include <QToolButton>

namespace boomoo::app {

ZoomBar::ZoomBar(const Actions& actions, Canvas& canvas) : QWidget(&canvas) {
    QToolButton* follow = makeToolButton(actions.follow);
    QToolButton* frame = makeToolButton(actions.frame);
    QToolButton* fit = makeToolButton(actions.fit);
    setLayout(
        makeColumn({follow, frame, fit, makeToolButton(actions.zoomIn), makeToolButton(actions.zoomOut)}, 0));
    layout()->setContentsMargins(4, 0, 0, 6);
    showWhileEnabled(frame, actions.frame);
    showWhileEnabled(fit, actions.fit);
    connect(&canvas, &Canvas::viewChanged, follow, [follow, &canvas] {
        follow->setVisible(!canvas.isFitted() && canvas.stage() != nullptr && canvas.stage()->leader());
    });
}

} // namespace boomoo::app
