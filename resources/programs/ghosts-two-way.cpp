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
int dist[2][maxCells][maxCells][maxCells];

// @begin
// Side 0 grows from the start, and side 1 from the goal.
// 第 0 侧从起点扩展，第 1 侧从终点扩展。
int fewestSteps() {
  memset(dist, -1, sizeof dist);
  queue<State> waiting[2];
  waiting[0].push(start);
  waiting[1].push(goal);
  dist[0][start[0]][start[1]][start[2]] = 0;
  dist[1][goal[0]][goal[1]][goal[2]] = 0;
  // @loop
  while (!waiting[0].empty() && !waiting[1].empty()) {
    // @side
    int i = waiting[1].size() < waiting[0].size() ? 1 : 0;
    int j = 1 - i;
    // @take
    for (int left = waiting[i].size(); left > 0; left--) {
      State s = waiting[i].front();
      waiting[i].pop();
      int steps = dist[i][s[0]][s[1]][s[2]];
      // @move
      for (int a : neighbours[s[0]])
        for (int b : neighbours[s[1]])
          for (int c : neighbours[s[2]]) {
            State t = {a, b, c};
            // @legal
            if (!isLegal(s, t)) continue;
            // @other
            if (dist[j][a][b][c] != -1)
              // @join
              return steps + 1 + dist[j][a][b][c];
            // @seen
            if (dist[i][a][b][c] != -1) continue;
            // @push
            dist[i][a][b][c] = steps + 1;
            waiting[i].push(t);
          }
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
