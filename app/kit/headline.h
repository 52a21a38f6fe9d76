#pragma once

#include "model/tone.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace boomoo::app {

class FittingLabel;

/// A headline is the top of a panel. It has a heading, one large line, and a remark.
class Headline : public QWidget {
    Q_OBJECT

public:
    explicit Headline(const QString& heading);

    /// Shows the first of these headings that fits.
    void setHeading(QStringList choices);
    /// Keeps room for this many lines of the remark, so that the widgets below do not move.
    void reserveLines(int lines);
    void set(const QString& large, const QString& remark, Tone tone = Tone::Plain);

    /// Shows or hides the progress bar and the link that stops the work.
    void setBusy(bool busy);

    /// Makes the bar show how much of the work is done, from 0 to 1.
    void setProgress(double share);

    /// Shows or hides the link to try again.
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
