#include "puzzles/cow/live_board_art.h"

#include "puzzles/cow/board_art.h"
#include "puzzles/cow/cow_art.h"
#include "render/lettering.h"

#include <QEasingCurve>

#include <cmath>
#include <numbers>

namespace boomoo::app {
namespace {

using std::numbers::pi;

/// Returns how far a flight has come since it reached its square, from 0 to 1.
double sinceContact(const Flight& flight) {
    return std::max((flight.progress - Flight::contact) / (1 - Flight::contact), 0.0);
}

void drawLetter(QPainter& painter, Letter letter, QPointF centre, double height, double degrees,
                const QColor& colour) {
    painter.save();
    painter.translate(centre);
    painter.rotate(degrees);
    drawLetters(painter, QChar(static_cast<char>(letter)), {}, height, colour);
    painter.restore();
}

/// A letter swells as it lands, and shakes when another bounces off it.
void paintLetters(QPainter& painter, const QRectF& rect, const Theme& theme, const BoardMoment& moment) {
    for (int square = 0; square < Board::squares; ++square) {
        const Letter letter = moment.board.at(square);
        if (letter == Letter::None) {
            continue;
        }
        const bool isHit = moment.flight && moment.flight->paper.square == square;
        const double since = isHit ? sinceContact(*moment.flight) : 0;
        const double swell = isHit && moment.flight->writes ? 0.22 * std::sin(pi * since) : 0;
        const double shake =
            isHit && !moment.flight->writes ? 12 * std::sin(3 * pi * since) * (1 - since) : 0;
        const QRectF box = squareRect(rect, square);
        drawLetter(painter, letter, box.center(), box.height() * boardLetterHeight * (1 + swell), shake,
                   letterColour(letter, theme));
    }
}

/// Confetti bursts from the squares of a winning line, and is gone when the line is fully lit.
void paintConfetti(QPainter& painter, const QRectF& rect, const Theme& theme, const BoardMoment& moment) {
    constexpr int piecesPerSquare = 11;
    constexpr double goldenAngle = 2.39996; // Turning by this angle spreads any number of pieces evenly.
    const std::array colours{winColour(theme), letterColour(Letter::M, theme),
                             letterColour(Letter::O, theme)};
    const double age = moment.glow;
    int piece = 0;
    for (const std::array<int, 3>& line : moment.board.winningLines()) {
        for (int count = 0; count < 3 * piecesPerSquare; ++count, ++piece) {
            const QRectF box = squareRect(rect, line[count / piecesPerSquare]);
            const QPointF way(std::cos(piece * goldenAngle), std::sin(piece * goldenAngle));
            const double reach = 0.42 + (0.2 + 0.09 * (piece % 4)) * (1 - std::pow(1 - age, 3));
            painter.save();
            painter.translate(box.center() + (way * reach + QPointF(0, 0.25 * age * age)) * box.width());
            painter.rotate(piece * 47 + 300 * age);
            painter.fillRect(QRectF(0, 0, box.width() / 12, box.width() / 22),
                             faded(colours[piece % 3], std::min(8 * age, 3 * (1 - age))));
            painter.restore();
        }
    }
}

/// This class paints a flight along an arc that bends upwards.
class FlightPainter {
public:
    FlightPainter(QPainter& painter, const Theme& theme, const Flight& flight, const Camera& camera,
                  const QRectF& square)
        : m_painter(painter),
          m_theme(theme),
          m_flight(flight),
          m_square(square),
          m_colour(letterColour(flight.paper.letter, theme)),
          m_cellSize(camera.pieceSize() * camera.cellPixels() / camera.pixelRatio()) {
        // A paper that is out of view sends its letter from the edge of the picture.
        const QPointF paper = camera.toScreen(centreOf(flight.from));
        const QRectF view = camera.area();
        m_from = {std::clamp(paper.x(), view.left(), view.right()),
                  std::clamp(paper.y(), view.top(), view.bottom())};
        m_to = flight.writes ? square.center() : square.center() - QPointF(0.2, 0.2) * square.width();
        m_bend = (m_from + m_to) / 2 - QPointF(0, 0.36 * std::abs(m_to.x() - m_from.x()));
        m_bend.setY(std::max(m_bend.y(), std::min(view.top(), square.top()) - m_cellSize / 2));
    }

    /// Frames the square that the letter is heading for.
    void paintTarget() const {
        const double opacity = m_flight.opacity * std::min(4 * m_flight.progress, 1.0);
        m_painter.setBrush(faded(m_flight.writes ? m_colour : m_theme.muted, 0.11 * opacity));
        m_painter.drawRoundedRect(m_square, m_square.width() / 7, m_square.width() / 7);
    }

    void paint() const {
        const double share =
            QEasingCurve(QEasingCurve::InOutSine).valueForProgress(m_flight.progress / Flight::contact);
        paintDots(share);
        if (m_flight.progress < Flight::contact) {
            const double height = std::lerp(
                0.4 * m_cellSize, m_square.height() * (m_flight.writes ? boardLetterHeight : 0.34), share);
            paintCard(pointAt(share), height, -18 * std::sin(pi * share),
                      m_flight.writes ? std::min(5 * (1 - share), 1.0) : 1);
        } else if (!m_flight.writes) {
            paintBounce(sinceContact(m_flight));
        }
    }

private:
    QPointF pointAt(double share) const {
        return m_from * (1 - share) * (1 - share) + m_bend * 2 * share * (1 - share) + m_to * share * share;
    }

    void paintDots(double until) const {
        const double radius = std::max(m_square.width() / 60, 1.2);
        const int dots = static_cast<int>(QLineF(m_from, m_to).length() / (6 * radius)) + 1;
        m_painter.setBrush(faded(m_flight.writes ? m_colour : m_theme.muted, 0.85 * m_flight.opacity));
        for (int dot = 0; dot <= until * dots; ++dot) {
            const QPointF point = pointAt(1.0 * dot / dots);
            if (!m_square.contains(point) && QLineF(m_from, point).length() > 0.6 * m_cellSize) {
                m_painter.drawEllipse(point, radius, radius);
            }
        }
    }

    /// A letter flies on a round card, so that it can be read over the maze.
    void paintCard(QPointF centre, double height, double degrees, double cardOpacity) const {
        m_painter.setPen(QPen(faded(m_colour, cardOpacity * m_flight.opacity), height / 12));
        m_painter.setBrush(faded(boardColour(m_theme), cardOpacity * m_flight.opacity));
        m_painter.drawEllipse(centre, 0.88 * height, 0.88 * height);
        m_painter.setPen(Qt::NoPen);
        drawLetter(m_painter, m_flight.paper.letter, centre, height, degrees,
                   faded(m_colour, m_flight.opacity));
    }

    /// The letter tumbles back to the corner of the square, and is crossed out there.
    void paintBounce(double since) const {
        const double side = m_square.width();
        const QPointF rest = m_square.topLeft() + QPointF(0.08, 0.08) * side;
        const QPointF centre =
            m_to + (rest - m_to) * since - QPointF(0.3, 0.42) * side * std::sin(pi * since);
        const double height = side * std::lerp(0.34, 0.17, since);
        paintCard(centre, height, -360 * since, 1);
        const QPointF cross = centre + QPointF(0.8, -0.62) * height;
        const double opacity = m_flight.opacity * std::max(3 * since - 2, 0.0);
        m_painter.setBrush(faded(m_theme.bad, opacity));
        m_painter.drawEllipse(cross, 0.52 * height, 0.52 * height);
        m_painter.setPen(QPen(faded(boardColour(m_theme), opacity), height / 7, Qt::SolidLine, Qt::RoundCap));
        for (const double tilt : {-1.0, 1.0}) {
            m_painter.drawLine(cross - QPointF(1, tilt) * height / 5, cross + QPointF(1, tilt) * height / 5);
        }
        m_painter.setPen(Qt::NoPen);
    }

    QPainter& m_painter;
    const Theme& m_theme;
    Flight m_flight;
    QRectF m_square;
    QColor m_colour;
    double m_cellSize;
    QPointF m_from;
    QPointF m_bend;
    QPointF m_to;
};

} // namespace

void paintLiveBoard(QPainter& painter, const QRectF& rect, const Camera& camera, const Theme& theme,
                    const BoardMoment& moment) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    drawEmptyBoard(painter, rect, theme);
    std::optional<FlightPainter> flight;
    if (moment.flight) {
        flight.emplace(painter, theme, *moment.flight, camera, squareRect(rect, moment.flight->paper.square));
        flight->paintTarget();
    }
    drawWinningLines(painter, rect, theme, moment.board, moment.glow);
    paintLetters(painter, rect, theme, moment);
    if (flight) {
        flight->paint();
    }
    if (moment.glow < 1) {
        paintConfetti(painter, rect, theme, moment);
    }
    painter.restore();
}

} // namespace boomoo::app
