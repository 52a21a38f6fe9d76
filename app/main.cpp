#include "export/export_command.h"
#include "model/language.h"
#include "model/paths.h"
#include "puzzles/all_puzzles.h"
#include "system/interrupt.h"
#include "system/platform.h"
#include "window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

using namespace boomoo::app;

namespace {

void runWindow(const QStringList& files) {
    // A signal ends the window in order, so that Judge's temporary folders go and the recovery file stays.
    const boomoo::system::Interrupt interrupt;
    const std::stop_callback onSignal(interrupt.token(), [] {
        QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    });
    MainWindow window(allPuzzles());
    window.open(files);
    window.show();
    QApplication::exec();
}

Exit print(const QString& text) {
    return std::fputs(qUtf8Printable(text), stdout) >= 0 && std::fflush(stdout) == 0
               ? Done
               : refuse("cannot write the output");
}

/// Help and exports need no display, so the arguments are looked at before Qt opens one.
bool needsDisplay(std::span<char*> arguments) {
    return std::ranges::none_of(arguments.subspan(1), [](std::string_view argument) {
        return argument == "-h" || argument == "--help" || argument == "--version" ||
               argument.starts_with("--export");
    });
}

/// Returns the arguments that Qt has left. Unlike Qt's own list, it keeps file names that are not UTF-8.
QStringList argumentsOf(std::span<char*> bytes) {
    QStringList arguments = QApplication::arguments();
    for (qsizetype index = 0; index < std::min(arguments.size(), qsizetype(bytes.size())); ++index) {
        if (arguments[index].contains(QChar::ReplacementCharacter)) {
            arguments[index] = fromDiskPath(bytes[index]);
        }
    }
    return arguments;
}

} // namespace

int main(int argc, char** argv) {
    namespace system = boomoo::system;
    system::prepareStreams();
    // The other systems always have a display, and only it knows their fonts.
    if (system::host == system::OperatingSystem::Linux &&
        !needsDisplay({argv, static_cast<std::size_t>(argc)})) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // The desktop's theme and style would open a display of their own.
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qunsetenv("QT_STYLE_OVERRIDE");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("boomoo");
    QApplication::setApplicationName("boomoo");
    QApplication::setDesktopFileName("boomoo");

    // No language is installed yet, so the help is always in English.
    QCommandLineParser parser;
    parser.setApplicationDescription("Draw a maze, have it solved, and see why.");
    parser.addOptions({{{"h", "help"}, "Show this help."}, {"version", "Show the version."}});
    addExportOptions(parser, allPuzzles());
    parser.addPositionalArgument("FILE", "A maze file to open. Several open as one list.", "[FILE...]");
    if (!parser.parse(argumentsOf({argv, static_cast<std::size_t>(argc)}))) {
        return refuse(parser.errorText());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        return print(parser.isSet("help") ? parser.helpText() : "boomoo " BOOMOO_VERSION "\n");
    }

    installLanguage(preferredLanguage());
    if (parser.isSet("export")) {
        return runExport(parser, allPuzzles());
    }
    if (!parser.optionNames().isEmpty()) {
        return refuse(QStringLiteral("--%1 goes with --export").arg(parser.optionNames().front()));
    }
    runWindow(parser.positionalArguments());
    return Done;
}
