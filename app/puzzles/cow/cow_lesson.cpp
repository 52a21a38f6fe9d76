#include "puzzles/cow/cow_puzzle.h"
#include "puzzles/cow/search/cow_search.h"
#include "puzzles/cow/watch/cow_watch.h"

namespace boomoo::app {
namespace {

/// Each word is defined on a page before any page uses it.
struct CowLesson {
    Q_DECLARE_TR_FUNCTIONS(CowLesson)

public:
    using Pages = std::vector<LessonPage>;
    /// The mazes are in this order in `resources/lessons/cow.txt`.
    enum MazeName { OneWay, Returning, Ring, Tiny, Fork, TwoEnds, Blocked };

    static Pages thePuzzle() {
        return {
            {.title = tr("The rules"),
             .text = tr("The cow walks over papers. M11 writes M in row 1, column 1 of a 3 × 3 board, if "
                        "that square is empty. Once a row, column or diagonal reads MOO or OOM, she wins and "
                        "stops. On how many different boards can she win?"),
             .task = tr("Walk with the arrow keys until she wins."),
             .maze = OneWay,
             .view = {.mode = Mode::Play, .showsDiagram = false}},
            {.title = tr("The input"),
             .text = tr("The input gives the number of rows, and then the rows, with three characters for a "
                        "cell. ### "
                        "is wall, ... is floor, and BBB is the floor where she starts. A row has no spaces, "
                        "so cin >> row reads it. Cell c is row.substr(3 * c, 3)."),
             .task = tr("Click Rules, at the top, to see a whole input."),
             .maze = OneWay,
             .view = {.mode = Mode::Watch, .showsDiagram = false},
             .parts = {"read"}},
            {.title = tr("Cells and squares"),
             .text = tr("The maze has cells, whose rows and columns count from 0, as in an array. The board "
                        "has squares, which the papers count from 1. A program numbers the squares 0 to 8, "
                        "row by row: a paper's is 3 × (row − 1) + (column − 1)."),
             .task = tr("Click the paper that writes on square number 2."),
             .maze = OneWay,
             .view = {.mode = Mode::Watch, .showsDiagram = false},
             .parts = {"square"},
             .question = Question{{3, 1},
                                  tr("For O13 that is 3 × 0 + 2. The paper itself lies on the cell (3, 1)."),
                                  tr("The top row of the board has the squares 0, 1 and 2.")}},
            {.title = tr("A state"),
             .text = tr("To win here she must come back to her first cell twice, each time with another "
                        "board. So her cell alone does not say what can happen next. Her cell and her board "
                        "together do, and we call the two a state."),
             .task = tr("Press Space, and watch the board each time that she comes back."),
             .maze = Returning,
             .view = {.mode = Mode::Watch, .showsDiagram = false}},
            {.title = tr("Every board"),
             .text = tr("This picture, the graph, shows every board that she can write. Each line adds one "
                        "letter. The "
                        "tinted cells are her range: where she can go without changing the board. Each "
                        "ringed paper at its edge leads to a new board."),
             .task = tr("Click boards in the graph, and compare their ranges."),
             .maze = Ring,
             .view = {.mode = Mode::Watch, .showsDiagram = true}}};
    }

    static Pages theSearch() {
        return {
            {.title = tr("Depth-first search"),
             .text = tr("We need every state that she can reach, in any order. The function visit takes "
                        "a state, and calls itself for each next state: up, down, left and right. The "
                        "calls that have not returned yet are the stack. This is depth-first search."),
             .task = tr("Click the cell that she enters first."),
             .maze = Tiny,
             .view = {.mode = Mode::Search, .showsDiagram = false, .stride = Stride::State},
             .parts = {"visit", "loop", "write", "call", "return"},
             .question = Question{{2, 2},
                                  tr("Above her is wall, so she goes down."),
                                  tr("She tries up, down, left and right, in that order.")}},
            {.title = tr("Seen before"),
             .text = tr("She could walk back and forth for ever. So mark each state as seen before "
                        "visiting it, the start too, and skip those that are marked. The same cell with "
                        "another board is another state."),
             .task = tr("Click the cell that she enters next."),
             .maze = Tiny,
             .view = {.mode = Mode::Search, .showsDiagram = false, .stride = Stride::State, .step = 2},
             .parts = {"seen", "mark", "begin"},
             .question = Question{{2, 2},
                                  tr("She was there with an empty board, but never with this one."),
                                  tr("Has she been on the cell above with this board?")}},
            {.title = tr("Each board once"),
             .text = tr("When the board reads MOO she stops, so visit returns at once. Here she can win "
                        "with the same board on two different cells. Those are two states, but one "
                        "board. So collect the boards in a set, which keeps each once, and print its size."),
             .task = tr("Press N for her first win, then the right arrow key for her second."),
             .maze = TwoEnds,
             .view = {.mode = Mode::Search, .showsDiagram = true, .stride = Stride::State},
             .parts = {"wins", "testwin", "win", "print"}}};
    }

    static Pages theBits() {
        return {{.title = tr("A board as a number"),
                 .text = tr("A square is empty, M or O. Write those as 00, 01 and 10, which is 0, 1 and 2 in "
                            "two bits. Nine squares then take 18 bits, so a board fits in an int. Square 0 "
                            "has the highest two bits, and the empty board is 0."),
                 .task = tr("Press the right arrow key, and watch the nine pairs of bits on the right."),
                 .maze = Fork,
                 .view = {.mode = Mode::Search,
                          .variant = CowSearch::withBits,
                          .showsDiagram = false,
                          .stride = Stride::Layer},
                 .parts = {"bits"}},
                {.title = tr("Reading a square"),
                 .text = tr("Square k has 2 × (8 − k) bits to its right. Shifting the board right by that "
                            "many brings its two bits to the end, and & 3 clears all the others. So its "
                            "letter is (board >> 2 * (8 - k)) & 3."),
                 .task = tr("Find the bits of square 2, and count the 12 bits to their right."),
                 .maze = Fork,
                 .view = {.mode = Mode::Search,
                          .variant = CowSearch::withBits,
                          .showsDiagram = false,
                          .stride = Stride::Layer,
                          .step = 2},
                 .parts = {"get"}},
                {.title = tr("Writing a square"),
                 .text = tr("A paper writes only if its square reads 0. Then shift its letter left to that "
                            "place, and add it with a bitwise or: board | (letter << 2 * (8 - k)). Pass the "
                            "new board to the next call, so that nothing has to be undone."),
                 .task = tr("Press the right arrow key, and see which two bits change."),
                 .maze = Fork,
                 .view = {.mode = Mode::Search,
                          .variant = CowSearch::withBits,
                          .showsDiagram = false,
                          .stride = Stride::Layer},
                 .parts = {"put"}},
                {.title = tr("The test for a line"),
                 .text = tr("A board has eight lines. The rows are the squares 012, 345 and 678, the columns "
                            "036, 147 and 258, and the diagonals 048 and 246. Keep them in an array. A line "
                            "wins if it reads M, O, O or O, O, M."),
                 .task = tr("Press N for a win, and find 01, 10, 10 in its bits."),
                 .maze = Fork,
                 .view = {.mode = Mode::Search,
                          .variant = CowSearch::withBits,
                          .showsDiagram = false,
                          .stride = Stride::State},
                 .parts = {"lines"}},
                {.title = tr("A state in 28 bits"),
                 .text = tr("Her row and her column are below 32, so each takes 5 bits. A state is then the "
                            "number row << 23 | column << 18 | board. A vector<bool> keeps one bit for each "
                            "of the 1 << 28 numbers, which is 32 MiB. That is the table seen."),
                 .task = tr("Press the right arrow key, and watch her row and column."),
                 .maze = Fork,
                 .view = {.mode = Mode::Search,
                          .variant = CowSearch::withBits,
                          .showsDiagram = false,
                          .stride = Stride::State,
                          .step = 9},
                 .parts = {"state"}}};
    }

    static Pages theProgram() {
        return {{.title = tr("How deep it goes"),
                 .text = tr("No state is on the stack twice, and a board only gains letters. So the stack "
                            "holds at most 10 boards, each with at most 23 × 23 cells: 5,290 calls. That is "
                            "no trouble for C++. Python stops at 1,000 unless you raise its limit."),
                 .task = tr("Press Space, and watch the depth of the stack on the right."),
                 .maze = Ring,
                 .view = {.mode = Mode::Search, .showsDiagram = false, .stride = Stride::State},
                 .parts = {"depth", "call"}},
                {.title = tr("Why not?"),
                 .text = tr("A board can read MOO and still not count, because she stops at her first win. "
                            "If your program counts too many boards, ask BooMoo about one of them."),
                 .task = tr("Type MOO, five dots and M into the field on the right."),
                 .maze = Blocked,
                 .view = {.mode = Mode::Watch, .variant = CowWatch::Question, .showsDiagram = false}},
                {.title = tr("Your program"),
                 .text = tr("Read the maze, and find BBB. Mark her start with the empty board, visit it, and "
                            "print the size of the set of wins. The border is always wall, so she never "
                            "leaves the array. That is all that the contest needs."),
                 .task = tr("Write it, and let Judge test it."),
                 .maze = Ring,
                 .view = {.mode = Mode::Watch, .showsDiagram = false},
                 .parts = {"begin", "print"},
                 .startsProgram = true}};
    }
};

} // namespace

Lesson CowPuzzle::lesson() const {
    Lesson whole{"cow", "cow-depth-first"};
    for (const auto chapter :
         {CowLesson::thePuzzle, CowLesson::theSearch, CowLesson::theBits, CowLesson::theProgram}) {
        std::ranges::move(chapter(), std::back_inserter(whole.pages));
    }
    return whole;
}

} // namespace boomoo::app
