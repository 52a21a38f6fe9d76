#include "modes/judge/class_pane.h"

#include "kit/file_dialogs.h"
#include "kit/headline.h"
#include "model/maze_files.h"
#include "model/paths.h"
#include "model/words.h"
#include "render/lettering.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace boomoo::app {

ClassPane::ClassPane(const Workbench& bench, Stage& stage)
    : m_bench(bench),
      m_stage(stage),
      m_class(bench.classJudging),
      m_chooseFolder(makeAction(&stage, {"chooseClassFolder", tr("Choose a fol&der…")},
                                [this] {
                                    askForFolder(m_bench.window, tr("Choose the class's folder"), {},
                                                 [&judging = m_class](const QString& folder) {
                                                     judging.choose({folder});
                                                 });
                                })),
      m_chooseSources(
          makeAction(&stage, {"chooseClassSources", tr("Choose &sources…")}, [this] { chooseSources(); })),
      m_run(makeAction(&stage, {"runClass", tr("Judge all &by the test set")},
                       [this] { m_class.run(m_bench.judgedPuzzle(), m_bench.judging.options(), {}); })),
      m_runOnFile(makeAction(
          &stage, {"runClassOnFile", tr("&Judge all by the open file")},
          [this] { m_class.run(m_bench.puzzle(), m_bench.judging.options(), m_bench.document().mazes()); })),
      m_export(makeAction(&stage, {"exportClass", tr("E&xport the table as CSV…"), "export"},
                          [this] { exportTable(); })),
      m_intro(makeParagraph({}, "muted")),
      m_headline(new Headline(tr("The class"))) {
    const std::array buttons{makeButton(m_run, "primary"), makeButton(m_runOnFile), makeButton(m_export)};
    setLayout(makeColumn(
        {makeGroup(
             makeRow({makeButton(m_chooseFolder, "link"), makeButton(m_chooseSources, "link"), nullptr}, 12)),
         m_headline, m_intro, buttons[0], buttons[1], buttons[2]},
        8));
    showWhileEnabled(buttons[0], m_run);
    showWhileEnabled(buttons[1], m_runOnFile);
    showWhileEnabled(buttons[2], m_export);
    connect(m_headline, &Headline::stopClicked, &m_class, &ClassJudging::stop);
    connect(&m_class, &ClassJudging::changed, this, &ClassPane::refresh);
    connect(&bench.judging, &Judging::optionsChanged, this, &ClassPane::refresh);
    refresh();
}

void ClassPane::chooseSources() {
    QStringList suffixes;
    for (const std::string& suffix : system::sourceSuffixes()) {
        suffixes << QString::fromStdString(suffix);
    }
    askForFilesToOpen(m_bench.window, tr("Choose the class's programs"), {tr("Sources"), suffixes}, {},
                      [&judging = m_class](const QStringList& paths) { judging.choose(paths); });
}

void ClassPane::exportTable() {
    system::Paths inputs = m_class.sources();
    const system::Paths& mazes = m_bench.document().origin().inputs;
    inputs.insert(inputs.end(), mazes.begin(), mazes.end());
    askForFileToSave(m_bench.window, tr("Export the table"), {tr("CSV files"), {"csv"}},
                     fromDiskPath(m_class.sources().front().parent_path() / "results.csv"),
                     [stage = QPointer(&m_stage), inputs,
                      text = system::csvOf(m_class.rows(), m_class.tests().size())](const QString& path) {
                         const auto error = files::save({{path, text}}, inputs);
                         if (stage) {
                             emit stage->said(error ? Words::of(*error) : tr("Exported to %1").arg(path));
                         }
                     });
}

void ClassPane::refresh() {
    const int programs = static_cast<int>(m_class.sources().size());
    const int judged = static_cast<int>(m_class.rows().size());
    const auto hasPassed = [](const system::ClassRow& row) {
        return Judging::Outcome{row.judgement, {}}.error().isEmpty() &&
               row.judgement.report.verdict == Verdict::Passed;
    };
    m_run->setEnabled(programs > 0 && !m_class.isRunning());
    m_runOnFile->setEnabled(m_run->isEnabled() && &m_bench.judgedPuzzle() == &m_bench.puzzle());
    m_export->setEnabled(judged > 0 && !m_class.isRunning());
    m_headline->setVisible(programs > 0);
    m_headline->setBusy(m_class.isRunning());
    m_headline->setProgress(1.0 * judged / std::max(programs, 1));
    const QString count = judged == 0
                              ? tr("%Ln program(s)", nullptr, programs)
                              : tr("%1 of %2 pass")
                                    .arg(Words::number(std::ranges::count_if(m_class.rows(), hasPassed)),
                                         Words::number(judged));
    const QString rest = m_class.isRunning() && judged < programs
                             ? tr("BooMoo is judging %1.").arg(m_class.nameOf(judged))
                         : judged > 0 && judged < programs
                             ? tr("%Ln program(s) still to be judged.", nullptr, programs - judged)
                             : QString();
    m_headline->set(count, withBreaks(m_class.error().isEmpty() ? rest : m_class.error()),
                    m_class.error().isEmpty() ? Tone::Plain : Tone::Bad);
    m_intro->setText(
        programs == 0 ? tr("Choose a folder of programs or several sources, or drop them here. BooMoo makes "
                           "a table of programs by tests.")
        : judged == 0
            ? tr("The programs can read and change your files, so run only code that you trust.")
            : tr("Click a cell of the table to run that program on that test, and see why it fails."));
}

} // namespace boomoo::app
