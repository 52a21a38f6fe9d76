#pragma once

#include "model/view_model.h"
#include "stage/actions.h"
#include "stage/puzzle.h"

namespace boomoo::app {

/// All parts of the window share these.
struct Workbench {
    ViewModel& model;
    const Puzzles& puzzles;
    const Theme& theme;
    const Actions& actions;
    QWidget& window;
    Answers& answers = model.answers();
    Playback& playback = model.playback();
    Judging& judging = model.judging();
    ClassJudging& classJudging = model.classJudging();

    Document& document() const { return model.document(); }
    /// A document must be open.
    const Puzzle& puzzle() const { return static_cast<const Puzzle&>(document().rules()); }

    /// Returns the puzzle that Judge would judge a program for. A document must be open.
    const Puzzle& judgedPuzzle() const {
        return judging.options().rules != nullptr ? static_cast<const Puzzle&>(*judging.options().rules)
                                                  : puzzle();
    }
    /// Closes a dialog when the document that it is about is replaced.
    void closeWithDocument(QWidget* dialog) const {
        model.on(Change::Document, dialog, [dialog] { dialog->close(); });
    }
};

} // namespace boomoo::app
