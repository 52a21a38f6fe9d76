#include "system/temporary_folder.h"

#include <random>

namespace boomoo::system {

TemporaryFolder::TemporaryFolder() {
    const std::filesystem::path parent = std::filesystem::canonical(std::filesystem::temp_directory_path());
    do {
        m_path = parent / ("boomoo-" + std::to_string(std::random_device()()));
    } while (!std::filesystem::create_directory(m_path));
    std::filesystem::permissions(m_path, std::filesystem::perms::owner_all);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

} // namespace boomoo::system
