#pragma once

#include <boomoo/experimental/judge.h>

namespace boomoo::system {

// These functions read a program's standard error, and find what it says about a line of the named source.
// For a stack that has run out, that is the line which the trace has most often.

Trace sanitizerTrace(const std::string& errors, const std::string& sourceName);
Trace javaTrace(const std::string& errors, const std::string& sourceName);
Trace pythonTrace(const std::string& errors, const std::string& sourceName);

} // namespace boomoo::system
