#include "puzzles/ghosts/watch/ghost_watch.h"

#include "kit/controls.h"
#include "model/settings.h"
#include "modes/watch/answer_headline.h"
#include "puzzles/ghosts/ghost_art.h"
#include "puzzles/ghosts/watch/story_text.h"
#include "puzzles/ghosts/watch/why_text.h"
#include "render/marks.h"

namespace boomoo::app {

GhostWatch::GhostWatch(const Workbench& bench)
    : Stage(bench),
      m_maze(ghostMaze(bench.document().maze())),
      m_headline(makeWatchHeadline(bench)),
      m_list(new GhostList(*m_maze, bench.theme)),
      m_why(new QWidget),
      m_whyHeading(makeLabel({}, "heading")),
      m_whyText(makeParagraph()),
      m_collision(makeToggle(this,
                             {"collision", tr("Show where the &shortest routes collide"), {}, {Qt::Key_C}},
                             [this] {
                                 if (m_collision->isChecked()) {
                                     showCollision();
                                 } else {
                                     showPlan();
                                 }
                             })),
      m_collisionLink(makeButton(
          "collisionLink", {}, this, [this] { m_collision->trigger(); }, "link")),
      m_newerLink(makeButton(
          "newerPlan", tr("Show the shorter plan"), this, [this] { showPlan(); }, "link")),
      m_review(new PlanReview(bench)),
      m_story(new StoryList(bench.playback, bench.theme)),
      m_table(new PlanTableControl(*this, bench, settings::statesInWatch, onFailure())) {
    m_collisionLink->setToolTip(m_collision->toolTip());
    m_whyText->setObjectName("why");
    m_why->setLayout(makeColumn({m_whyHeading, m_whyText, m_collisionLink}, 8));
    column().addWidget(m_review);
    column().addWidget(m_headline);
    column().addWidget(m_newerLink);
    if (!m_maze->ghosts.empty()) {
        addHeading(column(), tr("Ghosts"));
    }
    column().addWidget(m_list, 100);
    column().addSpacing(10);
    column().addWidget(m_why);
    column().addWidget(m_story, 200);
    column().addStretch(1);
    column().addWidget(m_table);

    connect(m_table, &PlanTableControl::tableChanged, this, [this] { setDiagram(m_table->table()); });
    connect(m_story, &StoryList::picked, this, [this](int line) {
        const PlanTrack::StoryLine& told = m_track->story()[line];
        emit cellWanted(m_track->trail(told.ghost).path()[told.firstStep]);
        emit laneWanted(told.ghost);
    });
    connect(m_review, &PlanReview::pageTurned, this, [this] {
        if (m_track) {
            m_track->setFaults(m_review->listedFaults());
            emit trackChanged();
        }
    });
    connect(m_review, &PlanReview::opened, this, [this](const PlanReview::CheckedPtr& checked) {
        if (checked) {
            play(std::make_shared<PlanTrack>(m_maze, checked->plan, m_review->listedFaults()));
        } else {
            showPlan();
        }
        emit busyChanged();
    });
    connect(m_review, &PlanReview::faultPicked, this, [this](const PlanFault& fault) {
        this->bench().playback.seek(fault.step);
        emit cellWanted(fault.cells.back());
        emit laneWanted(fault.ghosts.front());
    });
    connect(m_list, &PaintedList::rowPicked, this, &GhostWatch::singleOut);
    refreshPanel();
}

void GhostWatch::paint(Scene& scene) const {
    if (m_explanation) {
        scene.fill(m_explanation->confines,
                   faded(scene.theme().bad, m_explanation->tightPlace.empty() ? 0.26 : 0.12));
        scene.fill(m_explanation->tightPlace, faded(scene.theme().bad, 0.5));
    }
    Stage::paint(scene);
    if (const int chosen = m_list->chosenRow(); !m_track && chosen >= 0 && m_maze->ghosts[chosen].start) {
        paintSpotlight(scene, centreOf(*m_maze->ghosts[chosen].start),
                       inkColour(m_maze->ghosts[chosen].letter, scene.theme()));
    }
    if (m_answer && !m_track) {
        for (const int ghost : m_answer->solution.stuckGhosts) {
            const bool isWalledOff = m_answer->solution.reason == Reason::GoalUnreachable;
            scene.frame(*(isWalledOff ? m_maze->ghosts[ghost].goal : m_maze->ghosts[ghost].start),
                        scene.theme().bad);
        }
    }
}

bool GhostWatch::pointer(const Pointer& event) {
    const bool holdsGhost = m_table->dragGhost(event, time());
    const bool isClick = event.kind == Pointer::Kind::Click ||
                         (event.kind == Pointer::Kind::Release && !m_table->hasDragged());
    if (isClick && m_track) {
        std::vector<QPointF> goals;
        for (const Ghost& ghost : m_maze->ghosts) {
            goals.push_back(centreOf(*ghost.goal));
        }
        const int ghost = event.pieceAmong(m_track->positionsAt(time()));
        singleOut(ghost >= 0 ? ghost : event.pieceAmong(goals));
    }
    return holdsGhost;
}

void GhostWatch::diagramPointer(const Pointer& event) {
    if (event.kind != Pointer::Kind::Click) {
        m_table->pointAt(event, time());
    } else if (const std::optional<int> step = m_table->planTable()->stepIn(event.cell())) {
        bench().playback.seek(*step);
    }
}

QString GhostWatch::describe(Cell cell) const {
    const int ghost = m_track && step() > 0 ? m_track->ghostAt(cell, step()) : -1;
    return ghost < 0 ? QString() : tr("ghost %1 is here now").arg(m_maze->ghosts[ghost].letter);
}

std::optional<QPointF> GhostWatch::leader() const {
    return m_track ? std::optional(m_track->trail(std::max(m_list->chosenRow(), 0)).positionAt(time()))
                   : std::nullopt;
}

void GhostWatch::answerChanged() {
    const auto answer = ghostAnswer(bench().answers.selected());
    m_table->refresh(); // The answer may have been hidden or shown.
    if (answer == m_answer) {
        return;
    }
    m_answer = answer;
    m_explanation.reset();
    m_explaining.cancel();
    m_review->compareWith(answer ? answer->solution : GhostSolution());
    if (answer && m_played && answer->solution.plan == m_played->solution.plan) {
        m_played = answer;
    } else if (m_played ? !answer || !isWatching() : !isReviewing()) {
        showPlan();
    }
    if (answer && !bench().answers.isSolvingSelected() && answer->solution.reason != Reason::Unfinished) {
        explain();
    }
    refreshPanel();
}

void GhostWatch::timeChanged() {
    m_table->release();
    m_story->follow();
    // The call is queued so that the clock finishes its change first, since that may be the start of a
    // playback.
    if (m_played && m_played != m_answer) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (isActive() && m_played && m_played != m_answer && !isWatching()) {
                    showPlan();
                }
            },
            Qt::QueuedConnection);
    }
}

bool GhostWatch::isWatching() const {
    return bench().playback.isMoving() || time() > 0;
}

void GhostWatch::explain() {
    m_explaining.start(
        [maze = m_maze, answer = m_answer, limits = settings::limits()](const Job::Worker& worker) {
            return boomoo::explain(*maze, answer->solution, worker.withStop(limits));
        },
        [this](std::optional<Explanation> explanation) {
            m_explanation = std::move(explanation);
            if (m_explanation && m_explanation->culprits.size() > 1) {
                m_table->suggest({m_explanation->culprits[0], m_explanation->culprits[1]});
            }
            refreshPanel();
            if (std::exchange(m_awaitsCollision, false)) {
                m_collision->trigger();
            }
            emit pictureChanged();
            emit busyChanged();
        });
    emit busyChanged();
}

void GhostWatch::showPlan() {
    m_collision->setChecked(false);
    m_played = m_answer;
    play(m_answer && m_answer->solution.plan ? std::make_shared<PlanTrack>(m_maze, *m_answer->solution.plan)
                                             : nullptr);
}

void GhostWatch::showCollision() {
    m_played.reset();
    auto track =
        std::make_shared<PlanTrack>(m_maze, m_explanation->selfish, std::vector{*m_explanation->collision});
    if (m_explanation->culprits.size() > 1) {
        track->showOnly(m_explanation->culprits);
    }
    play(std::move(track));
    // Only the last few steps are played, so that the collision comes at once however long the routes are.
    constexpr int runUp = 8;
    bench().playback.seek(m_track->steps() - runUp);
    bench().playback.play();
    emit cellWanted(m_explanation->collision->cells.back());
    emit laneWanted(m_explanation->collision->ghosts.front());
}

void GhostWatch::play(std::shared_ptr<PlanTrack> track) {
    m_track = std::move(track);
    if (m_track) {
        m_track->singleOut(m_list->chosenRow());
    }
    m_table->setPlan(m_track && m_table->isOffered() ? m_track->plan() : Plan());
    setTrack(m_track);
    refreshPanel();
}

void GhostWatch::singleOut(int ghost) {
    m_list->setChosenRow(ghost == m_list->chosenRow() ? -1 : ghost);
    if (m_track) {
        m_track->singleOut(m_list->chosenRow());
    }
    emit pictureChanged();
    emit trackChanged();
    if (const int chosen = m_list->chosenRow(); chosen >= 0) {
        emit cellWanted(m_track ? cellAt(m_track->trail(chosen).positionAt(time()))
                                : m_maze->ghosts[chosen].start.value_or(Cell()));
        emit laneWanted(chosen);
    }
}

void GhostWatch::refreshStory() {
    const bool hasStory = m_track && m_explanation && m_played && m_played == m_answer;
    if (hasStory) {
        m_track->setStory(StoryText::linesOf(*m_maze, m_explanation->story));
    }
    m_story->setTrack(hasStory ? m_track : nullptr);
}

void GhostWatch::refreshPanel() {
    refreshStory();
    const bool hasCollision = !isReviewing() && m_explanation && m_explanation->collision;
    m_collision->setEnabled(hasCollision);
    m_collisionLink->setVisible(hasCollision);
    m_why->setVisible(m_explanation && !isReviewing());
    column().setStretchFactor(m_review, m_review->hasFaults() ? 200 : 0);
    m_headline->setVisible(!isReviewing()); // It would be read as the verdict on the opened plan.
    m_newerLink->setVisible(m_played && m_played != m_answer);
    m_list->setLines(WhyText::ghostLines(m_played ? m_played->solution : GhostSolution(), m_explanation));
    if (!m_explanation) {
        return;
    }
    m_whyHeading->setText(WhyText::heading(m_answer->solution).toUpper());
    if (m_collision->isChecked()) {
        m_whyText->setText(WhyText::aboutCollision(*m_maze, *m_explanation));
        m_collisionLink->setText(m_answer->solution.plan ? tr("Back to the plan") : tr("Back to the start"));
    } else {
        m_whyText->setText(WhyText::reasons(*m_maze, m_answer->solution, *m_explanation));
        m_collisionLink->setText(hasCollision ? WhyText::collisionLink(*m_maze, *m_explanation) : QString());
    }
}

} // namespace boomoo::app
