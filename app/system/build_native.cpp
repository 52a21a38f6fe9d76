// C and C++ are built by GCC. Old solutions use `gets`, names that the library has taken since, or headers
// that they never include, so a source gets several attempts.

#include "system/builder.h"

#include <algorithm>
#include <array>
#include <map>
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

/// These flags keep the errors short, and ask for warnings about likely bugs, and not about style.
constexpr std::array warnings{"-fmax-errors=8",
                              "-Wreturn-type",
                              "-Wuninitialized",
                              "-Wmaybe-uninitialized",
                              "-Warray-bounds",
                              "-Wformat",
                              "-Wsequence-point",
                              "-Wno-unused-result",
                              "-Wno-write-strings",
                              "-Wno-deprecated",
                              "-Wno-deprecated-declarations"};

/// A program for Windows carries the size of its stack. That is a little less than all its memory, so that
/// endless recursion ends as an overflow. It is linked statically, because the compiler's libraries are not
/// on the PATH.
std::vector<std::string> linkerFlags(const BuildOptions& options) {
    constexpr std::uint64_t largestStack = 1 << 30;
    const std::uint64_t bytes =
        std::min(options.bytes.value_or(contestLimits({}, false).bytes), largestStack);
    return isWindows ? std::vector<std::string>{"-static", "-Wl,--stack," + std::to_string(bytes / 16 * 15)}
                     : std::vector<std::string>();
}

std::vector<std::string> commandOf(const std::string& compiler, const Attempt& attempt,
                                   const std::string& source, const Builder& builder) {
    std::vector<std::string> command{compiler,
                                     "-DONLINE_JUDGE",
                                     "-std=gnu" + attempt.standard.substr(1),
                                     "-iquote",
                                     builder.source.parent_path().string(),
                                     source,
                                     "-lm"};
    std::ranges::move(linkerFlags(builder.options), std::back_inserter(command));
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

/// The linker names a temporary object file, and warns of `gets` in every old program. Clang, which is `g++`
/// on macOS, warns of the flags that only GCC has.
std::string withoutNoise(std::string words) {
    static const std::regex flags(
        R"([^\n]{0,80}warning: (argument unused|unknown warning option)[^\n]{0,200}\n|\d+ warnings? generated\.\n)");
    words = std::regex_replace(words, flags, "");
    static const std::regex object(R"(\bcc\w{6}\.o\b)");
    static const std::regex gets(
        R"([^\n]{0,200}in function [^\n]{0,200}\n[^\n]{0,200}function is dangerous[^\n]{0,80}\n)");
    return std::regex_replace(std::regex_replace(words, gets, ""), object, "program.o");
}

/// A compiler that lacks one of these standards gets the one before it.
std::string standardBefore(const std::string& standard) {
    static const std::map<std::string, std::string> before{
        {"C17", "C11"}, {"C++20", "C++17"}, {"C++17", "C++14"}, {"C++14", "C++11"}};
    return before.contains(standard) ? before.at(standard) : std::string();
}

/// `compile` makes one attempt. It lowers the attempt's standard to one that the compiler has.
Run compile(const Builder& builder, const std::string& compiler, const std::string& source,
            Attempt& attempt) {
    for (;; attempt.standard = standardBefore(attempt.standard)) {
        std::vector<std::string> command = builder.program->checkedBuild =
            commandOf(compiler, attempt, source, builder);
        command.insert(command.end(), {"-O2", "-o", "program" + std::string(programSuffix)});
        command.insert(command.end(), warnings.begin(), warnings.end());
        if (attempt.standard.starts_with("C++")) {
            command.emplace_back("-ftemplate-backtrace-limit=2");
        }
        Run run = builder.run(std::move(command));
        if (firstMatch(run.errors, "(unrecognized command.line option).*-std=").empty() ||
            standardBefore(attempt.standard).empty()) {
            run.errors = withoutNoise(run.errors);
            replaceAll(run.errors, builder.program->sourceName, builder.source.filename().string());
            return run;
        }
    }
}

Build buildNative(const Builder& builder, const std::string& compilerName, Id missing,
                  const std::vector<Attempt>& attempts) {
    const std::vector<std::string> compilers = builder.tools({compilerName});
    if (compilers.empty()) {
        return {.refusal = missingTool(missing)};
    }
    const std::string& compiler = compilers.front();
    const std::string suffix = compilerName == "gcc" ? ".c" : ".cpp";
    Program& program = *builder.program;
    program.command = {(builder.folder() / "program").string() + std::string(programSuffix)};
    program.sourceName = builder.source.filename().string();
    // On Windows, GCC reads a path in the system's old code page, which may lack its letters.
    std::string source = builder.source.string();
    if (isWindows && !isAscii(source)) {
        source = "boomoo-source" + suffix;
        if (std::optional<FileError> error = builder.copySource(source)) {
            return {.fileError = std::move(error)};
        }
    }
    std::vector<Run> failures;
    for (const Attempt& attempt : attempts) {
        Attempt made = attempt;
        Run run = compile(builder, compiler, source, made);
        if (run.ending == Verdict::Passed) {
            program.checkedBuild.insert(program.checkedBuild.end(),
                                        {"-w", "-g1", "-O0", "-fsanitize=address,undefined",
                                         "-fno-sanitize=shift-base,alignment,vptr",
                                         "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", "-o",
                                         "checked" + std::string(programSuffix)});
            Build build{.program = builder.program, .compilerWords = run.errors};
            if (made.standard != attempt.standard) {
                build.notes.push_back({Id::OldCompiler, {}, {}, made.standard});
            } else if (attempt.standard != attempts.front().standard) {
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
    const auto own = std::ranges::find(errors, builder.source.filename().string(),
                                       [](const auto& error) { return error.front(); });
    const std::string trial = "trial" + suffix;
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
