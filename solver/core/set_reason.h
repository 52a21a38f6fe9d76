#pragma once

#include <boomoo/fact.h>

namespace boomoo {

/// This fills in the three fields by which a result says why it is not a proven answer.
template <typename Result>
void setReason(Result& result, Reason reason, Fact fact) {
    result.reason = reason;
    result.message = inEnglish(fact);
    result.fact = std::move(fact);
}

} // namespace boomoo
