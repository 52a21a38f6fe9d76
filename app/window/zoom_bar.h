#pragma once

#include "stage/actions.h"

#include <QWidget>

namespace boomoo::app {

class Canvas;

/// This column of buttons zooms the canvas that it stands on. It shows only those that apply to the view.
class ZoomBar : public QWidget {
public:
    ZoomBar(const Actions& actions, Canvas& canvas);
};

} // namespace boomoo::app
