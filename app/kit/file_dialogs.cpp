#include "kit/file_dialogs.h"

#include <QFileDialog>

#include <array>

namespace boomoo::app {
namespace {

// Qt's own Chinese lacks these, so they are listed for lupdate to put into BooMoo's.
[[maybe_unused]] constexpr std::array missingFromQt{QT_TRANSLATE_NOOP("QFileDialog", "&Look in:"),
                                                    QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:"),
                                                    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder")};

QFileDialog* makeDialog(QWidget& parent, const QString& title, const FileKind& kind, const QString& near,
                        const TakePath& take) {
    auto* dialog =
        new QFileDialog(&parent, title, near.isEmpty() ? QString() : QFileInfo(near).absolutePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (!kind.suffixes.isEmpty()) {
        dialog->setNameFilters({QStringLiteral("%1 (*.%2)").arg(kind.name, kind.suffixes.join(" *.")),
                                QFileDialog::tr("All files (*)")});
    }
    // Queued, so that the dialog has gone before whatever the path leads to comes up.
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, take, Qt::QueuedConnection);
    return dialog;
}

} // namespace

void askForFileToOpen(QWidget& parent, const QString& title, const FileKind& kind, const QString& near,
                      const TakePath& take) {
    QFileDialog* dialog = makeDialog(parent, title, kind, near, take);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFileToSave(QWidget& parent, const QString& title, const FileKind& kind, const QString& suggestion,
                      const TakePath& take) {
    QFileDialog* dialog = makeDialog(parent, title, kind, suggestion, take);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.suffixes.front());
    dialog->selectFile(QFileInfo(suggestion).fileName());
    dialog->open();
}

void askForFolder(QWidget& parent, const QString& title, const QString& near, const TakePath& take) {
    QFileDialog* dialog = makeDialog(parent, title, {}, near, take);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

} // namespace boomoo::app
