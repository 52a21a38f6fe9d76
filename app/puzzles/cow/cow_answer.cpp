#include "puzzles/cow/cow_answer.h"

#include "model/words.h"

#include <boomoo/experimental/cow_position.h>
#include <boomoo/problems.h>

namespace boomoo::app {
namespace {

/// A search for the nearest of all wins could visit every board there is. Few boards lead to the wins with
/// the fewest letters, so only those are kept.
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
    answer->scan = findProblems(maze);
    answer->verdict = Words::of(solution.fact);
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
        answer->verdict = tr("No walk of the cow spells MOO.");
        answer->tone = Tone::Bad;
    } else {
        const int wins = static_cast<int>(solution.wins.size());
        answer->summary = tr("%Ln board(s)", nullptr, wins);
        answer->headline = tr("%Ln winning board(s)", nullptr, wins);
        answer->verdict = tr("The count is exact");
        answer->tone = Tone::Good;
        answer->firstWalk =
            nearestWalk(maze, {*maze.cow}, withFewestLetters(solution.wins), control).paths.front();
    }
    return answer;
}

} // namespace boomoo::app
