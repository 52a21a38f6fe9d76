#pragma once

#include "model/file_watch.h"
#include "model/job.h"
#include "model/rules.h"
#include "system/judgement.h"

namespace boomoo::app {

/// The user can change these before judging a program or a class.
struct JudgeOptions {
    const Rules* rules = nullptr; ///< With no rules, the open document's puzzle is judged.
    int seed = 1;
    system::ChosenLimits limits;

    /// The result includes the compiler from the settings.
    system::BuildOptions forBuilding() const;
};

/// This class holds the user's program, and the hunt for its bug. Both outlast the mode, the maze and the
/// document.
///
/// Only `run` and `setFollowing` let the program run.
class Judging : public QObject {
    Q_OBJECT

public:
    struct Outcome : system::Judgement {
        QString exception; ///< This tells of an exception that ended the hunt.

        /// Says why there is no verdict. It is empty if there is one.
        QString error() const;
    };

    Judging();

    /// The path is empty until a source is chosen.
    const QString& source() const { return m_source; }
    QString sourceName() const;
    /// Chooses a source, and forgets all about the last one.
    void choose(const QString& source);
    /// Announces each save of the source from now on, so that `runAgain` can test it for the puzzle of the
    /// rules.
    void watch(const Rules& rules);
    const JudgeOptions& options() const { return m_options; }
    void setOptions(const JudgeOptions& options);

    /// Builds the source and hunts, for the puzzle of the rules. With mazes, it tries only those.
    void run(const Rules& rules, const std::vector<MazePtr>& ownMazes = {});
    void runAgain();
    /// Ends the hunt soon. Its outcome keeps any failure that has been found.
    void stop() { m_job.interrupt(); }

    bool isRunning() const { return m_job.isRunning(); }
    /// There is no progress while the source is being built.
    const std::optional<HuntProgress>& progress() const { return m_progress; }
    /// There is no outcome before the first hunt, or during one.
    const std::optional<Outcome>& outcome() const { return m_outcome; }
    /// Returns the smallest failure that is known, also during a hunt, or null.
    const Exam* failure() const;
    /// Returns the rules of the latest hunt.
    const Rules* rules() const { return m_rules; }

    /// Tells whether the user wants the program's answer beside the maze that is being drawn.
    bool isFollowing() const { return m_isFollowing; }
    void setFollowing(bool follows);

signals:
    /// Something other than the progress has changed.
    void changed();
    void progressed();
    void optionsChanged();
    void finished();
    /// The source differs from the one that was last run.
    void sourceSaved();
    /// The user wants to draw on the failing input.
    void editWanted();

private:
    void takeProgress(const HuntProgress& progress);
    void finish(Outcome outcome);
    void lookAtSource();

    QString m_source;
    JudgeOptions m_options;
    QByteArray m_fingerprint; ///< This is the source's fingerprint when it was last run or announced.
    const Rules* m_rules = nullptr;
    std::vector<MazePtr> m_ownMazes;
    std::vector<Test> m_earlierFailures; ///< The latest comes first.
    std::optional<HuntProgress> m_progress;
    std::optional<Outcome> m_outcome;
    bool m_isFollowing = false;
    FileWatch m_file; ///< The source is watched once it has been run, or after `watch`.
    Job m_job{[this](const QString& cause) { finish({{}, cause}); }};
};

/// These return a verdict in a few words, such as "Wrong answer".
QString verdictText(Verdict verdict);
QString verdictText(const Judging::Outcome& outcome);
/// Returns what the program printed for one maze of a test, or else how its run ended.
QString printedText(const Exam& exam, int maze);

/// Returns copies of the mazes, for the judge.
std::vector<Maze> copiesOf(const std::vector<MazePtr>& mazes);

} // namespace boomoo::app
