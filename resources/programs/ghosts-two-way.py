# @read
import sys
from collections import deque

# @state
# A state holds the cell numbers of the ghosts a, b and c.
# 一个状态就是鬼 a、b、c 所在格子的编号。
State = tuple[int, ...]
# @neighbours
# A ghost on cell i can go to each cell in neighbours[i].
# 格子 i 上的鬼可以走到 neighbours[i] 中的每个格子。
neighbours: list[list[int]] = []


# @rules
def is_legal(s: State, t: State) -> bool:
  for i, j in (0, 1), (0, 2), (1, 2):
    meet = t[i] == t[j]
    trade = t[i] == s[j] and t[j] == s[i]
    if meet or trade:
      return False
  return True


# @begin
# Side 0 grows from the start, and side 1 from the goal.
# 第 0 侧从起点扩展，第 1 侧从终点扩展。
def fewest_steps(start: State, goal: State) -> int:
  waiting = [deque([start]), deque([goal])]
  dist = [{start: 0}, {goal: 0}]
  # @loop
  while waiting[0] and waiting[1]:
    # @side
    i = 1 if len(waiting[1]) < len(waiting[0]) else 0
    j = 1 - i
    # @take
    for _ in range(len(waiting[i])):
      s = waiting[i].popleft()
      # @move
      for a in neighbours[s[0]]:
        for b in neighbours[s[1]]:
          for c in neighbours[s[2]]:
            t = (a, b, c)
            # @legal
            if not is_legal(s, t):
              continue
            # @other
            if t in dist[j]:
              # @join
              return dist[i][s] + 1 + dist[j][t]
            # @seen
            if t in dist[i]:
              continue
            # @push
            dist[i][t] = dist[i][s] + 1
            waiting[i].append(t)
  # @fail
  return -1


# @number
def solve(rows: list[str], ghosts: int) -> int:
  number: dict[tuple[int, int], int] = {}
  cell_of: dict[str, int] = {}
  for r, row in enumerate(rows):
    for c, x in enumerate(row):
      if x != "#":
        number[r, c] = cell_of[x] = len(number)
  # @state
  start = [cell_of[x] for x in "abc"[:ghosts]]
  goal = [cell_of[x] for x in "ABC"[:ghosts]]

  # @neighbours
  # The moves are: wait, up, down, left and right.
  # 五种走法依次是：不动、上、下、左、右。
  neighbours.clear()
  for r, c in number:
    near = (r, c), (r-1, c), (r+1, c), (r, c-1), (r, c+1)
    floor = [number[n] for n in near if n in number]
    neighbours.append(floor)

  # @spare
  # A missing ghost gets a cell that it cannot leave.
  # 缺少的鬼各得到一个无法离开的格子。
  while len(start) < 3:
    cell = len(neighbours)
    neighbours.append([cell])
    start.append(cell)
    goal.append(cell)
  # @main
  return fewest_steps(tuple(start), tuple(goal))


# @read
for header in sys.stdin:
  width, height, ghosts = map(int, header.split())
  if width == 0:
    break
  # @rows
  # Floor is a space, so each row is read as a whole line.
  # 空地是空格，所以每一行都要整行读入。
  rows = [next(sys.stdin)[:width] for _ in range(height)]
  # @main
  print(solve(rows, ghosts))
