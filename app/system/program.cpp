#include "system/program.h"

#include "system/builder.h"
#include "system/traces.h"

#include <algorithm>
#include <functional>
#include <regex>

namespace boomoo::system {

/// A `Language` holds all that differs between programming languages.
struct Language {
    std::string name;
    std::vector<std::string> suffixes;
    std::string
        compilers; ///< This regular expression matches the names of the tools that build such programs.
    std::string interpreters;      ///< This regular expression matches the commands that run such programs.
    bool isSlow;                   ///< Contests give a slow language more time.
    void (*adjustLaunch)(Launch&); ///< It may be null.
    /// This finds the line at which an ordinary run has failed. It may be null.
    Trace (*readTrace)(const std::string& errors, const std::string& sourceName);
    /// This type has no default value, so an entry with too few fields does not compile.
    std::reference_wrapper<Build(const Builder&)> build;
};

namespace {

namespace fs = std::filesystem;

/// Java is told to keep its heap and its stack within the limit, and gets more memory for all else.
void limitJava(Launch& launch) {
    constexpr std::uint64_t overhead = 192 << 20;
    constexpr std::uint64_t largestStack = 1 << 30;
    launch.command.insert(launch.command.begin() + 1,
                          {"-Xmx" + std::to_string(launch.limits.bytes),
                           "-Xss" + std::to_string(std::min(launch.stackBytes, largestStack))});
    launch.limits.bytes += overhead;
}

const std::vector<Language> languages{
    {"C", {"c"}, R"((.*-)?(gcc|clang|cc)(-.*)?)", "", false, nullptr, nullptr, buildC},
    {"C++", {"cpp", "cc", "cxx", "c++", "C", "CPP"}, R"(.*\+\+.*)", "", false, nullptr, nullptr, buildCpp},
    {"Java", {"java"}, "javac", "java", true, limitJava, javaTrace, buildJava},
    {"Python", {"py"}, "py|python.*|pypy.*", "py|python.*|pypy.*", true, nullptr, pythonTrace, buildPython},
};

const Language* languageOf(const fs::path& source) {
    const auto hasSuffix = [&source](const std::string& suffix) {
        return source.extension() == "." + suffix;
    };
    const auto found = std::ranges::find_if(languages, [&](const Language& language) {
        return std::ranges::any_of(language.suffixes, hasSuffix);
    });
    return found == languages.end() ? nullptr : &*found;
}

bool builds(const fs::path& compiler, const Language& language) {
    return std::regex_match(toolName(compiler), std::regex(language.compilers, std::regex::icase));
}

/// These are only candidates, which the judge tests by a run. A name with a slash could not be tested.
std::vector<std::string> namedFilesIn(const std::string& text) {
    constexpr std::size_t mostNames = 4;
    std::vector<std::string> names;
    for (const std::vector<std::string>& match : matchesIn(
             text,
             R"re(^(?!\s*(?://|#\s)).*?(?:open|fstream|File\w*)\s*\w*\s*\(\s*["']([^"'/]{1,100})["'])re")) {
        if (names.size() < mostNames && std::ranges::count(names, match.front()) == 0) {
            names.push_back(std::regex_replace(match.front(), std::regex(R"(\\\\)"), R"(\)"));
        }
    }
    return names;
}

bool mentions(const std::string& text, std::string_view word) {
    return text.find(word) != std::string::npos;
}

/// The last file by name counts, apart from the one that the run was given.
void noteWrittenFile(Run& run, const fs::path& folder, const std::string& given) {
    constexpr std::size_t mostBytes = 1 << 16;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (const std::string name = toUtf8(entry.path().filename());
            name != given && name > run.writtenFile && entry.is_regular_file(ignored)) {
            run.writtenFile = name;
            run.writtenText = readFile(entry.path(), mostBytes).bytes;
        }
    }
}

Run runOnce(const Program& program, RunLimits limits, const RunOrder& order, std::uint64_t stackBytes) {
    const TemporaryFolder folder;
    Launch launch{program.command, folder.path(), limits, order};
    launch.limits.seconds = order.seconds > 0 ? std::min(order.seconds, limits.seconds) : limits.seconds;
    launch.stackBytes = stackBytes;
    if (program.language != nullptr && program.language->adjustLaunch != nullptr) {
        program.language->adjustLaunch(launch);
    }
    // If this file cannot be written, the run simply confirms nothing.
    if (!order.inputFile.empty()) {
        writeFile(folder.path() / order.inputFile, order.input, {});
    }
    Run run = runProcess(launch);
    replaceAll(run.output, pausePrompt(),
               ""); // A judge has no such command, so the program prints nothing there.
    noteWrittenFile(run, folder.path(), order.inputFile);
    removeFolder(run.errors, program.folder ? program.folder->path() : folder.path());
    if (run.ending == Verdict::Crash &&
        run.output.starts_with("Error occurred during initialization of VM")) {
        run.cause = {Fact::Id::ToolFails, {}, {}, "java: " + run.output};
    } else if (run.ending == Verdict::MemoryLimit ||
               (run.ending == Verdict::Crash &&
                (mentions(run.errors, "MemoryError") || mentions(run.errors, "std::bad_alloc")))) {
        run.ending = Verdict::MemoryLimit;
        run.cause = {Fact::Id::ProgramTooLarge, {mebibytesOf(limits.bytes)}};
    }
    if (run.ending != Verdict::Passed && program.language != nullptr &&
        program.language->readTrace != nullptr) {
        run.trace = program.language->readTrace(run.errors, program.sourceName);
    }
    return run;
}

/// All of the memory may be stack. A program that has taken all of it runs again with half the stack. If it
/// then crashes once it has filled that half, the stack was the cause.
Run runProgram(const Program& program, RunLimits limits, const RunOrder& order) {
    Run run = runOnce(program, limits, order, limits.bytes);
    if (run.ending != Verdict::Passed && run.peakBytes >= limits.bytes && !run.trace) {
        const Run half = runOnce(program, limits, order, limits.bytes / 2);
        if (half.cause.id == Fact::Id::ProgramBadMemory && half.peakBytes >= limits.bytes / 2 &&
            half.peakBytes < limits.bytes) {
            run.ending = half.ending;
            run.cause = half.cause;
            run.hasFilledStack = true;
        }
    }
    return run;
}

Fact buildChecked(const Program& program, const std::stop_token& stop) {
    const Run run = runTool(program.checkedBuild, program.folder->path(), stop);
    return run.ending == Verdict::Passed
               ? Fact()
               : Fact{Fact::Id::NoSanitizers, {}, {}, firstMatch(run.errors, R"((\S.*))")};
}

/// The sanitizers need several times the program's memory.
Run runChecked(const Program& program, RunLimits limits, const RunOrder& order) {
    const TemporaryFolder folder;
    Run run = runProcess(
        {{(program.folder->path() / "checked").string() + std::string(programSuffix)},
         folder.path(),
         {order.seconds, 4 * limits.bytes + (512 << 20)},
         order,
         {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0", "UBSAN_OPTIONS=print_stacktrace=1"},
         limits.bytes});
    run.trace = sanitizerTrace(run.errors, program.sourceName);
    const std::string ownFault = firstMatch(
        run.errors, "(.*(?:Sanitizer.*CHECK failed|Shadow memory range|ASan runtime|shared libraries).*)");
    if (!run.trace && !ownFault.empty()) {
        run.cause = {Fact::Id::ToolFails, {}, {}, ownFault};
    }
    return run;
}

} // namespace

bool isSource(const fs::path& path) {
    return languageOf(path) != nullptr;
}

std::vector<std::string> sourceSuffixes() {
    std::vector<std::string> suffixes;
    for (const Language& language : languages) {
        suffixes.insert(suffixes.end(), language.suffixes.begin(), language.suffixes.end());
    }
    return suffixes;
}

std::vector<std::string> languageNames(bool onlySlow) {
    std::vector<std::string> names;
    for (const Language& language : languages) {
        if (language.isSlow || !onlySlow) {
            names.push_back(language.name);
        }
    }
    return names;
}

Paths sourcesIn(const fs::path& folder, const std::stop_token& stop) {
    Paths sources;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != end(entry) && !stop.stop_requested(); entry.increment(error)) {
        std::error_code ignored;
        if (const std::string name = toUtf8(entry->path().filename());
            name.starts_with('.') || name == "__MACOSX") {
            entry.disable_recursion_pending();
        } else if (isSource(entry->path()) && entry->is_regular_file(ignored)) {
            sources.push_back(entry->path());
        }
    }
    std::ranges::sort(sources);
    return sources;
}

bool Program::isSlow() const {
    return language != nullptr && language->isSlow;
}

bool Program::isBuiltBy(const fs::path& compiler) const {
    return language != nullptr && builds(compiler, *language);
}

Fact checkCompiler(const fs::path& compiler) {
    if (findProgram(toUtf8(compiler)).empty()) {
        return {Fact::Id::ProgramMissing, {}, {}, toUtf8(compiler)};
    }
    const bool isKnown =
        std::ranges::any_of(languages, [&](const Language& language) { return builds(compiler, language); });
    return isKnown ? Fact() : Fact{Fact::Id::NotACompiler, {}, {}, toUtf8(compiler.filename())};
}

Build buildProgram(const fs::path& source, const std::stop_token& stop, BuildOptions options) {
    if (!options.compiler.empty()) {
        if (Fact refusal = checkCompiler(options.compiler)) {
            return {.refusal = std::move(refusal)};
        }
        options.compiler = fromUtf8(findProgram(toUtf8(options.compiler)));
    }
    std::error_code ignored;
    if (fs::is_other(source, ignored) || source == "-") {
        return {.fileError = FileError{source, DiskFault{DiskFault::Kind::IsSpecial}}};
    }
    const Language* language = languageOf(source);
    if (language == nullptr && canRun(source)) {
        return commandProgram({fs::absolute(source).string()});
    }
    FileBytes file = readFile(source);
    if (file.error) {
        return {.fileError = std::move(file.error)};
    }
    if (language == nullptr) {
        return {.refusal = {Fact::Id::NotASource, {}, {}, toUtf8(source.filename())}};
    }
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF"; // Notepad writes it, and javac refuses it.
    const std::string text =
        file.bytes.substr(file.bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    const auto program = std::make_shared<Program>(Program{.language = language,
                                                           .namedFiles = namedFilesIn(text),
                                                           .folder = std::make_unique<TemporaryFolder>()});
    Build build = language->build(
        Builder{fs::absolute(source).lexically_normal(), text, stop, program, std::move(options)});
    build.sourceText = text;
    return build;
}

Build commandProgram(std::vector<std::string> words) {
    const std::string path = findProgram(words.front());
    if (path.empty()) {
        return {.refusal = {Fact::Id::ProgramMissing, {}, {}, words.front()}};
    }
    for (std::string& word : words) {
        std::error_code ignored;
        word = fs::exists(word, ignored) ? fs::absolute(word).string() : word;
    }
    words.front() = path;
    const std::string name = toolName(path);
    const auto found = std::ranges::find_if(languages, [&name](const Language& language) {
        return std::regex_match(name, std::regex(language.interpreters));
    });
    const auto source = std::ranges::find_if(words, isSource);
    const std::string sourceName =
        source == words.end() ? std::string() : fs::path(*source).filename().string();
    return {std::make_shared<Program>(Program{.command = words,
                                              .language = found == languages.end() ? nullptr : &*found,
                                              .sourceName = sourceName})};
}

Contestant contestantOf(std::shared_ptr<const Program> program, RunLimits limits) {
    Contestant contestant{
        [program, limits](const RunOrder& order) { return runProgram(*program, limits, order); }, limits,
        program->isSlow(), program->namedFiles};
    if (!program->checkedBuild.empty()) {
        contestant.checker =
            Checker{[program](const std::stop_token& stop) { return buildChecked(*program, stop); },
                    [program = std::move(program), limits](const RunOrder& order) {
                        return runChecked(*program, limits, order);
                    }};
    }
    return contestant;
}

} // namespace boomoo::system
