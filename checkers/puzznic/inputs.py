"""Puzznic's input: reading it, writing it, and holding it to the statement."""

from __future__ import annotations

from collections import Counter
from itertools import chain

from checkers.core.game import Cell, neighbours
from checkers.core.text import data_lines, quote, words
from checkers.puzznic.rules import (
    COLOURS,
    EMPTY,
    WALL,
    Board,
    falling,
    matched,
    name,
    pieces,
)

MAX_SIDE = 16
STATEMENT_SIDE = 7


def _row(line: str, above: list[str]) -> str:
    """The row on this line, which must fit under those above it."""
    row, *more = words(line, 2)
    if not above and row.isdigit():
        raise ValueError(
            f"{quote(line)} is no row of walls: give the board inside its outer wall of #, "
            "with no size line"
        )
    if more:
        raise ValueError(f"{quote(line)} has a gap: write . for an empty cell, and no separators")
    for char in row[: MAX_SIDE + 1]:
        if char not in WALL + EMPTY + COLOURS:
            raise ValueError(
                f"{quote(char)} is not a cell: write # for a wall, . for an empty cell, "
                "and the digits 1 to 9 for pieces"
            )
    if len(row) > MAX_SIDE or len(above) == MAX_SIDE:
        raise ValueError(f"the board is larger than {MAX_SIDE}x{MAX_SIDE}")
    if above and len(row) != len(above[0]):
        raise ValueError(
            f"the row is {len(row)} wide, the first {len(above[0])}: "
            "write . for every empty cell, outside the walls too"
        )
    return row


def parse(text: str) -> Board:
    first, rest = data_lines(text)
    rows: list[str] = []
    numbers = []
    for number, line in chain([first], rest):
        try:
            rows.append(_row(line, rows))
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
        numbers.append(number)
    board = tuple(rows)
    for cell in sorted(outside(board).intersection(pieces(board))):
        raise ValueError(
            f"line {numbers[cell[0]]}: the room is open: "
            f"the piece at {name(cell)} can be reached from outside; it needs an outer wall of #"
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
