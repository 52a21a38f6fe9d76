#include <boomoo/problems.h>

#include <algorithm>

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
    const auto& [title, notes] = captionOf(maze);
    const std::size_t captionBytes =
        title.size() + notes.size() + 2 * std::ranges::count(notes, '\n') + lineBytes;
    if (const auto* ghosts = std::get_if<GhostMaze>(&maze)) {
        return (ghosts->grid.width() + 1) * ghosts->grid.height() + (GhostMaze::maxGhosts + 2) * lineBytes +
               captionBytes;
    }
    const int side = std::get<CowMaze>(maze).grid.width();
    return (3 * side + 1) * side + lineBytes + captionBytes;
}

} // namespace boomoo
