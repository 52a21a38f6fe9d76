import sys

# A cell is "###", "...", "BBB", or a paper such as "M12".
# 格子是 "###"、"..."、"BBB"，或 "M12" 这样的纸条。
side = int(input())
cells: list[list[str]] = []
for r in range(side):
  row = input()
  cells.append([row[3*c : 3*c + 3] for c in range(side)])
  if "BBB" in cells[r]:
    start_row, start_column = r, cells[r].index("BBB")


def winning_boards(r: int, c: int) -> int:
  # 1. Keep a board in an int, with two bits for a square.
  # 2. Visit each state (cell, board) once, depth-first.
  # 3. Count the different boards that read MOO.
  # 1. 用一个 int 存棋盘，每个方格占两位。
  # 2. 用深度优先搜索把每个状态（格子，棋盘）访问一次。
  # 3. 统计能读出 MOO 的不同棋盘。
  print("start:", r, c, file=sys.stderr)
  return 0


print(winning_boards(start_row, start_column))
