#pragma once

#include <boomoo/formats.h>

namespace boomoo {

inline Diagnostic diagnosticAt(int line, int column, const Fact& fact) {
    return {line, column, inEnglish(fact), fact};
}

/// A `Refusal` unwinds a reader to `readText`, which returns the diagnostic as a value.
struct Refusal {
    Diagnostic diagnostic;
};

/// `refuse` refuses the whole text.
[[noreturn]] inline void refuse(const Fact& cause) {
    throw Refusal{diagnosticAt(0, 0, cause)};
}

} // namespace boomoo
