#include "modes/judge/claim_pane.h"

#include "kit/remark_list.h"
#include "model/words.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace boomoo::app {

ClaimPane::ClaimPane(const Workbench& bench)
    : m_bench(bench),
      m_answers(bench.document(), bench.answers),
      m_field(new QLineEdit),
      m_remark(makeParagraph()),
      m_list(new RemarkList(tr("Wrong rules"), bench.theme, "play")),
      m_comparison(new Comparison(bench.theme)) {
    m_field->setObjectName("claim");
    m_field->setProperty("role", "field");
    m_field->setAccessibleName(tr("What my program says"));
    m_field->setValidator(new QRegularExpressionValidator(QRegularExpression("-?[0-9]{0,9}"), this));
    m_remark->setObjectName("claimRemark");
    m_list->setObjectName("fittingRules");
    setFocusProxy(m_field);
    QBoxLayout* column = makeColumn({m_remark, m_list, m_comparison}, 8);
    column->insertLayout(0, makeRow({makeLabel(tr("My program says"), "strong"), m_field}, 10));
    setLayout(column);
    connect(m_field, &QLineEdit::textChanged, this, &ClaimPane::explain);
    connect(&m_answers, &WrongAnswers::changed, this, &ClaimPane::explain);
    connect(m_list, &RemarkList::picked, this, &ClaimPane::showRule);
    connect(m_comparison, &Comparison::trackChanged, this, &ClaimPane::pictureChanged);
}

void ClaimPane::explain() {
    bool isTyped = false;
    const int claim = m_field->text().toInt(&isTyped);
    const bool isJudged = isTyped && m_answers.excuse().isEmpty();
    const bool isWrong = isJudged && claim != m_answers.right();
    std::vector<RemarkList::Remark> remarks;
    m_fitting.clear();
    for (const auto& [rule, answer] : m_answers.wrong()) {
        if (isWrong && answer == std::max(claim, noPlan)) {
            m_fitting.push_back(rule);
            remarks.push_back({Words::of(ruleFact(rule)), Tone::Plain});
        }
    }
    const int count = static_cast<int>(m_fitting.size());
    if (!isJudged) {
        m_remark->setText(isTyped ? m_answers.excuse()
                                  : tr("Type the number that your program prints for this maze, and see "
                                       "which wrong rules give it."));
    } else if (!isWrong) {
        m_remark->setText(tr("That is the right answer."));
    } else if (count == 0) {
        m_remark->setText(
            tr("No wrong rule that BooMoo knows gives that here. Let it run your program to learn more."));
    } else {
        m_remark->setText(claim < 0 ? tr("These wrong rules leave no plan here:")
                                    : tr("%Ln wrong rule(s) would give that here:", nullptr, count));
    }
    setTone(*m_remark, isJudged && !isWrong ? Tone::Good : Tone::Plain);
    m_list->setRemarks(std::move(remarks));
    m_list->setVisible(count > 0);
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(0);
    if (isWrong) {
        showRule(0);
    } else {
        m_comparison->setCase(std::nullopt);
    }
}

void ClaimPane::showRule(int row) {
    const bool isRule = row >= 0 && row < std::ssize(m_fitting);
    const int claimed = m_field->text().toInt();
    std::vector<Fact> findings;
    if (isRule) {
        findings.push_back(remedyFact(m_fitting[row].mistake));
    }
    if (const Fact tooFew = tooFewSteps(*m_bench.document().maze(), m_answers.right(), claimed)) {
        findings.push_back(tooFew);
    }
    m_comparison->setCase({{&m_bench.puzzle(),
                            m_bench.document().maze(),
                            m_field->text(),
                            m_answers.right(),
                            findings,
                            {isRule ? std::optional(m_fitting[row]) : std::nullopt, claimed}}});
}

} // namespace boomoo::app
