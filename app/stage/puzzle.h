#pragma once

#include "model/document.h"
#include "render/exhibit.h"

#include <boomoo/experimental/wrong_rules.h>

#include <QMap>

class QWidget;

namespace boomoo::app {

class Evidence;
struct Claim;
class Host;
class PuzzleCommands;
class Stage;
struct Workbench;

struct Example {
    QString file; ///< The maze is in `resources/examples/FILE.txt`.
    QString title;
    QString idea;

    /// Reads the maze, and gives it the title and the idea as its caption.
    Maze maze() const;
};

/// `boomoo --export` can show one of these.
enum class ExportView { Answer, Maze, Search, States };

/// This option of `boomoo --export` belongs to one puzzle.
struct ExportOption {
    QString name;
    QString valueName;
    QString help;
    std::vector<ExportView> views; ///< The option is refused with any other view.
};

struct ExportRequest {
    ExportView view;
    MazePtr maze;
    AnswerPtr answer; ///< The answer is null for the views that need none.
    std::optional<Stride> stride;
    bool showsStep = false;         ///< The track's captions will be shown.
    QMap<QString, QString> options; ///< These are the puzzle's own options that were given.
};

struct ExportResult {
    Exhibit exhibit; ///< Without a track, the maze stands still.
    QString error = {};
    QString cutShort = {}; ///< This says that a limit was reached.
};

/// The start page and the dialogs show these facts of a puzzle.
struct About {
    QString id; ///< Object names are made from the id.
    QString name;
    QString source; ///< The source is the contest problem.
    QString rules;
    QString format; ///< The format says what a contest program reads and prints.
    QString limits;
    QString sampleInput;
    QString sampleOutput;
    std::vector<Example> examples;
    Tint light;
    Tint dark;
    QSize newSize;
    int maxSide = 0;
    int mostAnswer = 0; ///< The generator can be asked for an answer up to this.
    /// These ids only tell like pieces apart, so a pasted copy can take another of them.
    std::vector<int> labels;
    bool isSquare = false;
};

/// A worksheet gives a pupil these parts of a puzzle.
struct Handout {
    QStringList rules; ///< Each rule is a line of its own.
    QString question;  ///< The question has a blank for the answer.
    /// If the answer is made of cards, this draws an empty one in a unit square round the origin.
    Scene::Art blankCard = nullptr;
};

/// A worksheet's key says this of a maze, besides its answer.
struct KeyDetails {
    QStringList lines;
    std::vector<Scene::Art> cards;
};

/// A brush puts one kind of piece on the floor.
struct PieceBrush {
    QString id; ///< The id also names the icon.
    QString name;
    Qt::Key key;
    QString hint;
    /// This returns the piece that a click would add, or nothing if no more may be added.
    std::function<std::optional<Piece>(const Sketch&)> next;
    QString whenExhausted;
    QWidget* options = nullptr; ///< The options, if there are any, show while the brush is chosen.
    QString keys;               ///< These characters, in upper case, set the options.
    std::function<void(QChar)> onKey;
};

/// The window knows a puzzle only through this interface. A puzzle has no state.
class Puzzle : public Rules {
public:
    /// Returns the puzzle's facts in the current language.
    virtual About about() const = 0;

    /// Paints the pieces where they start.
    virtual void paintPieces(Scene& scene, const Maze& maze) const = 0;
    virtual void paintPiece(Scene& scene, Piece piece) const = 0;
    /// Names a piece, such as "paper M11".
    virtual QString describe(Piece piece) const = 0;
    /// Words an answer, such as "7 steps".
    virtual QString answerText(int answer) const = 0;

    /// Tells whether a maze may hold many of this piece. Such pieces can be painted over each other; a piece
    /// of which there is only one is moved instead.
    virtual bool isPlentiful(Piece piece) const = 0;

    /// Returns the answer as an animation, or null if there is nothing to play.
    virtual TrackPtr trackOf(const MazePtr& maze, const AnswerPtr& answer) const = 0;

    /// The caller takes over the brushes' `options`.
    virtual std::vector<PieceBrush> makeBrushes(const Theme& theme) const = 0;

    /// Makes the stage of Watch, Search or Play. Only Watch is asked for while the maze is unfinished.
    virtual std::unique_ptr<Stage> makeStage(Mode mode, const Workbench& bench) const = 0;

    /// The maze must have a number for an answer. With an empty claim, the evidence shows only what is right.
    virtual Evidence* makeEvidence(const MazePtr& maze, const Claim& claim, const Theme& theme) const = 0;

    // These two return what this puzzle alone offers, in the window and to `--export`.
    virtual std::unique_ptr<PuzzleCommands> makeCommands(const Workbench& bench, Host& host) const;
    virtual std::vector<ExportOption> exportOptions() const = 0;

    /// Makes every view but the bare maze. The maze is finished, unless the view is the answer.
    virtual ExportResult exhibitOf(const ExportRequest& request) const = 0;

    virtual Handout handout() const = 0;
    /// The details have at most `mostCards` cards.
    virtual KeyDetails keyDetails(const Maze& maze, const AnswerPtr& answer, int mostCards) const = 0;

    DocumentPtr exampleDocument(const Example& example) const;
    DocumentPtr lessonDocument() const;
    /// Returns a fresh copy of the example or lesson that a document came from, or null for any other.
    DocumentPtr builtInDocument(const Origin& origin) const;

    /// Returns the maze with its pieces at their starts, as a track of no steps.
    TrackPtr stillOf(const MazePtr& maze) const;

    Theme theme(Look look) const { return {look, look == Look::Dark ? about().dark : about().light}; }

    /// Paints a whole maze, as large as fits.
    void paintThumbnail(QPainter& painter, const QRectF& rect, const Theme& theme, const Maze& maze) const;
};

using Puzzles = std::vector<const Puzzle*>;

const Puzzle& puzzleOf(const Maze& maze, const Puzzles& puzzles);

} // namespace boomoo::app
