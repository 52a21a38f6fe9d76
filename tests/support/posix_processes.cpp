#include "support/processes.h"

#include <csignal>

namespace boomoo::test {

bool isRunning(int process) {
    return kill(process, 0) == 0;
}

} // namespace boomoo::test
