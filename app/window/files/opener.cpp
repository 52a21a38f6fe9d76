#include "window/files/opener.h"

#include "kit/file_dialogs.h"
#include "model/paths.h"
#include "model/settings.h"
#include "model/words.h"
#include "window/dialogs/new_dialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace boomoo::app {
namespace {

// The topics of notices.
constexpr auto fileTopic = "fileNotice";
constexpr auto errorTopic = "errorNotice";
constexpr auto diskTopic = "diskNotice";

constexpr std::chrono::milliseconds patience{100};
constexpr std::size_t mostNotesShown = 3;

} // namespace

Opener::Opener(const Workbench& bench, Puzzles puzzles, Notices& notices, Saver& saver,
               const Workspace& workspace, TakeOver takeOver)
    : m_bench(bench),
      m_document(bench.document),
      m_puzzles(std::move(puzzles)),
      m_notices(notices),
      m_saver(saver),
      m_workspace(workspace),
      m_takeOver(std::move(takeOver)) {
    whenTriggered(bench.actions.newMaze, this, [this] { create(); });
    whenTriggered(bench.actions.open, this, [this] { chooseFileToOpen(); });
    connect(&m_watch, &DiskWatch::changed, this, &Opener::onDiskChanged);
    connect(&m_document, &Document::refused, this, &Opener::showError);
    connect(&m_document, &Document::aboutToLoad, this, [this] {
        m_reading.cancel();
        for (const char* topic : {fileTopic, errorTopic, diskTopic}) {
            m_notices.withdraw(topic);
        }
    });
    connect(&m_document, &Document::aboutToChange, this, [this] { m_notices.withdraw(errorTopic); });
    connect(&workspace, &Workspace::modeChanged, this, [this] { m_notices.withdraw(errorTopic); });
    connect(&m_document, &Document::saved, this, [this] {
        m_notices.withdraw(fileTopic);
        m_notices.withdraw(diskTopic);
    });
}

void Opener::create(const Puzzle* puzzle) {
    if (puzzle == nullptr) {
        puzzle = m_document.isOpen() ? &m_bench.puzzle() : m_puzzles.front();
    }
    askForNewMaze(m_bench, m_puzzles, *puzzle, [this](const Maze& maze) {
        m_saver.afterSaving([this, maze] { show({.mazes = {maze}}, {tr("Untitled")}); });
    });
}

void Opener::open(const QString& path, const Parser& parse, int selected) {
    const QString absolute = absolutePath(path);
    const auto finish = [this, absolute, parse, selected](LoadedFile file) {
        m_notices.withdraw(fileTopic);
        m_notices.withdraw(errorTopic);
        if (file.error) {
            if (!m_takeOver({absolute}, system::refusalIn(file.error))) {
                showError(Words::of(*file.error));
            }
        } else if (m_document.isModified() && absolute == m_document.origin().path) {
            m_saver.afterSaving([=, this] { // Saving may write this very file, so it is then read again.
                m_document.close();
                open(absolute, parse);
            });
        } else {
            m_saver.afterSaving([=, this, loaded = std::make_shared<LoadedFile>(std::move(file))] {
                settings::addRecentFile(absolute);
                showFile(absolute, parse, std::move(*loaded), selected);
            });
        }
    };
    m_reading.start([=](const Job::Worker&) { return files::load(absolute, parse); }, finish);
    if (!m_reading.settle(patience)) {
        m_notices.post(fileTopic, Tone::Plain, tr("Opening %1…").arg(QFileInfo(path).fileName()));
    }
}

void Opener::openExample(const Example& example) {
    m_saver.afterSaving([this, example] {
        show({.mazes = {example.maze}}, {.name = example.title, .example = example.file});
    });
}

void Opener::openLesson(const Puzzle* puzzle) {
    m_saver.afterSaving([this, puzzle] {
        show({.mazes = puzzle->lesson().mazes()},
             {.name = tr("Lesson: %1").arg(puzzle->about().name), .isLesson = true});
    });
}

void Opener::reopen(const Bookmark& bookmark) {
    const Origin& origin = bookmark.origin;
    if (!origin.path.isEmpty()) {
        open(origin.path, origin.parse, bookmark.selected);
        return;
    }
    if (!bookmark.mazes.empty() && !origin.isLesson && origin.example.isEmpty()) {
        show(readMazes(fileText(bookmark.mazes)), origin, bookmark.selected);
    }
    for (const Puzzle* puzzle : m_puzzles) {
        const About& about = puzzle->about();
        if (origin.isLesson && about.id == bookmark.puzzle) {
            openLesson(puzzle);
            m_document.select(bookmark.selected);
        } else if (const auto example = std::ranges::find(about.examples, origin.example, &Example::file);
                   example != about.examples.end()) {
            openExample(*example);
        }
    }
}

void Opener::add(const ReadResult& content, const QString& name, const std::function<void(int)>& then) {
    if (m_document.isOpen() && m_document.rules().owns(content.mazes.front())) {
        const int first = m_document.selected() + 1;
        const int count = m_document.count();
        showNotes(name, content);
        m_document.insertAfterSelected(content.mazes);
        if (m_document.count() > count) {
            then(first);
        }
    } else {
        m_saver.afterSaving([=, this] {
            show(content, {name});
            then(0);
        });
    }
}

void Opener::paste(const QString& text) {
    const auto finish = [this, text, name = tr("Pasted text")](const ReadResult& content) {
        if (content.error) {
            if (!m_takeOver({.pasted = text}, content.error->fact)) {
                showError(Words::of(name, *content.error));
            }
        } else if (!m_workspace.allowsEdits()) {
            showError(
                tr("Mazes cannot be pasted in Play. Choose another mode first; your game will be kept."));
        } else {
            add(content, name, [](int) {});
        }
    };
    m_reading.start([text](const Job::Worker&) { return readMazes(text.toStdString()); }, finish);
    m_reading.settle(patience);
}

void Opener::show(ReadResult content, Origin origin, int selected) {
    const Puzzle& puzzle = puzzleOf(content.mazes.front(), m_puzzles);
    origin.keepOriginal = origin.keepOriginal || content.skippedText;
    m_document.load(puzzle, std::exchange(content.mazes, {}), origin, selected);
    showNotes(origin.name, content);
}

void Opener::chooseFileToOpen() {
    const QString near =
        m_document.origin().path.isEmpty() ? settings::recentFiles().value(0) : m_document.origin().path;
    askForFileToOpen(
        m_bench.window, tr("Open mazes"),
        {tr("Mazes, maps, scenarios and plans"), {"txt", "in", "maze", "md", "map", "scen", "plan"}}, near,
        [this](const QString& path) { open(path); });
}

void Opener::showFile(const QString& path, const Parser& parse, LoadedFile file, int selected) {
    show(std::move(file.content),
         {QFileInfo(path).fileName(), path, false, file.fingerprint, file.inputs, parse, file.format},
         selected);
}

void Opener::showNotes(const QString& name, const ReadResult& content) {
    QStringList lines;
    for (const Diagnostic& note :
         std::span(content.notes).first(std::min(content.notes.size(), mostNotesShown))) {
        lines << Words::of(name, note);
    }
    if (content.notes.size() > mostNotesShown) {
        lines << Words::of({Fact::Id::MoreNotes});
    }
    if (lines.isEmpty()) {
        m_notices.withdraw(fileTopic);
    } else {
        m_notices.post(fileTopic, Tone::Plain, lines.join('\n'));
    }
}

void Opener::showError(const QString& text) {
    m_notices.post(errorTopic, Tone::Bad, text);
}

void Opener::onDiskChanged(const LoadedFile& file) {
    const Origin& origin = m_document.origin();
    const auto reload = [this, file, path = origin.path, parse = origin.parse] {
        showFile(path, parse, file, m_document.selected());
    };
    if (!file.error && file.fingerprint == origin.fingerprint) {
        m_notices.withdraw(diskTopic); // It is back as it was.
    } else if (file.error) {
        m_document.markModified(); // What is here may now be the only copy.
        m_notices.post(diskTopic, Tone::Warning,
                       tr("The file has changed on disk and cannot be read, so the mazes here were kept. %1")
                           .arg(Words::of(*file.error)));
    } else if (m_document.isModified()) {
        m_document.markModified(); // Undoing the edits would no longer lead back to what is on disk.
        const auto keep = [this, fingerprint = file.fingerprint] { m_document.acknowledge(fingerprint); };
        m_notices.post(
            diskTopic, Tone::Warning,
            tr("Another program has changed %1, and you have unsaved edits here.").arg(origin.name),
            {{"keepMine", tr("Keep my edits"), keep}, {"reload", tr("Reload and drop them"), reload}});
    } else if (m_workspace.hasGame()) {
        const auto reloadIfSaved = [this, reload] { m_saver.afterSaving(reload); };
        m_notices.post(diskTopic, Tone::Warning, tr("Another program has changed %1.").arg(origin.name),
                       {{"reload", tr("Reload and end my game"), reloadIfSaved}});
    } else {
        reload();
    }
}

} // namespace boomoo::app
