#include "system/test_files.h"

#include "system/disk.h"

#include <boomoo/experimental/english.h>

namespace boomoo::system {

std::string testName(std::size_t index) {
    return (index + 1 < 10 ? "0" : "") + std::to_string(index + 1);
}

std::string tableOf(const TestSet& set) {
    std::string table = "File   Mazes  The bug that it is there to catch\n";
    for (std::size_t index = 0; index < set.files.size(); ++index) {
        const auto& [test, catches] = set.files[index];
        const std::string mazes = grouped(std::ssize(test.mazes));
        std::string start = testName(index) + ".in  " + std::string(5 - mazes.size(), ' ') + mazes + "  ";
        for (const Fact& bug : catches) {
            table += start + inEnglish(bug) + "\n";
            start.assign(start.size(), ' ');
        }
        table += catches.empty() ? start + "None that an earlier file does not catch.\n" : "";
    }
    table += set.missed.empty() ? "" : "\nThese bugs are not caught:\n";
    for (const Fact& bug : set.missed) {
        table += "  " + inEnglish(bug) + "\n";
    }
    return table;
}

std::optional<FileError> writeTestSet(const std::filesystem::path& folder, const TestSet& set,
                                      TestLayout layout) {
    const bool isIcpc = layout == TestLayout::Icpc;
    std::map<std::filesystem::path, std::string> files; // Those that the set does not use stay empty.
    for (std::size_t index = 0; index < TestSet::mostFiles; ++index) {
        const bool isSample = index == 0 && set.files.size() > 1;
        for (const char* part : {"data/sample", "data/secret"}) {
            const std::filesystem::path stem = (isIcpc ? folder / part : folder) / testName(index);
            const bool isUsed = index < set.files.size() &&
                                (!isIcpc || isSample == (part == std::string_view("data/sample")));
            files[std::filesystem::path(stem).concat(".in")] = isUsed ? set.files[index].test.input() : "";
            files[std::filesystem::path(stem).concat(isIcpc ? ".ans" : ".out")] =
                isUsed ? set.files[index].test.output() : "";
        }
    }
    std::error_code error;
    files[folder / "catches.txt"] = tableOf(set);
    for (const auto& [path, bytes] : files) {
        if (std::filesystem::exists(path, error) &&
            (!std::filesystem::is_regular_file(path, error) || readFile(path).bytes != bytes)) {
            return FileError{path, DiskFault{DiskFault::Kind::IsOtherTest}};
        }
    }
    for (const auto& [path, bytes] : files) {
        if (bytes.empty() || std::filesystem::exists(path, error)) {
            continue;
        }
        if (std::filesystem::create_directories(path.parent_path(), error); error) {
            return FileError{path.parent_path(), DiskFault{DiskFault::Kind::CannotWrite, error.message()}};
        }
        if (std::optional<FileError> failure = writeFile(path, bytes, {})) {
            return failure;
        }
    }
    return std::nullopt;
}

} // namespace boomoo::system
