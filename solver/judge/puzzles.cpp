#include "judge/puzzle_entry.h"

namespace boomoo {

const PuzzleEntry& ghostEntry();
const PuzzleEntry& cowEntry();

/// This is the solver's one list of puzzles. It has the order of the types in `Maze`.
constexpr std::array puzzleEntries{ghostEntry, cowEntry};
static_assert(puzzleEntries.size() == std::variant_size_v<Maze>);

const PuzzleEntry& entryOf(PuzzleKind puzzle) {
    return puzzleEntries.at(static_cast<std::size_t>(puzzle))();
}

const PuzzleInfo& puzzleInfo(PuzzleKind puzzle) {
    return entryOf(puzzle);
}

std::vector<std::string> puzzleNames() {
    std::vector<std::string> names;
    for (const auto entry : puzzleEntries) {
        names.push_back(entry().name()); // NOLINT(performance-inefficient-vector-operation)
    }
    return names;
}

std::optional<Problem> fileProblem(const Maze& maze, std::size_t count) {
    const int allowed = entryOf(maze).mazesInAFile();
    const auto found = static_cast<std::int64_t>(count);
    if (found <= allowed) {
        return std::nullopt;
    }
    return Problem{Problem::Kind::ContestRule, {Fact::Id::ContestMazeCount, {allowed, found}}};
}

} // namespace boomoo
