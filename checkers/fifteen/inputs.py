"""The sliding puzzle's input: reading it, writing it, and holding it to the statement."""

from __future__ import annotations

from contextlib import suppress
from itertools import islice

from checkers.core.text import (
    Line,
    data_lines,
    integers,
    quote,
    require_end,
    require_range,
    words,
)
from checkers.fifteen.rules import BLANK, Board

MAX_SIDE = 64
STATEMENT_SIDE = 20

_BLANK_CURE = f"the blank is written {BLANK}"


def parse(text: str) -> Board:
    first, rest = data_lines(text)
    lines = [first, *islice(rest, MAX_SIDE + 1)]  # one more than the largest board has
    where = f"line {first[0]}: "
    width = len(words(first[1], MAX_SIDE + 1))
    if width > 2 or _is_two_column_grid(lines):
        if len(lines) == 1:
            raise ValueError(
                f"{where}the tiles are on one line with no size: "
                "write 'N M' first, and then each row on a line of its own"
            )
        if max(len(lines), width) > MAX_SIDE:
            raise ValueError(f"{where}the board is larger than {MAX_SIDE}x{MAX_SIDE}")
        return _parse_grid(lines, len(lines), width)
    size = _numbers(first, width, "the size 'N M'")
    rows, columns = size[0], size[-1]  # one number is a square's side
    require_range("N", rows, 1, MAX_SIDE, where)
    require_range("M", columns, 1, MAX_SIDE, where)
    return _parse_grid(lines[1:], rows, columns)


def _is_two_column_grid(lines: list[Line]) -> bool:
    """Whether a first line of two numbers is a row. A size would also be among the tiles."""
    with suppress(ValueError):
        tiles = sorted(tile for line in lines for tile in integers(line, 2, "a row"))
        # With the blank typed as N*M it is a grid too, so that the message can say so.
        if len(lines) > 1 and tiles == list(range(1, len(tiles) + 1)):
            return True
        return tiles == list(range(len(tiles)))
    return False


def _numbers(line: Line | None, count: int, what: str) -> list[int]:
    """Like `integers`, with the cure for a blank typed as a sign or a letter."""
    if line:
        for word in words(line[1], count):
            if not any(map(str.isdigit, word[:MAX_SIDE])):
                raise ValueError(f"line {line[0]}: {quote(word)} is not a number; {_BLANK_CURE}")
    return integers(line, count, what)


def _parse_grid(lines: list[Line], rows: int, columns: int) -> Board:
    rest = iter(lines)
    found: list[tuple[int, int]] = []  # each tile, after the number of its line
    for row in range(1, rows + 1):
        line = next(rest, None)
        tiles = _numbers(line, columns, f"row {row} of {rows}")
        found += [(line[0] if line else 0, tile) for tile in tiles]
    require_end(rest, "the last row")
    last = rows * columns - 1
    cure = "" if any(tile == BLANK for _, tile in found) else f"; {_BLANK_CURE}"
    line_of: dict[int, int] = {}  # for each tile, in reading order
    for number, tile in found:
        if not 0 <= tile <= last:
            raise ValueError(f"line {number}: a tile is {tile}, but must be from 0 to {last}{cure}")
        if tile in line_of:
            raise ValueError(f"line {number}: tile {tile} is already on line {line_of[tile]}")
        line_of[tile] = number
    return Board(rows, columns, tuple(line_of))


def render(board: Board) -> str:
    lines = [(board.rows, board.columns), *board.grid()]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def validate(board: Board) -> None:
    require_range("N", board.rows, 1, STATEMENT_SIDE)
    require_range("M", board.columns, 1, STATEMENT_SIDE)
