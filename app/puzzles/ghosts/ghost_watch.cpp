#include "puzzles/ghosts/ghost_watch.h"

#include "model/settings.h"
#include "puzzles/ghosts/why_text.h"
#include "stage/controls.h"
#include "stage/headline.h"

namespace boomoo::app {

GhostWatch::GhostWatch(const Workbench& bench)
    : Stage(bench),
      m_maze(ghostMaze(bench.document.maze())),
      m_list(new GhostList(*m_maze, bench.theme)),
      m_why(new QWidget),
      m_whyHeading(makeLabel({}, "heading")),
      m_whyText(makeParagraph()),
      m_collision(makeAction(this, {"collision", tr("Show the &selfish routes' collision"), {}, {Qt::Key_C}},
                             [this] { m_collision->isChecked() ? showCollision() : showPlan(); })),
      m_collisionLink(makeButton("collisionLink", {}, this, [this] { m_collision->trigger(); }, "link")) {
    m_collision->setCheckable(true);
    m_collisionLink->setToolTip(m_collision->toolTip());
    m_whyText->setObjectName("why");
    m_why->setLayout(makeColumn({m_whyHeading, m_whyText, m_collisionLink}, 8));
    column().addWidget(makeAnswerHeadline(bench.answers));
    if (!m_maze->ghosts.empty()) {
        addHeading(column(), tr("Ghosts"));
    }
    column().addWidget(m_list, 100);
    column().addSpacing(10);
    column().addWidget(m_why);
    column().addStretch(1);
    connect(m_list, &PaintedList::rowPicked, this, &GhostWatch::singleOut);
    refreshPanel();
}

void GhostWatch::paint(Scene& scene) const {
    if (m_explanation) {
        scene.fill(m_explanation->confines, faded(scene.theme().bad, 0.26));
    }
    Stage::paint(scene);
    if (m_answer && !m_track) {
        for (const int ghost : m_answer->solution.stuckGhosts) {
            const bool isWalledOff = m_answer->solution.reason == Reason::GoalUnreachable;
            scene.frame(*(isWalledOff ? m_maze->ghosts[ghost].goal : m_maze->ghosts[ghost].start),
                        scene.theme().bad);
        }
    }
}

bool GhostWatch::pointer(const Pointer& event) {
    if (event.kind == Pointer::Kind::Click && m_track) {
        const int ghost = m_track->ghostAt(event.cell(), step());
        const auto owner = std::ranges::find(m_maze->ghosts, event.cell(), &Ghost::goal);
        singleOut(ghost >= 0 || owner == m_maze->ghosts.end()
                      ? ghost
                      : static_cast<int>(owner - m_maze->ghosts.begin()));
    }
    return false;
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
    if (const auto answer = ghostAnswer(bench().answers.selected()); answer != m_answer) {
        m_answer = answer;
        m_explanation.reset();
        m_explaining.cancel();
        showPlan();
        if (m_answer && !bench().answers.isSolvingSelected() &&
            m_answer->solution.reason != Reason::Unfinished) {
            explain();
        }
    }
}

void GhostWatch::explain() {
    m_explaining.start(
        [maze = m_maze, answer = m_answer, limits = settings::limits()](const Job::Worker& worker) {
            return boomoo::explain(*maze, answer->solution, worker.obeying(limits));
        },
        [this](std::optional<Explanation> explanation) {
            m_explanation = std::move(explanation);
            refreshPanel();
            emit pictureChanged();
        });
    m_explaining.settle();
}

void GhostWatch::showPlan() {
    m_collision->setChecked(false);
    play(m_answer && m_answer->solution.plan ? std::make_shared<PlanTrack>(m_maze, *m_answer->solution.plan)
                                             : nullptr);
}

void GhostWatch::showCollision() {
    play(std::make_shared<PlanTrack>(m_maze, m_explanation->selfish, std::vector{*m_explanation->collision}));
    bench().playback.play();
}

void GhostWatch::play(std::shared_ptr<PlanTrack> track) {
    m_track = std::move(track);
    if (m_track) {
        m_track->singleOut(m_list->chosenRow());
    }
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
}

void GhostWatch::refreshPanel() {
    const bool hasCollision = m_explanation && m_explanation->collision;
    m_collision->setEnabled(hasCollision);
    m_collisionLink->setVisible(hasCollision);
    m_why->setVisible(m_explanation.has_value());
    m_list->setLines(m_answer ? WhyText::ghostLines(m_answer->solution, m_explanation) : QStringList());
    if (!m_explanation) {
        return;
    }
    m_whyHeading->setText(WhyText::heading(m_answer->solution).toUpper());
    if (m_collision->isChecked()) {
        m_whyText->setText(WhyText::aboutCollision(*m_explanation->collision));
        m_collisionLink->setText(m_answer->solution.plan ? tr("Back to the plan") : tr("Back to the start"));
    } else {
        m_whyText->setText(WhyText::reasons(*m_maze, m_answer->solution, *m_explanation));
        m_collisionLink->setText(hasCollision
                                     ? tr("Show where %1 would collide")
                                           .arg(WhyText::letters(*m_maze, m_explanation->collision->ghosts))
                                     : QString());
    }
}

} // namespace boomoo::app
