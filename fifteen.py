#!/usr/bin/env python3
"""The sliding puzzle on N x M (KoMaL I. 265): a short answer always, a shortest one if in reach.

    python3 fifteen.py [--effort N] [--shortest] [INPUT [OUTPUT]]

Parity decides whether there is an answer. If there is, the shortest of these is printed:

1. The construction peels the board line by line, one tile at a time. It cannot fail.
2. The guided beam peels in the same order, but chooses the blank's way so that the tiles it
   shoves aside drift homeward too. That halves the length on large boards.
3. The sweep is a breadth-first search that drops every board which provably cannot beat the best
   answer so far. It is exact while its layers fit a given width, and a fine beam when they do
   not. It takes the small boards and the nearly solved ones.

Words used throughout:

    cell       row * columns + column
    tile       named by its home cell, so a solved board reads 0, 1, 2, ... with the blank last
    line       a row or a column; the columns are numbered after the rows
    Manhattan  the sum of the tiles' distances from home: a move changes it by one
    conflicts  how many tiles must step out of their home line to let the others in it pass
    work       boards expanded; it stands in for time, so that no answer depends on a clock
"""

from __future__ import annotations

import gc
import io
import os
import stat
import sys
from array import array
from bisect import bisect
from heapq import heappop, heappush
from itertools import islice
from operator import itemgetter

TYPE_CHECKING = False  # importing typing, re or argparse would cost a twentieth of the time budget
if TYPE_CHECKING:
    from typing import Any, Callable, Container, Iterator, Mapping, Sequence, TypeVar

    Key = TypeVar("Key")
    Value = TypeVar("Value")
    Table = Sequence[int] | Mapping[int, int]
    Effect = tuple[int, list[tuple[int, Table, int]]]
    Outcome = tuple[str | None, bool]

__all__ = ["NoAnswer", "main", "parse", "render", "solve"]

USAGE = """\
usage: python3 fifteen.py [--effort N] [--shortest] [INPUT [OUTPUT]]

Solves the N x M sliding puzzle. A missing name or - is the standard stream.

  --effort N  spend about N times the default work on a shorter answer
  --shortest  give a proven shortest answer, or status 1 if that is out of reach
  --help      show this text

example: printf '2 3\\n1 2 3\\n0 4 5\\n' | python3 fifteen.py
"""

MAX_INPUT = 16 << 20  # bytes
MAX_EFFORT = 1_000_000
MAX_SIDE = 64


class NoAnswer(Exception):
    """The input is good, but there is no answer to give."""


# ---- Input ----------------------------------------------------------------------------------


def decode(data: bytes) -> str:
    """Turn a file into text, whichever way an editor or a shell saved it."""
    if len(data) > MAX_INPUT:
        raise ValueError("the input is over the limit of 16 MiB")
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")  # keeps a one-byte non-breaking space


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, stripped and with plain spaces, after its number."""
    if len(text) > MAX_INPUT:
        raise ValueError("the input is over the limit of 16 MiB")
    for space in "\t\xa0\u2007\u202f":
        text = text.replace(space, " ")
    for end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(end, "\n")
    text = text.lstrip("\ufeff").rstrip(" \n").rstrip("\x1a")
    for number, line in enumerate(io.StringIO(text), 1):
        line = line.strip(" \n")
        if line:
            yield number, line


def quote(token: str) -> str:
    """Show a user's token in a message: in ASCII, on one line, cut short."""
    return ascii(token[:20] + "..." * (len(token) > 20))


def integer(token: str, what: str, low: int, high: int) -> int:
    """Read plain decimal digits; int() alone would take '1_0' and other scripts' digits."""
    digits = token[1:] if token.startswith("-") else token
    if not (digits.isascii() and digits.isdigit()):
        raise ValueError(f"{what} must be a whole number, not {quote(token)}")
    if len(digits) > 30 or not low <= int(token) <= high:
        raise ValueError(f"{what} must be from {low} to {high}, not {quote(token)}")
    return int(token)


def parse(text: str) -> list[list[int]]:
    """Return the board's rows, with 0 for the blank. Bad input raises ValueError."""
    board: list[list[int]] = []
    seen: set[int] = set()
    rows = columns = number = 0
    for number, line in numbered_lines(text):
        words = list(islice(filter(None, line.split(" ")), MAX_SIDE + 1))
        try:
            if not rows:
                rows, columns = read_shape(words)
            elif len(board) == rows:
                raise ValueError(f"more than the {rows} rows announced")
            else:
                board.append(read_row(words, rows, columns, seen))
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    if not rows:
        raise ValueError("line 1: the input is empty")
    if len(board) < rows:
        raise ValueError(f"line {number}: the input ends after {len(board)} of {rows} rows")
    return board


def read_shape(words: Sequence[str]) -> tuple[int, int]:
    if len(words) != 2:
        raise ValueError(f"expected the two numbers N M, not {quote(' '.join(words))}")
    return integer(words[0], "N", 1, MAX_SIDE), integer(words[1], "M", 1, MAX_SIDE)


def read_row(words: Sequence[str], rows: int, columns: int, seen: set[int]) -> list[int]:
    row = [integer(word, "a tile", 0, rows * columns - 1) for word in words]
    if len(row) != columns:
        raise ValueError(f"too {'few' if len(row) < columns else 'many'} numbers: M is {columns}")
    for tile in row:
        if tile in seen:
            raise ValueError(f"tile {tile} is repeated")
        seen.add(tile)
    return row


# ---- Rules ----------------------------------------------------------------------------------

LETTERS = "FBJL"  # the blank goes up, left, right, down; way w is undone by way 3 - w


def lazy(compute: Callable[[Key], Value]) -> dict[Key, Value]:
    """A table that fills itself. A hit costs a third of a call to a cached function."""
    return Lazy(compute)


class Lazy(dict):  # type: ignore[type-arg]  # dict[...] needs Python 3.9
    def __init__(self, compute: Callable[[Any], Any]) -> None:
        self.compute = compute

    def __missing__(self, key: object) -> object:
        value = self[key] = self.compute(key)
        return value


class Grid:
    """The geometry of one shape of board."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns, self.size = rows, columns, rows * columns
        self.blank = self.size - 1  # the blank as a tile, and so its home
        self.row = [cell // columns for cell in range(self.size)]
        self.column = [cell % columns for cell in range(self.size)]
        self.steps = (-columns, -1, 1, columns)
        self.exits = [self.exits_of(cell) for cell in range(self.size)]
        self.distance = lazy(self.distances_from)  # [cell][cell]
        ramp = bytes(abs(offset) for offset in range(1 - columns, columns))
        self.ramps = [bytes(across + down for across in ramp) for down in range(rows)]

    def exits_of(self, cell: int) -> dict[int, int]:
        """The cell's neighbours, and the way to each."""
        row, column = divmod(cell, self.columns)
        inside = (row > 0, column > 0, column < self.columns - 1, row < self.rows - 1)
        return {cell + step: way for way, step in enumerate(self.steps) if inside[way]}

    def distances_from(self, cell: int) -> bytes:
        start = self.columns - 1 - self.column[cell]
        ramps = (self.ramps[abs(row - self.row[cell])] for row in range(self.rows))
        return b"".join(ramp[start : start + self.columns] for ramp in ramps)

    def offset(self, tile: int, cell: int) -> tuple[int, int]:
        return abs(self.row[tile] - self.row[cell]), abs(self.column[tile] - self.column[cell])

    def manhattan(self, tiles: Sequence[int]) -> int:
        return sum(
            self.distance[tile][cell]
            for cell, tile in enumerate(tiles)
            if tile != cell and tile != self.blank
        )


def solvable(grid: Grid, tiles: Sequence[int]) -> bool:
    """Tell whether the goal can be reached.

    A move swaps two tiles, the blank being one, and takes the blank one step. So the parity of
    the permutation and that of the blank's distance from home flip together, and they agree at
    the goal. The construction shows that this is enough, given two rows and two columns.
    """
    if grid.rows == 1 or grid.columns == 1:
        others = [tile for tile in tiles if tile != grid.blank]
        return others == sorted(others)
    board, swaps = list(tiles), 0
    for cell in range(grid.size):
        while (tile := board[cell]) != cell:
            board[cell], board[tile] = board[tile], tile
            swaps += 1
    return swaps % 2 == grid.distance[grid.blank][tiles.index(grid.blank)] % 2


def conflict_table(bits: int) -> dict[int, int]:
    """The conflicts of a line, by its key.

    A key has `bits` bits for each cell of the line: 1 + where in the line the tile there belongs,
    or 0 if it belongs to another line. The tiles that never leave the line keep their order, so
    all but a longest increasing subsequence must step out and back: two moves over Manhattan.
    """

    def conflicts(key: int) -> int:
        members = 0
        tails: list[int] = []
        while key:
            key, digit = divmod(key, 1 << bits)
            if digit:
                members += 1
                place = bisect(tails, digit)
                tails[place : place + 1] = [digit]
        return members - len(tails)

    return lazy(conflicts)


def line_digits(grid: Grid, bits: int, tile: int, cell: int) -> Iterator[tuple[int, int]]:
    """Yield each home line that the tile is in at this cell, and what it adds to its key."""
    if grid.row[tile] == grid.row[cell]:
        yield grid.row[tile], (grid.column[tile] + 1) << bits * grid.column[cell]
    if grid.column[tile] == grid.column[cell]:
        yield grid.rows + grid.column[tile], (grid.row[tile] + 1) << bits * grid.row[cell]


# ---- Peeling --------------------------------------------------------------------------------
#
# Take the top row or the left column off what is left, whichever is shorter, and repeat. A stage
# seats one tile for good, except that a line's last two must go in together:
#
#      0  1  2  2        The stages of a 4 x 4 board.
#      3  5  6  6
#      4  7  8  8
#      4  7  9  .

WINDOW = 16  # cells at the end of a line within which its last two tiles are seated by table


def pair_table(shape: tuple[int, int]) -> dict[tuple[int, int, int], int]:
    """The fewest moves that seat two tiles in a window, by their cells and the blank's.

    The window is numbered from the end of the line. Cells marked # are seated already:

        #  #  1  0       The first tile goes to 1, the second to 0.
        7  6  5  4
       11 10  9  8
    """
    grid = Grid(*shape)
    exits = [[cell for cell in cells if not 2 <= cell < grid.columns] for cells in grid.exits]
    queue = [(1, 0, blank) for blank in range(grid.columns, grid.size)]
    table = dict.fromkeys(queue, 0)
    for state in queue:
        first, second, blank = state
        for cell in exits[blank]:
            after = (blank if first == cell else first, blank if second == cell else second, cell)
            if after not in table:
                table[after] = table[state] + 1
                queue.append(after)
    return table


PAIR_TABLES = lazy(pair_table)


class Stage:
    """Seat the tiles `first` and `last`, which are the same tile unless they end a line."""

    def __init__(self, first: int, last: int, inward: int = 0, shape: tuple[int, int] = (0, 0)):
        """For a pair, `inward` is the step off its line, and `shape` what is left, seen from it."""
        self.first, self.last = first, last
        self.window: dict[int, int] = {}  # cell -> its number in the pair table
        if first != last:
            length = min(shape[1], 4)
            self.shape = min(shape[0], WINDOW // length), length
            for number in range(self.shape[0] * length):
                if not 2 <= number < length:
                    deep, back = divmod(number, length)
                    self.window[last + deep * inward - back * (last - first)] = number

    def moves_left(self, first: int, last: int, blank: int) -> int:
        """Look up the pair table by three cells of the window."""
        window = self.window
        return PAIR_TABLES[self.shape][window[first], window[last], window[blank]]


def peel(grid: Grid) -> list[Stage]:
    """The stages, in order, of a board with two rows and two columns or more."""
    stages = []
    rows, columns, corner = grid.rows, grid.columns, 0
    while rows > 1 and columns > 1:
        if rows >= columns:
            along, inward, shape = 1, grid.columns, (rows, columns)
            rows -= 1
        else:
            along, inward, shape = grid.columns, 1, (columns, rows)
            columns -= 1
        *singles, first, last = range(corner, corner + shape[1] * along, along)
        stages += [Stage(tile, tile) for tile in singles]
        stages.append(Stage(first, last, inward, shape))
        corner += inward
    return [*stages, Stage(corner, corner)]


# ---- The construction -----------------------------------------------------------------------


class Construction:
    """Play the stages one by one, caring for no other tile. The moves come lazily, as letters."""

    def __init__(self, grid: Grid, tiles: Sequence[int]) -> None:
        self.grid = grid
        self.tiles = list(tiles)
        self.cell_of = sorted(range(grid.size), key=self.tiles.__getitem__)
        self.fixed: set[int] = set()  # cells that the blank must keep off

    def moves(self) -> Iterator[str]:
        for stage in peel(self.grid):
            if stage.first == stage.last:
                yield from self.carry(stage.first, stage.first, [stage.first])
            elif any(self.tiles[tile] != tile for tile in (stage.first, stage.last)):
                yield from self.seat_pair(stage)
            self.fixed |= {stage.first, stage.last}

    def seat_pair(self, stage: Stage) -> Iterator[str]:
        """Park one tile in the corner, bring the other and the blank near, and follow the table."""
        yield from self.carry(stage.first, stage.last, [stage.last])
        self.fixed.add(stage.last)
        yield from self.carry(stage.last, stage.last, stage.window)
        yield from self.walk(stage.window, stage.last, self.cell_of[stage.last])
        self.fixed.remove(stage.last)
        while True:
            first, last = self.cell_of[stage.first], self.cell_of[stage.last]
            blank = self.cell_of[self.grid.blank]
            left = stage.moves_left(first, last, blank)
            if not left:
                return
            for cell in self.grid.exits[blank]:
                after = blank if first == cell else first, blank if last == cell else last, cell
                if cell in stage.window and stage.moves_left(*after) < left:
                    yield self.slide(cell)
                    break

    def carry(self, tile: int, toward: int, until: Container[int]) -> Iterator[str]:
        """Step the tile toward a cell until it is on one of `until`.

        The blank can always get round it: the free cells are a rectangle at least two wide, and
        part of one more line. Only a pair's first cell is a dead end, and it lies in the window.
        """
        distance = self.grid.distance[toward]
        while (here := self.cell_of[tile]) not in until:
            ahead = [cell for cell in self.grid.exits[here] if distance[cell] < distance[here]]
            yield from self.walk(ahead, here, here)
            yield self.slide(here)

    def walk(self, goals: Container[int], near: int, avoid: int) -> Iterator[str]:
        """Take the blank to one of `goals`, which lie about `near`, by best-first search."""
        start = cell = self.cell_of[self.grid.blank]
        distance = self.grid.distance[near]
        parent = {start: start, avoid: avoid}
        heap: list[tuple[int, int, int]] = []
        while cell not in goals:
            for onward in self.grid.exits[cell]:
                if onward not in parent and onward not in self.fixed:
                    parent[onward] = cell
                    heappush(heap, (onward not in goals and distance[onward], len(parent), onward))
            cell = heappop(heap)[2]
        route = []
        while cell != start:
            route.append(cell)
            cell = parent[cell]
        return map(self.slide, reversed(route))

    def slide(self, cell: int) -> str:
        """Move the blank to a cell beside it."""
        blank, tile = self.cell_of[self.grid.blank], self.tiles[cell]
        self.tiles[blank], self.tiles[cell] = tile, self.grid.blank
        self.cell_of[tile], self.cell_of[self.grid.blank] = blank, cell
        return LETTERS[self.grid.exits[blank][cell]]


# ---- The guided beam ------------------------------------------------------------------------
#
# A board's score is its mess plus a pull. The mess sums each tile's squared distance from home,
# weighted by how soon its stage comes, and the conflicts. The pull is on the stage's own tiles: it
# estimates the moves that will seat them, and keeps the blank from tidying one spot for ever.

BETA, HOME, AXIS, LC, L0, LW, LL, WT, TOP, MU, MW, UP, PA, PS, CREDIT = (
    11,
    20,
    4,
    60,
    2.2,
    0.3,
    0.1,
    2,
    8,
    0.55,
    0.5,
    0.011,
    0.35,
    2.7,
    1,
)


class Aim:
    """A stage, and where its tiles stand: all that the pull needs, but for the blank."""

    __slots__ = ("first", "last", "owed", "stage", "toll", "walk")

    def __init__(self, stage: int, first: int, last: int, owed: int, walk: Table) -> None:
        self.stage, self.first, self.last = stage, first, last
        self.owed, self.walk = owed, walk  # the estimate is owed + walk[blank's cell]
        self.toll: dict[int, int] = {}  # blank's cell and bucket -> the mess to beat there


class Beam:
    def __init__(self, grid: Grid, tiles: Sequence[int]) -> None:
        self.grid, self.tiles = grid, tiles
        self.stages = peel(grid)
        self.stage_of = [len(self.stages)] * grid.size
        for number, stage in enumerate(self.stages):
            self.stage_of[stage.first] = self.stage_of[stage.last] = number
        self.order = sorted(range(grid.size), key=self.stage_of.__getitem__)
        self.weight = [0] * grid.size
        self.profile = [int(32 * ((j + PS) / 40) ** -PA) for j in range(grid.size)]
        self.spot = [cell + row * grid.columns for cell, row in enumerate(grid.row)]
        self.bits = max(grid.rows, grid.columns).bit_length()
        self.conflicts = conflict_table(self.bits)
        self.aims = lazy(self.make_aim)
        self.credit: list[int] = []
        slopes = [self.slope(way) for way in range(4)]
        self.moves = [
            [
                [
                    (cell, self.spot[cell], slopes[way], way)
                    for cell, way in exits.items()
                    if way != 3 - came
                ]
                for came in range(5)
            ]
            for exits in grid.exits
        ]

    def slope(self, way: int) -> list[int]:
        def cost(down: int, across: int) -> int:
            down, across = abs(down), abs(across)
            return (
                BETA * (down**2 + across**2)
                + 10 * (down + across)
                + AXIS * ((down > 0) + (across > 0))
                - HOME * (down + across > 0)
            )

        rows, columns = self.grid.rows, self.grid.columns
        dy, dx = [(-1, 0), (0, -1), (0, 1), (1, 0)][way]
        table = [0] * (4 * self.grid.size)
        for down in range(1 - rows, rows):
            for across in range(1 - columns, columns):
                table[down * 2 * columns + across] = cost(down + dy, across + dx) - cost(
                    down, across
                )
        return table

    def make_aim(self, key: tuple[int, int, int]) -> Aim:
        number, first, last = key
        stage, distance = self.stages[number], self.grid.distance
        window, home = stage.window, distance[stage.last]
        walk: Table
        if not window:
            owed, walk = WT * home[first] - 1, distance[first]
        elif first not in window:
            owed, walk = WT * (home[first] + home[last]) + 2 * TOP - 1, distance[first]
        elif last not in window:
            owed, walk = WT * (home[first] + home[last]) + TOP - 1, distance[last]
        else:
            free = [cell for cell in window if cell != first and cell != last]

            def through_window(blank: int) -> int:
                door = blank if blank in window else min(free, key=distance[blank].__getitem__)
                return distance[blank][door] + stage.moves_left(first, last, door)

            owed, walk = 0, lazy(through_window)
        return Aim(number, first, last, owed, walk)

    def aim_at(self, board: Sequence[int], number: int, blank: int) -> Aim | None:
        for number in range(number, len(self.stages)):
            stage = self.stages[number]
            if board[stage.first] != stage.first or board[stage.last] != stage.last:
                first = board.index(stage.first)
                key = number, first, board.index(stage.last) if stage.window else first
                if number >= len(self.credit):
                    aim = self.make_aim(key)
                    base = self.credit[-1] if self.credit else 0
                    self.credit += [base] * (number - len(self.credit))
                    self.credit.append(base + aim.owed + aim.walk[blank] + CREDIT)
                return self.aims[key]
        return None

    def follow(self, aim: Aim, board: array[int], blank: int, cell: int) -> Aim | None:
        first = blank if aim.first == cell else aim.first
        last = blank if aim.last == cell else aim.last
        stage = self.stages[aim.stage]
        if first != stage.first or last != stage.last:
            return self.aims[aim.stage, first, last]
        board = board[:]
        board[blank], board[cell] = board[cell], self.grid.blank
        return self.aim_at(board, aim.stage + 1, cell)

    def run(self, work: int) -> str | None:
        grid = self.grid
        board = array("H", self.tiles)
        blank = board.index(grid.blank)
        lines = [0] * (grid.rows + grid.columns)
        for cell, tile in enumerate(board):
            if cell != blank:
                for line, digit in line_digits(grid, self.bits, tile, cell):
                    lines[line] += digit
        aim = self.aim_at(board, 0, blank)
        beam = [(0, board, lines, aim, blank, 4, None)]
        stage_of, weight, spot, moves, credit = (
            self.stage_of,
            self.weight,
            self.spot,
            self.moves,
            self.credit,
        )
        row, column, rows, bits, conflicts, size = (
            grid.row,
            grid.column,
            grid.rows,
            self.bits,
            self.conflicts,
            grid.size,
        )
        leader = -1
        toll = 0
        by_score = itemgetter(0)
        lc = LC * 32
        for depth in range(2 * size * (grid.rows + grid.columns) + 100):
            if beam[0][3].stage > leader:
                leader = beam[0][3].stage
                extra = 0
                start = self.order.index(self.stages[leader].first)
                for tile, w in zip(self.order[start:], self.profile[: 60 if depth % 8 else None]):
                    weight[tile] = w
            if depth % max(20, size // 2) == 0:
                md, left = grid.manhattan(beam[0][1]), size - start
                width = max(3, int(work / (1.5 * md + left + 30) * 2.718 ** (-0.3 * left / size)))
                buckets = 1 + width // left
                base = int(320 * L0 * (width / 30) ** -LW * (left / 100) ** LL)
                mu = int(320 * MU * (md / left + 1) * (width / 30) ** -MW)
            extra += int(320 * UP)
            pull = base + extra
            toll += mu
            work -= len(beam) + 1
            children = []
            for node in beam:
                mess, board, _, aim, blank, came, path = node
                stage, walk = aim.stage, aim.walk
                owed = aim.owed - credit[stage]
                for cell, here, slope, way in moves[blank][came]:
                    tile = board[cell]
                    after = mess + weight[tile] * slope[spot[tile] - here]
                    if stage_of[tile] > stage:
                        children.append(
                            (after + pull * (owed + walk[cell]), after, aim, cell, way, node)
                        )
                    elif stage_of[tile] == stage:
                        onward = self.follow(aim, board, blank, cell)
                        if onward is None:
                            return spell((way, path))
                        rest = onward.owed - credit[onward.stage] + onward.walk[cell]
                        children.append((after + pull * rest, after, onward, cell, way, node))
            children.sort(key=by_score)
            old, beam = beam, []
            room = width
            for _, mess, aim, cell, way, node in children:
                key = cell + mess % buckets * size
                tolls = aim.toll
                if key in tolls and tolls[key] <= mess + toll:
                    continue
                tolls[key] = mess + toll
                _, board, lines, _, blank, _, path = node
                board = board[:]
                board[blank] = tile = board[cell]
                board[cell] = size - 1
                r, c = row[tile], column[tile]
                if r == row[cell] or r == row[blank]:
                    lines = lines[:]
                    key = before = lines[r]
                    if r == row[cell]:
                        key -= c + 1 << bits * column[cell]
                    if r == row[blank]:
                        key += c + 1 << bits * column[blank]
                    lines[r] = key
                    if row[cell] != row[blank]:
                        mess += lc * (conflicts[key] - conflicts[before])
                if c == column[cell] or c == column[blank]:
                    lines = lines[:]
                    key = before = lines[rows + c]
                    if c == column[cell]:
                        key -= r + 1 << bits * row[cell]
                    if c == column[blank]:
                        key += r + 1 << bits * row[blank]
                    lines[rows + c] = key
                    if column[cell] != column[blank]:
                        mess += lc * (conflicts[key] - conflicts[before])
                beam.append((mess, board, lines, aim, cell, way, (way, path)))
                room -= 1
                if not room:
                    break
            if not beam:
                beam = [(*node[:5], 4, node[6]) for node in old]
                for aim in self.aims.values():
                    aim.toll.clear()
        return None


def spell(path: Any) -> str:
    letters = []
    while path:
        way, path = path
        letters.append(LETTERS[way])
    return "".join(reversed(letters))


# ---- Pattern databases ----------------------------------------------------------------------

GROUP = 5  # tiles in a pattern
PATTERN_CELLS = 16  # the largest board that gets pattern databases


def placements(size: int, count: int) -> list[list[int]]:
    """[i][cell]: the set of the placements of `count` tiles that have tile i on that cell.

    A placement is numbered sum(cell of tile i * size**i), and a set has one bit for each number.
    """
    sets = []
    everything = (1 << size**count) - 1
    for stride in (size**i for i in range(count)):
        stripes, period = (1 << stride) - 1, stride * size
        while period < size**count:
            stripes |= stripes << period
            period *= 2
        sets.append([stripes << cell * stride & everything for cell in range(size)])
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
                fresh[cell] = fresh[cell] | found if cell in fresh else found


def shove(grid: Grid, front: list[int], unseen: list[int], on: list[list[int]]) -> list[int]:
    """The next front: slide a tile of the pattern in every placement at once, by one shift."""
    after = []
    for cell in range(grid.size):
        found = 0
        for blank in grid.exits[cell]:
            for i, sets in enumerate(on):
                moved, shift = front[blank] & sets[cell], (blank - cell) * grid.size**i
                found |= moved << shift if shift > 0 else moved >> -shift
        after.append(found & unseen[cell])
        unseen[cell] ^= after[cell]
    return after


def pattern_table(pattern: tuple[int, int, tuple[int, ...]]) -> bytes:
    """For each placement of some tiles, how many moves of those tiles take them home at least.

    This is a breadth-first search from the goal, on one set of placements for each cell of the
    blank. Moves of other tiles are free, so the tables of disjoint patterns add up.
    """
    rows, columns, homes = pattern
    grid = Grid(rows, columns)
    on = placements(grid.size, len(homes))
    count = grid.size ** len(homes)
    unrated = (1 << count) - 1
    unseen = [unrated & ~union(sets) for sets in zip(*on)]
    front = [0] * grid.blank + [1 << sum(home * grid.size**i for i, home in enumerate(homes))]
    unseen[grid.blank] ^= front[grid.blank]
    planes = [0] * 8  # plane j holds the placements whose entry has bit j set
    moves = 0
    while reached := union(front) & unrated:
        unrated ^= reached
        planes = [plane | reached if moves >> j & 1 else plane for j, plane in enumerate(planes)]
        roam(grid, front, unseen)
        front = shove(grid, front, unseen, on)
        moves += 1
    digits = (f"{plane:b}".encode().translate(bytes.maketrans(b"01", b"\0\1")) for plane in planes)
    entries = union([int.from_bytes(plane, "big") << j for j, plane in enumerate(digits)])
    return entries.to_bytes(count, "little")


def union(sets: Sequence[int]) -> int:
    result = 0
    for members in sets:
        result |= members
    return result


PATTERN_TABLES = lazy(pattern_table)


def patterns(rows: int, columns: int) -> list[tuple[int, ...]]:
    """Cut the tiles into compact groups, along a snake through the rows."""
    lines = [range(row * columns, (row + 1) * columns) for row in range(rows)]
    snake = [tile for row, line in enumerate(lines) for tile in line[:: -1 if row % 2 else 1]]
    snake.remove(rows * columns - 1)
    return [tuple(snake[start : start + GROUP]) for start in range(0, len(snake), GROUP)]


# ---- The sweep ------------------------------------------------------------------------------
#
# A board is one integer, so a move is one addition, and sorting puts the most promising first:
#
#     high | score | keys of the tables | tile in each cell | blank's cell | bound | bound | low
#
# Each of the two bounds is at most the moves still needed. With conflict tables both are
# Manhattan + 2 * conflicts. With pattern databases, one reads the board and one its transpose.

LANE = 15  # bits of a bound, and of the blank's cell
LANE_MASK = (1 << LANE) - 1
BOTH_BOUNDS = 1 + (1 << LANE)
STEP_SCORE = 8  # the score of a move in a bound; a tile's squared distance counts 3, see `worth`


class Sweep:
    """Breadth-first search under a limit on the length and a limit on the width of a layer."""

    def __init__(self, grid: Grid, by_patterns: bool) -> None:
        self.grid = grid
        self.by_patterns = by_patterns
        self.tile_bits = grid.blank.bit_length()
        self.digit_bits = max(grid.rows, grid.columns).bit_length()
        self.keys_at = 3 * LANE + self.tile_bits * grid.size
        self.tables: list[tuple[int, Table, int]] = []  # key's shift, table, worth of one unit
        self.digits: Callable[[int, int], Iterator[tuple[int, int]]]  # as `line_digits`
        if by_patterns:
            self.use_patterns()
        else:
            self.use_conflicts()
        self.moves = lazy(self.moves_from)
        self.work = 0

    def lay_out(self, key_bits: int, count: int) -> range:
        """Make room for the keys, and return their shifts."""
        self.key_mask = (1 << key_bits) - 1
        self.score_at = self.keys_at + key_bits * count
        return range(self.keys_at, self.score_at, key_bits)

    def use_conflicts(self) -> None:
        grid, table = self.grid, conflict_table(self.digit_bits)
        longest = max(grid.rows, grid.columns)
        shifts = self.lay_out(self.digit_bits * longest, grid.rows + grid.columns)
        worth = 2 * BOTH_BOUNDS + (SW_LC << self.score_at)
        self.tables = [(shift, table, worth) for shift in shifts]
        self.digits = lambda tile, cell: line_digits(grid, self.digit_bits, tile, cell)

    def use_patterns(self) -> None:
        grid = self.grid
        transposed = [column * grid.rows + row for row, column in zip(grid.row, grid.column)]
        views = [(grid.rows, grid.columns, range(grid.size)), (grid.columns, grid.rows, transposed)]
        groups = [
            (lane, seen_as, homes, PATTERN_TABLES[rows, columns, homes])
            for lane, (rows, columns, seen_as) in enumerate(views)
            for homes in patterns(rows, columns)
        ]
        shifts = self.lay_out(self.tile_bits * GROUP, len(groups))
        for shift, (lane, _, _, table) in zip(shifts, groups):
            self.tables.append((shift, table, (1 << LANE * lane) + (STEP_SCORE << self.score_at)))
        self.digits = lambda tile, cell: (
            (number, seen_as[cell] * grid.size ** homes.index(seen_as[tile]))
            for number, (_, seen_as, homes, _) in enumerate(groups)
            if seen_as[tile] in homes
        )

    def worth(self, tile: int, cell: int) -> int:
        """What a tile on a cell adds to a board's integer, look-ups aside."""
        if tile == self.grid.blank:
            return cell << 2 * LANE
        down, across = self.grid.offset(tile, cell)
        total = tile << 3 * LANE + self.tile_bits * cell
        total += sum(digit << self.tables[number][0] for number, digit in self.digits(tile, cell))
        if self.by_patterns:
            return total + (SW_PB * (down**2 + across**2) << self.score_at)
        score = SW_B * (down**2 + across**2) + SW_D * (down + across) + SW_H * (tile != cell)
        return total + (down + across) * BOTH_BOUNDS + (score << self.score_at)

    def encode(self, tiles: Sequence[int]) -> int:
        board = sum(self.worth(tile, cell) for cell, tile in enumerate(tiles))
        return board + sum(
            table[board >> shift & self.key_mask] * worth for shift, table, worth in self.tables
        )

    def moves_from(self, blank: int) -> list[list[tuple[int, int, Mapping[int, Effect]]]]:
        """For each way that the blank came, its ways on, the tile's shift, and the effects."""

        def effects(cell: int) -> Mapping[int, Effect]:
            return lazy(lambda tile: self.effect(tile, cell, blank))

        moves = [
            (way, 3 * LANE + self.tile_bits * cell, effects(cell))
            for cell, way in self.grid.exits[blank].items()
        ]
        return [[move for move in moves if move[0] != 3 - came] for came in range(5)]

    def effect(self, tile: int, source: int, target: int) -> Effect:
        """What to add for a move, and the tables whose entries it may change."""
        change = self.worth(tile, target) - self.worth(tile, source)
        change += (source - target) << 2 * LANE
        before, after = ({*dict(self.digits(tile, cell))} for cell in (source, target))
        touched = before if self.by_patterns else before ^ after  # a line keeps its order
        return change, [self.tables[number] for number in sorted(touched)]

    def run(self, tiles: Sequence[int], limit: int, width: int, exact: bool = False) -> Outcome:
        """Return an answer of at most `limit` moves or None, and whether none is shorter.

        A layer that outgrows `width` is cut to its best boards or, if `exact`, ends the search.
        """
        goal = self.encode(range(self.grid.size))
        layer, older = {self.encode(tiles): 0}, {0: 0}  # board -> its ways, as digits in base 4
        complete = True
        for depth in range(limit + 1):
            if goal in layer:
                ways = (layer[goal] >> 2 * place & 3 for place in reversed(range(depth)))
                return "".join(LETTERS[way] for way in ways), complete
            if len(layer) > width:
                if exact:
                    return None, False
                layer = {board: layer[board] for board in sorted(layer)[:width]}
                complete = False
            self.work += len(layer)
            older, layer = layer, self.expand(layer, older, limit - depth - 1, depth == 0)
        return None, complete

    def expand(
        self, layer: dict[int, int], older: dict[int, int], left: int, at_start: bool
    ) -> dict[int, int]:
        """The next layer: the new boards whose bounds are both at most `left`. This is hot."""
        moves, key_mask, tile_mask = self.moves, self.key_mask, (1 << self.tile_bits) - 1
        both, blank_at = LANE_MASK * BOTH_BOUNDS, 2 * LANE
        too_far = (1 << LANE - 1) * BOTH_BOUNDS  # the bits that the padding carries into
        padding = too_far - (left + 1) * BOTH_BOUNDS
        children = {}
        for board, ways in layer.items():
            came = 4 if at_start else ways & 3
            for way, tile_at, effects in moves[board >> blank_at & LANE_MASK][came]:
                child, touched = effects[board >> tile_at & tile_mask]
                child += board
                for shift, table, worth in touched:
                    rise = table[child >> shift & key_mask] - table[board >> shift & key_mask]
                    if rise:
                        child += rise * worth
                if not (child & both) + padding & too_far and child not in older:
                    children[child] = ways * 4 + way
        return children


SW_LC, SW_B, SW_D, SW_H, SW_PB = 24, 7, 12, 0, 3

# ---- Choosing the method --------------------------------------------------------------------

WORK = 150_000  # the default work
SWEEP_CELLS = 25  # above this the guided beam beats the sweep
EASY = 30  # boards within this many moves of the goal are looked for first
EASY_WIDTH = 2_000
PROOF_BYTES = 120 << 20  # for one layer of an exact sweep; the next may be three times that


def crop(grid: Grid, tiles: Sequence[int], limit: int) -> tuple[Grid, list[int]]:
    """Drop the top rows and left columns that no answer of at most `limit` moves can enter.

    To go k lines deep into solved ones, the blank must take k tiles from their homes, and each
    such move costs two over Manhattan.
    """
    margin = max(0, limit - grid.manhattan(tiles)) // 2
    unsolved = [cell for cell, tile in enumerate(tiles) if tile != cell] or [grid.blank]
    top = max(0, min(grid.row[cell] for cell in unsolved) - margin)
    left = max(0, min(grid.column[cell] for cell in unsolved) - margin)
    kept = [c for c in range(grid.size) if grid.row[c] >= top and grid.column[c] >= left]
    renamed = {cell: number for number, cell in enumerate(kept)}
    return Grid(grid.rows - top, grid.columns - left), [renamed[tiles[cell]] for cell in kept]


class Solver:
    """The best answer so far to one solvable board, and the ways to better it."""

    def __init__(self, grid: Grid, tiles: Sequence[int]) -> None:
        self.grid, self.tiles = grid, tiles
        self.best: str | None = None
        self.proven = False

    def sweep(self, width: int, limit: int, by_patterns: bool = False, exact: bool = False) -> int:
        """Look for a better answer of at most `limit` moves. Return the work spent."""
        if self.best is not None:
            limit = min(limit, len(self.best) - 2)  # all answers have one parity
        grid, tiles = crop(self.grid, self.tiles, limit)
        sweep = Sweep(grid, by_patterns)
        answer, complete = sweep.run(tiles, limit, width, exact)
        if answer is not None:
            self.best = answer
        self.proven = complete and self.best is not None and len(self.best) <= limit + 2
        return sweep.work

    def improve(self, work: int) -> None:
        grid = self.grid
        manhattan = grid.manhattan(self.tiles)
        if grid.size <= SWEEP_CELLS and self.best is not None:
            by_patterns = grid.size <= PATTERN_CELLS and work > 4 * WORK
            self.sweep(min(work // (manhattan + 25), 300_000), len(self.best), by_patterns)
            return
        answer = Beam(grid, self.tiles).run(work)
        if answer is not None and (self.best is None or len(answer) < len(self.best)):
            self.best = answer

    def start(self) -> None:
        grid, work = self.grid, WORK
        if grid.manhattan(self.tiles) <= EASY:
            width = 30
            while width <= EASY_WIDTH and not self.proven:
                work -= self.sweep(width, EASY)
                width *= 4
            if self.best is not None:
                return
        if grid.size <= SWEEP_CELLS:
            self.improve(WORK // 20)
        else:
            self.improve(work)
        moves = Construction(grid, self.tiles).moves()
        built = "".join(moves if self.best is None else islice(moves, len(self.best)))
        if self.best is None or len(built) < len(self.best):
            self.best = built
        if grid.size <= SWEEP_CELLS:
            self.improve(work)


def solve(
    parsed: Sequence[Sequence[int]], *, effort: int = 1, shortest: bool = False
) -> str | None:
    """Return the moves as letters, or None if the goal cannot be reached."""
    grid = Grid(len(parsed), len(parsed[0]))
    tiles = [(number - 1) % grid.size for row in parsed for number in row]
    if not solvable(grid, tiles):
        return None
    if grid.rows == 1 or grid.columns == 1:
        return "JL"[grid.columns == 1] * (grid.blank - tiles.index(grid.blank))
    solver = Solver(grid, tiles)
    gc.disable()
    solver.start()
    work, spent = WORK, WORK
    while not solver.proven and spent * 1.6 < effort * WORK:
        work = work * 5 // 2
        spent += work
        solver.improve(work)
    if shortest and not solver.proven:
        solver.sweep(400_000, 10_000, grid.size <= PATTERN_CELLS, exact=True)
        if not solver.proven:
            raise NoAnswer("gave up: a shortest answer is out of reach")
    gc.enable()
    return solver.best


def render(answer: str | None) -> str:
    return "-1\n" if answer is None else f"{len(answer)}\n{answer}\n"


# ---- Command line ---------------------------------------------------------------------------


def read_options(argv: Sequence[str]) -> tuple[str, str, int, bool]:
    """Return the input's name, the output's name, the effort and whether to prove."""
    names: list[str] = []
    effort, shortest = 1, False
    words = iter(argv)
    for word in words:
        option, equals, value = word.partition("=")
        if word == "--":
            names.extend(words)
        elif option == "--effort":
            effort = integer(value if equals else next(words, ""), option, 1, MAX_EFFORT)
        elif word == "--shortest":
            shortest = True
        elif word.startswith("-") and word != "-":
            raise ValueError(f"unknown option {quote(word)}; try --help")
        else:
            names.append(word)
    if len(names) > 2:
        raise ValueError("too many file names; try --help")
    source, target = [*names, "-", "-"][:2]
    return source, target, effort, shortest


def same_file(source: str, target: str) -> bool:
    """Tell whether both ends are one regular file, also through a link or a redirection."""
    try:
        one = os.stat(sys.stdin.fileno() if source == "-" else source)
        other = os.stat(sys.stdout.fileno() if target == "-" else target)
    except (OSError, AttributeError):  # no such file yet, or a closed stream
        return False
    return stat.S_ISREG(one.st_mode) and one.st_ino != 0 and os.path.samestat(one, other)


def read_input(name: str) -> str:
    try:
        if name != "-":
            with open(name, "rb") as file:
                return decode(file.read(MAX_INPUT + 1))
        if sys.stdin is None:
            raise ValueError("standard input is closed")
        return decode(sys.stdin.buffer.read(MAX_INPUT + 1))
    except OSError as error:
        raise ValueError(f"cannot read {name!a}: {error.strerror}") from None


def write_output(name: str, text: str) -> None:
    try:
        if name != "-":
            with open(name, "w", encoding="ascii") as file:
                file.write(text)
        elif sys.stdout is None:
            raise ValueError("standard output is closed")
        else:
            sys.stdout.write(text)
            sys.stdout.flush()
    except OSError as error:
        if name == "-":
            sys.stdout = io.StringIO()  # or the interpreter fails on it again as it exits
        raise ValueError(f"cannot write {name!a}: {error.strerror}") from None


def tell(text: str) -> None:
    """Write to standard error, if anyone is listening."""
    try:
        sys.stderr.write(text)
        sys.stderr.flush()
    except (OSError, AttributeError):
        sys.stderr = io.StringIO()


def show_progress(text: str) -> None:
    """Rewrite the progress line, on a terminal only; empty text wipes it."""
    if sys.stderr is not None and sys.stderr.isatty():
        tell(f"\r{text:60}\r")


def run(argv: Sequence[str]) -> None:
    if "--help" in argv or "-h" in argv:
        write_output("-", USAGE)
        return
    source, target, effort, shortest = read_options(argv)
    if same_file(source, target):
        raise ValueError("OUTPUT is the same file as INPUT")
    write_output(target, render(solve(parse(read_input(source)), effort=effort, shortest=shortest)))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    try:
        run(sys.argv[1:] if argv is None else argv)
    except (NoAnswer, ValueError) as error:
        tell(f"fifteen: {error}\n")
        return 1 if isinstance(error, NoAnswer) else 2
    except MemoryError:
        tell("fifteen: gave up: out of memory\n")
        return 1
    except KeyboardInterrupt:
        tell("fifteen: interrupted\n")
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
