#include "system/builder.h"

namespace boomoo::system {
namespace {

/// Asking for the interpreter's own path spares each run a launcher or a version manager's script.
constexpr auto printPath = "import sys; print(sys.executable, end='')";
constexpr auto checkSyntax = "import py_compile, sys; "
                             "sys.exit(py_compile.compile(sys.argv[1], 'compiled') is None)";

/// The source's folder is searched for modules after the library. So a program may have several files, and a
/// classmate's queue.py does not take the place of the library's.
constexpr auto runSource = "__import__('sys').path.append(__import__('sys').argv.pop()); "
                           "__import__('sys').argv[0] = __file__ = __import__('sys').argv.pop(); "
                           "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

/// `findPython` returns the path of the first interpreter that works, or else why there is none. The name
/// `python` may belong to Python 2, or to the Microsoft Store's placeholder.
std::variant<std::string, Fact> findPython(const Builder& builder) {
    constexpr int placeholdersStatus = 9009;
    Fact refusal = missingTool(Fact::Id::NoPython);
    for (const std::string& tool : builder.tools({"python3", "python", "py"})) {
        try {
            const Run run = builder.run({tool, "-I", "-X", "utf8", "-c", printPath});
            if (run.ending == Verdict::Passed && canRun(fromUtf8(run.output))) {
                return run.output;
            }
            if (run.cause != Fact{Fact::Id::ProgramExitStatus, {placeholdersStatus}}) {
                refusal = {
                    Fact::Id::ToolFails, {}, {}, toolName(tool) + ": " + firstMatch(run.errors, R"((\S.*))")};
            }
        } catch (const std::system_error&) {
            continue; // A placeholder that is an empty file cannot even be started.
        }
    }
    return builder.stop.stop_requested() ? Fact{Fact::Id::Stopped} : refusal;
}

} // namespace

Build buildPython(const Builder& builder) {
    const std::variant<std::string, Fact> found = findPython(builder);
    if (const auto* refusal = std::get_if<Fact>(&found)) {
        return {.refusal = *refusal};
    }
    const auto& interpreter = std::get<std::string>(found);
    if (std::optional<FileError> error = builder.copySource(builder.source.filename().string())) {
        return {.fileError = std::move(error)};
    }
    const std::string copy = (builder.folder() / builder.source.filename()).string();
    const Run run = builder.run({interpreter, "-I", "-X", "utf8", "-c", checkSyntax, copy});
    if (run.ending != Verdict::Passed) {
        return builder.failure(run, std::stoi("0" + firstMatch(run.errors, R"(, line (\d{1,9}))")),
                               {interpreter, "-I", "-c", "pass"});
    }
    builder.program->command = {
        interpreter, "-I", "-X", "utf8", "-B", "-c", runSource, copy, builder.source.parent_path().string()};
    return {builder.program};
}

} // namespace boomoo::system
