#include "support/processes.h"
#include "system/windows/handle.h"

namespace boomoo::test {

bool isRunning(int process) {
    const system::Handle handle = system::own(OpenProcess(SYNCHRONIZE, FALSE, process));
    return handle && WaitForSingleObject(handle.get(), 0) == WAIT_TIMEOUT;
}

} // namespace boomoo::test
