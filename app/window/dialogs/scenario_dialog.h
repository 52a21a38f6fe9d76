#pragma once

#include <functional>

class QString;
class QWidget;

namespace boomoo::app {

/// Asks how many of a scenario's agents are to be ghosts.
void askForGhostCount(QWidget& parent, const QString& name, int agents, const std::function<void(int)>& take);

} // namespace boomoo::app
