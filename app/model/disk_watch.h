#pragma once

#include "model/document.h"
#include "model/file_watch.h"
#include "model/job.h"

namespace boomoo::app {

/// Tells when another program changes or removes a document's file.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(const Document& document);

    /// Compares the file with what is known of it now, without waiting for a change.
    void look();

signals:
    void changed(const boomoo::app::LoadedFile& file);

private:
    void followDocument();

    const Document& m_document;
    QByteArray m_known; ///< The document's fingerprint.
    QByteArray m_seen;  ///< That of the bytes that were last told of.
    FileWatch m_file;
    Job m_reading{[](const QString&) {}}; ///< If it fails, Save still looks before it writes.
};

} // namespace boomoo::app
