#include "kit/file_dialogs.h"

#include "kit/form_dialog.h"
#include "model/settings.h"

#include <QFileDialog>

namespace boomoo::app {
namespace {

QFileDialog* makeDialog(QWidget& parent, const QString& title, const QString& near, const TakePath& take) {
    auto* dialog =
        new QFileDialog(&parent, title, near.isEmpty() ? QString() : QFileInfo(near).absolutePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that the dialog has gone before whatever the path leads to comes up.
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, take, Qt::QueuedConnection);
    return dialog;
}

} // namespace

void askForFileToOpen(QWidget& parent, const QString& title, const QString& near, const TakePath& take) {
    QFileDialog* dialog = makeDialog(parent, title, near, take);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFileToSave(QWidget& parent, const QString& title, const QString& suggestion,
                      const TakePath& take) {
    QFileDialog* dialog = makeDialog(parent, title, suggestion, take);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(QFileInfo(suggestion).fileName());
    dialog->open();
}

QString suggestedPath(const Origin& origin, const QString& suffix) {
    const QFileInfo near(origin.path.isEmpty() ? settings::recentFiles().value(0, QStringLiteral("./"))
                                               : origin.path);
    const QString base = origin.path.isEmpty() ? origin.name : near.completeBaseName();
    const QString path = near.absoluteDir().filePath(base + '.' + suffix);
    return origin.keepOriginal && path == origin.path ? near.absoluteDir().filePath(base + "-copy." + suffix)
                                                      : path;
}

void askAboutUnsavedWork(QWidget& parent, const QString& name, const Callback& save,
                         const Callback& discard) {
    auto* dialog = new FormDialog(parent, FormDialog::tr("Save your changes?"), FormDialog::tr("Save"));
    dialog->form().addRow(
        makeParagraph(FormDialog::tr("%1 has changes that will be lost otherwise.").arg(name)));
    QPushButton* button =
        dialog->buttons().addButton(FormDialog::tr("&Don't save"), QDialogButtonBox::DestructiveRole);
    button->setObjectName("dontSave");
    QObject::connect(button, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(button, &QPushButton::clicked, &parent, discard, Qt::QueuedConnection);
    QObject::connect(dialog, &QDialog::accepted, &parent, save, Qt::QueuedConnection);
    dialog->open();
}

} // namespace boomoo::app
