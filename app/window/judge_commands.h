#pragma once

#include "window/files/opener.h"

namespace boomoo::app {

/// This class does what judging needs of the window in every mode. It enters Judge, announces a verdict or a
/// saved source, and takes a failing maze to Draw.
class JudgeCommands : public QObject {
    Q_OBJECT

public:
    JudgeCommands(const Workbench& bench, Puzzles puzzles, Opener& opener, Notices& notices);

    /// Goes to Judge. With no document open, it opens an example of the puzzle.
    void enter(const Puzzle* puzzle);

    /// Chooses the file for judging if it is a program's source, and returns whether it is. It is not run.
    bool takeSource(const QString& path);

private:
    void announceVerdict();
    void offerToRunAgain();
    void editFailure();

    const Workbench& m_bench;
    Judging& m_judging;
    Puzzles m_puzzles;
    Opener& m_opener;
    Notices& m_notices;
};

} // namespace boomoo::app
