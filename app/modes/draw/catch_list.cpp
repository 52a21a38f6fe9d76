#include "modes/draw/catch_list.h"

#include "model/words.h"

namespace boomoo::app {

CatchList::CatchList(const Workbench& bench, Stage& stage)
    : m_switch(makeToggle(&stage, {"showCaught", tr("Which wrong rules does it &catch?"), {}, {Qt::Key_K}})),
      m_count(makeParagraph({}, "muted")),
      m_list(new RemarkList(tr("Wrong rules"), bench.theme)),
      m_answers(bench.document(), bench.answers) {
    m_list->setObjectName("caughtRules");
    m_count->setObjectName("caughtCount");
    m_count->hide();
    m_list->hide();
    setLayout(makeColumn({makeCheckBox(m_switch), m_count, m_list}));
    connect(m_switch, &QAction::toggled, this, [this](bool isOn) {
        m_count->setVisible(isOn);
        m_list->setVisible(isOn);
        QSizePolicy policy = sizePolicy();
        policy.setVerticalStretch(isOn ? 3 : 0);
        setSizePolicy(policy);
        refresh(true);
    });
    connect(&m_answers, &WrongAnswers::changed, this, &CatchList::showCaught);
    connect(&m_answers, &WrongAnswers::changed, &stage, &Stage::busyChanged);
}

void CatchList::refresh(bool isShowing) {
    m_answers.refresh(isShowing && m_switch->isChecked());
}

void CatchList::showCaught() {
    std::vector<WrongRule> caught;
    std::vector<WrongRule> missed;
    for (const auto& [rule, answer] : m_answers.wrong()) {
        (answer == m_answers.right() ? missed : caught).push_back(rule);
    }
    std::vector<RemarkList::Remark> remarks;
    for (const Fact& rule : summaryOf(missed)) {
        remarks.push_back({tr("Not caught: %1").arg(Words::of(rule)), Tone::Plain});
    }
    for (const Fact& rule : summaryOf(caught)) {
        remarks.push_back({tr("Caught: %1").arg(Words::of(rule)), Tone::Good});
    }
    m_count->setText(
        remarks.empty()
            ? m_answers.excuse()
            : tr("%1 caught, %2 not caught.").arg(summaryOf(caught).size()).arg(summaryOf(missed).size()));
    m_list->setRemarks(std::move(remarks));
}

} // namespace boomoo::app
