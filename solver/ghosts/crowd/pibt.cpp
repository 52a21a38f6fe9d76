// This is priority inheritance with backtracking (PIBT; Okumura and others, 2019). A ghost takes the best
// node that is left; if another stands there, that one must choose at once, and if it finds nothing the first
// tries its next best. In corridors that alone would push ghosts into dead ends for ever, so two that must
// pass each other back out together to the nearest junction (Okumura, 2023).

#include "ghosts/crowd/pibt.h"

#include <utility>

namespace boomoo {

Pibt::Pibt(const Team& team, Random& random, Budget& budget)
    : m_team(team),
      m_random(random),
      m_budget(budget),
      m_standing(team.graph.size(), nobody, &budget.memory),
      m_arriving(team.graph.size(), nobody, &budget.memory) {}

std::span<const Node> Pibt::step(std::span<const Node> state, std::span<const int> order,
                                 std::span<const Node> forced) {
    m_budget.work.spend(2 * state.size());
    m_now = state;
    m_next.assign(state.size(), noNode);
    for (std::size_t ghost = 0; ghost < state.size(); ++ghost) {
        m_standing[state[ghost]] = static_cast<std::int16_t>(ghost);
    }
    bool isLegal = true;
    for (std::size_t turn = 0; turn < order.size() && isLegal; ++turn) {
        const int ghost = order[turn];
        isLegal = turn < forced.size() ? claim(ghost, forced[turn]) : m_next[ghost] != noNode || push(ghost);
    }
    for (std::size_t ghost = 0; ghost < state.size(); ++ghost) {
        m_standing[state[ghost]] = nobody;
        if (m_next[ghost] != noNode) {
            m_arriving[m_next[ghost]] = nobody;
        }
    }
    return isLegal ? std::span<const Node>(m_next) : std::span<const Node>();
}

bool Pibt::claim(int ghost, Node node) {
    if (m_arriving[node] != nobody ||
        (m_standing[node] != nobody && m_next[m_standing[node]] == m_now[ghost])) {
        return false;
    }
    m_next[ghost] = node;
    m_arriving[node] = static_cast<std::int16_t>(ghost);
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): each level is another ghost, so there are 26 at most.
bool Pibt::push(int ghost) {
    const Node here = m_now[ghost];
    // The node nearest to the goal comes first, and chance decides between equals.
    std::array<std::pair<int, Node>, directions.size() + 1> ranked;
    std::size_t count = 0;
    for (const Node node : m_team.graph.options(here)) {
        std::size_t place = count++;
        for (ranked[place] = {(distance(ghost, node) - distance(ghost, here)) * 64 + m_random.below(64),
                              node};
             place > 0 && ranked[place] < ranked[place - 1]; --place) {
            std::swap(ranked[place], ranked[place - 1]);
        }
    }
    const int partner = partnerToPass(ghost, ranked.front().second);
    for (std::size_t choice = 0; choice < count; ++choice) {
        const Node node = ranked[partner == nobody ? choice : count - 1 - choice].second;
        if (!claim(ghost, node)) {
            continue;
        }
        if (const int other = m_standing[node]; other != nobody && m_next[other] == noNode && !push(other)) {
            continue;
        }
        if (choice == 0 && partner != nobody && m_next[partner] == noNode) {
            claim(partner, here);
        }
        return true;
    }
    m_next[ghost] = here;
    m_arriving[here] = static_cast<std::int16_t>(ghost);
    return false;
}

int Pibt::partnerToPass(int ghost, Node ahead) {
    const Node here = m_now[ghost];
    if (ahead == here) {
        return nobody;
    }
    if (const int other = m_standing[ahead];
        other != nobody && m_next[other] == noNode && mustPass(ghost, other, here, ahead)) {
        return canBackOut(ahead, here) ? other : nobody;
    }
    // The partner may also be a ghost behind, which would have to pass this one if both went on into the
    // corridor.
    for (const Node node : m_team.graph.neighbours(here)) {
        if (const int other = m_standing[node];
            other != nobody && node != ahead && mustPass(other, ghost, here, ahead)) {
            return canBackOut(ahead, here) ? other : nobody;
        }
    }
    return nobody;
}

bool Pibt::mustPass(int pusher, int pushed, Node behind, Node ahead) {
    while (distance(pusher, ahead) < distance(pusher, behind)) {
        const Node next = wayOn(behind, ahead);
        if (next == junction) {
            return false;
        }
        if (next == noNode) {
            break;
        }
        behind = std::exchange(ahead, next);
    }
    return distance(pushed, behind) < distance(pushed, ahead) &&
           (distance(pusher, behind) == 0 || distance(pusher, ahead) < distance(pusher, behind));
}

bool Pibt::canBackOut(Node from, Node into) {
    for (Node behind = from; into != from && into != noNode;
         behind = std::exchange(into, wayOn(behind, into))) {
        if (into == junction) {
            return true;
        }
    }
    return false;
}

Node Pibt::wayOn(Node behind, Node node) {
    m_budget.work.spend();
    Node way = noNode;
    for (const Node next : m_team.graph.neighbours(node)) {
        const bool isParked = m_standing[next] != nobody && m_team.agents[m_standing[next]].goal == next;
        if (next != behind && (!isParked || m_team.graph.neighbours(next).size() > 1)) {
            way = way == noNode ? next : junction;
        }
    }
    return way;
}

} // namespace boomoo
