#pragma once

#include "kit/remark_list.h"
#include "model/wrong_answers.h"
#include "stage/stage.h"

namespace boomoo::app {

/// A switch, and the wrong rules that the selected maze would catch as a test.
class CatchList : public QWidget {
    Q_OBJECT

public:
    /// The action that switches it on becomes the stage's.
    CatchList(const Workbench& bench, Stage& stage);

    /// Follows the selected maze. It rests while the stage does not show.
    void refresh(bool isShowing);

private:
    void showCaught();

    QAction* m_switch;
    QLabel* m_count;
    RemarkList* m_list;
    WrongAnswers m_answers;
};

} // namespace boomoo::app
