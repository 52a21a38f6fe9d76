#include "puzzles/ghosts/ghost_puzzle.h"
#include "puzzles/ghosts/search/ghost_search.h"
#include "puzzles/ghosts/search/neighbour_stage.h"
#include "puzzles/ghosts/watch/ghost_watch.h"

namespace boomoo::app {
namespace {

/// Each word is defined on a page before any page uses it.
struct GhostLesson {
    Q_DECLARE_TR_FUNCTIONS(GhostLesson)

public:
    using Pages = std::vector<LessonPage>;
    /// The mazes are in this order in `resources/lessons/ghosts.txt`.
    enum MazeName { Passing, Alone, FaceToFace, Three, Contest, Branches, Racing };

    static Pages thePuzzle() {
        return {{.title = tr("The rules"),
                 .text = tr("Ghost a must reach A, and ghost b must reach B. In one step, each ghost moves "
                            "one cell or waits. Two may never share a cell or trade places. Your program "
                            "must print the fewest steps after which all are on their goals."),
                 .task = tr("Choose moves with a, b and the arrow keys, and press Enter."),
                 .maze = Passing,
                 .view = {.mode = Mode::Play, .showsDiagram = false}},
                {.title = tr("The input"),
                 .text = tr("Each maze begins with its width, its height and its number of ghosts. Its rows "
                            "follow, with # for a wall. A file has up to ten mazes, and ends with 0 0 0. So "
                            "read in a loop, and stop when the width is 0."),
                 .task = tr("Click Rules, at the top, to see a whole input."),
                 .maze = Passing,
                 .view = {.mode = Mode::Watch, .showsDiagram = false},
                 .parts = {"read"}},
                {.title = tr("Floor is a space"),
                 .text = tr("cin >> row would stop at the first space. Read each row with getline(cin >> ws, "
                            "row), where ws skips the end of the line before. Then rows[r][c] is the cell in "
                            "row r and column c. Both count from 0, at the top left."),
                 .task = tr("Click the cell rows[3][5]."),
                 .maze = Passing,
                 .view = {.mode = Mode::Watch, .showsDiagram = false},
                 .parts = {"rows"},
                 .question = Question{{3, 5},
                                      tr("The wall round the maze is row 0 and column 0."),
                                      tr("Count the top wall as row 0, and the left wall as column 0.")}},
                {.title = tr("Planning alone fails"),
                 .text = tr("Here each ghost takes its own shortest route, and they run into each other. One "
                            "must go out of its way, and when and where depends on the other. So a plan, the "
                            "list of everyone's moves, must be made for all at once."),
                 .task = tr("Click “Back to the plan” on the right, and press Space."),
                 .maze = Passing,
                 .view = {.mode = Mode::Watch, .variant = GhostWatch::Collision, .showsDiagram = false}}};
    }

    static Pages theFloor() {
        return {{.title = tr("Number the floor"),
                 .text = tr("Give each floor cell a number, from 0 up. A place is then one small number, and "
                            "not a row and a column. Any order works: a program can go row by row. These "
                            "pictures go along the corridors, and take short branches first."),
                 .task = tr("Click the cell where the numbers go on after the short branch."),
                 .maze = Passing,
                 .view = {.mode = Mode::Search, .variant = NeighbourStage::Lists},
                 .parts = {"number"},
                 .question = Question{{1, 6},
                                      tr("Cells 4 and 7 touch, though their numbers are not in a row."),
                                      tr("The branch has the cells 5 and 6.")}},
                {.title = tr("Lists of neighbours"),
                 .text = tr("For each floor cell, list the numbers of the cells where a ghost can be one "
                            "step later. The cell itself is in the list, because a ghost may wait. Make the "
                            "lists once, and you never look at a wall again."),
                 .task = tr("Click the cell with the longest list."),
                 .maze = Passing,
                 .view = {.mode = Mode::Search, .variant = NeighbourStage::Lists},
                 .parts = {"neighbours"},
                 .question = Question{{1, 5},
                                      tr("From cell 4 a ghost can wait, or go to 5, 3 or 7."),
                                      tr("Look for a cell where three ways meet.")}},
                {.title = tr("A state"),
                 .text = tr("A state says where all the ghosts are, with one cell number for each. We write "
                            "the numbers in square brackets, a first. Here the start is the state [0][10]. "
                            "The goal is the state in which each ghost is on its capital letter."),
                 .task = tr("Click the cell of ghost b in the state [3][7]."),
                 .maze = Passing,
                 .view = {.mode = Mode::Search, .variant = NeighbourStage::Lists},
                 .parts = {"state"},
                 .question = Question{{1, 6},
                                      tr("In that state a is on cell 3, and b is on cell 7."),
                                      tr("The second number belongs to b.")}},
                {.title = tr("A joint move"),
                 .text = tr("A joint move takes one entry from each ghost's list, and leads from a state s "
                            "to a state t. To try them all, nest three loops: over the list of a, of b, and "
                            "of c. Here that makes 2 × 4 × 2 = 16 joint moves."),
                 .task = tr("Compare the arrows with the three lists on the right."),
                 .maze = Three,
                 .view = {.mode = Mode::Search, .variant = NeighbourStage::Lists},
                 .parts = {"move"}},
                {.title = tr("Meeting and trading"),
                 .text = tr("Skip a joint move if any two ghosts i and j break a rule. They meet if t[i] == "
                            "t[j]. They trade places if t[i] == s[j] and also t[j] == s[i]. A ghost may "
                            "enter a cell that another is leaving."),
                 .task = tr("Ghost a moves right. Click the only cell where b may be then."),
                 .maze = FaceToFace,
                 .view = {.mode = Mode::Search, .variant = NeighbourStage::Lists},
                 .parts = {"rules", "legal"},
                 .question =
                     Question{{1, 4},
                              tr("If b waited they would meet, and if it went left they would trade places."),
                              tr("Try each of the three entries in the list of b.")}}};
    }

    static Pages theSearch() {
        return {
            {.title = tr("The queue"),
             .text = tr("Found states wait in a queue: they join at the back, and leave at the front. At "
                        "first it holds only the start. To expand a state is to take it out, try its "
                        "joint moves, and add the new states. We begin with one ghost."),
             .task = tr("Press the right arrow key a few times, and watch the queue."),
             .maze = Alone,
             .view = {.mode = Mode::Search, .showsDiagram = false, .stride = Stride::State},
             .parts = {"loop", "take"}},
            {.title = tr("Breadth-first search"),
             .text = tr("The oldest state is always expanded first. So all states one step from the "
                        "start come before those two steps away, and so on. That is breadth-first "
                        "search. The first way that it finds to a state is a shortest one."),
             .task = tr("Click the cell of the state that is expanded next."),
             .maze = Alone,
             .view = {.mode = Mode::Search, .showsDiagram = false, .stride = Stride::State, .step = 2},
             .question = Question{{3, 2},
                                  tr("It is one step from the start, so it comes before cell 5."),
                                  tr("The front of the queue is its left end, in the panel.")}},
            {.title = tr("Not seen yet"),
             .text = tr("The table dist holds the steps from the start to each state. Fill it with −1, "
                        "for “not seen yet”, and give the start 0. For a move from s to t, skip t if dist[t] "
                        "is not −1. Otherwise set dist[t] = dist[s] + 1, and add t to the queue."),
             .task = tr("Press the right arrow key, and follow the lit line."),
             .maze = Alone,
             .view = {.mode = Mode::Search, .showsDiagram = false, .stride = Stride::Line},
             .parts = {"begin", "seen", "push"}},
            {.title = tr("When to stop"),
             .text = tr("A layer is all the states with the same dist. The search spreads layer by "
                        "layer, like a wave. As soon as it finds the goal, the dist of the goal is the "
                        "answer. If the queue runs empty first, there is no plan."),
             .task = tr("Press the right arrow key until the wave reaches A."),
             .maze = Alone,
             .view = {.mode = Mode::Search, .showsDiagram = false, .stride = Stride::Layer, .step = 5},
             .parts = {"goal", "fail"}},
            {.title = tr("The table of states"),
             .text = tr("With two ghosts the table is dist[a][b]. The picture has a column for each cell "
                        "of a, and a row for each cell of b. So each square is a state. On the diagonal "
                        "both would be on one cell, so the search never goes there."),
             .task = tr("In the table, click the state that is expanded next."),
             .maze = Passing,
             .view = {.mode = Mode::Search, .showsDiagram = true, .stride = Stride::State, .step = 2},
             .question = Question{{10, 1},
                                  tr("[1][10] is at the front of the queue."),
                                  tr("Read the front of the queue. Its first number is the column."),
                                  true}},
            {.title = tr("The same wave"),
             .text = tr("The goal lies beyond the diagonal, and the ghosts may not trade places to cross "
                        "it. They pass only while one waits in the branch, on cell 5. The wave seems to "
                        "jump between rows 4 and 7, because those two cells touch."),
             .task = tr("Press the right arrow key, and point at squares to see the ghosts."),
             .maze = Passing,
             .view = {.mode = Mode::Search, .showsDiagram = true, .stride = Stride::Layer, .step = 2}}};
    }

    static Pages theProgram() {
        return {{.title = tr("Three ghosts"),
                 .text = tr("Now the table is dist[a][b][c]. A maze has at most 14 × 14 inner cells. Every 2 "
                            "× 2 block has a wall, which leaves 147. So 150 ints in each direction are "
                            "enough. That is 13.5 MB, so make it a global array."),
                 .task = tr("Press the right arrow key. Each state now has three numbers."),
                 .maze = Three,
                 .view = {.mode = Mode::Search, .showsDiagram = false, .stride = Stride::State, .step = 1},
                 .parts = {"table"}},
                {.title = tr("Why the lists matter"),
                 .text = tr("Without lists, three ghosts have 5 × 5 × 5 = 125 joint moves from every state, "
                            "and most of them hit a wall. With up to a million states in each of ten mazes, "
                            "that is often too slow. The lists hold only the moves that can be made."),
                 .task = tr("Compare the two counts on the right."),
                 .maze = Contest,
                 .view = {.mode = Mode::Search, .variant = NeighbourStage::Counts},
                 .parts = {"neighbours", "move"}},
                {.title = tr("One or two ghosts"),
                 .text = tr("The same three loops can serve a maze with fewer ghosts. Give each missing "
                            "ghost a new cell number, with a list that holds only itself. Make that cell its "
                            "start and its goal. It then waits there, and is in no one's way."),
                 .task = tr("Find the last cell number. Ghost c would get the next one, 11."),
                 .maze = Passing,
                 .view = {.mode = Mode::Search, .variant = NeighbourStage::Lists},
                 .parts = {"spare"}},
                {.title = tr("Your program"),
                 .text = tr("For each maze: read it, number the floor, make the lists, add the missing "
                            "ghosts, search, and print. Begin each maze with new lists, an empty queue, and "
                            "dist full of −1. That is all that the contest needs."),
                 .task = tr("Write it, and let Judge test it. The next pages show faster searches."),
                 .maze = Three,
                 .view = {.mode = Mode::Watch, .showsDiagram = false},
                 .parts = {"main"},
                 .startsProgram = true}};
    }

    static Pages fromBothEnds() {
        return {
            {.title = tr("From both ends"),
             .text = tr("A step can be taken backwards, so a second wave can start at the goal. Each side "
                        "has its own queue and its own table. Always expand one whole layer, on the side "
                        "with the shorter queue. Two small waves hold fewer states than a large one."),
             .task = tr("Press the right arrow key, and watch the two waves."),
             .maze = Branches,
             .view = {.mode = Mode::Search,
                      .variant = GhostSearch::variantOf(Algorithm::Bidirectional),
                      .showsDiagram = true,
                      .stride = Stride::Layer,
                      .step = 4},
             .parts = {"begin", "side", "take"},
             .program = "ghosts-two-way"},
            {.title = tr("The sides meet"),
             .text = tr("Stop when a move from s leads to a state t that the other side has seen. The answer "
                        "is the steps from one end to s, plus this one step, plus the steps from t to the "
                        "other end. Changing sides within a layer can make it too large."),
             .task = tr("Press End, and read the sum on the right."),
             .maze = Branches,
             .view = {.mode = Mode::Search,
                      .variant = GhostSearch::variantOf(Algorithm::Bidirectional),
                      .showsDiagram = true,
                      .stride = Stride::Layer,
                      .step = 8},
             .parts = {"other", "join"},
             .program = "ghosts-two-way"}};
    }

    static Pages withAnEstimate() {
        return {
            {.title = tr("An estimate"),
             .text = tr("For a state, ask how many steps each ghost would still need if it were alone. One "
                        "breadth-first search from each goal tells that. The largest of these is the "
                        "estimate h. The real number of steps is never less than h."),
             .task = tr("Click the ghost that decides h for this state."),
             .maze = Three,
             .view = {.mode = Mode::Search, .variant = NeighbourStage::Lists},
             .parts = {"estimate"},
             .question = Question{{1, 1},
                                  tr("Alone it needs 8 steps, so h is 8."),
                                  tr("Count the steps from each ghost to its capital letter.")},
             .program = "ghosts-a-star"},
            {.title = tr("A* and the heap"),
             .text = tr("Let g be the steps to a state, and f = g + h. No plan from there has fewer than f "
                        "steps in all. A* expands the state with the least f. Its queue is a heap, which "
                        "gives its least entry first: heapq, or priority_queue with greater<>."),
             .task = tr("In the table, click the state that is expanded next."),
             .maze = Passing,
             .view = {.mode = Mode::Search,
                      .variant = GhostSearch::variantOf(Algorithm::AStar),
                      .showsDiagram = true,
                      .stride = Stride::State,
                      .step = 1},
             .parts = {"heap", "begin", "take"},
             .question = Question{{9, 1},
                                  tr("[1][9] was found last, but it has the least f."),
                                  tr("Look for the least f in the heap, on the right."),
                                  true},
             .program = "ghosts-a-star"},
            {.title = tr("A shorter way"),
             .text = tr("A* can reach a state first by a longer way. So skip t only if it was seen and g[t] "
                        "≤ g[s] + 1. Otherwise set g[t] = g[s] + 1, and add t to the heap again. The "
                        "old entry stays there, and is dropped when it comes out."),
             .task = tr("Press the right arrow key, and follow the lit line."),
             .maze = Passing,
             .view = {.mode = Mode::Search,
                      .variant = GhostSearch::variantOf(Algorithm::AStar),
                      .showsDiagram = true,
                      .stride = Stride::Line},
             .parts = {"seen", "push"},
             .program = "ghosts-a-star"},
            {.title = tr("When A* may stop"),
             .text = tr("A* stops when the goal comes out of the heap, and not when it goes in. At the goal "
                        "h is 0, so f is the length of its plan. Every state left in the heap has at least "
                        "that f, so none of them can lead to a shorter plan."),
             .task = tr("Press End, then the left arrow key, and compare f with the heap."),
             .maze = Passing,
             .view = {.mode = Mode::Search,
                      .variant = GhostSearch::variantOf(Algorithm::AStar),
                      .showsDiagram = true,
                      .stride = Stride::State,
                      .step = 4},
             .parts = {"goal"},
             .program = "ghosts-a-star"},
            {.title = tr("The race"),
             .text = tr("All three find the same number of steps, but not with the same work. Which one is "
                        "best depends on the maze. For the contest, breadth-first search with lists of "
                        "neighbours is enough."),
             .task = tr("Guess which is done first, and press Space."),
             .maze = Racing,
             .view = {.mode = Mode::Search, .variant = GhostSearch::raceVariant(), .showsDiagram = true},
             .startsProgram = true}};
    }
};

} // namespace

Lesson GhostPuzzle::lesson() const {
    Lesson whole{"ghosts", "ghosts-breadth-first"};
    for (const auto chapter :
         {GhostLesson::thePuzzle, GhostLesson::theFloor, GhostLesson::theSearch, GhostLesson::theProgram,
          GhostLesson::fromBothEnds, GhostLesson::withAnEstimate}) {
        std::ranges::move(chapter(), std::back_inserter(whole.pages));
    }
    return whole;
}

} // namespace boomoo::app
