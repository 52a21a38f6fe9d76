#pragma once

#include "kit/notices.h"
#include "model/disk_watch.h"
#include "model/recovery.h"
#include "stage/stage.h"

namespace boomoo::app {

/// Every way in which a document comes and goes: new, open, paste, reload, recover, save and close. None of
/// them drops unsaved work without asking, and one that fails leaves the document as it was.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(const Workbench& bench, Puzzles puzzles, Notices& notices);

    void create(const Puzzle* puzzle = nullptr);
    void open(const QString& path);
    void open(const Example& example);

    /// Adds mazes to a document of their puzzle, and otherwise opens them.
    void paste(const QString& text);

    /// Calls `proceed` at once if there is no unsaved work, and else once it is saved or given up.
    void afterSaving(const Callback& proceed);

    /// Offers the work that crashed windows have left.
    void offerLeftovers();

private:
    void makeActions();
    void chooseFileToOpen();
    /// With no number of ghosts, a scenario asks for one.
    void read(const QString& path, std::optional<int> ghosts);
    bool accept(const QString& name, const ReadResult& content);
    void show(ReadResult content, Origin origin, const QByteArray& fingerprint = {}, int selected = 0);
    void showNotes(const QString& name, const ReadResult& content);
    void save(const Callback& then);
    void saveAs(const Callback& then);
    void saveTo(const QString& path, const Callback& then);
    void onDiskChanged(const LoadedFile& file);
    void offer(const Leftover& leftover);

    const Workbench& m_bench;
    Document& m_document;
    Puzzles m_puzzles;
    Notices& m_notices;
    int m_ghosts = 1; ///< Taken from the scenario that was opened last.
    DiskWatch m_watch;
    Recovery m_recovery;
    Job m_reading;
    Job m_findingLeftovers;
};

} // namespace boomoo::app
