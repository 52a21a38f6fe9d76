// C and C++ are built by GCC. Old solutions use `gets`, names that the library has taken since, or headers
// that they never include, so a source gets several attempts.

#include "system/builder.h"

#include <algorithm>
#include <array>
#include <regex>

namespace boomoo::system {
namespace {

using Id = Fact::Id;

struct Attempt {
    std::string standard;
    bool addsHeaders = false;
};

/// The headers of GCC 4 and of MinGW bring these in without being asked.
constexpr std::array onceIncluded{"cctype", "climits", "cstdio", "cstdlib", "cstring", "ctime", "stdint.h"};

/// These warnings are about likely bugs, and not about style.
constexpr std::array warnings{"-Wreturn-type",
                              "-Wuninitialized",
                              "-Wmaybe-uninitialized",
                              "-Warray-bounds",
                              "-Wformat",
                              "-Wsequence-point",
                              "-Wno-unused-result",
                              "-Wno-write-strings",
                              "-Wno-deprecated",
                              "-Wno-deprecated-declarations"};

std::vector<std::string> commandOf(const std::string& compiler, const Attempt& attempt,
                                   const std::string& source) {
    std::vector<std::string> command{compiler,
                                     "-DONLINE_JUDGE",
                                     "-fmax-errors=8",
                                     "-ftemplate-backtrace-limit=2",
                                     "-std=gnu" + attempt.standard.substr(1),
                                     source,
                                     "-lm"};
    for (const char* header : std::span(onceIncluded).first(attempt.addsHeaders ? onceIncluded.size() : 0)) {
        command.insert(command.end(), {"-include", header});
    }
    return command;
}

/// Each error has its file, its line and its words. An error of the linker has none of these.
std::vector<std::vector<std::string>> errorsIn(const std::string& words) {
    return matchesIn(words, R"(^(.*?):(\d{1,9}):\d+: (?:fatal )?error: (.*))");
}

/// `explanationsOf` explains the errors that come from writing for a compiler on Windows.
std::vector<Fact> explanationsOf(const std::string& words) {
    constexpr std::array<std::pair<Id, const char*>, 5> causes{
        {{Id::WindowsInteger, "error: .*(__int64)"},
         {Id::WindowsHeader, R"(error: ((?:conio|[wW]indows|stdafx|pch|tchar|io|intrin)\.h): No such)"},
         {Id::WindowsFunction,
          R"((?:error: |undefined reference to )\W*(\w+_s|_?itoa|strrev|strupr|strlwr|_?stricmp|_?getch|Sleep)\b)"},
         {Id::VoidMain, R"(error: \W*(main)\W* must return)"},
         {Id::NoMainFunction, R"(undefined reference to \W*(main)\W*$)"}}};
    std::vector<Fact> facts;
    for (const auto& [id, pattern] : causes) {
        if (const std::string name = firstMatch(words, pattern); !name.empty()) {
            facts.push_back({id, {}, {}, name});
        }
    }
    return facts;
}

/// The linker names a temporary object file, and warns of `gets` in every old program.
std::string withoutLinkerNoise(const std::string& words) {
    static const std::regex object(R"(\bcc\w{6}\.o\b)");
    static const std::regex gets(
        R"([^\n]{0,200}in function [^\n]{0,200}\n[^\n]{0,200}function is dangerous[^\n]{0,80}\n)");
    return std::regex_replace(std::regex_replace(words, gets, ""), object, "program.o");
}

Build buildNative(const Builder& builder, const std::string& compilerName, Id missing,
                  const std::vector<Attempt>& attempts) {
    const std::string compiler = findProgram(compilerName);
    if (compiler.empty()) {
        return {.refusal = {missing}};
    }
    Program& program = *builder.program;
    program.command = {(builder.folder() / "program").string()};
    program.sourceName = builder.source.filename().string();
    std::vector<Run> failures;
    for (const Attempt& attempt : attempts) {
        std::vector<std::string> command = program.checkedBuild =
            commandOf(compiler, attempt, builder.source.string());
        command.insert(command.end(), {"-O2", "-o", "program"});
        command.insert(command.end(), warnings.begin(), warnings.end());
        Run run = builder.run(std::move(command));
        run.errors = withoutLinkerNoise(run.errors);
        if (run.ending == Verdict::Passed) {
            program.checkedBuild.insert(program.checkedBuild.end(),
                                        {"-w", "-g1", "-O0", "-fsanitize=address,undefined",
                                         "-fno-sanitize=shift-base,alignment,vptr",
                                         "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", "-o",
                                         "checked"});
            Build build{.program = builder.program, .compilerWords = run.errors};
            if (attempt.standard != attempts.front().standard) {
                build.notes.push_back({Id::OtherStandard, {}, {}, attempt.standard});
            }
            if (attempt.addsHeaders) {
                const auto plain =
                    std::ranges::find(attempts, attempt.standard, &Attempt::standard) - attempts.begin();
                build.notes.push_back(
                    {Id::OlderHeaders, {}, {}, firstMatch(failures[plain].errors, "error: ([^;]*)")});
            }
            return build;
        }
        failures.push_back(std::move(run));
        if (errorsIn(failures.back().errors)
                .empty()) { // Another standard does not mend a link or a compiler.
            break;
        }
    }
    const Run& nearest =
        *std::ranges::min_element(failures, {}, [](const Run& run) { return errorsIn(run.errors).size(); });
    const std::vector<std::vector<std::string>> errors = errorsIn(nearest.errors);
    const auto own =
        std::ranges::find(errors, program.sourceName, [](const auto& error) { return error.front(); });
    const std::string trial = compilerName == "gcc" ? "trial.c" : "trial.cpp";
    if (std::optional<FileError> error =
            writeFile(builder.folder() / trial, "int main() { return 0; }\n", {})) {
        return {.fileError = std::move(error)};
    }
    Build build = builder.failure(nearest, own == errors.end() ? 0 : std::stoi((*own)[1]),
                                  {compiler, trial, "-o", "trial"});
    build.notes = explanationsOf(nearest.errors);
    return build;
}

} // namespace

Build buildC(const Builder& builder) {
    return buildNative(builder, "gcc", Id::NoCCompiler, {{"C17"}, {"C89"}});
}

Build buildCpp(const Builder& builder) {
    return buildNative(
        builder, "g++", Id::NoCppCompiler,
        {{"C++17"}, {"C++11"}, {"C++17", true}, {"C++11", true}, {"C++20"}, {"C++98"}, {"C++98", true}});
}

} // namespace boomoo::system
