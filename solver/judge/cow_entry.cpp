#include "judge/cow_rules.h"
#include "judge/measures.h"
#include "judge/puzzle_entry.h"

#include <algorithm>
#include <utility>

namespace boomoo {
namespace {

class CowEntry : public PuzzleEntry {
    std::string name() const override { return "cow"; }
    std::string mazesName() const override { return "the cow's mazes"; }
    std::string shortMazesName() const override { return "the cow's"; }
    int contestSeconds() const override { return 2; }
    int mazesInAFile() const override { return 1; }
    Recipe usualRecipe() const override { return usualCowRecipe; }
    Suite suite() const override { return cowSuite(); }
    double secondsPerState() const override { return 2e-8; }
    int smallEnough() const override { return 4; }
    bool unreachableFloorMatters() const override { return true; }
    Problems problems(const Maze& maze) const override {
        return findProblems(std::get<CowMaze>(maze)).problems;
    }
    bool fitsWrongRules(const Maze& maze) const override { return fitsCowSearch(std::get<CowMaze>(maze)); }
    Fact::Id solvedInstead() const override { return Fact::Id::SolvesCowInstead; }

    Generated<Maze> generate(const Recipe& recipe, const Control& control) const override {
        auto [maze, refusal, note] = generateCow(recipe, control);
        return {std::move(maze), refusal, note};
    }

    std::optional<int> answer(const Maze& maze, const Control& control) const override {
        const CowSolution solution = solve(std::get<CowMaze>(maze), control);
        return solution.status == CowSolution::Status::Exact ? std::optional<int>(solution.wins.size())
                                                             : std::nullopt;
    }

    double stateCount(const Maze& maze) const override {
        std::array<std::set<Letter>, Board::squares> letters;
        for (const auto& [cell, paper] : std::get<CowMaze>(maze).papers) {
            letters[paper.square].insert(paper.letter);
        }
        double states = floorCount(maze);
        for (const std::set<Letter>& choices : letters) {
            states *= static_cast<double>(choices.size() + 1);
        }
        return states;
    }

    std::vector<WrongRule> wrongRules() const override {
        std::vector<WrongRule> rules{
            {Mistake::WalksOn},     {Mistake::Overwrites},          {Mistake::MayDecline},
            {Mistake::CountsCells}, {Mistake::ReadsOneWay, 0xff00}, {Mistake::ReadsOneWay, 0x00ff}};
        for (int line = 0; line < spellings / 2; ++line) {
            rules.push_back({Mistake::MissesALine, bothWays(line)});
        }
        return rules;
    }

    int answerUnder(const WrongRule& rule, const Maze& maze, Budget& budget) const override {
        return countUnder(rule, std::get<CowMaze>(maze), budget);
    }

    /// Each way to spell MOO gets a maze of its own. A program that counts none of them has some other bug.
    unsigned lostLines(TestRunner& runner) const override {
        unsigned lost = 0;
        for (int spelling = 0; spelling < spellings; ++spelling) {
            const Exam* exam =
                runner.tryOne([spelling](const Control&) { return makeTest({oneLineMaze(spelling)}); });
            lost |=
                exam != nullptr && !exam->printed.empty() && exam->printed.front() == 0 ? 1U << spelling : 0;
        }
        return lost == allSpellings ? 0 : lost;
    }

    std::vector<Cell> pieceCells(const Maze& maze) const override {
        std::vector<Cell> cells{*std::get<CowMaze>(maze).cow};
        for (const auto& [cell, paper] : std::get<CowMaze>(maze).papers) {
            cells.push_back(cell);
        }
        return cells;
    }

    Maze withPiecesMapped(const Maze& maze, const CellMap& map) const override {
        CowMaze mapped = std::get<CowMaze>(maze);
        mapped.cow = map(*mapped.cow);
        for (const auto& [cell, paper] : std::exchange(mapped.papers, {})) {
            if (const std::optional<Cell> place = map(cell)) {
                mapped.papers[*place] = paper;
            }
        }
        return mapped;
    }

    Maze withSmallAnswer(const Maze& maze) const override {
        CowMaze withoutM = std::get<CowMaze>(maze);
        for (auto& [cell, paper] : withoutM.papers) {
            paper.letter = Letter::O;
        }
        return withoutM;
    }

    std::array<int, 2> size(const Maze& maze) const override {
        return {static_cast<int>(std::get<CowMaze>(maze).papers.size()), floorCount(maze)};
    }

    Simplifications withFewerPieces(const Maze& maze) const override {
        Simplifications all;
        for (const Block block : blocksOver(maze, pieceCells(maze))) {
            all.emplace_back([&maze, block] {
                CowMaze fewer = std::get<CowMaze>(maze);
                std::erase_if(fewer.papers,
                              [block](const auto& paper) { return block.contains(paper.first); });
                return fewer;
            });
        }
        return all;
    }

    std::pair<int, int> allowedSides(const Grid& /*grid*/, int width, int height) const override {
        return {std::max(width, height), std::max(width, height)};
    }
};

} // namespace

const PuzzleEntry& cowEntry() {
    static const CowEntry entry;
    return entry;
}

} // namespace boomoo
