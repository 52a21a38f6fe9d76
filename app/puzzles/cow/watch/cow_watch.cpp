#include "puzzles/cow/watch/cow_watch.h"

#include "kit/controls.h"
#include "kit/expander.h"
#include "model/words.h"
#include "modes/watch/answer_headline.h"
#include "puzzles/cow/cow_art.h"
#include "puzzles/cow/watch/why_boards.h"

#include <boomoo/experimental/cow_position.h>

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace boomoo::app {

CowWatch::CowWatch(const Workbench& bench)
    : CowStage(bench, 2),
      m_previous(makeAction(this, {"previousBoard", tr("&Previous board"), "back", {Qt::Key_P}},
                            [this] { choose(boards()[position() - 1]); })),
      m_next(makeAction(this, {"nextBoard", tr("&Next board"), "forward", {Qt::Key_N}},
                        [this] { choose(boards()[position() + 1]); })),
      m_playAll(makeToggle(this, {"playAll", tr("Play &all"), {}, {Qt::Key_A}},
                           [this] {
                               if (m_tour) {
                                   endTour();
                               } else {
                                   beginTour();
                               }
                           })),
      m_browse(makeToggle(this, {"browse", tr("Browse and &filter the boards"), {}, {Qt::Key_B}})),
      m_ask(makeToggle(this, {"askWhyNot", tr("Wh&y is a board not counted?"), {}, {Qt::Key_W}},
                       [this] {
                           if (m_ask->isChecked()) {
                               m_question.field()->setFocus();
                           }
                       })),
      m_graph(new GraphControl(*this, maze(), settings::statesInWatch, onFailure())),
      m_showRange(makeToggle(this, {"showRange", tr("Tint where she w&rites nothing"), {}, {Qt::Key_R}},
                             [this] { emit pictureChanged(); })),
      m_list(new WinList(*this, maze(), gallery(), bench.theme, onFailure())),
      m_question(maze(), m_list->filter(), onFailure()),
      m_strip(new BoardStrip(m_previous, m_next, m_playAll, bench.theme)),
      m_details(new QWidget),
      m_whyHeading(makeLabel({}, "heading")),
      m_why(makeParagraph()) {
    remember(m_showRange, settings::showRange);
    m_ask->setChecked(view().variant == Question);
    layOut();
    connectParts();
    m_list->setAnswer(nullptr);
    for (QAction* action : {m_browse, m_ask, m_showRange}) {
        action->setEnabled(false);
    }
}

void CowWatch::layOut() {
    tellUnderBoard(m_strip);
    m_why->setObjectName("why");
    QWidget* browser = makeExpander(m_browse, m_list);
    QBoxLayout* details = makeColumn({m_whyHeading, m_why}, 0);
    details->insertSpacing(1, 6);
    details->addSpacing(14);
    details->addWidget(browser);
    details->addWidget(makeExpander(m_ask, makeGroup(makeColumn({m_question.field(), m_question.answer()}))));
    details->addWidget(makeExpander(m_graph->action()));
    details->addStretch(1);
    connect(m_browse, &QAction::toggled, this,
            [=](bool isOpen) { details->setStretchFactor(browser, isOpen ? 1000 : 0); });
    m_details->setLayout(details);
    m_details->hide();
    column().addWidget(makeWatchHeadline(bench()));
    column().addSpacing(10);
    column().addWidget(m_details, 1000);
    column().addStretch(1);
}

void CowWatch::connectParts() {
    connect(m_list, &WinList::changed, this, &CowWatch::onListChanged);
    connect(m_list, &WinList::busyChanged, this, &Stage::busyChanged);
    connect(&m_list->filter(), &BoardFilter::changed, this, &CowWatch::endTour);
    connect(m_graph, &GraphControl::changed, this, &CowWatch::onGraphChanged);
    connect(&m_question, &BoardQuestion::answered, this, [this] {
        emit pictureChanged();
        emit busyChanged();
    });
    connect(&m_question, &BoardQuestion::entered, this, [this](Board board) {
        if (m_graph->graph() && m_graph->graph()->find(board) >= 0) {
            choose(board);
        }
    });
    connect(gallery(), &PaintedList::rowPicked, this,
            [this](int row) { choose(gallery()->entry(row).board); });
    connect(m_strip, &BoardStrip::picked, this, [this](int index) { choose(boards()[index]); });
    connect(&bench().playback, &Playback::finished, this, &CowWatch::continueTour);
    // A filter that cannot be seen would hide boards for no visible reason.
    for (const QAction* section : {m_browse, m_ask}) {
        connect(section, &QAction::toggled, this, [this] {
            if (!m_browse->isChecked() && !m_ask->isChecked() && m_list->filter().isSet()) {
                m_list->filter().setPattern({});
            }
        });
    }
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
        choose(*board);
    }
}

bool CowWatch::takePasted(const QString& text) {
    if (m_details->isHidden() || !BoardQuestion::read(text)) {
        return false;
    }
    m_ask->setChecked(true);
    return m_question.enter(text);
}

bool CowWatch::isBusy() const {
    return m_walking.isRunning() || m_list->isBusy() || m_graph->isBusy() || m_question.isBusy();
}

void CowWatch::stop() {
    m_walking.interrupt();
    m_list->stop();
    m_graph->stop();
}

void CowWatch::answerChanged() {
    const auto answer = cowAnswer(bench().answers.selected());
    if (std::exchange(m_answer, answer) == answer) {
        return;
    }
    m_walking.cancel();
    m_tour.reset();
    const bool isExact = answer && answer->solution.status == CowSolution::Status::Exact;
    const auto wins = isExact ? std::ssize(answer->solution.wins) : 0;
    m_wholeRange = isExact && wins == 0 ? wholeRange(*maze()) : std::vector<Cell>();
    std::ranges::sort(m_wholeRange);
    m_details->setVisible(isExact);
    m_browse->setEnabled(wins > 0);
    m_ask->setEnabled(isExact);
    m_whyHeading->setText(tr("Why %1?").arg(Words::number(wins)).toUpper());

    const auto first = isExact && !answer->firstWalk.empty()
                           ? std::make_shared<WalkTrack>(maze(), answer->firstWalk)
                           : nullptr;
    m_chosen = first ? std::optional(first->lastBoard()) : std::nullopt;
    m_list->setAnswer(isExact ? answer : nullptr);
    m_graph->setAllowed(isExact);
    showWalk(first);
}

void CowWatch::onGraphChanged() {
    const std::shared_ptr<const BoardGraph> graph = m_graph->graph();
    setDiagram(m_graph->diagram());
    m_why->setText(graph ? WhyBoards::aboutCount(*graph) : QString());
    m_showRange->setEnabled(m_browse->isEnabled() && !m_graph->diagram());
    onListChanged();
}

void CowWatch::onListChanged() {
    const int matches = static_cast<int>(m_list->boards().size());
    if (m_list->filter().isSet() && matches == 0) {
        m_ask->setChecked(true);
    }
    m_question.ask(m_list->filter().isSet() ? m_graph->graph() : nullptr, matches);
    refreshStrip();
}

int CowWatch::position() const {
    const std::vector<Board> all = boards();
    const auto found = std::ranges::find(all, m_chosen, [](Board board) { return std::optional(board); });
    return found == all.end() ? -1 : static_cast<int>(found - all.begin());
}

void CowWatch::choose(Board board) {
    m_tour.reset();
    walkTo(board);
}

/// The last walk stays up until the next one is found, so that the picture does not flash.
void CowWatch::walkTo(Board board) {
    m_chosen = board;
    m_walking.start(
        [maze = maze(), board, limits = settings::limits()](const Job::Worker& worker) {
            return shortestWalks(*maze, {&board, 1}, worker.withStop(limits));
        },
        [this](Walks walks) {
            if (walks.paths.front().empty()) {
                endTour();
                showWalk(nullptr);
                emit said(Words::of(walks.fact));
            } else {
                showWalk(std::make_shared<WalkTrack>(maze(), std::move(walks.paths.front())));
                if (isActive()) {
                    bench().playback.play();
                }
            }
            emit busyChanged();
        });
    bench().playback.seek(time());
    caption()->setText(tr("Finding a shortest walk…"));
    refreshStrip();
    emit busyChanged();
}

void CowWatch::showWalk(const std::shared_ptr<const CowTrack>& walk) {
    m_graph->setTrack(walk);
    play(walk);
}

void CowWatch::beginTour() {
    m_tour = Tour{m_list->boards()};
    walkTo(m_tour->boards.front());
}

void CowWatch::continueTour() {
    if (m_tour && position() + 1 < std::ssize(m_tour->boards)) {
        walkTo(m_tour->boards[position() + 1]);
    }
}

void CowWatch::timeChanged() {
    CowStage::timeChanged();
    if (m_tour && !m_walking.isRunning() && boardNow() == m_chosen && m_tour->won == position()) {
        ++m_tour->won;
        refreshStrip();
    }
}

void CowWatch::endTour() {
    m_tour.reset();
    refreshStrip();
}

void CowWatch::refreshStrip() {
    std::vector<Board> all = boards();
    const int count = static_cast<int>(all.size());
    const int place = position();
    const QString total = Words::number(count);
    const QString number = Words::number(m_tour ? m_tour->won : place + 1);
    const QString brief = tr("%1 of %2").arg(number, total);
    QStringList texts{tr("Board %1 of %2").arg(number, total), brief};
    if (m_tour) {
        texts = {tr("Boards won: %1 of %2").arg(number, total), tr("Won: %1 of %2").arg(number, total),
                 brief};
    } else if (place < 0) {
        texts = {tr("%Ln board(s)", nullptr, count)};
    }
    m_strip->set(std::move(all), place, std::move(texts));
    gallery()->markRow(m_tour && m_tour->boards != m_list->boards() ? -1 : place);
    m_previous->setEnabled(place > 0);
    m_next->setEnabled(place + 1 < count);
    m_playAll->setEnabled(count > 0);
    m_playAll->setChecked(m_tour.has_value());
}

} // namespace boomoo::app
