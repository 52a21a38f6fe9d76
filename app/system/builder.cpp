#include "system/builder.h"

#include <regex>
#include <sstream>

namespace boomoo::system {

namespace fs = std::filesystem;

bool canRun(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    return fs::is_regular_file(status) && (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
}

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

std::vector<std::vector<std::string>> matchesIn(const std::string& text, const std::string& pattern) {
    constexpr std::size_t longestLine = 1000; // The library matches by recursion.
    const std::regex expression(pattern);
    std::istringstream lines(text);
    std::vector<std::vector<std::string>> matches;
    std::smatch match;
    for (std::string line; std::getline(lines, line);) {
        if (line.size() <= longestLine && std::regex_search(line, match, expression)) {
            matches.emplace_back(match.begin() + 1, match.end());
        }
    }
    return matches;
}

std::string firstMatch(const std::string& text, const std::string& pattern) {
    const std::vector<std::vector<std::string>> matches = matchesIn(text, pattern);
    return matches.empty() ? std::string() : matches.front().front();
}

void removeFolder(std::string& text, const fs::path& folder) {
    const std::string prefix = (folder / "").string();
    for (std::size_t at = text.find(prefix); at != std::string::npos && folder.has_relative_path();
         at = text.find(prefix, at)) {
        text.erase(at, prefix.size());
    }
}

Run runTool(std::vector<std::string> command, const fs::path& folder, const std::stop_token& stop) {
    constexpr RunLimits toolLimits{120, std::uint64_t{4} << 30};
    Run run = runProcess({std::move(command), folder, toolLimits, {.stop = stop}});
    removeFolder(run.errors, folder);
    if (run.ending != Verdict::Passed && run.errors.empty()) {
        run.errors = run.output.empty() ? inEnglish(run.cause) : run.output;
    }
    return run;
}

Run Builder::run(std::vector<std::string> command) const {
    Run run = runTool(std::move(command), folder(), stop);
    removeFolder(run.errors, source.parent_path());
    return run;
}

std::optional<FileError> Builder::copySource(const std::string& name) const {
    program->sourceName = name;
    return writeFile(folder() / name, text, {});
}

Build Builder::failure(const Run& compiler, int errorLine, std::vector<std::string> check) const {
    const std::string tool = fs::path(check.front()).filename().string();
    const Run alone = errorLine == 0 ? run(std::move(check)) : Run();
    if (stop.stop_requested()) {
        return {.refusal = {Fact::Id::Stopped}};
    }
    if (alone.ending != Verdict::Passed) {
        return {
            .refusal = {Fact::Id::ToolFails, {}, {}, tool + ": " + firstMatch(alone.errors, R"((\S.*))")}};
    }
    return {.compilerWords = compiler.errors, .errorLine = errorLine};
}

} // namespace boomoo::system
