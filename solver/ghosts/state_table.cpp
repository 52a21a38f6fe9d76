#include "ghosts/state_table.h"

#include <algorithm>
#include <bit>

namespace boomoo {
namespace {

constexpr StateTable::Id emptySlot = std::numeric_limits<StateTable::Id>::max();
constexpr std::size_t firstCapacity = 256;
constexpr std::size_t slotsClearedAtOnce = std::size_t{1} << 16;

} // namespace

StateTable::StateTable(int ghosts, int nodes, Budget& budget)
    : m_budget(budget),
      m_ghosts(ghosts),
      m_bitsPerNode(static_cast<int>(std::bit_width(static_cast<unsigned>(nodes)))),
      m_nodesPerWord(64 / m_bitsPerNode),
      m_wordsPerState((ghosts + m_nodesPerWord - 1) / m_nodesPerWord),
      m_words(budget.memory),
      m_slots(firstCapacity, emptySlot, &budget.memory) {}

StateTable::Insertion StateTable::insert(std::span<const Node> state) {
    if (m_size * 2 >= m_slots.size()) {
        grow();
    }
    Key key;
    pack(state, key);
    Id& slot = m_slots[slotOf(key)];
    if (slot != emptySlot) {
        return {slot, false};
    }
    for (int word = 0; word < m_wordsPerState; ++word) {
        m_words.append(key[word]);
    }
    slot = static_cast<Id>(m_size++);
    return {slot, true};
}

std::optional<StateTable::Id> StateTable::find(std::span<const Node> state) const {
    Key key;
    pack(state, key);
    const Id id = m_slots[slotOf(key)];
    return id == emptySlot ? std::nullopt : std::optional(id);
}

void StateTable::read(Id id, std::span<Node> state) const {
    const std::uint64_t mask = (std::uint64_t{1} << m_bitsPerNode) - 1;
    std::size_t ghost = 0;
    for (int word = 0; word < m_wordsPerState; ++word) {
        std::uint64_t bits = m_words[std::size_t{id} * m_wordsPerState + word];
        for (int place = 0; place < m_nodesPerWord && ghost < state.size(); ++place, bits >>= m_bitsPerNode) {
            state[ghost++] = static_cast<Node>(bits & mask);
        }
    }
}

std::vector<Route> StateTable::routesTo(Id id, const std::function<Id(Id)>& parentOf) const {
    std::vector<Id> chain{id};
    while (chain.back() != 0) {
        chain.push_back(parentOf(chain.back()));
    }
    std::vector<Route> routes(m_ghosts);
    std::vector<Node> state(m_ghosts);
    for (; !chain.empty(); chain.pop_back()) {
        read(chain.back(), state);
        for (int ghost = 0; ghost < m_ghosts; ++ghost) {
            routes[ghost].push_back(state[ghost]);
        }
    }
    return routes;
}

void StateTable::pack(std::span<const Node> state, Key& key) const {
    std::size_t ghost = 0;
    key.front() = 0; // GCC cannot see that there is always a word.
    for (int word = 0; word < m_wordsPerState; ++word) {
        key[word] = 0;
        for (int place = 0; place < m_nodesPerWord && ghost < state.size(); ++place) {
            key[word] |= static_cast<std::uint64_t>(state[ghost++]) << (place * m_bitsPerNode);
        }
    }
}

std::uint64_t StateTable::hashOf(const Key& key) const {
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t hash = 0;
    for (int word = 0; word < m_wordsPerState; ++word) {
        hash = (hash ^ key[word]) * goldenRatio;
        hash = (hash ^ hash >> 32) * goldenRatio;
    }
    return hash;
}

std::size_t StateTable::slotOf(const Key& key) const {
    const auto holdsKey = [&](Id id) {
        for (int word = 0; word < m_wordsPerState; ++word) {
            if (m_words[std::size_t{id} * m_wordsPerState + word] != key[word]) {
                return false;
            }
        }
        return true;
    };
    std::size_t slot = hashOf(key) >> (64 - std::countr_zero(m_slots.size()));
    while (m_slots[slot] != emptySlot && !holdsKey(m_slots[slot])) {
        slot = (slot + 1) & (m_slots.size() - 1);
    }
    return slot;
}

void StateTable::grow() {
    if (m_size > emptySlot / 2) {
        throw OverLimit();
    }
    // The old slots stay in place until the new ones are whole, so an interrupted table can still be read.
    const std::size_t capacity = m_slots.size() * 2;
    std::pmr::vector<Id> slots(&m_budget.memory);
    slots.reserve(capacity);
    while (slots.size() < capacity) {
        const std::size_t more = std::min(capacity - slots.size(), slotsClearedAtOnce);
        slots.insert(slots.end(), more, emptySlot);
        m_budget.work.spend(more / 16);
    }
    for (std::size_t id = 0; id < m_size; ++id) {
        m_budget.work.spend();
        Key key;
        for (int word = 0; word < m_wordsPerState; ++word) {
            key[word] = m_words[id * m_wordsPerState + word];
        }
        std::size_t slot = hashOf(key) >> (64 - std::countr_zero(capacity));
        while (slots[slot] != emptySlot) {
            slot = (slot + 1) & (capacity - 1);
        }
        slots[slot] = static_cast<Id>(id);
    }
    m_slots.swap(slots);
}

} // namespace boomoo
