#include "puzzles/cow/watch/cow_watch.h"

#include "kit/controls.h"
#include "model/settings.h"
#include "model/words.h"
#include "modes/watch/answer_headline.h"
#include "puzzles/cow/cow_art.h"
#include "puzzles/cow/watch/why_boards.h"

#include <boomoo/experimental/cow_position.h>

namespace boomoo::app {
namespace {

constexpr int unknownSteps = std::numeric_limits<int>::max();

} // namespace

CowWatch::CowWatch(const Workbench& bench)
    : CowStage(bench, 136),
      m_filter(new BoardFilter(102, bench.theme)),
      m_sortByWalk(makeToggle(this, {"sortByWalk", tr("Sort boards by &walk length"), {}, {Qt::Key_S}},
                              [this] { measureWalks(); })),
      m_showRange(makeToggle(this, {"showRange", tr("Tint where she w&rites nothing"), {}, {Qt::Key_R}},
                             [this] { emit pictureChanged(); })),
      m_details(new QWidget),
      m_graph(new GraphControl(*this, maze(), settings::statesInWatch, onFailure())),
      m_question(maze(), *m_filter, onFailure()),
      m_whyHeading(makeLabel({}, "heading")),
      m_why(makeParagraph()),
      m_galleryHeading(makeLabel({}, "heading")),
      m_sortLink(makeButton(
          "sortLink", {}, this, [this] { m_sortByWalk->trigger(); }, "link")),
      m_clearLink(
          makeButton("clearFilter", tr("Show all"), m_filter, [this] { m_filter->setPattern({}); }, "link")) {
    remember(m_sortByWalk, settings::sortByWalk);
    remember(m_showRange, settings::showRange);
    m_showRange->setToolTip(tr("Tint the cells that she can reach without writing a letter (R)"));
    m_sortLink->setToolTip(m_sortByWalk->toolTip());
    layOut();
    connect(m_filter, &BoardFilter::changed, this, &CowWatch::arrange);
    connect(m_graph, &GraphControl::changed, this, &CowWatch::onGraphChanged);
    connect(&m_question, &BoardQuestion::answered, this, [this] {
        emit pictureChanged();
        emit busyChanged();
    });
    connect(&m_question, &BoardQuestion::entered, this, [this](Board board) {
        if (m_graph->graph() && m_graph->graph()->find(board) >= 0) {
            walkTo(board);
        }
    });
    connect(gallery(), &PaintedList::rowPicked, this,
            [this](int row) { walkTo(gallery()->entry(row).board); });
}

void CowWatch::layOut() {
    QBoxLayout* boards = makeRow({}, 0);
    boards->addLayout(makeColumn({makeLabel(tr("Board now"), "heading"), liveBoard()}));
    boards->addStretch();
    boards->addLayout(
        makeColumn({makeLabel(tr("Filter"), "heading"), m_filter, m_question.field(), nullptr}));
    QBoxLayout* details = makeColumn({});
    details->addLayout(boards);
    // Two lines stay free for the caption, so that the gallery does not move.
    QBoxLayout* story = makeRow({caption(), makeLabel(QStringLiteral("\n"))}, 0);
    story->setStretch(0, 1);
    details->addLayout(story);
    details->addWidget(makeCheckBox(m_showRange));
    details->addSpacing(2);
    details->addLayout(makeRow({m_whyHeading, nullptr, m_graph}));
    details->addWidget(m_why);
    details->addSpacing(4);
    details->addLayout(makeRow({m_galleryHeading, nullptr, m_clearLink, m_sortLink}, 10));
    details->addWidget(m_question.answer());
    details->addWidget(gallery(), 1000);
    details->addStretch(1);
    m_details->setLayout(details);
    m_details->hide();
    m_why->setObjectName("why");

    column().addWidget(makeWatchHeadline(bench()));
    column().addSpacing(6);
    column().addWidget(m_details, 1000);
    column().addStretch(1);
}

void CowWatch::paint(Scene& scene) const {
    if (!m_graph->diagram()) { // The diagram tints a range of its own.
        paintRange(scene, m_wholeRange);
        if (track() && m_showRange->isChecked()) {
            paintFreeRange(scene);
        }
    }
    CowStage::paint(scene);
    m_question.paint(scene);
}

void CowWatch::diagramPointer(const Pointer& event) {
    if (const std::optional<Board> board = m_graph->pointAt(event, time())) {
        walkTo(*board);
    }
}

bool CowWatch::takePasted(const QString& text) {
    return !m_details->isHidden() && m_question.enter(text);
}

bool CowWatch::isBusy() const {
    return m_walking.isRunning() || m_measuring.isRunning() || m_graph->isBusy() || m_question.isBusy();
}

void CowWatch::stop() {
    m_walking.interrupt();
    m_measuring.interrupt();
    m_graph->stop();
}

void CowWatch::answerChanged() {
    const auto answer = cowAnswer(bench().answers.selected());
    if (answer == m_answer) {
        return;
    }
    m_answer = answer;
    m_walking.cancel();
    m_measuring.cancel();
    const bool isExact = answer && answer->solution.status == CowSolution::Status::Exact;
    m_steps.assign(isExact ? answer->solution.wins.size() : 0, unknownSteps);
    m_wholeRange = isExact && m_steps.empty() ? wholeRange(*maze()) : std::vector<Cell>();
    std::ranges::sort(m_wholeRange);
    m_details->setVisible(isExact);
    m_sortByWalk->setEnabled(!m_steps.empty());

    const auto first = isExact && !answer->firstWalk.empty()
                           ? std::make_shared<WalkTrack>(maze(), answer->firstWalk)
                           : nullptr;
    m_chosen = first ? std::optional(first->lastBoard()) : std::nullopt;
    caption()->setText(m_steps.empty() ? QString() : tr("Click a board to see her walk to it."));
    m_whyHeading->setText(tr("Why %1?").arg(Words::number(std::ssize(m_steps))).toUpper());
    m_shown.clear();
    gallery()->setCount(0);
    m_graph->setAllowed(isExact);
    showWalk(first);
    measureWalks();
}

void CowWatch::showWalk(const std::shared_ptr<const CowTrack>& walk) {
    m_graph->setTrack(walk);
    play(walk);
}

void CowWatch::onGraphChanged() {
    const std::shared_ptr<const BoardGraph> graph = m_graph->graph();
    setDiagram(m_graph->diagram());
    m_why->setText(graph ? WhyBoards::aboutCount(*graph) : QString());
    m_showRange->setEnabled(!m_steps.empty() && !m_graph->diagram());
    arrange();
}

void CowWatch::walkTo(Board board) {
    m_chosen = board;
    arrange();
    m_walking.start(
        [maze = maze(), board, limits = settings::limits()](const Job::Worker& worker) {
            return shortestWalks(*maze, {&board, 1}, worker.withStop(limits));
        },
        [this](Walks walks) {
            if (walks.paths.front().empty()) {
                caption()->setText(Words::of(walks.fact));
            } else {
                showWalk(std::make_shared<WalkTrack>(maze(), std::move(walks.paths.front())));
                if (isActive()) {
                    bench().playback.play();
                }
            }
            emit busyChanged();
        });
    showWalk(nullptr);
    caption()->setText(tr("Finding a shortest walk…"));
    emit busyChanged();
}

void CowWatch::measureWalks() {
    const bool isWanted = m_sortByWalk->isChecked() && std::ranges::count(m_steps, unknownSteps) > 0;
    m_measuring.cancel();
    if (isWanted) {
        const auto work = [this, maze = maze(), answer = m_answer,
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

void CowWatch::addLengths(const Lengths& lengths) {
    for (const auto& [win, steps] : lengths) {
        m_steps[win] = steps;
    }
    arrange();
}

void CowWatch::arrange() {
    m_shown.clear();
    for (int win = 0; win < std::ssize(m_steps); ++win) {
        if (m_filter->pattern().accepts(m_answer->solution.wins[win])) {
            m_shown.push_back(win);
        }
    }
    if (m_sortByWalk->isChecked()) {
        std::ranges::stable_sort(m_shown, {}, [this](int win) { return m_steps[win]; });
    }
    gallery()->setEntries(static_cast<int>(m_shown.size()), [this](int row) -> Gallery::Entry {
        const int steps = m_steps[m_shown[row]];
        return {m_answer->solution.wins[m_shown[row]],
                steps == unknownSteps ? QString() : Words::steps(steps)};
    });
    const auto chosen =
        std::ranges::find(m_shown, m_chosen, [this](int win) { return m_answer->solution.wins[win]; });
    gallery()->markRow(chosen == m_shown.end() ? -1 : static_cast<int>(chosen - m_shown.begin()));

    const QString some =
        tr("%1 of %2").arg(Words::number(std::ssize(m_shown)), Words::number(std::ssize(m_steps)));
    const bool isAsked = m_filter->isSet() && m_shown.empty();
    m_galleryHeading->setText((isAsked             ? tr("Why not?")
                               : m_filter->isSet() ? some
                                                   : tr("Winning boards"))
                                  .toUpper());
    m_galleryHeading->setVisible(isAsked || !m_shown.empty());
    gallery()->setVisible(!m_shown.empty());
    m_sortLink->setVisible(!m_shown.empty());
    m_question.ask(isAsked ? m_graph->graph() : nullptr);
    m_clearLink->setVisible(m_filter->isSet());
    m_sortLink->setText(!m_sortByWalk->isChecked() ? tr("Sort by walk")
                        : m_measuring.isRunning()  ? tr("Measuring walks…")
                                                   : tr("Sort by board"));
}

} // namespace boomoo::app
