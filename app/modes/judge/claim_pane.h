#pragma once

#include "model/wrong_answers.h"
#include "modes/judge/comparison.h"
#include "stage/stage.h"

class QLineEdit;

namespace boomoo::app {

class RemarkList;

/// This pane of Judge needs no program. It shows which wrong rules give the answer that the user types.
class ClaimPane : public QWidget {
    Q_OBJECT

public:
    explicit ClaimPane(const Workbench& bench);

    /// Updates the pane for the selected maze. It does no work while the pane is hidden.
    void refresh(bool isShowing) { m_answers.refresh(isShowing); }

    /// Returns the comparison's track, or null if there is none.
    TrackPtr track() const { return m_comparison->track(); }

signals:
    void pictureChanged();

private:
    void explain();
    void showRule(int row);

    const Workbench& m_bench;
    WrongAnswers m_answers;
    QLineEdit* m_field;
    QLabel* m_remark;
    RemarkList* m_list;
    Comparison* m_comparison;
    std::vector<WrongRule> m_fitting;
};

} // namespace boomoo::app
