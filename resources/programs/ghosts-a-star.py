# @read
import sys
from collections import deque
from heapq import heappop, heappush
from itertools import count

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


# @estimate
def steps_to(target: int) -> dict[int, int]:
  steps = {target: 0}
  waiting = deque([target])
  while waiting:
    here = waiting.popleft()
    for cell in neighbours[here]:
      if cell not in steps:
        steps[cell] = steps[here] + 1
        waiting.append(cell)
  return steps


def fewest_steps(start: State, goal: State) -> int:
  # Alone, ghost i needs alone[i][cell] steps from a cell.
  # 鬼 i 独自从某格走到终点需要 alone[i][cell] 步。
  alone = [steps_to(cell) for cell in goal]

  def h(s: State) -> int:
    return max(alone[i][s[i]] for i in range(3))

  # @heap
  # The heap orders by f, then by h, and then by age.
  # f 最小的先出堆；f 相同时先取 h 小的，再取先入堆的。
  age = count()
  heap = [(h(start), h(start), next(age), start)]
  # @begin
  g = {start: 0}
  # @loop
  while heap:
    # @take
    f, _, _, s = heappop(heap)
    # A shorter way to s may have been found since the push.
    # 入堆之后，可能已经找到了通往 s 的更短走法。
    if f > g[s] + h(s):
      continue
    # @goal
    if s == goal:
      return g[s]
    # @move
    for a in neighbours[s[0]]:
      for b in neighbours[s[1]]:
        for c in neighbours[s[2]]:
          t = (a, b, c)
          # @legal
          if not is_legal(s, t):
            continue
          # @seen
          if t in g and g[t] <= g[s] + 1:
            continue
          # @push
          g[t] = g[s] + 1
          heappush(heap, (g[t] + h(t), h(t), next(age), t))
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
