#pragma once

#include "model/tone.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace boomoo::app {

/// The top of a panel: a heading, one large line, and a remark.
class Headline : public QWidget {
    Q_OBJECT

public:
    explicit Headline(const QString& heading);

    void set(const QString& large, const QString& remark, Tone tone = Tone::Plain);

    /// Shows that work is under way.
    void setBusy(bool busy);

    /// Offers to stop the work while it is busy, and to try again if it was cut short.
    void setCanRetry(bool canRetry);

signals:
    void stopClicked();
    void retryClicked();

private:
    QLabel* m_large;
    QLabel* m_remark;
    QProgressBar* m_bar;
    QPushButton* m_stop;
    QPushButton* m_retry;
};

} // namespace boomoo::app
