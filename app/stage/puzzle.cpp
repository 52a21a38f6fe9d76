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

std::vector<Maze> Lesson::mazes() const {
    std::vector<Maze> all = readResource(":/lessons/" + name + ".txt");
    for (std::size_t page = 0; page < pages.size(); ++page) {
        setCaption(all.at(page), {pages[page].title.toStdString(), pages[page].text.toStdString()});
    }
    return all;
}

Example::Example(const QString& name, QString ownTitle, QString ownIdea)
    : file(name),
      maze(readResource(":/examples/" + name + ".txt").at(0)),
      title(std::move(ownTitle)),
      idea(std::move(ownIdea)) {
    setCaption(maze, {title.toStdString(), idea.toStdString()});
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
