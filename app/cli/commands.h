#pragma once

#include "cli/console.h"
#include "system/judgement.h"
#include "system/load.h"
#include "system/test_files.h"

#include <boomoo/experimental/puzzles.h>

// `main.cpp` fills in each command's options, and the command's own file does its work.
namespace boomoo::cli {

struct SolveOptions {
    std::vector<std::string> files;
    bool json = false;
    bool walks = false;
    int maze = 0; ///< Mazes count from 1, and 0 stands for all.
    system::ScenarioChoice scenario;
    std::optional<std::string> planFile;
    Control control;
};

Exit runSolve(const SolveOptions& options);

struct CheckOptions {
    std::vector<std::string> files;
    system::ScenarioChoice scenario;
    bool strict = false; ///< The bytes must be exactly the judge's.
};

Exit runCheck(const CheckOptions& options);

struct VerifyOptions {
    std::string mazeFile;
    std::string planFile;
    int maze = 0;              ///< Mazes count from 1, and 0 stands for the only one.
    std::filesystem::path map; ///< It is the map of a scenario.
    Control control;
};

Exit runVerify(const VerifyOptions& options);

struct ConvertOptions {
    std::string file;
    std::string out;
    int maze = 0; ///< Mazes count from 1, and 0 stands for the only one.
    system::ScenarioChoice scenario;
};

Exit runConvert(const ConvertOptions& options);

struct GenerateOptions {
    PuzzleKind puzzle = {};
    std::optional<std::string> seed;
    std::optional<std::string> size;
    int count = 1;
    int ghosts = 0; ///< The value 0 stands for the usual number.
    bool hard = false;
    std::optional<int> answer;
};

Exit runGenerate(const GenerateOptions& options);

struct JudgeOptions {
    PuzzleKind puzzle = {};
    std::vector<std::string> sources; ///< A folder stands for the sources in it.
    std::vector<std::string> command; ///< A command takes the place of the sources.
    bool json = false;
    std::uint64_t seed = 1;
    system::ChosenLimits limits;
    std::string compiler;
    std::string testsFile;
    std::string saveFile;
    std::string csvFile;
};

Exit runJudge(const JudgeOptions& options);

struct TestsetOptions {
    PuzzleKind puzzle = {};
    std::uint64_t seed = 1;
    std::string fromFile;
    std::string layout = "plain";
    std::string folder;
};

Exit runTestset(const TestsetOptions& options);

} // namespace boomoo::cli
