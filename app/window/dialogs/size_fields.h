#pragma once

#include "kit/form_dialog.h"
#include "stage/puzzle.h"

namespace boomoo::app {

/// These are the fields for a maze's width and height. For a square maze only one of them shows.
class SizeFields {
public:
    SizeFields(FormDialog& dialog, int smallest);

    void reset(const About& about, QSize size);
    QSize size() const;

    /// Calls back whenever the size changes, for as long as the dialog lives.
    void onChange(const Callback& callback) const;

private:
    FormDialog& m_dialog;
    NumberField* m_width;
    NumberField* m_height;
    bool m_isSquare = false;
};

} // namespace boomoo::app
