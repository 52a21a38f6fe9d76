// A contestant's solution for the ghosts, with a bug: it lets two of them trade places.

#include <queue>

#include <array>
#include <iostream>
#include <string>
#include <unordered_map>

namespace {

constexpr bool refusesSwaps = false;

using State = std::array<int, 3>; // An absent ghost is at 0, which is wall.

int keyOf(State state) {
    return state[0] << 16 | state[1] << 8 | state[2];
}

bool clash(State from, State to, int a, int b) {
    return from[b] != 0 && (to[a] == to[b] || (refusesSwaps && to[a] == from[b] && to[b] == from[a]));
}

int fewestSteps(const std::string& maze, int width, State start, State goal) {
    const std::array<int, 5> ways{{0, -width, width, -1, 1}};
    std::unordered_map<int, int> steps{{keyOf(start), 0}};
    for (std::queue<State> queue({start}); !queue.empty() && queue.front() != goal; queue.pop()) {
        const State from = queue.front();
        for (int choices = 0; choices < 125; ++choices) {
            State to = from;
            bool isOpen = true;
            for (int ghost = 0, rest = choices; ghost < 3; ++ghost, rest /= 5) {
                to[ghost] += ways[rest % 5];
                isOpen = isOpen && (from[ghost] == 0 ? rest % 5 == 0 : maze[to[ghost]] != '#');
            }
            if (isOpen && !clash(from, to, 0, 1) && !clash(from, to, 0, 2) && !clash(from, to, 1, 2) &&
                steps.emplace(keyOf(to), steps[keyOf(from)] + 1).second) {
                queue.push(to);
            }
        }
    }
    return steps[keyOf(goal)];
}

} // namespace

int main() {
    for (int width = 0, height = 0, ghosts = 0; std::cin >> width >> height >> ghosts && width > 0;) {
        std::string maze;
        for (std::string row; height > 0; --height) {
            std::getline(std::cin >> std::ws, row);
            maze += row;
        }
        State start{};
        State goal{};
        for (int ghost = 0; ghost < ghosts; ++ghost) {
            start[ghost] = static_cast<int>(maze.find(static_cast<char>('a' + ghost)));
            goal[ghost] = static_cast<int>(maze.find(static_cast<char>('A' + ghost)));
        }
        std::cout << fewestSteps(maze, width, start, goal) << '\n';
    }
}
