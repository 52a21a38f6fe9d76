# @depth
import sys

sys.setrecursionlimit(10_000)

# @read
# A cell is "###", "...", "BBB", or a paper such as "M12".
# 格子是 "###"、"..."、"BBB"，或 "M12" 这样的纸条。
side = int(input())
cells: list[list[str]] = []
for r in range(side):
  row = input()
  cells.append([row[3*c : 3*c + 3] for c in range(side)])
  if "BBB" in cells[r]:
    start_row, start_column = r, cells[r].index("BBB")

# @bits
# A square takes two bits: 0 is empty, 1 is M and 2 is O.
# 每个方格占两位：0 是空，1 是 M，2 是 O。
M, O = 1, 2


# @get
def letter_at(board: int, square: int) -> int:
  return (board >> 2 * (8 - square)) & 3


# @put
def after_stepping(board: int, cell: str) -> int:
  if cell[0] not in "MO":
    return board
  letter = M if cell[0] == "M" else O
  # @square
  square = 3 * (int(cell[1]) - 1) + (int(cell[2]) - 1)
  # @put
  if letter_at(board, square) != 0:
    return board
  return board | (letter << 2 * (8 - square))


# @lines
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6),
         (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def reads_moo(board: int) -> bool:
  for line in LINES:
    word = [letter_at(board, square) for square in line]
    if word == [M, O, O] or word == [O, O, M]:
      return True
  return False


# @state
seen: set[int] = set()


def state_of(r: int, c: int, board: int) -> int:
  return r << 23 | c << 18 | board


# @wins
wins: set[int] = set()


# @visit
def visit(r: int, c: int, board: int) -> None:
  # @testwin
  if reads_moo(board):
    # @win
    wins.add(board)
    return
  # @loop
  # She tries up, down, left and right.
  # 她依次尝试上、下、左、右。
  for r2, c2 in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
    if cells[r2][c2] == "###":
      continue
    # @write
    board2 = after_stepping(board, cells[r2][c2])
    # @seen
    if state_of(r2, c2, board2) in seen:
      continue
    # @mark
    seen.add(state_of(r2, c2, board2))
    # @call
    visit(r2, c2, board2)
  # @return
  # Every way from here has been tried.
  # 从这里出发的走法都试过了。


# @begin
seen.add(state_of(start_row, start_column, 0))
visit(start_row, start_column, 0)
# @print
print(len(wins))
