#include "model/recovery.h"

#include "model/maze_files.h"
#include "model/settings.h"
#include "model/words.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace boomoo::app {
namespace {

constexpr int delayMilliseconds = 500;
constexpr std::size_t headerBytes = maxFileBytes; // Typed text goes there.

} // namespace

RecoverySlot::RecoverySlot(const QString& file) : path(file), lock(file + ".lock") {
    lock.setStaleLockTime(0); // Only its owner's death frees a lock, never its age.
}

RecoverySlot::~RecoverySlot() {
    if (isDiscarded) {
        QFile::remove(path);
    }
}

Recovery::Recovery(const ViewModel& model) : m_model(model) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    model.on(Change::Status, this, [this] { update(); });
}

QString Recovery::folder() {
    const QString own = settings::ownHome();
    return (own.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) : own) +
           "/recovery";
}

std::vector<Leftover> Recovery::claimLeftovers(const std::stop_token& stop) {
    std::vector<Leftover> leftovers;
    for (const QFileInfo& file : QDir(folder()).entryInfoList({"*.recovery"}, QDir::Files, QDir::Time)) {
        auto slot = std::make_shared<RecoverySlot>(file.filePath());
        if (!stop.stop_requested() && slot->lock.tryLock() && QFile::exists(slot->path)) {
            const system::FileBytes read =
                system::readFile(file.filesystemFilePath(), maxFileBytes + headerBytes);
            leftovers.push_back(
                {std::move(slot),
                 read.error ? *read.error : decodeRecovery(read.bytes, file.filesystemFilePath())});
        }
    }
    return leftovers;
}

void Recovery::adopt(std::shared_ptr<RecoverySlot> slot) {
    erase();
    m_slot = std::move(slot);
}

void Recovery::update() {
    if (!m_model.document().isModified()) {
        erase();
    } else if (!m_delay.isActive()) { // Edits that keep coming must not put the copy off.
        m_delay.start();
    }
}

void Recovery::write() {
    if (m_writing.isRunning()) {
        m_delay.start();
        return;
    }
    if (!m_slot) {
        QDir().mkpath(folder());
        m_slot = std::make_shared<RecoverySlot>(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) +
                                                ".recovery");
    }
    if (!m_slot->lock.isLocked()) {
        m_slot->lock.tryLock();
    }
    const Document& document = m_model.document();
    QStringList typed;
    for (int index = 0; index < document.count(); ++index) {
        typed << document.typedText(index);
    }
    const auto work = [slot = m_slot, origin = document.origin(), selected = document.selected(),
                       mazes = document.mazes(), typed](const Job::Worker&) {
        const std::string bytes = encodeRecovery(origin, selected, fileText(mazes), typed);
        return slot->isDiscarded ? std::nullopt : files::save({{slot->path, bytes}});
    };
    m_writing.start(work, [this](const std::optional<system::FileError>& error) {
        report(error ? Words::of(*error) : QString());
    });
}

void Recovery::report(const QString& cause) {
    if (std::exchange(m_failure, cause).isEmpty() != cause.isEmpty()) {
        emit failureChanged(cause);
    }
}

void Recovery::erase() {
    m_delay.stop();
    m_writing.cancel();
    if (m_slot) {
        QFile::remove(m_slot->path);
        m_slot->isDiscarded = true;
        m_slot.reset();
    }
}

} // namespace boomoo::app
