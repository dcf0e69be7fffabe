"""The sliding puzzle's input: reading it, writing it, and holding it to the statement."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import islice, takewhile

from checkers.core.basics import BadInput
from checkers.core.text import Line, integer, integers, quote, require_end, require_range, words
from checkers.core.titles import LETTER, Source
from checkers.fifteen.rules import BLANK, Board

MAX_SIDE = 64
STATEMENT_SIDE = 20

_CURE = f"write the tiles in decimal, the blank as {BLANK}, and a remark after #"
_BLANK_CURE = f"the blank is written {BLANK}"
_LIKE_A_TILE = re.compile(r"[0-9]+|(?<![^\s,;])[^\s,;](?![^\s,;])")  # a number or a lone character


def parse(text: str) -> Board:
    source = Source(text, _CURE, comments=True)
    lines = [source.first, *islice(source.rest, MAX_SIDE + 1)]  # one more than any board has
    numeric = list(takewhile(lambda line: _first_stray(line) is None, lines))
    top = words(source.first[1], MAX_SIDE)
    # No row is missing above a size line. But a lone 1 could be a tile of a single column.
    is_whole = numeric and _has_size_line(numeric) and list(map(integer, top)) != [1]

    def could_be_row(line: str) -> bool:
        return not is_whole and any(islice(_LIKE_A_TILE.finditer(line), len(top) - 1, None))

    with source.skipping_title(could_be_row):
        if len(numeric) < len(lines):
            raise BadInput(f"line {lines[len(numeric)][0]}: {_habit(lines, numeric)}")
        return _board(lines)


def _first_stray(line: Line) -> str | None:
    """The line's first word that is no number."""
    for word in words(line[1], MAX_SIDE + 1):
        try:
            integer(word)
        except BadInput:
            return word
    return None


def _habit(lines: list[Line], numeric: list[Line]) -> str:
    """What spoils the first line that is not numeric."""
    line = lines[len(numeric)]
    with suppress(BadInput):
        if numeric and _board(numeric):
            return f"text follows the board: {quote(line[1])}"
    if re.search(r"[0-9]\W*/\W*[0-9]", line[1]) and not LETTER.search(line[1]):
        return "each row goes on a line of its own, with no /"
    has_blank = any(re.search(rf"\b{BLANK}\b", text) for _, text in lines)
    cure = "a remark goes after #" if has_blank else _BLANK_CURE
    return f"{quote(_first_stray(line) or '')} is not a number; {cure}"


def _has_size_line(lines: list[Line]) -> bool:
    return len(words(lines[0][1], 3)) <= 2 and not _is_two_column_grid(lines)


def _board(lines: list[Line]) -> Board:
    first = lines[0]
    where = f"line {first[0]}: "
    width = len(words(first[1], MAX_SIDE + 1))
    if not _has_size_line(lines):
        if len(lines) == 1:
            raise BadInput(
                f"{where}the tiles are on one line with no size: "
                "write 'N M' first, and then each row on a line of its own"
            )
        if max(len(lines), width) > MAX_SIDE:
            raise BadInput(f"{where}the board is larger than {MAX_SIDE}x{MAX_SIDE}")
        return _parse_grid(lines, len(lines), width)
    size = integers(first, width, "the size 'N M'")
    rows, columns = size[0], size[-1]  # one number is a square's side
    require_range("N", rows, 1, MAX_SIDE, where)
    require_range("M", columns, 1, MAX_SIDE, where)
    return _parse_grid(lines[1:], rows, columns)


def _is_two_column_grid(lines: list[Line]) -> bool:
    """Whether a first line of two numbers is a row. A size would also be among the tiles."""
    with suppress(BadInput):
        tiles = sorted(tile for line in lines for tile in integers(line, 2, "a row"))
        # With the blank typed as N*M it is a grid too, so that the message can say so.
        if len(lines) > 1 and tiles == list(range(1, len(tiles) + 1)):
            return True
        return tiles == list(range(len(tiles)))
    return False


def _parse_grid(lines: list[Line], rows: int, columns: int) -> Board:
    rest = iter(lines)
    found: list[tuple[int, int]] = []  # each tile, after the number of its line
    for row in range(1, rows + 1):
        line = next(rest, None)
        tiles = integers(line, columns, f"row {row} of {rows}")
        found += [(line[0] if line else 0, tile) for tile in tiles]
    require_end(rest, "the last row")
    last = rows * columns - 1
    cure = "" if any(tile == BLANK for _, tile in found) else f"; {_BLANK_CURE}"
    line_of: dict[int, int] = {}  # for each tile, in reading order
    for number, tile in found:
        if not 0 <= tile <= last:
            raise BadInput(f"line {number}: a tile is {tile}, but must be from 0 to {last}{cure}")
        if tile in line_of:
            raise BadInput(f"line {number}: tile {tile} is already on line {line_of[tile]}")
        line_of[tile] = number
    return Board(rows, columns, tuple(line_of))


def render(board: Board) -> str:
    lines = [(board.rows, board.columns), *board.grid()]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def validate(board: Board) -> None:
    require_range("N", board.rows, 1, STATEMENT_SIDE)
    require_range("M", board.columns, 1, STATEMENT_SIDE)
