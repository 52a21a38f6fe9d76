#include "system/program.h"

#include "system/disk.h"
#include "system/process.h"

#include <algorithm>
#include <regex>
#include <sstream>

namespace boomoo::system {
namespace {

namespace fs = std::filesystem;
using Id = Fact::Id;

constexpr RunLimits compilerLimits{120, std::uint64_t{4} << 30};
/// What Java needs besides its heap, which it is told to keep within the limit.
constexpr std::uint64_t javaOverhead = 192 << 20;

bool canRun(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return fs::is_regular_file(status) && (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
}

/// The full path, found as a shell would find it. Empty if there is none.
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

/// The first group of the first line that matches. Empty if none does.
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

/// So that a report does not depend on a temporary name.
void removeFolder(std::string& text, const fs::path& folder) {
    const std::string prefix = (folder / "").string();
    for (std::size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix, at)) {
        text.erase(at, prefix.size());
    }
}

class Builder {
public:
    Builder(const fs::path& source, std::string text, std::stop_token stop)
        : m_source(fs::absolute(source)), m_text(std::move(text)), m_stop(std::move(stop)) {
        m_program->language = languageOf(source);
        m_program->folder = std::make_unique<TemporaryFolder>();
        m_program->namedFile = firstMatch(
            m_text, R"re(^(?!\s*(?://|#\s)).*(?:open|fstream|File\w*)\s*\w*\s*\(\s*["']([^"']+)["'])re");
    }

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

    /// With its package. The class files show which has the method; of several, the public class goes first.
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

Run runOnce(const Program& program, RunLimits limits, const RunOrder& order) {
    const TemporaryFolder folder;
    Launch launch{program.command, folder.path(), limits, order};
    if (program.language == Language::Java) {
        launch.command.insert(launch.command.begin() + 1, "-Xmx" + std::to_string(limits.bytes));
        launch.limits.bytes += javaOverhead;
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

Language languageOf(const fs::path& source) {
    static const std::map<fs::path, Language> bySuffix{
        {".c", Language::C},     {".cpp", Language::Cpp},   {".cc", Language::Cpp},
        {".cxx", Language::Cpp}, {".c++", Language::Cpp},   {".C", Language::Cpp},
        {".CPP", Language::Cpp}, {".java", Language::Java}, {".py", Language::Python}};
    const auto found = bySuffix.find(source.extension());
    return found == bySuffix.end() ? Language::Other : found->second;
}

Build buildProgram(const fs::path& source, const std::stop_token& stop) {
    std::error_code ignored;
    if (fs::is_other(source, ignored) || source == "-") {
        return {.fileError = FileError{source, DiskFault{DiskFault::Kind::IsSpecial}}};
    }
    const Language language = languageOf(source);
    if (language == Language::Other && canRun(source)) {
        return commandProgram({fs::absolute(source).string()});
    }
    FileBytes file = readFile(source);
    if (file.error) {
        return {.fileError = std::move(file.error)};
    }
    Builder builder(source, std::move(file.bytes), stop);
    switch (language) {
    case Language::C: return builder.native("gcc", Id::NoCCompiler, {"C17", "C89"});
    case Language::Cpp: return builder.native("g++", Id::NoCppCompiler, {"C++17", "C++11", "C++20", "C++98"});
    case Language::Java: return builder.java();
    case Language::Python: return builder.python();
    case Language::Other: break;
    }
    return {.refusal = {Id::NotASource, {}, {}, toUtf8(source.filename())}};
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
    const bool isPython = name.starts_with("python") || name.starts_with("pypy");
    const Language language =
        name == "java" ? Language::Java : (isPython ? Language::Python : Language::Other);
    return {std::make_shared<Program>(Program{std::move(words), language})};
}

Contestant contestantOf(std::shared_ptr<const Program> program, RunLimits limits) {
    Contestant contestant{{}, limits, program->isSlow(), program->namedFile};
    contestant.run = [program = std::move(program), limits](const RunOrder& order) {
        return runOnce(*program, limits, order);
    };
    return contestant;
}

} // namespace boomoo::system
