#pragma once

#include <boomoo/control.h>

#include <string>
#include <string_view>

namespace boomoo::cli {

enum class Exit { Done = 0, Violation = 1, BadInput = 2, Limit = 3 };

/// `worse` returns the status of two pieces of work together: bad input wins over a violation, and that over
/// a limit.
Exit worse(Exit a, Exit b);

/// `print` writes to standard output at once. A failed write is reported on standard error and returns false.
[[nodiscard]] bool print(std::string_view text);

/// `complain` writes a line to standard error.
void complain(std::string_view line);

/// `reject` writes a line to standard error, and returns the status for bad input.
inline Exit reject(std::string_view line) {
    complain(line);
    return Exit::BadInput;
}

/// `refuse` says on standard error why the command cannot be carried out.
Exit refuse(const std::string& cause);

/// A `ProgressLine` shows a solve's progress on standard error, if that is a terminal, and wipes it away when
/// it goes.
class ProgressLine {
public:
    explicit ProgressLine(std::string subject) : m_subject(std::move(subject)) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(const std::string& news);

    /// `watch` returns a control that reports to this line.
    Control watch(Control control);

private:
    std::string m_subject;
    std::size_t m_length = 0;
};

} // namespace boomoo::cli
