// A contestant's solution for the cow, with a bug: a paper replaces the letter in its square.

#include <iostream>
#include <set>
#include <string>
#include <vector>

namespace {

bool wins(const std::string& board) {
    for (const std::string squares : {"012", "345", "678", "036", "147", "258", "048", "246"}) {
        const std::string line{board[squares[0] - '0'], board[squares[1] - '0'], board[squares[2] - '0']};
        if (line == "MOO" || line == "OOM") {
            return true;
        }
    }
    return false;
}

} // namespace

int main() {
    int side = 0;
    std::string maze;
    std::cin >> side;
    for (std::string row; std::cin >> row;) {
        maze += row;
    }
    using State = std::pair<int, std::string>;
    std::vector<State> stack{{static_cast<int>(maze.find('B')), "........."}};
    std::set<State> seen;
    std::set<std::string> won;
    while (!stack.empty()) {
        const int at = stack.back().first;
        std::string board = stack.back().second;
        stack.pop_back();
        if (maze[at] == 'M' || maze[at] == 'O') {
            board[3 * (maze[at + 1] - '1') + maze[at + 2] - '1'] = maze[at];
        }
        if (wins(board)) {
            won.insert(board);
        } else if (maze[at] != '#' && seen.emplace(at, board).second) {
            for (const int way : {-3 * side, 3 * side, -3, 3}) {
                stack.emplace_back(at + way, board);
            }
        }
    }
    std::cout << won.size() << '\n';
}
