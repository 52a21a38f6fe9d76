#include "window/files/opener.h"

#include "kit/file_dialogs.h"
#include "model/joined_files.h"
#include "model/paths.h"
#include "model/settings.h"
#include "model/words.h"
#include "window/dialogs/new_dialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QTimer>

namespace boomoo::app {
namespace {

constexpr auto fileTopic = "fileNotice";
constexpr auto errorTopic = "errorNotice";
constexpr auto diskTopic = "diskNotice";

constexpr std::chrono::milliseconds noticeDelay{100};
constexpr int mostNotesShown = 3;

Origin originOf(const QString& path, const Parser& parse, const LoadedFile& file) {
    return {QFileInfo(path).fileName(), path, false, file.fingerprint, file.inputs, parse, file.format};
}

} // namespace

Opener::Opener(const Workbench& bench, Puzzles puzzles, Notices& notices, Saver& saver,
               const Workspace& workspace, TakeOver takeOver)
    : m_bench(bench),
      m_model(bench.model),
      m_puzzles(std::move(puzzles)),
      m_notices(notices),
      m_saver(saver),
      m_workspace(workspace),
      m_takeOver(std::move(takeOver)) {
    whenTriggered(bench.actions.newMaze, this, [this] { create(); });
    whenTriggered(bench.actions.open, this, [this] { chooseFileToOpen(); });
    connect(&m_watch, &DiskWatch::changed, this, &Opener::onDiskChanged);
    connect(&m_model, &ViewModel::refused, this, &Opener::showError);
    m_model.on(Change::Document, this, [this] { m_reading.cancel(); });
    m_model.on(Change::List | Change::Mode | anotherMaze, this, [this] { m_notices.withdraw(errorTopic); });
    m_model.on(Change::Document | Change::Saved, this, [this] {
        m_notices.withdraw(fileTopic);
        m_notices.withdraw(diskTopic);
    });
}

void Opener::create(const Puzzle* puzzle) {
    if (puzzle == nullptr) {
        puzzle = m_model.document().isOpen() ? &m_bench.puzzle() : m_puzzles.front();
    }
    askForNewMaze(m_bench, m_puzzles, *puzzle, [this](const Maze& maze) {
        m_saver.afterSaving([this, maze] { show({.mazes = {maze}}, {tr("Untitled")}); });
    });
}

void Opener::open(const QString& path, const Parser& parse, const std::optional<View>& view) {
    const QString absolute = absolutePath(path);
    const auto finish = [this, absolute, parse, view](LoadedFile file) {
        m_notices.withdraw(fileTopic);
        m_notices.withdraw(errorTopic);
        if (file.error) {
            if (!m_takeOver({absolute}, system::refusalIn(file.error))) {
                showError(Words::of(*file.error));
            }
        } else if (m_model.document().isModified() && absolute == m_model.document().origin().path) {
            m_saver.afterSaving([=, this] { // Saving may write this very file, so it is then read again.
                m_model.close();
                open(absolute, parse, view);
            });
        } else {
            m_saver.afterSaving([=, this, loaded = std::make_shared<LoadedFile>(std::move(file))] {
                settings::addRecentFile(absolute);
                show(std::move(loaded->content), originOf(absolute, parse, *loaded), 0, view);
            });
        }
    };
    m_reading.start(
        [=](const Job::Worker& worker) { return files::load(absolute, parse, {.stop = worker.stop}); },
        finish);
    QTimer::singleShot(noticeDelay, this, [this, name = QFileInfo(path).fileName()] {
        if (isReading()) {
            m_notices.post(fileTopic, Tone::Plain, tr("Opening %1…").arg(name));
        }
    });
}

void Opener::openTogether(const QStringList& paths) {
    const auto finish = [this, paths](JoinedFiles files) {
        m_notices.withdraw(fileTopic);
        if (!files.error.isEmpty()) {
            showError(files.error);
            return;
        }
        m_saver.afterSaving([this, paths, joined = std::make_shared<JoinedFiles>(std::move(files))] {
            show({.mazes = std::move(joined->mazes)},
                 {.name = tr("%Ln file(s)", nullptr, static_cast<int>(paths.size())),
                  .inputs = joined->inputs});
            showNotes(joined->notes);
        });
    };
    m_reading.start(
        [paths](const Job::Worker& worker) { return JoinedFiles::load(paths, {.stop = worker.stop}); },
        finish);
}

void Opener::openExample(const Puzzle* puzzle, const Example& example) {
    m_saver.afterSaving([this, puzzle, example] { m_model.show(puzzle->exampleDocument(example)); });
}

void Opener::openLesson(const Puzzle* puzzle) {
    m_saver.afterSaving([this, puzzle] { m_model.show(puzzle->lessonDocument()); });
}

void Opener::add(const ReadResult& content, const QString& name, const std::function<void(int)>& then) {
    if (m_model.document().isOpen() && m_model.document().rules().owns(content.mazes.front())) {
        const int first = m_model.document().selected() + 1;
        const int count = m_model.document().count();
        showNotes(name, content);
        m_model.document().insertAfterSelected(content.mazes);
        if (m_model.document().count() > count) {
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
        m_notices.withdraw(fileTopic);
        if (content.error) {
            if (!m_takeOver({.pasted = text}, content.error->fact)) {
                showError(Words::of(name, *content.error));
            }
        } else if (!m_workspace.allowsEdits()) {
            showError(tr(
                "Mazes cannot be pasted during a game. Choose another mode first; your game will be kept."));
        } else {
            add(content, name, [](int) {});
        }
    };
    m_reading.start(
        [text](const Job::Worker& worker) { return readMazes(text.toStdString(), {.stop = worker.stop}); },
        finish);
}

void Opener::show(ReadResult content, Origin origin, int selected, const std::optional<View>& view) {
    const Puzzle& puzzle = puzzleOf(content.mazes.front(), m_puzzles);
    origin.keepOriginal = origin.keepOriginal || content.skippedText;
    m_model.show(std::make_shared<Document>(puzzle, std::exchange(content.mazes, {}), origin), selected,
                 view);
    showNotes(origin.name, content);
}

void Opener::chooseFileToOpen() {
    const QString near = m_model.document().origin().path.isEmpty() ? settings::recentFiles().value(0)
                                                                    : m_model.document().origin().path;
    askForFilesToOpen(
        m_bench.window, tr("Open mazes"),
        {tr("Mazes, maps, scenarios and plans"), {"txt", "in", "maze", "md", "map", "scen", "plan"}}, near,
        [this](const QStringList& paths) {
            if (paths.size() == 1) {
                open(paths.front());
            } else if (!paths.isEmpty()) {
                openTogether(paths);
            }
        });
}

void Opener::showNotes(const QString& name, const ReadResult& content) {
    QStringList lines;
    for (const Diagnostic& note : content.notes) {
        lines << Words::of(name, note);
    }
    showNotes(lines);
}

void Opener::showNotes(QStringList lines) {
    if (lines.size() > mostNotesShown) {
        lines = lines.first(mostNotesShown) << Words::of({Fact::Id::MoreNotes});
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
    const Origin& origin = m_model.document().origin();
    const auto reload = [this, file, path = origin.path, parse = origin.parse] {
        show(file.content, originOf(path, parse, file), m_model.document().selected());
    };
    if (!file.error && file.fingerprint == origin.fingerprint) {
        m_notices.withdraw(diskTopic); // It is back as it was.
    } else if (file.error) {
        m_model.document().markModified(); // What is here may now be the only copy.
        m_notices.post(diskTopic, Tone::Warning,
                       tr("The file has changed on disk and cannot be read, so the mazes here were kept. %1")
                           .arg(Words::of(*file.error)));
    } else if (m_model.document().isModified()) {
        m_model.document().markModified(); // Undoing the edits would no longer lead back to what is on disk.
        const auto keep = [this, fingerprint = file.fingerprint] {
            m_model.document().acknowledge(fingerprint);
        };
        m_notices.post(
            diskTopic, Tone::Warning,
            tr("Another program has changed %1, and you have unsaved edits here.").arg(origin.name),
            {{"keepMine", tr("Keep my edits"), keep}, {"reload", tr("Reload and drop them"), reload}});
    } else if (m_model.document().hasGame()) {
        const auto reloadIfSaved = [this, reload] { m_saver.afterSaving(reload); };
        m_notices.post(diskTopic, Tone::Warning, tr("Another program has changed %1.").arg(origin.name),
                       {{"reload", tr("Reload and end my game"), reloadIfSaved}});
    } else {
        reload();
    }
}

} // namespace boomoo::app
