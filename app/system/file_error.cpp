#include "system/file_error.h"

namespace boomoo::system {
namespace {

std::string causeOf(const DiskFault& fault) {
    switch (fault.kind) {
    case DiskFault::Kind::CannotRead: return "cannot be read: " + fault.detail;
    case DiskFault::Kind::CannotWrite: return "cannot be written: " + fault.detail;
    case DiskFault::Kind::IsFolder: return "this is a folder, not a file";
    case DiskFault::Kind::IsSpecial: return "this is a pipe or a device, not a file";
    case DiskFault::Kind::IsReadOnly: return "not written, as it is read-only; choose another name";
    case DiskFault::Kind::IsInUse: return "not written, as another program has it open; close it there";
    case DiskFault::Kind::IsOtherTest:
        return "it is already there, and is no part of this test set; choose an empty folder";
    case DiskFault::Kind::IsInput: return "not written, as it is also the input; choose another name";
    }
    return {};
}

} // namespace

std::filesystem::path fromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string placeIn(const std::filesystem::path& file, int line, int column) {
    std::string place = file == "-" ? "<stdin>" : toUtf8(file);
    if (line > 0) {
        place += ":" + std::to_string(line) + ":" + std::to_string(column);
    }
    return place + ": ";
}

std::string errorLine(const FileError& error) {
    if (const auto* refusal = std::get_if<Diagnostic>(&error.cause)) {
        return placeIn(error.file, refusal->line, refusal->column) + refusal->message;
    }
    return placeIn(error.file) + causeOf(std::get<DiskFault>(error.cause));
}

std::string noteLine(const std::filesystem::path& file, const Diagnostic& note) {
    return placeIn(file, note.line, note.column) + "note: " + note.message;
}

} // namespace boomoo::system
