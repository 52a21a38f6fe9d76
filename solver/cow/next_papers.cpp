#include "cow/next_papers.h"

namespace boomoo {

NextPapers::NextPapers(const CowGraph& graph, Budget& budget)
    : m_graph(graph),
      m_budget(budget),
      m_lastFlood(graph.floor.size(), &budget.memory),
      m_queue(graph.floor.size(), &budget.memory) {
    m_everyPaper = flood(~0U, (1U << BoardBits::width) - 1);
}

std::uint32_t NextPapers::find(std::uint32_t index, std::uint32_t filled) {
    // What she could reach with one square fewer filled, she still can.
    std::uint32_t met = 0;
    for (int square = 0; square < Board::squares; ++square) {
        met |= m_papers[index & ~(1U << square)].value_or(0);
    }
    return m_papers[index].emplace((met & ~filled) | flood(filled, m_everyPaper & ~filled & ~met));
}

std::uint32_t NextPapers::flood(std::uint32_t spent, std::uint32_t wanted) {
    std::uint32_t met = 0;
    int queued = 0;
    m_queue[queued++] = m_graph.start;
    m_lastFlood[m_graph.start] = ++m_floods;
    for (int next = 0; next < queued && (wanted & ~met) != 0; ++next) {
        for (const Node node : m_graph.floor.neighbours(m_queue[next])) {
            if (m_lastFlood[node] != m_floods) {
                m_lastFlood[node] = m_floods;
                met |= m_graph.writes[node];
                if ((m_graph.writes[node] & ~spent) == 0) {
                    m_queue[queued++] = node;
                }
            }
        }
    }
    m_budget.work.spend(queued);
    return met & wanted;
}

} // namespace boomoo
