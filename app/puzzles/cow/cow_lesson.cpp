#include "puzzles/cow/cow_puzzle.h"
#include "puzzles/cow/watch/cow_watch.h"

namespace boomoo::app {

Lesson CowPuzzle::lesson() const {
    const std::vector<LessonPage> pages{
        {tr("The papers"),
         tr("The paper M11 writes M in row 1, column 1 of the board, unless that square is filled. "
            "Once a row, column or diagonal reads MOO, forwards or backwards, she has won and stops. "
            "On how many different boards can she win?"),
         tr("Walk with the arrow keys until she wins."),
         {.mode = Mode::Play}},
        {tr("A cell is not a state"),
         tr("To win here she must come back to her first cell twice, each time with another board. A "
            "search that marks only cells would never let her back, and would find no win."),
         tr("Press Space, and watch the board each time that she comes back."),
         {.mode = Mode::Watch}},
        {tr("Cell and board"),
         tr("A state is her cell together with her board. The tinted cells are her range: where she "
            "can go without changing the board. Each ringed paper at its edge leads to a new board, "
            "with a larger range."),
         tr("Click boards in the graph, and compare their ranges."),
         {.mode = Mode::Watch, .showsDiagram = true}},
        {tr("Depth-first search"),
         tr("We need every state that she can reach, not a shortest way, so any order will do. The "
            "search goes as deep as it can, then back. It marks each state, and skips those that are "
            "marked."),
         tr("Press the right arrow key, and follow the lit line and the stack."),
         {.mode = Mode::Search, .showsDiagram = true, .stride = Stride::Line, .step = 5}},
        {tr("A state in 28 bits"),
         tr("A square is empty, M or O, which takes 2 bits, so a board takes 18. Her row and column "
            "count from 0, and take 5 bits each. So a state is the number row << 23 | column << 18 | "
            "board, and one bit for each state takes 32 MiB."),
         tr("Press the right arrow key, and watch the bits on the right."),
         {.mode = Mode::Search, .showsDiagram = true, .stride = Stride::State, .step = 9}},
        {tr("Each board once"),
         tr("Here she can win with the same board on two different cells. Those are two states, but "
            "one board. So collect the winning boards in a set, and print its size."),
         tr("Press N for her first win, then the right arrow key for her second."),
         {.mode = Mode::Search, .showsDiagram = true, .stride = Stride::State}},
        {tr("Why not?"),
         tr("A board can read MOO and still not count, because she stops at her first win. If your "
            "program counts too many boards, ask BooMoo about one of them."),
         tr("Type MOO, five dots and M into the field on the right."),
         {.mode = Mode::Watch, .variant = CowWatch::Question}}};
    return {"cow", pages};
}

} // namespace boomoo::app
