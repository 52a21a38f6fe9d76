#include "modes/judge/options_line.h"

#include "kit/form_dialog.h"
#include "model/settings.h"
#include "model/words.h"
#include "modes/judge/compiler_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include <limits>

namespace boomoo::app {

OptionsLine::OptionsLine(const Workbench& bench, Stage& stage)
    : m_bench(bench), m_text(makeParagraph({}, "muted")) {
    m_text->setObjectName("judgeOptions");
    QPushButton* change = makeButton(
        makeAction(&stage, {"changeOptions", tr("Judge's o&ptions…")}, [this] { askForOptions(); }), "link");
    change->setText(tr("Change…"));
    QBoxLayout* row = makeRow({m_text, change}, 10);
    row->setStretch(0, 1);
    row->setAlignment(change, Qt::AlignTop);
    setLayout(row);
    connect(&bench.judging, &Judging::optionsChanged, this, &OptionsLine::refresh);
    refresh();
}

void OptionsLine::refresh() {
    const auto& [rules, seed, limits] = m_bench.judging.options();
    const QString ofLimits =
        limits.seconds && limits.bytes
            ? tr("%1 s and %2 MiB")
                  .arg(Words::number(qRound(*limits.seconds)), Words::number(mebibytesOf(*limits.bytes)))
            : tr("the contest's limits");
    m_text->setText(tr("%1, with seed %2 and %3")
                        .arg(m_bench.judgedPuzzle().about().name, QString::number(seed), ofLimits));
}

void OptionsLine::askForOptions() {
    constexpr int mostSeconds = 3600;
    constexpr int mostMebibytes = 1 << 16;
    auto* dialog = new FormDialog(m_bench.window, tr("Judge's options"), tr("OK"));
    const JudgeOptions& now = m_bench.judging.options();
    QList<QAction*> puzzles;
    for (const Puzzle* puzzle : m_bench.puzzles) {
        puzzles << makeToggle(dialog, {"judged-" + puzzle->about().id, puzzle->about().name});
        puzzles.back()->setChecked(puzzle == &m_bench.judgedPuzzle());
    }
    dialog->form().addRow(tr("Puzzle"), makeSwitch(puzzles));
    auto* compiler = new CompilerField(settings::compiler());
    dialog->form().addRow(tr("Compiler"), compiler);
    const NumberField* seed =
        dialog->addNumber("seed", tr("&Seed"), 0, std::numeric_limits<int>::max(), now.seed);
    auto* hasOwnLimits = new QCheckBox(tr("&Other limits than the contest's"));
    hasOwnLimits->setObjectName("ownLimits");
    hasOwnLimits->setChecked(now.limits.seconds.has_value());
    dialog->form().addRow(hasOwnLimits);
    const RunLimits usual = contestLimits(m_bench.judgedPuzzle().kind(), false);
    NumberField* seconds = dialog->addNumber("seconds", tr("&Time in seconds"), 1, mostSeconds,
                                             qRound(now.limits.seconds.value_or(usual.seconds)));
    NumberField* memory =
        dialog->addNumber("mebibytes", tr("&Memory in MiB"), 16, mostMebibytes,
                          static_cast<int>(mebibytesOf(now.limits.bytes.value_or(usual.bytes))));
    const auto showLimits = [=](bool shows) {
        dialog->setApplies(seconds, shows);
        dialog->setApplies(memory, shows);
    };
    showLimits(hasOwnLimits->isChecked());
    connect(hasOwnLimits, &QCheckBox::toggled, dialog, showLimits);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const Puzzle* chosen =
            m_bench.puzzles[std::ranges::find_if(puzzles, &QAction::isChecked) - puzzles.begin()];
        JudgeOptions options{chosen == &m_bench.puzzle() ? nullptr : chosen, seed->number()};
        if (hasOwnLimits->isChecked()) {
            options.limits = {seconds->number(), static_cast<std::uint64_t>(memory->number()) << 20};
        }
        settings::setCompiler(compiler->path());
        m_bench.judging.setOptions(options);
    });
    m_bench.closeWithDocument(dialog);
    dialog->open();
}

} // namespace boomoo::app
