#include "support/mistaken.h"

#include "support/brute_force.h"

#include <algorithm>
#include <deque>

namespace boomoo::test {
namespace {

bool isAllowed(Mistake mistake, const Places& from, const Places& to, const Places& goals) {
    int movers = 0;
    bool meet = false;
    bool swap = false;
    bool follow = false;
    bool leave = false;
    for (std::size_t a = 0; a < from.size(); ++a) {
        movers += from[a] != to[a] ? 1 : 0;
        leave = leave || (from[a] == goals[a] && to[a] != goals[a]);
        for (std::size_t b = 0; b < a; ++b) {
            meet = meet || to[a] == to[b];
            swap = swap || (from[a] != from[b] && to[a] == from[b] && to[b] == from[a]);
            follow = follow || to[a] == from[b] || to[b] == from[a];
        }
    }
    switch (mistake) {
    case Mistake::AllowsSwaps: return !meet;
    case Mistake::AllowsMeeting: return !swap;
    case Mistake::IgnoresOthers: return true;
    case Mistake::ForbidsFollowing: return !meet && !follow;
    case Mistake::ForbidsWaiting: return !meet && !swap && movers == std::ssize(from);
    case Mistake::StaysAtGoal: return !meet && !swap && !leave;
    case Mistake::OneAtATime: return !meet && movers == 1;
    default: return !meet && !swap;
    }
}

int answerOf(const WrongRule& rule, const GhostMaze& maze) {
    const Places goals = goalsOf(maze);
    std::map<Places, int> steps{{startsOf(maze), 0}};
    for (std::deque queue{startsOf(maze)}; !queue.empty() && !steps.contains(goals); queue.pop_front()) {
        const Places& from = queue.front();
        std::vector<Places> options{from};
        for (std::size_t ghost = 0; ghost < from.size(); ++ghost) {
            for (std::size_t option = options.size(); option > 0; --option) {
                for (const Cell direction : directions) {
                    if (maze.grid.isFloor(from[ghost] + direction)) {
                        options.emplace_back(options[option - 1])[ghost] = from[ghost] + direction;
                    }
                }
            }
        }
        for (const Places& to : options) {
            if (isAllowed(rule.mistake, from, to, goals) && steps.emplace(to, steps[from] + 1).second) {
                queue.push_back(to);
            }
        }
    }
    return steps.contains(goals) ? steps[goals] : -1;
}

bool winsWithout(unsigned lostLines, const std::string& board) {
    for (const char* word : {"MOO", "OOM"}) {
        for (const std::string_view line : {"012", "345", "678", "036", "147", "258", "048", "246"}) {
            if (lostLines % 2 == 0 &&
                std::string{board[line[0] - '0'], board[line[1] - '0'], board[line[2] - '0']} == word) {
                return true;
            }
            lostLines /= 2;
        }
    }
    return false;
}

int answerOf(const WrongRule& rule, const CowMaze& maze) {
    using State = std::pair<Cell, std::string>;
    std::set<State> seen;
    std::set<State> won;
    for (std::deque<State> queue{{*maze.cow, "........."}}; !queue.empty(); queue.pop_front()) {
        const auto& [cell, board] = queue.front();
        if (!maze.grid.isFloor(cell) || !seen.insert(queue.front()).second) {
            continue;
        }
        if (winsWithout(rule.lostLines, board)) {
            won.emplace(rule.mistake == Mistake::CountsCells ? cell : Cell(), board);
            if (rule.mistake != Mistake::WalksOn) {
                continue;
            }
        }
        for (const Cell direction : directions) {
            const Cell to = cell + direction;
            std::string wiped = board;
            if (rule.mistake == Mistake::Overwrites && maze.papers.contains(to)) {
                wiped[maze.papers.at(to).square] = '.';
            }
            queue.emplace_back(to, boardAfter(maze, wiped, to));
            if (rule.mistake == Mistake::MayDecline) {
                queue.emplace_back(to, board);
            }
        }
    }
    return static_cast<int>(won.size());
}

} // namespace

int mistakenAnswer(const WrongRule& rule, const Maze& maze) {
    return std::visit([&rule](const auto& one) { return answerOf(rule, one); }, maze);
}

} // namespace boomoo::test
