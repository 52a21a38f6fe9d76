#include "system/program.h"

#include "system/disk.h"
#include "system/process.h"

#include <algorithm>
#include <functional>
#include <regex>
#include <sstream>

namespace boomoo::system {
namespace {

namespace fs = std::filesystem;
using Id = Fact::Id;

constexpr RunLimits compilerLimits{120, std::uint64_t{4} << 30};

bool canRun(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return fs::is_regular_file(status) && (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
}

/// `findProgram` returns the full path, found as a shell would find it. It is empty if there is none.
std::string findProgram(const std::string& name) {
    const char* variable = std::getenv("PATH");
    std::istringstream folders(name.find('/') != std::string::npos ? "."
                               : variable != nullptr               ? variable
                                                                   : "/usr/bin:/bin");
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (const fs::path path = fs::path(folder) / name; canRun(path)) {
            return fs::absolute(path).string();
        }
    }
    return {};
}

/// `firstMatch` returns the first group of the first line that matches. It is empty if none does.
std::string firstMatch(const std::string& text, const char* pattern) {
    constexpr std::size_t longestLine = 1000; // The library matches by recursion.
    const std::regex expression(pattern);
    std::istringstream lines(text);
    std::smatch match;
    for (std::string line; std::getline(lines, line);) {
        if (line.size() <= longestLine && std::regex_search(line, match, expression)) {
            return match[1];
        }
    }
    return {};
}

/// A report must not depend on a temporary name.
void removeFolder(std::string& text, const fs::path& folder) {
    const std::string prefix = (folder / "").string();
    for (std::size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix, at)) {
        text.erase(at, prefix.size());
    }
}

} // namespace

class Builder {
public:
    Builder(const fs::path& source, const Language& language, std::string text, std::stop_token stop)
        : m_source(fs::absolute(source)), m_text(std::move(text)), m_stop(std::move(stop)) {
        m_program->language = &language;
        m_program->folder = std::make_unique<TemporaryFolder>();
        m_program->namedFile = firstMatch(
            m_text, R"re(^(?!\s*(?://|#\s)).*(?:open|fstream|File\w*)\s*\w*\s*\(\s*["']([^"']+)["'])re");
    }

    Build c() { return native("gcc", Id::NoCCompiler, {"C17", "C89"}); }
    Build cpp() { return native("g++", Id::NoCppCompiler, {"C++17", "C++11", "C++20", "C++98"}); }

    /// Old solutions use `gets`, or names that the library has taken since.
    Build native(const char* compilerName, Id missing, const std::vector<std::string>& standards) {
        const std::string compiler = findProgram(compilerName);
        if (compiler.empty()) {
            return {.refusal = {missing}};
        }
        m_program->command = {(folder() / "program").string()};
        for (const std::string& standard : standards) {
            if (compile({compiler, "-O2", "-DONLINE_JUDGE", "-w", "-fmax-errors=3",
                         "-ftemplate-backtrace-limit=2", "-std=gnu" + standard.substr(1), m_source.string(),
                         "-o", "program", "-lm"})) {
                return {m_program,
                        standard == standards.front() ? Fact() : Fact{Id::OtherStandard, {}, {}, standard}};
            }
        }
        return failed();
    }

    Build java() {
        const std::string compiler = findProgram("javac");
        if (compiler.empty()) {
            return {.refusal = {Id::NoJavaCompiler}};
        }
        // The file must be named after its public class. Latin-1 reads a comment in any encoding.
        const std::string publicClass = firstMatch(m_text, R"(^\s*public\s+(?:final\s+)?class\s+(\w+))");
        const std::string name = (publicClass.empty() ? "Main" : publicClass) + ".java";
        if (std::optional<FileError> error = writeFile(folder() / name, m_text, {})) {
            return {.fileError = std::move(error)};
        }
        if (!compile({compiler, "-J-XX:-UsePerfData", "-nowarn", "-Xmaxerrs", "3", "-encoding", "ISO-8859-1",
                      "-d", ".", name})) {
            return failed();
        }
        const std::string main = mainClass(publicClass);
        m_program->command = {(fs::canonical(compiler).parent_path() / "java").string(),
                              "-XX:+UseSerialGC",
                              "-XX:-UsePerfData",
                              "-DONLINE_JUDGE=true",
                              "-cp",
                              folder().string(),
                              main};
        return main.empty() ? Build{.refusal = {Id::NoMainClass}} : Build{m_program};
    }

    Build python() {
        const std::string interpreter = findProgram("python3");
        if (interpreter.empty()) {
            return {.refusal = {Id::NoPython}};
        }
        const fs::path copy = folder() / m_source.filename();
        if (std::optional<FileError> error = writeFile(copy, m_text, {})) {
            return {.fileError = std::move(error)};
        }
        constexpr auto check = "import py_compile, sys; print(sys.executable, end=''); "
                               "sys.exit(py_compile.compile(sys.argv[1], 'compiled') is None)";
        // Asking for the interpreter's own path spares each run a version manager's script. Isolated, Python
        // does not take a source named queue.py for the library's.
        if (!compile({interpreter, "-I", "-c", check, copy.string()})) {
            return failed();
        }
        m_program->command = {m_output, "-I", copy.string()};
        return {m_program};
    }

private:
    const fs::path& folder() const { return m_program->folder->path(); }

    bool compile(std::vector<std::string> command) {
        Run run = runProcess({std::move(command), folder(), compilerLimits, {.stop = m_stop}});
        m_output = run.output;
        if (run.ending != Verdict::Passed && !m_firstComplaint) {
            removeFolder(run.errors, folder());
            removeFolder(run.errors, m_source.parent_path());
            m_firstComplaint = run.errors.empty() ? inEnglish(run.cause) : run.errors;
        }
        return run.ending == Verdict::Passed;
    }

    Build failed() const {
        return m_stop.stop_requested() ? Build{.refusal = {Id::Stopped}}
                                       : Build{.compilerWords = m_firstComplaint};
    }

    /// The name includes the package. The class files show which has the method; of several, the public class
    /// goes first.
    std::string mainClass(const std::string& publicClass) const {
        std::vector<std::pair<bool, std::string>> found;
        for (const fs::path& file : fs::recursive_directory_iterator(folder())) {
            const std::string bytes = file.extension() == ".class" ? readFile(file).bytes : std::string();
            if (bytes.find("\x04main") != std::string::npos &&
                bytes.find("([Ljava/lang/String;)V") != std::string::npos) {
                std::string name = file.lexically_relative(folder()).replace_extension().generic_string();
                std::ranges::replace(name, '/', '.');
                found.emplace_back(file.stem() != publicClass, std::move(name));
            }
        }
        return found.empty() ? std::string() : std::ranges::min(found).second;
    }

    fs::path m_source;
    std::string m_text;
    std::stop_token m_stop;
    std::shared_ptr<Program> m_program = std::make_shared<Program>();
    std::string m_output;
    std::optional<std::string> m_firstComplaint;
};

/// A `Language` holds all that differs between programming languages.
struct Language {
    std::string name;
    std::vector<std::string> suffixes;
    std::string interpreters;      ///< This regular expression matches the commands that run such programs.
    bool isSlow;                   ///< Contests give a slow language more time.
    void (*adjustLaunch)(Launch&); ///< It may be null.
    /// This type has no default value, so an entry with too few fields does not compile.
    decltype(std::mem_fn(&Builder::c)) build;
};

namespace {

/// Java is told to keep its heap within the limit, and gets more memory for all else.
void limitJavaHeap(Launch& launch) {
    constexpr std::uint64_t overhead = 192 << 20;
    launch.command.insert(launch.command.begin() + 1, "-Xmx" + std::to_string(launch.limits.bytes));
    launch.limits.bytes += overhead;
}

const std::vector<Language> languages{
    {"C", {"c"}, "", false, nullptr, std::mem_fn(&Builder::c)},
    {"C++", {"cpp", "cc", "cxx", "c++", "C", "CPP"}, "", false, nullptr, std::mem_fn(&Builder::cpp)},
    {"Java", {"java"}, "java", true, limitJavaHeap, std::mem_fn(&Builder::java)},
    {"Python", {"py"}, "python.*|pypy.*", true, nullptr, std::mem_fn(&Builder::python)},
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

Run runOnce(const Program& program, RunLimits limits, const RunOrder& order) {
    const TemporaryFolder folder;
    Launch launch{program.command, folder.path(), limits, order};
    if (program.language != nullptr && program.language->adjustLaunch != nullptr) {
        program.language->adjustLaunch(launch);
    }
    Run run = runProcess(launch);
    const auto mentions = [&run](const char* word) { return run.errors.find(word) != std::string::npos; };
    if (run.ending == Verdict::MemoryLimit ||
        (run.ending == Verdict::Crash &&
         (mentions("OutOfMemoryError") || mentions("MemoryError") || mentions("std::bad_alloc")))) {
        run.ending = Verdict::MemoryLimit;
        run.cause = {Id::ProgramTooLarge, {mebibytesOf(limits.bytes)}};
    }
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder.path(), ignored)) {
        run.writtenFile = std::max(run.writtenFile, toUtf8(entry.path().filename()));
    }
    removeFolder(run.errors, program.folder ? program.folder->path() : folder.path());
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

bool Program::isSlow() const {
    return language != nullptr && language->isSlow;
}

Build buildProgram(const fs::path& source, const std::stop_token& stop) {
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
        return {.refusal = {Id::NotASource, {}, {}, toUtf8(source.filename())}};
    }
    return language->build(Builder(source, *language, std::move(file.bytes), stop));
}

Build commandProgram(std::vector<std::string> words) {
    const std::string path = findProgram(words.front());
    if (path.empty()) {
        return {.refusal = {Id::ProgramMissing, {}, {}, words.front()}};
    }
    for (std::string& word : words) {
        std::error_code ignored;
        word = fs::exists(word, ignored) ? fs::absolute(word).string() : word;
    }
    words.front() = path;
    const std::string name = fs::path(path).filename().string();
    const auto found = std::ranges::find_if(languages, [&name](const Language& language) {
        return std::regex_match(name, std::regex(language.interpreters));
    });
    return {
        std::make_shared<Program>(Program{std::move(words), found == languages.end() ? nullptr : &*found})};
}

Contestant contestantOf(std::shared_ptr<const Program> program, RunLimits limits) {
    Contestant contestant{{}, limits, program->isSlow(), program->namedFile};
    contestant.run = [program = std::move(program), limits](const RunOrder& order) {
        return runOnce(*program, limits, order);
    };
    return contestant;
}

} // namespace boomoo::system
