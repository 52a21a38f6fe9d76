import sys


# rows[r][c] is "#" for a wall and " " for floor.
# The letters a, b, c are starts, and A, B, C are goals.
# rows[r][c] 为 "#" 是墙，为 " " 是空地。
# 字母 a、b、c 是起点，A、B、C 是终点。
def fewest_steps(rows: list[str], ghosts: int) -> int:
  # 1. Number the floor, and list each cell's neighbours.
  # 2. Give each missing ghost a cell of its own.
  # 3. Search the states breadth-first.
  # 1. 给空地编号，并列出每个格子的邻居。
  # 2. 给每个缺少的鬼一个单独的格子。
  # 3. 对状态做广度优先搜索。
  print(len(rows), "rows,", ghosts, "ghosts", file=sys.stderr)
  return 0


for header in sys.stdin:
  width, height, ghosts = map(int, header.split())
  if width == 0:
    break
  # Floor is a space, so each row is read as a whole line.
  # 空地是空格，所以每一行都要整行读入。
  rows = [next(sys.stdin)[:width] for _ in range(height)]
  print(fewest_steps(rows, ghosts))
