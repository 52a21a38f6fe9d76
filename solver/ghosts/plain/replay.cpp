// This file reads the record that `recorder.cpp` writes.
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

SearchRecord::SearchRecord(Algorithm algorithm, std::unique_ptr<Tables> tables)
    : m_algorithm(algorithm), m_method(methodOf(algorithm)), m_tables(std::move(tables)) {}

SearchRecord::~SearchRecord() = default;

bool SearchRecord::hasTwoSides() const {
    return m_method.hasTwoSides;
}

bool SearchRecord::hasEstimate() const {
    return m_method.hasEstimate;
}

int SearchRecord::floorCount() const {
    return m_tables->team.graph.size();
}

Cell SearchRecord::cellOf(int number) const {
    return m_tables->team.graph.cell(number);
}

int SearchRecord::numberOf(Cell cell) const {
    return m_tables->team.graph.node(cell);
}

SearchRecord::Tuple SearchRecord::starts() const {
    return m_tables->team.starts();
}

SearchRecord::Tuple SearchRecord::goals() const {
    return m_tables->team.goals();
}

std::vector<int> SearchRecord::stepsAlone(std::span<const int> tuple) const {
    std::vector<int> steps(tuple.size());
    std::ranges::transform(m_tables->team.agents, tuple, steps.begin(),
                           [](const Agent& agent, Node node) { return agent.distance[node]; });
    return steps;
}

SearchRecord::Entry SearchRecord::entry(Id id) const {
    const Tables::StoredEntry& stored = m_tables->entries[id];
    return {stored.parent, stored.depth, stored.fromGoal != 0 ? Side::Goal : Side::Start};
}

SearchRecord::Tuple SearchRecord::tupleOf(Id id) const {
    Tuple tuple(m_tables->team.size());
    read(id, tuple);
    return tuple;
}

void SearchRecord::read(Id id, std::span<int> tuple) const {
    m_tables->states.read(m_tables->entries[id].state, tuple);
}

SearchRecord::Rank SearchRecord::rankOf(Id id) const {
    const Tables::StoredEntry& stored = m_tables->entries[id];
    return {stored.depth + stored.estimate, stored.estimate, id};
}

int SearchRecord::expansionCount() const {
    return static_cast<int>(m_tables->expansions.size());
}

SearchRecord::Id SearchRecord::expanded(int expansion) const {
    return m_tables->expansions[expansion].entry;
}

std::optional<int> SearchRecord::expansionOf(Id id) const {
    const Id takenAt = m_tables->entries[id].takenAt;
    return takenAt == Tables::never ? std::nullopt : std::optional<int>(takenAt);
}

std::vector<SearchRecord::Successor> SearchRecord::successorsOf(int expansion) const {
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
            to[one] = m_tables->team.graph.options(from[one])[choices[one]];
        }
        if (const std::optional<Fate> refusal = refusalOf(from, to)) {
            successors.push_back({to, *refusal});
        } else if (const std::optional<Id> id = find(to, done)) {
            const bool ends = isLast && id != parent && std::ranges::count(m_ends, id) > 0;
            const Fate pushed = m_tables->entries[*id].isFirst != 0 ? Fate::New : Fate::Shorter;
            successors.push_back(
                {to, *id < m_tables->expansions[expansion].entriesBefore ? Fate::Seen : pushed, ends});
            if (ends) {
                break;
            }
        } else {
            break; // A limit was reached here.
        }
        // The choices count up like the digits of a number, the last ghost's fastest.
        for (ghost = m_tables->team.size() - 1;
             ghost >= 0 && ++choices[ghost] == m_tables->team.graph.options(from[ghost]).size(); --ghost) {
            choices[ghost] = 0;
        }
    }
    return successors;
}

SearchRecord::Moment SearchRecord::after(int expansions) const {
    const std::size_t entries = expansions < expansionCount() ? m_tables->expansions[expansions].entriesBefore
                                                              : m_tables->entries.size();
    return {expansions, static_cast<int>(entries), expansions > 0 ? SearchLine::Take : SearchLine::Begin,
            expansions > 0 ? static_cast<int>(mostSuccessors) : 0};
}

int SearchRecord::linesBefore(int expansion) const {
    if (expansion < expansionCount()) {
        return m_tables->expansions[expansion].linesBefore;
    }
    // The last expansion may have ended early.
    return expansion == 0 ? 0
                          : m_tables->expansions[expansion - 1].linesBefore +
                                static_cast<int>(momentsOf(expansion - 1).size());
}

int SearchRecord::statesAt(const Moment& moment) const {
    for (int id = moment.entries - 1; id >= 0; --id) {
        if (m_tables->entries[id].isFirst != 0) {
            return static_cast<int>(m_tables->entries[id].state) + 1;
        }
    }
    return 0;
}

std::optional<SearchRecord::Id> SearchRecord::find(std::span<const int> tuple, const Moment& moment) const {
    const std::optional<StateTable::Id> state = m_tables->states.find(tuple);
    const auto known = static_cast<Id>(moment.entries);
    if (!state || *state >= m_tables->firstEntries.size() || m_tables->firstEntries[*state] >= known) {
        return std::nullopt;
    }
    Id id = m_tables->firstEntries[*state];
    while (hasEstimate() && m_tables->entries[id].newer < known) {
        id = m_tables->entries[id].newer;
    }
    return id;
}

bool SearchRecord::isWaiting(Id id, const Moment& moment) const {
    const auto known = static_cast<Id>(moment.entries);
    return id < known && m_tables->entries[id].newer >= known &&
           m_tables->entries[id].takenAt >= static_cast<Id>(moment.expansions);
}

std::vector<SearchRecord::Id> SearchRecord::waitingAt(const Moment& moment) const {
    std::vector<Id> waiting;
    for (Id id = moment.expansions > 0 ? m_tables->expansions[moment.expansions - 1].oldestWaiting : 0;
         id < static_cast<Id>(moment.entries); ++id) {
        if (isWaiting(id, moment)) {
            waiting.push_back(id);
        }
    }
    return waiting;
}

std::array<SearchRecord::Queue, 2> SearchRecord::queuesAt(const Moment& moment, std::size_t shown) const {
    std::array<Queue, 2> queues;
    for (const Id id : waitingAt(moment)) {
        queues[m_tables->entries[id].fromGoal].next.push_back(id);
    }
    for (auto& [size, next] : queues) {
        size = static_cast<int>(next.size());
        const auto end = next.begin() + std::min<std::ptrdiff_t>(shown, size);
        if (hasEstimate()) {
            std::ranges::partial_sort(next, end, {}, [this](Id id) { return rankOf(id); });
        }
        next.erase(end, next.end());
    }
    return queues;
}

} // namespace boomoo
