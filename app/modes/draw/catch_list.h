#pragma once

#include "kit/remark_list.h"
#include "model/wrong_answers.h"
#include "stage/stage.h"

namespace boomoo::app {

/// A CatchList shows, when it is switched on, the wrong rules that the selected maze would catch as a test.
class CatchList : public QWidget {
    Q_OBJECT

public:
    /// The action that switches the list on is added to the stage.
    CatchList(const Workbench& bench, Stage& stage);

    /// Updates the list for the selected maze. It does no work while the stage is hidden.
    void refresh(bool isShowing);
    bool isBusy() const { return m_answers.isBusy(); }

private:
    void showCaught();

    QAction* m_switch;
    QLabel* m_count;
    RemarkList* m_list;
    WrongAnswers m_answers;
};

} // namespace boomoo::app
