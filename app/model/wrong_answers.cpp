#include "model/wrong_answers.h"

#include <boomoo/experimental/test_set.h>

namespace boomoo::app {

void WrongAnswers::refresh(bool isWanted) {
    const bool isHidden = m_answers.isSelectedHidden();
    const MazePtr maze = isWanted && !isHidden ? m_document.maze() : nullptr;
    if (maze && maze == m_maze) {
        return;
    }
    m_maze = maze;
    m_job.cancel();
    if (!maze) {
        setExcuse(isHidden ? tr("This maze's answer is hidden. F6 shows it.")
                           : tr("Trying the wrong rules…"));
        return;
    }
    struct Result {
        std::optional<Test> test;
        std::vector<RuleAnswer> wrong;
        QString excuse;
    };
    m_job.start(
        [maze](const Job::Worker& worker) {
            const Control control{.stop = worker.stop};
            if (!fitsWrongRules(*maze)) {
                return Result{
                    .excuse = tr("This maze is too large for the wrong rules, which use a plain search.")};
            }
            const std::optional<Test> test = makeTest({*maze}, control);
            if (!test) {
                return Result{.excuse = tr("This needs a finished maze whose answer is a number.")};
            }
            Result result{test, answersUnderWrongRules(*maze, control)};
            result.excuse =
                result.wrong.empty() ? tr("The wrong rules take too long on this maze.") : QString();
            return result;
        },
        [this](Result result) {
            m_right = result.test ? result.test->answers.front() : 0;
            m_wrong = std::move(result.wrong);
            setExcuse(result.excuse);
        });
    setExcuse(tr("Trying the wrong rules…"));
}

void WrongAnswers::setExcuse(const QString& excuse) {
    m_excuse = excuse;
    if (!excuse.isEmpty()) {
        m_wrong.clear();
    }
    emit changed();
}

} // namespace boomoo::app
