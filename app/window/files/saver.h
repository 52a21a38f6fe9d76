#pragma once

#include "kit/notices.h"
#include "stage/stage.h"

namespace boomoo::app {

/// The saver carries out Save, Save As and Close. Nothing is dropped or replaced without a question: neither
/// the work in the window nor what another program has written to the file.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(const Workbench& bench, Notices& notices);

    /// Calls `proceed` at once if there is no unsaved work, and else once it is saved or given up.
    void afterSaving(const Callback& proceed);

    /// Goes to the first maze whose typed text is not a maze yet, and opens the text pane.
    void showTypedText();

private:
    /// Calls `proceed` once no typed text is left that a file could not hold.
    void afterTypedText(const Callback& proceed);
    void save(const Callback& then);
    void saveAs(const Callback& then);
    void write(const QString& path, const Callback& then);
    void refresh();

    const Workbench& m_bench;
    ViewModel& m_model;
    Notices& m_notices;
};

} // namespace boomoo::app
