#include "system/platform.h"

#include <csignal>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace boomoo::system {

void prepareStreams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

} // namespace boomoo::system
