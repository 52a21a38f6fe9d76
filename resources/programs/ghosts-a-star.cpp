// @read
#include <queue>

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

// @state
// A state holds the cell numbers of the ghosts a, b and c.
// 一个状态就是鬼 a、b、c 所在格子的编号。
using State = array<int, 3>;
State start, goal;

// @neighbours
// A ghost on cell i can go to each cell in neighbours[i].
// 格子 i 上的鬼可以走到 neighbours[i] 中的每个格子。
vector<vector<int>> neighbours;

// @rules
bool isLegal(State s, State t) {
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < i; j++) {
      bool meet = t[i] == t[j];
      bool trade = t[i] == s[j] && t[j] == s[i];
      if (meet || trade) return false;
    }
  return true;
}

// @table
// A maze has at most 147 floor cells, and 2 more are spare.
// 迷宫最多有 147 个空地格子，另有 2 个备用。
const int maxCells = 150;
int g[maxCells][maxCells][maxCells];

// @estimate
// Alone, ghost i needs alone[i][cell] steps from a cell.
// 鬼 i 独自从某格走到终点需要 alone[i][cell] 步。
vector<int> alone[3];

vector<int> stepsTo(int target) {
  vector<int> steps(neighbours.size(), -1);
  queue<int> waiting;
  waiting.push(target);
  steps[target] = 0;
  for (; !waiting.empty(); waiting.pop())
    for (int cell : neighbours[waiting.front()])
      if (steps[cell] == -1) {
        steps[cell] = steps[waiting.front()] + 1;
        waiting.push(cell);
      }
  return steps;
}

int h(State s) {
  return max(
      {alone[0][s[0]], alone[1][s[1]], alone[2][s[2]]});
}

// @heap
// The least f comes first, then the least h, then the oldest.
// f 最小的先出堆；f 相同时先取 h 小的，再取先入堆的。
using Entry = tuple<int, int, int, State>;
using Heap =
    priority_queue<Entry, vector<Entry>, greater<Entry>>;

// @begin
int fewestSteps() {
  for (int i = 0; i < 3; i++)
    alone[i] = stepsTo(goal[i]);
  memset(g, -1, sizeof g);
  g[start[0]][start[1]][start[2]] = 0;
  Heap heap;
  int pushes = 0;
  heap.emplace(h(start), h(start), pushes++, start);
  // @loop
  while (!heap.empty()) {
    // @take
    int f = get<0>(heap.top());
    State s = get<3>(heap.top());
    heap.pop();
    int steps = g[s[0]][s[1]][s[2]];
    // A shorter way to s may have been found since the push.
    // 入堆之后，可能已经找到了通往 s 的更短走法。
    if (f > steps + h(s)) continue;
    // @goal
    if (s == goal) return steps;
    // @move
    for (int a : neighbours[s[0]])
      for (int b : neighbours[s[1]])
        for (int c : neighbours[s[2]]) {
          State t = {a, b, c};
          // @legal
          if (!isLegal(s, t)) continue;
          // @seen
          int& known = g[a][b][c];
          if (known != -1 && known <= steps + 1) continue;
          // @push
          known = steps + 1;
          heap.emplace(known + h(t), h(t), pushes++, t);
        }
  }
  // @fail
  return -1;
}

// @number
void numberTheFloor(const vector<string>& rows, int width) {
  int height = rows.size(), cells = 0;
  vector<vector<int>> number(height, vector<int>(width));
  for (int r = 0; r < height; r++)
    for (int c = 0; c < width; c++) {
      char x = rows[r][c];
      if (x == '#') continue;
      number[r][c] = cells++;
      // @state
      if ('a' <= x && x <= 'c') start[x - 'a'] = number[r][c];
      if ('A' <= x && x <= 'C') goal[x - 'A'] = number[r][c];
    }

  // @neighbours
  // The moves are: wait, up, down, left and right.
  // 五种走法依次是：不动、上、下、左、右。
  const int down[] = {0, -1, 1, 0, 0};
  const int right[] = {0, 0, 0, -1, 1};
  neighbours.assign(cells, {});
  for (int r = 1; r < height - 1; r++)
    for (int c = 1; c < width - 1; c++) {
      if (rows[r][c] == '#') continue;
      for (int move = 0; move < 5; move++) {
        int r2 = r + down[move], c2 = c + right[move];
        if (rows[r2][c2] != '#')
          neighbours[number[r][c]].push_back(number[r2][c2]);
      }
    }
}

// @spare
// A missing ghost gets a cell that it cannot leave.
// 缺少的鬼各得到一个无法离开的格子。
void addSpareGhosts(int ghosts) {
  for (int i = ghosts; i < 3; i++) {
    int cell = neighbours.size();
    neighbours.push_back({cell});
    start[i] = goal[i] = cell;
  }
}

// @read
int main() {
  int width, height, ghosts;
  while (cin >> width >> height >> ghosts && width > 0) {
    // @rows
    // Floor is a space, so each row is read as a whole line.
    // 空地是空格，所以每一行都要整行读入。
    vector<string> rows(height);
    for (string& row : rows)
      getline(cin >> ws, row);
    // @main
    numberTheFloor(rows, width);
    addSpareGhosts(ghosts);
    cout << fewestSteps() << "\n";
  }
}
