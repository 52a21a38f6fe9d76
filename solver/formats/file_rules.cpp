#include <boomoo/problems.h>

namespace boomoo {

std::optional<Problem> fileProblem(const Maze& maze, std::size_t count) {
    const int allowed = std::holds_alternative<GhostMaze>(maze) ? 10 : 1;
    const auto found = static_cast<std::int64_t>(count);
    if (found <= allowed) {
        return std::nullopt;
    }
    return Problem{Problem::Kind::ContestRule, {Fact::Id::ContestMazeCount, {allowed, found}}};
}

std::size_t textBytes(const Maze& maze) {
    constexpr std::size_t lineBytes = 16; // Enough for a header, a goal's line or the end mark.
    if (const auto* ghosts = std::get_if<GhostMaze>(&maze)) {
        return (ghosts->grid.width() + 1) * ghosts->grid.height() + (GhostMaze::maxGhosts + 2) * lineBytes;
    }
    const int side = std::get<CowMaze>(maze).grid.width();
    return (3 * side + 1) * side + lineBytes;
}

} // namespace boomoo
