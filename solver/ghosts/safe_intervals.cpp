#include "ghosts/safe_intervals.h"

#include <algorithm>

namespace boomoo {
namespace {

struct Stay {
    Node node;
    int first;
    int last;
    Node next;
};

std::pmr::vector<Stay> sortedStays(std::span<const Route> routes, Budget& budget) {
    std::pmr::vector<Stay> stays(&budget.memory);
    for (const Route& route : routes) {
        budget.work.spend(route.size());
        for (int step = 0; step < std::ssize(route); ++step) {
            if (step > 0 && route[step] == route[step - 1]) {
                continue;
            }
            if (step > 0) {
                stays.back().last = step - 1;
                stays.back().next = route[step];
            }
            stays.push_back({route[step], step, SafeIntervals::forever, noNode});
        }
    }
    // The number of comparisons depends on the standard library, so it must not count as work.
    std::size_t comparisons = 0;
    std::ranges::sort(stays, [&](const Stay& a, const Stay& b) {
        if (++comparisons % 65536 == 0) {
            budget.watchdog.check();
        }
        return std::pair(a.node, a.first) < std::pair(b.node, b.first);
    });
    return stays;
}

} // namespace

SafeIntervals::SafeIntervals(const FloorGraph& graph, std::span<const Route> routes, Budget& budget)
    : m_firstInterval(&budget.memory), m_intervals(&budget.memory) {
    const std::pmr::vector<Stay> stays = sortedStays(routes, budget);
    m_firstInterval.reserve(graph.size() + 1);
    m_intervals.reserve(graph.size() + stays.size());
    auto stay = stays.begin();
    for (Node node = 0; node < graph.size(); ++node) {
        budget.work.spend();
        m_firstInterval.push_back(static_cast<int>(m_intervals.size()));
        Interval open{0, forever, noNode};
        for (; stay != stays.end() && stay->node == node; ++stay) {
            if (open.first < stay->first) {
                m_intervals.push_back({open.first, stay->first - 1, open.leaverWentTo});
            }
            open = {stay->last + 1, forever, stay->next};
        }
        if (open.first <= forever) {
            m_intervals.push_back(open);
        }
    }
    m_firstInterval.push_back(static_cast<int>(m_intervals.size()));
}

int SafeIntervals::intervalFrom(Node node, int step) const {
    int number = firstInterval(node);
    while (number < firstInterval(node + 1) && interval(number).last < step) {
        ++number;
    }
    return number;
}

} // namespace boomoo
