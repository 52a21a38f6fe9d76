#include "judge/suite.h"

namespace boomoo {

std::optional<Test> makeEntry(const Suite& suite, std::size_t index, std::uint64_t seed,
                              const Control& control) {
    Random random(seed * suite.entries.size() + index);
    Budget budget(control);
    std::optional<Test> test;
    budget.run([&] { test = makeTest(suite.entries[index].make(random, budget), control); });
    return test;
}

Bug bugOfAMaze(Fact::Id id, std::function<bool(const Maze&, int, Budget&)> catches) {
    return {{id}, [catches = std::move(catches)](const Test& test, Budget& budget) {
                for (std::size_t index = 0; index < test.mazes.size(); ++index) {
                    if (catches(test.mazes[index], test.answers[index], budget)) {
                        return true;
                    }
                }
                return false;
            }};
}

} // namespace boomoo
