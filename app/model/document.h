#pragma once

#include "model/changes.h"
#include "model/game.h"
#include "model/origin.h"
#include "model/rules.h"

#include <QUndoStack>

namespace boomoo::app {

/// A document holds the mazes of one file, and the history of their edits. It also knows which maze is
/// selected, because undoing an edit goes back to that edit's maze.
class Document : public QObject {
    Q_OBJECT

public:
    /// Makes the empty document, which stands for nothing being open.
    Document() = default;
    /// There must be at least one maze. In a lesson, each maze gets the page of its number.
    Document(const Rules& rules, std::vector<Maze> mazes, Origin origin);
    ~Document() override;

    bool isOpen() const { return !m_entries.empty(); }
    const Rules& rules() const { return *m_rules; }
    const Origin& origin() const { return m_origin; }
    int count() const { return static_cast<int>(m_entries.size()); }
    const MazePtr& maze(int index) const { return m_entries[index].maze; }
    std::vector<MazePtr> mazes() const;

    int selected() const { return m_selected; }
    /// Returns the selected maze, or null if nothing is open.
    MazePtr maze() const { return isOpen() ? maze(m_selected) : nullptr; }
    Sketch sketch() const { return m_rules->toSketch(*maze()); }
    /// Returns the number of the lesson's page that the selected maze belongs to.
    std::optional<int> page() const { return isOpen() ? m_entries[m_selected].page : std::nullopt; }

    /// Returns the game on the selected maze, which is begun if there is none. An edit ends it.
    template <typename Kind>
    std::shared_ptr<Kind> game(std::span<const Cell> starts) {
        std::shared_ptr<Game>& game = m_entries[m_selected].game;
        if (!game) {
            game = std::make_shared<Kind>(starts);
        }
        return std::static_pointer_cast<Kind>(game);
    }
    /// Tells whether the user has made a move in a game on any maze.
    bool hasGame() const;

    /// A Moving AI file is not contest input, so broken contest rules are not reported.
    bool mindsContestRules() const { return m_origin.format == system::Format::Mazes; }

    bool isModified() const;
    void markModified();
    void markSaved(const QString& path, const QByteArray& fingerprint);
    /// Lets Save replace the bytes that another program has written, because the user has seen them.
    void acknowledge(const QByteArray& fingerprint);

    /// Takes over the name and captions of a built-in document in a new language. A caption that differs from
    /// the old language's is the user's own, and stays.
    void translate(const Document& inOldLanguage, const Document& inNewLanguage);

    /// Returns the text that has been typed for a maze but does not read as a maze yet. It is unsaved work
    /// too, and stays with its maze until it is corrected or dropped.
    QString typedText(int index) const { return m_entries[index].typedText; }
    void setTypedText(int index, const QString& text);
    /// Returns the first maze that has such text, or -1.
    int firstWithTypedText() const;

    /// Shows a change to the selected maze, of the same size, that is not yet a step of the history.
    void showEdit(const Sketch& sketch);
    /// Makes one step of all that `showEdit` has changed. Anything else that changes the document does so
    /// first.
    void commitEdit();
    void cancelEdit();

    // Each of these is one step of the history. One that would take the file past its limits is refused.
    void replace(Maze maze);
    void insertAfterSelected(std::vector<Maze> mazes);
    void removeSelected();
    void moveSelected(int to);

    const QUndoStack& history() const { return m_history; }
    void undo();
    void redo();

signals:
    /// Only the view model listens to this. All others hear of the change from the view model.
    void changed(boomoo::app::Changes changes);
    void refused(const QString& reason);

private:
    friend class ViewModel;

    /// An entry keeps a maze together with all that goes with it when it is moved, deleted or restored.
    struct Entry {
        MazePtr maze;
        std::optional<int> page;
        QString typedText;
        std::shared_ptr<Game> game;
    };

    static std::vector<Entry> entriesOf(std::vector<Maze> mazes);

    /// Selects the nearest maze there is, and emits nothing.
    void select(int index);
    /// Replaces `removed` entries from `index` on.
    void splice(int index, int removed, std::vector<Entry> added, int selectedAfter);
    bool fitsInAFile(int index, int removed, const std::vector<Entry>& added);
    /// Replaces a maze, and selects it.
    void setMaze(int index, MazePtr maze);

    const Rules* m_rules = nullptr;
    std::vector<Entry> m_entries;
    int m_selected = 0;
    Origin m_origin;
    MazePtr m_beforeEdit;
    QUndoStack m_history;
};

using DocumentPtr = std::shared_ptr<Document>;

/// Returns the mazes as the text of a file.
std::string fileText(const std::vector<MazePtr>& mazes);

} // namespace boomoo::app
