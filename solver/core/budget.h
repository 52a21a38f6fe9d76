#pragma once

#include "core/memory_meter.h"
#include "core/work_meter.h"

#include <new>
#include <optional>

namespace boomoo {

/// A budget keeps one piece of work within its `Control`.
///
/// A search counts its work and takes its large tables from `memory`. When a limit is reached or the caller
/// cancels, an exception ends the search and `run` catches it, so no search needs an early exit of its own.
struct Budget {
    explicit Budget(const Control& control)
        : watchdog(control), memory(ownMemory.emplace(control.memoryLimit)) {}
    Budget(Watchdog watching, MemoryMeter& shared) : watchdog(std::move(watching)), memory(shared) {}
    Budget(const Budget&) = delete;
    Budget& operator=(const Budget&) = delete;

    /// The new budget counts its own work, within the same limits.
    Budget forAnotherThread() { return {watchdog.silentCopy(), memory}; }

    /// This runs `task`, and returns why it was cut short, or `Reason::None`.
    template <typename Task>
    Reason run(Task&& task) {
        try {
            watchdog.check();
            task();
            return Reason::None;
        } catch (const Interruption& interruption) {
            return interruption.reason;
        } catch (const OverLimit&) {
            return Reason::MemoryLimit;
        } catch (const std::bad_alloc&) {
            return Reason::OutOfMemory;
        }
    }

    Watchdog watchdog;
    WorkMeter work{watchdog};
    std::optional<MemoryMeter> ownMemory;
    MemoryMeter& memory;
};

} // namespace boomoo
