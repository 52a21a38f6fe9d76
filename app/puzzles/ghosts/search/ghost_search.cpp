#include "puzzles/ghosts/search/ghost_search.h"

#include "model/words.h"
#include "modes/search/search_limits.h"
#include "puzzles/ghosts/ghost_answer.h"
#include "puzzles/ghosts/search/neighbour_stage.h"
#include "puzzles/ghosts/search/search_text.h"
#include "puzzles/ghosts/search/textbook_search.h"

#include <algorithm>

namespace boomoo::app {
namespace {

std::vector<CodePane::Line> pseudocodeOf(const TextbookSearch& search) {
    // The programs' parts are in the order of `SearchLine`.
    constexpr std::array parts{"begin", "loop",  "side", "take", "goal", "move",
                               "legal", "other", "seen", "push", "join", "fail"};
    std::vector<CodePane::Line> rows;
    rows.reserve(search.code.size());
    for (const auto& [line, text] : search.code) {
        rows.push_back({text, line ? parts[static_cast<int>(*line)] : ""});
    }
    return rows;
}

/// The result is the row of the pseudocode that shows a line, or -1 if there is no line.
int rowOf(std::optional<SearchLine> line, Algorithm algorithm) {
    const std::vector<TextbookSearch::Line> code = TextbookSearch::of(algorithm).code;
    const auto found = std::ranges::find(code, line, &TextbookSearch::Line::line);
    return line && found != code.end() ? static_cast<int>(found - code.begin()) : -1;
}

} // namespace

GhostSearch::GhostSearch(const Workbench& bench)
    : Stage(bench),
      m_maze(ghostMaze(bench.document().maze())),
      m_headline(new Headline(tr("Search"))),
      m_queues(new Queues(bench.theme)),
      m_successors(new SuccessorList(*m_maze, bench.theme)),
      m_recordings(m_maze, onFailure()) {
    column().setSpacing(8);
    column().addWidget(makeAlgorithmSwitch());
    m_code = new CodePane(*this, bench);
    m_stride = new StrideSwitch(*this, tr("By &layer"));
    if (m_maze->ghosts.size() > SearchRecord::mostGhostsForLines) {
        m_stride->forbidLines(tr("With more than four ghosts, a state has too many moves to go by lines."));
    }
    m_tableControl = new TableControl(*this, m_maze, settings::statesInSearch, true);
    m_algorithmPart = makeGroup(makeColumn({m_code, m_stride, m_queues}, 8));
    static_cast<QBoxLayout*>(m_algorithmPart->layout())->setStretch(0, 1);
    m_movesPart = makeGroup(makeColumn({makeLabel(tr("Moves from here"), "heading"), m_successors}, 2));
    m_movesPart->layout()->setContentsMargins(0, 2, 0, 0);
    static_cast<QBoxLayout*>(m_movesPart->layout())->setStretch(1, 1);
    m_racePart = makeRaceNotes();
    m_headline->reserveLines(3);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_headline, m_algorithmPart, m_racePart, m_tableControl}) {
        column().addWidget(part);
    }
    column().addWidget(m_movesPart, 1000);
    column().addStretch(1);
    // The new view replaces this stage, so it must wait until the click is over.
    const QAction* neighbours = makeAction(this, {"neighbours", tr("Lists of &neighbours"), {}, {Qt::Key_N}});
    connect(
        neighbours, &QAction::triggered, &bench.model,
        [&model = bench.model] { model.setView({Mode::Search, NeighbourStage::Counts}); },
        Qt::QueuedConnection);
    column().addWidget(makeButton(actions().back(), "link"));
    connect(m_code, &CodePane::changed, this, &GhostSearch::shareRoom);

    connect(m_headline, &Headline::stopClicked, this, &GhostSearch::stop);
    connect(m_headline, &Headline::retryClicked, this, [this] {
        m_recordings.request(m_algorithms);
        onRecorded();
    });
    connect(&m_recordings, &Recordings::changed, this, &GhostSearch::onRecorded);
    connect(m_tableControl, &TableControl::choiceChanged, this, &GhostSearch::onRecorded);
    connect(m_stride, &StrideSwitch::chosen, this, [this] {
        if (m_search) {
            const int expansions = m_search->clock().momentAt(step()).expansions;
            const TrackPtr track = rebuild();
            setTrack(track, m_search->clock().stepAfter(expansions));
        }
    });
    connect(m_successors, &PaintedList::rowPicked, this, [this](int row) {
        m_successors->markRow(row);
        emit pictureChanged();
    });
    actions().at(view().variant)->trigger(); // The searches are the stage's first actions.
}

QWidget* GhostSearch::makeAlgorithmSwitch() {
    QList<QAction*> actions;
    for (const Algorithm algorithm : everyAlgorithm) {
        const TextbookSearch search = TextbookSearch::of(algorithm);
        actions << makeAction(this, {search.objectName, search.label, {}, {search.key}},
                              [this, algorithm] { choose({algorithm}); });
    }
    const QKeySequence nextDigit(QString::number(actions.size() + 1));
    actions << makeAction(this, {"race", tr("Ra&ce"), {}, {nextDigit, Qt::Key_C}},
                          [this] { choose({everyAlgorithm.begin(), everyAlgorithm.end()}); });
    QWidget* choice = makeSwitch(actions);
    actions.front()->setChecked(true);
    return choice;
}

QWidget* GhostSearch::makeRaceNotes() {
    QBoxLayout* notes = makeColumn({}, 2);
    for (std::size_t runner = 0; runner < everyAlgorithm.size(); ++runner) {
        const TextbookSearch search = TextbookSearch::of(everyAlgorithm[runner]);
        notes->addWidget(makeLabel(tr("%1  %2").arg(runner + 1).arg(search.label), "strong"));
        notes->addWidget(makeParagraph(search.idea, "muted"));
        notes->addSpacing(6);
    }
    notes->addWidget(makeLabel(tr("BooMoo"), "strong"));
    notes->addWidget(makeParagraph(
        tr("BooMoo’s own solver mostly plans one ghost at a time, so its states cannot be compared."),
        "muted"));
    notes->addSpacing(6);
    return makeGroup(notes);
}

void GhostSearch::paint(Scene& scene) const {
    Stage::paint(scene);
    if (const int row = m_successors->chosenRow(); m_search && row >= 0 && !m_tableControl->choice()->probe) {
        paintJointMove(scene, *m_maze, m_search->clock().poseAt(step()), m_successors->cellsAfter(row));
    }
}

bool GhostSearch::pointer(const Pointer& event) {
    if (event.kind == Pointer::Kind::Click && m_search && !m_table) {
        const int ghost = event.pieceAmong(m_search->clock().poseAt(step()));
        if (std::exchange(m_chosenGhost, ghost == m_chosenGhost ? -1 : ghost) != m_chosenGhost) {
            extendTrack(rebuild());
        }
    }
    return m_tableControl->dragGhost(event, time());
}

void GhostSearch::diagramPointer(const Pointer& event) {
    if (event.kind != Pointer::Kind::Click) {
        m_tableControl->pointAt(event, time());
    } else if (const std::optional<int> expanded = m_table->stepIn(event.cell(), time())) {
        bench().playback.seek(*expanded);
    } else if (m_tableControl->choice()->probe) {
        emit said(tr("The search does not expand that state."));
    }
}

QString GhostSearch::describe(Cell cell) const {
    return m_search && m_maze->grid.isFloor(cell)
               ? tr("cell number %1").arg(m_search->clock().record().numberOf(cell))
               : QString();
}

void GhostSearch::timeChanged() {
    if (std::exchange(m_describedStep, step()) != step()) {
        // A search that goes by layers places no ghosts, so the ghosts stay where they were put.
        if (m_stride->stride() != Stride::Layer) {
            m_tableControl->release();
        }
        refresh();
    }
}

void GhostSearch::workFailed() {
    refreshWork();
    m_headline->set(tr("No search"), {});
    m_headline->setCanRetry(true);
}

void GhostSearch::choose(std::vector<Algorithm> algorithms) {
    m_algorithms = std::move(algorithms);
    m_algorithmPart->setVisible(!isRace());
    m_racePart->setVisible(isRace());
    const TextbookSearch search = TextbookSearch::of(m_algorithms.front());
    m_code->setCode("ghosts-" + search.optionName, pseudocodeOf(search));
    m_tableControl->release();
    setTrack(rebuild());
    m_recordings.request(m_algorithms);
    onRecorded();
}

TrackPtr GhostSearch::rebuild() {
    std::vector<RecordedSearch> searches;
    searches.reserve(m_algorithms.size());
    for (const Algorithm algorithm : m_algorithms) {
        searches.push_back(m_recordings.of(algorithm));
    }
    const bool isReady =
        std::ranges::all_of(searches, [](const auto& search) { return search.record != nullptr; });
    const auto choice = m_tableControl->isOn() ? m_tableControl->choice() : nullptr;
    m_search.reset();
    m_race.reset();
    m_table.reset();
    if (isReady && !isRace()) {
        const RecordedSearch& search = searches.front();
        m_stride->suggest(SearchClock::strideFor(search));
        const SearchClock clock(search, m_stride->stride());
        m_search = std::make_shared<SearchTrack>(m_maze, clock, choice != nullptr, m_chosenGhost);
        m_table = choice ? std::make_shared<SearchTable>(m_maze, choice, clock) : nullptr;
    } else if (isReady) {
        m_race = std::make_shared<RaceTrack>(m_maze, searches, m_recordings.solverRun(), choice);
    }
    m_describedStep = -1;
    m_tableControl->setTable(m_table);
    setDiagram(m_table);
    return m_search ? TrackPtr(m_search) : m_race;
}

void GhostSearch::onRecorded() {
    extendTrack(rebuild());
    m_describedStep = step();
    refreshWork();
    refresh();
    emit busyChanged();
}

/// A whole program takes the room that the list of moves has otherwise.
void GhostSearch::shareRoom() {
    column().setStretchFactor(m_algorithmPart, m_code->showsProgram() ? 1000 : 0);
    m_movesPart->setVisible(m_search && m_search->clock().currentAt(step()) && !m_code->showsProgram());
}

void GhostSearch::refreshWork() {
    m_headline->setBusy(isBusy());
    m_headline->setCanRetry(!isBusy() && std::ranges::any_of(m_algorithms, [this](Algorithm algorithm) {
        return m_recordings.of(algorithm).reason == Reason::Stopped;
    }));
}

void GhostSearch::refresh() {
    shareRoom();
    m_queues->setVisible(m_search != nullptr);
    if (m_race) {
        m_headline->setHeading({tr("Counted in states expanded"), tr("Race")});
        m_headline->set(m_race->standingAt(step()), m_race->caption(step()));
    } else if (m_search) {
        const SearchClock& clock = m_search->clock();
        const SearchRecord::Moment moment = clock.momentAt(step());
        const SearchText text(*m_maze, clock, step());
        const QString states = Words::states(clock.record().statesAt(moment));
        const bool isShort = clock.search().reason != Reason::None && (step() == 0 || clock.isResult(step()));
        m_headline->setHeading({tr("%1 · %2 expanded").arg(states, Words::number(moment.expansions)), states,
                                Words::number(clock.record().statesAt(moment))});
        m_headline->set(text.title(), isShort ? whyCutShort(clock.search().reason) : text.sentences(),
                        isShort ? Tone::Warning : Tone::Plain);
        m_code->light(rowOf(clock.lineAt(step()), clock.record().algorithm()));
        m_queues->setMoment(clock.record(), moment);
        m_successors->setStep(clock, step());
    } else {
        m_code->light(-1);
        m_headline->setHeading({tr("Search")});
        m_headline->set(isBusy() ? tr("Searching…") : tr("No search"),
                        isBusy() ? QString() : whyCutShort(m_recordings.of(m_algorithms.back()).reason),
                        Tone::Warning);
    }
}

} // namespace boomoo::app
