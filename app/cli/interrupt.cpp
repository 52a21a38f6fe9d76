#include "cli/interrupt.h"

#include <array>
#include <atomic>
#include <csignal>

namespace boomoo::cli {
namespace {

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

Interrupt::Interrupt()
    : m_watcher([this](const std::stop_token& end) {
          while (received == 0 && !end.stop_requested()) {
              std::this_thread::sleep_for(std::chrono::milliseconds(10));
          }
          m_source.request_stop();
      }) {
    handleWith([](int number) { received = number; });
}

Interrupt::~Interrupt() {
    handleWith(SIG_DFL);
    if (received != 0) {
        std::raise(received);
    }
}

} // namespace boomoo::cli
