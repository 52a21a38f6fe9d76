#include "export/export_command.h"

#include "export/gif_maker.h"
#include "model/maze_files.h"
#include "model/paths.h"
#include "model/words.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include <cstdio>

namespace boomoo::app {
namespace {

void complain(const QString& line) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

/// This exception carries an error message out to `runExport`.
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
        ExportRequest request = readRequest();
        require(m_parser.positionalArguments().size() == 1, tr("--export needs one FILE of mazes"));
        require(format != "gif" || !m_parser.isSet("step"), tr("--step: a GIF shows every step"));
        const int width = number("width", Picture::narrowest,
                                 format == "gif" ? GifMaker::widest : Picture::widest, Picture::usualWidth);

        system::LoadedMazes file = readFile();
        std::vector<Maze>& mazes = file.content.mazes;
        const auto maze = std::make_shared<const Maze>(
            std::move(mazes[number("maze", 1, static_cast<int>(mazes.size()), 1) - 1]));
        const Puzzle& puzzle = puzzleOf(*maze, m_puzzles);
        request.maze = maze;
        request.options = optionsFor(puzzle, request.view);
        const bool isSearch = request.view == ExportView::Search || request.view == ExportView::States;
        require(!isSearch || isFinished(*maze),
                tr("--view %1 needs a finished maze").arg(m_parser.value("view")));
        const AnswerPtr answer = request.view == ExportView::Answer || request.view == ExportView::States
                                     ? puzzle.solve(*maze, {}, {})
                                     : nullptr;
        request.answer = answer;
        auto [exhibit, error, cutShort] =
            request.view == ExportView::Maze ? ExportResult() : puzzle.exhibitOf(request);
        require(error.isEmpty(), error);
        exhibit.track = exhibit.track ? exhibit.track : puzzle.stillOf(maze);
        exhibit.isFramed = !m_parser.isSet("whole");
        const Picture picture(exhibit, puzzle.theme(static_cast<Look>(look)), width,
                              m_parser.isSet("no-caption") ? Caption() : captionOf(*maze), request.showsStep);
        const QByteArray bytes =
            encode(picture, format, number("step", 0, picture.steps(), isSearch ? picture.steps() : 0));
        require(!bytes.isEmpty(), tr("there is not enough memory for this picture"));
        if (const auto failure = files::save({{out, bytes.toStdString()}}, file.inputs)) {
            throw Failure{QString::fromStdString(system::errorLine(*failure))};
        }
        if (!cutShort.isEmpty()) {
            complain(tr("note: %1").arg(cutShort));
        }
        if (answer && answer->tone != Tone::Good) {
            complain(tr("note: %1").arg(answer->wording().verdict));
        }
        return !cutShort.isEmpty() || (answer && answer->cutShort) ? Limit : Done;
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
        const std::filesystem::path path = toDiskPath(m_parser.positionalArguments().front());
        system::LoadedMazes file = system::loadMazes(
            path, {number("ghosts", 1, GhostMaze::maxGhosts, 0), toDiskPath(m_parser.value("map"))});
        if (file.error) {
            throw Failure{QString::fromStdString(system::errorLine(*file.error))};
        }
        for (const Diagnostic& note : file.content.notes) {
            complain(QString::fromStdString(system::noteLine(path, note)));
        }
        return file;
    }

    ExportRequest readRequest() const {
        const QString name = m_parser.value("view");
        const auto view = QStringList{"answer", "maze", "search", "states"}.indexOf(name);
        require(view >= 0, tr("--view: '%1' is not answer, maze, search or states").arg(name));
        ExportRequest request{.view = static_cast<ExportView>(view),
                              .showsStep = m_parser.isSet("show-step")};
        if (m_parser.isSet("by")) {
            const QString unit = m_parser.value("by");
            const auto stride =
                QStringList{"line", "state", "layer"}.indexOf(unit == "board" ? "layer" : unit);
            require(stride >= 0, tr("--by: '%1' is not line, state, layer or board").arg(unit));
            require(request.view == ExportView::Search,
                    tr("--%1 does not go with --view %2").arg("by", name));
            request.stride = static_cast<Stride>(stride);
        }
        return request;
    }

    QMap<QString, QString> optionsFor(const Puzzle& puzzle, ExportView view) const {
        QMap<QString, QString> options;
        for (const Puzzle* owner : m_puzzles) {
            for (const ExportOption& option : owner->exportOptions()) {
                if (m_parser.isSet(option.name)) {
                    require(owner == &puzzle,
                            tr("--%1 is for the other puzzle: %2").arg(option.name, owner->about().name));
                    require(std::ranges::count(option.views, view) > 0,
                            tr("--%1 does not go with --view %2").arg(option.name, m_parser.value("view")));
                    options[option.name] = m_parser.value(option.name);
                }
            }
        }
        return options;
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
        {{"export", "Write a .png, .svg or .gif of FILE, with no window.", "OUT"},
         {"maze", "Export this maze of the file (default 1).", "K"},
         {"ghosts", "Take the first N agents of a scenario.", "N"},
         {"map", "A scenario's map, if it lies elsewhere.", "FILE"},
         {"step", "Export this step (default 0; for a search or the states, the last).", "T"},
         {"width", "The picture's width (default 800).", "PIXELS"},
         {"view", "answer (the default), maze, search or states.", "VIEW", "answer"},
         {"by", "What a search counts as a step: line, state, or layer (for the cow, board).", "UNIT"},
         {"no-caption", "Leave out the maze's title and notes."},
         {"show-step", "Write the step's number, and what happens in it, under the picture."},
         {"whole", "Show all of a large maze, and not only the part round the cow's walk."},
         {"theme", "light (the default), dark or print.", "THEME", "light"}});
    for (const Puzzle* puzzle : puzzles) {
        for (const ExportOption& option : puzzle->exportOptions()) {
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
