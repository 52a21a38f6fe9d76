#include "export/export_command.h"
#include "model/language.h"
#include "puzzles/cow/cow_puzzle.h"
#include "puzzles/ghosts/ghost_puzzle.h"
#include "window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>
#include <cstdio>

using namespace boomoo::app;

namespace {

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

} // namespace

int main(int argc, char** argv) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // These two then show as failed writes.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    if (!needsDisplay({argv, static_cast<std::size_t>(argc)})) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("boomoo");
    QApplication::setApplicationName("boomoo");
    QApplication::setDesktopFileName("boomoo");
    installLanguage();
    const GhostPuzzle ghosts;
    const CowPuzzle cow;
    const Puzzles puzzles{&ghosts, &cow};

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Draw a maze, have it solved, and see why."));
    parser.addOptions({{{"h", "help"}, QApplication::translate("main", "Show this help.")},
                       {"version", QApplication::translate("main", "Show the version.")}});
    addExportOptions(parser, puzzles);
    parser.addPositionalArgument("FILE", QApplication::translate("main", "A maze file to open."), "[FILE]");
    if (!parser.parse(QApplication::arguments())) {
        return refuse(parser.errorText());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        return print(parser.isSet("help") ? parser.helpText() : "boomoo " BOOMOO_VERSION "\n");
    }
    if (parser.positionalArguments().size() > 1) {
        return refuse(QApplication::translate("main", "one file can be opened at a time"));
    }

    if (parser.isSet("export")) {
        return runExport(parser, puzzles);
    }
    if (!parser.optionNames().isEmpty()) {
        return refuse(
            QApplication::translate("main", "--%1 goes with --export").arg(parser.optionNames().front()));
    }
    MainWindow window(puzzles);
    for (const QString& file : parser.positionalArguments()) {
        window.open(file);
    }
    window.show();
    return QApplication::exec();
}
