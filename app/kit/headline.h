#pragma once

#include "model/tone.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace boomoo::app {

class FittingLabel;

/// The top of a panel: a heading, one large line, and a remark.
class Headline : public QWidget {
    Q_OBJECT

public:
    explicit Headline(const QString& heading);

    /// The first of these that fits is shown.
    void setHeading(QStringList choices);
    /// Keeps room for this many lines of the remark, so that what lies below holds still.
    void reserveLines(int lines);
    void set(const QString& large, const QString& remark, Tone tone = Tone::Plain);

    /// Shows that work is under way.
    void setBusy(bool busy);

    /// Makes the bar show how much of it is done, from 0 to 1.
    void setProgress(double share);

    /// Offers to stop the work while it is busy, and to try again if it was cut short.
    void setCanRetry(bool canRetry);

signals:
    void stopClicked();
    void retryClicked();

private:
    FittingLabel* m_heading;
    QLabel* m_large;
    QLabel* m_remark;
    QLabel* m_spacer;
    QProgressBar* m_bar;
    QPushButton* m_stop;
    QPushButton* m_retry;
};

} // namespace boomoo::app
