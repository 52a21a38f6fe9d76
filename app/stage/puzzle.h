#pragma once

#include "core/recipe.h"
#include "model/maze_files.h"
#include "model/rules.h"
#include "render/track.h"

class QWidget;

namespace boomoo::app {

class Stage;
struct Workbench;

enum class Mode { Draw, Watch, Search, Play };

struct Example {
    QString file; ///< In `resources/examples`.
    QString title;
    QString idea;
};

/// A kind of file for other programs.
struct ExportFormat {
    QString id;
    QString name; ///< For the menu.
    QString suffix;
    /// The maze may be of any puzzle, and the answer null.
    std::function<bool(const Maze&, const AnswerPtr&)> isPossible;
    std::function<std::vector<FileToWrite>(const Maze&, const AnswerPtr&, const QString& chosenPath)> files;
};

/// The facts of a puzzle that the start page and the dialogs show.
struct About {
    QString id; ///< For object names.
    QString name;
    QString source; ///< The contest problem.
    QString rules;
    std::vector<Example> examples;
    Tint light;
    Tint dark;
    QSize newSize;
    Recipe usual; ///< What the generator starts from. It has no ghosts if the puzzle does not count them.
    int maxSide = 0;
    bool isSquare = false;
    bool opensPlans = false; ///< Its Watch stage can show a plan from a file.
    std::vector<ExportFormat> formats;
};

/// Puts one kind of piece on the floor.
struct PieceBrush {
    QString id; ///< Also its icon.
    QString name;
    Qt::Key key;
    QString hint;
    /// The piece that a click would add, wherever it is. Nothing if no more may be added.
    std::function<std::optional<Piece>(const Sketch&)> next;
    QString whenExhausted;
    QWidget* options = nullptr; ///< Shown while the brush is chosen. May be null.
    QString keys;               ///< The characters, in upper case, that set those options.
    std::function<void(QChar)> onKey;
};

/// All that the window knows of a puzzle.
class Puzzle : public Rules {
public:
    explicit Puzzle(About about) : m_about(std::move(about)) {}

    const About& about() const { return m_about; }

    /// Paints the pieces where they start.
    virtual void paintPieces(Scene& scene, const Maze& maze) const = 0;
    virtual void paintPiece(Scene& scene, Piece piece) const = 0;

    /// "ghost a", "paper M11".
    virtual QString describe(Piece piece) const = 0;

    /// Whether a maze may hold many of this piece. Such pieces can be painted over each other; a piece of
    /// which there is only one is moved instead.
    virtual bool isPlentiful(Piece piece) const = 0;

    /// The answer as an animation, or null if there is nothing to play.
    virtual TrackPtr trackOf(const MazePtr& maze, const AnswerPtr& answer) const = 0;

    /// The animation that ends on a board, given as text, or null and the reason.
    virtual std::pair<TrackPtr, QString> trackTo(const MazePtr& maze, const QString& board) const = 0;

    /// The caller takes over the brushes' `options`.
    virtual std::vector<PieceBrush> makeBrushes(const Theme& theme) const = 0;

    /// For every mode but Draw, which is the same for all puzzles. An unfinished maze can only be watched.
    virtual std::unique_ptr<Stage> makeStage(Mode mode, const Workbench& bench) const = 0;

    virtual Generated<Maze> generate(const Recipe& recipe, const Control& control) const = 0;

    Theme theme(bool dark) const { return {dark, dark ? about().dark : about().light}; }

    /// Paints a whole maze, as large as fits.
    void paintThumbnail(QPainter& painter, const QRectF& rect, const Theme& theme, const Maze& maze) const;

private:
    About m_about;
};

using Puzzles = std::vector<const Puzzle*>;

const Puzzle& puzzleOf(const Maze& maze, const Puzzles& puzzles);

} // namespace boomoo::app
