#include "modes/draw/problem_list.h"

#include "model/words.h"
#include "render/marks.h"

namespace boomoo::app {
namespace {

constexpr std::size_t mostCellsSpotlit = 6;

} // namespace

ProblemList::ProblemList(const Workbench& bench) : RemarkList(tr("Problems"), bench.theme), m_bench(bench) {
    setObjectName("problems");
    connect(this, &RemarkList::picked, this, [this](int row) {
        const bool isProblem = row >= 0 && row < std::ssize(m_problems);
        m_marked = isProblem ? m_problems[row].fact.cells : std::vector<Cell>();
        if (!m_marked.empty()) {
            emit marked(m_marked.front());
        }
    });
}

void ProblemList::refresh() {
    const Document& document = m_bench.document();
    const AnswerPtr answer = m_bench.answers.selected();
    m_problems = m_bench.answers.selectedProblems();
    m_marked.clear();
    setCurrentRow(-1);

    std::vector<Remark> remarks;
    remarks.reserve(m_problems.size() + 1);
    for (const Problem& problem : m_problems) {
        remarks.push_back(
            {Words::of(problem.fact), problem.kind == Problem::Kind::ContestRule ? Tone::Plain : Tone::Bad});
    }
    if (answer && answer->scan.limit) {
        remarks.push_back(
            {tr("Not every rule was checked. %1").arg(Words::of(answer->scan.limit)), Tone::Warning});
    } else if (answer && remarks.empty() && answer->isHidden) {
        remarks.push_back({tr("None that can be shown while the answer is hidden."), Tone::Plain});
    } else if (answer && remarks.empty()) {
        remarks.push_back({document.mindsContestRules()
                               ? tr("None: the maze keeps every contest rule.")
                               : tr("None. The contest’s rules do not apply to a Moving AI file."),
                           Tone::Good});
    }
    setRemarks(std::move(remarks));
}

void ProblemList::paintMarks(Scene& scene) const {
    scene.fill(m_marked, faded(scene.theme().bad, 0.45));
    // If many cells are marked, only the first gets a spotlight. It is the one that the message names.
    for (const Cell cell :
         std::span(m_marked).first(m_marked.size() <= mostCellsSpotlit ? m_marked.size() : 1)) {
        paintSpotlight(scene, centreOf(cell), scene.theme().bad);
    }
}

} // namespace boomoo::app
