#include "core/race.h"

#include <algorithm>
#include <future>
#include <vector>

namespace boomoo {

std::optional<std::size_t> race(std::span<const Racer> racers) {
    constexpr std::uint64_t never = UINT64_MAX;
    constexpr std::chrono::milliseconds timeBetweenChecks{20};
    std::vector<std::uint64_t> starts(racers.size());
    std::ranges::transform(racers, starts.begin(),
                           [](const Racer& racer) { return racer.budget.work.spent(); });
    std::vector<std::uint64_t> finishes(racers.size(), never);
    std::vector<std::exception_ptr> failures(racers.size());
    const auto run = [&](std::size_t index) {
        try {
            if (racers[index].run()) {
                finishes[index] = racers[index].budget.work.spent() - starts[index];
                for (std::size_t other = 0; other < racers.size(); ++other) {
                    racers[other].budget.work.cutOffAfter(starts[other] + finishes[index]);
                }
            }
        } catch (...) {
            failures[index] = std::current_exception();
        }
    };

    std::vector<std::future<void>> others;
    for (std::size_t index = 1; index < racers.size(); ++index) {
        others.push_back(std::async(std::launch::async | std::launch::deferred, run, index));
    }
    run(0);
    for (std::future<void>& other : others) {
        while (other.wait_for(timeBetweenChecks) == std::future_status::timeout) {
            racers.front().budget.watchdog.report();
        }
        other.get();
    }
    for (const Racer& racer : racers) {
        racer.budget.work.liftCutOff();
    }

    if (const auto first = std::ranges::min_element(finishes); *first != never) {
        return first - finishes.begin();
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
    return std::nullopt;
}

} // namespace boomoo
