#pragma once

#include "model/job.h"
#include "model/recovery_file.h"
#include "model/view_model.h"

#include <QLockFile>
#include <QTimer>

#include <atomic>

namespace boomoo::app {

/// A slot is a recovery file, with the lock that says that a running window looks after it.
struct RecoverySlot {
    explicit RecoverySlot(const QString& file);
    ~RecoverySlot();

    QString path;
    QLockFile lock;
    /// The file of a discarded slot is removed with the slot, which a write that is under way keeps alive.
    std::atomic<bool> isDiscarded = false;
};

/// A leftover is the recovery file of a window that is no longer running.
struct Leftover {
    std::shared_ptr<RecoverySlot> slot;
    RecoveryContent content;
};

/// This class keeps a copy of a document on disk for as long as it has unsaved changes.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(const ViewModel& model);

    static QString folder();

    /// Locks and reads the files that no running window looks after. Any thread may call this.
    static std::vector<Leftover> claimLeftovers(const std::stop_token& stop);

    /// Goes on in a leftover's file, whose work has just been loaded into the document.
    void adopt(std::shared_ptr<RecoverySlot> slot);

signals:
    /// A copy could not be written; with an empty cause, one has been written again.
    void failureChanged(const QString& cause);

private:
    void update();
    void write();
    void report(const QString& cause);
    void erase();

    const ViewModel& m_model;
    std::shared_ptr<RecoverySlot> m_slot;
    QString m_failure;
    QTimer m_delay;
    Job m_writing{[this](const QString& cause) { report(cause); }};
};

} // namespace boomoo::app
