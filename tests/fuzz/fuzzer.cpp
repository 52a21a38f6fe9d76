// libFuzzer's entry point. The variable BOOMOO_FUZZ_TARGET names the reader; `./dev fuzz` sets it.

#include "fuzz/targets.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

using namespace boomoo::test;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const FuzzTarget target = [] {
        const char* name = std::getenv("BOOMOO_FUZZ_TARGET");
        const auto* found = std::ranges::find(fuzzTargets, name != nullptr ? name : "", &FuzzTarget::name);
        return found != fuzzTargets.end() ? *found
                                          : throw std::invalid_argument("BOOMOO_FUZZ_TARGET names no reader");
    }();
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
