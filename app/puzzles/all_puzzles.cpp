#include "puzzles/all_puzzles.h"

#include "puzzles/cow/cow_puzzle.h"
#include "puzzles/ghosts/ghost_puzzle.h"

namespace boomoo::app {

const Puzzles& allPuzzles() {
    static const GhostPuzzle ghosts;
    static const CowPuzzle cow;
    static const Puzzles all{&ghosts, &cow};
    return all;
}

} // namespace boomoo::app
