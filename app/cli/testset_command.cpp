#include "cli/commands.h"
#include "cli/input.h"
#include "system/test_files.h"

namespace boomoo::cli {

Exit runTestset(const TestsetOptions& options) {
    const Control control{.timeLimit = std::chrono::hours(1)};
    TestSet set;
    if (options.fromFile.empty()) {
        set = designTestSet(options.puzzle, options.seed, control);
    } else if (const std::vector<Maze> mazes = finishedMazesOf(options.fromFile, options.puzzle).mazes;
               !mazes.empty()) {
        set = testSetOf(mazes, control);
    } else {
        return Exit::BadInput;
    }
    if (set.refusal) {
        return refuse((options.fromFile.empty() ? "" : system::placeIn(options.fromFile)) +
                      inEnglish(set.refusal) + (set.brokenRule ? ' ' + inEnglish(set.brokenRule) : ""));
    }
    if (const auto error = system::writeTestSet(options.folder, set,
                                                options.layout == "icpc" ? system::TestLayout::Icpc
                                                                         : system::TestLayout::Plain)) {
        return reject(system::errorLine(*error));
    }
    return print(system::tableOf(set)) ? Exit::Done : Exit::BadInput;
}

} // namespace boomoo::cli
