#include "export/export_command.h"

#include "export/gif_maker.h"
#include "model/maze_files.h"
#include "model/words.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include <cstdio>

namespace boomoo::app {
namespace {

void complain(const QString& line) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

/// Unwinds the command to `runExport`.
struct Failure {
    QString line;
};

class ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    ExportCommand(const QCommandLineParser& parser, const Puzzles& puzzles)
        : m_parser(parser), m_puzzles(puzzles) {}

    Exit run() const {
        const QString out = m_parser.value("export");
        const QString format = QFileInfo(out).suffix().toLower();
        const QString theme = m_parser.value("theme");
        require(format == "png" || format == "svg" || format == "gif",
                tr("--export: the name must end in .png, .svg or .gif"));
        const auto look = QStringList{"light", "dark", "print"}.indexOf(theme);
        require(look >= 0, tr("--theme: '%1' is not light, dark or print").arg(theme));
        const QString view = m_parser.value("view");
        require(view == "answer" || view == "maze", tr("--view: '%1' is not answer or maze").arg(view));
        require(m_parser.positionalArguments().size() == 1, tr("--export needs one FILE of mazes"));
        require(format != "gif" || !m_parser.isSet("step"), tr("--step: a GIF shows every step"));
        const int width = number("width", Picture::narrowest,
                                 format == "gif" ? GifMaker::widest : Picture::widest, Picture::usualWidth);

        system::LoadedMazes file = readFile();
        std::vector<Maze>& mazes = file.content.mazes;
        const auto maze = std::make_shared<const Maze>(
            std::move(mazes[number("maze", 1, static_cast<int>(mazes.size()), 1) - 1]));
        const Puzzle& puzzle = puzzleOf(*maze, m_puzzles);
        const AnswerPtr answer = view == "answer" ? puzzle.solve(*maze, {}, {}) : nullptr;
        const Picture picture({chooseTrack(puzzle, maze, answer)}, puzzle.theme(static_cast<Look>(look)),
                              width, m_parser.isSet("no-caption") ? Caption() : captionOf(*maze));
        const QByteArray bytes = encode(picture, format, number("step", 0, picture.steps(), 0));
        require(!bytes.isEmpty(), tr("there is not enough memory for this picture"));
        if (const auto error = files::save({{out, bytes.toStdString()}}, file.inputs)) {
            throw Failure{QString::fromStdString(system::errorLine(*error))};
        }
        if (answer && answer->tone != Tone::Good) {
            complain(tr("note: %1").arg(answer->verdict));
        }
        return answer && answer->cutShort ? Limit : Done;
    }

private:
    static void require(bool holds, const QString& cause) {
        if (!holds) {
            throw Failure{"boomoo: " + cause};
        }
    }

    int number(const QString& option, int lowest, int highest, int fallback) const {
        bool isNumber = true;
        const int value = m_parser.isSet(option) ? m_parser.value(option).toInt(&isNumber) : fallback;
        require(!m_parser.isSet(option) || (isNumber && value >= lowest && value <= highest),
                tr("--%1: '%2' is not a number from %3 to %4")
                    .arg(option, m_parser.value(option), Words::number(lowest), Words::number(highest)));
        return value;
    }

    system::LoadedMazes readFile() const {
        const std::filesystem::path path =
            QFileInfo(m_parser.positionalArguments().front()).filesystemFilePath();
        system::LoadedMazes file = system::loadMazes(path, number("ghosts", 1, GhostMaze::maxGhosts, 0));
        if (file.error) {
            throw Failure{QString::fromStdString(system::errorLine(*file.error))};
        }
        for (const Diagnostic& note : file.content.notes) {
            complain(QString::fromStdString(system::noteLine(path, note)));
        }
        return file;
    }

    TrackPtr chooseTrack(const Puzzle& puzzle, const MazePtr& maze, const AnswerPtr& answer) const {
        for (const Puzzle* owner : m_puzzles) {
            for (const TrackOption& option : owner->trackOptions()) {
                if (m_parser.isSet(option.name)) {
                    require(owner == &puzzle,
                            tr("--%1 is for the other puzzle: %2").arg(option.name, owner->about().name));
                    require(answer != nullptr, tr("--%1 does not go with --view maze").arg(option.name));
                    const auto [track, error] = option.track(maze, m_parser.value(option.name));
                    require(track != nullptr, tr("--%1: %2").arg(option.name, error));
                    return track;
                }
            }
        }
        const TrackPtr track = answer ? puzzle.trackOf(maze, answer) : nullptr;
        return track ? track : puzzle.stillOf(maze);
    }

    QByteArray encode(const Picture& picture, const QString& format, int step) const {
        if (format != "gif") {
            return format == "png"
                       ? encodePng(picture.image(step))
                       : picture.svg(step, QFileInfo(m_parser.positionalArguments().front()).fileName());
        }
        GifMaker maker(picture, GifMaker::wholeOf(picture.steps()));
        while (maker.advance()) {
        }
        if (const QString note = GifMaker::thinningNote(picture.steps()); !note.isEmpty()) {
            complain(tr("note: %1").arg(note));
        }
        return maker.bytes();
    }

    const QCommandLineParser& m_parser;
    const Puzzles& m_puzzles;
};

} // namespace

Exit refuse(const QString& cause) {
    complain("boomoo: " + cause);
    return BadInput;
}

void addExportOptions(QCommandLineParser& parser, const Puzzles& puzzles) {
    parser.addOptions(
        {{"export", ExportCommand::tr("Write a .png, .svg or .gif of FILE, with no window."), "OUT"},
         {"maze", ExportCommand::tr("Export this maze of the file (default 1)."), "K"},
         {"ghosts", ExportCommand::tr("Take the first N agents of a scenario."), "N"},
         {"step", ExportCommand::tr("Export this step (default 0)."), "T"},
         {"width", ExportCommand::tr("The picture's width (default 800)."), "PIXELS"},
         {"view", ExportCommand::tr("answer (the default), or maze for the maze alone."), "VIEW", "answer"},
         {"no-caption", ExportCommand::tr("Leave out the maze's title and notes.")},
         {"theme", ExportCommand::tr("light (the default), dark or print."), "THEME", "light"}});
    for (const Puzzle* puzzle : puzzles) {
        for (const TrackOption& option : puzzle->trackOptions()) {
            parser.addOption({option.name, option.help, option.valueName});
        }
    }
}

Exit runExport(const QCommandLineParser& parser, const Puzzles& puzzles) {
    try {
        return ExportCommand(parser, puzzles).run();
    } catch (const Failure& failure) {
        complain(failure.line);
        return BadInput;
    }
}

} // namespace boomoo::app
