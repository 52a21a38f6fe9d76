#include "modes/search/code_pane.h"

namespace boomoo::app {

CodePane::CodePane(Stage& stage, const Workbench& bench)
    : m_hideAnswers(bench.actions.hideAnswers),
      m_pseudocode(new CodeView(bench.theme)),
      m_listing(new ListingView(bench.theme, 1000)) {
    for (const ActionSpec& spec : {ActionSpec{"inPseudocode", tr("Pseudocode")}, ActionSpec{"inCpp", "C++"},
                                   ActionSpec{"inPython", "Python"}}) {
        m_choices << makeAction(&stage, spec, [this, choice = static_cast<int>(m_choices.size())] {
            settings::code.set(choice);
            refresh();
        });
    }
    m_listing->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_listing->setMinimumHeight(120);
    setLayout(makeColumn({makeSwitch(m_choices), m_pseudocode, m_listing}, 4));
    m_listing->hide();
    connect(m_hideAnswers, &QAction::toggled, this, &CodePane::refresh);
    connect(this, &CodePane::changed, &stage, &Stage::trackChanged);
}

void CodePane::setCode(const QString& program, std::vector<Line> lines) {
    m_program = program;
    m_lines = std::move(lines);
    QStringList texts;
    for (const Line& line : m_lines) {
        texts << line.text;
    }
    m_pseudocode->setLines(texts);
    refresh();
}

void CodePane::light(int line) {
    m_pseudocode->light(line);
    m_listing->light(line >= 0 ? QStringList(m_lines[line].part) : QStringList());
}

void CodePane::refresh() {
    // A whole program is the answer to the exercise, so it hides with the answers.
    const bool isAllowed = !m_hideAnswers->isChecked();
    const int choice = isAllowed ? settings::code.get() : settings::Pseudocode;
    for (QAction* action : m_choices.mid(1)) {
        action->setEnabled(isAllowed);
    }
    m_choices[choice]->setChecked(true);
    m_pseudocode->setVisible(choice == settings::Pseudocode);
    m_listing->setVisible(choice != settings::Pseudocode);
    m_listing->setListing(
        showsProgram()
            ? Listing::read(m_program, choice == settings::InCpp ? CodeLanguage::Cpp : CodeLanguage::Python)
            : Listing());
    emit changed();
}

} // namespace boomoo::app
