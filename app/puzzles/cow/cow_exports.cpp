#include "model/words.h"
#include "modes/search/search_limits.h"
#include "puzzles/cow/boards/board_diagram.h"
#include "puzzles/cow/cow_answer.h"
#include "puzzles/cow/cow_puzzle.h"
#include "puzzles/cow/search/depth_first_track.h"

namespace boomoo::app {
namespace {

/// The graph accepts any board that the cow can write. In other views the board must win.
ExportResult walkToBoard(const ExportRequest& request) {
    const QString board = request.options["board"];
    const std::optional<Board> target = Board::fromText(board.toUpper().toStdString());
    if (!target || (!target->wins() && request.view != ExportView::States)) {
        return {{},
                CowPuzzle::tr("--board: '%1' is not a winning board: nine of M, O and a dot, row by row")
                    .arg(board)};
    }
    Walks walks = shortestWalks(*cowMaze(request.maze), {&*target, 1});
    if (walks.paths.front().empty()) {
        return {{},
                !walks.fact ? CowPuzzle::tr("--board: the cow cannot make %1 in this maze").arg(board)
                            : "--board: " + Words::of(walks.fact)};
    }
    return {{std::make_shared<WalkTrack>(cowMaze(request.maze), std::move(walks.paths.front()))}};
}

ExportResult search(const ExportRequest& request) {
    const auto record = recordSearch(*cowMaze(request.maze), searchLimits({}));
    const Stride stride = request.stride.value_or(DepthFirstTrack::strideFor(*record));
    return {.exhibit = {std::make_shared<DepthFirstTrack>(record, stride, record->limit())},
            .cutShort = record->limit() == Reason::None ? QString() : whyCutShort(record->limit())};
}

} // namespace

std::vector<ExportOption> CowPuzzle::exportOptions() const {
    return {{"board",
             "BOARD",
             "Export the cow's walk to this board, such as MOO......",
             {ExportView::Answer, ExportView::States}}};
}

ExportResult CowPuzzle::exhibitOf(const ExportRequest& request) const {
    ExportResult result = request.view == ExportView::Search ? search(request)
                          : request.options.contains("board")
                              ? walkToBoard(request)
                              : ExportResult{{trackOf(request.maze, request.answer)}};
    if (std::optional<BoardGraph> graph =
            request.view == ExportView::Answer ? std::nullopt : boardGraph(*cowMaze(request.maze))) {
        result.exhibit.diagram = std::make_shared<BoardDiagram>(
            cowMaze(request.maze), std::make_shared<BoardGraph>(std::move(*graph)),
            std::static_pointer_cast<const CowTrack>(result.exhibit.track));
    }
    return result;
}

} // namespace boomoo::app
