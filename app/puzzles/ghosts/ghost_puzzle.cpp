#include "puzzles/ghosts/ghost_puzzle.h"

#include "model/words.h"
#include "puzzles/ghosts/ghost_art.h"
#include "puzzles/ghosts/ghost_commands.h"
#include "puzzles/ghosts/judge/ghost_evidence.h"
#include "puzzles/ghosts/play/ghost_play.h"
#include "puzzles/ghosts/search/ghost_search.h"
#include "puzzles/ghosts/search/neighbour_stage.h"
#include "puzzles/ghosts/watch/fleet_watch.h"
#include "puzzles/ghosts/watch/ghost_watch.h"

#include <boomoo/generate.h>
#include <boomoo/problems.h>

#include <numeric>

namespace boomoo::app {
namespace {

// A piece's id is its ghost's letter.
constexpr int startLayer = 0;
constexpr int goalLayer = 1;

/// Returns the missing half of a ghost, or else a new ghost.
std::optional<Piece> nextPiece(const Sketch& sketch) {
    const auto has = [&sketch](int letter, int layer) {
        return std::ranges::any_of(
            sketch.pieces(), [=](const Piece& piece) { return piece.id == letter && piece.layer == layer; });
    };
    std::optional<Piece> fresh;
    for (int letter = 'a'; letter <= 'z'; ++letter) {
        if (has(letter, startLayer) != has(letter, goalLayer)) {
            return Piece{{}, has(letter, startLayer) ? goalLayer : startLayer, letter};
        }
        if (!fresh && !has(letter, startLayer)) {
            fresh = Piece{{}, startLayer, letter};
        }
    }
    return fresh;
}

std::vector<int> everyLetter() {
    std::vector<int> letters(GhostMaze::maxGhosts);
    std::iota(letters.begin(), letters.end(), 'a');
    return letters;
}

} // namespace

About GhostPuzzle::about() const {
    return {.id = "ghostPuzzle",
            .name = tr("Ghosts"),
            .source = tr("“The Morning after Halloween”, UVa 1601"),
            .rules = tr("Each ghost must reach the goal with its letter. In one step all of them move one "
                        "cell or wait. Two may never share a cell or trade places. What is the fewest number "
                        "of steps for all of them?"),
            .format = tr("A program reads a width, a height and a number of ghosts, then the rows (# is "
                         "wall, a space is floor, "
                         "a is a start, A its goal), until 0 0 0. It prints the fewest steps for each maze."),
            .limits = tr("A file has up to 10 mazes, each with sides of 4 to 16 cells and 1 to 3 ghosts. The "
                         "border is wall, every 2 × 2 block has a wall, and there is always a plan. A run "
                         "may take 12 s and 256 MiB."),
            .sampleInput = "9 4 2\n"
                           "#########\n"
                           "#aB   Ab#\n"
                           "#### ####\n"
                           "#########\n"
                           "0 0 0",
            .sampleOutput = "7",
            .examples =
                {{"ghosts-first-steps", tr("First steps"), tr("All move at once, and the last one counts.")},
                 {"ghosts-lay-by", tr("The lay-by"), tr("One steps aside so that the other can pass.")},
                 {"ghosts-after-you", tr("After you"), tr("A ghost must leave its goal again.")},
                 {"ghosts-no-way-past", tr("No way past"), tr("They cannot pass in a plain corridor.")},
                 {"ghosts-roundabout", tr("Roundabout"), tr("All four go the same way round the loop.")},
                 {"ghosts-long-night", tr("The long night"), tr("They must walk far to pass each other.")},
                 {"ghosts-rush-hour", tr("Rush hour"), tr("Ten ghosts share a crossing.")},
                 {"ghosts-full-house", tr("Full house"), tr("All 26 ghosts, in the fewest steps.")}},
            .light = {0x5b4bd6, 0x7f7aae, 0xf7f5fd},
            .dark = {0x6c5ce7, 0x0b0b15, 0x383b63},
            .newSize = {11, 8},
            .maxSide = GhostMaze::maxSide,
            .mostAnswer = mostStepsToAimAt,
            .labels = everyLetter()};
}

AnswerPtr GhostPuzzle::solve(const Maze& maze, const Control& control, const OnInterim& onInterim) const {
    return GhostAnswer::find(std::get<GhostMaze>(maze), control, onInterim);
}

Sketch GhostPuzzle::toSketch(const Maze& maze) const {
    std::vector<Piece> pieces;
    for (const Ghost& ghost : std::get<GhostMaze>(maze).ghosts) {
        if (ghost.start) {
            pieces.push_back({*ghost.start, startLayer, ghost.letter});
        }
        if (ghost.goal) {
            pieces.push_back({*ghost.goal, goalLayer, ghost.letter});
        }
    }
    return {gridOf(maze), std::move(pieces), captionOf(maze)};
}

Maze GhostPuzzle::toMaze(const Sketch& sketch) const {
    std::map<int, Ghost> ghosts;
    for (const Piece& piece : sketch.pieces()) {
        Ghost& ghost = ghosts[piece.id];
        ghost.letter = static_cast<char>(piece.id);
        std::optional<Cell>& place = piece.layer == startLayer ? ghost.start : ghost.goal;
        place = piece.cell;
    }
    GhostMaze maze{sketch.grid(), {}, sketch.caption()};
    for (const auto& [letter, ghost] : ghosts) {
        maze.ghosts.push_back(ghost);
    }
    return maze;
}

void GhostPuzzle::paintPieces(Scene& scene, const Maze& maze) const {
    const auto& ghosts = std::get<GhostMaze>(maze);
    std::vector<std::optional<Cell>> starts(ghosts.ghosts.size());
    std::ranges::transform(ghosts.ghosts, starts.begin(), &Ghost::start);
    paintGhostsAt(scene, ghosts, starts);
}

void GhostPuzzle::paintPiece(Scene& scene, Piece piece) const {
    if (piece.layer == startLayer) {
        paintGhost(scene, static_cast<char>(piece.id), centreOf(piece.cell), scene.camera().pieceSize());
    } else {
        paintGoal(scene, static_cast<char>(piece.id), piece.cell);
    }
}

QString GhostPuzzle::describe(Piece piece) const {
    const auto letter = static_cast<char>(piece.id);
    return piece.layer == startLayer ? tr("the start of ghost %1").arg(letter)
                                     : tr("goal %1").arg(QChar(letter).toUpper());
}

bool GhostPuzzle::isPlentiful(Piece /*piece*/) const {
    return false;
}

TrackPtr GhostPuzzle::trackOf(const MazePtr& maze, const AnswerPtr& answer) const {
    const auto found = ghostAnswer(answer);
    return found && found->solution.plan ? std::make_shared<PlanTrack>(ghostMaze(maze), *found->solution.plan)
                                         : nullptr;
}

std::unique_ptr<PuzzleCommands> GhostPuzzle::makeCommands(const Workbench& bench, Host& host) const {
    return std::make_unique<GhostCommands>(bench, host);
}

QString GhostPuzzle::answerText(int answer) const {
    return Words::steps(answer);
}

std::vector<PieceBrush> GhostPuzzle::makeBrushes(const Theme& /*theme*/) const {
    return {{.id = "ghost",
             .name = tr("Ghost"),
             .key = Qt::Key_G,
             .hint = tr("Click where a ghost starts, then where its goal is. Drag either to move it; "
                        "right-click deletes it."),
             .next = nextPiece,
             .whenExhausted = tr("A maze holds 26 ghosts at most.")}};
}

std::unique_ptr<Stage> GhostPuzzle::makeStage(Mode mode, const Workbench& bench) const {
    switch (mode) {
    case Mode::Search:
        if (bench.model.view().variant >= NeighbourStage::Lists) {
            return std::make_unique<NeighbourStage>(bench);
        }
        return std::make_unique<GhostSearch>(bench);
    case Mode::Play: return std::make_unique<GhostPlay>(bench);
    default:
        if (const auto& plan = bench.model.view().plan; plan && plan->text && plan->text->isFleet()) {
            return std::make_unique<FleetWatch>(bench);
        }
        return std::make_unique<GhostWatch>(bench);
    }
}

Evidence* GhostPuzzle::makeEvidence(const MazePtr& maze, const Claim& claim, const Theme& /*theme*/) const {
    return makeGhostEvidence(ghostMaze(maze), claim);
}

} // namespace boomoo::app
