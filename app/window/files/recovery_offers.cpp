#include "window/files/recovery_offers.h"

#include "model/words.h"

#include <QDateTime>
#include <QFileInfo>

namespace boomoo::app {

RecoveryOffers::RecoveryOffers(ViewModel& model, Recovery& recovery, Notices& notices, Saver& saver,
                               Opener& opener)
    : m_model(model), m_recovery(recovery), m_notices(notices), m_saver(saver), m_opener(opener) {
    connect(&m_recovery, &Recovery::failureChanged, this, &RecoveryOffers::showFailure);
    m_finding.start([](const Job::Worker& worker) { return Recovery::claimLeftovers(worker.stop); },
                    [this](const std::vector<Leftover>& leftovers) {
                        for (const Leftover& leftover : leftovers) {
                            offer(leftover);
                        }
                    });
}

void RecoveryOffers::offer(const Leftover& leftover) {
    const QString& path = leftover.slot->path;
    const Notices::Choice discard{"discard", tr("Discard"),
                                  [slot = leftover.slot] { QFile::remove(slot->path); }};
    if (const auto* work = std::get_if<UnsavedWork>(&leftover.content)) {
        const auto ask = [this, leftover] {
            offer(leftover); // It stays on offer if the user draws back.
            m_saver.afterSaving([this, leftover] { recover(leftover); });
        };
        const QString when = QLocale::system().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
        m_notices.post(path, Tone::Warning,
                       tr("BooMoo ended before your work on %1 was saved (%2).").arg(work->origin.name, when),
                       {{"recover", tr("Recover"), ask}, discard});
        return;
    }
    QString cause = tr("It is not a recovery file.");
    if (const auto* error = std::get_if<system::FileError>(&leftover.content)) {
        cause = Words::of(*error);
    } else if (std::get<ForeignFile>(leftover.content) == ForeignFile::LaterVersion) {
        cause = tr("A newer version of BooMoo wrote it, and is needed to open it.");
    }
    m_notices.post(path, Tone::Warning, tr("Unsaved work cannot be recovered from %1. %2").arg(path, cause),
                   {discard});
}

void RecoveryOffers::recover(const Leftover& leftover) {
    const auto& [origin, selected, mazes, typedTexts] = std::get<UnsavedWork>(leftover.content);
    m_notices.withdraw(leftover.slot->path);
    m_opener.show({.mazes = mazes}, origin, selected);
    m_model.document().markModified();
    m_recovery.adopt(leftover.slot);
    for (int maze = 0; maze < typedTexts.size(); ++maze) {
        m_model.document().setTypedText(maze, typedTexts[maze]);
    }
    if (m_model.document().firstWithTypedText() >= 0) {
        m_saver.showTypedText();
    }
    if (!origin.fingerprint.isEmpty() && !origin.keepOriginal) {
        m_opener.checkDisk();
    }
}

void RecoveryOffers::showFailure(const QString& cause) {
    constexpr auto topic = "recoveryFailed";
    if (cause.isEmpty()) {
        m_notices.withdraw(topic);
    } else {
        m_notices.post(
            topic, Tone::Warning,
            tr("No recovery copy can be kept in %1, so save often. %2").arg(Recovery::folder(), cause));
    }
}

} // namespace boomoo::app
