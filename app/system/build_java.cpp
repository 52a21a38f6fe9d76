#include "system/builder.h"

#include <algorithm>

namespace boomoo::system {
namespace {

namespace fs = std::filesystem;

/// The name includes the package. The class files show which has the method; of several, the one that the
/// file is named after goes first.
std::string mainClass(const fs::path& folder, const fs::path& source) {
    std::vector<std::pair<bool, std::string>> found;
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
        const std::string bytes = file.extension() == ".class" ? readFile(file).bytes : std::string();
        if (bytes.find("\x04main") != std::string::npos &&
            bytes.find("([Ljava/lang/String;)V") != std::string::npos) {
            std::string name = file.lexically_relative(folder).replace_extension().generic_string();
            std::ranges::replace(name, '/', '.');
            found.emplace_back(file.stem() != source.stem(), std::move(name));
        }
    }
    return found.empty() ? std::string() : std::ranges::min(found).second;
}

} // namespace

/// A file must be named after its public class. The compiler's own error tells that name, and also whether
/// the source is not UTF-8. Latin-1 then reads a comment in any encoding.
Build buildJava(const Builder& builder) {
    const std::vector<std::string> compilers = builder.tools({"javac"});
    if (compilers.empty()) {
        return {.refusal = missingTool(Fact::Id::NoJavaCompiler)};
    }
    const std::string& compiler = compilers.front();
    // On Windows, Java reads its arguments in the system's old code page.
    std::string name = builder.source.filename().string();
    name = isWindows && !isAscii(name) ? "Main.java" : name;
    std::string encoding = "UTF-8";
    Run run;
    for (int attempt = 0; attempt < 3; ++attempt) {
        if (std::optional<FileError> error = builder.copySource(name)) {
            return {.fileError = std::move(error)};
        }
        run = builder.run({compiler, "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1",
                           "-J-Duser.language=en", "-nowarn", "-Xmaxerrs", "8", "-encoding", encoding, "-d",
                           ".", (fs::path(".") / name).string()});
        replaceAll(run.errors, (fs::path(".") / name).string(), name);
        const std::string wanted =
            firstMatch(run.errors, R"(should be declared in a file named (\S+\.java))");
        const bool isUndecodable =
            encoding == "UTF-8" && run.errors.find("unmappable character") != std::string::npos;
        if (run.ending == Verdict::Passed || (wanted.empty() && !isUndecodable)) {
            break;
        }
        name = wanted.empty() ? name : wanted;
        encoding = isUndecodable ? "ISO-8859-1" : encoding;
    }
    if (run.ending != Verdict::Passed) {
        return builder.failure(run, std::stoi("0" + firstMatch(run.errors, R"(\.java:(\d{1,9}): error)")),
                               {compiler, "-version"});
    }
    const std::string main = mainClass(builder.folder(), name);
    builder.program->command = {(fs::canonical(compiler).parent_path() / "java").string() +
                                    std::string(programSuffix),
                                "-XX:+UseSerialGC",
                                "-XX:-UsePerfData",
                                "-DONLINE_JUDGE=true",
                                "-cp",
                                builder.folder().string(),
                                main};
    return main.empty() ? Build{.refusal = {Fact::Id::NoMainClass}} : Build{builder.program};
}

} // namespace boomoo::system
