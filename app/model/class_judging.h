#pragma once

#include "model/judging.h"

namespace boomoo::app {

/// This class holds the programs of a school class, and judges one after another. Only `run` lets them run.
class ClassJudging : public QObject {
    Q_OBJECT

public:
    /// Looks for the sources among files and folders. If it finds any, it forgets all about the last class.
    void choose(const QStringList& paths);
    /// With mazes, each of them is a test. Without, the tests are the test set.
    void run(const Rules& rules, const JudgeOptions& options, const std::vector<MazePtr>& ownMazes);
    /// Keeps the rows that are complete.
    void stop();

    bool isRunning() const { return m_job.isRunning(); }
    const system::Paths& sources() const { return m_sources; }
    /// Returns a source's path from the folder that all of them share.
    QString nameOf(std::size_t source) const;
    /// The first sources each have a row.
    const std::vector<system::ClassRow>& rows() const { return m_rows; }
    const std::vector<std::optional<Test>>& tests() const { return m_tests; }
    /// These return what the latest run was given.
    const Rules* rules() const { return m_rules; }
    const std::vector<MazePtr>& ownMazes() const { return m_ownMazes; }
    /// This tells of an exception that ended the latest run.
    const QString& error() const { return m_error; }

signals:
    void changed();
    void chosen();
    void noSourceIn(const QString& path);

private:
    system::Paths m_sources;
    std::vector<system::ClassRow> m_rows;
    std::vector<std::optional<Test>> m_tests;
    const Rules* m_rules = nullptr;
    std::vector<MazePtr> m_ownMazes;
    QString m_error;
    Job::OnFailure m_onFailure = [this](const QString& cause) {
        m_error = cause;
        emit changed();
    };
    Job m_finding{m_onFailure};
    Job m_job{m_onFailure};
};

} // namespace boomoo::app
