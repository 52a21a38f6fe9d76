#pragma once

#include <QLabel>

namespace boomoo::app {

/// One line that takes whatever width it is given, and shows the first of several texts that fits in it.
class FittingLabel : public QLabel {
public:
    explicit FittingLabel(const char* role = "");

    /// The longest first. If even the last does not fit, it is elided.
    void setChoices(QStringList choices);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void choose();

    QStringList m_choices;
};

} // namespace boomoo::app
