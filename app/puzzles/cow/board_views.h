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

/// This widget shows the board as the cow has written it so far.
class LiveBoard : public SquareGrid {
    Q_OBJECT

public:
    LiveBoard(int side, const Theme& theme);

    const BoardMoment& moment() const { return m_moment; }
    void setMoment(const BoardMoment& moment);

protected:
    void paintSquares(QPainter& painter) const override;

private:
    BoardMoment m_moment;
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
