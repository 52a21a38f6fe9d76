#pragma once

#include <boomoo/grid.h>

#include <QUndoStack>

#include <span>

namespace boomoo::app {

/// A game holds the moves that a player has made: a path for each mover, all of one length. Every change can
/// be undone.
class Game : public QObject {
    Q_OBJECT

public:
    explicit Game(std::span<const Cell> starts);
    ~Game() override;

    const std::vector<Path>& paths() const { return m_paths; }
    int steps() const { return static_cast<int>(m_paths.front().size()) - 1; }
    std::vector<Cell> positions() const;

    /// Adds moves. Each path must begin where its mover stands.
    void advance(std::vector<Path> paths);
    /// Adds moves that the player has asked to be shown.
    void advanceWithHelp(std::vector<Path> paths);
    void restart();

    /// Tells whether the moves so far include some that were made for the player.
    bool wasHelped() const { return m_wasHelped; }

    QUndoStack& history() { return m_history; }

signals:
    void changed(int stepsBefore);

private:
    /// Replaces what follows a step.
    void replaceTails(int step, std::vector<Path> tails, bool wasHelped);

    std::vector<Path> m_paths;
    bool m_wasHelped = false;
    QUndoStack m_history;
};

} // namespace boomoo::app
