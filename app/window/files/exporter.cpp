#include "window/files/exporter.h"

#include "export/picture.h"
#include "model/words.h"
#include "window/dialogs/export_dialog.h"
#include "window/dialogs/test_set_dialog.h"
#include "window/dialogs/worksheet_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace boomoo::app {
namespace {

constexpr auto exportTopic = "exportNotice";
constexpr int copiedWidth = 1200;

} // namespace

Exporter::Exporter(const Workbench& bench, const Workspace& workspace, Notices& notices)
    : m_bench(bench), m_workspace(workspace), m_notices(notices) {
    whenTriggered(bench.actions.exportPicture, this, [this] {
        askToExportPicture(m_bench, *m_workspace.stage(), m_workspace.canvas().exhibit(),
                           [this](const QString& path) { announce({path}); });
    });
    whenTriggered(bench.actions.worksheet, this,
                  [this] { askForWorksheet(m_bench, [this](const QString& path) { announce({path}); }); });
    whenTriggered(bench.actions.exportTests, this,
                  [this] { askForTestSet(m_bench, [this](const QString& path) { announce({path}); }); });
    whenTriggered(bench.actions.copyImage, this, [this] { copyImage(); });
    bench.model.on(Change::Document, this, [this] { refresh(); });
    bench.model.on(Change::List | anotherMaze, this, [this] { m_notices.withdraw(exportTopic); });
}

void Exporter::exportFiles(const FileKind& kind, const Host::MakeFiles& make) {
    askForFileToSave(m_bench.window, tr("Export"), kind,
                     suggestedPath(m_bench.document().origin(), kind.suffixes.front()),
                     [this, make](const QString& path) { write(make(path), path); });
}

void Exporter::copyImage() {
    const Picture picture(m_workspace.canvas().exhibit(), m_bench.theme, copiedWidth,
                          captionOf(*m_workspace.stage()->shownMaze()));
    QGuiApplication::clipboard()->setImage(picture.image(m_bench.playback.step()));
}

void Exporter::write(const std::vector<FileToWrite>& files, const QString& chosenPath) {
    const auto writeAll = [this, files] {
        if (const auto error = files::save(files, m_bench.document().origin().inputs)) {
            m_notices.post(exportTopic, Tone::Bad, Words::of(*error));
            return;
        }
        QStringList paths;
        for (const FileToWrite& file : files) {
            paths << file.path;
        }
        announce(paths);
    };
    // The file dialog has asked about the chosen file only.
    const auto wouldHarm = [&chosenPath](const FileToWrite& file) {
        return file.path != chosenPath && files::holdsOther(file.path, files::fingerprintOf(file.bytes));
    };
    if (const auto other = std::ranges::find_if(files, wouldHarm); other != files.end()) {
        m_notices.post(exportTopic, Tone::Warning, tr("This export would also replace %1.").arg(other->path),
                       {{"replace", tr("Replace it"), writeAll}});
    } else {
        writeAll();
    }
}

void Exporter::announce(const QStringList& paths) {
    m_notices.post(exportTopic, Tone::Plain, tr("Exported to %1").arg(Words::listed(paths)));
    m_notices.withdrawSoon(exportTopic);
}

void Exporter::refresh() {
    for (QAction* action : {m_bench.actions.exportPicture, m_bench.actions.worksheet,
                            m_bench.actions.exportTests, m_bench.actions.copyImage}) {
        action->setEnabled(m_bench.document().isOpen());
    }
}

} // namespace boomoo::app
