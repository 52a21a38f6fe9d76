#include "core/contest.h"
#include "judge/ghost_rules.h"
#include "judge/joint_space.h"
#include "judge/measures.h"
#include "judge/puzzle_entry.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/untidy.h>

#include <algorithm>
#include <cmath>

namespace boomoo {
namespace {

class GhostEntry : public PuzzleEntry {
    std::string name() const override { return "ghosts"; }
    std::string mazesName() const override { return "ghost mazes"; }
    std::string shortMazesName() const override { return mazesName(); }
    int contestSeconds() const override { return 12; }
    int mazesInAFile() const override { return mostGhostMazesInATest; }
    Recipe usualRecipe() const override { return usualGhostRecipe; }
    Suite suite() const override { return ghostSuite(); }
    double secondsPerState() const override { return 1e-7; }
    int smallEnough() const override { return 7; }
    bool unreachableFloorMatters() const override { return false; }
    unsigned lostLines(TestRunner& /*runner*/) const override { return 0; }
    std::array<int, 2> size(const Maze& maze) const override { return {floorCount(maze), ghostCount(maze)}; }
    double stateCount(const Maze& maze) const override {
        return std::pow(floorCount(maze), ghostCount(maze));
    }
    bool fitsWrongRules(const Maze& maze) const override {
        return JointSpace::fits(std::get<GhostMaze>(maze));
    }

    Generated<Maze> generate(const Recipe& recipe, const Control& control) const override {
        auto [maze, refusal, note] = generateGhosts(recipe, control);
        return {std::move(maze), refusal, note};
    }

    std::optional<int> answer(const Maze& maze, const Control& control) const override {
        const GhostSolution solution = solveUntidily(std::get<GhostMaze>(maze), control);
        return solution.status == GhostSolution::Status::Optimal ? std::optional(solution.plan->steps())
                                                                 : std::nullopt;
    }

    Problems problems(const Maze& maze) const override {
        return findProblems(std::get<GhostMaze>(maze), GhostSolution()).problems;
    }

    std::vector<WrongRule> wrongRules() const override {
        return {{Mistake::AllowsSwaps},      {Mistake::AllowsMeeting},  {Mistake::IgnoresOthers},
                {Mistake::ForbidsFollowing}, {Mistake::ForbidsWaiting}, {Mistake::StaysAtGoal},
                {Mistake::OneAtATime}};
    }

    int answerUnder(const WrongRule& rule, const Maze& maze, Budget& budget) const override {
        const std::optional<Plan> plan = searchUnder(rule.mistake, std::get<GhostMaze>(maze), budget);
        return plan ? plan->steps() : noPlan;
    }

    Fact::Id solvedInstead() const override { return Fact::Id::SolvesGhostsInstead; }

    std::vector<Cell> pieceCells(const Maze& maze) const override {
        std::vector<Cell> cells;
        for (const Ghost& ghost : std::get<GhostMaze>(maze).ghosts) {
            cells.insert(cells.end(), {*ghost.start, *ghost.goal});
        }
        return cells;
    }

    Maze withPiecesMapped(const Maze& maze, const CellMap& map) const override {
        GhostMaze mapped = std::get<GhostMaze>(maze);
        for (Ghost& ghost : mapped.ghosts) {
            ghost = {ghost.letter, map(*ghost.start), map(*ghost.goal)};
        }
        return mapped;
    }

    Maze withSmallAnswer(const Maze& maze) const override {
        const std::vector<Cell> cells = floorAlongCorridors(gridOf(maze));
        std::size_t next = 0;
        return withPiecesMapped(maze, [&](Cell) { return cells[next++ % cells.size()]; });
    }

    Simplifications withFewerPieces(const Maze& maze) const override {
        Simplifications all;
        for (int dropped = 0; dropped < ghostCount(maze); ++dropped) {
            all.emplace_back([&maze, dropped] {
                GhostMaze fewer = std::get<GhostMaze>(maze);
                fewer.ghosts.erase(fewer.ghosts.begin() + dropped);
                for (int ghost = 0; ghost < std::ssize(fewer.ghosts); ++ghost) {
                    fewer.ghosts[ghost].letter = static_cast<char>('a' + ghost);
                }
                return fewer;
            });
        }
        return all;
    }

    std::pair<int, int> allowedSides(const Grid& grid, int width, int height) const override {
        return {std::max(width, std::min(grid.width(), contest::smallestGhostSide)),
                std::max(height, std::min(grid.height(), contest::smallestGhostSide))};
    }
};

} // namespace

const PuzzleEntry& ghostEntry() {
    static const GhostEntry entry;
    return entry;
}

} // namespace boomoo
