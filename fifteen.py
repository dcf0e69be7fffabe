#!/usr/bin/env python3
"""The sliding puzzle on N x M (KoMaL I. 265): always a short answer, the shortest if in reach.

Parity tells whether there is an answer. Three methods look for a short one:

1. The construction peels the board line by line, one tile at a time. It cannot fail.
2. The guided beam peels alike, but steers the blank so that other tiles drift home too.
3. The sweep is a breadth-first search of the boards that might beat the best answer so far.
   It is exact while its layers fit a given width, and a beam after that.

Which board gets which is in "Choosing the method", near the end.

    cell       row * columns + column
    tile       named by its home cell: a solved board reads 0, 1, 2, ... and the blank is last
    way        where the blank goes: 0 up, 1 left, 2 right, 3 down
    line       a row or a column
    Manhattan  the sum of the tiles' distances from home
    stray      a tile that is not home
    conflict   a tile in its home line that must step out and back to let others pass
    width      how many boards a search keeps at each move
    work       boards expanded, in place of time
"""

from __future__ import annotations

import argparse
import gc
import io
import json
import os
import re
import stat
import sys
from array import array
from bisect import bisect
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache, partial, reduce
from heapq import heappop, heappush
from itertools import count, filterfalse, islice
from operator import index, itemgetter, or_, sub
from typing import (
    Any,
    Callable,
    Container,
    Iterable,
    Iterator,
    NamedTuple,
    NoReturn,
    Sequence,
    Tuple,
    TypeVar,
)

__all__ = ["BadInput", "GaveUp", "NoAnswer", "main", "parse", "render", "solve"]

NAME = "fifteen"
HELP = """\
Solves the N x M sliding puzzle. A missing name or - is the standard stream.

The input is 'N M', then N rows of M numbers, where 0 is the blank. The goal is
1, 2, 3, ... with the blank last. The answer is -1 if that cannot be reached, or
else the number of moves, then a letter for each that says where the blank goes:

  B left    F up    J right    L down

example: printf '2 3\\n1 2 3\\n0 4 5\\n' | python3 fifteen.py"""

MAX_EFFORT = 1_000_000
MAX_SIDE = 64

Line = Tuple[int, str]  # its number in the file, and its text


# ---- Errors and lines of text: the same in all three solvers ---------------------------------

MAX_INPUT = 16 << 20  # bytes
TOO_LONG = f"the input is over the limit of {MAX_INPUT >> 20} MiB"
MAX_TITLE = 1000  # lines
QUOTED = 24  # characters of the input that a message shows
TOKEN = re.compile(r"[^\s,;\udca0]+")  # \udca0 is a non-breaking space saved as one byte
LETTER = re.compile(r"[^\W\d_]|[\udcc0-\udcff]")  # those of one-byte code pages too


class BadInput(ValueError):
    """The input, an option or a file is at fault."""


class NoAnswer(Exception):
    """The input is good, but there is no answer to give."""


class GaveUp(NoAnswer):
    """There may be an answer, but it is out of reach."""


def quote(text: str) -> str:
    return ascii(text if len(text) <= QUOTED else text[:QUOTED] + "...")


def tokens(line: str) -> Iterator[str]:
    """One at a time, so that a huge line is never split in full."""
    return (match[0] for match in TOKEN.finditer(line))


def read_lines(text: str) -> tuple[list[Line], Line, Iterator[Line]]:
    """The lines that hold a token: the title, the first without a letter, and the rest."""
    if len(text) > MAX_INPUT:
        raise BadInput(TOO_LONG)
    # Editors may add a byte-order mark, a closing Ctrl-Z, or a second CR.
    text = text.lstrip("\ufeff").rstrip().rstrip("\x1a").replace("\r\r\n", "\n")
    cut = (line.partition(COMMENT)[0].strip() for line in io.StringIO(text, newline=None))
    lines = ((number, line) for number, line in enumerate(cut, 1) if TOKEN.search(line))
    title: list[Line] = []
    for number, line in lines:
        if not LETTER.search(line):
            return title, (number, line), lines
        if len(title) == MAX_TITLE:
            raise BadInput(f"line {number}: the title is over the limit of {MAX_TITLE} lines")
        title.append((number, line))
    if not title:
        raise BadInput("the input is empty")
    number, line = title[0]
    raise BadInput(f"line {number}: {quote(line)} has a letter, as do all lines below; {CURE}")


@contextmanager
def skipping(title: list[Line], could_be_data: Callable[[str], object]) -> Iterator[None]:
    """Refuse a title that could be data. If the data is then at fault, say what was skipped."""
    for number, line in title:
        if could_be_data(line):
            raise BadInput(f"line {number}: {quote(line)} could be data, but has a letter; {CURE}")
    try:
        yield
    except BadInput as error:
        if not title:
            raise
        number, line = title[-1]
        raise BadInput(f"{error} (line {number}, {quote(line)}, was taken for a title)") from None


# ---- Input -----------------------------------------------------------------------------------

COMMENT = "#"
CURE = "write the tiles in decimal, the blank as 0, and a remark after #"
BLANK_CURE = "; the blank is written 0"
INTEGER = re.compile(r"-?[0-9]{1,18}")  # int() alone would also take 1_0 and other scripts' digits
LIKE_A_TILE = re.compile(r"[0-9]+|(?<![^\s,;])[^\s,;](?![^\s,;])")  # a number, or a lone character

Numbers = Tuple[int, Sequence[int]]  # a line's number in the file, and the numbers on it


def read_numbers(lines: list[Line]) -> list[Numbers]:
    """The lines up to the first with another word, each with enough to show that it is too long."""
    found: list[Numbers] = []
    for number, line in lines:
        row = list(islice(tokens(line), MAX_SIDE + 1))
        if not all(map(INTEGER.fullmatch, row)):
            break
        found.append((number, [int(word) for word in row]))
    return found


def has_size_line(lines: list[Numbers]) -> bool:
    """Two numbers on top are a row if nothing is repeated, as a size would be among the tiles."""
    if not lines or len(lines[0][1]) > 2:
        return False
    tiles = sorted(tile for _, row in lines for tile in row)
    counts_up = tiles[0] in (0, 1) and tiles == list(range(tiles[0], tiles[0] + len(tiles)))
    return not (counts_up and len(lines) > 1 and all(len(row) == 2 for _, row in lines))


def read_board(lines: list[Numbers]) -> list[list[int]]:
    (number, top), last_number = lines[0], lines[-1][0]
    if has_size_line(lines):
        rows, columns, lines = top[0], top[-1], lines[1:]
    elif len(lines) > 1:
        rows, columns = len(lines), len(top)
    else:
        cure = "write 'N M' first, and then each row on a line of its own"
        raise BadInput(f"line {number}: the tiles are on one line with no size: {cure}")
    if not (1 <= rows <= MAX_SIDE and 1 <= columns <= MAX_SIDE):
        raise BadInput(f"line {number}: a side must be from 1 to {MAX_SIDE}")
    for number, row in lines[:rows]:
        if len(row) != columns:
            raise BadInput(f"line {number}: expected a row of M = {columns} numbers")
    if len(lines) < rows:
        raise BadInput(f"line {last_number}: the input ends after {len(lines)} of {rows} rows")
    if len(lines) > rows:
        raise BadInput(f"line {lines[rows][0]}: there are more than N = {rows} rows")
    check_tiles(lines, rows * columns)
    return [list(row) for _, row in lines]


def check_tiles(lines: list[Numbers], size: int) -> None:
    """Refuse all but a permutation of 0 to size - 1."""
    cure = "" if any(0 in row for _, row in lines) else BLANK_CURE
    seen = set()
    for number, row in lines:
        for tile in row:
            if not 0 <= tile < size:
                raise BadInput(f"line {number}: tile {tile} is not from 0 to {size - 1}{cure}")
            if tile in seen:
                raise BadInput(f"line {number}: tile {tile} is repeated")
            seen.add(tile)


def why_not_numbers(lines: list[Line], numbers: list[Numbers]) -> str:
    """The habit that spoils the first line which `read_numbers` did not take."""
    _, line = lines[len(numbers)]
    with suppress(BadInput):
        if numbers and read_board(numbers):
            return f"text follows the board: {quote(line)}"
    if re.search(r"[0-9]\W*/\W*[0-9]", line) and not LETTER.search(line):
        return "each row goes on a line of its own, with no /"
    word = next(filterfalse(INTEGER.fullmatch, tokens(line)))
    has_blank = any(re.search(r"\b0\b", text) for _, text in lines)
    cure = "; a remark goes after #" if has_blank else BLANK_CURE
    return f"{quote(word)} is not a tile or a side{cure}"


def parse(text: str) -> list[list[int]]:
    """Return the board's rows, with 0 for the blank, or raise BadInput."""
    title, first, rest = read_lines(text)
    lines = [first, *islice(rest, MAX_SIDE + 1)]  # one more than the largest board has
    numbers = read_numbers(lines)
    width = sum(1 for _ in islice(tokens(first[1]), MAX_SIDE))
    # No row is missing above a size line. But a lone 1 could be a tile of a single column.
    is_whole = has_size_line(numbers) and numbers[0][1] != [1]

    def could_be_row(line: str) -> bool:
        return not is_whole and len(list(islice(LIKE_A_TILE.finditer(line), width))) == width

    with skipping(title, could_be_row):
        if len(numbers) < len(lines):
            raise BadInput(f"line {lines[len(numbers)][0]}: {why_not_numbers(lines, numbers)}")
        return read_board(numbers)


def check_board(board: Sequence[Sequence[int]]) -> None:
    """Refuse what `parse` could not have returned."""
    with suppress(TypeError, IndexError):
        rows, columns = len(board), len(board[0])
        tiles = sorted(index(tile) for row in board for tile in row)
        is_even = all(len(row) == columns for row in board)
        if is_even and max(rows, columns) <= MAX_SIDE and tiles == [0, *range(1, rows * columns)]:
            return
    raise BadInput("solve takes equal rows that hold 0, 1, 2, ... once each, as parse returns them")


# ---- Tables that fill themselves ------------------------------------------------------------

Key = TypeVar("Key")
Value = TypeVar("Value")
Table = Any  # integers by integer: bytes, or a lazy table


class Lazy(dict):  # type: ignore[type-arg]  # dict[...] needs Python 3.9
    compute: Callable[[Any], Any]

    def __missing__(self, key: object) -> object:
        value = self[key] = self.compute(key)
        return value


def lazy(compute: Callable[[Key], Value]) -> dict[Key, Value]:
    """A table that computes what it lacks. Unlike with a cached function, a hit is no call."""
    table = Lazy()
    table.compute = compute
    return table


# ---- Rules ----------------------------------------------------------------------------------

UP, LEFT, RIGHT, DOWN, NO_WAY = range(5)  # NO_WAY is how the blank came before its first move
OPPOSITE = DOWN, RIGHT, LEFT, UP, NO_WAY
LETTERS = "F", "B", "J", "L", ""

Path = Tuple[int, Any]  # the last way, and the path before it
NO_PATH: Path = NO_WAY, None


def spell(path: Path | None) -> str:
    letters = []
    while path:
        way, path = path
        letters.append(LETTERS[way])
    return "".join(reversed(letters))


class Grid:
    """The geometry of a board."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns, self.size = rows, columns, rows * columns
        self.blank = self.size - 1  # the blank as a tile, and so its home
        self.row = [cell // columns for cell in range(self.size)]
        self.column = [cell % columns for cell in range(self.size)]
        self.lines = [range(left, left + columns) for left in range(0, self.size, columns)]
        self.lines += [range(top, self.size, columns) for top in range(columns)]
        self.distance = lazy(self.distances_from)  # [cell][cell]
        self.exits: list[dict[int, int]] = [{} for _ in self.row]  # [cell][neighbour]: the way
        for number, line in enumerate(self.lines):
            way = RIGHT if number < rows else DOWN
            for near, far in zip(line, line[1:]):
                self.exits[near][far], self.exits[far][near] = way, OPPOSITE[way]

    def distances_from(self, cell: int) -> bytes:
        across = [abs(column - self.column[cell]) for column in range(self.columns)]
        down = [abs(row - self.row[cell]) for row in range(self.rows)]
        return bytes([v + h for v in down for h in across])

    def strays(self, tiles: Sequence[int]) -> list[int]:
        """The distance from home of each stray. Manhattan is their sum."""
        away = ((cell, tile) for cell, tile in enumerate(tiles) if tile not in (cell, self.blank))
        return [self.distance[tile][cell] for cell, tile in away]


def solvable(grid: Grid, tiles: Sequence[int]) -> bool:
    """A move is one swap and one step of the blank, so these two parities flip together."""
    if grid.rows == 1 or grid.columns == 1:
        others = [tile for tile in tiles if tile != grid.blank]
        return others == sorted(others)
    board, swaps = list(tiles), 0
    for cell in range(grid.size):
        while (tile := board[cell]) != cell:
            board[cell], board[tile] = board[tile], tile
            swaps += 1
    return swaps % 2 == grid.distance[grid.blank][tiles.index(grid.blank)] % 2


def conflicts(members: Sequence[int]) -> int:
    """How many of these tiles in their home line must step out and back, at two moves each.

    Those that stay keep their order, so they are at most a longest increasing subsequence.
    """
    tails: list[int] = []  # [k]: the least tile that ends an increasing run of k + 1
    for tile in members:
        if tails and tile < tails[-1]:
            tails[bisect(tails, tile)] = tile
        else:
            tails.append(tile)
    return len(members) - len(tails)


def onward(moves: list[tuple[Any, ...]]) -> list[list[tuple[Any, ...]]]:
    """By the way that the blank came, the moves that do not undo it. Each begins with its way."""
    return [[move for move in moves if move[0] != back] for back in OPPOSITE]


# ---- Peeling --------------------------------------------------------------------------------
#
# Take off the top row or the left column, whichever is shorter, and repeat. A stage seats one
# tile for good, except that a line's last two must go in together. They do so by an exact
# table, once they and the blank are in a window at the end of the line, numbered like this:
#
#      #  #  1  0       # is seated, and the pair goes to 1 and 0
#      7  6  5  4
#     11 10  9  8

WINDOW_CELLS = 16
WINDOW_LENGTH = 4  # along the line
TURN_IN = 7  # moves allowed for seating a pair that is still outside its window

Trio = Tuple[int, int, int]  # the cells of a stage's first tile, its last, and the blank


def slides(grid: Grid, state: Trio, seated: Container[int]) -> Iterator[tuple[int, Trio]]:
    """Each way that the blank can go, and the state after it."""
    first, last, blank = state
    for cell, way in grid.exits[blank].items():
        if cell not in seated:
            yield way, (blank if first == cell else first, blank if last == cell else last, cell)


@lru_cache(maxsize=None)
def pair_table(depth: int, length: int) -> dict[Trio, int]:
    """The fewest moves that seat a pair, from each state in such a window."""
    grid = Grid(depth, length)
    queue = [(1, 0, blank) for blank in range(length, grid.size)]
    table = dict.fromkeys(queue, 0)
    for state in queue:
        for _, after in slides(grid, state, seated=range(2, length)):
            if after not in table:
                table[after] = table[state] + 1
                queue.append(after)
    return table


class Stage(NamedTuple):
    """The seating of one tile, which is both `first` and `last`, or of a line's last two."""

    first: int
    last: int
    window: dict[int, int]  # a pair's: each cell's number in it
    shape: tuple[int, int] = 0, 0  # the window's depth and length

    def estimate(self, grid: Grid, first: int, last: int) -> tuple[int, Table]:
        """With its tiles on these cells, the stage needs about owed + walk[the blank's cell].

        That is the tiles' way home and the blank's way to them, or else the pair table.
        """
        distance, window, to_home = grid.distance, self.window, grid.distance[self.last]
        if not window:
            return to_home[first], distance[first]
        if outside := [cell for cell in (first, last) if cell not in window]:
            farthest = max(outside, key=to_home.__getitem__)
            return to_home[first] + to_home[last] + TURN_IN, distance[farthest]
        doors = [cell for cell in window if cell not in (first, last)]
        table = pair_table(*self.shape)

        def by_table(blank: int) -> int:
            door = blank if blank in window else min(doors, key=distance[blank].__getitem__)
            return distance[blank][door] + table[window[first], window[last], window[door]]

        return 1, lazy(by_table)  # a lone tile ends at 1 too, with the blank beside it


def pair_stage(line: range, inward: int, depth: int) -> Stage:
    """The end of a line. `depth` lines are left with this one, each `inward` cells further on."""
    length = min(len(line), WINDOW_LENGTH)
    depth = min(depth, WINDOW_CELLS // length)
    cells = [cell + deep * inward for deep in range(depth) for cell in line[::-1][:length]]
    window = {cell: number for number, cell in enumerate(cells) if cell not in line[:-2]}
    return Stage(line[-2], line[-1], window, (depth, length))


def peel(grid: Grid) -> list[Stage]:
    """All the stages in order. The last is the one tile that is left beside the blank."""
    stages = []
    rows, columns, corner = grid.rows, grid.columns, 0  # of what is left
    while rows > 1 and columns > 1:
        length, depth = sorted((rows, columns))
        if rows >= columns:
            along, inward, rows = 1, grid.columns, rows - 1
        else:
            along, inward, columns = grid.columns, 1, columns - 1
        line = range(corner, corner + length * along, along)
        stages += [Stage(tile, tile, {}) for tile in line[:-2]]
        stages.append(pair_stage(line, inward, depth))
        corner += inward
    return [*stages, Stage(corner, corner, {})]


# ---- The construction -----------------------------------------------------------------------


def route(grid: Grid, stage: Stage, tiles: Sequence[int], seated: Container[int]) -> Path:
    """Moves that finish a stage, by best-first search on the cells of its tiles and the blank.

    The search has finitely many states, and the free cells are at least two wide, so it succeeds.
    """
    start = tiles.index(stage.first), tiles.index(stage.last), tiles.index(grid.blank)
    paths: dict[Trio, Path] = {start: NO_PATH}
    heap: list[tuple[int, Trio]] = []
    state = start
    while state[:2] != (stage.first, stage.last):
        for way, after in slides(grid, state, seated):
            if after not in paths:
                paths[after] = way, paths[state]
                owed, walk = stage.estimate(grid, *after[:2])
                heappush(heap, (owed + walk[after[2]], after))
        _, state = heappop(heap)
    return paths[state]


def construct(grid: Grid, tiles: Sequence[int]) -> str:
    """Play the stages one by one, caring for no other tile."""
    board, blank, letters = list(tiles), tiles.index(grid.blank), ""
    seated: set[int] = set()
    for stage in peel(grid):
        for letter in spell(route(grid, stage, board, seated)):
            (cell,) = (cell for cell, way in grid.exits[blank].items() if LETTERS[way] == letter)
            board[blank], board[cell], blank = board[cell], grid.blank, cell
            letters += letter
        seated |= {stage.first, stage.last}
    return letters


# ---- The guided beam: scoring ---------------------------------------------------------------
#
# A board's score is  mess + pull * (an estimate of the moves that its stage still needs).
# The mess makes every move useful, but alone it would let the blank polish one spot for ever.


class Tuning(NamedTuple):
    """The beam's weights, found by search. Only their ratios matter."""

    # A tile's strain, for each direction in which it is d steps from home. Powers put far tiles
    # first, which keeps useful moves on offer to the end.
    cubic: float  # times d**3 and the length of the line
    forward: tuple[int, int]  # times d**2 and d, if its home is down or to the right
    backward: tuple[int, int]  # likewise, up or to the left
    # Lines are one-way lanes that flow back and forth by turns. Among tiles sorted into them the
    # blank has long useful runs, which matters most along a narrow board.
    wrong_lane: int  # times d - 1 and the board's length over its breadth
    diagonal: int  # per step that is needed in both directions
    at_home: int  # a tile that is home early is in the way
    conflict: int
    longest_line: int  # on boards with longer ones, conflicts cost more time than they save moves
    fade: float  # the power by which a tile weighs less, the later its stage
    # These two are for a beam of one board; see `Beam.pace`.
    pull: int
    toll: int  # what a detour must gain per move
    impatience: int  # what the pull gains per move while a stage drags on


# Where tiles have far to go, they are best kept flowing, and sorted only when their turn nears.
SHUFFLED = Tuning(
    cubic=1 / 13,
    forward=(16, 55),
    backward=(32, -13),
    wrong_lane=11,
    diagonal=20,
    at_home=16,
    conflict=140,
    longest_line=16,
    fade=0.5,
    pull=40_000,
    toll=1750,
    impatience=4,
)
# Where they are near home, the order that is left is worth keeping, all over the board.
STIRRED = Tuning(
    cubic=0,
    forward=(80, 135),
    backward=(60, 5),
    wrong_lane=0,
    diagonal=90,
    at_home=95,
    conflict=550,
    longest_line=MAX_SIDE,
    fade=0.25,
    pull=38_500,
    toll=600,
    impatience=4,
)

FULL_WEIGHT = 71  # of the current stage's tiles; large enough to round the others' weights
BYTE = 256  # on up to so many cells a tile fits a byte, and a line is read faster
BLAMES_KEPT = 50_000  # caps that cache's memory
SOON = 8  # stages ahead, by which a weight has fallen to (1/2) ** fade


def strain(tuning: Tuning, offset: int, flow: int, length: int, breadth: int) -> int:
    """What it costs that a tile's home is so far off, along a lane that flows +1 or -1."""
    d = abs(offset)
    square, linear = tuning.forward if offset > 0 else tuning.backward
    total = int(tuning.cubic * d**3 * length) + square * d**2 + linear * d
    if offset * flow < 0:
        total += tuning.wrong_lane * (d - 1) * length // breadth
    return total


@lru_cache(maxsize=BLAMES_KEPT)
def blame(tile: int, members: Sequence[int]) -> int:
    """The conflicts, 0 or 1, that a tile adds to those of the others in their home line."""
    place = members.index(tile)
    return conflicts(members) - conflicts([*members[:place], *members[place + 1 :]])


def blame_reader(grid: Grid, line: range) -> Callable[[array[int], int], int]:
    """Gives `blame` for a board and a tile that stands in this line, its home line."""
    cells, homes = slice(line.start, line.stop, line.step), set(line) - {grid.blank}
    if grid.size > BYTE:
        return lambda board, tile: blame(tile, tuple(filter(homes.__contains__, board[cells])))
    # Tile 255 could only be the blank, so that byte can mark the strangers, to be dropped.
    marks, mark = bytes(t if t in homes else BYTE - 1 for t in range(BYTE)), bytes([BYTE - 1])
    return lambda board, t: blame(t, board[cells].tobytes().translate(marks).replace(mark, b""))


class Mess:
    """What a move changes in the sum of the tiles' strains and conflicts, each times its weight.

    A spot is a cell of a board twice as wide, so one difference of spots tells both offsets.
    """

    def __init__(self, grid: Grid, tuning: Tuning) -> None:
        self.grid, self.tuning = grid, tuning
        fading = ((SOON / (SOON + ahead)) ** tuning.fade for ahead in range(grid.size))
        self.weight = [round(FULL_WEIGHT * share) for share in fading]  # by stages ahead
        self.spot = [cell + row * grid.columns for cell, row in enumerate(grid.row)]
        self.strains = lazy(self.strains_in)
        self.slopes = lazy(self.slopes_for)
        self.moves = [self.moves_from(blank) for blank in range(grid.size)]
        self.counts_conflicts = max(grid.rows, grid.columns) <= tuning.longest_line
        columns = [grid.rows + column for column in grid.column]
        # [way][cell]: the cell's line that a move this way leaves, as numbered in `grid.lines`
        self.crossed = [grid.row, columns, columns, grid.row]
        self.blames = [blame_reader(grid, line) for line in grid.lines]

    def lanes(self, cell: int) -> tuple[int, int]:
        """The flows of a cell's column and row: even columns flow up, and even rows right."""
        return (1 if self.grid.column[cell] % 2 else -1), (-1 if self.grid.row[cell] % 2 else 1)

    def strains_in(self, lanes: tuple[int, int]) -> list[int]:
        """A tile's strain in these lanes, by its home's spot minus its own."""
        tuning, n, m = self.tuning, self.grid.rows, self.grid.columns
        down = [(abs(d), strain(tuning, d, lanes[0], n, m)) for d in range(-n, n + 1)]
        across = [(abs(d), strain(tuning, d, lanes[1], m, n)) for d in range(-m, m)]
        table = [v + h + tuning.diagonal * min(y, x) for y, v in down for x, h in across]
        home = n * len(across) + m
        table[home] += tuning.at_home
        return table[home:] + table[:home]  # negative differences count from the end

    def slopes_for(self, key: tuple[tuple[int, int], tuple[int, int], int]) -> list[int]:
        """The change in `strains` as a tile slides from some lanes to others, by so many spots."""
        source, target, step = key
        after = self.strains[target]
        shifted = after[-step:] + after[:-step]  # so that it is read by the old difference
        return list(map(sub, shifted, self.strains[source]))

    def moves_from(self, blank: int) -> list[list[tuple[Any, ...]]]:
        """By the way that the blank came, its moves: way, next cell, that cell's spot, slopes."""
        spot, moves = self.spot, []
        for cell, way in self.grid.exits[blank].items():
            slopes = self.slopes[self.lanes(cell), self.lanes(blank), spot[blank] - spot[cell]]
            moves.append((way, cell, spot[cell], slopes))
        return onward(moves)


class Aim:
    """A stage and the cells of its tiles. Its estimate is owed + walk[the blank's cell]."""

    def __init__(self, stage: int, first: int, last: int, owed: int, walk: Table) -> None:
        self.stage, self.first, self.last, self.owed, self.walk = stage, first, last, owed, walk
        self.records: dict[int, int] = {}  # see `Beam.select`


class Aims:
    """Follows each board through the stages. Boards with the same aim share one object."""

    def __init__(self, grid: Grid) -> None:
        self.grid, self.stages = grid, peel(grid)
        self.stage_of = [len(self.stages)] * grid.size  # by tile
        for number, stage in enumerate(self.stages):
            self.stage_of[stage.first] = self.stage_of[stage.last] = number
        # By stage, what is taken off its estimates: all that was owed as each stage so far was
        # first reached. Without it, finishing a stage would look like a loss.
        self.credit = [0]
        self.known = lazy(self.make)

    def make(self, key: tuple[int, int, int]) -> Aim:
        number, first, last = key
        owed, walk = self.stages[number].estimate(self.grid, first, last)
        return Aim(number, first, last, owed - self.credit[number], walk)

    def find(self, start: int, board: array[int], blank: int) -> Aim | None:
        """The aim of the first unfinished stage from `start` on, or None on a solved board."""
        for number in range(start, len(self.stages)):
            stage = self.stages[number]
            if board[stage.first] != stage.first or board[stage.last] != stage.last:
                first = board.index(stage.first)
                last = board.index(stage.last) if stage.window else first
                if number >= len(self.credit):
                    owed, walk = stage.estimate(self.grid, first, last)
                    self.credit += [self.credit[-1]] * (number + 1 - len(self.credit))
                    self.credit[number] += owed + walk[blank]
                return self.known[number, first, last]
        return None

    def follow(self, aim: Aim, board: array[int], blank: int, cell: int) -> Aim | None:
        """The aim after one of its own tiles has slid from `cell` to `blank`."""
        first = blank if aim.first == cell else aim.first
        last = blank if aim.last == cell else aim.last
        stage = self.stages[aim.stage]
        if first != stage.first or last != stage.last:
            return self.known[aim.stage, first, last]
        board = board[:]
        board[blank], board[cell] = board[cell], self.grid.blank
        return self.find(aim.stage + 1, board, cell)


# ---- The guided beam: search ----------------------------------------------------------------

# Plain tuples, since millions are made.
Node = Tuple[int, "array[int]", Aim, int, Path]  # mess, tiles, aim, blank's cell, path
Child = Tuple[int, int, Aim, int, int, Node]  # score, mess, aim, way, blank's cell, parent

MIN_WIDTH = 6
MAX_RECORDS = 2_000_000  # caps the width, and so the memory
STEP_WORK = 5  # what a step costs besides its boards
VARIETY = 1.5  # `select` gets width / strays times so many buckets, plus one
PULL_BY_WIDTH, PULL_BY_REACH, TOLL_POWER = 0.44, 3 / 4, 2 / 3  # fitted powers; see `Beam.pace`
MIN_PERIOD = 10  # the pace is set anew after so many moves, and one more for each cell

# A board is 1 of work if its conflicts are read from bytes, or else:
WIDE_COST = 1.5  # if its tiles are wider than that
PLAIN_COST = 2 / 3  # if its conflicts are not counted
THIN, THIN_COST = 4, 0.8  # likewise on a grid at most this broad, where aims change more often


class Pace(NamedTuple):
    width: int
    buckets: int  # how many boards may share an aim and the blank's cell
    pull: int  # see `Tuning`
    toll: int


class Beam:
    """A beam search through the stages, a move at a time."""

    def __init__(self, grid: Grid, tuning: Tuning) -> None:
        self.grid, self.tuning = grid, tuning
        self.mess, self.aims = Mess(grid, tuning), Aims(grid)

    def run(self, tiles: Sequence[int], work: int) -> str | None:
        """Return an answer, or None if the beam loses its way."""
        grid, blank = self.grid, tiles.index(self.grid.blank)
        board = array("H" if grid.size > BYTE else "B", tiles)
        if not (aim := self.aims.find(0, board, blank)):
            return ""
        work = round(work / self.board_cost())
        min_width = self.pace(board, work, MIN_WIDTH).width  # a starved endgame is a long one
        beam: list[Node] = [(0, board, aim, blank, NO_PATH)]
        period = MIN_PERIOD + grid.size
        patience = 2 * (grid.rows + grid.columns) * period  # about the construction's worst
        tolls = stage = stage_began = 0
        for depth in range(patience):
            _, board, aim, _, _ = beam[0]
            if depth % period == 0:
                pace = self.pace(board, work, min_width)
                self.forget(beam)
            if aim.stage > stage:
                stage, stage_began = aim.stage, depth
            work -= len(beam) + STEP_WORK
            tolls += pace.toll
            children = self.expand(beam, pace.pull + self.tuning.impatience * (depth - stage_began))
            if isinstance(children, str):
                return children
            if chosen := self.select(children, pace, tolls):
                beam = chosen
            else:  # every move is barred: lift the bars, and add a non-move to allow a step back
                self.forget(beam)
                beam = [(*node[:-1], (NO_WAY, node[-1])) for node in beam]
        return None

    def board_cost(self) -> float:
        """The work of one board."""
        if self.mess.counts_conflicts:
            return WIDE_COST if self.grid.size > BYTE else 1
        return THIN_COST if min(self.grid.rows, self.grid.columns) <= THIN else PLAIN_COST

    def pace(self, leader: array[int], work: int, min_width: int) -> Pace:
        """Spread the work over the moves likely to remain, and suit the rest to that width."""
        grid, strays = self.grid, self.grid.strays(leader)
        crowd = len(strays) + 1  # with the blank
        steps = sum(strays) + crowd  # to fetch each tile and take it home
        # A step takes two moves on a full board. Counting fewer later favours the endgame.
        moves = steps * (grid.size + crowd) // grid.size
        width = max(min_width, min(work // moves - STEP_WORK, MAX_RECORDS // grid.size))
        # A wide beam finds its own way, and needs less pull and toll. Far tiles gain more from
        # a move, so they are worth a weaker pull, but a detour among them must pay more. On a
        # slender board there is less to gain by roaming.
        reach = steps / crowd
        slender = max(grid.rows, grid.columns) / min(grid.rows, grid.columns)
        pull = self.tuning.pull * (slender / width) ** PULL_BY_WIDTH / reach**PULL_BY_REACH
        toll = self.tuning.toll * (reach**2 / width) ** TOLL_POWER
        return Pace(width, 1 + int(VARIETY * width / crowd), round(pull), round(toll))

    def forget(self, beam: list[Node]) -> None:
        """Drop the records of `select`, which fill the memory and suit only one pace."""
        self.aims.known.clear()
        for _, _, aim, _, _ in beam:
            aim.records.clear()

    def expand(self, beam: list[Node], pull: int) -> list[Child] | str:
        """Score every move from every board, or return the answer if one solves it.

        This and `select` are the hot loops, so they read the tables of `Mess` themselves.
        """
        weight, spot, moves = self.mess.weight, self.mess.spot, self.mess.moves
        stage_of, follow = self.aims.stage_of, self.aims.follow
        children = []
        for node in beam:
            mess, board, aim, blank, path = node
            stage, owed, walk = aim.stage, aim.owed, aim.walk
            for way, cell, here, slopes in moves[blank][path[0]]:
                tile = board[cell]
                ahead = stage_of[tile] - stage  # a tile of an earlier stage is seated for good
                if ahead > 0:
                    after = mess + weight[ahead] * slopes[spot[tile] - here]
                    score = after + pull * (owed + walk[cell])
                    children.append((score, after, aim, way, cell, node))
                elif ahead == 0:
                    moved = follow(aim, board, blank, cell)
                    if moved is None:
                        return spell((way, path))
                    after = mess + weight[0] * slopes[spot[tile] - here]
                    score = after + pull * (moved.owed + moved.walk[cell])
                    children.append((score, after, moved, way, cell, node))
        return children

    def select(self, children: list[Child], pace: Pace, tolls: int) -> list[Node]:
        """Make the best children into boards that are unlike each other.

        Children are alike if they share the aim, the blank's cell and a bucket, which is a hash
        of the mess. A child must beat the record of its like by the tolls since, so one rule drops
        duplicates, keeps the beam varied, and stops it from going round in circles.
        """
        size, blank_tile, width, buckets = self.grid.size, self.grid.blank, pace.width, pace.buckets
        weight, crossed, blames = self.mess.weight, self.mess.crossed, self.mess.blames
        counts_conflicts, conflict = self.mess.counts_conflicts, self.tuning.conflict
        stage_of = self.aims.stage_of
        children.sort(key=itemgetter(0))
        beam: list[Node] = []
        for _, mess, aim, way, cell, node in children:
            like, records = cell + (mess % buckets) * size, aim.records
            paid = mess + tolls
            if like in records and records[like] <= paid:
                continue
            records[like] = paid
            _, parent, old_aim, blank, path = node
            board = parent[:]
            board[blank] = tile = board[cell]
            board[cell] = blank_tile
            if counts_conflicts:  # only now, for the chosen, which halves their cost
                line_of = crossed[way]
                home = line_of[tile]
                if home == line_of[cell]:
                    change = -blames[home](parent, tile)
                elif home == line_of[blank]:
                    change = blames[home](board, tile)
                else:
                    change = 0
                if change:
                    mess += change * conflict * weight[stage_of[tile] - old_aim.stage]
            beam.append((mess, board, aim, cell, (way, path)))
            if len(beam) == width:
                break
        return beam


# ---- Pattern databases ----------------------------------------------------------------------
#
# A pattern is a few tiles. Its table gives, for each placement of them, how often they must
# move to get home, so the entries of disjoint patterns add up to a lower bound. A placement is
# numbered sum(cell of tile i * size**i), and a set of placements is an integer with those bits.

PATTERN_TILES = 5
GROUPS_4X4 = (0, 1, 2, 5, 6), (4, 8, 9, 12, 13), (3, 7, 10, 11, 14)  # stronger than a snake's
ENTRY_BITS = 8


def placements(size: int, tiles: int) -> list[list[int]]:
    """[i][cell]: the set of placements with tile i there."""
    sets = []
    everything = (1 << size**tiles) - 1
    for stride in (size**i for i in range(tiles)):
        stripes, period = (1 << stride) - 1, stride * size
        while period < size**tiles:
            stripes |= stripes << period
            period *= 2
        sets.append([(stripes << (cell * stride)) & everything for cell in range(size)])
    return sets


def roam(grid: Grid, front: list[int], unseen: list[int]) -> None:
    """Grow the front by all that the blank reaches without moving a tile of the pattern."""
    fresh = {cell: found for cell, found in enumerate(front) if found}
    while fresh:
        blank = next(iter(fresh))
        arrivals = fresh.pop(blank)
        for cell in grid.exits[blank]:
            if found := arrivals & unseen[cell]:
                unseen[cell] ^= found
                front[cell] |= found
                fresh[cell] = (fresh[cell] | found) if cell in fresh else found


def shove(grid: Grid, front: list[int], unseen: list[int], on: list[list[int]]) -> list[int]:
    """The next front: slide a tile of the pattern in every placement at once, by one shift."""
    after = []
    for cell in range(grid.size):
        found = 0
        for blank in grid.exits[cell]:
            for i, sets in enumerate(on):
                moved, shift = front[blank] & sets[cell], (blank - cell) * grid.size**i
                found |= (moved << shift) if shift > 0 else (moved >> -shift)
        after.append(found & unseen[cell])
        unseen[cell] ^= after[cell]
    return after


def bits_to_bytes(bits: int) -> int:
    """Widen each bit of a number to a byte."""
    digits = f"{bits:b}".encode().translate(bytes.maketrans(b"01", b"\0\1"))
    return int.from_bytes(digits, "big")


@lru_cache(maxsize=None)
def pattern_table(rows: int, columns: int, homes: tuple[int, ...]) -> bytes:
    """A breadth-first search from the goal, on a set of placements for each cell of the blank."""
    grid = Grid(rows, columns)
    on = placements(grid.size, len(homes))
    total = grid.size ** len(homes)
    unrated = (1 << total) - 1
    unseen = [unrated & ~reduce(or_, sets) for sets in zip(*on)]  # the blank is on no tile
    front = [0] * grid.size
    front[grid.blank] = 1 << sum(home * grid.size**i for i, home in enumerate(homes))
    unseen[grid.blank] ^= front[grid.blank]
    planes = [0] * ENTRY_BITS  # plane j holds the placements whose entry has bit j set
    moves = 0
    while reached := reduce(or_, front) & unrated:
        unrated ^= reached
        for j in range(ENTRY_BITS):
            if moves & (1 << j):
                planes[j] |= reached
        roam(grid, front, unseen)
        front = shove(grid, front, unseen, on)
        moves += 1
    entries = sum(bits_to_bytes(plane) << j for j, plane in enumerate(planes))
    return entries.to_bytes(total, "little")


def patterns(rows: int, columns: int) -> Sequence[tuple[int, ...]]:
    """Cut the tiles into compact groups, along a snake through the rows."""
    if rows == columns == 4:
        return GROUPS_4X4
    grid = Grid(rows, columns)
    turned = (line[::-1] if i % 2 else line for i, line in enumerate(grid.lines[:rows]))
    snake = [tile for line in turned for tile in line if tile != grid.blank]
    return [tuple(snake[i : i + PATTERN_TILES]) for i in range(0, len(snake), PATTERN_TILES)]


# ---- The sweep: scoring ---------------------------------------------------------------------
#
# A board is one integer, so a move is one addition, and sorting puts the most promising first:
#
#     high | score | key of each look-up | tile in each cell | bound | bound | blank's cell | low
#
# Both bounds are at most the moves still needed. The score only ranks boards. All three are sums
# of a term for each tile and a term for each look-up, which a `Rating` supplies.

BLANK_BITS = 12  # enough for the largest board
BOUND_BITS = 20  # likewise, with the top one to spare
FIRST_BOUND = 1 << BLANK_BITS  # one move, in that field
SECOND_BOUND = FIRST_BOUND << BOUND_BITS
BOTH_BOUNDS = FIRST_BOUND + SECOND_BOUND
TILES_AT = BLANK_BITS + 2 * BOUND_BITS

NEAR_WEIGHT, FAR_WEIGHT = 8, 16  # of a tile whose home is near the blank's corner, and farthest
TILE_SCORE = 8  # before the weight: per squared distance, per step, and per diagonal step
CONFLICT_SCORE = 72  # likewise
PATTERN_SCORE = 20  # likewise, per move in a pattern table
BLANK_SCORE = 115  # per step from the top left, so that the blank's own corner is left till last


class Lookup(NamedTuple):
    """A table whose key sums digits[tile][cell] over some tiles, and the worth of 1 in it."""

    digits: dict[int, dict[int, int]]
    table: Table
    score: int
    bounds: int


class Rating(NamedTuple):
    tile_term: Callable[[int, int, int], tuple[int, int]]  # tile, steps down, across: score, bounds
    lookups: list[Lookup]
    keys: int  # every key is below this
    by_order: bool  # whether an entry changes only as a tile enters or leaves its digits' cells


def conflict_rating(grid: Grid) -> Rating:
    """Both bounds are Manhattan + 2 * conflicts.

    A line's key has a digit for each cell: 1 + where its tile belongs in the line, or 0.
    """
    # A tile's weight rises with its home's ring, counted outward from the blank's corner.
    rings = [max(grid.rows - r, grid.columns - c) - 1 for r, c in zip(grid.row, grid.column)]
    weight = [NEAR_WEIGHT + (FAR_WEIGHT - NEAR_WEIGHT) * ring // rings[0] for ring in rings]

    def tile_term(tile: int, down: int, across: int) -> tuple[int, int]:
        score = down**2 + across**2 + down + across + min(down, across)
        return TILE_SCORE * weight[tile] * score, (down + across) * BOTH_BOUNDS

    base = max(grid.rows, grid.columns) + 1
    powers = [base**place for place in range(base - 1)]
    table: Table = lazy(lambda key: conflicts([d for p in powers if (d := key // p % base)]))
    multiples = [[digit * power for power in powers] for digit in range(1, base)]
    lookups = []
    for line in grid.lines:
        digits = {tile: dict(zip(line, by_place)) for tile, by_place in zip(line, multiples)}
        lookups.append(Lookup(digits, table, CONFLICT_SCORE * weight[line[-1]], 2 * BOTH_BOUNDS))
    return Rating(tile_term, lookups, base * powers[-1], by_order=True)


def pattern_rating(grid: Grid) -> Rating:
    """One bound sums the pattern tables of the board, and the other those of its transpose."""

    def tile_term(_tile: int, down: int, across: int) -> tuple[int, int]:
        return TILE_SCORE * FAR_WEIGHT * (down**2 + across**2), 0

    lookups = []
    views = (grid.lines[: grid.rows], FIRST_BOUND), (grid.lines[grid.rows :], SECOND_BOUND)
    for lines, bound in views:
        cells = [cell for line in lines for cell in line]  # as this view numbers them
        shape = len(lines), len(lines[0])
        for homes in patterns(*shape):
            digits = {
                cells[home]: {cell: number * grid.size**i for number, cell in enumerate(cells)}
                for i, home in enumerate(homes)
            }
            table = pattern_table(*shape, homes)
            lookups.append(Lookup(digits, table, PATTERN_SCORE * FAR_WEIGHT, bound))
    return Rating(tile_term, lookups, grid.size**PATTERN_TILES, by_order=False)


class Packing:
    """Boards as integers, and moves as what they add."""

    def __init__(self, grid: Grid, rating: Rating) -> None:
        self.grid, self.rating = grid, rating
        self.tile_bits, key_bits = grid.blank.bit_length(), (rating.keys - 1).bit_length()
        self.tile_mask, self.key_mask = (1 << self.tile_bits) - 1, (1 << key_bits) - 1
        keys_at = TILES_AT + self.tile_bits * grid.size
        self.score_at = keys_at + key_bits * len(rating.lookups)
        self.probes = []  # for each look-up: its key's shift, its table, and what 1 in it adds
        self.probes_of: list[list[Any]] = [[] for _ in range(grid.size)]  # [tile]: digits, probe
        for shift, lookup in zip(count(keys_at, key_bits), rating.lookups):
            probe = shift, lookup.table, (lookup.score << self.score_at) + lookup.bounds
            self.probes.append(probe)
            for tile, digits in lookup.digits.items():
                self.probes_of[tile].append((digits, probe))
        self.moves = lazy(self.moves_from)

    def worth(self, tile: int, cell: int) -> int:
        """What a tile on a cell adds to a board's integer, table entries aside."""
        row, column = self.grid.row, self.grid.column
        if tile == self.grid.blank:
            return ((BLANK_SCORE * (row[cell] + column[cell])) << self.score_at) + cell
        down, across = abs(row[tile] - row[cell]), abs(column[tile] - column[cell])
        score, bounds = self.rating.tile_term(tile, down, across)
        total = bounds + (tile << (TILES_AT + self.tile_bits * cell))
        for digits, (shift, _, _) in self.probes_of[tile]:
            total += digits.get(cell, 0) << shift
        return total + (score << self.score_at)

    def pack(self, tiles: Iterable[int]) -> int:
        board = sum(self.worth(tile, cell) for cell, tile in enumerate(tiles))
        for shift, table, worth in self.probes:
            board += table[(board >> shift) & self.key_mask] * worth
        return board

    def moves_from(self, blank: int) -> list[list[tuple[Any, ...]]]:
        """By the way that the blank came, its moves: way, the tile's shift, effects by tile."""
        moves = []
        for cell, way in self.grid.exits[blank].items():
            moves.append((way, TILES_AT + self.tile_bits * cell, self.effects(cell, blank)))
        return onward(moves)

    def effects(self, source: int, target: int) -> Table:
        """By the tile that slides: what that adds, and the probes whose entries may change."""
        step = self.worth(self.grid.blank, source) - self.worth(self.grid.blank, target)

        def effect(tile: int) -> tuple[int, list[Any]]:
            probes = [
                probe
                for digits, probe in self.probes_of[tile]
                if not self.rating.by_order or (source in digits) != (target in digits)
            ]
            return step + self.worth(tile, target) - self.worth(tile, source), probes

        return lazy(effect)


# ---- The sweep: search ----------------------------------------------------------------------

LAYER_BYTES = 80 << 20  # with its neighbours, a layer takes five times that at most
SLOT_BYTES = 150  # of a board in a layer, besides its integer
BITS_PER_BYTE = 7  # of an integer, as CPython keeps it
SAMPLE = 1000  # boards of a layer that are sorted to find where to cut it
FORGET = 100  # layers after which the effects are dropped, as on a large board they pile up


class Outcome(NamedTuple):
    answer: str | None
    exhaustive: bool  # whether no layer was cut, so that no shorter answer was missed
    boards: int  # how many were expanded


def sweep(packing: Packing, tiles: Sequence[int], limit: int, width: int | None) -> Outcome:
    """Look for an answer of at most `limit` moves, layer by layer.

    A layer that outgrows `width` is cut to its best boards. With no width, a layer that outgrows
    the memory ends the search.
    """
    room = LAYER_BYTES // (SLOT_BYTES + packing.score_at // BITS_PER_BYTE)
    if width is not None:
        room = min(width, room // 2)  # a cut layer is held twice
    goal = packing.pack(range(packing.grid.size))
    layer = {packing.pack(tiles): 0}  # board -> its ways, as digits in base 4
    older: dict[int, int] = {}
    exhaustive, boards, depth = True, 0, 0
    while layer and goal not in layer:
        if len(layer) > room:
            if width is None:
                return Outcome(None, exhaustive=False, boards=boards)
            layer, exhaustive = best_of(layer, room), False
        if depth % FORGET == 0:
            packing.moves.clear()
        boards += len(layer)
        older, layer = layer, next_layer(packing, layer, older, depth, limit)
        depth += 1
    if not layer:
        return Outcome(None, exhaustive, boards)
    ways = ((layer[goal] >> (2 * place)) & 3 for place in reversed(range(depth)))
    return Outcome("".join(LETTERS[way] for way in ways), exhaustive, boards)


def best_of(layer: dict[int, int], room: int) -> dict[int, int]:
    """About so many of the lowest boards."""
    stride = len(layer) // SAMPLE + 1
    cut = sorted(list(layer)[::stride])[room // stride]
    return {board: ways for board, ways in layer.items() if board < cut}


def next_layer(
    packing: Packing, layer: dict[int, int], older: Container[int], depth: int, limit: int
) -> dict[int, int]:
    """The new boards that could still reach the goal within the limit. This is the hot loop."""
    moves, key_mask, tile_mask = packing.moves, packing.key_mask, packing.tile_mask
    blank_mask, bounds_mask = (1 << BLANK_BITS) - 1, ((1 << BOUND_BITS) - 1) * BOTH_BOUNDS
    # One addition tests both bounds: with the padding, one that is too big sets its top bit.
    top_bits = BOTH_BOUNDS << (BOUND_BITS - 1)
    padding = top_bits - (limit - depth) * BOTH_BOUNDS
    children = {}
    for board, ways in layer.items():
        came = (ways & 3) if depth else NO_WAY
        for way, tile_at, effects in moves[board & blank_mask][came]:
            change, probes = effects[(board >> tile_at) & tile_mask]
            child = board + change
            for shift, table, worth in probes:
                if rise := table[(child >> shift) & key_mask] - table[(board >> shift) & key_mask]:
                    child += rise * worth
            too_far = ((child & bounds_mask) + padding) & top_bits
            if not too_far and child not in older:
                children[child] = ways * 4 + way
    return children


# ---- Choosing the method --------------------------------------------------------------------
#
# 1. Quick sweeps take the boards that are a few moves from the goal, or need hardly a detour.
# 2. A round shares its work between the guided beam and a sweep, as `plan` says. The construction
#    stands in if the beam is lost. More effort adds larger rounds, so it never does worse.
# 3. For a proof, exact sweeps deepen until they meet the best answer.

WORK = 100_000  # of the first round
GROWTH = 3  # of the total work, with each further round
AMPLE = 1_000_000  # work that pays for pattern tables, and for sweeping a medium board
TINY, SMALL, MEDIUM = 16, 25, 49  # cells
SQUARISH = 2  # the most by which such a board's sides differ
TIDY = 2  # a board is tidy if its Manhattan is below this per cell,
NEAR = 100  # and it is swept too, whatever its size, up to this Manhattan
STIRRED_REACH = 2.5  # the strays' mean distance up to which a board is stirred, not shuffled

LIMIT_SHARE = 1 / 16  # of a round, for a beam that only sets the sweep's limit
TIDY_SHARE = 0.6  # of a round, that a tidy board spends: its moves, all among conflicts, are dear

EASY = 30  # moves within which an answer is looked for first,
EASY_WIDTHS = 20, 200, 2_000, 20_000  # at each of these widths
NARROW = 20  # the width of the sweeps that every board gets,
DETOURS = 0, 30  # with each of these numbers of moves to spare over Manhattan
MARGIN = 2  # solved lines that a cut sweep keeps on a board that is not small
BASE_COST, UNIT_COST = 125, 150  # a swept board is (BASE_COST + side**2) / UNIT_COST of work
LAYER_FILL = 5 / 6  # of its width, that a sweep's layers have on average
MAX_PROOF = 1_000  # moves
PROOF_SCOUT = 2  # a cut sweep's work in `prove`, over that of the exact one before it

Rater = Callable[[Grid], Rating]


class Plan(NamedTuple):
    """The shares of a round's work, and how each method scores."""

    beam: float
    sweep: float
    tuning: Tuning = SHUFFLED
    rater: Rater = conflict_rating


def plan(grid: Grid, tiles: Sequence[int], work: int) -> Plan:
    """Which method gets which board. Where the sweep wins, the beam only sets it a limit."""
    strays = grid.strays(tiles)
    manhattan, ample = sum(strays), work > AMPLE
    squarish = abs(grid.rows - grid.columns) <= SQUARISH
    tuning = STIRRED if manhattan <= STIRRED_REACH * len(strays) else SHUFFLED
    if grid.size <= TINY and ample:
        return Plan(beam=LIMIT_SHARE, sweep=1 - LIMIT_SHARE, rater=pattern_rating)
    if grid.size <= TINY or (squarish and grid.size <= (MEDIUM if ample else SMALL)):
        return Plan(beam=LIMIT_SHARE, sweep=1 - LIMIT_SHARE)
    if manhattan >= TIDY * grid.size:
        return Plan(beam=1, sweep=0, tuning=tuning)
    if manhattan <= NEAR:
        return Plan(beam=TIDY_SHARE / 2, sweep=TIDY_SHARE / 2, tuning=tuning)
    return Plan(beam=TIDY_SHARE, sweep=0, tuning=tuning)


def crop(grid: Grid, tiles: Sequence[int], margin: int) -> tuple[Grid, list[int]]:
    """Drop the solved top rows and left columns, all but `margin` of each."""
    unsolved = [cell for cell, tile in enumerate(tiles) if tile != cell]
    top = max(0, min(grid.row[cell] for cell in unsolved) - margin)
    left = max(0, min(grid.column[cell] for cell in unsolved) - margin)
    kept = [c for c in range(grid.size) if grid.row[c] >= top and grid.column[c] >= left]
    renamed = {cell: number for number, cell in enumerate(kept)}
    return Grid(grid.rows - top, grid.columns - left), [renamed[tiles[cell]] for cell in kept]


class Solver:
    """Closes in on the fewest moves: from above by answers, from below by exhaustive sweeps."""

    def __init__(self, grid: Grid, tiles: Sequence[int]) -> None:
        self.grid, self.tiles = grid, tiles
        self.manhattan = self.floor = sum(grid.strays(tiles))  # no answer is below the floor
        self.best = ""
        self.length = sys.maxsize if self.manhattan else 0  # of the best, once there is one

    def proven(self) -> bool:
        return self.length <= self.floor + 1  # all answers share a parity

    def offer(self, answer: str | None) -> None:
        if answer is not None and len(answer) < self.length:
            self.best, self.length = answer, len(answer)

    def sweep(self, limit: int, layer_work: float | None, rater: Rater = conflict_rating) -> int:
        """Look for a better answer within a limit, and return the work spent.

        Layers are cut to the given work, but never below NARROW boards. None cuts nothing.
        """
        limit = min(limit, self.length - 2)  # by parity, a better answer saves two moves
        if limit < self.floor:
            return 0
        # To go k lines deep into solved ones, the blank must take k tiles from their homes, and
        # each such move costs two over Manhattan. So this margin loses nothing.
        margin = lossless = (limit - self.manhattan) // 2
        if layer_work is not None and self.grid.size > SMALL:
            margin = min(lossless, MARGIN)
        grid, tiles = crop(self.grid, self.tiles, margin)
        cost = (BASE_COST + max(grid.rows, grid.columns) ** 2) / UNIT_COST
        width = None if layer_work is None else max(NARROW, round(layer_work / cost))
        answer, exhaustive, boards = sweep(Packing(grid, rater(grid)), tiles, limit, width)
        self.offer(answer)
        uncropped = grid.size == self.grid.size
        if exhaustive and (margin == lossless or uncropped):
            self.floor = limit + 1 if answer is None else len(answer)
        return round(boards * cost)

    def play_round(self, work: int) -> None:
        """Spend so much work as `plan` says."""
        shares = plan(self.grid, self.tiles, work)
        grid, tiles = crop(self.grid, self.tiles, margin=1)  # so that two lines are left
        self.offer(Beam(grid, shares.tuning).run(tiles, int(shares.beam * work)))
        if not self.best:
            self.offer(construct(grid, tiles))
        if shares.sweep:
            self.sweep(self.length, shares.sweep * work / (LAYER_FILL * self.length), shares.rater)

    def prove(self) -> None:
        """Deepen exact sweeps. A cut one between them tends to spare the last, dearest one."""
        rater = pattern_rating if self.grid.size <= TINY else conflict_rating
        for limit in range(self.manhattan, MAX_PROOF, 2):
            show_progress(f"fifteen: from {self.floor} to {self.length} moves")
            work = self.sweep(limit, None, rater)
            if self.proven() or self.floor <= limit:  # done, or out of memory
                break
            self.sweep(self.length, PROOF_SCOUT * work / self.length, rater)
        if not self.proven():
            raise GaveUp(f"gave up: cannot prove that {self.length} moves are the fewest")

    def run(self, effort: int, shortest: bool) -> str:
        """Take the three steps listed above, and return the best answer."""
        quick = sum(self.sweep(EASY, width) for width in EASY_WIDTHS)
        quick += sum(self.sweep(self.manhattan + spare, NARROW) for spare in DETOURS)
        if self.length > EASY and not self.proven():
            self.play_round(max(WORK - quick, 0))
        spent = 1  # in first rounds; it ends at the power of GROWTH that is nearest to the effort
        while spent * GROWTH**0.5 <= effort and not self.proven():
            show_progress(f"fifteen: {self.length} moves so far, at effort {spent}")
            gc.collect()  # the last round's lazy tables hold their owners
            self.play_round(WORK * spent * (GROWTH - 1))
            spent *= GROWTH
        if shortest and not self.proven():
            self.prove()
        return self.best


def check_effort(effort: object) -> None:
    if not isinstance(effort, int) or not 1 <= effort <= MAX_EFFORT:
        raise BadInput(f"effort must be a whole number from 1 to {MAX_EFFORT}")


def solve(
    parsed: Sequence[Sequence[int]], *, effort: int = 1, shortest: bool = False
) -> str | None:
    """Return the letters, or None for -1. A failed `shortest` raises GaveUp."""
    check_effort(effort)
    check_board(parsed)
    grid = Grid(len(parsed), len(parsed[0]))
    tiles = [(number - 1) % grid.size for row in parsed for number in row]
    if not solvable(grid, tiles):
        return None
    if grid.rows == 1 or grid.columns == 1:
        return LETTERS[RIGHT if grid.rows == 1 else DOWN] * (grid.blank - tiles.index(grid.blank))
    # CPython would search our millions of tuples for cycles in vain. PyPy frees only by collecting.
    pause = gc.isenabled() and sys.implementation.name == "cpython"
    if pause:
        gc.disable()
    try:
        return Solver(grid, tiles).run(effort, shortest)
    finally:
        show_progress("")
        if pause:
            gc.enable()


def render(answer: str | None) -> str:
    return "-1\n" if answer is None else f"{len(answer)}\n{answer}\n"


def add_options(parser: Parser) -> None:
    effort = "spend about N times the default work on a shorter answer"
    parser.add_argument("--effort", type=int, default=1, metavar="N", help=effort)
    shortest = "give a proven shortest answer, or status 1 if that is out of reach"
    parser.add_argument("--shortest", action="store_true", help=shortest)


def respond(options: argparse.Namespace) -> str:
    check_effort(options.effort)  # before waiting for input
    board = parse(read_input(options.source))
    return render(solve(board, effort=options.effort, shortest=options.shortest))


# ---- Command line: the same in all three solvers ---------------------------------------------

SCREEN = 79  # columns, for the help and the progress line


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{ascii(message)[1:-1]}; try --help")


def is_same_file(source: str, target: str) -> bool:
    """Whether both ends are one regular file, also through a link or a redirection."""
    with suppress(OSError):
        one = os.stat(sys.stdin.fileno() if source == "-" else source)
        other = os.stat(sys.stdout.fileno() if target == "-" else target)
        return stat.S_ISREG(one.st_mode) and one.st_ino != 0 and os.path.samestat(one, other)
    return False


def read_input(name: str) -> str:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            data = file.read(MAX_INPUT + 1)
        if len(data) > MAX_INPUT:
            raise BadInput(TOO_LONG)
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except OSError as error:
        raise BadInput(f"cannot read {name!a}: {error.strerror}") from None
    except UnicodeError:
        raise BadInput("the input is not text, or is cut short; save it as UTF-8") from None


def write_output(name: str, text: str) -> None:
    try:
        with nullcontext(sys.stdout) if name == "-" else open(name, "w") as file:
            print(text, end="", file=file, flush=True)
    except OSError as error:
        if name == "-":
            sys.stdout = io.StringIO()  # or the interpreter fails on it again as it exits
        raise BadInput(f"cannot write {name!a}: {error.strerror}") from None


def tell(text: str) -> None:
    """Write to standard error, if anyone is listening."""
    try:
        sys.stderr.write(text)
        sys.stderr.flush()
    except (OSError, AttributeError):
        sys.stderr = io.StringIO()


def show_progress(text: str) -> None:
    """Rewrite the progress line, on a terminal only; empty text wipes it."""
    if sys.stderr and sys.stderr.isatty():
        tell(f"\r{text:{SCREEN}}\r")


def run(argv: Sequence[str]) -> None:
    layout = partial(argparse.RawDescriptionHelpFormatter, width=SCREEN)  # asking costs imports
    parser = Parser(f"{NAME}.py", description=HELP, formatter_class=layout, add_help=False)
    parser.add_argument("program", help=argparse.SUPPRESS)  # argparse loses a -- before all names
    parser.add_argument("source", nargs="?", default="-", metavar="INPUT")
    parser.add_argument("target", nargs="?", default="-", metavar="OUTPUT")
    add_options(parser)
    parser.add_argument("-h", "--help", action="store_true", help="show this text")
    options = parser.parse_intermixed_args([parser.prog, *argv])
    if options.help:
        write_output("-", parser.format_help())
    elif (options.source == "-" and not sys.stdin) or (options.target == "-" and not sys.stdout):
        raise BadInput("the standard stream is closed")
    elif is_same_file(options.source, options.target):
        raise BadInput("OUTPUT is the same file as INPUT")
    else:
        write_output(options.target, respond(options))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    try:
        run(sys.argv[1:] if argv is None else argv)
    except (NoAnswer, BadInput) as error:
        tell(f"{NAME}: {error}\n")
        return 1 if isinstance(error, NoAnswer) else 2
    except MemoryError:
        tell(f"{NAME}: gave up: out of memory\n")
        return 1
    except KeyboardInterrupt:
        tell(f"{NAME}: interrupted\n")
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
