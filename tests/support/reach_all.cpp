#include "support/reach_all.h"

#include "ghosts/joint_moves.h"

namespace boomoo::test {

bool reachAll(const Team& team, StateTable& table, std::size_t mostStates, Budget& budget) {
    std::vector<Node> state = team.starts();
    table.insert(state);
    for (StateTable::Id id = 0; id < table.size() && table.size() <= mostStates; ++id) {
        table.read(id, state);
        forEachJointMove(team.graph, state, budget, [&table](std::span<const Node> next) {
            table.insert(next);
            return true;
        });
    }
    return table.size() <= mostStates;
}

} // namespace boomoo::test
