#include "puzzles/cow/watch/win_list.h"

#include "kit/controls.h"
#include "model/settings.h"
#include "model/words.h"

#include <boomoo/experimental/cow_position.h>

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <limits>

namespace boomoo::app {
namespace {

constexpr int unknownSteps = std::numeric_limits<int>::max();

} // namespace

WinList::WinList(QWidget& stage, std::shared_ptr<const CowMaze> maze, Gallery* gallery, const Theme& theme,
                 Job::OnFailure onFailure)
    : m_maze(std::move(maze)),
      m_gallery(gallery),
      m_filter(new BoardFilter(84, theme)),
      m_sortByWalk(makeToggle(&stage, {"sortByWalk", tr("Sort boards by &walk length"), {}, {Qt::Key_S}},
                              [this] { measureWalks(); })),
      m_count(makeParagraph({}, "muted")),
      m_sortLink(makeButton(
          "sortLink", {}, this, [this] { m_sortByWalk->trigger(); }, "link")),
      m_clearLink(makeButton(
          "clearFilter", tr("Show all"), this, [this] { m_filter->setPattern({}); }, "link")),
      m_measuring(std::move(onFailure)) {
    remember(m_sortByWalk, settings::sortByWalk);
    m_sortLink->setToolTip(m_sortByWalk->toolTip());
    m_count->setObjectName("filterCount");
    QBoxLayout* top = makeRow({m_filter}, 12);
    top->addLayout(makeColumn({m_count, m_clearLink, nullptr, m_sortLink}, 2), 1);
    QBoxLayout* column = makeColumn({m_gallery}, 8);
    column->insertLayout(0, top);
    column->setStretchFactor(m_gallery, 1000);
    column->addStretch(1);
    setLayout(column);
    connect(m_filter, &BoardFilter::changed, this, &WinList::arrange);
}

void WinList::setAnswer(std::shared_ptr<const CowAnswer> answer) {
    m_gallery->setCount(0); // Its entries are the old answer's.
    m_answer = std::move(answer);
    m_steps.assign(m_answer ? m_answer->solution.wins.size() : 0, unknownSteps);
    m_sortByWalk->setEnabled(!m_steps.empty());
    measureWalks();
}

std::vector<Board> WinList::boards() const {
    std::vector<Board> boards(m_shown.size());
    std::ranges::transform(m_shown, boards.begin(), [this](int win) { return m_answer->solution.wins[win]; });
    return boards;
}

void WinList::measureWalks() {
    m_measuring.cancel();
    if (m_sortByWalk->isChecked() && std::ranges::count(m_steps, unknownSteps) > 0) {
        const auto work = [this, maze = m_maze, answer = m_answer,
                           limits = settings::limits()](const Job::Worker& worker) {
            Lengths batch;
            Control control = worker.withStop(limits);
            control.onProgress = [&](const Progress&) {
                if (!batch.empty()) {
                    worker.post([this, found = std::exchange(batch, {})] { addLengths(found); });
                }
            };
            boomoo::measureWalks(*maze, answer->solution.wins, control,
                                 [&batch](int win, int steps) { batch.emplace_back(win, steps); });
            return batch;
        };
        m_measuring.start(work, [this](const Lengths& last) {
            addLengths(last);
            emit busyChanged();
        });
    }
    arrange();
    emit busyChanged();
}

void WinList::addLengths(const Lengths& lengths) {
    for (const auto& [win, steps] : lengths) {
        m_steps[win] = steps;
    }
    arrange();
}

void WinList::arrange() {
    m_shown.clear();
    for (int win = 0; win < std::ssize(m_steps); ++win) {
        if (m_filter->pattern().accepts(m_answer->solution.wins[win])) {
            m_shown.push_back(win);
        }
    }
    if (m_sortByWalk->isChecked() && !m_shown.empty()) {
        // Among walks of one length, the one that Watch opens with comes first.
        const Board opening =
            m_answer->firstWalk.empty() ? Board() : boardsAlong(*m_maze, m_answer->firstWalk).back();
        std::ranges::stable_sort(m_shown, {}, [&](int win) {
            return std::pair(m_steps[win], m_answer->solution.wins[win] != opening);
        });
    }
    m_gallery->setEntries(static_cast<int>(m_shown.size()), [this](int row) -> Gallery::Entry {
        const int steps = m_steps[m_shown[row]];
        return {m_answer->solution.wins[m_shown[row]],
                steps == unknownSteps ? QString() : Words::steps(steps)};
    });
    m_count->setText(
        m_filter->isSet()
            ? tr("%1 of %2").arg(Words::number(std::ssize(m_shown)), Words::number(std::ssize(m_steps)))
            : tr("Click a square to ask for M, O or no letter there."));
    m_gallery->setVisible(!m_shown.empty());
    m_clearLink->setVisible(m_filter->isSet());
    m_sortLink->setVisible(!m_shown.empty());
    m_sortLink->setText(!m_sortByWalk->isChecked() ? tr("Sort by walk")
                        : isBusy()                 ? tr("Measuring walks…")
                                                   : tr("Sort by board"));
    emit changed();
}

} // namespace boomoo::app
