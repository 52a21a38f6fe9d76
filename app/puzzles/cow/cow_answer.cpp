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

Answer::Wording CowAnswer::wording() const {
    const int wins = static_cast<int>(solution.wins.size());
    if (solution.reason == Reason::Unfinished) {
        return {tr("unfinished"), tr("Unfinished"), Words::of(solution.fact)};
    }
    if (solution.status != CowSolution::Status::Exact) {
        return {tr("unknown"), tr("Unknown"), Words::of(solution.fact)};
    }
    if (wins == 0) {
        return {tr("no win"), tr("No winning board"), tr("No walk of the cow spells MOO.")};
    }
    return {tr("%Ln board(s)", nullptr, wins), tr("%Ln winning board(s)", nullptr, wins),
            tr("The count is exact")};
}

AnswerPtr CowAnswer::find(const CowMaze& maze, const Control& control) {
    auto answer = std::make_shared<CowAnswer>();
    const CowSolution& solution = answer->solution = solve(maze, control);
    answer->scan = findProblems(maze);
    if (solution.reason == Reason::Unfinished) {
        return answer;
    }
    if (solution.status != CowSolution::Status::Exact) {
        answer->tone = Tone::Warning;
        answer->cutShort = true;
    } else if (solution.wins.empty()) {
        answer->tone = Tone::Bad;
    } else {
        answer->tone = Tone::Good;
        answer->firstWalk =
            nearestWalk(maze, {*maze.cow}, withFewestLetters(solution.wins), control).paths.front();
    }
    return answer;
}

} // namespace boomoo::app
