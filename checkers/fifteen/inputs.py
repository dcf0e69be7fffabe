"""The sliding puzzle's input: reading it, writing it, and holding it to the statement."""

from __future__ import annotations

from checkers.core.text import integers, lines, require_end, require_range
from checkers.fifteen.rules import Board

MAX_SIDE = 64
STATEMENT_SIDE = 20


def parse(text: str) -> Board:
    rest = lines(text)
    first = next(rest, None)
    if first is None:
        raise ValueError("the file is empty")
    rows, columns = integers(first, 2, "the size 'N M'")
    require_range("N", rows, 1, MAX_SIDE, f"line {first[0]}: ")
    require_range("M", columns, 1, MAX_SIDE, f"line {first[0]}: ")
    line_of: dict[int, int] = {}  # for each tile, in reading order
    for row in range(1, rows + 1):
        line = next(rest, None)
        number = line[0] if line else 0
        for tile in integers(line, columns, f"row {row} of {rows}"):
            require_range("a tile", tile, 0, rows * columns - 1, f"line {number}: ")
            if tile in line_of:
                raise ValueError(f"line {number}: tile {tile} is already on line {line_of[tile]}")
            line_of[tile] = number
    require_end(rest, "the last row")
    return Board(rows, columns, tuple(line_of))


def render(board: Board) -> str:
    rows, columns, tiles = board
    grid = (tiles[start : start + columns] for start in range(0, len(tiles), columns))
    return "".join(" ".join(map(str, line)) + "\n" for line in [(rows, columns), *grid])


def validate(board: Board) -> None:
    require_range("N", board.rows, 1, STATEMENT_SIDE)
    require_range("M", board.columns, 1, STATEMENT_SIDE)
