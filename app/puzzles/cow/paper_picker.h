#pragma once

#include "puzzles/cow/board_views.h"

namespace boomoo::app {

/// This widget chooses the paper that the brush lays: a square on a small board, and M or O.
class PaperPicker : public QWidget {
    Q_OBJECT

public:
    explicit PaperPicker(const Theme& theme);

    Paper paper() const { return m_paper; }

    /// Handles a typed key, which may be M, O, or a square's number from 1 to 9.
    void type(QChar key);

private:
    void refresh();

    Paper m_paper;
    BoardView* m_board;
    QList<QAction*> m_letters;
};

} // namespace boomoo::app
