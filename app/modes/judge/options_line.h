#pragma once

#include "stage/stage.h"

class QLabel;

namespace boomoo::app {

/// This line says which puzzle is judged, with which seed and limits. Its link opens a dialog that changes
/// them and the compiler.
class OptionsLine : public QWidget {
    Q_OBJECT

public:
    /// The line's action is added to the stage.
    OptionsLine(const Workbench& bench, Stage& stage);

private:
    void refresh();
    void askForOptions();

    const Workbench& m_bench;
    QLabel* m_text;
};

} // namespace boomoo::app
