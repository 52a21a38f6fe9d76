#include "ghosts/plain/recorder.h"

#include <algorithm>

namespace boomoo {
namespace {

using Verdict = SearchRecord::Successor::Verdict;

std::optional<Verdict> refusalOf(std::span<const Node> from, std::span<const Node> to) {
    for (std::size_t second = 1; second < to.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (to[first] == to[second]) {
                return Verdict::SameCell;
            }
            if (to[first] == from[second] && to[second] == from[first]) {
                return Verdict::Swap;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Recorder::Recorder(const GhostMaze& maze, Budget& budget)
    : m_instance(maze, budget),
      m_table(m_team.size(), m_team.graph.size(), budget),
      m_states(budget.memory),
      m_expansions(budget.memory) {}

std::vector<Node> Recorder::tupleOf(Id id) const {
    std::vector<Node> nodes(m_team.size());
    read(id, nodes);
    return nodes;
}

int Recorder::knownAfter(int expansions) const {
    return expansions < expansionCount() ? static_cast<int>(m_expansions[expansions].knownBefore)
                                         : stateCount();
}

std::vector<SearchRecord::Successor> Recorder::successorsOf(int expansion, std::size_t most) const {
    const Id parent = expanded(expansion);
    const std::vector<Node> from = tupleOf(parent);
    const bool isLast = expansion + 1 == expansionCount();
    std::vector<Successor> successors;
    if (isLast && m_ends[0] == parent && !m_ends[1]) {
        return successors; // A* ends on taking the goal from its queue.
    }
    std::vector<std::size_t> choices(from.size());
    for (int ghost = 0; ghost >= 0 && successors.size() < most;) {
        std::vector<Node> to(from.size());
        for (std::size_t one = 0; one < from.size(); ++one) {
            to[one] = m_team.graph.options(from[one])[choices[one]];
        }
        if (const std::optional<Verdict> refusal = refusalOf(from, to)) {
            successors.push_back({to, *refusal});
        } else if (const std::optional<Id> id = m_table.find(to); id && *id < m_states.size()) {
            const bool ends = isLast && id != parent && std::ranges::count(m_ends, id) > 0;
            successors.push_back(
                {to, *id >= m_expansions[expansion].knownBefore ? Verdict::New : Verdict::Seen, ends});
            if (ends) {
                break;
            }
        } else {
            break; // A limit struck here.
        }
        // Count on as an odometer does, the last ghost fastest.
        for (ghost = m_team.size() - 1;
             ghost >= 0 && ++choices[ghost] == m_team.graph.options(from[ghost]).size(); --ghost) {
            choices[ghost] = 0;
        }
    }
    return successors;
}

std::vector<int> Recorder::statesByDepth(Side side) const {
    std::vector<int> counts;
    for (Id id = 0; id < m_states.size(); ++id) {
        if (const State one = m_states[id]; one.side() == side) {
            counts.resize(std::max<std::size_t>(counts.size(), one.depth + 1));
            ++counts[one.depth];
        }
    }
    return counts;
}

SearchRecord::Id Recorder::addRoot(std::span<const Node> nodes, Side side) {
    const auto [id, isNew] = m_table.insert(nodes);
    if (isNew) {
        m_states.append({id, 0, side == Side::Goal});
    }
    return id;
}

StateTable::Insertion Recorder::reach(std::span<const Node> nodes, Id parent) {
    const StateTable::Insertion insertion = m_table.insert(nodes);
    if (insertion.isNew) {
        m_states.append({parent, m_states[parent].depth + 1, m_states[parent].fromGoal});
    }
    return insertion;
}

void Recorder::reparent(Id id, Id parent) {
    m_states[id].parent = parent;
    m_states[id].depth = m_states[parent].depth + 1;
}

void Recorder::beginExpansion(Id id, int level) {
    const Side side = m_states[id].side();
    m_expansions.append({id, static_cast<Id>(m_states.size())});
    if (m_layers.empty() || m_layers.back().level != level || m_layers.back().side != side) {
        m_layers.push_back({expansionCount() - 1, level, side});
    }
}

void Recorder::finish(Id fromStart, std::optional<Id> fromGoal) {
    std::vector<Id> chain;
    const auto addAncestry = [&](Id id) {
        for (chain.push_back(id); m_states[id].depth > 0; chain.push_back(id)) {
            id = m_states[id].parent;
        }
    };
    addAncestry(fromStart);
    std::ranges::reverse(chain);
    if (fromGoal) {
        addAncestry(*fromGoal);
    }
    m_plan.paths.resize(m_team.size());
    for (const Id id : chain) {
        const std::vector<Node> nodes = tupleOf(id);
        for (int ghost = 0; ghost < m_team.size(); ++ghost) {
            m_plan.paths[ghost].push_back(cellOf(nodes[ghost]));
        }
    }
    m_ends = {fromStart, fromGoal};
    m_result = Result::Found;
}

} // namespace boomoo
