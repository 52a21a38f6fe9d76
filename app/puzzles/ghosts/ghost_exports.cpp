#include "model/words.h"
#include "modes/search/search_limits.h"
#include "puzzles/ghosts/ghost_answer.h"
#include "puzzles/ghosts/ghost_puzzle.h"
#include "puzzles/ghosts/search/race_track.h"
#include "puzzles/ghosts/states/plan_table.h"
#include "puzzles/ghosts/watch/story_text.h"

#include <algorithm>

namespace boomoo::app {
namespace {

using MazeOfGhosts = std::shared_ptr<const GhostMaze>;
/// A choice is null where the maze can have no table.
using Choice = std::shared_ptr<const TableChoice>;

std::optional<PairTable::Pair> pairOf(const GhostMaze& maze, const QString& letters) {
    const auto ghostOf = [&](QChar letter) {
        return static_cast<int>(std::ranges::find(maze.ghosts, letter.toLatin1(), &Ghost::letter) -
                                maze.ghosts.begin());
    };
    if (letters.size() != 2 || letters[0] == letters[1]) {
        return std::nullopt;
    }
    const PairTable::Pair pair{ghostOf(letters[0]), ghostOf(letters[1])};
    return std::ranges::max(pair) < std::ssize(maze.ghosts) ? std::optional(pair) : std::nullopt;
}

/// The names are in the order of `everyAlgorithm`, and the first is the default.
QStringList algorithmNames() {
    QStringList names;
    for (const Algorithm algorithm : everyAlgorithm) {
        names << TextbookSearch::of(algorithm).optionName;
    }
    return names;
}

ExportResult search(const ExportRequest& request, const MazeOfGhosts& maze, const Choice& choice) {
    const QStringList names = algorithmNames();
    const QString name = request.options.value("algorithm", names.front());
    const bool isRace = name == "race";
    if (!isRace && !names.contains(name)) {
        return {{}, GhostPuzzle::tr("--algorithm: '%1' is not %2 or race").arg(name, Words::commas(names))};
    }
    if (isRace && request.stride.value_or(Stride::State) != Stride::State) {
        return {{}, GhostPuzzle::tr("--by: a race goes by states")};
    }
    if (request.stride == Stride::Line && maze->ghosts.size() > SearchRecord::mostGhostsForLines) {
        return {
            {},
            GhostPuzzle::tr("--by: with more than four ghosts, a state has too many moves to go by lines")};
    }
    ExportResult result;
    std::vector<RecordedSearch> searches;
    const std::span<const Algorithm> all = everyAlgorithm;
    for (const Algorithm algorithm : isRace ? all : all.subspan(names.indexOf(name), 1)) {
        const RecordedSearch& recorded =
            searches.emplace_back(recordSearch(*maze, algorithm, searchLimits({})));
        result.cutShort = recorded.reason == Reason::None ? result.cutShort : whyCutShort(recorded.reason);
        if (!recorded.record) {
            return result;
        }
    }
    if (isRace) {
        result.exhibit = {
            std::make_shared<RaceTrack>(maze, searches, SolverRun::of(*maze, searchLimits({})), choice)};
    } else {
        const SearchClock clock(searches.front(),
                                request.stride.value_or(SearchClock::strideFor(searches.front())));
        result.exhibit = {std::make_shared<SearchTrack>(maze, clock, choice != nullptr),
                          choice ? std::make_shared<SearchTable>(maze, choice, clock) : nullptr};
    }
    return result;
}

TrackPtr planWithStory(const GhostSolution& solution, const MazeOfGhosts& maze) {
    auto track = solution.plan ? std::make_shared<PlanTrack>(maze, *solution.plan) : nullptr;
    if (const std::optional<Explanation> explanation = track ? explain(*maze, solution) : std::nullopt) {
        track->setStory(StoryText::linesOf(*maze, explanation->story));
    }
    return track;
}

Exhibit states(const GhostSolution& solution, const MazeOfGhosts& maze, const Choice& choice) {
    return {planWithStory(solution, maze),
            std::make_shared<PlanTable>(maze, choice, solution.plan.value_or(Plan()),
                                        PlanTable::waveOf(*maze, choice->pair))};
}

} // namespace

std::vector<ExportOption> GhostPuzzle::exportOptions() const {
    const QStringList names = algorithmNames();
    return {{"algorithm",
             "NAME",
             QStringLiteral("The ghosts' search: %1 (the default), %2 or race.")
                 .arg(names.front(), names.mid(1).join(", ")),
             {ExportView::Search}},
            {"pair",
             "LETTERS",
             "The two ghosts of the table of states, such as ac.",
             {ExportView::Search, ExportView::States}}};
}

ExportResult GhostPuzzle::exhibitOf(const ExportRequest& request) const {
    if (request.view == ExportView::Answer) {
        return {{request.showsStep
                     ? planWithStory(ghostAnswer(request.answer)->solution, ghostMaze(request.maze))
                     : trackOf(request.maze, request.answer)}};
    }
    const MazeOfGhosts maze = ghostMaze(request.maze);
    const auto choice = TableDiagram::suits(*maze) ? std::make_shared<TableChoice>() : nullptr;
    const bool needsTable =
        request.options.contains("pair") || (request.view == ExportView::States && maze->ghosts.size() > 1);
    if (needsTable && !choice) {
        return {{},
                tr("a table of states needs two ghosts or more, on at most %1 floor cells")
                    .arg(TableDiagram::mostCells)};
    }
    if (request.options.contains("pair")) {
        const std::optional<PairTable::Pair> pair = pairOf(*maze, request.options["pair"]);
        if (!pair) {
            return {{},
                    tr("--pair: '%1' is not the letters of two of this maze's ghosts")
                        .arg(request.options["pair"])};
        }
        choice->pair = *pair;
    }
    // One ghost's states are the maze's cells, and its search shows them.
    return request.view == ExportView::States && choice
               ? ExportResult{states(ghostAnswer(request.answer)->solution, maze, choice)}
               : search(request, maze, choice);
}

} // namespace boomoo::app
