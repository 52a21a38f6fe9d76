#pragma once

#include "model/file_watch.h"
#include "model/job.h"
#include "model/view_model.h"

namespace boomoo::app {

/// This class tells when another program changes or removes a document's file.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(const ViewModel& model);

    /// Compares the file with what is known of it now, without waiting for a change.
    void look();

signals:
    void changed(const boomoo::app::LoadedFile& file);

private:
    void followDocument();

    const ViewModel& m_model;
    QByteArray m_known; ///< This is the fingerprint that the document has.
    QByteArray m_seen;  ///< This is the fingerprint of the bytes that were last announced.
    FileWatch m_file;
    Job m_reading{[](const QString&) {}}; ///< If it fails, Save still looks before it writes.
};

} // namespace boomoo::app
