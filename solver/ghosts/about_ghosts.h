#pragma once

#include <boomoo/ghosts.h>

#include <span>

namespace boomoo {

/// This makes a fact whose text is the ghosts' letters, and whose cells are their starts and goals.
inline Fact aboutGhosts(Fact::Id id, const GhostMaze& maze, std::span<const int> ghosts) {
    Fact fact{id};
    for (const int index : ghosts) {
        const Ghost& ghost = maze.ghosts[index];
        fact.text += ghost.letter;
        for (const std::optional<Cell>& piece : {ghost.start, ghost.goal}) {
            if (piece) {
                fact.cells.push_back(*piece);
            }
        }
    }
    return fact;
}

} // namespace boomoo
