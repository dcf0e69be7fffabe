"""Puzznic's input: reading it, writing it, and holding it to the statement."""

from __future__ import annotations

from collections import Counter

from checkers.core.game import Cell
from checkers.core.text import lines, quote
from checkers.puzznic.rules import (
    COLOURS,
    EMPTY,
    WALL,
    Board,
    falling,
    matched,
    name,
    neighbours,
    pieces,
)

MAX_SIDE = 16
STATEMENT_SIDE = 7


def parse(text: str) -> Board:
    rows: list[str] = []
    numbers = []
    for number, row in lines(text):
        for char in row[: MAX_SIDE + 1]:
            if char not in WALL + EMPTY + COLOURS:
                raise ValueError(f"line {number}: {quote(char)} is not #, . or a colour 1 to 9")
        if len(row) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise ValueError(f"line {number}: the board is larger than {MAX_SIDE}x{MAX_SIDE}")
        if rows and len(row) != len(rows[0]):
            raise ValueError(f"line {number}: the row is {len(row)} wide, the first {len(rows[0])}")
        rows.append(row)
        numbers.append(number)
    if not rows:
        raise ValueError("the file is empty")
    board = tuple(rows)
    for cell in sorted(outside(board).intersection(pieces(board))):
        raise ValueError(
            f"line {numbers[cell[0]]}: the room is open: "
            f"the piece at {name(cell)} can be reached from outside"
        )
    return board


def outside(board: Board) -> set[Cell]:
    """The cells that can be reached from beyond the board without crossing a wall."""
    height, width = len(board), len(board[0])
    todo = [(r, c) for r in range(height) for c in (0, width - 1)]
    todo += [(r, c) for r in (0, height - 1) for c in range(width)]
    reached = set()
    while todo:
        r, c = cell = todo.pop()
        if 0 <= r < height and 0 <= c < width and board[r][c] != WALL and cell not in reached:
            reached.add(cell)
            todo += neighbours(cell)
    return reached


def render(board: Board) -> str:
    return "".join(row + "\n" for row in board)


def validate(board: Board) -> None:
    if max(len(board), len(board[0])) > STATEMENT_SIDE:
        raise ValueError(
            f"the board is {len(board)}x{len(board[0])}, over {STATEMENT_SIDE}x{STATEMENT_SIDE}"
        )
    counts = Counter(pieces(board).values())
    if not counts:
        raise ValueError("the board has no piece")
    for colour, count in counts.items():
        if count == 1:
            raise ValueError(f"colour {colour} has only one piece")
    for number, row in enumerate(board, 1):
        if set(row) == {EMPTY}:
            raise ValueError(f"row {number} has only empty cells")
    for cell in sorted(falling(board)):
        raise ValueError(f"the piece at {name(cell)} is falling at the start")
    for cell in sorted(matched(board)):
        raise ValueError(f"the piece at {name(cell)} touches an equal piece at the start")
