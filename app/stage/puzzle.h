#pragma once

#include "model/rules.h"
#include "render/exhibit.h"

#include <boomoo/experimental/wrong_rules.h>
#include <boomoo/generate.h>

#include <QMap>

class QWidget;

namespace boomoo::app {

class Evidence;
class Host;
class PuzzleCommands;
class Stage;
struct Workbench;

enum class Mode { Draw, Watch, Search, Play, Judge };

/// How far one press of an arrow key takes a search. The cow's search has no layers, and goes by boards
/// instead.
enum class Stride { Line, State, Layer };

struct Example {
    /// Reads `resources/examples/NAME.txt`, and gives its maze the title and the idea as a caption.
    Example(const QString& name, QString ownTitle, QString ownIdea);

    QString file;
    Maze maze;
    QString title;
    QString idea;
};

/// One page of a lesson: a maze, whose caption teaches, and how the window is to show it.
struct LessonPage {
    QString title;
    QString text;
    QString task; ///< One thing to try.
    Mode mode;
    QStringList actions = {}; ///< Of that mode's stage, by name. They are switched on in this order.
    int step = 0;
};

/// Each page has the maze of its number in `resources/lessons/NAME.txt`.
struct Lesson {
    QString name;
    std::vector<LessonPage> pages;

    /// With the pages' titles and texts as their captions.
    std::vector<Maze> mazes() const;
};

/// What `boomoo --export` can show.
enum class View { Answer, Maze, Search, States };

/// An option of `boomoo --export` that only one puzzle has.
struct ExportOption {
    QString name;
    QString valueName;
    QString help;
    std::vector<View> views; ///< That it goes with.
};

struct ExportWish {
    View view;
    MazePtr maze;
    AnswerPtr answer; ///< Null for the views that need none.
    std::optional<Stride> stride;
    QMap<QString, QString> options; ///< The puzzle's own that were given.
};

struct ExportResult {
    Exhibit exhibit; ///< Without a track, the maze stands still.
    QString error = {};
    QString cutShort = {}; ///< Says that a limit was reached.
};

/// The facts of a puzzle that the start page and the dialogs show.
struct About {
    QString id; ///< For object names.
    QString name;
    QString source; ///< The contest problem.
    QString rules;
    QString format; ///< What a contest program reads and prints.
    std::vector<Example> examples;
    Tint light;
    Tint dark;
    QSize newSize;
    Recipe usual; ///< What the generator starts from. It has no ghosts if the puzzle does not count them.
    int maxSide = 0;
    int mostAnswer = 0; ///< That the generator can be asked for.
    /// Ids that only tell like pieces apart, so that a pasted copy can take another.
    std::vector<int> labels;
    bool isSquare = false;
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

    /// "7 steps".
    virtual QString answerText(int answer) const = 0;

    /// Whether a maze may hold many of this piece. Such pieces can be painted over each other; a piece of
    /// which there is only one is moved instead.
    virtual bool isPlentiful(Piece piece) const = 0;

    /// The answer as an animation, or null if there is nothing to play.
    virtual TrackPtr trackOf(const MazePtr& maze, const AnswerPtr& answer) const = 0;

    /// The caller takes over the brushes' `options`.
    virtual std::vector<PieceBrush> makeBrushes(const Theme& theme) const = 0;

    /// For every mode but Draw and Judge, which are the same for all puzzles. An unfinished maze can only be
    /// watched.
    virtual std::unique_ptr<Stage> makeStage(Mode mode, const Workbench& bench) const = 0;

    /// For a maze that has a number for an answer. With no rule it shows only what is right.
    virtual Evidence* makeEvidence(const MazePtr& maze, const std::optional<WrongRule>& rule,
                                   const Theme& theme) const = 0;

    virtual Generated<Maze> generate(const Recipe& recipe, const Control& control) const = 0;

    /// What this puzzle alone offers, in the window and to `--export`.
    virtual std::unique_ptr<PuzzleCommands> makeCommands(const Workbench& bench, Host& host) const;
    virtual std::vector<ExportOption> exportOptions() const = 0;
    /// For every view but the bare maze, which is finished unless the view is the answer.
    virtual ExportResult exhibitOf(const ExportWish& wish) const = 0;
    virtual Lesson lesson() const = 0;

    /// The maze with its pieces at their starts, as a track of no steps.
    TrackPtr stillOf(const MazePtr& maze) const;

    Theme theme(Look look) const { return {look, look == Look::Dark ? about().dark : about().light}; }

    /// Paints a whole maze, as large as fits.
    void paintThumbnail(QPainter& painter, const QRectF& rect, const Theme& theme, const Maze& maze) const;

private:
    About m_about;
};

using Puzzles = std::vector<const Puzzle*>;

const Puzzle& puzzleOf(const Maze& maze, const Puzzles& puzzles);

} // namespace boomoo::app
