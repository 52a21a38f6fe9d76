// These tests cover what the tracks show at each moment.

#include "export/picture.h"
#include "puzzles/cow/cow_puzzle.h"
#include "puzzles/cow/walk_track.h"
#include "puzzles/ghosts/ghost_poses.h"
#include "puzzles/ghosts/ghost_puzzle.h"
#include "puzzles/ghosts/plan_track.h"
#include "puzzles/ghosts/watch/story_text.h"
#include "support/driver.h"
#include "support/suites.h"

using namespace boomoo;
using namespace boomoo::app;
using namespace boomoo::test;

class AnimationTest : public QObject {
    Q_OBJECT

    /// She writes M11, steps back, bounces off M11, and goes on to win.
    static std::shared_ptr<WalkTrack> ringWalk() {
        return std::make_shared<WalkTrack>(std::make_shared<CowMaze>(test::cowMaze(ringText)),
                                           Path{{1, 1}, {1, 2}, {1, 1}, {1, 2}, {1, 3}, {2, 3}});
    }

    static bool neverOverlap(const PlanTrack& track, const Camera& camera) {
        constexpr int framesPerStep = 16;
        for (int frame = 0; frame <= framesPerStep * track.steps(); ++frame) {
            const std::vector<QPointF> centres = track.positionsAt(1.0 * frame / framesPerStep);
            const std::vector<double> sizes = ghostSizes(camera, centres);
            const auto boxOf = [&](std::size_t ghost) {
                QRectF box({}, ghostExtent * sizes[ghost] * 0.999);
                box.moveCenter(centres[ghost]);
                return box;
            };
            for (std::size_t one = 0; one < centres.size(); ++one) {
                for (std::size_t other = 0; other < one; ++other) {
                    if (boxOf(one).intersects(boxOf(other)) || sizes[one] < 0.4) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

private slots:
    void aLetterIsOnTheBoardOnlyOnceItHasLanded() {
        const auto track = ringWalk();
        QCOMPARE(track->boardAt(0).board, Board());
        const BoardMoment flying = track->boardAt(0.5);
        QVERIFY(flying.board == Board() && flying.flight && flying.flight->writes &&
                flying.flight->progress < Flight::contact);
        QCOMPARE(track->cowAt(0.5), centreOf({1, 2}));
        QCOMPARE(track->boardAt(0.9).board.text(), "M........");
        QVERIFY(!track->boardAt(2).flight);
    }

    void aPaperOfAFilledSquareBounces() {
        for (const double time : {2.5, 2.9, 3.0}) {
            const BoardMoment moment = ringWalk()->boardAt(time);
            QVERIFY(moment.flight && !moment.flight->writes && moment.flight->opacity == 1);
            QCOMPARE(moment.board.text(), "M........");
        }
    }

    void theLineLightsUpAfterTheLastLetter() {
        const auto track = ringWalk();
        QVERIFY(track->slowness(1) == 1 && track->slowness(0) > 2 &&
                track->slowness(4) > 2 * track->slowness(0));
        const BoardMoment lighting = track->boardAt(4.5);
        QVERIFY(lighting.board.wins() && lighting.glow > 0 && lighting.glow < 1);
        QCOMPARE(track->boardAt(5).glow, 1);
    }

    void aFrameDependsOnItsTimeAlone() {
        const Picture picture({ringWalk()}, CowPuzzle().theme(Look::Light), 400);
        const QImage early = picture.image(0.5);
        QVERIFY(picture.image(0.55) != early && picture.image(4.6) != picture.image(4.7));
        QCOMPARE(picture.image(0.5), early);
    }

    void theBoardIsAtLeastHalfAsTallAsTheMaze() {
        const Exhibit exhibit{ringWalk()};
        for (int width = 360; width <= 2600; width += 70) {
            for (int height = 260; height <= 1400; height += 60) {
                const QRectF room(0, 0, width, height);
                const Exhibit::Areas areas = exhibit.split(room, 1, {230, 76});
                QVERIFY(2 * areas.inset.height() >= areas.track.height());
                QVERIFY(!areas.inset.intersects(areas.track) &&
                        room.adjusted(-1, -1, 1, 1).contains(areas.track | areas.inset | areas.underInset));
            }
        }
    }

    void ghostsNeverOverlap() {
        Random random(1);
        int plans = 0;
        for (int round = 0; round < rounds(60); ++round) {
            const auto maze = std::make_shared<GhostMaze>(randomGhostMaze(random, 5, 4, 2 + round % 4, 15));
            if (const std::optional<Plan> plan = solve(*maze).plan) {
                ++plans;
                // In the small picture the ghosts are larger than their cells, unless they are near each
                // other.
                for (const double side : {600.0, 80.0}) {
                    QVERIFY2(neverOverlap({maze, *plan}, Camera({5, 4}, {0, 0, side, 400}, 1)),
                             written(*maze).c_str());
                }
            }
        }
        QVERIFY(plans > 0);
    }

    void ghostsOfAFaultyPlanStayApartToo() {
        const auto maze = std::make_shared<GhostMaze>(test::ghostMaze("5 1 2\naB.Ab\n"));
        for (const Plan& plan :
             {Plan{{{{0, 0}, {0, 1}, {0, 2}}, {{0, 4}, {0, 3}, {0, 2}}}},
              Plan{{{{0, 0}, {0, 1}, {0, 2}, {0, 3}}, {{0, 4}, {0, 4}, {0, 3}, {0, 2}}}},
              Plan{{{{0, 0}, {0, 1}, {0, 2}, {0, 3}}, {{0, 4}, {0, 3}, {0, 2}, {0, 1}}}}}) {
            QVERIFY(neverOverlap({maze, plan, checkPlan(*maze, plan)}, Camera({5, 1}, {0, 0, 500, 400}, 1)));
        }
    }

    void aGhostWaitsGivesWayAndSettles() {
        const std::array trails{Trail({{1, 3}, {1, 4}, {2, 4}, {2, 4}, {1, 4}, {1, 5}})};
        const auto poseAt = [&](double time) {
            return poseOf(trails[0], {1, 5}, time, std::array{trails[0].positionAt(time), centreOf({1, 4})},
                          0);
        };
        QCOMPARE(poseAt(0.5).gaze, QPointF(1, 0));
        QVERIFY(poseAt(0.5).mood == GhostPose::Mood::Plain && poseAt(1.5).mood == GhostPose::Mood::GivingWay);
        QVERIFY(poseAt(3).mood == GhostPose::Mood::Waiting && poseAt(3).gaze == QPointF(0, -1));
        QVERIFY(poseAt(3.5).mood == GhostPose::Mood::Plain);
        QVERIFY(poseAt(4.2).settled == 0 && poseAt(4.8).settled > 0 && poseAt(5).settled == 1);
    }

    void theMarkOfAFaultLeavesItsGhostsInView() {
        const auto maze = std::make_shared<GhostMaze>(test::ghostMaze("4 3 2\n####\nBabA\n####\n"));
        const Plan swap{{{{1, 1}, {1, 2}, {1, 3}}, {{1, 2}, {1, 1}, {1, 0}}}};
        const Theme theme = GhostPuzzle().theme(Look::Light);
        const auto ghostsIn = [&](std::vector<PlanFault> faults) {
            const Picture picture({std::make_shared<PlanTrack>(maze, swap, std::move(faults))}, theme, 800);
            const QImage image = picture.image(1);
            const int cell = 176;
            QRect body(0, 0, cell * 6 / 10, cell / 3);
            QList<QImage> bodies;
            for (const int side : {-1, 1}) {
                body.moveCenter(image.rect().center() + QPoint(side * cell / 2, cell / 12));
                bodies << image.copy(body);
            }
            return std::pair(bodies, image);
        };
        const auto [marked, markedImage] = ghostsIn(checkPlan(*maze, swap));
        const auto [plain, plainImage] = ghostsIn({});
        QVERIFY(marked == plain && markedImage != plainImage);
    }

    void theStoryIsToldInOrder() {
        Random random(2);
        int overlapping = 0;
        for (int round = 0; round < rounds(40); ++round) {
            const GhostMaze maze = round == 0 ? windingMaze(8) : randomCorridorMaze(random, 9, 7, 3);
            const std::vector<Episode> story = explain(maze, solve(maze))->story;
            const auto overlap = [](const auto& one, const auto& next) {
                return one.lastStep >= next.firstStep;
            };
            overlapping += std::ranges::adjacent_find(story, overlap) != story.end() ? 1 : 0;
            const std::vector<PlanTrack::StoryLine> lines = StoryText::linesOf(maze, story);
            QVERIFY(std::ranges::adjacent_find(lines, overlap) == lines.end());
            QVERIFY(
                std::ranges::all_of(lines, [](const auto& line) { return line.firstStep <= line.lastStep; }));
            QCOMPARE(lines.empty(), story.empty());
        }
        QVERIFY(overlapping > 0);
    }
};

const bool hasAnimationTest = test::addSuite<AnimationTest>();
#include "animation_test.moc"
