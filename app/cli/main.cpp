// The command line's grammar. Each command's work is in a file of its own.

#include "cli/check_command.h"
#include "cli/decimal.h"
#include "cli/generate_command.h"
#include "cli/solve_command.h"
#include "cli/verify_command.h"

#include <boomoo/formats.h>
#include <boomoo/generate.h>

#include <CLI/CLI.hpp>

#include <csignal>
#include <sstream>

namespace {

using namespace boomoo;
using namespace boomoo::cli;

/// Adds an option that takes a decimal number in a range. CLI11's own reading takes a leading zero for octal,
/// and lets "nan" through.
template <typename Number>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Number lowest, Number highest,
                       const std::string& wanted,
                       const std::type_identity_t<std::function<void(Number)>>& take,
                       const std::string& help) {
    const auto read = [=](const std::string& text) {
        const std::optional<Number> number = decimal<Number>(text);
        if (!number || !(*number >= lowest && *number <= highest)) {
            throw CLI::ValidationError(name, "'" + text + "' is not " + wanted);
        }
        take(*number);
    };
    return command.add_option_function<std::string>(name, read, help);
}

void addFiles(CLI::App& command, std::vector<std::string>& files) {
    command.add_option("FILE", files, "Maze files; none, or -, reads standard input")->type_name("");
}

void addLimits(CLI::App& command, Control& control) {
    const auto setTime = [&control](double seconds) {
        control.timeLimit = std::chrono::duration<double>(seconds);
    };
    addNumber(command, "--time-limit", 1e-9, 1e9, "a number of seconds above 0", setTime,
              "Seconds for each maze (default 60)")
        ->type_name("S");
    const auto setMemory = [&control](int mebibytes) {
        control.memoryLimit = static_cast<std::uint64_t>(mebibytes) << 20;
    };
    addNumber(command, "--memory-limit", 1, 1'000'000'000, "a number of MiB from 1 up", setMemory,
              "Working memory for each maze (default 2048)")
        ->type_name("MIB");
}

void addMaze(CLI::App& command, int& maze) {
    const auto set = [&maze](int number) { maze = number; };
    addNumber<int>(command, "--maze", 1, maxMazesInFile, "a maze's number, from 1 to 10,000", set,
                   "Take only this maze of a file, counted from 1")
        ->type_name("K");
}

void addGhosts(CLI::App& command, int& ghosts, const std::string& help) {
    const auto set = [&ghosts](int number) { ghosts = number; };
    addNumber(command, "--ghosts", 1, GhostMaze::maxGhosts, "a number of ghosts from 1 to 26", set, help)
        ->type_name("N");
}

CLI::App* addSolve(CLI::App& app, SolveOptions& options) {
    CLI::App* command =
        app.add_subcommand("solve", "Print each maze's answer: a number, impossible or unknown");
    CLI::Option* json =
        command->add_flag("--json", options.json, "Print one JSON object a maze, with its plan or boards");
    command->add_flag("--walks", options.walks, "Add a shortest walk to each of the cow's boards")
        ->needs(json);
    addLimits(*command, options.control);
    addMaze(*command, options.maze);
    addGhosts(*command, options.ghosts, "Take only the first N agents of a Moving AI scenario");
    command
        ->add_option("--plan", options.planFile, "Write the ghosts' plan to this file, for mapf-visualizer")
        ->type_name("OUT");
    addFiles(*command, options.files);
    return command;
}

CLI::App* addCheck(CLI::App& app, CheckOptions& options) {
    CLI::App* command =
        app.add_subcommand("check", "List what stops a solve, and each contest rule that is broken");
    command->add_flag("--strict", options.strict, "Also demand the exact bytes that the judge reads");
    addGhosts(*command, options.ghosts, "Take only the first N agents of a Moving AI scenario");
    addFiles(*command, options.files);
    return command;
}

CLI::App* addVerify(CLI::App& app, VerifyOptions& options) {
    CLI::App* command =
        app.add_subcommand("verify", "List a ghost plan's faults, or compare it with the shortest");
    addMaze(*command, options.maze);
    addLimits(*command, options.control);
    command->add_option("MAZE", options.mazeFile, "A maze file or a scenario")->required()->type_name("");
    command->add_option("PLAN", options.planFile, "A plan file, as --plan writes it")
        ->required()
        ->type_name("");
    return command;
}

CLI::App* addGenerate(CLI::App& app, GenerateOptions& options) {
    CLI::App* command = app.add_subcommand("generate", "Print new mazes that are worth solving");
    command->add_option("PUZZLE", options.puzzle, "ghosts or cow")
        ->required()
        ->type_name("")
        ->check(CLI::IsMember({"ghosts", "cow"}).description(""));
    command->add_option("--seed", options.seed, "The same seed gives the same maze (default: a random one)")
        ->type_name("N");
    const auto setCount = [&options](int count) { options.count = count; };
    addNumber<int>(*command, "--count", 1, maxMazesInFile, "a number of mazes from 1 to 10,000", setCount,
                   "How many mazes; each takes the next seed (default 1)")
        ->type_name("N");
    command
        ->add_option("--size", options.size, "Width and height, or the side (default 16x16; for the cow, 11)")
        ->type_name("WxH|N");
    addGhosts(*command, options.ghosts, "How many ghosts (default 3, or as many as fit)");
    CLI::Option* hard = command->add_flag("--hard", options.hard,
                                          "Search for a maze with much making way, or with long walks");
    const auto setAnswer = [&options](int answer) { options.answer = answer; };
    addNumber(*command, "--answer", 0, mostStepsToAimAt, "an answer from 0 to 1,000,000", setAnswer,
              "Search for a maze with this answer, or the nearest")
        ->type_name("N")
        ->excludes(hard);
    return command;
}

Exit run(int argc, char** argv) {
    CLI::App app("Solves the ghosts' and the cow's maze puzzles.", "boomoo-cli");
    app.set_version_flag("--version", "boomoo-cli " BOOMOO_VERSION);
    app.footer("Exit status: 0 done, 1 a violation was found, 2 bad input or usage, 3 a limit was reached.");
    app.require_subcommand(0, 1);
    SolveOptions solveOptions;
    const CLI::App* solve = addSolve(app, solveOptions);
    CheckOptions checkOptions;
    const CLI::App* check = addCheck(app, checkOptions);
    VerifyOptions verifyOptions;
    const CLI::App* verify = addVerify(app, verifyOptions);
    GenerateOptions generateOptions;
    const CLI::App* generate = addGenerate(app, generateOptions);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        std::ostringstream help;
        return app.exit(error, help) == 0 && print(help.str()) ? Exit::Done : Exit::BadInput;
    }
    if (solve->parsed()) {
        return runSolve(solveOptions);
    }
    if (check->parsed()) {
        return runCheck(checkOptions);
    }
    if (verify->parsed()) {
        return runVerify(verifyOptions);
    }
    if (generate->parsed()) {
        return runGenerate(generateOptions);
    }
    complain(app.help());
    return Exit::BadInput;
}

} // namespace

int main(int argc, char** argv) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // These two then show as failed writes, with their exit status.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "boomoo-cli: %s\n", error.what());
        return static_cast<int>(Exit::BadInput);
    }
}
