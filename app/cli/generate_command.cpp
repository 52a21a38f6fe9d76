#include "cli/commands.h"
#include "cli/decimal.h"

#include <algorithm>
#include <random>

namespace boomoo::cli {
namespace {

constexpr int innerCellsPerGhost = 4;

template <typename Number>
bool parse(std::string_view text, Number& number) {
    const std::optional<Number> read = decimal<Number>(text);
    number = read.value_or(number);
    return read.has_value();
}

/// `readOptions` fills in the recipe, and returns what is wrong with the options, if anything.
std::string readOptions(const GenerateOptions& options, Recipe& recipe) {
    if (options.size) {
        const std::string_view size = *options.size;
        const std::size_t cross = size.find_first_of("xX");
        if (!parse(size.substr(0, cross), recipe.width) ||
            !parse(cross == std::string_view::npos ? size : size.substr(cross + 1), recipe.height)) {
            return "--size: '" + *options.size + "' is not a size such as 16x12 or 16";
        }
    }
    if (options.seed && !parse(*options.seed, recipe.seed)) {
        return "--seed: '" + *options.seed + "' is not a whole number from 0 to 2^64 - 1";
    }
    if (options.ghosts > 0 && recipe.ghosts == 0) {
        return "--ghosts: " + puzzleInfo(options.puzzle).mazesName() + " have no ghosts";
    }
    if (options.ghosts > 0) {
        recipe.ghosts = options.ghosts;
    } else if (recipe.ghosts > 0) {
        const long long fitting = (recipe.width - 2LL) * (recipe.height - 2LL) / innerCellsPerGhost;
        recipe.ghosts = static_cast<int>(std::clamp<long long>(fitting, 1, recipe.ghosts));
    }
    recipe.hard = options.hard;
    recipe.answer = options.answer;
    if (!options.seed) {
        recipe.seed = std::random_device()() % 1'000'000;
        complain("note: the seed is " + std::to_string(recipe.seed));
    }
    return {};
}

} // namespace

Exit runGenerate(const GenerateOptions& options) {
    const PuzzleInfo& puzzle = puzzleInfo(options.puzzle);
    Recipe recipe = puzzle.usualRecipe();
    if (const std::string error = readOptions(options, recipe); !error.empty()) {
        return refuse(error);
    }
    std::vector<Maze> mazes;
    for (; std::ssize(mazes) < options.count; ++recipe.seed) {
        ProgressLine progress("maze " + std::to_string(mazes.size() + 1));
        auto [maze, refusal, note] = puzzle.generate(recipe, progress.watch({}));
        if (!maze) {
            using enum Fact::Id;
            const Exit status = refuse(inEnglish(refusal));
            return refusal.id == TimeLimit || refusal.id == MemoryLimit || refusal.id == OutOfMemory
                       ? Exit::Limit
                       : status;
        }
        if (note) {
            complain("note: maze " + std::to_string(mazes.size() + 1) + ": " + inEnglish(note));
        }
        if (textBytes(mazes.emplace_back(std::move(*maze))) * options.count > maxFileBytes) {
            return refuse("so many mazes of that size would pass a file's limit of 64 MiB");
        }
    }
    return print(writeMazes(mazes)) ? Exit::Done : Exit::BadInput;
}

} // namespace boomoo::cli
