// This is boomoo.com. A prompt does not wait for a program with a window, so the output of `boomoo --help`
// would land after the next prompt, and its exit status would be lost. A prompt prefers a .com to an .exe of
// the same name, and this one starts boomoo.exe and waits for it.
#include <cstdio>
#include <string>
#include <windows.h>

int main() {
    std::wstring path(32'768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    path.replace(path.size() - 3, 3, L"exe");
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    DWORD status = 2;
    if (CreateProcessW(path.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &started) == 0) {
        std::fputs("boomoo: boomoo.exe cannot be started; it must lie beside boomoo.com\n", stderr);
    } else {
        WaitForSingleObject(started.hProcess, INFINITE);
        GetExitCodeProcess(started.hProcess, &status);
    }
    return static_cast<int>(status);
}
