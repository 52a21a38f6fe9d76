#pragma once

#include <thread>

namespace boomoo::system {

/// While this lives, Ctrl+C, a closed terminal or a request to quit or terminate stops a token, so that work
/// can clear up after itself. When it goes, the signal takes its usual course.
class Interrupt {
public:
    Interrupt();
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;
    ~Interrupt();

    std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
    std::jthread m_watcher; ///< A signal's handler may not stop a token itself.
};

} // namespace boomoo::system
