#pragma once

#include <QIcon>

namespace boomoo::app {

/// A line icon from `resources/icons`, drawn at whatever size is asked for. It takes the palette's text
/// colour at the time of drawing, unless given one of its own.
QIcon icon(const QString& name, const QColor& colour = {});

} // namespace boomoo::app
