#pragma once

#include "system/file_error.h"
#include "system/temporary_folder.h"

#include <boomoo/experimental/judge.h>

namespace boomoo::system {

struct Language;

/// A file is a source if its suffix belongs to one of the languages that BooMoo can build.
bool isSource(const std::filesystem::path& path);

/// The suffixes have no dot, and their case matters.
std::vector<std::string> sourceSuffixes();
std::vector<std::string> languageNames(bool onlySlow = false);

/// A `Program` is a user's program, ready to run. It no longer depends on its source, which may change
/// meanwhile.
struct Program {
    std::vector<std::string> command;
    const Language* language = nullptr;      ///< It is null if the language is not known.
    std::string namedFile;                   ///< The source opens this file, if the name is not empty.
    std::unique_ptr<TemporaryFolder> folder; ///< The program was built here. A command has no folder.

    bool isSlow() const;
};

/// A `Build` holds one of `program`, `fileError`, `refusal` and `compilerWords`.
struct Build {
    std::shared_ptr<const Program> program;
    Fact note;
    std::optional<FileError> fileError;
    Fact refusal;
    std::optional<std::string> compilerWords; ///< They say why the source does not compile.
};

/// `buildProgram` builds a source as a contest's judge would. A file of no known language is taken as a
/// program.
Build buildProgram(const std::filesystem::path& source, const std::stop_token& stop);

/// Programs run in a folder of their own, so each word that names a file here gets its full path.
Build commandProgram(std::vector<std::string> words);

/// `contestantOf` runs the program in a new temporary folder each time.
Contestant contestantOf(std::shared_ptr<const Program> program, RunLimits limits);

} // namespace boomoo::system
