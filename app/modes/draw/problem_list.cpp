#include "modes/draw/problem_list.h"

#include "model/words.h"
#include "render/marks.h"

namespace boomoo::app {
namespace {

constexpr std::size_t mostProblemsListed = 100;
constexpr std::size_t mostSpotlights = 6;

} // namespace

ProblemList::ProblemList(const Workbench& bench) : RemarkList(tr("Problems"), bench.theme), m_bench(bench) {
    setObjectName("problems");
    connect(this, &RemarkList::picked, this, [this](int row) {
        const bool isProblem = m_answer && row >= 0 && row < std::ssize(m_answer->scan.problems);
        m_marked = isProblem ? m_answer->scan.problems[row].fact.cells : std::vector<Cell>();
        if (!m_marked.empty()) {
            emit marked(m_marked.front());
        }
    });
}

void ProblemList::refresh() {
    const Document& document = m_bench.document;
    m_answer = m_bench.answers.selected();
    m_marked.clear();
    setCurrentRow(-1);

    std::vector<Remark> remarks;
    const auto add = [&remarks](const Problem& problem) {
        remarks.push_back(
            {Words::of(problem.fact), problem.kind == Problem::Kind::ContestRule ? Tone::Plain : Tone::Bad});
    };
    if (m_answer) {
        std::ranges::for_each(std::span(m_answer->scan.problems)
                                  .first(std::min(m_answer->scan.problems.size(), mostProblemsListed)),
                              add);
        if (const std::optional<Problem> problem = fileProblem(*document.maze(), document.count())) {
            add(*problem);
        }
        if (m_answer->scan.limit) {
            remarks.push_back(
                {tr("Not every rule was checked. %1").arg(Words::of(m_answer->scan.limit)), Tone::Warning});
        }
        if (remarks.empty()) {
            remarks.push_back(
                m_answer->isHidden
                    ? Remark{tr("None that can be shown while the answer is hidden."), Tone::Plain}
                    : Remark{tr("None: the maze keeps every contest rule."), Tone::Good});
        }
    }
    setRemarks(std::move(remarks));
}

void ProblemList::paintMarks(Scene& scene) const {
    scene.fill(m_marked, faded(scene.theme().bad, 0.45));
    // Of many cells only the first gets one, which is the one that the sentence names.
    for (const Cell cell :
         std::span(m_marked).first(m_marked.size() <= mostSpotlights ? m_marked.size() : 1)) {
        paintSpotlight(scene, centreOf(cell), scene.theme().bad);
    }
}

} // namespace boomoo::app
