#include <iostream>
#include <string>
#include <vector>
using namespace std;

// rows[r][c] is '#' for a wall and ' ' for floor.
// The letters a, b, c are starts, and A, B, C are goals.
// rows[r][c] 为 '#' 是墙，为 ' ' 是空地。
// 字母 a、b、c 是起点，A、B、C 是终点。
int fewestSteps(const vector<string>& rows, int ghosts) {
  // 1. Number the floor, and list each cell's neighbours.
  // 2. Give each missing ghost a cell of its own.
  // 3. Search the states breadth-first.
  // 1. 给空地编号，并列出每个格子的邻居。
  // 2. 给每个缺少的鬼一个单独的格子。
  // 3. 对状态做广度优先搜索。
  cerr << rows.size() << " rows, " << ghosts << " ghosts\n";
  return 0;
}

int main() {
  int width, height, ghosts;
  while (cin >> width >> height >> ghosts && width > 0) {
    // Floor is a space, so each row is read as a whole line.
    // 空地是空格，所以每一行都要整行读入。
    vector<string> rows(height);
    for (string& row : rows)
      getline(cin >> ws, row);
    cout << fewestSteps(rows, ghosts) << "\n";
  }
}
