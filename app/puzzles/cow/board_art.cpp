#include "puzzles/cow/board_art.h"

#include "puzzles/cow/cow_art.h"
#include "render/lettering.h"

#include <QEasingCurve>

namespace boomoo::app {
namespace {

constexpr double smallestStruckBoard = 80;
constexpr double letterHeight = 0.46;

QColor groundOf(int square, std::span<const std::array<int, 3>> lines, const Theme& theme,
                double progress = 1) {
    const bool isLit = std::ranges::any_of(
        lines, [square](const auto& line) { return std::ranges::count(line, square) > 0; });
    return isLit ? mix(theme.well, theme.greyInPrint(theme.dark ? 0x5d5026 : 0xfde9a0), progress)
                 : theme.well;
}

} // namespace

QRectF squareRect(const QRectF& board, int square) {
    const double pitch = board.width() / 3;
    const double inset = std::max(0.5, std::round(pitch / 20) / 2);
    const auto [row, column] = std::div(square, 3);
    return QRectF(board.left() + column * pitch, board.top() + row * pitch, pitch, pitch)
        .adjusted(inset, inset, -inset, -inset);
}

int squareAt(const QRectF& board, QPointF point) {
    const Cell cell = cellAt((point - board.topLeft()) * 3 / board.width());
    return Grid(3, 3).contains(cell) ? cell.row * 3 + cell.column : -1;
}

QColor comingLetterColour(const Theme& theme) {
    return mix(theme.muted, theme.well, 0.18);
}

void drawSquare(QPainter& painter, const QRectF& rect, const QColor& ground, const QString& text,
                const QColor& ink) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(rect, rect.width() / 7, rect.width() / 7);
    if (!text.isEmpty()) {
        drawLetters(painter, text, rect.center(), rect.height() * letterHeight, ink);
    }
}

void drawBoard(QPainter& painter, const QRectF& rect, const Theme& theme, const BoardMoment& moment) {
    const std::vector<std::array<int, 3>> lines = moment.board.winningLines();

    for (int square = 0; square < Board::squares; ++square) {
        const QRectF box = squareRect(rect, square);
        const auto drawLetter = [&](Letter letter, double scale, double opacity) {
            if (letter != Letter::None) {
                drawLetters(painter, QChar(static_cast<char>(letter)), box.center(),
                            box.height() * letterHeight * scale, faded(letterColour(letter, theme), opacity));
            }
        };
        drawSquare(painter, box, groundOf(square, lines, theme, moment.progress));
        const double arrived = square == moment.arriving ? moment.progress : 1;
        if (moment.board.at(square) == Letter::None || arrived < 1) {
            // A letter that is still to come is smaller, and has no colour.
            if (const Letter coming = moment.target.at(square); coming != Letter::None) {
                drawLetters(painter, QChar(static_cast<char>(coming)), box.center(),
                            box.height() * letterHeight * 0.62,
                            faded(comingLetterColour(theme),
                                  moment.board.at(square) == Letter::None ? 1 : 1 - arrived));
            }
        }
        drawLetter(moment.board.at(square),
                   arrived < 1 ? QEasingCurve(QEasingCurve::OutBack).valueForProgress(arrived) : 1, arrived);
    }
    if (rect.width() >= smallestStruckBoard) {
        painter.setPen(QPen(faded(theme.text, 0.62), rect.width() / 42, Qt::SolidLine, Qt::RoundCap));
        for (const auto& [first, middle, last] : lines) {
            const QPointF centre = squareRect(rect, middle).center();
            const QPointF reach = (squareRect(rect, last).center() - centre) * 1.36;
            painter.drawLine(centre - reach, centre - reach + 2 * reach * moment.progress);
        }
    }
}

void drawBoardCard(QPainter& painter, Board board, const Theme& theme, const QPen& edge) {
    constexpr double pitch = 0.28;
    constexpr double half = 0.13;
    const double outer = 0.5 - edge.widthF() / 2;
    painter.setPen(edge);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(QRectF(-outer, -outer, 2 * outer, 2 * outer), 0.14, 0.14);
    const std::vector<std::array<int, 3>> lines = board.winningLines();
    for (int square = 0; square < Board::squares; ++square) {
        const auto [row, column] = std::div(square, 3);
        const QPointF centre = QPointF(column - 1, row - 1) * pitch;
        drawSquare(painter, QRectF(-half, -half, 2 * half, 2 * half).translated(centre),
                   groundOf(square, lines, theme));
        if (const Letter letter = board.at(square); letter != Letter::None) {
            drawLetters(painter, QChar(static_cast<char>(letter)), centre, 0.19, letterColour(letter, theme));
        }
    }
}

QColor winColour(const Theme& theme) {
    return theme.print ? Qt::black : QColor(theme.dark ? 0xe8c04a : 0xcf9a00);
}

} // namespace boomoo::app
