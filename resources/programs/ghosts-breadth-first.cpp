// @read
#include <queue>

#include <array>
#include <cstring>
#include <iostream>
#include <string>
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
int dist[maxCells][maxCells][maxCells];

// @begin
int fewestSteps() {
  // -1 means "not seen yet".
  // -1 表示“还没见过”。
  memset(dist, -1, sizeof dist);
  queue<State> waiting;
  waiting.push(start);
  dist[start[0]][start[1]][start[2]] = 0;
  // @loop
  while (!waiting.empty()) {
    // @take
    State s = waiting.front();
    waiting.pop();
    // @move
    for (int a : neighbours[s[0]])
      for (int b : neighbours[s[1]])
        for (int c : neighbours[s[2]]) {
          State t = {a, b, c};
          // @legal
          if (!isLegal(s, t)) continue;
          // @seen
          if (dist[a][b][c] != -1) continue;
          // @push
          dist[a][b][c] = dist[s[0]][s[1]][s[2]] + 1;
          waiting.push(t);
          // @goal
          if (t == goal) return dist[a][b][c];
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
