#pragma once

#include "model/recovery.h"
#include "window/files/opener.h"

namespace boomoo::app {

/// This class offers the work that crashed windows have left, and warns if no recovery copy can be kept.
class RecoveryOffers : public QObject {
    Q_OBJECT

public:
    RecoveryOffers(ViewModel& model, Recovery& recovery, Notices& notices, Saver& saver, Opener& opener);

private:
    void offer(const Leftover& leftover);
    void recover(const Leftover& leftover);
    void showFailure(const QString& cause);

    ViewModel& m_model;
    Recovery& m_recovery;
    Notices& m_notices;
    Saver& m_saver;
    Opener& m_opener;
    Job m_finding{[this](const QString& cause) { showFailure(cause); }};
};

} // namespace boomoo::app
