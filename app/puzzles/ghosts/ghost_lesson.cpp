#include "puzzles/ghosts/ghost_puzzle.h"
#include "puzzles/ghosts/search/ghost_search.h"
#include "puzzles/ghosts/watch/ghost_watch.h"

namespace boomoo::app {

Lesson GhostPuzzle::lesson() const {
    const std::vector<LessonPage> pages{
        {tr("One ghost"),
         tr("Breadth-first search visits the cells one step away, then those two steps away, and so on. "
            "A queue keeps that order, so the first way to a cell is a shortest one. The arrows point "
            "back along that way."),
         tr("Press the right arrow key until the wave reaches A."),
         {.mode = Mode::Search, .stride = Stride::Layer, .step = 5}},
        {tr("Planning alone fails"),
         tr("Here each ghost takes its own shortest route, and they run into each other. One must go out "
            "of its way, and when and where depends on the other. So they must be planned together."),
         tr("Click “Back to the plan” on the right, and press Space."),
         {.mode = Mode::Watch, .variant = GhostWatch::Collision}},
        {tr("A state"),
         tr("A state says where all the ghosts are. The table has a column for each cell of a and a row "
            "for each cell of b, so each square is a state. Two ghosts in a maze are one point in a "
            "bigger maze."),
         tr("Drag a ghost, and watch the mark in the table."),
         {.mode = Mode::Search, .showsDiagram = true, .stride = Stride::State}},
        {tr("Number the floor"),
         tr("Give each floor cell a number. Each ghost is then one small number, and dist[a][b] is a "
            "plain array. A contest maze has at most 111 floor cells, so three ghosts have under 1.4 "
            "million states."),
         tr("Point at squares of the table, and read the ghosts' numbers."),
         {.mode = Mode::Search, .showsDiagram = true, .stride = Stride::Layer, .step = 4}},
        {tr("The wave"),
         tr("Now run the same search on states. The diagonal is a wall, because two ghosts may not meet "
            "or swap, and only the siding opens it. The wave jumps from row 7 to row 4, because cells 4 "
            "and 7 touch in the maze."),
         tr("Press the right arrow key. Then choose “By line” to follow the code."),
         {.mode = Mode::Search, .showsDiagram = true, .stride = Stride::Layer, .step = 5}},
        {tr("From both ends"),
         tr("A step can be taken backwards, so a second wave can start at the goal. When a move joins "
            "the sides, the answer is both distances plus 1. Change sides only after a whole layer, or "
            "the first join may be a step too long."),
         tr("Press End to see where the sides meet."),
         {.mode = Mode::Search,
          .variant = GhostSearch::variantOf(Algorithm::Bidirectional),
          .showsDiagram = true,
          .stride = Stride::Layer,
          .step = 8}},
        {tr("A*"),
         tr("Ask how many steps each ghost would still need alone, and call the largest h: no plan can "
            "be shorter. A* always expands the state with the least f = g + h, where g is the steps so "
            "far. It stops when it pops the goal from the heap."),
         tr("Press the right arrow key, and watch f in the heap."),
         {.mode = Mode::Search,
          .variant = GhostSearch::variantOf(Algorithm::AStar),
          .showsDiagram = true,
          .stride = Stride::State,
          .step = 4}},
        {tr("The race"),
         tr("All three find the same number of steps, but not with the same work. Which one is best "
            "depends on the maze. For the contest, breadth-first search over a numbered floor is "
            "enough."),
         tr("Guess which is done first, and press Space."),
         {.mode = Mode::Search, .variant = GhostSearch::raceVariant(), .showsDiagram = true, .step = 60}}};
    return {"ghosts", pages};
}

} // namespace boomoo::app
