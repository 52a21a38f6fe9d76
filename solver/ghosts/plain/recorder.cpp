// Writes the record. `replay.cpp` reads it.
#include "ghosts/plain/recorder.h"

#include <boomoo/experimental/cells.h>

#include <algorithm>

namespace boomoo {
namespace {

constexpr std::int64_t mostLines = 1 << 30;

} // namespace

Recorder::Recorder(const GhostMaze& maze, Algorithm algorithm, Budget& budget)
    : m_algorithm(algorithm),
      m_instance(maze, budget, floorAlongCorridors(maze.grid)),
      m_table(m_team.size(), m_team.graph.size(), budget),
      m_firstEntries(budget.memory),
      m_entries(budget.memory),
      m_expansions(budget.memory) {}

Recorder::Rank Recorder::rankOf(Id id) const {
    const Stored& stored = m_entries[id];
    return {stored.depth + stored.estimate, stored.estimate, id};
}

std::optional<SearchRecord::Id> Recorder::newest(std::span<const Node> state) const {
    return find(state, {.entries = static_cast<int>(m_entries.size())});
}

SearchRecord::Id Recorder::pushRoot(std::span<const Node> state, Side side) {
    return append(state, static_cast<Id>(m_entries.size()), 0, side == Side::Goal);
}

SearchRecord::Id Recorder::push(std::span<const Node> state, Id parent) {
    ++m_tally.pushes;
    return append(state, parent, m_entries[parent].depth + 1, m_entries[parent].fromGoal != 0);
}

SearchRecord::Id Recorder::append(std::span<const Node> state, Id parent, int depth, bool fromGoal) {
    const auto id = static_cast<Id>(m_entries.size());
    const auto [number, isNew] = m_table.insert(state);
    const Id older = isNew ? never : *newest(state);
    m_entries.append({number, parent, depth, fromGoal, isNew,
                      m_algorithm == Algorithm::AStar ? m_team.slowest(state) : 0});
    if (isNew) {
        m_firstEntries.append(id);
    } else {
        m_entries[older].newer = id;
    }
    return id;
}

void Recorder::take(Id id, int level) {
    Expansion expansion{id, static_cast<Id>(m_entries.size()), 0, 0};
    if (expansionCount() > 0) {
        const Expansion& last = m_expansions[expansionCount() - 1];
        expansion.oldestWaiting = last.oldestWaiting;
        expansion.linesBefore =
            static_cast<int>(std::min(last.linesBefore + countLines(m_algorithm, m_tally), mostLines));
    }
    while (m_entries[expansion.oldestWaiting].takenAt != never || isOutdated(expansion.oldestWaiting)) {
        ++expansion.oldestWaiting;
    }
    m_expansions.append(expansion);
    m_entries[id].takenAt = expansionCount() - 1;

    const Side side = entry(id).side;
    m_tally = {m_layers.empty() || m_layers.back().level != level || m_layers.back().side != side, 1};
    if (m_tally.beginsLayer) {
        m_layers.push_back({expansionCount() - 1, level, side});
    }
    for (const Node node : tupleOf(id)) {
        m_tally.moves = std::min(m_tally.moves * std::ssize(m_team.graph.options(node)), mostLines);
    }
}

void Recorder::finish(Id fromStart, std::optional<Id> fromGoal) {
    const auto addAncestry = [this](Id id) {
        for (m_way.push_back(id); m_entries[id].depth > 0; m_way.push_back(id)) {
            id = m_entries[id].parent;
        }
    };
    addAncestry(fromStart);
    std::ranges::reverse(m_way);
    if (fromGoal) {
        addAncestry(*fromGoal);
    }
    m_plan.paths.resize(m_team.size());
    for (const Id id : m_way) {
        const std::vector<Node> nodes = tupleOf(id);
        for (int ghost = 0; ghost < m_team.size(); ++ghost) {
            m_plan.paths[ghost].push_back(cellOf(nodes[ghost]));
        }
    }
    m_ends = {fromStart, fromGoal};
    m_result = Result::Found;
}

} // namespace boomoo
