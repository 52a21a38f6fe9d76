#include "system/traces.h"

#include "system/builder.h"

#include <algorithm>
#include <regex>

namespace boomoo::system {
namespace {

constexpr std::size_t longestWords = 200;

/// The pattern's groups are a file and a line. The result has the lines in the source, in order.
std::vector<int> linesIn(const std::string& errors, const std::string& pattern,
                         const std::string& sourceName) {
    std::vector<int> lines;
    for (const std::vector<std::string>& frame : matchesIn(errors, pattern)) {
        if (frame[0] == sourceName || frame[0].ends_with('/' + sourceName) ||
            frame[0].ends_with('\\' + sourceName) || frame[0].ends_with(' ' + sourceName)) {
            lines.push_back(std::stoi(frame[1]));
        }
    }
    return lines;
}

/// The lines begin with the innermost call.
Trace traceOf(const std::vector<int>& lines, const std::string& words, bool isOutOfStack) {
    if (lines.empty() || words.empty()) {
        return {};
    }
    const auto occurrences = [&lines](int line) { return std::ranges::count(lines, line); };
    return {isOutOfStack ? std::ranges::max(lines, {}, occurrences) : lines.front(),
            words.substr(0, longestWords), isOutOfStack};
}

} // namespace

Trace sanitizerTrace(const std::string& errors, const std::string& sourceName) {
    std::string words;
    for (const char* pattern :
         {"runtime error: (.*)", "(Assertion .* failed)",
          R"(terminate called after (throwing an instance of .*))", R"(ERROR: AddressSanitizer: ([\w-]+))"}) {
        words = words.empty() ? firstMatch(errors, pattern) : words;
    }
    // Addresses differ from run to run.
    static const std::regex address(R"( ?0x[0-9a-f]{6,})");
    return traceOf(linesIn(errors, R"(^(.*?):(\d{1,9})(?::\d+)?(?:: runtime error|$))", sourceName),
                   std::regex_replace(words, address, ""), words == "stack-overflow");
}

Trace javaTrace(const std::string& errors, const std::string& sourceName) {
    const std::string words = firstMatch(errors, R"re(^Exception in thread ".*" (?:java\.\w+\.)?(.*))re");
    return traceOf(linesIn(errors, R"(^\s+at .*\((.*):(\d{1,9})\))", sourceName), words,
                   words.starts_with("StackOverflowError"));
}

Trace pythonTrace(const std::string& errors, const std::string& sourceName) {
    const std::vector<std::vector<std::string>> raised =
        matchesIn(errors, R"(^([\w.]*(?:Error|Exception|StopIteration)\b.*))");
    const std::string words = raised.empty() ? std::string() : raised.back().front();
    std::vector<int> lines = linesIn(errors, R"re(^  File "(.*)", line (\d{1,9}))re", sourceName);
    std::ranges::reverse(lines);
    return traceOf(lines, words, words.starts_with("RecursionError"));
}

} // namespace boomoo::system
