#include "modes/watch/answer_headline.h"

#include "kit/controls.h"
#include "kit/headline.h"
#include "model/words.h"

namespace boomoo::app {
namespace {

class AnswerHeadline : public Headline {
    Q_DECLARE_TR_FUNCTIONS(AnswerHeadline)

public:
    explicit AnswerHeadline(const Workbench& bench)
        : Headline(tr("Answer")),
          m_answers(bench.answers),
          m_reveal(makeButton(
              "revealButton", tr("Show the answer"), this, [&bench] { bench.actions.reveal->trigger(); },
              "primary")) {
        Answers& answers = bench.answers;
        layout()->addItem(new QSpacerItem(0, 4));
        layout()->addWidget(m_reveal);
        bench.model.on(Change::Answer, this, [this] { refresh(); });
        connect(&answers, &Answers::progressed, this, &AnswerHeadline::refresh);
        connect(this, &Headline::stopClicked, &answers, &Answers::stop);
        connect(this, &Headline::retryClicked, &answers, &Answers::solveAgain);
        refresh();
    }

private:
    void refresh() {
        const AnswerPtr answer = m_answers.selected();
        const bool isSolving = m_answers.isSolvingSelected();
        if (const Answer::Wording words = answer ? answer->wording() : Answer::Wording();
            !words.headline.isEmpty()) {
            set(words.headline, words.verdict, answer->tone);
        } else if (isSolving) {
            const auto [work, bound] = m_answers.progress();
            const QString states = Words::number(static_cast<long long>(work));
            set(tr("Solving…"),
                bound > 0 ? tr("At least %Ln step(s) · states tried: %1", nullptr, bound).arg(states)
                          : tr("States tried: %1").arg(states));
        }
        setBusy(isSolving);
        m_reveal->setVisible(m_answers.isSelectedHidden());
        setCanRetry(!isSolving && answer && answer->cutShort);
    }

    const Answers& m_answers;
    QPushButton* m_reveal;
};

} // namespace

QWidget* makeAnswerHeadline(const Workbench& bench) {
    return new AnswerHeadline(bench);
}

QWidget* makeWatchHeadline(const Workbench& bench) {
    auto* both = new QWidget;
    both->setLayout(makeColumn({makeAnswerHeadline(bench)}));
    if (!isFinished(*bench.document().maze())) {
        both->layout()->addWidget(makeButton(
            "finishInDraw", AnswerHeadline::tr("Finish it in Draw"), both,
            [&bench] { bench.actions.drawMode->trigger(); }, "link"));
    }
    return both;
}

} // namespace boomoo::app
