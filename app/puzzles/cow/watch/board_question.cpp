#include "puzzles/cow/watch/board_question.h"

#include "kit/controls.h"
#include "puzzles/cow/watch/why_boards.h"
#include "render/lettering.h"
#include "render/marks.h"

#include <QRegularExpression>

namespace boomoo::app {
namespace {

QString textOf(const BoardPattern& pattern) {
    QString text;
    for (const std::optional<Letter> letter : pattern.squares) {
        text += letter ? static_cast<char>(*letter) : '?';
    }
    return text;
}

} // namespace

BoardQuestion::BoardQuestion(std::shared_ptr<const CowMaze> maze, BoardFilter& filter,
                             Job::OnFailure onFailure)
    : m_maze(std::move(maze)),
      m_filter(filter),
      m_field(new QLineEdit),
      m_answer(makeParagraph()),
      m_asking(std::move(onFailure)) {
    m_field->setObjectName("boardField");
    m_field->setProperty("role", "field");
    m_field->setFont(fixedFont());
    m_field->setPlaceholderText(tr("Type a board, such as MOO.M...."));
    m_field->setAccessibleName(tr("A board to ask about"));
    m_field->setToolTip(
        tr("Why not this board? Type or paste its nine squares row by row, such as MOO.M...."));
    m_field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_answer->setObjectName("whyNot");
    m_answer->hide();
    connect(m_field, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty()) {
            m_filter.setPattern({});
        } else if (!enter(text)) {
            ask(nullptr);
            say(tr("A board has nine squares, row by row. Each is M, O, a dot if it is empty, or ? for any."),
                Tone::Warning);
        }
    });
    connect(m_field, &QLineEdit::returnPressed, m_field, &QWidget::clearFocus);
    connect(&filter, &BoardFilter::changed, this, [this] {
        if (read(m_field->text()) != m_filter.pattern()) {
            m_field->setText(m_filter.isSet() ? textOf(m_filter.pattern()) : QString());
        }
    });
}

std::optional<BoardPattern> BoardQuestion::read(const QString& text) {
    static const QRegularExpression skipped(QStringLiteral(R"([\s|/,"'\[\]])"),
                                            QRegularExpression::UseUnicodePropertiesOption);
    // Word processors make one character of three dots, and Chinese keyboards type wide characters.
    const QString squares = text.left(200)
                                .normalized(QString::NormalizationForm_KC)
                                .replace(u'。', '.')
                                .remove(skipped)
                                .toUpper();
    BoardPattern pattern;
    for (int square = 0; square < Board::squares && squares.size() == Board::squares; ++square) {
        const QChar given = squares[square];
        if (given == 'M' || given == 'O') {
            pattern.squares[square] = static_cast<Letter>(given.toLatin1());
        } else if (QStringView(u"._-·–").contains(given)) {
            pattern.squares[square] = Letter::None;
        } else if (given != '?') {
            return std::nullopt;
        }
    }
    return squares.size() == Board::squares ? std::optional(pattern) : std::nullopt;
}

bool BoardQuestion::enter(const QString& text) {
    const std::optional<BoardPattern> pattern = read(text);
    if (pattern) {
        m_filter.setPattern(*pattern);
        if (const std::optional<Board> board = Board::fromText(textOf(*pattern).toStdString())) {
            emit entered(*board);
        }
    }
    return pattern.has_value();
}

void BoardQuestion::ask(std::shared_ptr<const BoardGraph> graph, int matches) {
    const std::optional<BoardPattern> pattern = graph ? std::optional(m_filter.pattern()) : std::nullopt;
    if (std::exchange(m_asked, pattern) == pattern && pattern) {
        return;
    }
    m_asking.cancel();
    m_why.reset();
    say(pattern && matches > 0 ? tr("It matches %Ln winning board(s).", nullptr, matches) : QString(),
        Tone::Plain);
    if (pattern && matches == 0) {
        m_asking.start(
            [maze = m_maze, graph = std::move(graph), pattern](const Job::Worker& worker) {
                return whyNot(*maze, *graph, *pattern, {.stop = worker.stop});
            },
            [this](std::optional<WhyNot> why) {
                m_why = std::move(why);
                say(m_why ? WhyBoards::aboutMissing(*m_maze, *m_asked, *m_why) : QString(), Tone::Plain);
            });
        emit answered();
    }
}

void BoardQuestion::paint(Scene& scene) const {
    constexpr std::size_t mostSpotlights = 8;
    if (!m_why) {
        return;
    }
    for (const std::vector<Cell>* barrier : {&m_why->winsOn, &m_why->spoilsOn}) {
        for (const Cell cell : *barrier) {
            scene.frame(cell, scene.theme().bad);
        }
    }
    for (const Cell cell : std::span(m_why->cells).first(std::min(m_why->cells.size(), mostSpotlights))) {
        paintSpotlight(scene, centreOf(cell), scene.theme().text);
    }
}

void BoardQuestion::say(const QString& text, Tone tone) {
    m_answer->setText(text);
    m_answer->setVisible(!text.isEmpty());
    setTone(*m_answer, tone);
    emit answered();
}

} // namespace boomoo::app
