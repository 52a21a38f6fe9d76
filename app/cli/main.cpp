// The command line's grammar. Each command's work is in a file of its own.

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

Exit run(int argc, char** argv) {
    CLI::App app("Solves the ghosts' and the cow's maze puzzles.", "boomoo-cli");
    app.set_version_flag("--version", "boomoo-cli " BOOMOO_VERSION);
    app.footer("Exit status: 0 done, 1 a violation was found, 2 bad input or usage, 3 a limit was reached.");
    app.require_subcommand(0, 1);
    SolveOptions solveOptions;
    const CLI::App* solve = addSolve(app, solveOptions);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        std::ostringstream help;
        return app.exit(error, help) == 0 && print(help.str()) ? Exit::Done : Exit::BadInput;
    }
    if (solve->parsed()) {
        return runSolve(solveOptions);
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
