#pragma once

class QWidget;

namespace boomoo::app {

/// Asks for the time and memory that one solve may take, and stores them.
void askForLimits(QWidget& parent);

} // namespace boomoo::app
