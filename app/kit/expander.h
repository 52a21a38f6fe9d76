#pragma once

class QAction;
class QWidget;

namespace boomoo::app {

/// Makes a section of a panel that a checkable action opens and closes. Its heading is a button with the
/// action's text. Without content, the action opens something elsewhere. The section is empty while the
/// action is disabled.
QWidget* makeExpander(QAction* action, QWidget* content = nullptr);

} // namespace boomoo::app
