#include "puzzles/cow/cow_answer.h"

#include "cow/problems.h"
#include "cow/walk_search.h"
#include "model/words.h"

namespace boomoo::app {
namespace {

/// A search for the nearest of all wins could meet every board there is; these have few parts.
std::vector<Board> withFewestLetters(std::vector<Board> boards) {
    const auto blanks = [](Board board) { return std::ranges::count(board.text(), '.'); };
    const auto most = blanks(std::ranges::max(boards, {}, blanks));
    std::erase_if(boards, [&](Board board) { return blanks(board) < most; });
    return boards;
}

} // namespace

AnswerPtr CowAnswer::find(const CowMaze& maze, const Control& control) {
    auto answer = std::make_shared<CowAnswer>();
    const CowSolution& solution = answer->solution = solve(maze, control);
    answer->problems = problemsOf(maze);
    answer->verdict = QString::fromStdString(solution.message);
    if (solution.reason == Reason::Unfinished) {
        answer->summary = tr("unfinished");
        answer->headline = tr("Unfinished");
    } else if (solution.status != CowSolution::Status::Exact) {
        answer->summary = tr("unknown");
        answer->headline = tr("Unknown");
        answer->tone = Tone::Warning;
        answer->cutShort = true;
    } else if (solution.wins.empty()) {
        answer->summary = tr("no win");
        answer->headline = tr("No winning board");
        answer->verdict = tr("No walk of hers spells MOO.");
        answer->tone = Tone::Bad;
    } else {
        answer->summary = Words::count(std::ssize(solution.wins), tr("1 board"), tr("%1 boards"));
        answer->headline =
            Words::count(std::ssize(solution.wins), tr("1 winning board"), tr("%1 winning boards"));
        answer->verdict = tr("An exact count");
        answer->tone = Tone::Good;
        Budget budget(control);
        budget.run([&] {
            answer->firstWalk = nearestWalk(maze, {*maze.cow}, withFewestLetters(solution.wins), budget);
        });
    }
    return answer;
}

} // namespace boomoo::app
