#include "puzzles/ghosts/search/ghost_search.h"

#include "model/words.h"
#include "modes/search/search_limits.h"
#include "puzzles/ghosts/ghost_answer.h"
#include "puzzles/ghosts/ghost_art.h"
#include "puzzles/ghosts/search/comparison.h"
#include "render/marks.h"

namespace boomoo::app {
namespace {

/// A longer search is first shown by layers.
constexpr int mostExpansionsAtFirst = 400;

QString depthText(Side side, int depth) {
    return side == Side::Goal ? GhostSearch::tr("%Ln step(s) from the goal", nullptr, depth)
                              : GhostSearch::tr("%Ln step(s) from the start", nullptr, depth);
}

} // namespace

GhostSearch::GhostSearch(const Workbench& bench)
    : Stage(bench),
      m_maze(ghostMaze(bench.document.maze())),
      m_headline(new Headline(tr("Search"))),
      m_state(makeParagraph({}, "strong")),
      m_story(makeParagraph({}, "muted")),
      m_successors(new SuccessorList(*m_maze, bench.theme)) {
    m_state->setObjectName("state");
    m_story->setObjectName("story");
    column().addWidget(m_headline);
    column().addSpacing(4);
    addChoices();
    column().addSpacing(4);
    column().addWidget(m_state);
    column().addWidget(m_story);
    column().addWidget(m_successors, 1);
    QAction* compare = makeAction(this, {"compare", tr("&Compare all three…"), "chart", {Qt::Key_C}},
                                  [this] { showComparison(this->bench(), m_maze); });
    QToolButton* button = makeToolButton(compare, Qt::ToolButtonTextBesideIcon);
    button->setProperty("role", "raised");
    column().addWidget(button);

    connect(m_headline, &Headline::stopClicked, this, &GhostSearch::stop);
    connect(m_headline, &Headline::retryClicked, this, [this] { run(m_algorithm); });
    connect(m_successors, &PaintedList::rowPicked, this, [this](int row) {
        m_successors->markRow(row);
        emit pictureChanged();
    });
    run(m_algorithm);
}

void GhostSearch::addChoices() {
    QList<QAction*> algorithms;
    for (const ActionSpec& spec :
         {ActionSpec{"breadthFirst", {}, {}, {Qt::Key_1}}, ActionSpec{"bidirectional", {}, {}, {Qt::Key_2}},
          ActionSpec{"aStar", {}, {}, {Qt::Key_3}}}) {
        const auto algorithm = static_cast<Algorithm>(algorithms.size());
        algorithms << makeAction(this, {spec.name, nameOf(algorithm), {}, spec.keys},
                                 [this, algorithm] { run(algorithm); });
    }
    column().addWidget(makeSwitch(algorithms));
    algorithms.front()->setChecked(true);

    const auto keepPlace = [this] {
        m_isUnitChosen = true;
        replay(m_track ? m_track->expansionsAt(step()) : 0);
    };
    m_byExpansions = makeAction(this, {"byExpansions", tr("Stat&e by state"), {}, {Qt::Key_E}}, keepPlace);
    m_byLayers = makeAction(this, {"byLayers", tr("&Layer by layer"), {}, {Qt::Key_L}}, keepPlace);
    column().addWidget(makeSwitch({m_byExpansions, m_byLayers}));
    m_byLayers->setChecked(true);
}

void GhostSearch::paint(Scene& scene) const {
    Stage::paint(scene);
    if (const int row = m_successors->chosenRow(); row >= 0) {
        auto ghost = m_maze->ghosts.begin();
        for (const auto& [from, to] : m_successors->movesOf(row)) {
            if (const QColor ink = inkColour(ghost++->letter, scene.theme()); from != to) {
                paintArrow(scene, from, to, ink);
            }
        }
    }
}

bool GhostSearch::pointer(const Pointer& event) {
    if (event.kind == Pointer::Kind::Click && m_track) {
        std::vector<QPointF> centres;
        for (const std::optional<Cell>& cell : m_track->poseAt(step())) {
            centres.push_back(centreOf(*cell));
        }
        const int ghost = event.pieceAmong(centres);
        if (std::exchange(m_chosenGhost, ghost == m_chosenGhost ? -1 : ghost) != m_chosenGhost) {
            replay(m_track->expansionsAt(step()));
        }
    }
    return false;
}

QString GhostSearch::describe(Cell cell) const {
    return m_track && m_maze->grid.isFloor(cell) ? tr("cell number %1").arg(record().numberOf(cell))
                                                 : QString();
}

void GhostSearch::run(Algorithm algorithm) {
    m_algorithm = algorithm;
    m_search = {};
    replay(0);
    m_headline->set(tr("Searching…"), {});
    const auto work = [this, maze = m_maze, algorithm, limits = searchLimits()](const Job::Worker& worker) {
        Control control = worker.obeying(limits);
        control.onProgress = [this, &worker](Progress progress) {
            worker.post([this, progress] {
                m_headline->set(
                    tr("Searching…"),
                    tr("Moves tried: %1").arg(Words::number(static_cast<long long>(progress.work))));
            });
        };
        return recordSearch(*maze, algorithm, control);
    };
    m_searching.start(work, [this](RecordedSearch search) {
        m_search = std::move(search);
        m_headline->setBusy(false);
        m_headline->setCanRetry(m_search.reason == Reason::Stopped);
        if (!m_search.record) {
            m_headline->set(tr("No search"), whyCutShort(m_search.reason), Tone::Warning);
        } else if (!std::exchange(m_isUnitChosen, true)) {
            const bool isLong = record().expansionCount() > mostExpansionsAtFirst;
            QAction* unit = isLong ? m_byLayers : m_byExpansions;
            unit->setChecked(true);
        }
        replay(0);
        emit busyChanged();
    });
    m_headline->setCanRetry(false);
    m_headline->setBusy(!m_searching.settle());
    emit busyChanged();
}

void GhostSearch::workFailed() {
    m_headline->set(tr("No search"), {});
    m_headline->setBusy(false);
    m_headline->setCanRetry(true);
}

void GhostSearch::replay(int expansions) {
    m_successors->clear();
    m_state->clear();
    m_story->clear();
    m_describedStep = -1;
    m_track = m_search.record ? std::make_shared<SearchTrack>(m_maze, m_search.record,
                                                              m_byLayers->isChecked(), m_chosenGhost)
                              : nullptr;
    setTrack(m_track, m_track ? m_track->stepAfter(expansions) : 0);
}

void GhostSearch::timeChanged() {
    if (!m_track || std::exchange(m_describedStep, step()) == step()) {
        return;
    }
    const int expansions = m_track->expansionsAt(step());
    m_headline->set(Words::states(record().knownAfter(expansions)),
                    tr("%1 of them expanded").arg(Words::number(expansions)));
    m_successors->clear();
    if (step() == m_track->steps()) {
        showEnd();
    } else if (step() == 0) {
        m_state->setText(tr("The start is %1").arg(tupleText(record().starts())));
        m_story->setText(
            tr("The floor cells are numbered, so a state is just one number for each ghost. The goal is %1.")
                .arg(tupleText(record().goals())));
    } else if (m_byLayers->isChecked()) {
        showLayer(step() - 1);
    } else {
        showExpansion(step() - 1);
    }
    if (m_search.reason != Reason::None) {
        m_headline->set(Words::states(record().knownAfter(expansions)), whyCutShort(m_search.reason),
                        Tone::Warning);
    }
}

void GhostSearch::showEnd() {
    if (record().result() == SearchRecord::Result::Found) {
        m_state->setText(tr("A plan of %Ln step(s)", nullptr, record().plan().steps()));
        m_story->setText(tr(
            "Every state remembers the one that it came from, and that gives the plan. No plan is shorter, "
            "but a ghost with time to spare may make needless moves. The plan in Watch has none."));
    } else if (record().result() == SearchRecord::Result::Impossible) {
        m_state->setText(tr("Impossible"));
        m_story->setText(tr("No state is left to expand, and none has led from the start to the goal."));
    } else {
        m_state->setText(tr("No answer yet"));
        m_story->setText(tr("The search did not get further than this."));
    }
}

void GhostSearch::showLayer(int layer) {
    const auto [first, level, side] = record().layers()[layer];
    const int end = m_track->expansionsAt(layer + 1);
    m_state->setText(m_algorithm == Algorithm::AStar ? tr("Plans of %Ln step(s)", nullptr, level)
                                                     : depthText(side, level));
    QStringList sentences{tr("Expanding %Ln state(s) found %1 more.", nullptr, end - first)
                              .arg(Words::number(record().knownAfter(end) - record().knownAfter(first))),
                          tr("The larger a ghost's disc, the more states have it on that cell.")};
    if (m_algorithm == Algorithm::Bidirectional) {
        sentences << tr("Rings count the states found from the goal.");
    }
    sentences << tr("Click a ghost to see only its discs.");
    m_story->setText(sentences.join(' '));
}

void GhostSearch::showExpansion(int expansion) {
    const SearchRecord::Id id = record().expanded(expansion);
    const std::vector<int> tuple = record().tupleOf(id);
    const int depth = record().state(id).depth;
    const int toGo = record().estimate(tuple);
    m_state->setText(tr("Expanding %1").arg(tupleText(tuple)));
    if (m_algorithm == Algorithm::AStar) {
        m_story->setText(
            tr("%Ln step(s) so far + at least %1 to go = %2", nullptr, depth).arg(toGo).arg(depth + toGo));
    } else {
        m_story->setText(depthText(record().state(id).side(), depth));
    }
    m_successors->setExpansion(record(), expansion);
}

} // namespace boomoo::app
