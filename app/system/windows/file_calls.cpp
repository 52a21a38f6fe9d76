#include "system/file_calls.h"

#include "system/windows/handle.h"

#include <aclapi.h>
#include <fcntl.h>
#include <io.h>
#include <optional>
#include <sys/stat.h>

namespace boomoo::system {
namespace {

using FileFacts = std::optional<BY_HANDLE_FILE_INFORMATION>;

FileFacts factsOf(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION facts{};
    return GetFileInformationByHandle(handle, &facts) != 0 ? FileFacts(facts) : std::nullopt;
}

FileFacts factsOf(const std::filesystem::path& file, DWORD flags) {
    return factsOf(own(CreateFileW(file.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                   nullptr, OPEN_EXISTING, flags, nullptr))
                       .get());
}

/// A link, a hidden file or an encrypted one would lose what it is if another file took its name.
bool isPlainFile(const std::filesystem::path& file) {
    constexpr DWORD special = FILE_ATTRIBUTE_REPARSE_POINT | FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_ENCRYPTED;
    const FileFacts facts = factsOf(file, FILE_FLAG_OPEN_REPARSE_POINT);
    return facts && facts->nNumberOfLinks == 1 && (facts->dwFileAttributes & special) == 0;
}

bool copyRights(const std::filesystem::path& file, std::wstring temporary) {
    PSID owner = nullptr;
    PACL rights = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    SECURITY_INFORMATION parts = OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION;
    if (GetNamedSecurityInfoW(file.c_str(), SE_FILE_OBJECT, parts, &owner, nullptr, &rights, nullptr,
                              &descriptor) != ERROR_SUCCESS) {
        return false;
    }
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorControl(descriptor, &control, &revision);
    parts |= (control & SE_DACL_PROTECTED) != 0 ? PROTECTED_DACL_SECURITY_INFORMATION : 0;
    const DWORD result =
        SetNamedSecurityInfoW(temporary.data(), SE_FILE_OBJECT, parts, owner, nullptr, rights, nullptr);
    LocalFree(descriptor);
    return result == ERROR_SUCCESS;
}

} // namespace

/// The letter N keeps a program that Judge starts from inheriting the file.
std::FILE* openFile(const std::filesystem::path& path, const char* mode) {
    return _wfopen(path.c_str(), (std::filesystem::path(mode) += "N").c_str());
}

std::FILE* createFile(const std::filesystem::path& path) {
    const int descriptor =
        _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

bool wasInUse() {
    return _doserrno == ERROR_SHARING_VIOLATION || _doserrno == ERROR_LOCK_VIOLATION;
}

bool isStandardInput(const std::filesystem::path& file) {
    const FileFacts named = factsOf(file, 0);
    const FileFacts input = factsOf(GetStdHandle(STD_INPUT_HANDLE));
    return named && input && named->dwVolumeSerialNumber == input->dwVolumeSerialNumber &&
           named->nFileIndexHigh == input->nFileIndexHigh && named->nFileIndexLow == input->nFileIndexLow;
}

bool reachesDisk(std::FILE* stream) {
    const int descriptor = _fileno(stream);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives a handle as a number.
    return GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor))) != FILE_TYPE_DISK ||
           _commit(descriptor) == 0;
}

bool makeStandIn(const std::filesystem::path& file, const std::filesystem::path& temporary,
                 std::FILE* /*stream*/) {
    return copyRights(file, temporary) && isPlainFile(file);
}

std::error_code renameOver(const std::filesystem::path& temporary, const std::filesystem::path& file) {
    return MoveFileExW(temporary.c_str(), file.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) !=
                   0
               ? std::error_code()
               : lastWindowsError();
}

/// Windows has no call for this. `renameOver` waits for the disk itself.
std::error_code syncFolderOf(const std::filesystem::path& /*file*/) {
    return {};
}

} // namespace boomoo::system
