#pragma once

#include "kit/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QProgressBar>
#include <QSpinBox>

namespace boomoo::app {

/// A few fields over a row of buttons. It runs no event loop of its own, and deletes itself when it closes.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// With no `okText` there is only a Close button.
    FormDialog(QWidget& parent, const QString& title, const QString& okText);

    QFormLayout& form() { return *m_form; }
    QDialogButtonBox& buttons() { return *m_buttons; }

    QSpinBox* addNumber(const char* name, const QString& label, int lowest, int highest, int value);

protected:
    /// For a dialog whose OK starts work that takes a while and may fail: a progress bar, and a line for
    /// errors.
    void addWorkRows();
    /// A `total` of 0 stands for work of unknown length.
    void showWork(int done, int total);
    void showError(const QString& error);
    void showEvent(QShowEvent* event) override;

private:
    void setWorking(bool isWorking);

    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
    QPushButton* m_ok = nullptr;
    QSpinBox* m_firstField = nullptr;
    QProgressBar* m_bar = nullptr;
    QLabel* m_error = nullptr;
};

} // namespace boomoo::app
