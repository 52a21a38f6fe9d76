#pragma once

#include "system/process.h"
#include "system/program.h"
#include "system/tools.h"

namespace boomoo::system {

/// `matchesIn` returns the groups of a regular expression, for each line in which it is found.
std::vector<std::vector<std::string>> matchesIn(const std::string& text, const std::string& pattern);
/// `firstMatch` returns the first group of the first line that matches. It is empty if none does.
std::string firstMatch(const std::string& text, const std::string& pattern);
/// `replaceAll` does nothing if the old text is empty.
void replaceAll(std::string& text, const std::string& old, const std::string& replacement);
bool isAscii(std::string_view text);
/// `removeFolder` takes a folder's path out of a text, because a report must not depend on a temporary name.
void removeFolder(std::string& text, const std::filesystem::path& folder);

/// `runTool` runs a compiler or the like in a folder, whose path it takes out of the tool's errors.
Run runTool(std::vector<std::string> command, const std::filesystem::path& folder,
            const std::stop_token& stop);

/// A `Builder` holds what the builds of all languages need.
struct Builder {
    std::filesystem::path source; ///< The path is absolute.
    std::string text;
    std::stop_token stop;
    std::shared_ptr<Program> program; ///< It has its folder and its language already.
    BuildOptions options;             ///< Its compiler is empty or an absolute path.

    /// `tools` returns the programs that may build the source, with the best first. If the user has chosen
    /// one for this language, there is no other.
    std::vector<std::string> tools(const std::vector<std::string>& names) const;

    const std::filesystem::path& folder() const { return program->folder->path(); }
    /// The errors of the result name the source without its folder.
    Run run(std::vector<std::string> command) const;
    /// `copySource` writes the source into the folder, under the name by which the tools will know it.
    std::optional<FileError> copySource(const std::string& name) const;
    /// `failure` describes a run of a compiler that has failed. If the errors point at no line, the compiler
    /// is tried with `check`, which needs no source. If that fails too, the compiler itself is at fault.
    Build failure(const Run& compiler, int errorLine, std::vector<std::string> check) const;
};

Build buildC(const Builder& builder);
Build buildCpp(const Builder& builder);
Build buildJava(const Builder& builder);
Build buildPython(const Builder& builder);

} // namespace boomoo::system
