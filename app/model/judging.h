#pragma once

#include "model/file_watch.h"
#include "model/job.h"
#include "model/rules.h"
#include "system/program.h"

namespace boomoo::app {

/// The user's program, and the hunt for its bug. Both outlast the mode, the maze and the document.
///
/// Only `run` and `setFollowing` let the program run.
class Judging : public QObject {
    Q_OBJECT

public:
    struct Outcome {
        system::Build build;
        RunLimits limits;
        Report report;
        QString error; ///< Why there is no verdict.
    };

    Judging();

    /// Empty until one is chosen.
    const QString& source() const { return m_source; }
    QString sourceName() const;
    /// Forgets all about the last one.
    void choose(const QString& source);

    /// Builds the source and hunts, for the puzzle of the rules. With mazes, it tries only those.
    void run(const Rules& rules, PuzzleKind puzzle, const std::vector<MazePtr>& ownMazes = {});
    /// The same once more.
    void runAgain();
    void stop();

    bool isRunning() const { return m_job.isRunning(); }
    /// Nothing while the source is being built.
    const std::optional<HuntProgress>& progress() const { return m_progress; }
    /// Nothing before the first hunt, and during one.
    const std::optional<Outcome>& outcome() const { return m_outcome; }
    /// Of the latest hunt.
    const Rules* rules() const { return m_rules; }

    /// Whether the user wants the program's answer beside the maze that is being drawn.
    bool isFollowing() const { return m_isFollowing; }
    void setFollowing(bool follows);

signals:
    /// Anything but the progress.
    void changed();
    void progressed();
    void finished();
    /// The source differs from the one that was last run.
    void sourceSaved();
    /// The user wants to draw on the failing input.
    void editWanted();

private:
    void finish(Outcome outcome);
    void lookAtSource();

    QString m_source;
    QByteArray m_fingerprint; ///< Of the source, as it was last run or told of.
    const Rules* m_rules = nullptr;
    PuzzleKind m_puzzle = PuzzleKind::Ghosts;
    std::vector<MazePtr> m_ownMazes;
    std::vector<Test> m_earlierFailures; ///< The latest first.
    std::optional<HuntProgress> m_progress;
    std::optional<Outcome> m_outcome;
    bool m_isFollowing = false;
    FileWatch m_file; ///< Of the source, once it has been run.
    Job m_job{[this](const QString& cause) { finish({.error = cause}); }};
};

/// "Wrong answer".
QString verdictText(const Judging::Outcome& outcome);

/// What the program printed for one maze of a test, or what befell it, in a word.
QString printedText(const Exam& exam, int maze);

} // namespace boomoo::app
