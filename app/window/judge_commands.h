#pragma once

#include "model/listing.h"
#include "modes/judge/judge_stage.h"
#include "window/files/opener.h"
#include "window/workspace.h"

namespace boomoo::app {

/// This class does what judging needs of the window in every mode. It enters Judge, saves a starter file,
/// announces a verdict or a saved source, and takes a failing maze to Draw.
class JudgeCommands : public QObject {
    Q_OBJECT

public:
    JudgeCommands(const Workbench& bench, const Workspace& workspace, Opener& opener, Notices& notices);

    /// Goes to Judge. With no document open, it opens an example of the puzzle.
    void enter(const Puzzle* puzzle);

    /// Chooses the paths for judging if all are sources of programs or folders, and returns whether they are.
    /// One source is the user's program, and anything more is a class. Nothing is run.
    bool takeSources(const QStringList& paths);

private:
    void enterPane(const Puzzle* puzzle, JudgeStage::Pane pane);
    /// With no document open, the user is asked for the puzzle.
    void enterOrAsk(const QString& question, JudgeStage::Pane pane);
    void offerStarters();
    void saveStarter(const Puzzle* puzzle, CodeLanguage language);
    void announceVerdict();
    void offerToRunAgain();
    void editFailure();

    const Workbench& m_bench;
    Judging& m_judging;
    const Workspace& m_workspace;
    Opener& m_opener;
    Notices& m_notices;
};

} // namespace boomoo::app
