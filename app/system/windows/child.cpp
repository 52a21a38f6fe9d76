// The program is born inside a job object, and so are its descendants. Windows ends them all when the job's
// only handle closes, which also happens if BooMoo is killed.
//
// Wine neither enforces a job's limits nor counts its time, so the processes are also measured one by one.
#include "system/child.h"

#include "system/file_error.h"
#include "system/windows/command_line.h"
#include "system/windows/handle.h"

#include <algorithm>
#include <array>
#include <psapi.h>

namespace boomoo::system {
namespace {

using Id = Fact::Id;

/// Windows counts time in units of 100 ns.
constexpr double ticksPerSecond = 1e7;

void require(bool succeeded, const std::string& what = "cannot start a program") {
    if (!succeeded) {
        throw std::system_error(lastWindowsError(), what);
    }
}

Handle makeInheritable(Handle handle) {
    require(SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) != 0);
    return handle;
}

/// The input is a file, as at a judge, so that nobody waits for the program to read it. It lies beside the
/// program's folder, which stays empty.
Handle makeInput(const Launch& launch) {
    Handle file =
        own(CreateFileW((launch.folder.native() + L".input").c_str(), GENERIC_READ | GENERIC_WRITE, 0,
                        nullptr, CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    const std::string_view input = launch.order.input;
    DWORD written = 0;
    require(file &&
            WriteFile(file.get(), input.data(), static_cast<DWORD>(input.size()), &written, nullptr) != 0 &&
            SetFilePointerEx(file.get(), {}, nullptr, FILE_BEGIN) != 0);
    return makeInheritable(std::move(file));
}

struct Pipe {
    Handle ours;
    Handle theirs;
};

/// Nothing wakes BooMoo when a pipe fills, so it has room for all that a program prints in a tick.
Pipe makePipe() {
    HANDLE ours = nullptr;
    HANDLE theirs = nullptr;
    require(CreatePipe(&ours, &theirs, nullptr, 1 << 20) != 0);
    return {own(ours), makeInheritable(own(theirs))};
}

/// The two limits here matter only if BooMoo is held up. The one on memory counts pages that are never
/// touched too, so it is far above the real one.
Handle makeJob(const RunLimits& limits) {
    Handle job = own(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
    rules.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                             JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                             JOB_OBJECT_LIMIT_JOB_TIME | JOB_OBJECT_LIMIT_JOB_MEMORY;
    rules.BasicLimitInformation.PerJobUserTimeLimit.QuadPart =
        static_cast<LONGLONG>((limits.seconds + 2) * ticksPerSecond);
    rules.JobMemoryLimit = 2 * limits.bytes + (std::uint64_t{4} << 30);
    require(job &&
            SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &rules, sizeof rules) != 0);
    return job;
}

std::vector<Handle> processesIn(HANDLE job) {
    struct {
        DWORD assigned;
        DWORD listed;
        std::array<ULONG_PTR, 256> numbers;
    } list{};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    std::vector<Handle> processes;
    for (const ULONG_PTR number : std::span(list.numbers).first(list.listed)) {
        processes.push_back(own(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | SYNCHRONIZE, FALSE,
                                            static_cast<DWORD>(number))));
    }
    return processes;
}

std::uint64_t peakBytesOf(const Handle& process) {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(process.get(), &memory, sizeof memory);
    return memory.PeakWorkingSetSize;
}

double secondsOf(const FILETIME& time) {
    return static_cast<double>(std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime) /
           ticksPerSecond;
}

bool hasHugeFile(const std::filesystem::path& folder) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        std::error_code unreadable;
        if (std::filesystem::file_size(entry->path(), unreadable) > largestWrittenFile && !unreadable) {
            return true;
        }
    }
    return false;
}

/// A program that an exception has ended has the exception's code as its exit status.
Fact crashOf(DWORD status) {
    constexpr DWORD firstException = 0xC0000000;
    constexpr DWORD lastException = 0xC000FFFF;
    switch (status) {
    case 0: return {};
    case STATUS_ACCESS_VIOLATION: return {Id::ProgramBadMemory};
    case STATUS_STACK_OVERFLOW: return {Id::ProgramOverflowsStack};
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return {Id::ProgramDivides};
    default: break;
    }
    if (status < firstException || status > lastException) {
        return {Id::ProgramExitStatus, {static_cast<std::int32_t>(status)}};
    }
    std::array<char, 16> code{};
    std::snprintf(code.data(), code.size(), "0x%lX", status);
    return {Id::ProgramException, {}, {}, code.data()};
}

class JobChild : public Child {
public:
    explicit JobChild(const Launch& launch)
        : m_folder(launch.folder), m_input(makeInput(launch)), m_job(makeJob(launch.limits)) {
        // The program inherits this mode, so that a crash or a missing library opens no dialog.
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
        // Other threads start programs too, so this one inherits only the handles in a list.
        std::array<HANDLE, 3> streams{m_input.get(), m_output.theirs.get(), m_errors.theirs.get()};
        HANDLE job = m_job.get();
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
        std::vector<std::byte> room(size);
        STARTUPINFOEXW start{{.cb = sizeof start,
                              .dwFlags = STARTF_USESTDHANDLES,
                              .hStdInput = streams[0],
                              .hStdOutput = streams[1],
                              .hStdError = streams[2]},
                             reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data())};
        require(InitializeProcThreadAttributeList(start.lpAttributeList, 2, 0, &size) != 0);
        const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
            attributes(start.lpAttributeList, DeleteProcThreadAttributeList);
        require(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                          static_cast<void*>(streams.data()), sizeof streams, nullptr,
                                          nullptr) != 0 &&
                UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_JOB_LIST,
                                          static_cast<void*>(&job), sizeof job, nullptr, nullptr) != 0);

        std::wstring line = commandLineOf(launch.command);
        std::wstring environment = environmentFor(launch);
        PROCESS_INFORMATION started{};
        require(CreateProcessW(fromUtf8(launch.command.front()).c_str(), line.data(), nullptr, nullptr, TRUE,
                               CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                               environment.data(), m_folder.c_str(), &start.StartupInfo, &started) != 0,
                launch.command.front());
        m_process = own(started.hProcess);
        m_thread = own(started.hThread);
    }

    bool hasEnded(std::chrono::milliseconds patience) override {
        return WaitForSingleObject(m_process.get(), static_cast<DWORD>(patience.count())) != WAIT_TIMEOUT;
    }

    bool read(Stream stream, std::string& text) override {
        HANDLE pipe = (stream == Output ? m_output : m_errors).ours.get();
        std::array<char, 65536> buffer;
        DWORD waiting = 0;
        DWORD count = 0;
        if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &waiting, nullptr) != 0 && waiting > 0) {
            ReadFile(pipe, buffer.data(), std::min<DWORD>(waiting, sizeof buffer), &count, nullptr);
        }
        text.append(buffer.data(), count);
        return count > 0;
    }

    Usage usage() const override {
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
        QueryInformationJobObject(m_job.get(), JobObjectBasicAccountingInformation, &account, sizeof account,
                                  nullptr);
        FILETIME unused{};
        FILETIME kernel{};
        FILETIME user{};
        GetThreadTimes(m_thread.get(), &unused, &unused, &kernel, &user);
        const double ofJob =
            static_cast<double>(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart) /
            ticksPerSecond;
        Usage usage{std::max(ofJob, secondsOf(kernel) + secondsOf(user)), peakBytesOf(m_process),
                    hasHugeFile(m_folder)};
        for (const Handle& process : processesIn(m_job.get())) {
            usage.bytes = std::max(usage.bytes, peakBytesOf(process));
        }
        return usage;
    }

    Ending end() override {
        constexpr DWORD killed = 1;
        constexpr DWORD patience = 10'000;
        const Usage peak = usage();
        const std::vector<Handle> running = processesIn(m_job.get());
        TerminateJobObject(m_job.get(), killed);
        // A folder cannot be removed while a process works in it.
        WaitForSingleObject(m_process.get(), patience);
        for (const Handle& process : running) {
            WaitForSingleObject(process.get(), patience);
        }
        DWORD status = killed;
        LARGE_INTEGER position{};
        GetExitCodeProcess(m_process.get(), &status);
        SetFilePointerEx(m_input.get(), {}, &position, FILE_CURRENT);
        return {crashOf(status), peak, position.QuadPart > 0};
    }

private:
    std::filesystem::path m_folder;
    Handle m_input;
    Pipe m_output = makePipe();
    Pipe m_errors = makePipe();
    Handle m_job;
    Handle m_process;
    Handle m_thread;
};

} // namespace

std::unique_ptr<Child> startChild(const Launch& launch) {
    return std::make_unique<JobChild>(launch);
}

} // namespace boomoo::system
