#pragma once

#include "model/answers.h"

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo::app {

/// The selected maze's answer under each wrong rule, worked out in the background while somebody wants it.
class WrongAnswers : public QObject {
    Q_OBJECT

public:
    WrongAnswers(const Document& document, const Answers& answers)
        : m_document(document), m_answers(answers) {}

    /// Follows the selected maze, or rests.
    void refresh(bool isWanted);

    /// Why there are no answers, or none yet. Empty if there are.
    const QString& excuse() const { return m_excuse; }
    int right() const { return m_right; }
    const std::vector<RuleAnswer>& wrong() const { return m_wrong; }

signals:
    void changed();

private:
    void setExcuse(const QString& excuse);

    const Document& m_document;
    const Answers& m_answers;
    MazePtr m_maze; ///< That the answers or the job are for.
    QString m_excuse;
    int m_right = 0;
    std::vector<RuleAnswer> m_wrong;
    Job m_job{[this](const QString& cause) { setExcuse(cause); }};
};

} // namespace boomoo::app
