#pragma once

#include "model/document.h"
#include "model/job.h"
#include "model/recovery_file.h"

#include <QLockFile>
#include <QTimer>

namespace boomoo::app {

/// A recovery file and the lock that says that a running window looks after it.
struct RecoverySlot {
    explicit RecoverySlot(const QString& file);

    QString path;
    QLockFile lock;
};

/// What a window that is no longer running has left behind.
struct Leftover {
    std::shared_ptr<RecoverySlot> slot;
    RecoveryContent content;
};

/// Keeps a copy of a document on disk for as long as it has unsaved changes.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(const Document& document);

    static QString folder();

    /// Locks and reads the files that no running window looks after. Any thread may call this.
    static std::vector<Leftover> claimLeftovers();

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

    const Document& m_document;
    std::shared_ptr<RecoverySlot> m_slot;
    QString m_failure;
    QTimer m_delay;
    Job m_writing{[this](const QString& cause) { report(cause); }};
};

} // namespace boomoo::app
