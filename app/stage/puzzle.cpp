#include "stage/puzzle.h"

#include "render/terrain.h"
#include "stage/puzzle_commands.h"

#include <QFile>

namespace boomoo::app {

namespace {

class Still : public MazeTrack {
public:
    Still(const Puzzle& puzzle, const MazePtr& maze)
        : MazeTrack(std::shared_ptr<const Grid>(maze, &gridOf(*maze))), m_puzzle(puzzle), m_maze(maze) {}

    int steps() const override { return 0; }
    void paint(Scene& scene, double /*time*/) const override { m_puzzle.paintPieces(scene, *m_maze); }

private:
    const Puzzle& m_puzzle;
    MazePtr m_maze;
};

std::vector<Maze> readResource(const QString& path) {
    QFile resource(path);
    return readMazes(resource.open(QIODevice::ReadOnly) ? resource.readAll().toStdString() : std::string())
        .mazes;
}

} // namespace

Maze Example::maze() const {
    Maze read = readResource(":/examples/" + file + ".txt").at(0);
    setCaption(read, {title.toStdString(), idea.toStdString()});
    return read;
}

DocumentPtr Puzzle::exampleDocument(const Example& example) const {
    return std::make_shared<Document>(*this, std::vector{example.maze()},
                                      Origin{.name = example.title, .example = example.file});
}

DocumentPtr Puzzle::lessonDocument() const {
    const Lesson own = lesson();
    const std::vector<Maze> stock = readResource(":/lessons/" + own.name + ".txt");
    std::vector<Maze> mazes;
    for (const LessonPage& page : own.pages) {
        setCaption(mazes.emplace_back(stock.at(page.maze)),
                   {page.title.toStdString(), page.text.toStdString()});
    }
    const QString title = QCoreApplication::translate("Puzzle", "Lesson: %1").arg(about().name);
    return std::make_shared<Document>(*this, std::move(mazes), Origin{.name = title, .isLesson = true});
}

DocumentPtr Puzzle::builtInDocument(const Origin& origin) const {
    for (const Example& example : about().examples) {
        if (example.file == origin.example) {
            return exampleDocument(example);
        }
    }
    return origin.isLesson ? lessonDocument() : nullptr;
}

std::unique_ptr<PuzzleCommands> Puzzle::makeCommands(const Workbench& /*bench*/, Host& /*host*/) const {
    return std::make_unique<PuzzleCommands>();
}

TrackPtr Puzzle::stillOf(const MazePtr& maze) const {
    return std::make_shared<Still>(*this, maze);
}

void Puzzle::paintThumbnail(QPainter& painter, const QRectF& rect, const Theme& theme,
                            const Maze& maze) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.wall);
    painter.drawRoundedRect(rect, 6, 6);
    painter.restore();
    Scene scene(painter, theme, Camera(sizeOf(gridOf(maze)), rect, painter.device()->devicePixelRatio(), 3));
    paintTerrain(scene, gridOf(maze));
    paintPieces(scene, maze);
}

const Puzzle& puzzleOf(const Maze& maze, const Puzzles& puzzles) {
    return **std::ranges::find_if(puzzles, [&maze](const Puzzle* puzzle) { return puzzle->owns(maze); });
}

} // namespace boomoo::app
