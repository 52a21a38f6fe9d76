// The command line's grammar. Each command's work is in a file of its own.

#include "cli/check_command.h"
#include "cli/generate_command.h"
#include "cli/solve_command.h"

#include <boomoo/formats.h>

#include <CLI/CLI.hpp>

#include <csignal>
#include <sstream>

namespace {

using namespace boomoo;
using namespace boomoo::cli;

/// Accepts a number in a range. CLI11's own check lets "nan" through, and speaks of types.
CLI::Validator within(double lowest, double highest, const std::string& wanted) {
    const auto check = [=](const std::string& text) {
        double value = 0;
        const bool fits = CLI::detail::lexical_cast(text, value) && value >= lowest && value <= highest;
        return fits ? std::string() : "'" + text + "' is not " + wanted;
    };
    return {check, ""};
}

void addFiles(CLI::App& command, std::vector<std::string>& files) {
    command.add_option("FILE", files, "Maze files; none, or -, reads standard input")->type_name("");
}

void addLimits(CLI::App& command, Control& control) {
    command
        .add_option_function<double>(
            "--time-limit",
            [&control](double seconds) { control.timeLimit = std::chrono::duration<double>(seconds); },
            "Seconds for each maze (default 60)")
        ->type_name("S")
        ->check(within(1e-9, 1e9, "a number of seconds above 0"));
    command
        .add_option_function<std::uint64_t>(
            "--memory-limit", [&control](std::uint64_t mebibytes) { control.memoryLimit = mebibytes << 20; },
            "Working memory for each maze (default 2048)")
        ->type_name("MIB")
        ->check(within(1, 1e9, "a number of MiB from 1 up"));
}

CLI::App* addSolve(CLI::App& app, SolveOptions& options) {
    CLI::App* command =
        app.add_subcommand("solve", "Print each maze's answer: a number, impossible or unknown");
    CLI::Option* json =
        command->add_flag("--json", options.json, "Print one JSON object a maze, with its plan or boards");
    command->add_flag("--walks", options.walks, "Add a shortest walk to each of the cow's boards")
        ->needs(json);
    addLimits(*command, options.control);
    command->add_option("--maze", options.maze, "Solve only this maze of each file, counted from 1")
        ->type_name("K")
        ->check(within(1, maxMazesInFile, "a maze's number, from 1 to 10,000"));
    addFiles(*command, options.files);
    return command;
}

CLI::App* addCheck(CLI::App& app, std::vector<std::string>& files) {
    CLI::App* command =
        app.add_subcommand("check", "List what stops a solve, and each contest rule that is broken");
    addFiles(*command, files);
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
    command->add_option("--count", options.count, "How many mazes; each takes the next seed (default 1)")
        ->type_name("N")
        ->check(within(1, maxMazesInFile, "a number of mazes from 1 to 10,000"));
    command
        ->add_option("--size", options.size, "Width and height, or the side (default 16x16; for the cow, 11)")
        ->type_name("WxH|N");
    command->add_option("--ghosts", options.ghosts, "How many ghosts (default 3, or as many as fit)")
        ->type_name("N")
        ->check(within(1, GhostMaze::maxGhosts, "a number of ghosts from 1 to 26"));
    command->add_flag("--hard", options.hard, "Search for a maze with much making way, or with long walks");
    return command;
}

Exit run(int argc, char** argv) {
    CLI::App app("Solves the ghosts' and the cow's maze puzzles.", "boomoo-cli");
    app.set_version_flag("--version", "boomoo-cli " BOOMOO_VERSION);
    app.footer("Exit status: 0 done, 1 a violation was found, 2 bad input or usage, 3 a limit was reached.");
    app.require_subcommand(0, 1);
    SolveOptions solveOptions;
    const CLI::App* solve = addSolve(app, solveOptions);
    std::vector<std::string> filesToCheck;
    const CLI::App* check = addCheck(app, filesToCheck);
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
        return runCheck(filesToCheck);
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
    std::signal(SIGPIPE, SIG_IGN); // A closed pipe is then a failed write, with its exit status.
#endif
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "boomoo-cli: %s\n", error.what());
        return static_cast<int>(Exit::BadInput);
    }
}
