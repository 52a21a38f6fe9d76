#pragma once

#include <memory>
#include <system_error>
#include <windows.h>

namespace boomoo::system {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Windows has two values for a handle that could not be opened. Both give an empty `Handle`.
inline Handle own(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline std::error_code lastWindowsError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

} // namespace boomoo::system
