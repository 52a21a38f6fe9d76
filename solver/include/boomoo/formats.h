#pragma once

#include <boomoo/cow.h>
#include <boomoo/ghosts.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace boomoo {

inline constexpr std::size_t maxFileBytes = std::size_t{64} << 20;
inline constexpr std::size_t maxMazesInFile = 10'000;

using Maze = std::variant<GhostMaze, CowMaze>;

inline const Grid& gridOf(const Maze& maze) {
    return std::visit([](const auto& one) -> const Grid& { return one.grid; }, maze);
}

inline const Caption& captionOf(const Maze& maze) {
    return std::visit([](const auto& one) -> const Caption& { return one.caption; }, maze);
}

inline void setCaption(Maze& maze, const Caption& caption) {
    std::visit([&caption](auto& one) { one.caption = caption; }, maze);
}

/// A `Diagnostic` is a remark about a place in a text. Lines and columns count characters from 1; both are 0
/// for the whole text.
struct Diagnostic {
    int line = 0;
    int column = 0;
    std::string message; ///< The message is English, in UTF-8. Its wording may change.
    Fact fact;           ///< It is `message` as data.
};

/// A `ReadResult` holds either `error`, or at least one maze.
struct ReadResult {
    std::vector<Maze> mazes;       ///< They are all of one puzzle.
    std::vector<int> firstLines;   ///< Each maze begins on one of these lines.
    std::vector<Diagnostic> notes; ///< They tell what was skipped or guessed.
    bool skippedText = false;      ///< Writing the mazes over the original would lose some of its text.
    std::optional<Diagnostic> error;
};

/// `readMazes` reads a file's bytes, as people save or paste them. The content tells the puzzle and the
/// encoding. A Moving AI map reads as a ghost maze with no ghosts.
///
/// Only the control's stop token counts, because `maxFileBytes` limits the work. A stop gives an error with
/// `Fact::Id::Stopped`.
ReadResult readMazes(std::string_view bytes, const Control& control = {});

/// `writeMazes` returns the text of mazes of one puzzle, finished or not. For mazes within the contest rules
/// and without captions it is exactly what the judge reads. Pieces must lie on floor cells.
std::string writeMazes(std::span<const Maze> mazes);

/// The maze takes at most this many bytes in a file.
std::size_t textBytes(const Maze& maze);

} // namespace boomoo
