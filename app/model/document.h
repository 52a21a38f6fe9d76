#pragma once

#include "model/origin.h"
#include "model/rules.h"

#include <QUndoStack>

namespace boomoo::app {

/// The mazes of one file, which of them is selected, and the history of their edits.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// Starts over, with at least one maze and no history.
    void load(const Rules& rules, std::vector<Maze> mazes, Origin origin, int selected = 0);
    void close();

    bool isOpen() const { return !m_mazes.empty(); }
    const Rules& rules() const { return *m_rules; }
    const Origin& origin() const { return m_origin; }
    const std::vector<MazePtr>& mazes() const { return m_mazes; }
    int count() const { return static_cast<int>(m_mazes.size()); }

    int selected() const { return m_selected; }
    void select(int index);

    /// The selected maze, or null if nothing is open.
    MazePtr maze() const { return isOpen() ? m_mazes[m_selected] : nullptr; }
    Sketch sketch() const { return m_rules->toSketch(*maze()); }

    /// A Moving AI file is not contest input, so broken contest rules are not reported.
    bool mindsContestRules() const { return m_origin.format == system::Format::Mazes; }

    bool isModified() const;
    void markModified();
    void markSaved(const QString& path, const QByteArray& fingerprint);
    /// The user has seen that the file now holds these bytes, and lets Save replace them.
    void acknowledge(const QByteArray& fingerprint);

    /// By maze: text that has been typed for it but does not read as a maze yet, or nothing. It is unsaved
    /// work too, and stays with its maze until it is corrected or dropped.
    const QStringList& typedTexts() const { return m_typedTexts; }
    void setTypedText(int index, const QString& text);
    /// The first maze that has such text, or -1.
    int firstWithTypedText() const;

    /// Shows a change to the selected maze, of the same size, that is not yet a step of the history.
    void draft(const Sketch& sketch);
    /// Makes the drafts since the last step one step. Anything else that changes the document does so first.
    void commitDraft();
    void dropDraft();

    // Each of these is one step of the history. One that would take the file past its limits is refused.
    void replace(Maze maze);
    void insertAfterSelected(std::vector<Maze> mazes);
    void removeSelected();
    void moveSelected(int to);

    const QUndoStack& history() const { return m_history; }
    void undo();
    void redo();

signals:
    void aboutToLoad();
    /// `maze()` is about to be another. `selectionChanged` or `edited` follows.
    void aboutToChange();
    /// Another document, or none, has been loaded. `listChanged` follows.
    void loaded();
    /// Mazes have come, gone or changed places. `selectionChanged` follows.
    void listChanged();
    void selectionChanged();
    /// The selected maze has been edited.
    void edited(const boomoo::app::MazePtr& before);
    /// The origin, or what `isModified` says, may have changed.
    void statusChanged();
    void saved();
    void typedTextChanged();
    void refused(const QString& reason);

private:
    /// Replaces `removed` mazes from `index` on.
    void splice(int index, int removed, std::vector<MazePtr> added, int selectedAfter);
    bool fitsInAFile(int index, int removed, const std::vector<MazePtr>& added);
    void setSelectedMaze(MazePtr maze);

    const Rules* m_rules = nullptr;
    std::vector<MazePtr> m_mazes;
    QStringList m_typedTexts;
    int m_selected = 0;
    Origin m_origin;
    MazePtr m_beforeDraft;
    QUndoStack m_history;
};

/// The mazes as the text of a file.
std::string fileText(const std::vector<MazePtr>& mazes);

} // namespace boomoo::app
