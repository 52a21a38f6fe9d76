#include "puzzles/cow/cow_exports.h"

#include "model/words.h"
#include "modes/search/search_limits.h"
#include "puzzles/cow/boards/board_diagram.h"
#include "puzzles/cow/cow_answer.h"
#include "puzzles/cow/search/depth_first_track.h"

namespace boomoo::app {
namespace {

/// The graph accepts any board that the cow can write. In other views the board must win.
ExportResult walkToBoard(const ExportWish& wish) {
    const QString board = wish.options["board"];
    const std::optional<Board> target = Board::fromText(board.toUpper().toStdString());
    if (!target || (!target->wins() && wish.view != ExportView::States)) {
        return {{},
                CowExports::tr("--board: '%1' is not a winning board: nine of M, O and a dot, row by row")
                    .arg(board)};
    }
    Walks walks = shortestWalks(*cowMaze(wish.maze), {&*target, 1});
    if (walks.paths.front().empty()) {
        return {{},
                !walks.fact ? CowExports::tr("--board: the cow cannot make %1 in this maze").arg(board)
                            : "--board: " + Words::of(walks.fact)};
    }
    return {{std::make_shared<WalkTrack>(cowMaze(wish.maze), std::move(walks.paths.front()))}};
}

ExportResult search(const ExportWish& wish) {
    const auto record = recordSearch(*cowMaze(wish.maze), searchLimits({}));
    const Stride stride = wish.stride.value_or(DepthFirstTrack::strideFor(*record));
    return {.exhibit = {std::make_shared<DepthFirstTrack>(record, stride, record->limit())},
            .cutShort = record->limit() == Reason::None ? QString() : whyCutShort(record->limit())};
}

} // namespace

std::vector<ExportOption> CowExports::options() {
    return {{"board",
             "BOARD",
             "Export the cow's walk to this board, such as MOO......",
             {ExportView::Answer, ExportView::States}}};
}

ExportResult CowExports::exhibitOf(const ExportWish& wish, TrackPtr answer) {
    ExportResult result = wish.view == ExportView::Search  ? search(wish)
                          : wish.options.contains("board") ? walkToBoard(wish)
                                                           : ExportResult{{std::move(answer)}};
    if (std::optional<BoardGraph> graph =
            wish.view == ExportView::Answer ? std::nullopt : boardGraph(*cowMaze(wish.maze))) {
        result.exhibit.diagram = std::make_shared<BoardDiagram>(
            cowMaze(wish.maze), std::make_shared<BoardGraph>(std::move(*graph)),
            std::static_pointer_cast<const CowTrack>(result.exhibit.track));
    }
    return result;
}

} // namespace boomoo::app
