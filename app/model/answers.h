#pragma once

#include "model/document.h"
#include "model/job.h"
#include "model/settings.h"

#include <deque>
#include <set>
#include <unordered_map>

namespace boomoo::app {

/// This class keeps a document's mazes solved. The selected maze has a thread to itself; a second works
/// through the others, first giving each a moment, so that one hard maze does not hold up the list.
///
/// Answers are filed under the very maze that was solved, so an edited maze has none until its own arrives.
class Answers : public QObject {
    Q_OBJECT

public:
    explicit Answers(const Document& document);

    /// Starts the solves that a change to the document calls for. The view model announces that change, so
    /// this emits nothing.
    void follow(const Document& document, Changes changes);

    /// Returns null while a maze has no answer. The selected maze may have an interim one during its solve.
    AnswerPtr of(const MazePtr& maze) const;
    AnswerPtr selected() const { return of(m_document->maze()); }

    /// Returns the contest rule that the file as a whole breaks. A lesson is no contest file, and nor is a
    /// list of several files.
    std::optional<Problem> fileProblem() const;

    /// Returns the problems of the selected maze and of its file, once the maze has an answer.
    std::vector<Problem> selectedProblems() const;

    bool isSolvingSelected() const { return m_solving && m_solving == m_document->maze(); }
    bool isSolving() const { return m_foreground.isRunning() || m_background.isRunning(); }
    Progress progress() const { return m_progress; }

    /// While answers are hidden, `of` gives a stand-in for each maze until that one is revealed.
    void setHiding(bool hides);
    bool isHiding() const { return m_hides; }
    bool isSelectedHidden() const { return isHidden(m_document->maze()); }
    void revealSelected();

    void solveAgain();

    /// The selected maze gets what has been found so far; the others wait to be selected, or for
    /// `solveAgain`.
    void stop();

signals:
    /// The selected maze's answer has changed, or its solve has begun or ended.
    void selectedChanged();
    /// Any answer may have changed, or what `isSolving` says.
    void changed();
    /// This comes in place of `changed` while a list is being solved, up to thousands of times a second.
    void answered(const MazePtr& maze);
    void progressed();

private:
    struct Waiting {
        MazePtr maze;
        bool isFirstTry;
    };

    bool isHidden(const MazePtr& maze) const;
    void announce();
    void forgetRemovedMazes();
    void queueUnsolved();
    void solveSelected();
    void takeSelected(AnswerPtr answer);
    void solveNext();
    void takeNext(AnswerPtr answer);

    const Document* m_document;
    MazePtr m_selected;
    std::unordered_map<MazePtr, AnswerPtr> m_answers;
    MazePtr m_solving; ///< The foreground job is solving this maze.
    AnswerPtr m_interim;
    Progress m_progress;
    bool m_hides = settings::hideAnswers.get() != 0;
    std::set<std::weak_ptr<const Maze>, std::owner_less<>> m_revealed;
    std::deque<Waiting>
        m_queue; ///< A maze is in here at most once. The first is being solved in the background.
    Job m_foreground;
    Job m_background;
};

} // namespace boomoo::app
