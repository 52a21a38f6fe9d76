#include "window/file_commands.h"

#include "kit/file_dialogs.h"
#include "model/settings.h"
#include "window/dialogs/new_dialog.h"
#include "window/dialogs/scenario_dialog.h"
#include "window/start_page.h"

#include <QClipboard>
#include <QDateTime>
#include <QFileInfo>
#include <QGuiApplication>

namespace boomoo::app {
namespace {

// The topics of notices.
constexpr auto fileTopic = "fileNotice";
constexpr auto diskTopic = "diskNotice";

constexpr std::chrono::milliseconds patience{100};
constexpr std::size_t mostNotesShown = 3;

} // namespace

FileCommands::FileCommands(const Workbench& bench, Puzzles puzzles, Notices& notices)
    : m_bench(bench),
      m_document(bench.document),
      m_puzzles(std::move(puzzles)),
      m_notices(notices),
      m_recovery(bench.document) {
    makeActions();
    connect(&m_watch, &DiskWatch::changed, this, &FileCommands::onDiskChanged);
    connect(&m_document, &Document::aboutToLoad, this, [this] {
        m_reading.cancel();
        m_watch.watch({}, {});
        m_notices.withdraw(fileTopic);
        m_notices.withdraw(diskTopic);
    });
    connect(&m_document, &Document::refused, this,
            [this](const QString& why) { m_notices.post(fileTopic, Tone::Bad, why); });
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& cause) {
        m_notices.post(
            "recoveryFailed", Tone::Warning,
            tr("No recovery copy can be kept in %1: %2. Save often.").arg(Recovery::folder(), cause));
    });
}

void FileCommands::makeActions() {
    QWidget* window = &m_bench.window;
    makeAction(window, {"new", tr("&New…"), "new", keysFor(QKeySequence::New)}, [this] { create(); });
    makeAction(window, {"open", tr("&Open…"), "open", keysFor(QKeySequence::Open)},
               [this] { chooseFileToOpen(); });
    makeAction(window, {"paste", tr("&Paste mazes"), "paste", keysFor(QKeySequence::Paste)},
               [this] { paste(QGuiApplication::clipboard()->text()); });
    const std::array needingDocument{
        makeAction(window, {"save", tr("&Save"), "save", keysFor(QKeySequence::Save)},
                   [this] { save([] {}); }),
        makeAction(
            window,
            {"saveAs", tr("Save &as…"), {}, keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
            [this] { saveAs([] {}); }),
        makeAction(window,
                   {"close", tr("&Close"), "close", keysFor(QKeySequence::Close, Qt::CTRL | Qt::Key_W)},
                   [this] { afterSaving([this] { m_document.close(); }); })};
    for (QAction* action : needingDocument) {
        action->setEnabled(false);
        connect(&m_document, &Document::loaded, action,
                [this, action] { action->setEnabled(m_document.isOpen()); });
    }
}

void FileCommands::create(const Puzzle* puzzle) {
    if (puzzle == nullptr) {
        puzzle = m_document.isOpen() ? &m_bench.puzzle() : m_puzzles.front();
    }
    askForNewMaze(m_bench, m_puzzles, *puzzle, [this](const Maze& maze) {
        afterSaving([this, maze] { show({.mazes = {maze}}, {tr("Untitled")}); });
    });
}

void FileCommands::open(const QString& path) {
    read(QFileInfo(path).absoluteFilePath(), std::nullopt);
}

void FileCommands::read(const QString& path, std::optional<int> ghosts) {
    const QString name = QFileInfo(path).fileName().isEmpty() ? path : QFileInfo(path).fileName();
    const auto finish = [=, this](LoadedFile file) {
        if (!accept(name, file.content)) {
            return;
        }
        if (file.agents > 1 && !ghosts) {
            // Queued, so that at start-up the window comes up before the question.
            QTimer::singleShot(0, this, [=, this, agents = file.agents] {
                askForGhostCount(m_bench.window, name, agents,
                                 [this, path](int count) { read(path, count); });
            });
        } else if (m_document.isModified() && path == m_document.origin().path) {
            afterSaving([=, this] { // Saving may write this very file, so it is then read again.
                m_document.close();
                read(path, ghosts);
            });
        } else {
            afterSaving([=, this, loaded = std::make_shared<LoadedFile>(std::move(file))] {
                settings::addRecentFile(path);
                m_ghosts = ghosts.value_or(1);
                show(std::move(loaded->content), {name, path}, loaded->fingerprint);
            });
        }
    };
    m_reading.start([=](const Job::Worker&) { return MazeFiles::load(path, ghosts.value_or(1)); }, finish);
    if (!m_reading.settle(patience)) {
        m_notices.post(fileTopic, Tone::Plain, tr("Opening %1…").arg(name));
    }
}

void FileCommands::open(const Example& example) {
    afterSaving([this, example] { show(readMazes(readExample(example)), {example.title}); });
}

void FileCommands::paste(const QString& text) {
    const auto finish = [this, name = tr("Pasted text")](const ReadResult& content) {
        if (!accept(name, content)) {
            return;
        }
        if (m_document.isOpen() && m_document.rules().owns(content.mazes.front())) {
            showNotes(name, content);
            m_document.insertAfterSelected(content.mazes);
        } else {
            afterSaving([=, this] { show(content, {name}); });
        }
    };
    m_reading.start([text](const Job::Worker&) { return readMazes(text.toStdString()); }, finish);
    m_reading.settle(patience);
}

void FileCommands::afterSaving(const Callback& proceed) {
    if (m_document.isModified()) {
        askAboutUnsavedWork(
            m_bench.window, m_document.origin().name, [this, proceed] { save(proceed); }, proceed);
    } else {
        proceed();
    }
}

void FileCommands::offerLeftovers() {
    m_findingLeftovers.start([](const Job::Worker&) { return Recovery::claimLeftovers(); },
                             [this](const std::vector<Leftover>& leftovers) {
                                 for (const Leftover& leftover : leftovers) {
                                     offer(leftover);
                                 }
                             });
    m_findingLeftovers.settle();
}

void FileCommands::chooseFileToOpen() {
    const QString near =
        m_document.origin().path.isEmpty() ? settings::recentFiles().value(0) : m_document.origin().path;
    askForFileToOpen(m_bench.window, tr("Open mazes"), near, [this](const QString& path) { open(path); });
}

bool FileCommands::accept(const QString& name, const ReadResult& content) {
    m_notices.withdraw(fileTopic);
    if (content.error) {
        m_notices.post(fileTopic, Tone::Bad, MazeFiles::describe(name, *content.error));
    }
    return !content.error;
}

void FileCommands::show(ReadResult content, Origin origin, const QByteArray& fingerprint, int selected) {
    const Puzzle& puzzle = puzzleOf(content.mazes.front(), m_puzzles);
    origin.keepOriginal = origin.keepOriginal || content.skippedText;
    m_document.load(puzzle, std::exchange(content.mazes, {}), origin, selected);
    m_watch.watch(fingerprint.isEmpty() ? QString() : origin.path, fingerprint, m_ghosts);
    showNotes(origin.name, content);
}

void FileCommands::showNotes(const QString& name, const ReadResult& content) {
    QStringList lines;
    for (const Diagnostic& note :
         std::span(content.notes).first(std::min(content.notes.size(), mostNotesShown))) {
        lines << MazeFiles::describe(name, note);
    }
    if (content.notes.size() > mostNotesShown) {
        lines << tr("There are more notes; boomoo-cli check lists them.");
    }
    if (!lines.isEmpty()) {
        m_notices.post(fileTopic, Tone::Plain, lines.join('\n'));
    }
}

void FileCommands::save(const Callback& then) {
    const Origin& origin = m_document.origin();
    origin.path.isEmpty() || origin.keepOriginal ? saveAs(then) : saveTo(origin.path, then);
}

void FileCommands::saveAs(const Callback& then) {
    askForFileToSave(m_bench.window, tr("Save mazes"), suggestedPath(m_document.origin(), "txt"),
                     [this, then](const QString& path) { saveTo(path, then); });
}

void FileCommands::saveTo(const QString& path, const Callback& then) {
    const std::string text = fileText(m_document.mazes());
    if (const std::optional<QString> error = MazeFiles::save(path, text)) {
        m_notices.post(fileTopic, Tone::Bad,
                       tr("%1 could not be saved: %2. Nothing on disk has changed.").arg(path, *error),
                       {{"saveElsewhere", tr("Save as…"), [this, then] { saveAs(then); }}});
        return;
    }
    m_notices.withdraw(fileTopic);
    m_notices.withdraw(diskTopic);
    m_document.markSaved(path);
    m_watch.watch(path, MazeFiles::fingerprintOf(text));
    settings::addRecentFile(path);
    then();
}

void FileCommands::onDiskChanged(const LoadedFile& file) {
    const Origin origin{m_document.origin().name, m_document.origin().path};
    const auto reload = [=, this] { show(file.content, origin, file.fingerprint, m_document.selected()); };
    if (file.content.error) {
        m_document.markModified(); // What is here may now be the only copy.
        m_notices.post(diskTopic, Tone::Warning,
                       tr("The file has changed on disk and cannot be read, so the mazes here were kept. %1")
                           .arg(MazeFiles::describe(origin.name, *file.content.error)));
    } else if (m_document.isModified()) {
        m_document.markModified(); // Undoing the edits would no longer lead back to what is on disk.
        m_notices.post(
            diskTopic, Tone::Warning,
            tr("Another program has changed %1, and you have unsaved edits here.").arg(origin.name),
            {{"keepMine", tr("Keep my edits"), [] {}}, {"reload", tr("Reload and drop them"), reload}});
    } else {
        reload();
    }
}

void FileCommands::offer(const Leftover& leftover) {
    const QString& path = leftover.slot->path;
    const Notices::Choice discard{"discard", tr("Discard"),
                                  [slot = leftover.slot] { QFile::remove(slot->path); }};
    const auto* work = std::get_if<UnsavedWork>(&leftover.content);
    if (work == nullptr) {
        m_notices.post(path, Tone::Warning,
                       tr("Unsaved work cannot be recovered from %1")
                           .arg(MazeFiles::describe(path, std::get<Diagnostic>(leftover.content))),
                       {discard});
        return;
    }
    const auto recover = [this, leftover] {
        offer(leftover); // It stays on offer if the user draws back.
        afterSaving([this, leftover] {
            const auto& [origin, selected, mazes] = std::get<UnsavedWork>(leftover.content);
            m_notices.withdraw(leftover.slot->path);
            show({.mazes = mazes}, origin, {}, selected);
            m_document.markModified();
            m_recovery.adopt(leftover.slot);
        });
    };
    const QString when = QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
    m_notices.post(path, Tone::Warning,
                   tr("BooMoo ended with unsaved work on %1 (%2).").arg(work->origin.name, when),
                   {{"recover", tr("Recover"), recover}, discard});
}

} // namespace boomoo::app
