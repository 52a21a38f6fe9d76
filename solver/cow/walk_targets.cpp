#include "cow/walk_targets.h"

#include "cow/board_bits.h"

namespace boomoo {

WalkTargets::WalkTargets(std::span<const Board> targets, Budget& budget)
    : m_budget(budget), m_partOf(1U << BoardBits::width, &budget.memory), m_targetsAhead(1) {
    for (std::size_t target = 0; target < targets.size(); ++target) {
        m_missing.emplace(BoardBits::of(targets[target]), target);
        count(BoardBits::of(targets[target]), 1);
    }
}

bool WalkTargets::report(std::uint32_t board, const std::function<Path()>& walk, const WalkFound& found) {
    for (auto [target, end] = m_missing.equal_range(board); target != end; target = m_missing.erase(target)) {
        count(board, -1);
        if (!found(target->second, walk())) {
            return false;
        }
    }
    return true;
}

void WalkTargets::count(std::uint32_t target, int change) {
    std::uint32_t bits = 0;
    do {
        m_budget.work.spend();
        if (m_partOf[bits] == 0) {
            m_partOf[bits] = static_cast<std::uint16_t>(parts());
            m_targetsAhead.push_back(0);
        }
        m_targetsAhead[m_partOf[bits]] += change;
        bits = (bits - target) & target; // This is the next subset of the target's bits.
    } while (bits != 0);
}

} // namespace boomoo
