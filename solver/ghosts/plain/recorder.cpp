// This file writes the record, and `replay.cpp` reads it.
#include "ghosts/plain/recorder.h"

#include <algorithm>

namespace boomoo {
namespace {

constexpr std::int64_t mostLines = 1 << 30;

} // namespace

std::optional<SearchRecord::Id> Recorder::newest(std::span<const Node> state) const {
    return find(state, {.entries = static_cast<int>(m_tables->entries.size())});
}

SearchRecord::Id Recorder::pushRoot(std::span<const Node> state, Side side) {
    return append(state, static_cast<Id>(m_tables->entries.size()), 0, side == Side::Goal);
}

SearchRecord::Id Recorder::push(std::span<const Node> state, Id parent) {
    ++m_tally.pushes;
    return append(state, parent, m_tables->entries[parent].depth + 1,
                  m_tables->entries[parent].fromGoal != 0);
}

SearchRecord::Id Recorder::append(std::span<const Node> state, Id parent, int depth, bool fromGoal) {
    const auto id = static_cast<Id>(m_tables->entries.size());
    const auto [number, isNew] = m_tables->states.insert(state);
    const Id older = isNew ? Tables::never : *newest(state);
    m_tables->entries.append(
        {number, parent, depth, fromGoal, isNew, hasEstimate() ? m_tables->team.slowest(state) : 0});
    if (isNew) {
        m_tables->firstEntries.append(id);
    } else {
        m_tables->entries[older].newer = id;
    }
    return id;
}

void Recorder::take(Id id, int level) {
    Tables::Expansion expansion{id, static_cast<Id>(m_tables->entries.size()), 0, 0};
    if (expansionCount() > 0) {
        const Tables::Expansion& last = m_tables->expansions[expansionCount() - 1];
        expansion.oldestWaiting = last.oldestWaiting;
        expansion.linesBefore =
            static_cast<int>(std::min(last.linesBefore + linesOfLatestExpansion(), mostLines));
    }
    while (m_tables->entries[expansion.oldestWaiting].takenAt != Tables::never ||
           isOutdated(expansion.oldestWaiting)) {
        ++expansion.oldestWaiting;
    }
    m_tables->expansions.append(expansion);
    m_tables->entries[id].takenAt = expansionCount() - 1;

    const Side side = entry(id).side;
    m_tally = {m_layers.empty() || m_layers.back().level != level || m_layers.back().side != side, 1};
    if (m_tally.beginsLayer) {
        m_layers.push_back({expansionCount() - 1, level, side});
    }
    for (const Node node : tupleOf(id)) {
        m_tally.moves = std::min(m_tally.moves * std::ssize(m_tables->team.graph.options(node)), mostLines);
    }
}

void Recorder::finish(Id fromStart, std::optional<Id> fromGoal) {
    const auto addAncestry = [this](Id id) {
        for (m_way.push_back(id); m_tables->entries[id].depth > 0; m_way.push_back(id)) {
            id = m_tables->entries[id].parent;
        }
    };
    addAncestry(fromStart);
    std::ranges::reverse(m_way);
    if (fromGoal) {
        addAncestry(*fromGoal);
    }
    m_plan.paths.resize(m_tables->team.size());
    for (const Id id : m_way) {
        const std::vector<Node> nodes = tupleOf(id);
        for (int ghost = 0; ghost < m_tables->team.size(); ++ghost) {
            m_plan.paths[ghost].push_back(cellOf(nodes[ghost]));
        }
    }
    m_ends = {fromStart, fromGoal};
    m_result = Result::Found;
}

} // namespace boomoo
