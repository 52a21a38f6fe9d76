#pragma once

#include <boomoo/formats.h>

namespace boomoo {

/// Unwinds a reader to its entry point, which returns the diagnostic as a value.
struct Refusal {
    Diagnostic diagnostic;
};

[[noreturn]] inline void refuse(int line, int column, std::string cause) {
    throw Refusal{{line, column, std::move(cause)}};
}

} // namespace boomoo
