#include "export/export_command.h"

#include "export/gif_maker.h"
#include "formats/load.h"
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
        require(theme == "light" || theme == "dark", tr("--theme: '%1' is not light or dark").arg(theme));
        require(m_parser.positionalArguments().size() == 1, tr("--export needs one FILE of mazes"));
        require(format != "gif" || !m_parser.isSet("step"), tr("--step: a GIF shows every step"));
        const int width = number("width", Picture::narrowest,
                                 format == "gif" ? GifMaker::widest : Picture::widest, Picture::usualWidth);

        const MazePtr maze = readMaze();
        const Puzzle& puzzle = puzzleOf(*maze, m_puzzles);
        const AnswerPtr answer = puzzle.solve(*maze, {}, {});
        const TrackPtr track =
            m_parser.isSet("board") ? trackToBoard(puzzle, maze) : puzzle.trackOf(maze, answer);
        const Picture picture(puzzle, maze, track, puzzle.theme(theme == "dark"), width);
        const QByteArray bytes = encode(picture, format, number("step", 0, picture.steps(), 0));
        const std::optional<QString> error =
            bytes.isEmpty() ? tr("There is not enough memory") : MazeFiles::save(out, bytes.toStdString());
        require(!error, tr("%1 cannot be written: %2").arg(out, error.value_or(QString())));
        if (answer->tone != Tone::Good) {
            complain(tr("note: %1").arg(answer->verdict));
        }
        return answer->cutShort ? Limit : Done;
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

    MazePtr readMaze() const {
        const QString name = m_parser.positionalArguments().front();
        const std::filesystem::path path = QFileInfo(name).filesystemFilePath();
        const int ghosts = number("ghosts", 1, GhostMaze::maxGhosts, 0);
        const FileBytes file = name == "-" ? readStream(stdin) : readFile(path);
        ReadResult content =
            file.error ? ReadResult{.error = file.error} : loadMazes(file.bytes, path.parent_path(), ghosts);
        const auto lineOf = [&name](const Diagnostic& remark, const char* kind) {
            return QString::fromStdString(placeIn(name.toStdString(), remark) + kind + remark.message);
        };
        if (content.error) {
            throw Failure{lineOf(*content.error, "")};
        }
        for (const Diagnostic& note : content.notes) {
            complain(lineOf(note, "note: "));
        }
        return std::make_shared<const Maze>(
            std::move(content.mazes[number("maze", 1, static_cast<int>(content.mazes.size()), 1) - 1]));
    }

    TrackPtr trackToBoard(const Puzzle& puzzle, const MazePtr& maze) const {
        const auto [track, error] = puzzle.trackTo(maze, m_parser.value("board"));
        require(track != nullptr, tr("--board: %1").arg(error));
        return track;
    }

    QByteArray encode(const Picture& picture, const QString& format, int step) const {
        if (format != "gif") {
            return format == "png"
                       ? encodePng(picture.image(step))
                       : picture.svg(step, QFileInfo(m_parser.positionalArguments().front()).fileName());
        }
        GifMaker maker(picture);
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

void addExportOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"export", ExportCommand::tr("Write a .png, .svg or .gif of FILE, with no window."), "OUT"},
         {"maze", ExportCommand::tr("Export this maze of the file (default 1)."), "K"},
         {"ghosts", ExportCommand::tr("Take the first N agents of a scenario."), "N"},
         {"step", ExportCommand::tr("Export this step (default 0)."), "T"},
         {"board", ExportCommand::tr("Export the cow's walk to this board, such as MOO......"), "BOARD"},
         {"width", ExportCommand::tr("The picture's width (default 800)."), "PIXELS"},
         {"theme", ExportCommand::tr("light (the default) or dark."), "THEME", "light"}});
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
