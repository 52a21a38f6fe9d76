#include "model/document.h"

#include "model/paths.h"
#include "model/reversible_step.h"
#include "model/words.h"

#include <QFileInfo>

#include <algorithm>

namespace boomoo::app {
namespace {

MazePtr share(Maze maze) {
    return std::make_shared<const Maze>(std::move(maze));
}

} // namespace

Document::Document(const Rules& rules, std::vector<Maze> mazes, Origin origin)
    : m_rules(&rules), m_entries(entriesOf(std::move(mazes))), m_origin(std::move(origin)) {
    for (int index = 0; m_origin.isLesson && index < count(); ++index) {
        m_entries[index].page = index;
    }
    connect(&m_history, &QUndoStack::indexChanged, this, [this] { emit changed(Change::Status); });
    connect(&m_history, &QUndoStack::cleanChanged, this, [this] { emit changed(Change::Status); });
}

Document::~Document() {
    m_history.disconnect(); // Its destructor emits signals.
}

std::vector<Document::Entry> Document::entriesOf(std::vector<Maze> mazes) {
    std::vector<Entry> entries;
    entries.reserve(mazes.size());
    for (Maze& maze : mazes) {
        entries.push_back({share(std::move(maze))});
    }
    return entries;
}

std::vector<MazePtr> Document::mazes() const {
    std::vector<MazePtr> all(m_entries.size());
    std::ranges::transform(m_entries, all.begin(), &Entry::maze);
    return all;
}

void Document::select(int index) {
    m_selected = std::max(0, std::min(index, count() - 1));
}

bool Document::hasGame() const {
    return std::ranges::any_of(
        m_entries, [](const Entry& entry) { return entry.game && entry.game->history().count() > 0; });
}

bool Document::isModified() const {
    return isOpen() && (m_beforeEdit || !m_history.isClean() || firstWithTypedText() >= 0);
}

void Document::markModified() {
    m_history.resetClean();
}

void Document::markSaved(const QString& path, const QByteArray& fingerprint) {
    commitEdit();
    m_origin = {QFileInfo(path).fileName(), path, false, fingerprint, {toDiskPath(path)}};
    m_history.setClean();
    emit changed(Change::Status | Change::Saved);
}

void Document::acknowledge(const QByteArray& fingerprint) {
    m_origin.fingerprint = fingerprint;
    emit changed(Change::Status);
}

void Document::translate(const Document& inOldLanguage, const Document& inNewLanguage) {
    m_origin.name = inNewLanguage.origin().name;
    for (Entry& entry : m_entries) {
        for (int index = 0; index < inOldLanguage.count(); ++index) {
            if (captionOf(*entry.maze) == captionOf(*inOldLanguage.maze(index))) {
                Maze translated = *entry.maze;
                setCaption(translated, captionOf(*inNewLanguage.maze(index)));
                entry.maze = share(std::move(translated));
            }
        }
    }
    emit changed(Change::List | Change::Status);
}

void Document::setTypedText(int index, const QString& text) {
    if (std::exchange(m_entries[index].typedText, text) != text) {
        emit changed(Change::Status);
    }
}

int Document::firstWithTypedText() const {
    const auto found = std::ranges::find_if_not(m_entries, &QString::isEmpty, &Entry::typedText);
    return found == m_entries.end() ? -1 : static_cast<int>(found - m_entries.begin());
}

void Document::showEdit(const Sketch& sketch) {
    Maze edited = m_rules->toMaze(sketch);
    if (edited != *maze()) {
        if (!m_beforeEdit) {
            m_beforeEdit = maze();
        }
        setMaze(m_selected, share(std::move(edited)));
    }
}

void Document::commitEdit() {
    const MazePtr before = std::exchange(m_beforeEdit, nullptr);
    if (!before) {
        return;
    }
    if (*before != *maze()) {
        const auto reverse = [this, index = m_selected,
                              difference = Difference(m_rules->toSketch(*before), sketch())] {
            setMaze(index, share(m_rules->toMaze(difference.appliedTo(m_rules->toSketch(*maze(index))))));
        };
        m_history.push(new ReversibleStep(reverse, true));
    }
    emit changed(Change::Status);
}

void Document::cancelEdit() {
    if (m_beforeEdit) {
        setMaze(m_selected, std::exchange(m_beforeEdit, nullptr));
    }
}

void Document::replace(Maze maze) {
    commitEdit();
    const Grid& grid = gridOf(*this->maze());
    if (gridOf(maze).width() == grid.width() && gridOf(maze).height() == grid.height()) {
        showEdit(m_rules->toSketch(maze));
        commitEdit();
    } else if (MazePtr other = share(std::move(maze)); fitsInAFile(m_selected, 1, {{other}})) {
        m_history.push(new ReversibleStep([this, index = m_selected, other]() mutable {
            setMaze(index, std::exchange(other, m_entries[index].maze));
        }));
    }
}

void Document::insertAfterSelected(std::vector<Maze> mazes) {
    splice(m_selected + 1, 0, entriesOf(std::move(mazes)), m_selected + 1);
}

void Document::removeSelected() {
    if (count() > 1) {
        splice(m_selected, 1, {}, std::min(m_selected, count() - 2));
    }
}

void Document::moveSelected(int to) {
    if (to == m_selected || to < 0 || to >= count()) {
        return;
    }
    commitEdit();
    m_history.push(new ReversibleStep([this, from = m_selected, to]() mutable {
        const Entry moved = m_entries[from];
        m_entries.erase(m_entries.begin() + from);
        m_entries.insert(m_entries.begin() + to, moved);
        m_selected = to;
        std::swap(from, to);
        emit changed(Change::List);
    }));
}

void Document::undo() {
    commitEdit();
    m_history.undo();
}

void Document::redo() {
    commitEdit();
    m_history.redo();
}

void Document::splice(int index, int removed, std::vector<Entry> added, int selectedAfter) {
    commitEdit();
    if (!fitsInAFile(index, removed, added)) {
        return;
    }
    m_history.push(
        new ReversibleStep([=, this, selectedBefore = m_selected, added = std::move(added)]() mutable {
            const auto first = m_entries.begin() + index;
            std::vector<Entry> taken(first, first + removed);
            m_entries.insert(m_entries.erase(first, first + removed), added.begin(), added.end());
            m_selected = selectedAfter;

            removed = static_cast<int>(added.size());
            added = std::move(taken);
            std::swap(selectedBefore, selectedAfter);
            emit changed(Change::List);
        }));
}

bool Document::fitsInAFile(int index, int removed, const std::vector<Entry>& added) {
    if (m_entries.size() - removed + added.size() > maxMazesInFile) {
        emit refused(Words::of({Fact::Id::TooManyMazes, {maxMazesInFile}}));
        return false;
    }
    const auto bytesOf = [](std::span<const Entry> entries) {
        std::size_t bytes = 0;
        for (const Entry& entry : entries) {
            bytes += textBytes(*entry.maze);
        }
        return bytes;
    };
    const std::size_t freed = bytesOf(std::span(m_entries).subspan(index, removed));
    if (bytesOf(added) > freed && bytesOf(m_entries) - freed + bytesOf(added) > maxFileBytes) {
        emit refused(tr("That would make the file larger than its limit of %1 MiB.").arg(maxFileBytes >> 20));
        return false;
    }
    return true;
}

void Document::setMaze(int index, MazePtr maze) {
    m_entries[index].maze = std::move(maze);
    m_entries[index].game.reset();
    const bool wasSelected = std::exchange(m_selected, index) == index;
    emit changed(Change::Status | (wasSelected ? Change::Edit : Change::List));
}

std::string fileText(const std::vector<MazePtr>& mazes) {
    std::vector<Maze> values;
    values.reserve(mazes.size());
    for (const MazePtr& maze : mazes) {
        values.push_back(*maze);
    }
    return writeMazes(values);
}

} // namespace boomoo::app
