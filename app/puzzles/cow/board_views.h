#pragma once

#include "puzzles/cow/board_art.h"

#include <boomoo/experimental/board_graph.h>

#include <QWidget>

namespace boomoo::app {

/// A SquareGrid has nine squares that can be pointed at and picked, by mouse or by arrows and Space.
class SquareGrid : public QWidget {
    Q_OBJECT

public:
    SquareGrid(const QString& accessibleName, int side, const Theme& theme);

    QSize sizeHint() const override;

    /// Frames a square that is pointed at elsewhere, or none for -1.
    void light(int square);

signals:
    void squarePointedAt(int square); ///< The square is -1 when the user points at none.
    void squarePicked(int square);

protected:
    virtual void paintSquares(QPainter& painter) const = 0;
    const Theme& theme() const { return m_theme; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pointAt(int square);

    const Theme& m_theme;
    int m_side;
    int m_lit = -1;
};

/// This widget shows one board.
class BoardView : public SquareGrid {
    Q_OBJECT

public:
    using SquareGrid::SquareGrid;

    Board board() const { return m_board; }
    void setBoard(Board board);

protected:
    void paintSquares(QPainter& painter) const override;

private:
    Board m_board;
};

/// This widget lies over the board that the canvas paints. It lets the mouse, the keys and a screen reader
/// reach that board's squares.
class LiveBoard : public BoardView {
    Q_OBJECT

public:
    explicit LiveBoard(const Theme& theme);

protected:
    void paintSquares(QPainter& /*painter*/) const override {}
};

/// A BoardFilter fixes squares to M, O or empty. A click changes a square to the next of those.
class BoardFilter : public SquareGrid {
    Q_OBJECT

public:
    BoardFilter(int side, const Theme& theme);

    const BoardPattern& pattern() const { return m_pattern; }
    bool isSet() const { return m_pattern != BoardPattern(); }
    void setPattern(const BoardPattern& pattern);

signals:
    void changed();

protected:
    void paintSquares(QPainter& painter) const override;

private:
    BoardPattern m_pattern;
};

} // namespace boomoo::app
