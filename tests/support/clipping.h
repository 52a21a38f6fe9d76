#pragma once

#include <QWidget>

namespace boomoo::test {

/// Says which of the visible widgets and painted texts in a window are cut off. What can be scrolled into
/// view is not, and neither is the picture on the canvas, which can be moved.
QStringList cutOffIn(QWidget& window);

/// Returns the texts of labels, buttons, tool tips and actions that have English words and no Chinese.
QStringList englishIn(const QWidget& window);

} // namespace boomoo::test
