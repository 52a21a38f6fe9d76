#include "window/exchange_commands.h"

#include "export/picture.h"
#include "kit/file_dialogs.h"
#include "model/maze_files.h"
#include "window/dialogs/export_dialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace boomoo::app {
namespace {

constexpr auto topic = "exportNotice";
constexpr int copiedWidth = 1200;

} // namespace

ExchangeCommands::ExchangeCommands(const Workbench& bench, const Puzzles& puzzles, Workspace& workspace,
                                   Notices& notices)
    : m_bench(bench), m_workspace(workspace), m_notices(notices) {
    QWidget* window = &bench.window;
    m_pictureActions = {
        makeAction(window, {"export", tr("&Export a picture…"), "export", {Qt::CTRL | Qt::Key_E}},
                   [this] {
                       askToExportPicture(m_bench, *m_workspace.stage(),
                                          [this](const QString& path) { announce({path}); });
                   }),
        makeAction(window, {"copyImage", tr("Copy as &image"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                   [this] { copyImage(); })};
    m_openPlan = makeAction(
        window, {"openPlan", tr("Open a &plan over this maze…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
        [this] {
            askForFileToOpen(m_bench.window, tr("Open a plan"), m_bench.document.origin().path,
                             [this](const QString& path) {
                                 if (m_openPlan->isEnabled()) {
                                     m_workspace.setMode(Mode::Watch);
                                     m_workspace.stage()->openPlan(path);
                                 }
                             });
        });
    for (const Puzzle* puzzle : puzzles) {
        for (const ExportFormat& format : puzzle->about().formats) {
            m_formats.emplace_back(
                makeAction(window, {format.id, format.name},
                           [this, &format] {
                               askForFileToSave(
                                   m_bench.window, m_bench.action(format.id)->iconText(),
                                   suggestedPath(m_bench.document.origin(), format.suffix),
                                   [this, &format](const QString& path) { write(format, path); });
                           }),
                &format);
        }
    }
    connect(&bench.answers, &Answers::selectedChanged, this, &ExchangeCommands::refresh);
    connect(&bench.document, &Document::aboutToLoad, this, [this] { m_notices.withdraw(topic); });
    refresh();
}

void ExchangeCommands::copyImage() {
    const Picture picture(m_bench.puzzle(), m_bench.document.maze(), m_workspace.stage()->track(),
                          m_bench.theme, copiedWidth);
    QGuiApplication::clipboard()->setImage(picture.image(m_bench.playback.step()));
}

void ExchangeCommands::write(const ExportFormat& format, const QString& path) {
    if (!m_bench.action(format.id)->isEnabled()) {
        return; // The document has changed while the dialog was open.
    }
    const std::vector<FileToWrite> files =
        format.files(*m_bench.document.maze(), m_bench.answers.selected(), path);
    const auto writeAll = [this, files] {
        if (const std::optional<QString> error = MazeFiles::saveAll(files)) {
            m_notices.post(topic, Tone::Bad,
                           tr("%1 could not be written: %2.").arg(files.front().path, *error));
            return;
        }
        QStringList paths;
        for (const FileToWrite& file : files) {
            paths << file.path;
        }
        announce(paths);
    };
    // The file dialog has asked about the chosen file only.
    const auto wouldHarm = [&path](const FileToWrite& file) {
        return file.path != path && QFileInfo::exists(file.path) &&
               MazeFiles::load(file.path).fingerprint != MazeFiles::fingerprintOf(file.bytes);
    };
    if (const auto other = std::ranges::find_if(files, wouldHarm); other != files.end()) {
        m_notices.post(topic, Tone::Warning, tr("This export would also replace %1.").arg(other->path),
                       {{"replace", tr("Replace it"), writeAll}});
    } else {
        writeAll();
    }
}

void ExchangeCommands::announce(const QStringList& paths) {
    m_notices.post(topic, Tone::Plain, tr("Exported %1").arg(paths.join(tr(" and "))));
    m_notices.withdrawSoon(topic);
}

void ExchangeCommands::refresh() {
    const MazePtr maze = m_bench.document.maze();
    for (QAction* action : m_pictureActions) {
        action->setEnabled(maze != nullptr);
    }
    m_openPlan->setEnabled(maze && m_bench.puzzle().about().opensPlans && m_bench.puzzle().isFinished(*maze));
    for (const auto& [action, format] : m_formats) {
        action->setEnabled(maze && format->isPossible(*maze, m_bench.answers.selected()));
    }
}

} // namespace boomoo::app
