#pragma once

#include <filesystem>

namespace boomoo::system {

/// A `TemporaryFolder` is a new folder that only this user can enter. It goes with all that is in it.
class TemporaryFolder {
public:
    /// The constructor throws a `std::system_error` if the folder cannot be made.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return m_path; }

private:
    std::filesystem::path m_path;
};

} // namespace boomoo::system
