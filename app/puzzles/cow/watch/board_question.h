#pragma once

#include "model/job.h"
#include "puzzles/cow/board_views.h"
#include "render/scene.h"

#include <QLabel>
#include <QLineEdit>

namespace boomoo::app {

/// This class answers "Why not this board?" It keeps a field for typing a board in step with the filter, and
/// explains why no win passes the filter. The owner lays out the field and the answer.
class BoardQuestion : public QObject {
    Q_OBJECT

public:
    BoardQuestion(std::shared_ptr<const CowMaze> maze, BoardFilter& filter, Job::OnFailure onFailure);

    /// Reads nine characters, each of which is M, O, a dot for an empty square or ? for any. Spaces, line
    /// ends and bars between them are skipped.
    static std::optional<BoardPattern> read(const QString& text);

    QLineEdit* field() const { return m_field; }
    /// Returns the answer's label, which is hidden while there is nothing to say.
    QLabel* answer() const { return m_answer; }
    bool isBusy() const { return m_asking.isRunning(); }
    bool hasMarks() const { return m_why.has_value(); }

    /// Takes a text as if it were typed, and returns whether it is a board.
    bool enter(const QString& text);
    /// Answers the question for the current filter, which `matches` wins pass. It says nothing if `graph` is
    /// null.
    void ask(std::shared_ptr<const BoardGraph> graph, int matches = 0);
    /// Marks the papers that the answer names.
    void paint(Scene& scene) const;

signals:
    /// All nine squares were given.
    void entered(boomoo::Board board);
    void answered();

private:
    void say(const QString& text, Tone tone);

    std::shared_ptr<const CowMaze> m_maze;
    BoardFilter& m_filter;
    QLineEdit* m_field;
    QLabel* m_answer;
    std::optional<BoardPattern> m_asked;
    std::optional<WhyNot> m_why;
    Job m_asking;
};

} // namespace boomoo::app
