#include <iostream>
#include <string>
using namespace std;

// A cell is "###", "...", "BBB", or a paper such as "M12".
// 格子是 "###"、"..."、"BBB"，或 "M12" 这样的纸条。
string cells[25][25];

int winningBoards(int startRow, int startColumn) {
  // 1. Keep a board in an int, with two bits for a square.
  // 2. Visit each state (cell, board) once, depth-first.
  // 3. Count the different boards that read MOO.
  // 1. 用一个 int 存棋盘，每个方格占两位。
  // 2. 用深度优先搜索把每个状态（格子，棋盘）访问一次。
  // 3. 统计能读出 MOO 的不同棋盘。
  cerr << "start: " << startRow << " " << startColumn << "\n";
  return 0;
}

int main() {
  int side, startRow = 0, startColumn = 0;
  cin >> side;
  for (int r = 0; r < side; r++) {
    string row;
    cin >> row;
    for (int c = 0; c < side; c++) {
      cells[r][c] = row.substr(3 * c, 3);
      if (cells[r][c] == "BBB") {
        startRow = r;
        startColumn = c;
      }
    }
  }
  cout << winningBoards(startRow, startColumn) << "\n";
}
