#include "system/builder.h"

#include <algorithm>
#include <regex>
#include <sstream>

namespace boomoo::system {

namespace fs = std::filesystem;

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

void replaceAll(std::string& text, const std::string& old, const std::string& replacement) {
    for (std::size_t at = text.find(old); at != std::string::npos && !old.empty();
         at = text.find(old, at + replacement.size())) {
        text.replace(at, old.size(), replacement);
    }
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

void removeFolder(std::string& text, const fs::path& folder) {
    if (folder.has_relative_path()) {
        replaceAll(text, (folder / "").string(), "");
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

std::vector<std::string> Builder::tools(const std::vector<std::string>& names) const {
    return program->isBuiltBy(options.compiler) ? std::vector{toUtf8(options.compiler)}
                                                : findTools(names, options.compiler);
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
    const std::string tool = toolName(check.front());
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
