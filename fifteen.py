#!/usr/bin/env python3
"""The sliding puzzle on N x M (KoMaL I. 265): always a short answer, the shortest if in reach.

If parity allows an answer, the shortest of these is printed:

1. The construction peels the board line by line, one tile at a time. It cannot fail.
2. The guided beam peels alike, but steers the blank so that other tiles drift home too.
3. The sweep is a breadth-first search of the boards that might beat the best answer so far.
   It is exact while its layers fit a given width, and a beam after that.

    cell       row * columns + column
    tile       named by its home cell: a solved board reads 0, 1, 2, ... and the blank is last
    way        where the blank goes: 0 up, 1 left, 2 right, 3 down; 3 - way undoes it
    line       a row or a column
    Manhattan  the sum of the tiles' distances from home
    work       boards expanded, in place of time
"""

from __future__ import annotations

import gc
import io
import os
import stat
import sys
from array import array
from bisect import bisect
from functools import reduce
from heapq import heappop, heappush
from itertools import count, islice
from operator import itemgetter, or_, sub

TYPE_CHECKING = False  # importing typing would cost 5% of the time budget
if TYPE_CHECKING:
    from typing import Any, Callable, Container, Dict, Iterable, Iterator, Sequence, Tuple, TypeVar

    Key = TypeVar("Key")
    Value = TypeVar("Value")
    Table = Any  # integers by integer: bytes, or a lazy table
    Lookup = Tuple[Dict[int, Dict[int, int]], Table, int]  # digits[tile][cell], table, to bounds
    Path = Tuple[int, Any]  # the last way, and the path before it
    Node = Tuple[int, array[int], "Aim", int, Path]  # mess, tiles, aim, blank's cell, path
    Child = Tuple[int, int, "Aim", int, int, Node]  # score, mess, aim, way, blank's cell, parent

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


# ---- Input ----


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
    if len(digits) > 18 or not low <= int(token) <= high:
        raise ValueError(f"{what} must be from {low} to {high}, not {quote(token)}")
    return int(token)


def parse(text: str) -> list[list[int]]:
    """Return the board's rows, with 0 for the blank. Bad input raises ValueError."""
    board: list[list[int]] = []
    seen: set[int] = set()
    rows, columns, number = 0, 2, 1
    try:
        for number, line in numbered_lines(text):  # noqa: B007
            words = line.split(maxsplit=columns) if line.isprintable() else [line]
            if board and len(board) == rows:
                raise ValueError(f"there are more than N = {rows} rows")
            if len(words) != columns:
                what = f"a row of M = {columns} numbers" if rows else "'N M'"
                raise ValueError(f"expected {what}, not {quote(line)}")
            if not rows:
                rows, columns = (integer(word, "a side", 1, MAX_SIDE) for word in words)
                continue
            board.append([integer(word, "a tile", 0, rows * columns - 1) for word in words])
            for tile in board[-1]:
                if tile in seen:
                    raise ValueError(f"tile {tile} is repeated")
                seen.add(tile)
        if not rows or len(board) < rows:
            raise ValueError(f"only {len(board)} of {rows} rows" if rows else "the input is empty")
    except ValueError as error:
        raise ValueError(f"line {number}: {error}") from None
    return board


# ---- Rules ----

LETTERS = "FBJL"  # by way
START = 4  # the way that the blank came before its first move


class Lazy(dict):  # type: ignore[type-arg]  # dict[...] needs Python 3.9
    compute: Callable[[Any], Any]

    def __missing__(self, key: object) -> object:
        value = self[key] = self.compute(key)
        return value


def lazy(compute: Callable[[Key], Value]) -> dict[Key, Value]:
    """A table that fills itself. A hit is a plain look-up, with no call."""
    table = Lazy()
    table.compute = compute
    return table


class Grid:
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
            for near, far in zip(line, line[1:]):
                way = 2 if number < rows else 3
                self.exits[near][far], self.exits[far][near] = way, 3 - way

    def distances_from(self, cell: int) -> bytes:
        across = [abs(column - self.column[cell]) for column in range(self.columns)]
        down = [abs(row - self.row[cell]) for row in range(self.rows)]
        return bytes([v + h for v in down for h in across])

    def manhattan(self, tiles: Sequence[int]) -> int:
        return sum(self.distance[t][cell] for cell, t in enumerate(tiles) if cell != t < self.blank)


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


def conflicts(members: Iterable[int]) -> int:
    """How many of the tiles in their home line must step out and back, at two moves each.

    Those that stay keep their order, so they are at most a longest increasing subsequence.
    """
    total = 0
    tails: list[int] = []
    for tile in members:
        place = bisect(tails, tile)
        total += place < len(tails)
        tails[place : place + 1] = [tile]
    return total


# ---- Peeling ----
#
# Take off the top row or the left column, whichever is shorter, and repeat. A stage seats one
# tile for good, except that a line's last two must go in together.

WINDOW = 16  # cells within which a line's last two tiles are seated by table


def pair_table(shape: tuple[int, int]) -> dict[tuple[int, ...], int]:
    """The fewest moves that seat two tiles, by their cells and the blank's, in a window like

    # # 1 0     where # is seated, and the tiles go to 1 and 0.
    7 6 5 4
    """
    grid = Grid(*shape)
    exits = [[cell for cell in cells if not 2 <= cell < grid.columns] for cells in grid.exits]
    queue = [(1, 0, blank) for blank in range(grid.columns, grid.size)]
    table: dict[tuple[int, ...], int] = dict.fromkeys(queue, 0)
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
    """Seat `first` and `last`, which are one tile unless they end a line of this length."""

    def __init__(self, first: int, last: int, inward: int, depth: int, length: int) -> None:
        self.first, self.last = first, last
        length = min(length, 4)
        self.shape = min(depth, WINDOW // length), length
        self.window = {  # cell -> its number in the pair table
            last + number // length * inward - number % length * (last - first): number
            for number in range(self.shape[0] * length)
            if first != last and not 2 <= number < length
        }

    def moves_left(self, *cells: int) -> int:
        return PAIR_TABLES[self.shape][tuple(self.window[cell] for cell in cells)]


def peel(grid: Grid) -> list[Stage]:
    stages = []
    rows, columns, corner = grid.rows, grid.columns, 0
    while rows > 1 and columns > 1:
        along, inward = (1, grid.columns) if rows >= columns else (grid.columns, 1)
        length, depth = sorted((rows, columns))
        *singles, first, last = range(corner, corner + length * along, along)
        stages += [Stage(tile, tile, 0, 0, 1) for tile in singles]
        stages.append(Stage(first, last, inward, depth, length))
        rows, columns = (rows - 1, columns) if along == 1 else (rows, columns - 1)
        corner += inward
    return [*stages, Stage(corner, corner, 0, 0, 1)]


# ---- The construction ----


class Construction:
    """Play the stages one by one, caring for no other tile."""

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
        watched = stage.first, stage.last, self.grid.blank
        while left := stage.moves_left(*(cells := [self.cell_of[tile] for tile in watched])):
            blank = cells.pop()
            for step in self.grid.exits[blank]:
                after = [blank if cell == step else cell for cell in cells]
                if step in stage.window and stage.moves_left(*after, step) < left:
                    yield self.slide(step)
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
            for step in self.grid.exits[cell]:
                if step not in parent and step not in self.fixed:
                    parent[step] = cell
                    heappush(heap, (0 if step in goals else distance[step], len(parent), step))
            cell = heappop(heap)[2]
        route = []
        while cell != start:
            route.append(cell)
            cell = parent[cell]
        return map(self.slide, reversed(route))

    def slide(self, cell: int) -> str:
        blank, tile = self.cell_of[self.grid.blank], self.tiles[cell]
        self.tiles[blank], self.tiles[cell] = tile, self.grid.blank
        self.cell_of[tile], self.cell_of[self.grid.blank] = blank, cell
        return LETTERS[self.grid.exits[blank][cell]]


# ---- The guided beam ----
#
# A board's score is  mess + pull * (an estimate of the moves that its stage still needs).
# The mess sums each tile's strain and conflicts, weighted by how soon its stage comes. It
# makes every move useful, but alone it would let the blank polish one spot for ever.

SQUARE = 16, 32  # strain per squared step: down or right, and up or left
LINEAR = 55, -13  # likewise, per step
WRONG_LANE = 11  # per step but the last, on a square board
DIAGONAL = 20  # per step that is needed both ways
AT_HOME = 16  # a tile that is home early is in the way
CONFLICT = 140
SOON = 8  # a tile weighs 1 / sqrt(SOON + the stages before its own)
PULL = 40_000  # in a beam of one; a wider one needs less
TOLL = 1750  # likewise: what a detour must gain per move
IMPATIENCE = 4  # what the pull gains per move while a stage drags on
TURN_IN = 7  # added to the estimate for a pair outside its window
SHORT_LINE = 16  # conflicts count if no line is longer; then a tile fits a byte
MIN_WIDTH = 6
MAX_RECORDS = 2_000_000  # caps the memory
STEP_WORK = 5  # what a step costs besides its boards


def strain(offset: int, flow: int, length: int, breadth: int) -> int:
    """What it costs that a tile's home is so far off, along a line of this length and flow.

    Powers put far tiles first, which keeps useful moves on offer to the end. Lines are one-way
    lanes that flow +1 and -1 by turns: among tiles sorted so, the blank has long useful runs.
    """
    d, back = abs(offset), offset < 0
    lane = WRONG_LANE * (d - 1) * length // breadth if offset * flow < 0 else 0
    return d**3 * length // 13 + SQUARE[back] * d**2 + LINEAR[back] * d + lane


def strains(grid: Grid, odd_row: int, odd_column: int) -> list[int]:
    """A tile's strain on such a cell, by its home minus its cell.

    Both are spots: cells of a board twice as wide, where one difference tells both offsets.
    """
    n, m = grid.rows, grid.columns
    down = [(abs(d), strain(d, 2 * odd_column - 1, n, m)) for d in range(-n, n + 1)]
    across = [(abs(d), strain(d, 1 - 2 * odd_row, m, n)) for d in range(-m, m)]
    table = [v + h + DIAGONAL * min(y, x) for y, v in down for x, h in across]
    zero = 2 * grid.size + m
    table[zero] += AT_HOME
    return table[zero:] + table[:zero]  # negative differences count from the end


def conflict_reader(line: range, blank: int) -> Callable[[array[int], int], int]:
    """Tells the strain that a tile adds by standing in its home line."""
    cells = slice(line.start, line.stop, line.step)
    names = bytes(tile + 1 if tile in line else 0 for tile in range(blank)).ljust(256, b"\0")

    def table_for(tile: int) -> dict[bytes, int]:
        name = bytes([names[tile]])
        return lazy(lambda key: CONFLICT * (conflicts(key) - conflicts(key.replace(name, b""))))

    tables = lazy(table_for)

    def read(board: array[int], tile: int) -> int:
        return tables[tile][board[cells].tobytes().translate(names).replace(b"\0", b"")]

    return read


class Aim:
    """A stage and the cells of its tiles. Its estimate is owed + walk[the blank's cell]."""

    def __init__(self, stage: int, first: int, last: int, owed: int, walk: Table) -> None:
        self.stage, self.first, self.last, self.owed, self.walk = stage, first, last, owed, walk
        self.records: dict[int, int] = {}  # see `Beam.select`


class Beam:
    def __init__(self, grid: Grid, tiles: Sequence[int]) -> None:
        self.grid, self.tiles = grid, tiles
        self.stages = peel(grid)
        self.stage_of = [len(self.stages)] * grid.size
        for number, stage in enumerate(self.stages):
            self.stage_of[stage.first] = self.stage_of[stage.last] = number
        self.weight = [round(200 / (SOON + ahead) ** 0.5) for ahead in range(grid.size)]
        self.spot = [cell + row * grid.columns for cell, row in enumerate(grid.row)]
        self.strains = [[strains(grid, row, column) for column in (0, 1)] for row in (0, 1)]
        self.slopes = lazy(self.slopes_for)
        self.moves = [self.moves_from(blank) for blank in range(grid.size)]
        short = max(grid.rows, grid.columns) <= SHORT_LINE
        self.readers = [conflict_reader(line, grid.blank) for line in grid.lines if short]
        columns = [grid.rows + column for column in grid.column]
        self.line_of = [grid.row, columns, columns, grid.row]  # [way][cell]
        self.aims = lazy(self.make_aim)
        self.credit = [0]  # by stage: taken off the estimates

    def slopes_for(self, key: tuple[int, int, int]) -> list[int]:
        """The change in `strains` as a tile slides from such a cell, by so many spots."""
        row, column, step = key
        after = self.strains[row ^ (abs(step) > 1)][column ^ (abs(step) == 1)]
        return list(map(sub, after[-step:] + after[:-step], self.strains[row][column]))

    def moves_from(self, blank: int) -> list[list[tuple[int, int, int, list[int]]]]:
        """For each way that the blank came, its moves: way, cell, the cell's spot, slopes."""
        grid, spot, moves = self.grid, self.spot, []
        for cell, way in grid.exits[blank].items():
            key = grid.row[cell] % 2, grid.column[cell] % 2, spot[blank] - spot[cell]
            moves.append((way, cell, spot[cell], self.slopes[key]))
        return [[move for move in moves if move[0] != 3 - came] for came in range(START + 1)]

    def make_aim(self, key: tuple[int, int, int]) -> Aim:
        """The tile's way home plus the blank's way to it, or else the pair table."""
        number, first, last = key
        stage, distance = self.stages[number], self.grid.distance
        window, home = stage.window, distance[stage.last]
        walk: Table
        if not window:
            owed, walk = home[first], distance[first]
        elif outside := [cell for cell in (first, last) if cell not in window]:
            owed = home[first] + home[last] + TURN_IN
            walk = distance[max(outside, key=home.__getitem__)]
        else:
            doors = [cell for cell in window if cell != first and cell != last]

            def by_table(blank: int) -> int:
                door = blank if blank in window else min(doors, key=distance[blank].__getitem__)
                return distance[blank][door] + stage.moves_left(first, last, door)

            owed, walk = 1, lazy(by_table)
        return Aim(number, first, last, owed - self.credit[number], walk)

    def aim_from(self, start: int, board: array[int], blank: int) -> Aim | None:
        """The aim of the first unfinished stage from `start` on, or None on a solved board."""
        for number in range(start, len(self.stages)):
            stage = self.stages[number]
            if board[stage.first] != stage.first or board[stage.last] != stage.last:
                first = board.index(stage.first)
                key = number, first, board.index(stage.last) if stage.window else first
                if number >= len(self.credit):  # a new stage must not look like a loss
                    self.credit += self.credit[-1:] * (number + 1 - len(self.credit))
                    aim = self.make_aim(key)
                    self.credit[-1] += aim.owed + self.credit[-1] + aim.walk[blank]
                return self.aims[key]
        return None

    def follow(self, aim: Aim, board: array[int], blank: int, cell: int) -> Aim | None:
        """The aim after one of its own tiles has slid from `cell` to `blank`."""
        first = blank if aim.first == cell else aim.first
        last = blank if aim.last == cell else aim.last
        stage = self.stages[aim.stage]
        if first != stage.first or last != stage.last:
            return self.aims[aim.stage, first, last]
        board = board[:]
        board[blank], board[cell] = board[cell], self.grid.blank
        return self.aim_from(aim.stage + 1, board, cell)

    def pace(self, leader: Node, work: int) -> tuple[int, int, int, int]:
        """Spread the work over the moves likely to remain: return width, buckets, pull, toll."""
        grid, (_, board, aim, _, _) = self.grid, leader
        cells = sum(stage >= aim.stage for stage in self.stage_of)
        spread = grid.manhattan(board) + cells  # cells * (mean distance + 1)
        share = work * grid.size // (spread * (grid.size + cells))  # late moves get more
        width = max(MIN_WIDTH, min(share - STEP_WORK, MAX_RECORDS // grid.size))
        slender = max(grid.rows, grid.columns) / min(grid.rows, grid.columns)
        pull = round(PULL * (slender / width) ** 0.44 * (cells / spread) ** 0.75)
        toll = round(TOLL * ((spread / cells) ** 2 / width) ** 0.67)
        return width, 1 + width * 3 // (2 * cells), pull, toll

    def forget(self, beam: list[Node]) -> None:
        self.aims.clear()
        for node in beam:
            node[2].records.clear()

    def run(self, work: int) -> str | None:
        """Return an answer, or None if the beam loses its way."""
        grid = self.grid
        board = array("B" if self.readers else "H", self.tiles)
        blank = board.index(grid.blank)
        if not (aim := self.aim_from(0, board, blank)):
            return ""
        if not self.readers:  # boards are cheaper, least so on a narrow grid
            work += work // (2 if min(grid.rows, grid.columns) > 4 else 4)
        beam: list[Node] = [(0, board, aim, blank, (START, None))]
        due = stage = stage_began = 0
        for depth in range(2 * grid.size * (grid.rows + grid.columns) + 100):
            if depth % (grid.size + 10) == 0:
                width, buckets, pull, toll = self.pace(beam[0], work)
                self.forget(beam)
            if beam[0][2].stage > stage:
                stage, stage_began = beam[0][2].stage, depth
            work -= len(beam) + STEP_WORK
            due += toll
            children = self.expand(beam, pull + IMPATIENCE * (depth - stage_began))
            if isinstance(children, str):
                return children
            if chosen := self.select(children, width, buckets, due):
                beam = chosen
            else:  # every move is barred: lift the bars, and allow a step back
                self.forget(beam)
                beam = [(*node[:4], (START, node[4])) for node in beam]
        return None

    def expand(self, beam: list[Node], pull: int) -> list[Child] | str:
        """Score every move from every board, or return the answer if one solves it. This is hot."""
        stage_of, weight, spot, moves = self.stage_of, self.weight, self.spot, self.moves
        children = []
        for node in beam:
            mess, board, aim, blank, path = node
            stage, owed, walk = aim.stage, aim.owed, aim.walk
            for way, cell, here, slope in moves[blank][path[0]]:
                tile = board[cell]
                ahead = stage_of[tile] - stage  # a tile of an earlier stage is seated for good
                if ahead > 0:
                    after = mess + weight[ahead] * slope[spot[tile] - here]
                    score = after + pull * (owed + walk[cell])
                    children.append((score, after, aim, way, cell, node))
                elif ahead == 0:
                    moved = self.follow(aim, board, blank, cell)
                    if moved is None:
                        return spell((way, path))
                    after = mess + weight[0] * slope[spot[tile] - here]
                    score = after + pull * (moved.owed + moved.walk[cell])
                    children.append((score, after, moved, way, cell, node))
        return children

    def select(self, children: list[Child], width: int, buckets: int, due: int) -> list[Node]:
        """Make the best children into boards that are unlike each other. This is hot.

        Children are alike if they share the aim, the blank's cell and a bucket, which is a hash
        of the mess. A child must beat the record of its like by the tolls since, so one rule drops
        duplicates, keeps the beam varied, and stops it from going round in circles.
        """
        size, readers, line_of, weight = self.grid.size, self.readers, self.line_of, self.weight
        children.sort(key=itemgetter(0))
        beam: list[Node] = []
        for _, mess, aim, way, cell, node in children:
            like, records = cell + mess % buckets * size, aim.records
            if like in records and records[like] <= mess + due:
                continue
            records[like] = mess + due
            _, parent, old, blank, path = node
            board = parent[:]
            board[blank] = tile = board[cell]
            board[cell] = size - 1
            if readers:  # counted this late for half the cost
                lines = line_of[way]
                home = lines[tile]
                if home == lines[cell]:
                    mess -= readers[home](parent, tile) * weight[self.stage_of[tile] - old.stage]
                elif home == lines[blank]:
                    mess += readers[home](board, tile) * weight[self.stage_of[tile] - old.stage]
            beam.append((mess, board, aim, cell, (way, path)))
            if len(beam) == width:
                break
        return beam


def spell(path: Path | None) -> str:
    letters = []
    while path:
        way, path = path
        letters.append(LETTERS[way : way + 1])  # nothing for START
    return "".join(reversed(letters))


# ---- Pattern databases ----

GROUP = 5  # tiles in a pattern
GROUPS_4X4 = (0, 1, 2, 5, 6, 4, 8, 9, 12, 13, 3, 7, 10, 11, 14)  # beats a snake
PATTERN_CELLS = 16  # the largest board that gets pattern databases


def placements(size: int, tiles: int) -> list[list[int]]:
    """[i][cell]: the placements with tile i there, as bits numbered sum(cell_i * size**i)."""
    sets = []
    everything = (1 << size**tiles) - 1
    for stride in (size**i for i in range(tiles)):
        stripes, period = (1 << stride) - 1, stride * size
        while period < size**tiles:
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
    """By placement of some tiles, their own moves to get home; so disjoint patterns add up.

    A breadth-first search from the goal, on a set of placements for each cell of the blank.
    """
    rows, columns, homes = pattern
    grid = Grid(rows, columns)
    on = placements(grid.size, len(homes))
    total = grid.size ** len(homes)
    unrated = (1 << total) - 1
    unseen = [unrated & ~reduce(or_, sets) for sets in zip(*on)]
    front = [0] * grid.blank + [1 << sum(home * grid.size**i for i, home in enumerate(homes))]
    unseen[grid.blank] ^= front[grid.blank]
    planes = [0] * 8  # plane j holds the placements whose entry has bit j set
    moves = 0
    while reached := reduce(or_, front) & unrated:
        unrated ^= reached
        planes = [plane | reached if moves >> j & 1 else plane for j, plane in enumerate(planes)]
        roam(grid, front, unseen)
        front = shove(grid, front, unseen, on)
        moves += 1
    digits = (f"{plane:b}".encode().translate(bytes.maketrans(b"01", b"\0\1")) for plane in planes)
    entries = sum(int.from_bytes(plane, "big") << j for j, plane in enumerate(digits))
    return entries.to_bytes(total, "little")


PATTERN_TABLES = lazy(pattern_table)


# ---- The sweep ----
#
# A board is one integer, so a move is one addition, and sorting puts the most promising first:
#
#     high | score | key of each look-up | tile in each cell | blank's cell | bound | bound | low
#
# Both bounds are at most the moves still needed. Either both are Manhattan + 2 * conflicts, or
# one sums the pattern tables of the board and the other those of its transpose.

FIELD = 15  # bits of a bound, and of the blank's cell
FIELD_MASK = (1 << FIELD) - 1
BOTH_BOUNDS = 1 + (1 << FIELD)
TILE_SCORE = 8  # per squared distance, per step, and per diagonal step
CONFLICT_SCORE = 72
PATTERN_SCORE = 20  # per move in a pattern table; of TILE_SCORE only squares then count
BLANK_SCORE = 115  # per step from the top left, so that the blank's own corner is left till last
LAYER_BYTES = 80 << 20  # with its neighbours, a layer takes five times that at most


def conflict_lookups(grid: Grid) -> Iterator[Lookup]:
    """A line's key has a digit for each cell: 1 + where its tile belongs in the line, or 0."""
    base = max(grid.rows, grid.columns) + 1
    powers = [base**place for place in range(base - 1)]
    table: Table = lazy(lambda key: conflicts(filter(None, (key // p % base for p in powers))))
    for line in grid.lines:
        digits = {t: dict(zip(line, (i * p for p in powers))) for i, t in enumerate(line, 1)}
        yield digits, table, 2 * BOTH_BOUNDS


def pattern_lookups(grid: Grid) -> Iterator[Lookup]:
    """Cut the tiles into compact groups along a snake through the rows, then the columns."""
    for bound, lines in enumerate((grid.lines[: grid.rows], grid.lines[grid.rows :])):
        cells = [cell for line in lines for cell in line]
        snake = [t for i, line in enumerate(lines) for t in line[:: (-1) ** i] if t != grid.blank]
        if grid.rows == grid.columns == 4:
            snake = [cells[number] for number in GROUPS_4X4]
        for start in range(0, len(snake), GROUP):
            group = snake[start : start + GROUP]
            digits = {
                tile: {cell: number * grid.size**i for number, cell in enumerate(cells)}
                for i, tile in enumerate(group)
            }
            pattern = len(lines), len(lines[0]), tuple(map(cells.index, group))
            yield digits, PATTERN_TABLES[pattern], 1 << FIELD * bound


class Sweep:
    """Breadth-first search under limits on the answer's length and on a layer's width."""

    def __init__(self, grid: Grid, by_patterns: bool) -> None:
        self.grid, self.by_patterns = grid, by_patterns
        lookups = list(pattern_lookups(grid) if by_patterns else conflict_lookups(grid))
        self.tile_bits = grid.blank.bit_length()
        key_bits = max(sum(max(d.values()) for d in ds.values()) for ds, _, _ in lookups)
        key_bits = key_bits.bit_length()
        self.key_mask = (1 << key_bits) - 1
        keys_at = 3 * FIELD + self.tile_bits * grid.size
        self.score_at = keys_at + key_bits * len(lookups)
        rings = [max(grid.rows - r, grid.columns - c) - 1 for r, c in zip(grid.row, grid.column)]
        self.weight = [16 if by_patterns else 8 + 8 * ring // rings[0] for ring in rings]  # by tile
        score = (PATTERN_SCORE if by_patterns else CONFLICT_SCORE) << self.score_at
        self.tables = []  # the key's shift, the table, and the worth of 1 in it
        self.keys_of: list[list[Any]] = [[] for _ in range(grid.size)]  # [tile]: digits, table
        for shift, (digits, table, to_bounds) in zip(count(keys_at, key_bits), lookups):
            self.tables.append((shift, table, score * self.weight[max(digits)] + to_bounds))
            for tile in digits:
                self.keys_of[tile].append((digits[tile], self.tables[-1]))
        self.moves = lazy(self.moves_from)
        self.work = 0

    def worth(self, tile: int, cell: int) -> int:
        """What a tile on a cell adds to a board's integer, table entries aside."""
        row, column = self.grid.row, self.grid.column
        if tile == self.grid.blank:
            return (cell << 2 * FIELD) + (BLANK_SCORE * (row[cell] + column[cell]) << self.score_at)
        total = tile << 3 * FIELD + self.tile_bits * cell
        total += sum(digits.get(cell, 0) << table[0] for digits, table in self.keys_of[tile])
        down, across = abs(row[tile] - row[cell]), abs(column[tile] - column[cell])
        score = down**2 + across**2
        if not self.by_patterns:
            score += down + across + min(down, across)
            total += (down + across) * BOTH_BOUNDS
        return total + (TILE_SCORE * self.weight[tile] * score << self.score_at)

    def encode(self, tiles: Iterable[int]) -> int:
        board = sum(self.worth(tile, cell) for cell, tile in enumerate(tiles))
        for shift, table, worth in self.tables:
            board += table[board >> shift & self.key_mask] * worth
        return board

    def moves_from(self, blank: int) -> list[list[tuple[int, int, Table]]]:
        """For each way that the blank came, its moves: way, the tile's shift, effects by tile."""
        moves = [
            (way, 3 * FIELD + self.tile_bits * cell, self.effects(cell, blank))
            for cell, way in self.grid.exits[blank].items()
        ]
        return [[move for move in moves if move[0] != 3 - came] for came in range(START + 1)]

    def effects(self, source: int, target: int) -> Table:
        """By tile: what its move adds, and the tables to ask. Along a line, the order stays."""
        step = self.worth(self.grid.blank, source) - self.worth(self.grid.blank, target)

        def effect(tile: int) -> tuple[int, list[Table]]:
            keys = self.keys_of[tile]
            ask = [t for at, t in keys if self.by_patterns or (source in at) != (target in at)]
            return step + self.worth(tile, target) - self.worth(tile, source), ask

        return lazy(effect)

    def run(self, tiles: Sequence[int], limit: int, width: int | None) -> tuple[str | None, bool]:
        """Return an answer of at most `limit` moves or None, and whether none is shorter.

        A layer that outgrows `width` is cut to its best boards. With no width, a layer that
        outgrows the memory ends the search.
        """
        room = LAYER_BYTES // (self.score_at // 7 + 150)
        room = room if width is None else min(width, room // 2)
        goal = self.encode(range(self.grid.size))
        layer, older = {self.encode(tiles): 0}, {0: 0}  # board -> its ways, as digits in base 4
        complete = True
        for depth in range(limit + 1):
            if goal in layer:
                path = (layer[goal] >> 2 * place & 3 for place in reversed(range(depth)))
                return "".join(LETTERS[way] for way in path), complete
            if len(layer) > room:
                if width is None:
                    return None, False
                stride = len(layer) // 1000 + 1  # sorting a sample is near enough
                cut = sorted(list(layer)[::stride])[room // stride]
                layer, complete = {b: ways for b, ways in layer.items() if b < cut}, False
            self.work += len(layer)
            older, layer = layer, self.expand(layer, older, depth, limit)
        return None, complete

    def expand(self, layer: Table, older: Table, depth: int, limit: int) -> dict[int, int]:
        """The next layer: the new boards whose bounds keep within the limit. This is hot."""
        moves, key_mask, tile_mask = self.moves, self.key_mask, (1 << self.tile_bits) - 1
        both, blank_at = FIELD_MASK * BOTH_BOUNDS, 2 * FIELD
        too_far = BOTH_BOUNDS << FIELD - 1  # the padding carries a bound that is too big to here
        padding = too_far - (limit - depth) * BOTH_BOUNDS
        children = {}
        for board, ways in layer.items():
            came = ways & 3 if depth else START
            for way, tile_at, effects in moves[board >> blank_at & FIELD_MASK][came]:
                child, ask = effects[board >> tile_at & tile_mask]
                child += board
                for shift, table, worth in ask:
                    if rise := table[child >> shift & key_mask] - table[board >> shift & key_mask]:
                        child += rise * worth
                if not (child & both) + padding & too_far and child not in older:
                    children[child] = ways * 4 + way
        return children


# ---- Choosing the method ----

WORK = 100_000  # by default
GROWTH = 3  # of the total work, with each further search
SMALL = 25  # cells up to which, on a squarish board, the sweep beats the guided beam
MEDIUM = 49  # likewise with AMPLE work, which also pays for pattern tables
AMPLE = 1_000_000
NEAR = 100  # Manhattan up to which a tidy board is swept too
EASY = 30  # an answer of at most this many moves is looked for first, at these widths:
EASY_WIDTHS = (20, 200, 2_000)
MAX_PROOF = 1_000  # moves: so that the bounds fit their bits


def crop(grid: Grid, tiles: Sequence[int], margin: int) -> tuple[Grid, list[int]]:
    """Drop the solved top rows and left columns, all but `margin` of each."""
    unsolved = [cell for cell, tile in enumerate(tiles) if tile != cell] or [grid.blank]
    top = max(0, min(grid.row[cell] for cell in unsolved) - margin)
    left = max(0, min(grid.column[cell] for cell in unsolved) - margin)
    kept = [c for c in range(grid.size) if grid.row[c] >= top and grid.column[c] >= left]
    renamed = {cell: number for number, cell in enumerate(kept)}
    return Grid(grid.rows - top, grid.columns - left), [renamed[tiles[cell]] for cell in kept]


class Solver:
    def __init__(self, grid: Grid, tiles: Sequence[int]) -> None:
        self.grid, self.tiles = grid, tiles
        self.manhattan = self.floor = grid.manhattan(tiles)  # no answer is below the floor
        self.tiny = grid.size <= PATTERN_CELLS
        self.best, self.length = "", sys.maxsize  # until there is an answer

    def proven(self) -> bool:
        return self.length <= self.floor + 1  # all answers share a parity

    def offer(self, answer: str | None) -> None:
        if answer is not None and len(answer) < self.length:
            self.best, self.length = answer, len(answer)

    def sweep(self, width: int | None, by_patterns: bool = False, limit: int = MAX_PROOF) -> int:
        """Look for a better answer of at most `limit` moves. Return the work spent."""
        limit = min(limit, self.length - 2)
        if limit < self.floor or width == 0:
            return 0
        # To go k lines deep into solved ones, the blank must take k tiles from their homes, and
        # each such move costs two over Manhattan. So this margin loses nothing.
        safe = (limit - self.manhattan) // 2
        margin = safe if width is None or self.grid.size <= SMALL else min(safe, 2)
        grid, tiles = crop(self.grid, self.tiles, margin)
        sweep = Sweep(grid, by_patterns)
        cost = 125 + max(grid.rows, grid.columns) ** 2  # of a board: 150 on 5x5
        answer, complete = sweep.run(tiles, limit, width and width * 150 // cost + 1)
        self.offer(answer)
        if complete and (margin == safe or grid.size == self.grid.size):
            self.floor = limit + 1 if answer is None else len(answer)
        return sweep.work * cost // 150

    def search(self, work: int) -> None:
        """Share the work between the guided beam and the sweep."""
        grid, ample = self.grid, work > AMPLE
        squarish = abs(grid.rows - grid.columns) <= 2
        share = 16 if self.tiny or (squarish and grid.size <= (MEDIUM if ample else SMALL)) else 1
        if share == 1 and self.manhattan < 2 * grid.size:
            work -= work // 3  # tiles near home make dear moves
            share += self.manhattan <= NEAR
        self.offer(Beam(grid, self.tiles).run(work // share))
        # `offer` declines a construction that was cut off.
        self.offer("".join(islice(Construction(grid, self.tiles).moves(), self.length)))
        width = (work - work // share) * 6 // (5 * self.length)  # late layers are thin
        self.sweep(width, by_patterns=self.tiny and ample)

    def prove(self) -> None:
        """Deepen exact sweeps. A beam between them tends to spare the last, dearest one."""
        for limit in range(self.manhattan, MAX_PROOF, 2):
            show_progress(f"fifteen: from {self.floor} to {self.length} moves")
            work = self.sweep(None, self.tiny, limit)
            if self.proven() or self.floor <= limit:
                break
            self.sweep(2 * work // self.length, self.tiny)
        if not self.proven():
            raise NoAnswer(f"gave up: cannot prove that {self.length} moves are the fewest")

    def run(self, effort: int, shortest: bool) -> str:
        """Every effort runs the first searches of one fixed series, so more is never worse."""
        easy = sum(self.sweep(width, limit=EASY) for width in EASY_WIDTHS)
        if self.length > EASY:
            self.search(max(WORK - easy, 0))
        spent = 1
        while not self.proven() and GROWTH * spent**2 <= effort**2:
            show_progress(f"fifteen: {self.length} moves so far, at effort {spent}")
            gc.collect()
            self.search(WORK * spent * (GROWTH - 1))
            spent *= GROWTH
        if shortest and not self.proven():
            self.prove()
        return self.best


def solve(
    parsed: Sequence[Sequence[int]], *, effort: int = 1, shortest: bool = False
) -> str | None:
    """Return the letters, or None for -1. A failed `shortest` raises NoAnswer."""
    if not 1 <= effort <= MAX_EFFORT:
        raise ValueError(f"effort must be from 1 to {MAX_EFFORT}")
    grid = Grid(len(parsed), len(parsed[0]))
    tiles = [(number - 1) % grid.size for row in parsed for number in row]
    if len(set(tiles)) < grid.size:
        raise ValueError("a tile is missing")
    if not solvable(grid, tiles):
        return None
    if grid.rows == 1 or grid.columns == 1:
        return ("J" if grid.rows == 1 else "L") * (grid.blank - tiles.index(grid.blank))
    collecting = gc.isenabled()
    gc.disable()  # our millions of tuples form no cycles
    try:
        return Solver(grid, tiles).run(effort, shortest)
    finally:
        show_progress("")
        if collecting:
            gc.enable()


def render(answer: str | None) -> str:
    return "-1\n" if answer is None else f"{len(answer)}\n{answer}\n"


# ---- Command line ----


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
