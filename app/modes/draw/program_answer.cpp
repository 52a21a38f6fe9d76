#include "modes/draw/program_answer.h"

#include "render/lettering.h"

namespace boomoo::app {
namespace {

constexpr std::chrono::milliseconds pauseBeforeRun{30};

} // namespace

ProgramAnswer::ProgramAnswer(const Workbench& bench) : m_bench(bench), m_text(makeParagraph({}, "strong")) {
    m_text->setObjectName("programAnswer");
    QPushButton* stop = makeButton(
        "stopFollowing", tr("Stop"), this, [&bench] { bench.judging.setFollowing(false); }, "link");
    stop->setToolTip(tr("Stop running the program after each change"));
    QBoxLayout* row = makeRow({m_text, stop}, 10);
    row->setStretch(0, 1);
    setLayout(row);
    hide();
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(pauseBeforeRun);
    connect(&m_debounce, &QTimer::timeout, this, &ProgramAnswer::ask);
    connect(&bench.judging, &Judging::changed, this, [this] { refresh(m_isShowing); });
}

void ProgramAnswer::refresh(bool isShowing) {
    const Judging& judging = m_bench.judging;
    m_isShowing = isShowing;
    m_job.cancel();
    m_debounce.stop();
    setVisible(isShowing && judging.isFollowing() && judging.rules() == &m_bench.puzzle() &&
               !m_bench.answers.isSelectedHidden());
    if (isHidden()) {
        return;
    }
    if (judging.outcome() && !judging.outcome()->build.program) {
        say(tr("%1: %2").arg(judging.sourceName(), verdictText(*judging.outcome())), Tone::Bad);
        return;
    }
    say(tr("%1 is running.").arg(judging.sourceName()));
    if (judging.outcome()) {
        m_debounce.start();
    }
}

void ProgramAnswer::ask() {
    const Judging::Outcome& outcome = *m_bench.judging.outcome();
    const Document& document = m_bench.document();
    // Such a bug shows only behind another maze.
    const bool takesPrevious =
        document.selected() > 0 && std::ranges::count(outcome.report.patterns, Pattern::AfterAnotherMaze) > 0;
    std::vector mazes{document.maze()};
    if (takesPrevious) {
        mazes.insert(mazes.begin(), document.maze(document.selected() - 1));
    }
    m_job.start(
        [mazes, contestant =
                    system::contestantOf(outcome.build.program, outcome.limits)](const Job::Worker& worker) {
            const std::optional<Test> test = makeTest(copiesOf(mazes), {.stop = worker.stop});
            return test ? std::optional(gradeRun(*test, contestant.run({test->input(), worker.stop})))
                        : std::nullopt;
        },
        [this, takesPrevious](const std::optional<Exam>& exam) {
            const QString name = m_bench.judging.sourceName();
            if (!exam) {
                say(tr("%1 is not run, since this maze has no answer to compare with.").arg(name));
                return;
            }
            const int last = takesPrevious ? 1 : 0;
            const bool isRight = exam->run.ending == Verdict::Passed &&
                                 exam->wordsFor(last) == std::to_string(exam->test.answers[last]);
            const QString text = (isRight ? tr("%1: %2, which is right.") : tr("%1: %2, which is wrong."))
                                     .arg(name, printedText(*exam, last));
            say(takesPrevious ? tr("%1 It is given the maze before this one first.").arg(text) : text,
                isRight ? Tone::Good : Tone::Bad);
        });
}

void ProgramAnswer::say(const QString& text, Tone tone) {
    m_text->setText(withBreaks(text));
    setTone(*m_text, tone);
}

} // namespace boomoo::app
