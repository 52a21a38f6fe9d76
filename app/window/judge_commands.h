#pragma once

#include "window/files/opener.h"

namespace boomoo::app {

/// What judging needs of the window, whichever mode is showing: the way in, news of the hunt and the source,
/// and the way to Draw.
class JudgeCommands : public QObject {
    Q_OBJECT

public:
    JudgeCommands(const Workbench& bench, Puzzles puzzles, Workspace& workspace, Opener& opener,
                  Notices& notices);

    /// Goes to Judge. With no document open, it opens an example of the puzzle.
    void enter(const Puzzle* puzzle);

    /// If the file is a program's source, makes it the one to judge. It is not run.
    bool takeSource(const QString& path);

private:
    void announceVerdict();
    void offerToRunAgain();
    void editFailure();

    const Workbench& m_bench;
    Judging& m_judging;
    Puzzles m_puzzles;
    Workspace& m_workspace;
    Opener& m_opener;
    Notices& m_notices;
};

} // namespace boomoo::app
