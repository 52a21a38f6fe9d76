#pragma once

#include <filesystem>

namespace boomoo::system {

/// A new folder that only this user can enter. It goes with all that is in it.
class TemporaryFolder {
public:
    /// Throws a `std::system_error` if it cannot be made.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return m_path; }

private:
    std::filesystem::path m_path;
};

} // namespace boomoo::system
