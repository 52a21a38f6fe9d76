#pragma once

#include "model/disk_watch.h"
#include "window/bookmark.h"
#include "window/files/saver.h"
#include "window/workspace.h"

namespace boomoo::app {

/// Every way in which mazes come in: new, open, paste and reload. None of them drops unsaved work or a game
/// without asking, and one that fails leaves the document as it was.
class Opener : public QObject {
    Q_OBJECT

public:
    /// Is offered a text that did not read as mazes, and returns whether it takes the text over.
    using TakeOver = std::function<bool(const Offer& offer, const Fact& refusal)>;

    Opener(const Workbench& bench, Puzzles puzzles, Notices& notices, Saver& saver,
           const Workspace& workspace, TakeOver takeOver);

    void create(const Puzzle* puzzle = nullptr);
    void open(const QString& path, const Parser& parse = system::parseMazes, int selected = 0);
    void openExample(const Example& example);
    void openLesson(const Puzzle* puzzle);
    /// Shows in a new window what the last one showed.
    void reopen(const Bookmark& bookmark);

    /// Adds mazes to a document of their puzzle, and otherwise opens them. Then tells the index of the first.
    void add(const ReadResult& content, const QString& name, const std::function<void(int)>& then);
    void paste(const QString& text);

    /// Replaces the document, with no question.
    void show(ReadResult content, Origin origin, int selected = 0);

    /// Stays until the user does something else with the mazes.
    void showError(const QString& text);

    /// Looks whether another program has changed the file.
    void checkDisk() { m_watch.look(); }

private:
    void chooseFileToOpen();
    void showFile(const QString& path, const Parser& parse, LoadedFile file, int selected = 0);
    void showNotes(const QString& name, const ReadResult& content);

    void onDiskChanged(const LoadedFile& file);

    const Workbench& m_bench;
    Document& m_document;
    Puzzles m_puzzles;
    Notices& m_notices;
    Saver& m_saver;
    const Workspace& m_workspace;
    TakeOver m_takeOver;
    DiskWatch m_watch{m_document};
    Job m_reading{[this](const QString& cause) { showError(cause); }};
};

} // namespace boomoo::app
