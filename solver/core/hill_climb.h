#pragma once

#include "core/budget.h"

#include <optional>

namespace boomoo {

/// An effort bounds a generator's search by counts alone, so that it ends at the same point on every machine.
struct Effort {
    int tries;
    std::uint64_t work;
};

/// This keeps replacing `best` by `vary()` where that scores no lower, until the effort is spent or
/// `isEnough` accepts the score. Both `vary` and `score` return an optional, and an empty one rejects the
/// candidate.
template <typename Candidate, typename Vary, typename Score, typename IsEnough>
void hillClimb(std::optional<Candidate>& best, Effort effort, Budget& budget, Vary vary, Score score,
               IsEnough isEnough) {
    const Turn turn(budget.work, effort.work);
    auto bestScore = best ? score(*best) : std::nullopt;
    for (int tries = 0; tries < effort.tries && turn.left() > 0 && !(bestScore && isEnough(*bestScore));
         ++tries) {
        std::optional<Candidate> candidate = vary();
        if (const auto newScore = candidate ? score(*candidate) : std::nullopt;
            newScore && newScore >= bestScore) {
            best = std::move(candidate);
            bestScore = newScore;
        }
    }
}

} // namespace boomoo
