#pragma once

#include "system/disk.h"
#include "system/temporary_folder.h"

#include <boomoo/experimental/judge.h>

namespace boomoo::system {

struct Language;

/// A file is a source if its suffix belongs to one of the languages that BooMoo can build.
bool isSource(const std::filesystem::path& path);
/// The suffixes have no dot, and their case matters.
std::vector<std::string> sourceSuffixes();
std::vector<std::string> languageNames(bool onlySlow = false);
/// `sourcesIn` returns the sources in a folder and its subfolders, in order. It leaves hidden ones out.
Paths sourcesIn(const std::filesystem::path& folder, const std::stop_token& stop = {});

/// A `Program` is a user's program, ready to run.
struct Program {
    std::vector<std::string> command;
    const Language* language = nullptr;      ///< It is null if the language is not known.
    std::vector<std::string> namedFiles;     ///< The source seems to open these files.
    std::unique_ptr<TemporaryFolder> folder; ///< The program was built here. A command has no folder.
    std::string sourceName;                  ///< The tools call the source by this name.
    /// This command builds the program again with the sanitizers, as "checked" in its folder. It may be
    /// empty.
    std::vector<std::string> checkedBuild;

    bool isSlow() const;
    /// A compiler's name tells which language it is for.
    bool isBuiltBy(const std::filesystem::path& compiler) const;
};

/// A `Build` holds one of `program`, `fileError` and `refusal`, unless the source does not compile.
struct Build {
    std::shared_ptr<const Program> program;
    /// These tell how the program was built, or explain the compiler's errors.
    std::vector<Fact> notes;
    std::optional<FileError> fileError;
    Fact refusal;
    std::string compilerWords; ///< These are the compiler's errors, or its warnings.
    int errorLine = 0;         ///< The first error is on this line, from 1, unless it is 0.
    std::string sourceText;
};

struct BuildOptions {
    /// The user may choose a compiler or an interpreter. The tools of other languages are looked for beside
    /// it first.
    std::filesystem::path compiler;
    /// This is the user's memory limit. On Windows the size of the stack is fixed when a program is built.
    std::optional<std::uint64_t> bytes;
};

/// `checkCompiler` says why a file cannot be chosen as a compiler, or returns nothing.
Fact checkCompiler(const std::filesystem::path& compiler);

/// `buildProgram` builds a source as a contest's judge would. A file of no known language is taken as a
/// program.
Build buildProgram(const std::filesystem::path& source, const std::stop_token& stop,
                   BuildOptions options = {});
/// Programs run in a folder of their own, so each word that names a file here gets its full path.
Build commandProgram(std::vector<std::string> words);

/// `contestantOf` runs the program in a new temporary folder each time.
Contestant contestantOf(std::shared_ptr<const Program> program, RunLimits limits);

} // namespace boomoo::system
