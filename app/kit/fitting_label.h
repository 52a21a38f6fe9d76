#pragma once

#include <QLabel>

namespace boomoo::app {

/// A FittingLabel is one line that takes whatever width it is given, and shows the first of several texts
/// that fits.
class FittingLabel : public QLabel {
public:
    explicit FittingLabel(const char* role = "");

    /// Sets the texts, with the longest first. If even the last does not fit, it is elided.
    void setChoices(QStringList choices);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void choose();

    QStringList m_choices;
};

} // namespace boomoo::app
