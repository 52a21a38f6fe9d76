#pragma once

#include "kit/controls.h"
#include "kit/number_field.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressBar>

class QScrollArea;

namespace boomoo::app {

/// A FormDialog shows a few fields over a row of buttons. It is as large as they need, and they scroll if the
/// window is smaller. It runs no event loop of its own, and deletes itself when it closes.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// With no `okText` there is only a Close button.
    FormDialog(QWidget& parent, const QString& title, const QString& okText);

    QFormLayout& form() { return *m_form; }
    QDialogButtonBox& buttons() { return *m_buttons; }

    /// Adds a number field. While its number is out of range, the dialog says so and disables OK.
    NumberField* addNumber(const char* name, const QString& label, int lowest, int highest, int value);

    /// Shows or hides a row. A field that does not apply is not checked.
    void setApplies(QWidget* field, bool applies);

    /// Makes Enter cancel, for a question whose OK would lose something.
    void setCancelAsDefault();

    /// Puts a widget to the right of the fields.
    void addBeside(QWidget* widget);

protected:
    /// Clears any error, and keeps OK disabled while the dialog has nothing to accept.
    void setReady(bool isReady);

    /// Shows the progress of work that OK has started. A `total` of 0 stands for work of unknown length.
    void showWork(int done, int total);
    /// Ends the work, and shows the error unless it is empty.
    void showError(const QString& error);

    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void fitContent();
    void orderTabStops();

    QFormLayout* m_form;
    QBoxLayout* m_body;
    QScrollArea* m_scroll;
    QProgressBar* m_bar;
    QLabel* m_error;
    QDialogButtonBox* m_buttons;
    QPushButton* m_cancel = nullptr;
    QPushButton* m_ok = nullptr;
    QList<NumberField*> m_fields;
    QString m_workError;
    bool m_isWorking = false;
    bool m_isReady = true;
};

} // namespace boomoo::app
