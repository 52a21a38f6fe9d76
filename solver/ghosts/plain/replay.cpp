// Reads the record that `recorder.cpp` writes.
#include "ghosts/plain/recorder.h"

#include <algorithm>

namespace boomoo {
namespace {

using Fate = SearchRecord::Successor::Verdict;

static_assert(unreachable >= SearchRecord::endless);

std::optional<Fate> refusalOf(std::span<const Node> from, std::span<const Node> to) {
    for (std::size_t second = 1; second < to.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (to[first] == to[second]) {
                return Fate::SameCell;
            }
            if (to[first] == from[second] && to[second] == from[first]) {
                return Fate::Swap;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<int> Recorder::stepsAlone(std::span<const int> tuple) const {
    std::vector<int> steps(tuple.size());
    std::ranges::transform(m_team.agents, tuple, steps.begin(),
                           [](const Agent& agent, Node node) { return agent.distance[node]; });
    return steps;
}

SearchRecord::Entry Recorder::entry(Id id) const {
    const Stored& stored = m_entries[id];
    return {stored.parent, stored.depth, stored.fromGoal != 0 ? Side::Goal : Side::Start};
}

SearchRecord::Tuple Recorder::tupleOf(Id id) const {
    Tuple tuple(m_team.size());
    read(id, tuple);
    return tuple;
}

std::optional<int> Recorder::expansionOf(Id id) const {
    return m_entries[id].takenAt == never ? std::nullopt : std::optional<int>(m_entries[id].takenAt);
}

std::vector<SearchRecord::Successor> Recorder::successorsOf(int expansion) const {
    const Id parent = expanded(expansion);
    const Tuple from = tupleOf(parent);
    const Moment done = after(expansion + 1);
    const bool isLast = expansion + 1 == expansionCount();
    std::vector<Successor> successors;
    if (isLast && m_ends[0] == parent && !m_ends[1]) {
        return successors; // A* ends on taking the goal from its heap.
    }
    std::vector<std::size_t> choices(from.size());
    for (int ghost = 0; ghost >= 0 && successors.size() < mostSuccessors;) {
        Tuple to(from.size());
        for (std::size_t one = 0; one < from.size(); ++one) {
            to[one] = m_team.graph.options(from[one])[choices[one]];
        }
        if (const std::optional<Fate> refusal = refusalOf(from, to)) {
            successors.push_back({to, *refusal});
        } else if (const std::optional<Id> id = find(to, done)) {
            const bool ends = isLast && id != parent && std::ranges::count(m_ends, id) > 0;
            const Fate pushed = m_entries[*id].isFirst != 0 ? Fate::New : Fate::Shorter;
            successors.push_back(
                {to, *id < m_expansions[expansion].entriesBefore ? Fate::Seen : pushed, ends});
            if (ends) {
                break;
            }
        } else {
            break; // A limit was reached here.
        }
        // Count on as an odometer does, the last ghost fastest.
        for (ghost = m_team.size() - 1;
             ghost >= 0 && ++choices[ghost] == m_team.graph.options(from[ghost]).size(); --ghost) {
            choices[ghost] = 0;
        }
    }
    return successors;
}

SearchRecord::Moment Recorder::after(int expansions) const {
    const std::size_t entries =
        expansions < expansionCount() ? m_expansions[expansions].entriesBefore : m_entries.size();
    return {expansions, static_cast<int>(entries), expansions > 0 ? SearchLine::Take : SearchLine::Begin,
            expansions > 0 ? static_cast<int>(mostSuccessors) : 0};
}

int Recorder::linesBefore(int expansion) const {
    if (expansion < expansionCount()) {
        return m_expansions[expansion].linesBefore;
    }
    // The last expansion may have ended early.
    return expansion == 0 ? 0
                          : m_expansions[expansion - 1].linesBefore +
                                static_cast<int>(momentsOf(*this, expansion - 1).size());
}

int Recorder::statesAt(const Moment& moment) const {
    for (int id = moment.entries - 1; id >= 0; --id) {
        if (m_entries[id].isFirst != 0) {
            return static_cast<int>(m_entries[id].state) + 1;
        }
    }
    return 0;
}

std::optional<SearchRecord::Id> Recorder::find(std::span<const int> tuple, const Moment& moment) const {
    const std::optional<StateTable::Id> state = m_table.find(tuple);
    const auto known = static_cast<Id>(moment.entries);
    if (!state || *state >= m_firstEntries.size() || m_firstEntries[*state] >= known) {
        return std::nullopt;
    }
    Id id = m_firstEntries[*state];
    while (m_algorithm == Algorithm::AStar && m_entries[id].newer < known) {
        id = m_entries[id].newer;
    }
    return id;
}

bool Recorder::isWaiting(Id id, const Moment& moment) const {
    const auto known = static_cast<Id>(moment.entries);
    return id < known && m_entries[id].newer >= known &&
           m_entries[id].takenAt >= static_cast<Id>(moment.expansions);
}

std::vector<SearchRecord::Id> Recorder::waitingAt(const Moment& moment) const {
    std::vector<Id> waiting;
    for (Id id = moment.expansions > 0 ? m_expansions[moment.expansions - 1].oldestWaiting : 0;
         id < static_cast<Id>(moment.entries); ++id) {
        if (isWaiting(id, moment)) {
            waiting.push_back(id);
        }
    }
    return waiting;
}

std::array<SearchRecord::Queue, 2> Recorder::queuesAt(const Moment& moment, std::size_t shown) const {
    std::array<Queue, 2> queues;
    for (const Id id : waitingAt(moment)) {
        queues[m_entries[id].fromGoal].next.push_back(id);
    }
    for (auto& [size, next] : queues) {
        size = static_cast<int>(next.size());
        const auto end = next.begin() + std::min<std::ptrdiff_t>(shown, size);
        if (m_algorithm == Algorithm::AStar) {
            std::ranges::partial_sort(next, end, {}, [this](Id id) { return rankOf(id); });
        }
        next.erase(end, next.end());
    }
    return queues;
}

} // namespace boomoo
