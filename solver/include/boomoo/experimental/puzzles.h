#pragma once

// This header is experimental, and may change in any release.

#include <boomoo/formats.h>
#include <boomoo/generate.h>

namespace boomoo {

/// A puzzle's number is the index of its maze type in `Maze`.
enum class PuzzleKind { Ghosts, Cow };

inline PuzzleKind kindOf(const Maze& maze) {
    return static_cast<PuzzleKind>(maze.index());
}

/// A `PuzzleInfo` holds what a program needs in order to treat every puzzle alike.
class PuzzleInfo {
public:
    virtual ~PuzzleInfo() = default;

    /// The command line and its JSON call the puzzle by this name.
    virtual std::string name() const = 0;
    /// English messages use these two, as in "these are the cow's mazes" and "this is the cow's".
    virtual std::string mazesName() const = 0;
    virtual std::string shortMazesName() const = 0;

    /// The contest allows a program this much time for a file, and a file this many mazes.
    virtual int contestSeconds() const = 0;
    virtual int mazesInAFile() const = 0;

    virtual Recipe usualRecipe() const = 0;
    virtual Generated<Maze> generate(const Recipe& recipe, const Control& control) const = 0;
};

const PuzzleInfo& puzzleInfo(PuzzleKind puzzle);

/// The names come in the order of `PuzzleKind`.
std::vector<std::string> puzzleNames();

} // namespace boomoo
