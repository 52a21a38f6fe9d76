#pragma once

#include "puzzles/ghosts/ghost_answer.h"
#include "puzzles/ghosts/ghost_list.h"
#include "puzzles/ghosts/plan_track.h"
#include "puzzles/ghosts/states/plan_table_control.h"
#include "puzzles/ghosts/watch/plan_review.h"
#include "puzzles/ghosts/watch/story_list.h"
#include "stage/stage.h"

#include <boomoo/experimental/explain.h>

class QLabel;
class QPushButton;

namespace boomoo::app {

/// This stage is Watch mode for the ghosts. It shows the plan, its story, and why it can be no shorter.
class GhostWatch : public Stage {
    Q_OBJECT

public:
    /// A view can ask for one of these.
    enum Variant { ShortestPlan, Collision };

    explicit GhostWatch(const Workbench& bench);

    void paint(Scene& scene) const override;
    bool pointer(const Pointer& event) override;
    void diagramPointer(const Pointer& event) override;
    bool isBusy() const override {
        return m_table->isBusy() || m_explaining.isRunning() || m_review->isBusy();
    }
    void stop() override { m_explaining.interrupt(); }
    QString describe(Cell cell) const override;
    std::optional<QPointF> leader() const override;

protected:
    void answerChanged() override;
    void timeChanged() override;

private:
    void explain();
    bool isWatching() const;
    bool isReviewing() const { return view().plan != nullptr; }
    void showPlan();
    void showCollision();
    void play(std::shared_ptr<PlanTrack> track);
    void singleOut(int ghost);
    void refreshStory();
    void refreshPanel();

    std::shared_ptr<const GhostMaze> m_maze;
    std::shared_ptr<const GhostAnswer> m_answer;
    /// This answer's plan is on the timeline. It may be older than `m_answer`.
    std::shared_ptr<const GhostAnswer> m_played;
    std::optional<Explanation> m_explanation;
    std::shared_ptr<PlanTrack> m_track;
    QWidget* m_headline;
    GhostList* m_list;
    QWidget* m_why;
    QLabel* m_whyHeading;
    QLabel* m_whyText;
    bool m_awaitsCollision = view().variant == Collision;
    QAction* m_collision;
    QPushButton* m_collisionLink;
    QPushButton* m_newerLink;
    PlanReview* m_review;
    StoryList* m_story;
    PlanTableControl* m_table;
    Job m_explaining{onFailure()};
};

} // namespace boomoo::app
