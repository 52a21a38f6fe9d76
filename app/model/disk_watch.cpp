#include "model/disk_watch.h"

namespace boomoo::app {

DiskWatch::DiskWatch(const ViewModel& model) : m_model(model) {
    model.on(Change::Status, this, [this] { followDocument(); });
    connect(&m_file, &FileWatch::touched, this, &DiskWatch::look);
    followDocument();
}

void DiskWatch::look() {
    m_reading.start(
        [path = m_file.path(), parse = m_model.document().origin().parse](const Job::Worker& worker) {
            return files::load(path, parse, {.stop = worker.stop});
        },
        [this](const LoadedFile& file) {
            if (std::exchange(m_seen, file.fingerprint) != file.fingerprint) {
                emit changed(file);
            }
        });
}

void DiskWatch::followDocument() {
    const Origin& origin = m_model.document().origin();
    if (origin.path != m_file.path() || origin.fingerprint != m_known) {
        m_file.follow(origin.path);
        m_known = origin.fingerprint;
        m_seen = origin.fingerprint;
        m_reading.cancel();
    }
}

} // namespace boomoo::app
