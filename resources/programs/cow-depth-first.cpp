// @read
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

// A cell is "###", "...", "BBB", or a paper such as "M12".
// 格子是 "###"、"..."、"BBB"，或 "M12" 这样的纸条。
string cells[25][25];

// @bits
// A square takes two bits: 0 is empty, 1 is M and 2 is O.
// 每个方格占两位：0 是空，1 是 M，2 是 O。
const int letterM = 1, letterO = 2;

// @get
int letterAt(int board, int square) {
  return (board >> 2 * (8 - square)) & 3;
}

// @put
int afterStepping(int board, const string& cell) {
  if (cell[0] != 'M' && cell[0] != 'O') return board;
  int letter = cell[0] == 'M' ? letterM : letterO;
  // @square
  int square = 3 * (cell[1] - '1') + (cell[2] - '1');
  // @put
  if (letterAt(board, square) != 0) return board;
  return board | (letter << 2 * (8 - square));
}

// @lines
const int lines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8},
                         {0, 3, 6}, {1, 4, 7}, {2, 5, 8},
                         {0, 4, 8}, {2, 4, 6}};

bool readsMoo(int board) {
  for (const auto& line : lines) {
    if (letterAt(board, line[1]) != letterO) continue;
    int first = letterAt(board, line[0]);
    int last = letterAt(board, line[2]);
    if (first == letterM && last == letterO) return true;
    if (first == letterO && last == letterM) return true;
  }
  return false;
}

// @state
vector<bool> seen(1 << 28);

int stateOf(int r, int c, int board) {
  return r << 23 | c << 18 | board;
}

// @wins
set<int> wins;

// @visit
void visit(int r, int c, int board) {
  // @testwin
  if (readsMoo(board)) {
    // @win
    wins.insert(board);
    return;
  }
  // @loop
  // She tries up, down, left and right.
  // 她依次尝试上、下、左、右。
  const int down[] = {-1, 1, 0, 0};
  const int right[] = {0, 0, -1, 1};
  for (int move = 0; move < 4; move++) {
    int r2 = r + down[move], c2 = c + right[move];
    if (cells[r2][c2][0] == '#') continue;
    // @write
    int board2 = afterStepping(board, cells[r2][c2]);
    // @seen
    if (seen[stateOf(r2, c2, board2)]) continue;
    // @mark
    seen[stateOf(r2, c2, board2)] = true;
    // @call
    visit(r2, c2, board2);
  }
  // @return
  // Every way from here has been tried.
  // 从这里出发的走法都试过了。
}

// @read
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
  // @begin
  seen[stateOf(startRow, startColumn, 0)] = true;
  visit(startRow, startColumn, 0);
  // @print
  cout << wins.size() << "\n";
}
