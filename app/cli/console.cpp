#include "cli/console.h"

#include "system/platform.h"

#include <boomoo/experimental/english.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace boomoo::cli {
namespace {

void writeError(const std::string& text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

} // namespace

Exit worse(Exit a, Exit b) {
    for (const Exit status : {Exit::BadInput, Exit::Violation, Exit::Limit}) {
        if (a == status || b == status) {
            return status;
        }
    }
    return Exit::Done;
}

bool print(std::string_view text) {
    if (std::ferror(stdout) != 0) {
        return false;
    }
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) {
        return true;
    }
    complain("boomoo-cli: cannot write the output: " + std::generic_category().message(errno));
    return false;
}

void complain(std::string_view line) {
    writeError(std::string(line) + "\n");
}

Exit refuse(const std::string& cause) {
    complain("boomoo-cli: " + cause);
    return Exit::BadInput;
}

ProgressLine::~ProgressLine() {
    if (m_length > 0) {
        writeError("\r" + std::string(m_length, ' ') + "\r");
    }
}

void ProgressLine::show(const std::string& news) {
    if (system::errorsGoToTerminal()) {
        std::string line = m_subject + ": " + news;
        m_length = std::max(m_length, line.size());
        line.resize(m_length, ' ');
        writeError("\r" + line);
    }
}

Control ProgressLine::watch(Control control) {
    control.onProgress = [this](const Progress& progress) {
        show(counted(static_cast<long long>(progress.work), "state") +
             (progress.lowerBound > 0 ? ", at least " + counted(progress.lowerBound, "step") : ""));
    };
    return control;
}

} // namespace boomoo::cli
