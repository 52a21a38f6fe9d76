#include "kit/file_dialogs.h"

#include "kit/controls.h"
#include "kit/form_dialog.h"
#include "model/paths.h"

#include <QFileDialog>

#include <array>

namespace boomoo::app {
namespace {

// Qt's Chinese translation lacks these texts, so they are listed for lupdate to add to BooMoo's.
[[maybe_unused]] constexpr std::array missingFromQt{QT_TRANSLATE_NOOP("QFileDialog", "&Look in:"),
                                                    QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:"),
                                                    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder")};

QFileDialog* makeDialog(QWidget& parent, const QString& title, const FileKind& kind, const QString& near,
                        const TakePaths& take) {
    auto* dialog =
        new QFileDialog(&parent, title, near.isEmpty() ? QString() : QFileInfo(near).absolutePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (!kind.suffixes.isEmpty()) {
        dialog->setNameFilters({QStringLiteral("%1 (*.%2)").arg(kind.name, kind.suffixes.join(" *.")),
                                QFileDialog::tr("All files (*)")});
    }
    // The call is queued, so that the dialog has closed before the callback shows anything.
    QObject::connect(dialog, &QFileDialog::filesSelected, &parent, take, Qt::QueuedConnection);
    return dialog;
}

TakePaths takingOne(const TakePath& take) {
    return [take](const QStringList& paths) {
        if (!paths.isEmpty()) {
            take(paths.front());
        }
    };
}

bool exists(const QString& path) {
    std::error_code ignored;
    return std::filesystem::exists(toDiskPath(path), ignored);
}

/// A file dialog has asked only about the name as it was typed, so the name with its suffix may need a
/// question of its own. Qt's default suffix would skip that question under GTK, KDE and LXQt.
void addSuffix(QWidget& parent, const QString& typed, const QString& suffix, const TakePath& take) {
    if (!QFileInfo(typed).suffix().isEmpty() || exists(typed)) {
        take(typed);
        return;
    }
    const QString path = typed + (typed.endsWith('.') ? "" : ".") + suffix;
    if (!exists(path)) {
        take(path);
        return;
    }
    auto* dialog = new FormDialog(parent, FormDialog::tr("Replace the file?"), FormDialog::tr("Replace"));
    dialog->setObjectName("replaceQuestion");
    dialog->form().addRow(
        makeParagraph(FormDialog::tr("%1 already exists. Replacing it will lose what it holds.")
                          .arg(QFileInfo(path).fileName())));
    dialog->setCancelAsDefault();
    QObject::connect(dialog, &QDialog::accepted, &parent, [take, path] { take(path); }, Qt::QueuedConnection);
    dialog->open();
}

} // namespace

void askForFileToOpen(QWidget& parent, const QString& title, const FileKind& kind, const QString& near,
                      const TakePath& take) {
    QFileDialog* dialog = makeDialog(parent, title, kind, near, takingOne(take));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFilesToOpen(QWidget& parent, const QString& title, const FileKind& kind, const QString& near,
                       const TakePaths& take) {
    QFileDialog* dialog = makeDialog(parent, title, kind, near, take);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void askForFileToSave(QWidget& parent, const QString& title, const FileKind& kind, const QString& suggestion,
                      const TakePath& take) {
    QFileDialog* dialog =
        makeDialog(parent, title, kind, suggestion, takingOne([&parent, kind, take](const QString& typed) {
                       addSuffix(parent, typed, kind.suffixes.front(), take);
                   }));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(QFileInfo(suggestion).fileName());
    dialog->open();
}

void askForFolder(QWidget& parent, const QString& title, const QString& near, const TakePath& take) {
    QFileDialog* dialog = makeDialog(parent, title, {}, near, takingOne(take));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

} // namespace boomoo::app
