#include "system/builder.h"

namespace boomoo::system {
namespace {

/// Asking for the interpreter's own path spares each run a version manager's script.
constexpr auto checkSyntax = "import py_compile, sys; print(sys.executable, end=''); "
                             "sys.exit(py_compile.compile(sys.argv[1], 'compiled') is None)";

/// The source's folder is searched for modules after the library. So a program may have several files, and a
/// classmate's queue.py does not take the place of the library's.
constexpr auto runSource = "__import__('sys').path.append(__import__('sys').argv.pop()); "
                           "__import__('sys').argv[0] = __file__ = __import__('sys').argv.pop(); "
                           "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

} // namespace

Build buildPython(const Builder& builder) {
    const std::string interpreter = findProgram("python3");
    if (interpreter.empty()) {
        return {.refusal = {Fact::Id::NoPython}};
    }
    if (std::optional<FileError> error = builder.copySource(builder.source.filename().string())) {
        return {.fileError = std::move(error)};
    }
    const std::string copy = (builder.folder() / builder.source.filename()).string();
    const Run run = builder.run({interpreter, "-I", "-c", checkSyntax, copy});
    if (run.ending != Verdict::Passed) {
        return builder.failure(run, std::stoi("0" + firstMatch(run.errors, R"(, line (\d{1,9}))")),
                               {interpreter, "-I", "-c", "pass"});
    }
    builder.program->command = {
        run.output, "-I", "-B", "-c", runSource, copy, builder.source.parent_path().string()};
    return {builder.program};
}

} // namespace boomoo::system
