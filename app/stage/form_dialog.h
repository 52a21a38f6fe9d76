#pragma once

#include "stage/controls.h"
#include "stage/puzzle.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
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
    void showEvent(QShowEvent* event) override;

private:
    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
};

/// The fields for a maze's width and height. For a square maze only one of them shows.
class SizeFields {
public:
    SizeFields(FormDialog& dialog, int smallest);

    void reset(const About& about, QSize size);
    QSize size() const;

    /// Calls back for as long as the dialog lives.
    void onChange(const Callback& callback) const;

private:
    QFormLayout* m_form;
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace boomoo::app
