#include "system/platform.h"

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <windows.h>

namespace boomoo::system {
namespace {

bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

bool isRedirected(DWORD stream) {
    const DWORD type = GetFileType(GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

/// A program with a window starts without a console. If it was started from one, it prints there.
void joinParentsConsole() {
    const bool keepsOutput = isRedirected(STD_OUTPUT_HANDLE);
    const bool keepsErrors = isRedirected(STD_ERROR_HANDLE);
    if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
        if (!keepsOutput) {
            std::freopen("CONOUT$", "w", stdout);
        }
        if (!keepsErrors) {
            std::freopen("CONOUT$", "w", stderr);
        }
    }
}

} // namespace

void prepareStreams() {
    joinParentsConsole();
    // The code page belongs to the console, which outlives BooMoo.
    static const UINT usualCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8) != 0) {
        std::atexit([] { SetConsoleOutputCP(usualCodePage); });
    }
    // Typed input stays text, so that Ctrl+Z ends it.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0 && (stream != stdin || !isConsole(STD_INPUT_HANDLE))) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
}

bool errorsGoToTerminal() {
    return isConsole(STD_ERROR_HANDLE);
}

void keepFreedMemory() {}

} // namespace boomoo::system
