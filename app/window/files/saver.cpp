#include "window/files/saver.h"

#include "kit/file_dialogs.h"
#include "kit/form_dialog.h"
#include "model/settings.h"
#include "model/words.h"

namespace boomoo::app {
namespace {

constexpr auto saveTopic = "saveNotice";

/// Asks a question with Cancel, a safe answer that Enter gives, and one that drops something.
void ask(QWidget& parent, const QString& title, const QString& text, const Notices::Choice& safe,
         const Notices::Choice& dropping) {
    auto* dialog = new FormDialog(parent, title, safe.text);
    dialog->form().addRow(makeParagraph(text));
    QPushButton* button = dialog->buttons().addButton(dropping.text, QDialogButtonBox::DestructiveRole);
    button->setObjectName(dropping.name);
    QObject::connect(button, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(button, &QPushButton::clicked, &parent, dropping.act, Qt::QueuedConnection);
    QObject::connect(dialog, &QDialog::accepted, &parent, safe.act, Qt::QueuedConnection);
    dialog->open();
}

} // namespace

Saver::Saver(const Workbench& bench, Notices& notices)
    : m_bench(bench), m_model(bench.model), m_notices(notices) {
    whenTriggered(bench.actions.save, this, [this] { save([] {}); });
    whenTriggered(bench.actions.saveAs, this, [this] { saveAs([] {}); });
    whenTriggered(bench.actions.close, this, [this] { afterSaving([this] { m_model.close(); }); });
    m_model.on(Change::Document, this, [this] { refresh(); });
}

void Saver::afterSaving(const Callback& proceed) {
    if (!m_model.document().isModified()) {
        proceed();
        return;
    }
    ask(m_bench.window, tr("Save your changes?"),
        tr("%1 has changes. They will be lost if you do not save them.")
            .arg(m_model.document().origin().name),
        {"ok", tr("Save"), [this, proceed] { save(proceed); }}, {"dontSave", tr("&Don't save"), proceed});
}

void Saver::showTypedText() {
    m_model.select(m_model.document().firstWithTypedText());
    m_model.setMode(Mode::Draw);
    m_bench.actions.textPane->setChecked(true);
}

void Saver::afterTypedText(const Callback& proceed) {
    const int maze = m_model.document().firstWithTypedText();
    if (maze < 0) {
        proceed();
        return;
    }
    const auto drop = [this, maze, proceed] {
        m_model.document().setTypedText(maze, {});
        afterTypedText(proceed);
    };
    ask(m_bench.window, tr("Some text is not a maze yet"),
        tr("The text that you typed for maze %1 has an error, so it cannot be saved. You can correct it, or "
           "drop it and save the maze as the picture shows it.")
            .arg(maze + 1),
        {"ok", tr("Show the text"), [this] { showTypedText(); }},
        {"dropText", tr("&Drop it and save"), drop});
}

void Saver::save(const Callback& then) {
    afterTypedText([this, then] {
        const Origin& origin = m_model.document().origin();
        if (origin.path.isEmpty() || origin.keepOriginal) {
            saveAs(then);
        } else if (files::holdsOther(origin.path, origin.fingerprint)) {
            const QString text =
                origin.fingerprint.isEmpty()
                    ? tr("Not saved yet: another program may have changed %1 since this work was done.")
                    : tr("Not saved yet: another program has changed %1 since you opened it.");
            m_notices.post(
                saveTopic, Tone::Warning, text.arg(origin.name),
                {{"saveElsewhere", tr("Save as…"), [this, then] { saveAs(then); }},
                 {"overwrite", tr("Replace it"), [this, then, path = origin.path] { write(path, then); }}});
        } else {
            write(origin.path, then);
        }
    });
}

void Saver::saveAs(const Callback& then) {
    afterTypedText([this, then] {
        askForFileToSave(m_bench.window, tr("Save mazes"), {tr("Mazes"), {"txt", "in"}},
                         suggestedPath(m_model.document().origin(), "txt"),
                         [this, then](const QString& path) { write(path, then); });
    });
}

void Saver::write(const QString& path, const Callback& then) {
    afterTypedText([this, path, then] { // More may have been typed while a notice waited for its answer.
        const std::string text = fileText(m_model.document().mazes());
        if (const std::optional<system::FileError> error = files::save({{path, text}})) {
            m_notices.post(saveTopic, Tone::Bad, tr("%1 Nothing on disk has changed.").arg(Words::of(*error)),
                           {{"saveElsewhere", tr("Save as…"), [this, then] { saveAs(then); }}});
            return;
        }
        m_notices.withdraw(saveTopic);
        m_model.document().markSaved(path, files::fingerprintOf(text));
        settings::addRecentFile(path);
        then();
    });
}

void Saver::refresh() {
    m_notices.withdraw(saveTopic);
    for (QAction* action : {m_bench.actions.save, m_bench.actions.saveAs, m_bench.actions.close}) {
        action->setEnabled(m_model.document().isOpen());
    }
}

} // namespace boomoo::app
