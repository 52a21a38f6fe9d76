#pragma once

#include "model/disk_watch.h"
#include "window/files/saver.h"
#include "window/workspace.h"

namespace boomoo::app {

/// The opener handles every way in which mazes come in: new, open, paste and reload. None of them drops
/// unsaved work or a game without asking, and one that fails leaves the document as it was.
class Opener : public QObject {
    Q_OBJECT

public:
    /// This returns whether it takes over a text that did not read as mazes.
    using TakeOver = std::function<bool(const IncomingText& offer, const Fact& refusal)>;

    Opener(const Workbench& bench, Puzzles puzzles, Notices& notices, Saver& saver,
           const Workspace& workspace, TakeOver takeOver);

    void create(const Puzzle* puzzle = nullptr);
    void open(const QString& path, const Parser& parse = system::parseMazes,
              const std::optional<View>& view = std::nullopt);
    /// Opens the mazes of several files as one list, which has no file of its own yet.
    void openTogether(const QStringList& paths);
    void openExample(const Puzzle* puzzle, const Example& example);
    void openLesson(const Puzzle* puzzle);
    bool isReading() const { return m_reading.isRunning(); }

    /// Adds mazes to a document of their puzzle, and otherwise opens them. Then tells the index of the first.
    void add(const ReadResult& content, const QString& name, const std::function<void(int)>& then);
    void paste(const QString& text);

    /// Replaces the document, with no question.
    void show(ReadResult content, Origin origin, int selected = 0,
              const std::optional<View>& view = std::nullopt);

    /// Shows an error, which stays until the user does something else with the mazes.
    void showError(const QString& text);

    /// Looks whether another program has changed the file.
    void checkDisk() { m_watch.look(); }

private:
    void chooseFileToOpen();
    void showNotes(const QString& name, const ReadResult& content);

    void showNotes(QStringList lines);
    void onDiskChanged(const LoadedFile& file);

    const Workbench& m_bench;
    ViewModel& m_model;
    Puzzles m_puzzles;
    Notices& m_notices;
    Saver& m_saver;
    const Workspace& m_workspace;
    TakeOver m_takeOver;
    DiskWatch m_watch{m_model};
    Job m_reading{[this](const QString& cause) { showError(cause); }};
};

} // namespace boomoo::app
