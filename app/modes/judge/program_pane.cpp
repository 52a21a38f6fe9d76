#include "modes/judge/program_pane.h"

#include "kit/expander.h"
#include "kit/file_dialogs.h"
#include "kit/headline.h"
#include "kit/text_view.h"
#include "model/words.h"
#include "modes/judge/failure_text.h"
#include "render/lettering.h"
#include "system/program.h"

#include <QClipboard>
#include <QGuiApplication>

namespace boomoo::app {
namespace {

constexpr std::size_t mostNotes = 4;

QStringList toQt(const std::vector<std::string>& texts) {
    QStringList list;
    std::ranges::transform(texts, std::back_inserter(list), &QString::fromStdString);
    return list;
}

QString languageList() {
    return Words::listed(toQt(system::languageNames()));
}

MazePtr titled(Maze maze, const QString& title, const QString& notes = {}) {
    setCaption(maze, {title.toStdString(), notes.toStdString()});
    return std::make_shared<const Maze>(std::move(maze));
}

} // namespace

ProgramPane::ProgramPane(const Workbench& bench, Stage& stage)
    : m_bench(bench),
      m_judging(bench.judging),
      m_name(makeParagraph({}, "strong")),
      m_intro(makeParagraph({}, "muted")),
      m_headline(new Headline(tr("Verdict"))),
      m_notes(makeParagraph({}, "muted")),
      m_comparison(new Comparison(bench.theme)),
      m_input(new TextView("failingInput", tr("The input as text"), 12)),
      m_words(makeParagraph()),
      m_warnings(new TextView("warnings", tr("The compiler's warnings"), 10)) {
    addActions(stage);
    layOut();
    connect(&m_judging, &Judging::optionsChanged, this, &ProgramPane::refreshActions);
    connect(m_headline, &Headline::stopClicked, &m_judging, &Judging::stop);
    connect(m_comparison, &Comparison::trackChanged, this, &ProgramPane::pictureChanged);
    connect(&m_judging, &Judging::changed, this, &ProgramPane::refresh);
    connect(&m_judging, &Judging::progressed, this, &ProgramPane::showProgress);
    refresh();
}

void ProgramPane::layOut() {
    m_name->setObjectName("sourceName");
    m_notes->setObjectName("judgeNotes");
    m_words->setObjectName("wordsByMaze");
    m_input->showSpaces();
    for (TextView* view : {m_input, m_warnings}) {
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    QBoxLayout* source = makeRow({m_name, makeButton(m_choose, "link")}, 10);
    source->setStretch(0, 1);
    QBoxLayout* controls = makeColumn({}, 8);
    controls->addLayout(source);
    QPushButton* runOnFile = makeButton(m_runOnFile);
    controls->addLayout(makeRow({makeButton(m_run, "primary"), runOnFile, nullptr}));
    m_controls = makeGroup(controls);
    m_chooseButton = makeGroup(
        makeColumn({makeButton(m_choose, "primary"), makeButton(m_bench.actions.startProgram, "link")}, 8));

    const std::array links{makeButton(m_copy, "link"), makeButton(m_edit, "link"),
                           makeButton(m_copyReport, "link")};
    QWidget* sections =
        makeGroup(makeColumn({makeExpander(m_showInput, makeGroup(makeColumn({m_input, m_words}))),
                              makeExpander(m_showWarnings, makeGroup(makeColumn({m_warnings})))},
                             0));
    setLayout(makeColumn({m_controls, m_intro, m_chooseButton, m_headline, m_comparison, m_notes, sections,
                          makeGroup(makeColumn({links[0], links[1], links[2]}, 3))},
                         8));
    showWhileEnabled(runOnFile, m_runOnFile);
    showWhileEnabled(links[0], m_copy);
    showWhileEnabled(links[1], m_edit);
    showWhileEnabled(links[2], m_copyReport);
}

TrackPtr ProgramPane::track() const {
    return m_judging.failure() == nullptr && m_maze ? puzzle().stillOf(m_maze) : m_comparison->track();
}

void ProgramPane::addActions(Stage& stage) {
    m_choose = makeAction(&stage, {"chooseSource", tr("&Choose a source…"), "open", {Qt::CTRL | Qt::Key_K}},
                          [this] { choose(); });
    m_run =
        makeAction(&stage, {"run", tr("&Run"), "play", {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}},
                   [this] { run(false); });
    m_runOnFile = makeAction(
        &stage, {"runOnFile", tr("Run on the open &file"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Return}},
        [this] { run(true); });
    m_showInput = makeToggle(&stage, {"showInput", tr("The input as &text")});
    m_showWarnings = makeToggle(&stage, {"showWarnings", tr("The compiler's &warnings")});
    m_copyReport = makeAction(&stage, {"copyReport", tr("Copy the rep&ort"), "copy"}, [this, &stage] {
        QGuiApplication::clipboard()->setText(
            FailureText::reportOf(m_judging.sourceName(), *m_judging.outcome()));
        emit stage.said(tr("The report is on the clipboard."));
    });
    m_copy = makeAction(&stage, {"copyInput", tr("Copy the &input"), "copy"}, [this, &stage] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(m_judging.failure()->test.input()));
        emit stage.said(tr("The input is on the clipboard."));
    });
    m_edit = makeAction(&stage, {"editFailure", tr("&Edit this maze"), "brush"},
                        [this] { emit m_judging.editWanted(); });
}

void ProgramPane::choose() {
    askForFileToOpen(m_bench.window, tr("Choose your program"),
                     {languageList(), toQt(system::sourceSuffixes())}, m_judging.source(),
                     [&judging = m_judging](const QString& path) { judging.choose(path); });
}

void ProgramPane::run(bool onOwnMazes) {
    m_judging.run(m_bench.judgedPuzzle(), onOwnMazes ? m_bench.document().mazes() : std::vector<MazePtr>());
}

void ProgramPane::refreshActions() {
    const std::optional<Judging::Outcome>& outcome = m_judging.outcome();
    const bool hasFailed = m_judging.failure() != nullptr;
    m_run->setEnabled(!m_judging.source().isEmpty() && !m_judging.isRunning());
    m_runOnFile->setEnabled(m_run->isEnabled() && &m_bench.judgedPuzzle() == &m_bench.puzzle());
    m_showInput->setEnabled(hasFailed);
    m_showWarnings->setEnabled(outcome && outcome->build.program && !outcome->build.compilerWords.empty());
    m_copy->setEnabled(hasFailed);
    m_edit->setEnabled(hasFailed && outcome);
    m_copyReport->setEnabled(outcome.has_value());
}

void ProgramPane::refresh() {
    const bool hasSource = !m_judging.source().isEmpty();
    const std::optional<Judging::Outcome>& outcome = m_judging.outcome();
    m_controls->setVisible(hasSource);
    m_chooseButton->setVisible(!hasSource);
    m_name->setText(withBreaks(m_judging.sourceName()));
    refreshActions();
    m_intro->setText(
        hasSource
            ? tr("Press Run, and BooMoo tries the program on many mazes, the smallest first. The program can "
                 "read and change your files, so run only code that you trust.\n\n%1")
                  .arg(m_bench.judgedPuzzle().about().format)
            : tr("Does your program get Wrong Answer? Choose its source, or drop it here. BooMoo looks for a "
                 "tiny maze that it gets wrong, and shows why. It reads %1.")
                  .arg(languageList()));
    m_intro->setVisible(!outcome && !m_judging.isRunning());
    m_headline->setVisible(outcome || m_judging.isRunning());
    m_headline->setBusy(m_judging.isRunning());
    m_headline->setHeading({m_judging.rules() != nullptr && m_judging.rules() != &m_bench.puzzle()
                                ? tr("Verdict: %1").arg(puzzle().about().name)
                                : tr("Verdict")});
    m_notes->hide();
    m_maze = nullptr;
    if (const Exam* failure = m_judging.failure()) {
        showFailure(*failure, outcome ? &outcome->report : nullptr);
    } else {
        m_comparison->setCase(std::nullopt);
    }
    if (outcome) {
        showOutcome(*outcome);
    } else if (m_judging.isRunning()) {
        showProgress();
    }
}

void ProgramPane::showProgress() {
    const std::optional<HuntProgress>& progress = m_judging.progress();
    m_headline->setProgress(progress ? progress->share : 0);
    if (!progress) {
        m_headline->set(tr("Building…"), tr("As a contest's judge would."));
        return;
    }
    const QString tried = tr("%Ln maze(s) tried.", nullptr, progress->mazes);
    if (progress->failure) {
        const bool shrinks = progress->phase == HuntProgress::Phase::Shrinking;
        m_headline->set(verdictText(progress->failure->verdict),
                        shrinks ? tr("BooMoo is looking for a smaller input…")
                                : tr("BooMoo is running more tests to find the cause…"),
                        Tone::Bad);
        return;
    }
    m_headline->set(tr("Running…"), progress->mazes > 0 ? tried : tr("It has its first maze."));
    if (progress->maze && settings::reducedMotion.get() == 0) {
        m_maze = titled(*progress->maze, tr("Trying %1").arg(m_judging.sourceName()));
        emit pictureChanged();
    }
}

void ProgramPane::showOutcome(const Judging::Outcome& outcome) {
    const Report& report = outcome.report;
    if (!outcome.error().isEmpty()) {
        m_headline->set(verdictText(outcome), withBreaks(outcome.error()),
                        report.refusal.id == Fact::Id::Stopped ? Tone::Plain : Tone::Bad);
        return;
    }
    const bool hasPassed = report.verdict == Verdict::Passed;
    m_headline->set(verdictText(outcome),
                    report.findings.front().id == Fact::Id::ProgramIsWrong
                        ? tr("Found after %Ln maze(s).", nullptr, report.mazes)
                        : Words::of(report.findings.front()),
                    hasPassed ? Tone::Good : Tone::Bad);
    m_warnings->setText(QString::fromStdString(outcome.build.compilerWords));
    QStringList notes;
    // A failure shows its findings beside its maze.
    for (const Fact& finding :
         std::span(report.findings).subspan(report.failure ? report.findings.size() : 1)) {
        notes << Words::of(finding);
    }
    for (const Fact& note : std::span(report.notes).first(std::min(report.notes.size(), mostNotes))) {
        notes << Words::of(note);
    }
    if (hasPassed) {
        const QLocale locale;
        notes.prepend(tr("Slowest run: %1 s of %2 s.\nMost memory: %3 MiB of %4 MiB.")
                          .arg(locale.toString(report.slowestSeconds, 'f', 2),
                               locale.toString(outcome.limits.seconds),
                               Words::number(mebibytesOf(report.peakBytes)),
                               Words::number(mebibytesOf(outcome.limits.bytes))));
    }
    m_notes->setText(withBreaks(notes.join('\n')));
    m_notes->setVisible(!notes.isEmpty());
}

void ProgramPane::showFailure(const Exam& exam, const Report* report) {
    const int wrong = exam.firstWrong();
    const int mazes = static_cast<int>(exam.test.mazes.size());
    const QString title =
        report != nullptr ? tr("The smallest maze found on which %1 fails") : tr("A maze on which %1 fails");
    m_maze = titled(exam.test.mazes[wrong], title.arg(m_judging.sourceName()),
                    mazes > 1 ? tr("It is maze %1 in a file of %Ln maze(s).", nullptr, mazes).arg(wrong + 1)
                              : QString());
    m_input->setText(QString::fromStdString(exam.test.input()).trimmed());
    m_words->setText(withBreaks(FailureText::wordsByMaze(exam)));
    m_words->setVisible(mazes > 1 && exam.run.ending == Verdict::Passed);

    Comparison::Case shown{&puzzle(), m_maze, printedText(exam, wrong), exam.test.answers[wrong]};
    if (exam.verdict == Verdict::PresentationError) {
        shown.yours = verdictText(exam.verdict);
    }
    if (report != nullptr) {
        const auto has = [report](Fact::Id id) {
            return std::ranges::count(report->findings, id, &Fact::id) > 0;
        };
        shown.findings = {report->findings.begin() + 1, report->findings.end()};
        shown.claim = {report->rule, has(Fact::Id::NoPlanSoShort) ? std::optional<int>(*exam.printed[wrong])
                                                                  : std::nullopt};
        m_showInput->setChecked(has(Fact::Id::SkipsSpaces) || has(Fact::Id::MissesLineEnd) ||
                                has(Fact::Id::ProgramMiscounts));
    }
    m_comparison->setCase(shown);
}

} // namespace boomoo::app
