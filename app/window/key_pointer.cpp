#include "window/key_pointer.h"

namespace boomoo::app {

KeyPointer::KeyPointer(const Workbench& bench, Canvas& canvas)
    : QObject(&canvas), m_bench(bench), m_canvas(canvas) {
    const Actions& actions = bench.actions;
    const std::array moves{actions.pointUp, actions.pointDown, actions.pointLeft, actions.pointRight};
    for (std::size_t move = 0; move < moves.size(); ++move) {
        whenTriggered(moves[move], this, [this, move] { this->move(directions[move]); });
    }
    whenTriggered(actions.clickPointed, this, [this] {
        if (m_canvas.keyPlace()) {
            m_canvas.pointByKey(Pointer::Kind::Click, *m_canvas.keyPlace());
        }
    });
    bench.model.on(Change::Document | Change::Mode, this, [this] { refresh(); });
}

void KeyPointer::move(Cell direction) {
    const Exhibit shown = m_canvas.exhibit();
    const Figure& figure = shown.diagram ? static_cast<const Figure&>(*shown.diagram) : *shown.track;
    const std::optional<QRectF> place = m_canvas.keyPlace();
    m_canvas.pointByKey(Pointer::Kind::Move,
                        figure.placeBeside(place ? std::optional(place->center()) : std::nullopt, direction,
                                           m_bench.playback.time()));
}

/// Draw has a cursor of its own, and Judge needs the key that would click.
void KeyPointer::refresh() {
    const Actions& actions = m_bench.actions;
    const Mode mode = m_bench.model.mode();
    for (QAction* action :
         {actions.pointUp, actions.pointDown, actions.pointLeft, actions.pointRight, actions.clickPointed}) {
        action->setEnabled(m_bench.document().isOpen() && mode != Mode::Draw && mode != Mode::Judge);
    }
}

} // namespace boomoo::app
