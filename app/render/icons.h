#pragma once

#include <QIcon>

namespace boomoo::app {

/// Returns a line icon from `resources/icons`, drawn at whatever size is asked for. It takes the palette's
/// text colour at the time of drawing, unless it is given a colour.
QIcon icon(const QString& name, const QColor& colour = {});

} // namespace boomoo::app
