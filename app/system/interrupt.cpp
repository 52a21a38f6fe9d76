#include "system/interrupt.h"

#include <array>
#include <atomic>
#include <csignal>

namespace boomoo::system {
namespace {

constexpr int noSignal = -1;

/// It is 0 until a signal arrives, or until the watcher is no longer needed.
std::atomic<int> received = 0;

#ifdef SIGHUP
constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#else
constexpr std::array endingSignals{SIGINT, SIGTERM};
#endif

void handleWith(void (*handler)(int)) {
    for (const int number : endingSignals) {
        if (std::signal(number, handler) == SIG_IGN) {
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace

Interrupt::Interrupt() {
    received = 0;
    m_watcher = std::jthread([this] {
        received.wait(0);
        m_source.request_stop();
    });
    handleWith([](int number) {
        received = number;
        received.notify_one();
    });
}

Interrupt::~Interrupt() {
    handleWith(SIG_DFL);
    const int number = received.exchange(noSignal);
    received.notify_one();
    if (number != 0) {
        std::raise(number);
    }
}

} // namespace boomoo::system
