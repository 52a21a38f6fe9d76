#include "model/game.h"

#include "model/reversible_step.h"

namespace boomoo::app {

namespace {

std::vector<Path> withoutFirstCells(std::vector<Path> paths) {
    for (Path& path : paths) {
        path.erase(path.begin());
    }
    return paths;
}

} // namespace

Game::Game(std::span<const Cell> starts) {
    for (const Cell start : starts) {
        m_paths.push_back({start});
    }
}

Game::~Game() {
    m_history.disconnect(); // Its destructor emits signals.
}

std::vector<Cell> Game::positions() const {
    std::vector<Cell> cells;
    cells.reserve(m_paths.size());
    for (const Path& path : m_paths) {
        cells.push_back(path.back());
    }
    return cells;
}

void Game::advance(std::vector<Path> paths) {
    replaceTails(steps(), withoutFirstCells(std::move(paths)), m_wasHelped);
}

void Game::advanceWithHelp(std::vector<Path> paths) {
    replaceTails(steps(), withoutFirstCells(std::move(paths)), true);
}

void Game::restart() {
    replaceTails(0, std::vector<Path>(m_paths.size()), false);
}

void Game::replaceTails(int step, std::vector<Path> tails, bool wasHelped) {
    m_history.push(new ReversibleStep([this, step, wasHelped, tails = std::move(tails)]() mutable {
        const int stepsBefore = steps();
        for (std::size_t mover = 0; mover < m_paths.size(); ++mover) {
            Path& path = m_paths[mover];
            Path old(path.begin() + step + 1, path.end());
            path.resize(step + 1);
            path.insert(path.end(), tails[mover].begin(), tails[mover].end());
            tails[mover] = std::move(old);
        }
        std::swap(m_wasHelped, wasHelped);
        emit changed(stepsBefore);
    }));
}

} // namespace boomoo::app
