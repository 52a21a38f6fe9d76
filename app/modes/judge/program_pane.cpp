#include "modes/judge/program_pane.h"

#include "kit/file_dialogs.h"
#include "kit/headline.h"
#include "model/words.h"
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
      m_comparison(new Comparison(bench.theme)) {
    addActions(stage);
    m_name->setObjectName("sourceName");
    m_notes->setObjectName("judgeNotes");
    m_failureButtons = makeGroup(makeRow({makeButton(m_copy), makeButton(m_edit), nullptr}));

    QBoxLayout* source = makeRow({m_name, makeButton(m_choose, "link")}, 10);
    source->setStretch(0, 1);
    QBoxLayout* controls = makeColumn({}, 8);
    controls->addLayout(source);
    controls->addLayout(makeRow({makeButton(m_run, "primary"), makeButton(m_runOnFile), nullptr}));
    m_controls = makeGroup(controls);
    m_chooseButton = makeButton(m_choose, "primary");
    setLayout(makeColumn(
        {m_controls, m_intro, m_chooseButton, m_headline, m_comparison, m_notes, m_failureButtons}, 8));

    connect(m_headline, &Headline::stopClicked, &m_judging, &Judging::stop);
    connect(m_comparison, &Comparison::trackChanged, this, &ProgramPane::pictureChanged);
    connect(&m_judging, &Judging::changed, this, &ProgramPane::refresh);
    connect(&m_judging, &Judging::progressed, this, &ProgramPane::showProgress);
    refresh();
}

TrackPtr ProgramPane::track() const {
    return m_judging.isRunning() && m_maze ? puzzle().stillOf(m_maze) : m_comparison->track();
}

std::pair<QString, QString> ProgramPane::transcript() const {
    const std::optional<Judging::Outcome>& outcome = m_judging.outcome();
    if (outcome && outcome->build.compilerWords) {
        return {tr("The compiler says"), QString::fromStdString(*outcome->build.compilerWords)};
    }
    const Exam* exam = failure();
    if (exam != nullptr && exam->verdict != Verdict::WrongAnswer && !exam->run.errors.empty()) {
        return {tr("Its standard error"), QString::fromStdString(exam->run.errors)};
    }
    const bool isGarbled = exam != nullptr && !exam->run.output.empty() &&
                           (exam->printed.empty() || !exam->printed[exam->suspects().back()]);
    return isGarbled ? std::pair(tr("Its output"), QString::fromStdString(exam->run.output))
                     : std::pair<QString, QString>();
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
    m_copy = makeAction(&stage, {"copyInput", tr("Copy the &input"), "copy"}, [this, &stage] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(failure()->test.input()));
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
    const Document& document = m_bench.document();
    m_judging.run(document.rules(), onOwnMazes ? document.mazes() : std::vector<MazePtr>());
}

void ProgramPane::refresh() {
    const bool hasSource = !m_judging.source().isEmpty();
    const std::optional<Judging::Outcome>& outcome = m_judging.outcome();
    m_controls->setVisible(hasSource);
    m_chooseButton->setVisible(!hasSource);
    m_name->setText(withBreaks(m_judging.sourceName()));
    m_run->setEnabled(hasSource && !m_judging.isRunning());
    m_runOnFile->setEnabled(m_run->isEnabled());
    m_copy->setEnabled(failure() != nullptr);
    m_edit->setEnabled(failure() != nullptr);
    m_failureButtons->setVisible(failure() != nullptr);
    m_intro->setText(
        hasSource
            ? tr("Press Run, and BooMoo tries the program on many mazes, the smallest first. The program can "
                 "read and change your files, so run only code that you trust.\n\n%1")
                  .arg(m_bench.puzzle().about().format)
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
    if (failure() == nullptr) {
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
    if (progress->phase == HuntProgress::Phase::Trying) {
        m_headline->set(tr("Trying…"), tr("Right so far. %1").arg(tried));
    } else {
        m_headline->set(progress->phase == HuntProgress::Phase::Explaining ? tr("Explaining…")
                                                                           : tr("Shrinking…"),
                        tr("It has failed. %1").arg(tried), Tone::Warning);
    }
    if (settings::reducedMotion.get() == 0) {
        m_maze = titled(progress->maze, tr("Trying %1").arg(m_judging.sourceName()));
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
                    report.verdict == Verdict::WrongAnswer
                        ? tr("Found after %Ln maze(s).", nullptr, report.mazes)
                        : Words::of(report.findings.front()),
                    hasPassed ? Tone::Good : Tone::Bad);
    QStringList notes{Words::of(outcome.build.note)};
    for (const Fact& note : std::span(report.notes).last(std::min(report.notes.size(), mostNotes))) {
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
    notes.removeAll(QString());
    m_notes->setText(notes.join('\n'));
    m_notes->setVisible(!notes.isEmpty());
    if (report.failure) {
        showFailure(report);
    }
}

void ProgramPane::showFailure(const Report& report) {
    const Exam& exam = *report.failure;
    const int wrong = exam.suspects().back();
    const int mazes = static_cast<int>(exam.test.mazes.size());
    m_maze = titled(
        exam.test.mazes[wrong], tr("The smallest maze found on which %1 fails").arg(m_judging.sourceName()),
        mazes > 1 ? tr("It is maze %1 in a file of %Ln maze(s).", nullptr, mazes).arg(wrong + 1) : QString());
    m_comparison->setCase({{&puzzle(),
                            m_maze,
                            printedText(exam, wrong),
                            exam.test.answers[wrong],
                            {report.findings.begin() + 1, report.findings.end()},
                            report.rule}});
}

const Exam* ProgramPane::failure() const {
    const std::optional<Judging::Outcome>& outcome = m_judging.outcome();
    return outcome && outcome->report.failure ? &*outcome->report.failure : nullptr;
}

} // namespace boomoo::app
