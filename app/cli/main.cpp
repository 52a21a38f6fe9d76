// This file holds the command line's grammar. Each command's work is in a file of its own.

#include "cli/commands.h"
#include "cli/decimal.h"
#include "system/platform.h"
#include "system/program.h"

#include <CLI/CLI.hpp>

#include <map>
#include <sstream>

namespace {

using namespace boomoo;
using namespace boomoo::cli;

/// The result reads like "C, Java or Python".
std::string listed(const std::vector<std::string>& words, const std::string& conjunction) {
    std::string text = words.front();
    for (std::size_t index = 1; index < words.size(); ++index) {
        text += (index + 1 < words.size() ? ", " : " " + conjunction + " ") + words[index];
    }
    return text;
}

/// `addNumber` adds an option that takes a decimal number in a range. CLI11's own reading takes a leading
/// zero for octal, and lets "nan" through.
/// The target gets the number times `unit`.
template <typename Number, typename Target>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Number lowest, Number highest,
                       const std::string& wanted, Target& target, const std::string& help, Number unit = 1) {
    const auto read = [=, &target](const std::string& text) {
        const std::optional<Number> number = decimal<Number>(text);
        if (!number || !(*number >= lowest && *number <= highest)) {
            throw CLI::ValidationError(name, "'" + text + "' is not " + wanted);
        }
        target = Target(*number * unit);
    };
    return command.add_option_function<std::string>(name, read, help);
}

/// CLI11 splits a name such as "[a,b]" if the option takes extra arguments. So this one takes none, and
/// instead expects as many as there can be, of which any number will do.
void addFiles(CLI::App& command, std::vector<std::string>& files, const std::string& name = "FILE",
              const std::string& help = "Maze files; none, or -, reads standard input") {
    constexpr int most = CLI::detail::expected_max_vector_size;
    command.add_option(name, files, help)
        ->type_name("")
        ->expected(most, most)
        ->allow_extra_args(false)
        ->take_all();
}

void addArgument(CLI::App& command, const std::string& name, std::string& value, const std::string& help) {
    command.add_option(name, value, help)->required()->type_name("");
}

void addMemoryLimit(CLI::App& command, auto& bytes, const std::string& help) {
    addNumber<std::uint64_t>(command, "--memory-limit", 1, 1'000'000'000, "a number of MiB from 1 up", bytes,
                             help, 1 << 20)
        ->type_name("MIB");
}

void addLimits(CLI::App& command, Control& control) {
    addNumber(command, "--time-limit", 1e-9, 1e9, "a number of seconds above 0", control.timeLimit,
              "Seconds for each maze (default 60)")
        ->type_name("S");
    addMemoryLimit(command, control.memoryLimit, "Working memory for each maze (default 2048)");
}

void addMaze(CLI::App& command, int& maze) {
    addNumber<int>(command, "--maze", 1, maxMazesInFile, "a maze's number, from 1 to 10,000", maze,
                   "Take only this maze of a file, counted from 1")
        ->type_name("K");
}

void addGhosts(CLI::App& command, int& ghosts, const std::string& help) {
    addNumber(command, "--ghosts", 1, GhostMaze::maxGhosts, "a number of ghosts from 1 to 26", ghosts, help)
        ->type_name("N");
}

void addMap(CLI::App& command, std::filesystem::path& map) {
    const auto set = [&map](const std::string& path) { map = path; };
    command.add_option_function<std::string>("--map", set, "A scenario's map, if it lies elsewhere")
        ->type_name("FILE");
}

void addScenario(CLI::App& command, system::ScenarioChoice& scenario) {
    addGhosts(command, scenario.agents, "Take only the first N agents of a Moving AI scenario");
    addMap(command, scenario.map);
}

void addPuzzle(CLI::App& command, PuzzleKind& puzzle) {
    const std::vector<std::string> names = puzzleNames();
    const auto set = [&puzzle, names](const std::string& name) {
        puzzle = static_cast<PuzzleKind>(std::ranges::find(names, name) - names.begin());
    };
    command.add_option_function<std::string>("PUZZLE", set, listed(names, "or"))
        ->required()
        ->type_name("")
        ->check(CLI::IsMember(names).description(""));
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
    addScenario(*command, options.scenario);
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
    addScenario(*command, options.scenario);
    addFiles(*command, options.files);
    return command;
}

CLI::App* addVerify(CLI::App& app, VerifyOptions& options) {
    CLI::App* command =
        app.add_subcommand("verify", "List a ghost plan's faults, or compare it with the shortest");
    addMaze(*command, options.maze);
    addLimits(*command, options.control);
    addMap(*command, options.map);
    addArgument(*command, "MAZE", options.mazeFile, "A maze file, a scenario or a bare map");
    addArgument(*command, "PLAN", options.planFile, "A plan as --plan, LaCAM, EECBS or MAPF-LNS2 writes it");
    return command;
}

CLI::App* addConvert(CLI::App& app, ConvertOptions& options) {
    CLI::App* command = app.add_subcommand("convert", "Write a ghost maze as a Moving AI scenario and map");
    addMaze(*command, options.maze);
    addScenario(*command, options.scenario);
    command->add_option("FILE", options.file, "A maze file; - reads standard input")
        ->required()
        ->type_name("");
    command->add_option("OUT", options.out, "The .scen file; the .map goes beside it")
        ->required()
        ->type_name("");
    return command;
}

CLI::App* addGenerate(CLI::App& app, GenerateOptions& options) {
    CLI::App* command = app.add_subcommand("generate", "Print new mazes that are worth solving");
    addPuzzle(*command, options.puzzle);
    command->add_option("--seed", options.seed, "The same seed gives the same maze (default: a random one)")
        ->type_name("N");
    addNumber<int>(*command, "--count", 1, maxMazesInFile, "a number of mazes from 1 to 10,000",
                   options.count, "How many mazes; each takes the next seed (default 1)")
        ->type_name("N");
    command
        ->add_option("--size", options.size, "Width and height, or the side (default 16x16; for the cow, 11)")
        ->type_name("WxH|N");
    addGhosts(*command, options.ghosts, "How many ghosts (default 3, or as many as fit)");
    CLI::Option* hard = command->add_flag("--hard", options.hard,
                                          "Search for a maze with much making way, or with long walks");
    addNumber(*command, "--answer", 0, mostStepsToAimAt, "an answer from 0 to 1,000,000", options.answer,
              "Search for a maze with this answer, or the nearest")
        ->type_name("N")
        ->excludes(hard);
    return command;
}

void addPuzzleAndSeed(CLI::App& command, PuzzleKind& puzzle, std::uint64_t& seed) {
    addPuzzle(command, puzzle);
    addNumber<std::uint64_t>(command, "--seed", 0, UINT64_MAX, "a whole number from 0 to 2^64 - 1", seed,
                             "Another seed gives other random mazes (default 1)")
        ->type_name("N");
}

CLI::App* addJudge(CLI::App& app, JudgeOptions& options) {
    CLI::App* command =
        app.add_subcommand("judge", "Find a small maze that your program gets wrong, and say why");
    addPuzzleAndSeed(*command, options.puzzle, options.seed);
    addFiles(*command, options.sources, "SOURCE",
             "Files in " + listed(system::languageNames(), "or") +
                 ", or a folder of them; or instead, -- and a command");
    command->add_flag("--json", options.json, "Print each report as one JSON object");
    addNumber(*command, "--time-limit", 1e-9, 1e6, "a number of seconds above 0, up to 1,000,000",
              options.limits.seconds,
              "Seconds of processor time for a run (default 12; cow 2; doubled for " +
                  listed(system::languageNames(true), "and") + ")")
        ->type_name("S");
    addMemoryLimit(*command, options.limits.bytes, "Memory for a run (default 256)");
    command
        ->add_option("--compiler", options.compiler,
                     "Use this compiler or interpreter, in place of the one that BooMoo finds")
        ->type_name("FILE");
    command->add_option("--tests", options.testsFile, "Try the mazes of this file in place of BooMoo's own")
        ->type_name("FILE");
    command->add_option("--save", options.saveFile, "Write the failing input to this file")
        ->type_name("FILE");
    command
        ->add_option("--csv", options.csvFile,
                     "Write a table with a row for each program and a column for each test")
        ->type_name("OUT");
    command->footer("The program runs with your rights. This is no sandbox.");
    return command;
}

CLI::App* addTestset(CLI::App& app, TestsetOptions& options) {
    CLI::App* command =
        app.add_subcommand("testset", "Write numbered .in and .out files that catch the usual bugs");
    addPuzzleAndSeed(*command, options.puzzle, options.seed);
    addArgument(*command, "FOLDER", options.folder, "Where the files go");
    command
        ->add_option("--from", options.fromFile,
                     "Write this file's mazes instead, and list the bugs that they miss")
        ->type_name("FILE");
    command
        ->add_option("--layout", options.layout,
                     "plain (the default), or icpc for the folders of a problem package")
        ->check(CLI::IsMember({"plain", "icpc"}).description(""))
        ->type_name("LAYOUT");
    return command;
}

Exit run(int argc, char** argv) {
    CLI::App app("Solves the ghosts' and the cow's maze puzzles.", "boomoo-cli");
    app.set_version_flag("--version", "boomoo-cli " BOOMOO_VERSION);
    app.footer("Exit status: 0 done, 1 a violation was found, 2 bad input or usage, 3 a limit was reached.");
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false); // A word that begins with a slash is a path.
    SolveOptions solve;
    CheckOptions check;
    VerifyOptions verify;
    ConvertOptions convert;
    GenerateOptions generate;
    JudgeOptions judge;
    TestsetOptions testset;
    const std::map<const CLI::App*, std::function<Exit()>> commands{
        {addSolve(app, solve), [&] { return runSolve(solve); }},
        {addCheck(app, check), [&] { return runCheck(check); }},
        {addVerify(app, verify), [&] { return runVerify(verify); }},
        {addConvert(app, convert), [&] { return runConvert(convert); }},
        {addGenerate(app, generate), [&] { return runGenerate(generate); }},
        {addJudge(app, judge), [&] { return runJudge(judge); }},
        {addTestset(app, testset), [&] { return runTestset(testset); }},
    };

    if (argc > 1 && std::string_view(argv[1]) == "judge") { // All that follows "--" is the user's command.
        char** const dashes = std::find(argv, argv + argc, std::string_view("--"));
        judge.command.assign(std::min(dashes + 1, argv + argc), argv + argc);
        argc = static_cast<int>(dashes - argv);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        std::ostringstream help;
        return app.exit(error, help) == 0 && print(help.str()) ? Exit::Done : Exit::BadInput;
    }
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    return chosen.empty() ? reject(app.help()) : commands.at(chosen.front())();
}

} // namespace

int main(int argc, char** argv) {
    system::prepareStreams();
    // Fresh pages for each maze's tables would take a fifth of the time of a contest file.
    system::keepFreedMemory();
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "boomoo-cli: %s\n", error.what());
        return static_cast<int>(Exit::BadInput);
    }
}
