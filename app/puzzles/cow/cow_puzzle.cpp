#include "puzzles/cow/cow_puzzle.h"

#include "puzzles/cow/cow_art.h"
#include "puzzles/cow/judge/cow_evidence.h"
#include "puzzles/cow/paper_art.h"
#include "puzzles/cow/paper_picker.h"
#include "puzzles/cow/play/cow_play.h"
#include "puzzles/cow/search/cow_search.h"
#include "puzzles/cow/watch/cow_watch.h"

#include <boomoo/generate.h>
#include <boomoo/problems.h>

namespace boomoo::app {
namespace {

// All pieces lie in one layer. A paper's id is its square, plus 9 for an O.
constexpr int cowId = -1;

int idOf(Paper paper) {
    return paper.square + (paper.letter == Letter::O ? Board::squares : 0);
}

Paper paperOf(Piece piece) {
    return {piece.id < Board::squares ? Letter::M : Letter::O, piece.id % Board::squares};
}

} // namespace

About CowPuzzle::about() const {
    return {
        .id = "cowPuzzle",
        .name = tr("The cow"),
        .source = tr("“Maze Tac Toe”, USACO 2021 US Open"),
        .rules =
            tr("Each paper that she steps on writes its M or O on a tic-tac-toe board, unless that square is "
               "filled. She wins, and stops, once a row, column or diagonal reads MOO either way. On how "
               "many boards can she "
               "win?"),
        .format =
            tr("A program reads the side, then rows of three characters a cell (### is wall, ... floor, BBB "
               "the cow, M12 a paper for row 1, column 2 of the board). It prints the number of boards."),
        .limits = tr("The side is 3 to 25 cells, and the border is wall. A run may take 2 s and 256 MiB."),
        .sampleInput = "5\n"
                       "###############\n"
                       "###BBBM11O12###\n"
                       "###...###O13###\n"
                       "###O22...M33###\n"
                       "###############",
        .sampleOutput = "3",
        .examples = {{"cow-first-moo", tr("First moo"), tr("Three papers spell one word.")},
                     {"cow-first-come", tr("First come"), tr("The first letter in a square stays.")},
                     {"cow-detours", tr("Detours"), tr("Each extra letter makes a new board.")},
                     {"cow-spoiled", tr("Spoiled"), tr("One paper in the way stops every win.")},
                     {"cow-toll-gates", tr("Toll gates"),
                      tr("Fill a square first, and its paper writes nothing.")},
                     {"cow-big-meadow", tr("The big meadow"), tr("She can win on thousands of boards.")}},
        .light = {0x287547, 0x528a55, 0xf5eed6},
        .dark = {0x2a8050, 0x0a110c, 0x34463a},
        .newSize = {8, 8},
        .maxSide = CowMaze::maxSide,
        .mostAnswer = mostWinningBoards,
        .isSquare = true};
}

AnswerPtr CowPuzzle::solve(const Maze& maze, const Control& control, const OnInterim& /*onInterim*/) const {
    return CowAnswer::find(std::get<CowMaze>(maze), control);
}

Sketch CowPuzzle::toSketch(const Maze& maze) const {
    const auto& [grid, cow, papers, caption] = std::get<CowMaze>(maze);
    std::vector<Piece> pieces;
    pieces.reserve(papers.size() + 1);
    for (const auto& [cell, paper] : papers) {
        pieces.push_back({cell, 0, idOf(paper)});
    }
    Sketch sketch(grid, std::move(pieces), caption);
    if (cow) {
        sketch.add({*cow, 0, cowId});
    }
    return sketch;
}

Maze CowPuzzle::toMaze(const Sketch& sketch) const {
    CowMaze maze{sketch.grid(), {}, {}, sketch.caption()};
    for (const Piece& piece : sketch.pieces()) {
        if (piece.id == cowId) {
            maze.cow = piece.cell;
        } else {
            maze.papers.emplace_hint(maze.papers.end(), piece.cell, paperOf(piece));
        }
    }
    return maze;
}

void CowPuzzle::paintPieces(Scene& scene, const Maze& maze) const {
    const auto& cowMaze = std::get<CowMaze>(maze);
    paintPapers(scene, cowMaze);
    if (cowMaze.cow) {
        paintCow(scene, centreOf(*cowMaze.cow));
    }
}

void CowPuzzle::paintPiece(Scene& scene, Piece piece) const {
    if (piece.id == cowId) {
        paintCow(scene, centreOf(piece.cell));
    } else {
        paintPaper(scene, piece.cell, paperOf(piece), PaperLook::Plain);
    }
}

QString CowPuzzle::describe(Piece piece) const {
    if (piece.id == cowId) {
        return tr("the cow's start");
    }
    const QString name = QString::fromStdString(nameOf(paperOf(piece)));
    return tr("paper %1, which writes %2 in board row %3, column %4")
        .arg(name, name.at(0), name.at(1), name.at(2));
}

bool CowPuzzle::isPlentiful(Piece piece) const {
    return piece.id != cowId;
}

TrackPtr CowPuzzle::trackOf(const MazePtr& maze, const AnswerPtr& answer) const {
    const auto found = cowAnswer(answer);
    return found && !found->firstWalk.empty() ? std::make_shared<WalkTrack>(cowMaze(maze), found->firstWalk)
                                              : nullptr;
}

QString CowPuzzle::answerText(int answer) const {
    return tr("%Ln winning board(s)", nullptr, answer);
}

std::vector<PieceBrush> CowPuzzle::makeBrushes(const Theme& theme) const {
    auto* picker = new PaperPicker(theme);
    return {{.id = "cow",
             .name = tr("Cow"),
             .key = Qt::Key_C,
             .hint = tr("Click where the cow starts. Drag her to move her; right-click deletes her."),
             .next = [](const Sketch&) { return Piece{{}, 0, cowId}; }},
            {.id = "paper",
             .name = tr("Paper"),
             .key = Qt::Key_P,
             .hint = tr("Click to lay it. Drag a paper to move it; right-click deletes it."),
             .next = [picker](const Sketch&) { return Piece{{}, 0, idOf(picker->paper())}; },
             .options = picker,
             .keys = "MO123456789",
             .onKey = [picker](QChar key) { picker->type(key); }}};
}

std::unique_ptr<Stage> CowPuzzle::makeStage(Mode mode, const Workbench& bench) const {
    switch (mode) {
    case Mode::Search: return std::make_unique<CowSearch>(bench);
    case Mode::Play: return std::make_unique<CowPlay>(bench);
    default: return std::make_unique<CowWatch>(bench);
    }
}

Evidence* CowPuzzle::makeEvidence(const MazePtr& maze, const Claim& claim, const Theme& theme) const {
    return makeCowEvidence(cowMaze(maze), claim.rule, theme);
}

} // namespace boomoo::app
