// Keeps its own board, as plain text, so that it shares no code with the searches that it checks.

#include "core/phrases.h"

#include <boomoo/cow.h>

#include <algorithm>

namespace boomoo {
namespace {

bool readsMoo(const std::string& board) {
    const auto reads = [&board](int first, int stride) {
        const std::string line{board[first], board[first + stride], board[first + 2 * stride]};
        return line == "MOO" || line == "OOM";
    };
    return reads(0, 1) || reads(3, 1) || reads(6, 1) || reads(0, 3) || reads(1, 3) || reads(2, 3) ||
           reads(0, 4) || reads(2, 2);
}

} // namespace

std::optional<std::string> checkWalk(const CowMaze& maze, const Path& walk, Board board) {
    if (walk.empty() || walk.front() != maze.cow) {
        return "The walk does not begin at the cow.";
    }
    std::string made(Board::squares, '.');
    for (std::size_t step = 1; step < walk.size(); ++step) {
        if (readsMoo(made)) {
            return "The walk goes on after the win at step " + std::to_string(step - 1) + ".";
        }
        if (!maze.grid.isFloor(walk[step])) {
            return "Step " + std::to_string(step) + " walks into the wall at " + placeOf(walk[step]) + ".";
        }
        if (std::ranges::count(directions, walk[step] - walk[step - 1]) == 0) {
            return "Step " + std::to_string(step) + " is not a move of one cell.";
        }
        if (const auto found = maze.papers.find(walk[step]); found != maze.papers.end()) {
            const auto square = static_cast<std::size_t>(found->second.square);
            if (square < made.size() && made[square] == '.') {
                made[square] = static_cast<char>(found->second.letter);
            }
        }
    }
    if (made != board.text()) {
        return "The walk makes " + made + ", not " + board.text() + ".";
    }
    return readsMoo(made) ? std::nullopt : std::optional<std::string>("The board " + made + " is no win.");
}

} // namespace boomoo
