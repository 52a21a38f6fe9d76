#pragma once

#include "model/answers.h"

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo::app {

/// This class works out the selected maze's answer under each wrong rule, in the background.
class WrongAnswers : public QObject {
    Q_OBJECT

public:
    WrongAnswers(const Document& document, const Answers& answers)
        : m_document(document), m_answers(answers) {}

    /// Follows the selected maze while the answers are wanted, and otherwise stops.
    void refresh(bool isWanted);

    bool isBusy() const { return m_job.isRunning(); }

    /// Says why there are no answers, or none yet. It is empty if there are answers.
    const QString& excuse() const { return m_excuse; }
    int right() const { return m_right; }
    const std::vector<RuleAnswer>& wrong() const { return m_wrong; }

signals:
    void changed();

private:
    void setExcuse(const QString& excuse);

    const Document& m_document;
    const Answers& m_answers;
    MazePtr m_maze; ///< The answers, or the running job, are for this maze.
    QString m_excuse;
    int m_right = 0;
    std::vector<RuleAnswer> m_wrong;
    Job m_job{[this](const QString& cause) { setExcuse(cause); }};
};

} // namespace boomoo::app
