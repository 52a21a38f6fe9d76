#include "window/dialogs/caption_dialog.h"

#include "kit/form_dialog.h"
#include "render/lettering.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace boomoo::app {
namespace {

/// Returns the caption as a file would give it back, so that what is shown is what is saved.
Caption asStored(Maze maze, const QString& title, const QString& notes) {
    setCaption(maze, {title.simplified().toStdString(), notes.trimmed().toStdString()});
    const ReadResult stored = readMazes(writeMazes({&maze, 1}));
    return captionOf(stored.error ? maze : stored.mazes.front());
}

} // namespace

void askForCaption(const Workbench& bench) {
    const Caption& caption = captionOf(*bench.document().maze());
    auto* dialog = new FormDialog(bench.window, FormDialog::tr("Title and notes"), FormDialog::tr("Set"));
    auto* title = new QLineEdit(QString::fromStdString(caption.title));
    title->setObjectName("titleField");
    title->setProperty("role", "field");
    auto* notes = new QPlainTextEdit(QString::fromStdString(caption.notes));
    notes->setObjectName("notesField");
    notes->setTabChangesFocus(true);
    notes->setMaximumHeight(scaled(120));
    dialog->form().addRow(FormDialog::tr("&Title"), title);
    dialog->form().addRow(FormDialog::tr("&Notes"), notes);
    dialog->form().addRow(makeParagraph(FormDialog::tr("They are saved in the file, above the maze. A "
                                                       "contest program cannot read a file that has them."),
                                        "muted"));
    bench.closeWithDocument(dialog);
    QObject::connect(dialog, &QDialog::accepted, &bench.window, [&bench, title, notes] {
        Document& document = bench.document();
        Maze maze = *document.maze();
        setCaption(maze, asStored(maze, title->text(), notes->toPlainText()));
        document.replace(std::move(maze));
    });
    dialog->open();
}

} // namespace boomoo::app
