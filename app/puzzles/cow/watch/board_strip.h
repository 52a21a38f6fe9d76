#pragma once

#include "render/theme.h"

#include <boomoo/cow.h>

#include <QWidget>

#include <vector>

class QAction;

namespace boomoo::app {

class FittingLabel;

/// This widget stands under the board. It says which of the winning boards is shown, and has small pictures
/// of its neighbours, if there is room for them.
class BoardStrip : public QWidget {
    Q_OBJECT

public:
    BoardStrip(QAction* previous, QAction* next, QAction* playAll, const Theme& theme);

    /// `chosen` is an index into `boards`, or -1. The texts are alternatives, with the longest first.
    void set(std::vector<Board> boards, int chosen, QStringList texts);

signals:
    void picked(int index);

private:
    class Pictures;

    FittingLabel* m_position;
    Pictures* m_pictures;
};

} // namespace boomoo::app
