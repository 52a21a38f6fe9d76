// The checker keeps its own board, as plain text, so that it shares no code with the searches that it checks.

#include <boomoo/cow.h>

#include <algorithm>

namespace boomoo {
namespace {

using Id = Fact::Id;

bool readsMoo(const std::string& board) {
    const auto reads = [&board](int first, int stride) {
        const std::string line{board[first], board[first + stride], board[first + 2 * stride]};
        return line == "MOO" || line == "OOM";
    };
    return reads(0, 1) || reads(3, 1) || reads(6, 1) || reads(0, 3) || reads(1, 3) || reads(2, 3) ||
           reads(0, 4) || reads(2, 2);
}

} // namespace

Fact firstWalkFault(const CowMaze& maze, const Path& walk, Board board) {
    if (walk.empty() || walk.front() != maze.cow) {
        return {Id::WalkWrongStart};
    }
    std::string made(Board::squares, '.');
    for (int step = 1; step < std::ssize(walk); ++step) {
        if (readsMoo(made)) {
            return {Id::WalkPastWin, {step - 1}};
        }
        if (!maze.grid.isFloor(walk[step])) {
            return {Id::WalkIntoWall, {step}, {walk[step]}};
        }
        if (std::ranges::count(directions, walk[step] - walk[step - 1]) == 0) {
            return {Id::WalkJump, {step}, {walk[step - 1], walk[step]}};
        }
        if (const auto found = maze.papers.find(walk[step]); found != maze.papers.end()) {
            const auto square = static_cast<std::size_t>(found->second.square);
            if (square < made.size() && made[square] == '.') {
                made[square] = static_cast<char>(found->second.letter);
            }
        }
    }
    if (made != board.text()) {
        return {Id::WalkOtherBoard, {}, {}, made};
    }
    return readsMoo(made) ? Fact() : Fact{Id::WalkNoWin, {}, {}, made};
}

} // namespace boomoo
