#include "puzzles/ghosts/search/ghost_search.h"

#include "model/words.h"
#include "modes/play/play_controls.h"
#include "modes/search/search_limits.h"
#include "puzzles/ghosts/ghost_answer.h"
#include "puzzles/ghosts/ghost_art.h"
#include "puzzles/ghosts/search/comparison.h"

namespace boomoo::app {
namespace {

/// A longer search is first shown by layers.
constexpr int mostExpansionsAtFirst = 400;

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
    m_byExpansions = makeAction(this, {"byExpansions", tr("By &expansions"), {}, {Qt::Key_E}}, keepPlace);
    m_byLayers = makeAction(this, {"byLayers", tr("By &layers"), {}, {Qt::Key_L}}, keepPlace);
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
        const std::vector<std::optional<Cell>> pose = m_track->poseAt(step());
        const auto clicked = std::ranges::find(pose, event.cell());
        const int ghost = clicked == pose.end() ? -1 : static_cast<int>(clicked - pose.begin());
        if (std::exchange(m_chosenGhost, ghost == m_chosenGhost ? -1 : ghost) != m_chosenGhost) {
            replay(m_track->expansionsAt(step()));
        }
    }
    return false;
}

QString GhostSearch::describe(Cell cell) const {
    return m_track && m_maze->grid.isFloor(cell) ? tr("cell number %1").arg(record().team().graph.node(cell))
                                                 : QString();
}

void GhostSearch::run(Algorithm algorithm) {
    m_algorithm = algorithm;
    m_search.reset();
    replay(0);
    m_headline->set(tr("Searching…"), {});
    const auto work = [this, maze = m_maze, algorithm, limits = searchLimits()](const Job::Worker& worker) {
        Control control = worker.obeying(limits);
        control.onProgress = [this, &worker](Progress progress) {
            worker.post([this, progress] {
                m_headline->set(
                    tr("Searching…"),
                    tr("%1 moves tried").arg(Words::number(static_cast<long long>(progress.work))));
            });
        };
        return std::make_shared<const PlainSearch>(*maze, algorithm, control);
    };
    m_searching.start(work, [this](std::shared_ptr<const PlainSearch> search) {
        m_search = std::move(search);
        m_headline->setBusy(false);
        m_headline->setCanRetry(m_search->limit() == Reason::Stopped);
        if (m_search->record() == nullptr) {
            m_headline->set(tr("No search"), whyCutShort(m_search->limit()), Tone::Warning);
        } else if (!std::exchange(m_isUnitChosen, true)) {
            const bool isLong = record().expansionCount() > mostExpansionsAtFirst;
            (isLong ? m_byLayers : m_byExpansions)->setChecked(true);
        }
        replay(0);
        emit busyChanged();
    });
    m_headline->setCanRetry(false);
    m_headline->setBusy(!m_searching.settle());
    emit busyChanged();
}

void GhostSearch::replay(int expansions) {
    m_successors->clear();
    m_state->clear();
    m_story->clear();
    m_describedStep = -1;
    const bool hasRecord = m_search && m_search->record() != nullptr;
    m_track = hasRecord
                  ? std::make_shared<SearchTrack>(m_maze, m_search, m_byLayers->isChecked(), m_chosenGhost)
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
        m_state->setText(tr("The start is %1").arg(tupleText(record().team().starts())));
        m_story->setText(
            tr("The floor cells are numbered, so a state is just one number for each ghost. The goal is %1.")
                .arg(tupleText(record().team().goals())));
    } else if (m_byLayers->isChecked()) {
        showLayer(step() - 1);
    } else {
        showExpansion(step() - 1);
    }
    if (m_search->limit() != Reason::None) {
        m_headline->set(Words::states(record().knownAfter(expansions)), whyCutShort(m_search->limit()),
                        Tone::Warning);
    }
}

void GhostSearch::showEnd() {
    if (record().result() == SearchRecord::Result::Found) {
        m_state->setText(tr("A plan of %1").arg(Words::steps(stepsOf(record().routes()))));
        m_story->setText(
            tr("Every state remembers the one that it came from, which gives the plan. It is a shortest one, "
               "but unlike the one in Watch it has not been tidied."));
    } else if (record().result() == SearchRecord::Result::Impossible) {
        m_state->setText(tr("Impossible"));
        m_story->setText(tr("No state is left to expand, and none has led from the start to the goal."));
    } else {
        m_state->setText(tr("No answer yet"));
        m_story->setText(tr("The search was cut short here."));
    }
}

void GhostSearch::showLayer(int layer) {
    const auto [first, level, side] = record().layers()[layer];
    const int end = m_track->expansionsAt(layer + 1);
    const QString depth = side == Side::Goal ? tr("%1 from the goal") : tr("%1 from the start");
    m_state->setText(m_algorithm == Algorithm::AStar ? tr("Plans of %1").arg(Words::steps(level))
                                                     : depth.arg(Words::steps(level)));
    QString story =
        tr("Expanding %1 found %2 more. The larger a ghost's disc, the more states have it on that cell.")
            .arg(Words::states(end - first),
                 Words::number(record().knownAfter(end) - record().knownAfter(first)));
    if (m_algorithm == Algorithm::Bidirectional) {
        story += tr(" Rings count the states found from the goal.");
    }
    m_story->setText(story + tr(" Click a ghost to see its marks alone."));
}

void GhostSearch::showExpansion(int expansion) {
    const SearchRecord::Id id = record().expanded(expansion);
    const std::vector<Node> nodes = record().nodesOf(id);
    const int depth = record().state(id).depth;
    const int toGo = record().team().slowest(nodes);
    m_state->setText(tr("Expanding %1").arg(tupleText(nodes)));
    if (m_algorithm == Algorithm::AStar) {
        m_story->setText(
            tr("%1 so far + at least %2 to go = %3").arg(Words::steps(depth)).arg(toGo).arg(depth + toGo));
    } else {
        m_story->setText(
            (record().state(id).side() == Side::Goal ? tr("%1 from the goal") : tr("%1 from the start"))
                .arg(Words::steps(depth)));
    }
    m_successors->setExpansion(record(), expansion);
}

} // namespace boomoo::app
