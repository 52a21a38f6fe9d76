#pragma once

#include "model/recovery.h"
#include "window/files/opener.h"

namespace boomoo::app {

/// Keeps a recovery copy of this window's work, and offers the work that crashed windows have left.
class RecoveryOffers : public QObject {
    Q_OBJECT

public:
    RecoveryOffers(Document& document, Notices& notices, Saver& saver, Opener& opener);

private:
    void offer(const Leftover& leftover);
    void recover(const Leftover& leftover);
    void showFailure(const QString& cause);

    Document& m_document;
    Notices& m_notices;
    Saver& m_saver;
    Opener& m_opener;
    Recovery m_recovery{m_document};
    Job m_finding{[this](const QString& cause) { showFailure(cause); }};
};

} // namespace boomoo::app
