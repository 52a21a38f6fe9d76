#include "model/document.h"

#include "model/paths.h"
#include "model/toggle.h"
#include "model/words.h"

#include <boomoo/problems.h>

#include <QFileInfo>

namespace boomoo::app {
namespace {

MazePtr share(Maze maze) {
    return std::make_shared<const Maze>(std::move(maze));
}

std::vector<MazePtr> shareAll(std::vector<Maze> mazes) {
    std::vector<MazePtr> shared;
    shared.reserve(mazes.size());
    for (Maze& maze : mazes) {
        shared.push_back(share(std::move(maze)));
    }
    return shared;
}

} // namespace

Document::Document() {
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::statusChanged);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

Document::~Document() {
    m_history.disconnect(); // Its destructor emits signals.
}

void Document::load(const Rules& rules, std::vector<Maze> mazes, Origin origin, int selected) {
    emit aboutToLoad();
    m_rules = &rules;
    m_mazes = shareAll(std::move(mazes));
    m_typedTexts = QStringList(count());
    m_selected = std::max(0, std::min(selected, count() - 1));
    m_origin = std::move(origin);
    m_beforeDraft.reset();
    emit loaded();
    emit listChanged();
    emit selectionChanged();
    m_history.clear();
    emit statusChanged();
}

void Document::close() {
    if (isOpen()) {
        load(*m_rules, {}, {});
    }
}

void Document::select(int index) {
    if (index != m_selected && index >= 0 && index < count()) {
        commitDraft();
        emit aboutToChange();
        m_selected = index;
        emit selectionChanged();
    }
}

bool Document::isModified() const {
    return isOpen() && (m_beforeDraft || !m_history.isClean() || firstWithTypedText() >= 0);
}

void Document::markModified() {
    m_history.resetClean();
}

void Document::markSaved(const QString& path, const QByteArray& fingerprint) {
    commitDraft();
    m_origin = {QFileInfo(path).fileName(), path, false, fingerprint, {toDiskPath(path)}};
    m_history.setClean();
    emit saved();
    emit statusChanged();
}

void Document::acknowledge(const QByteArray& fingerprint) {
    m_origin.fingerprint = fingerprint;
    emit statusChanged();
}

void Document::setTypedText(int index, const QString& text) {
    if (std::exchange(m_typedTexts[index], text) != text) {
        emit typedTextChanged();
        emit statusChanged();
    }
}

int Document::firstWithTypedText() const {
    const auto found = std::ranges::find_if_not(m_typedTexts, &QString::isEmpty);
    return found == m_typedTexts.end() ? -1 : static_cast<int>(found - m_typedTexts.begin());
}

void Document::draft(const Sketch& sketch) {
    Maze changed = m_rules->toMaze(sketch);
    if (changed != *maze()) {
        if (!m_beforeDraft) {
            m_beforeDraft = maze();
        }
        setSelectedMaze(share(std::move(changed)));
        emit statusChanged();
    }
}

void Document::commitDraft() {
    const MazePtr before = std::exchange(m_beforeDraft, nullptr);
    if (!before) {
        return;
    }
    if (*before != *maze()) {
        const auto toggle = [this, index = m_selected,
                             difference = Difference(m_rules->toSketch(*before), sketch())] {
            select(index);
            setSelectedMaze(share(m_rules->toMaze(difference.appliedTo(sketch()))));
        };
        m_history.push(new Toggle(toggle, true));
    }
    emit statusChanged();
}

void Document::dropDraft() {
    if (m_beforeDraft) {
        setSelectedMaze(std::exchange(m_beforeDraft, nullptr));
        emit statusChanged();
    }
}

void Document::replace(Maze maze) {
    commitDraft();
    const Grid& grid = gridOf(*this->maze());
    if (gridOf(maze).width() == grid.width() && gridOf(maze).height() == grid.height()) {
        draft(m_rules->toSketch(maze));
        commitDraft();
    } else if (MazePtr other = share(std::move(maze)); fitsInAFile(m_selected, 1, {other})) {
        m_history.push(new Toggle([this, index = m_selected, other]() mutable {
            select(index);
            setSelectedMaze(std::exchange(other, m_mazes[index]));
        }));
    }
}

void Document::insertAfterSelected(std::vector<Maze> mazes) {
    splice(m_selected + 1, 0, shareAll(std::move(mazes)), m_selected + 1);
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
    commitDraft();
    m_history.push(new Toggle([this, from = m_selected, to]() mutable {
        emit aboutToChange();
        const MazePtr moved = m_mazes[from];
        m_mazes.erase(m_mazes.begin() + from);
        m_mazes.insert(m_mazes.begin() + to, moved);
        m_typedTexts.move(from, to);
        m_selected = to;
        std::swap(from, to);
        emit listChanged();
        emit selectionChanged();
    }));
}

void Document::undo() {
    commitDraft();
    m_history.undo();
}

void Document::redo() {
    commitDraft();
    m_history.redo();
}

void Document::splice(int index, int removed, std::vector<MazePtr> added, int selectedAfter) {
    commitDraft();
    if (!fitsInAFile(index, removed, added)) {
        return;
    }
    QStringList addedTexts(std::ssize(added));
    m_history.push(new Toggle([=, this, selectedBefore = m_selected, added = std::move(added)]() mutable {
        emit aboutToChange();
        const auto first = m_mazes.begin() + index;
        std::vector<MazePtr> taken(first, first + removed);
        m_mazes.insert(m_mazes.erase(first, first + removed), added.begin(), added.end());
        const QStringList takenTexts = m_typedTexts.mid(index, removed);
        m_typedTexts = m_typedTexts.first(index) + std::exchange(addedTexts, takenTexts) +
                       m_typedTexts.mid(index + removed);
        m_selected = selectedAfter;
        removed = static_cast<int>(added.size());
        added = std::move(taken);
        std::swap(selectedBefore, selectedAfter);
        emit listChanged();
        emit selectionChanged();
    }));
}

bool Document::fitsInAFile(int index, int removed, const std::vector<MazePtr>& added) {
    if (m_mazes.size() - removed + added.size() > maxMazesInFile) {
        emit refused(Words::of({Fact::Id::TooManyMazes, {maxMazesInFile}}));
        return false;
    }
    const auto bytesOf = [](std::span<const MazePtr> mazes) {
        std::size_t bytes = 0;
        for (const MazePtr& maze : mazes) {
            bytes += textBytes(*maze);
        }
        return bytes;
    };
    const std::size_t freed = bytesOf(std::span(m_mazes).subspan(index, removed));
    if (bytesOf(added) > freed && bytesOf(m_mazes) - freed + bytesOf(added) > maxFileBytes) {
        emit refused(tr("That would make the file larger than its limit of %1 MiB.").arg(maxFileBytes >> 20));
        return false;
    }
    return true;
}

void Document::setSelectedMaze(MazePtr maze) {
    emit aboutToChange();
    const MazePtr before = std::exchange(m_mazes[m_selected], std::move(maze));
    emit edited(before);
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
