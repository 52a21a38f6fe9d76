#pragma once

#include "model/view_model.h"
#include "stage/actions.h"
#include "stage/puzzle.h"

namespace boomoo::app {

/// All parts of the window share these.
struct Workbench {
    ViewModel& model;
    const Theme& theme;
    const Actions& actions;
    QWidget& window;
    Answers& answers = model.answers();
    Playback& playback = model.playback();
    Judging& judging = model.judging();

    Document& document() const { return model.document(); }
    /// A document must be open.
    const Puzzle& puzzle() const { return static_cast<const Puzzle&>(document().rules()); }

    /// Closes a dialog when the document that it is about is replaced.
    void closeWithDocument(QWidget* dialog) const {
        model.on(Change::Document, dialog, [dialog] { dialog->close(); });
    }
};

} // namespace boomoo::app
