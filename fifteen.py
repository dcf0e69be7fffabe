#!/usr/bin/env python3
"""The sliding puzzle on N x M (KoMaL I. 265): always a short answer, the shortest if in reach.

Parity tells whether there is an answer. Three methods look for a short one:

1. Three-cycles put a few strays home and every other tile back. They cannot fail.
2. The beam lets all tiles drift to near their homes, and then seats them line by line.
3. The sweep is a breadth-first search of the boards that might beat the best answer so far.
   It is exact until it has to cut a layer.

Which board gets which is in "Choosing the method", near the end.

    cell       row * columns + column
    tile       named by its home cell: a solved board reads 0, 1, 2, ... and the blank is last
    way        where the blank goes
    route      the cells that the blank visits
    line       a row or a column
    Manhattan  the sum of the tiles' distances from home
    stray      a tile that is not home
    conflict   a tile in its home line that must step out and back to let others pass
    width      how many boards a search keeps at each move; the best is the leader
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
from itertools import chain, combinations, count, filterfalse, islice, permutations, product
from math import sqrt
from operator import add, getitem, index, indexOf, itemgetter, mul, or_, sub
from typing import Any, Callable, Dict, Iterable, Iterator, NamedTuple, NoReturn, Sequence, Tuple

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


# ---- Errors and lines of text: the same in all three solvers ----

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


# ---- Input ----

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


# ---- Rules ----

WAYS = UP, LEFT, RIGHT, DOWN = range(4)  # so 3 - way undoes a way
LETTERS = "FBJL"
WALL = -1  # the one cell beyond all edges

Cells = Tuple[int, ...]
Path = Tuple[int, Any]  # a route, as its last cell and the path before that, or None
Table = Any  # integers by integer: a sequence, or a lazy table


class Lazy(Dict[Any, Any]):
    """A table that computes what it lacks. Unlike with a cached function, a hit is no call."""

    def __init__(self, compute: Callable[[Any], Any]) -> None:
        self.compute = compute

    def __missing__(self, key: object) -> Any:
        value = self[key] = self.compute(key)
        return value


class Grid:
    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns, self.size = rows, columns, rows * columns
        self.blank = self.size - 1  # the blank as a tile, and so its home
        self.row = [cell // columns for cell in range(self.size)]
        self.column = [cell % columns for cell in range(self.size)]
        self.lines = [range(left, left + columns) for left in range(0, self.size, columns)]
        self.lines += [range(top, self.size, columns) for top in range(columns)]
        self.distance: dict[int, bytes] = Lazy(self.distances_from)  # [cell][cell]
        self.exits: list[dict[int, int]] = [{} for _ in self.row]  # [cell][neighbour]: the way
        self.around = [[WALL] * len(WAYS) for _ in self.row]  # [cell][way]: the neighbour
        for number, line in enumerate(self.lines):
            way = RIGHT if number < rows else DOWN
            for near, far in zip(line, line[1:]):
                self.exits[near][far], self.exits[far][near] = way, 3 - way
                self.around[near][way], self.around[far][3 - way] = far, near

    def distances_from(self, cell: int) -> bytes:
        across = [abs(column - self.column[cell]) for column in range(self.columns)]
        down = [abs(row - self.row[cell]) for row in range(self.rows)]
        return bytes([y + x for y in down for x in across])

    def gap(self, one: int, other: int) -> tuple[int, int]:
        return abs(self.row[one] - self.row[other]), abs(self.column[one] - self.column[other])

    def strays(self, tiles: Sequence[int]) -> list[int]:
        """The distance from home of each stray. Manhattan is their sum."""
        return [sum(self.gap(c, t)) for c, t in enumerate(tiles) if t not in (c, self.blank)]

    def slides(self, state: Cells) -> Iterator[Cells]:
        """The states after each move, a state being the cells of a few tiles and the blank."""
        *tiles, blank = state
        for cell in self.exits[blank]:
            yield (*[blank if tile == cell else tile for tile in tiles], cell)

    def spell(self, route: Iterable[int]) -> str:
        """A route's letters, without any move that the next undoes."""
        kept: list[int] = []
        for cell in route:
            if kept[-2:-1] == [cell]:
                kept.pop()
            else:
                kept.append(cell)
        return "".join(LETTERS[self.exits[blank][cell]] for blank, cell in zip(kept, kept[1:]))


def unwind(path: Path | None) -> list[int]:
    route = []
    while path:
        cell, path = path
        route.append(cell)
    return route[::-1]


def play(board: list[int], route: list[int]) -> list[int]:
    for blank, cell in zip(route, route[1:]):
        board[blank], board[cell] = board[cell], board[blank]
    return board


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


# ---- Three-cycles ----
#
# Gather three strays and the blank in a 2x2 block, whatever that disturbs, and take the blank
# round the block. Repeat until the strays have changed places as they should. Then undo the
# gathering but not the turns: the strays land at home, and every other tile comes back.

PUSH = 5  # moves that push a tile one step; one more makes the step diagonal
GREED = 1.25  # the weight of the estimate in `gather`, against 1 for a move made


def gather(grid: Grid, state: Cells) -> tuple[Cells, list[int]]:
    """Fill a block, by best-first search. Return the last state and the route."""

    def push(one: int, other: int) -> int:
        return PUSH * max(gap := grid.gap(one, other)) + min(gap)

    def estimate(blank: int, one: int, hub: int, other: int) -> int:
        """Push one tile to the hub, unless it is there, and then fetch the other."""
        walk, from_hub = grid.distance[blank], grid.distance[hub]
        fetch = walk[other] if from_hub[one] == 1 else walk[one] + from_hub[other]
        return push(one, hub) + push(other, hub) + fetch

    paths: dict[Cells, Path] = {state: (state[-1], None)}
    heap: list[tuple[float, int, Cells]] = []
    moves = 0
    while any(max(grid.gap(*pair)) > 1 for pair in combinations(state, 2)):
        for after in grid.slides(state):
            if after not in paths:
                paths[after] = after[-1], paths[state]
                left = min(estimate(after[-1], *trio) for trio in permutations(after[:-1]))
                heappush(heap, (moves + GREED * left, moves + 1, after))
        _, moves, state = heappop(heap)
    return state, unwind(paths[state])


def three_cycles(grid: Grid, tiles: Sequence[int]) -> str:
    """This cannot fail: each turn moves only strays, and brings at least one home."""
    route = [tiles.index(grid.blank)]
    while route[-1] != grid.blank:
        route.append(max(grid.exits[route[-1]]))  # down, or else right
    board = play(list(tiles), route)  # always as it would be with the gathering undone
    origin = list(range(grid.size))  # by cell: where undoing the gathering takes its tile
    gathered: list[int] = []
    while strays := [cell for cell, tile in enumerate(board) if tile != cell]:
        strays.sort(key=lambda cell: grid.distance[route[-1]][origin.index(cell)])
        a = strays[0]
        b = board[a]
        c = next(c for c in (board[b], *strays) if c not in (a, b))  # by parity, there is a third
        board[b], board[c], board[a] = board[a], board[b], board[c]
        (a, b, c, blank), steps = gather(grid, (*map(origin.index, (a, b, c)), route[-1]))
        play(origin, steps)
        gathered += steps[:-1]
        turns = (c, b, a), (b, a, c), (a, c, b)  # the one with the far corner in the middle
        route += [*steps[1:], *max(turns, key=lambda turn: grid.distance[blank][turn[1]]), blank]
    return grid.spell(route + gathered[::-1])


# ---- Stages ----
#
# Peel off the top row or the left column, whichever is shorter, and repeat. A stage seats one
# tile for good, except that a line's last two must go in together. They do so by an exact
# table, once they and the blank are in a window at the end of the line, numbered like this:
#
#      #  #  1  0       # is seated, and the pair goes to 1 and 0
#      7  6  5  4
#     11 10  9  8

WINDOW = 4  # its greatest side
TURN_IN = 7  # moves for a pair outside it, besides its steps; too few would keep it out


@lru_cache(maxsize=None)
def pair_table(depth: int, length: int) -> dict[Cells, int]:
    """The fewest moves that seat a pair, by its cells and the blank's in such a window."""
    grid, seated = Grid(depth, length), range(2, length)
    queue: list[Cells] = [(1, 0, blank) for blank in range(length, grid.size)]
    table = dict.fromkeys(queue, 0)
    for state in queue:
        for after in grid.slides(state):
            if after not in table and after[-1] not in seated:
                table[after] = table[state] + 1
                queue.append(after)
    return table


class Stage(NamedTuple):
    """The seating of one tile, which is both `first` and `last`, or of a line's last two."""

    first: int
    last: int
    window: dict[int, int]  # a pair's: each cell's number in it
    table: dict[Cells, int]

    def estimate(self, grid: Grid, first: int, last: int) -> tuple[int, Table]:
        """With its tiles on these cells, the stage needs about owed + walk[the blank's cell]."""
        distance, window, to_home = grid.distance, self.window, grid.distance[self.last]
        if not window:
            return to_home[first], distance[first]
        if outside := [cell for cell in (first, last) if cell not in window]:
            farthest = max(outside, key=to_home.__getitem__)
            return to_home[first] + to_home[last] + TURN_IN, distance[farthest]
        doors = [cell for cell in window if cell not in (first, last)]

        def by_table(blank: int) -> int:
            door = blank if blank in window else min(doors, key=distance[blank].__getitem__)
            return distance[blank][door] + self.table[window[first], window[last], window[door]]

        return 1, Lazy(by_table)  # a lone tile ends at 1 too, with the blank beside it


def peel(grid: Grid) -> Iterator[Stage]:
    """The stages in order. Long lines go in twos, there and back, to save the blank a trip."""
    rows, columns, corner = grid.rows, grid.columns, 0  # of what is left
    while rows > 1 and columns > 1:
        length, depth = sorted((rows, columns))
        along, inward = (1, grid.columns) if rows >= columns else (grid.columns, 1)
        for direction in (1, -1) if length >= WINDOW else (1,):
            line = range(corner, corner + length * along, along)[::direction]
            yield from (Stage(tile, tile, {}, {}) for tile in line[:-2])
            end = line[::-1][:WINDOW]
            deep = min(depth, WINDOW)
            cells = [cell + step * inward for step in range(deep) for cell in end]
            window = {cell: number for number, cell in enumerate(cells) if cell not in line[:-2]}
            yield Stage(line[-2], line[-1], window, pair_table(deep, len(end)))
            corner, depth = corner + inward, depth - 1
        rows, columns = (depth, length) if rows >= columns else (length, depth)
    yield Stage(corner, corner, {}, {})  # the one tile that is left beside the blank


# ---- The beam: scoring ----
#
# A board's mess sums the strain of each tile and the friction between neighbours. Both depend
# on offsets: how far down and right a tile's home is. All the weights were tuned together.

GRAIN = 50  # a cost and a tile's weight are each rounded after this factor
SIGHT = range(-2, 3)  # friction takes a longer offset for the nearest of these
SHORT = 4  # steps
NO_TILE = 0  # the offset on the blank's cell, and on WALL

# The friction of two neighbours in a line:
FOLLOWING = -2  # they head the same way
CONFLICT = 10.3  # both belong in the line, in the other order


def friction(along: int, across: int, next_along: int, next_across: int) -> float:
    is_conflict = across == next_across == 0 and along > next_along + 1
    return FOLLOWING * (along * next_along > 0) + CONFLICT * is_conflict


class Strain(NamedTuple):
    """What it costs that a tile is d steps from home, in each of the two directions."""

    square: float  # times d**2. This puts far tiles first, which keeps useful moves on offer
    forward: float  # times offset * (SHORT - d): a short way is dearer down or to the right
    in_line: float  # if d is 0
    at_home: float  # if both are 0: a tile that is home early is in the way
    # Lines are one-way lanes that flow back and forth by turns. Among tiles sorted into them the
    # blank has long useful runs, which matters most along a thin board.
    wrong_lane: float  # times d - 1, and the board's length over its breadth

    def along(self, offset: int, flow: int, stretch: float) -> float:
        d = abs(offset)
        detour = self.wrong_lane * (d - 1) * stretch * (offset * flow < 0)
        bias = self.forward * offset * (SHORT - d)
        return self.square * d * d + bias + detour if d else self.in_line


DRIFTING = Strain(square=4.9, forward=0, in_line=1.7, at_home=0, wrong_lane=3)
SEATING = Strain(square=3.3, forward=0.5, in_line=-2.6, at_home=4, wrong_lane=0.6)


class Frame:
    """The beam holds a board as an array with the offset of the tile on each cell.

    A spot is a cell of a board twice as wide, so one difference of spots tells both directions.
    An offset is stored as `home` plus that difference, and the tables here are read by that.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid, self.home = grid, 2 * grid.size + grid.columns
        self.spot = [cell + row * grid.columns for cell, row in enumerate(grid.row)]
        self.axes = range(-grid.rows, grid.rows), range(-grid.columns, grid.columns)
        self.distance = [abs(y) + abs(x) for y, x in product(*self.axes)]
        self.distance[NO_TILE] = 0
        clipped = ([max(SIGHT[0], min(d, SIGHT[-1])) for d in axis] for axis in self.axes)
        self.seen = list(product(*clipped))
        self.by_offset = itemgetter(*self.seen[1:])  # spreads a table of what is seen
        self.beside = Lazy(self.friction_beside)
        self.frictions = Lazy(lambda key: Lazy(partial(self.friction_of_move, *key)))

    def encode(self, tiles: Sequence[int]) -> Table:
        offsets = [self.home + self.spot[tile] - spot for tile, spot in zip(tiles, self.spot)]
        offsets[tiles.index(self.grid.blank)] = NO_TILE
        return array("H", [*offsets, NO_TILE])

    def friction_beside(self, key: Cells) -> list[int]:
        """For a sign, a way and an offset: its friction with any tile that way, or 0 with none."""
        sign, way, *own = key
        turn, costs = (-1 if way in (LEFT, RIGHT) else 1), {}
        for other in product(SIGHT, SIGHT):
            first, second = (own, other) if way >= RIGHT else (other, own)
            costs[other] = sign * round(GRAIN * friction(*first[::turn], *second[::turn]))
        return [0, *self.by_offset(costs)]

    def friction_of_move(self, way: int, step: int, offset: int) -> list[list[int]]:
        """A table for each of `Move.neighbours`: those left count as a loss."""
        left = [(-1, side, *self.seen[offset]) for side in WAYS if side != 3 - way]
        met = [(1, side, *self.seen[offset + step]) for side in WAYS if side != way]
        return [self.beside[key] for key in left + met]

    def moves(self, strain: Strain) -> list[list[Move]]:
        """The moves by the blank's cell. Even columns flow up, and even rows to the right."""
        grid, stretch = self.grid, self.grid.rows / self.grid.columns
        flows = [(1 if x % 2 else -1, -1 if y % 2 else 1) for y, x in zip(grid.row, grid.column)]
        strains: dict[Cells, list[int]] = {}
        for flow in set(flows):
            down = [strain.along(d, flow[0], stretch) for d in self.axes[0]]
            right = [strain.along(d, flow[1], 1 / stretch) for d in self.axes[1]]
            strains[flow] = [round(GRAIN * (y + x)) for y in down for x in right]
            strains[flow][self.home] += round(GRAIN * strain.at_home)

        @lru_cache(maxsize=None)
        def slopes(old: Cells, new: Cells, step: int) -> list[int]:
            return list(map(sub, strains[new][step:] + strains[new][:step], strains[old]))

        moves = [[Move(self, b, cell) for cell in exits] for b, exits in enumerate(grid.exits)]
        for move in chain(*moves):
            move.slopes = slopes(flows[move.cell], flows[move.blank], move.step)
            move.onward = [after for after in moves[move.cell] if after.cell != move.blank]
        return moves


class Move:
    """A step of the blank to `cell`, with all that the hot loops need to know."""

    slopes: list[int]  # by the tile's offset: the change in its strain
    onward: list[Move]  # the next moves that do not undo this one

    def __init__(self, frame: Frame, blank: int, cell: int) -> None:
        self.blank, self.cell, way = blank, cell, frame.grid.exits[blank][cell]
        self.step = frame.spot[cell] - frame.spot[blank]  # the change in the tile's offset
        self.base = frame.spot[cell] - frame.home  # plus its offset, the spot of its home
        left, met = frame.grid.around[cell][:], frame.grid.around[blank][:]
        del left[3 - way], met[way]
        self.neighbours = itemgetter(*left, *met)  # the three that it leaves, and that it meets
        self.frictions: Table = frame.frictions[way, self.step]


class Aim:
    """A stage and the cells of its tiles. Its estimate is owed + walk[the blank's cell]."""

    def __init__(self, key: Cells, owed: int, walk: Table) -> None:
        (self.stage, self.first, self.last), self.owed, self.walk = key, owed, walk
        self.records: dict[int, int] = {}  # see `Beam.select`


class Aims:
    """Follows each board through the stages. Boards with the same aim share one object."""

    def __init__(self, frame: Frame) -> None:
        self.frame, self.stages = frame, list(peel(frame.grid))
        self.known: dict[Cells, Aim] = Lazy(self.make)
        self.stage_of = [0] * (2 * frame.grid.size)  # by the spot of a tile's home
        for number, stage in enumerate(self.stages):
            self.stage_of[frame.spot[stage.first]] = self.stage_of[frame.spot[stage.last]] = number
        # By stage, what is taken off its estimates: all that was owed as each stage so far was
        # first reached. Without it, finishing a stage would look like a loss.
        self.credit = [0]
        self.last_seen = list(range(frame.grid.size))  # by tile; most boards of a layer agree

    def make(self, key: Cells) -> Aim:
        owed, walk = self.stages[key[0]].estimate(self.frame.grid, *key[1:])
        return Aim(key, owed - self.credit[key[0]], walk)

    def locate(self, board: Table, tile: int) -> int:
        spot, cell, home = self.frame.spot, self.last_seen[tile], self.frame.home
        if board[cell] + spot[cell] != home + spot[tile]:
            cell = self.last_seen[tile] = indexOf(map(add, board, spot), home + spot[tile])
        return cell

    def find(self, start: int, board: Table, blank: int) -> Aim | None:
        """The aim of the first unfinished stage from `start` on, or None on a solved board."""
        for number in range(start, len(self.stages)):
            stage = self.stages[number]
            if not board[stage.first] == board[stage.last] == self.frame.home:
                first, last = self.locate(board, stage.first), self.locate(board, stage.last)
                if number >= len(self.credit):
                    owed, walk = stage.estimate(self.frame.grid, first, last)
                    self.credit += [self.credit[-1]] * (number + 1 - len(self.credit))
                    self.credit[number] += owed + walk[blank] - 1  # a stage ends at 1
                return self.known[number, first, last]
        return None

    def follow(self, aim: Aim, board: Table, move: Move) -> Aim | None:
        """The aim after a move of one of its own tiles."""
        first = move.blank if aim.first == move.cell else aim.first
        last = move.blank if aim.last == move.cell else aim.last
        if (first, last) != self.stages[aim.stage][:2]:
            return self.known[aim.stage, first, last]
        board = board[:]
        board[move.blank], board[move.cell] = self.frame.home, NO_TILE
        return self.find(aim.stage + 1, board, move.cell)


# ---- The beam: search ----
#
# A board's score is  mess + pull * its aim's estimate. There are two phases:
#
# 1. The drift brings all tiles near home, with no stages or friction. Its estimate is the height
#    of the ground under the blank. Most tiles want to go inward, which drives the blank outward,
#    so the ground is a bowl; and it rises where the leader treads, to keep it roaming.
# 2. The seating goes through the stages. The mess makes each move useful, and the pull keeps the
#    blank from polishing one spot for ever.

HANDOVER = 1.2  # Manhattan per cell at which the drift ends, times the width's fourth root
BOWL, TREAD = 0.37, 5.7  # the bowl's depth, in treads; the pull, over Manhattan per cell
SOON = 11  # in the seating, a tile weighs 1 / sqrt(1 + the stages before its own / SOON)
PULL = 15.5  # over the width's root, as a wide beam finds its own way
THIN = 6  # it grows by this over the board's breadth,
SPARSE = 0.65  # and by this times the share of tiles that start at home
PER_STEP = 1.9  # moves to come, roughly, for each step of Manhattan and each stage

DRIFT_WORK, LAYER_WORK = 0.45, 3  # charged for a board in the drift, and for each layer
MIN_WIDTH = 4
MAX_CELLS = 1_000_000  # on the boards of a layer, which caps the memory

# Plain tuples, since millions are made.
Node = Tuple[int, Table, Aim, Sequence[Move], Path]  # mess, board, aim, next moves, path
Child = Tuple[int, int, Aim, int, Move, Node]  # score, mess, aim, the tile's weight, move, parent


class Beam:
    """One run. It narrows as its work runs out, and goes on past that only at MIN_WIDTH."""

    def __init__(self, grid: Grid, work: float) -> None:
        self.grid, self.frame, self.work = grid, Frame(grid), work
        self.aims = Aims(self.frame)
        self.period = 2 * (grid.rows + grid.columns)  # moves between surveys
        self.solution: Path | None = None

    def manhattan(self, board: Table) -> int:
        return sum(map(self.frame.distance.__getitem__, board))

    def run(self, tiles: Sequence[int], limit: int) -> str | None:
        """An answer of at most `limit` moves, or None."""
        board, path = self.drift(self.frame.encode(tiles), (tiles.index(self.grid.blank), None))
        self.seat(board, path, limit + 1 - len(unwind(path)))
        return self.grid.spell(unwind(self.solution)) if self.solution else None

    def pace(self, board: Table, stage: int, limit: int) -> None:
        """Set the width so that the work lasts for the moves likely to remain."""
        likely = PER_STEP * (self.manhattan(board) + len(self.aims.stages) - stage)
        share = int(self.work / max(self.period, min(likely, limit)))
        self.width = max(MIN_WIDTH, min(share, MAX_CELLS // len(board)))
        strays = len(board) - board.count(self.frame.home)
        self.buckets = (self.width // strays + 1) | 1

    def drift(self, board: Table, path: Path) -> tuple[Table, Path]:
        grid, start = self.grid, self.manhattan(board)
        self.pace(board, 0, sys.maxsize)
        goal = HANDOVER * grid.size * sqrt(sqrt(self.width))
        if start <= goal:
            return board, path
        sides = ([(2 * i + 1 - n) ** 2 / n for i in range(n)] for n in (grid.rows, grid.columns))
        weights, ground = [GRAIN] * grid.size, [round(BOWL * (y + x)) for y, x in product(*sides)]
        aim = Aim((-1, WALL, WALL), 0, ground)  # before every stage, so that any tile may move
        beam: list[Node] = [(0, board, aim, self.frame.moves(DRIFTING)[path[0]], path)]
        for depth in range(int(PER_STEP * start)):
            _, board, _, _, path = beam[0]
            if depth % self.period == 0:
                if (left := self.manhattan(board)) <= goal:
                    break
                pull = round(GRAIN * GRAIN * TREAD * left / grid.size)
            ground[path[0]] += 1
            aim.records.clear()
            self.work -= DRIFT_WORK * (len(beam) + LAYER_WORK)
            beam = self.select(self.expand(beam, weights, pull), with_friction=False)
        return board, path

    def seat(self, board: Table, path: Path, limit: int) -> None:
        """Set `solution`, unless that takes over `limit` more moves."""
        grid, aim = self.grid, self.aims.find(0, board, path[0])
        if not aim:
            self.solution = path
            return
        at_home = board.count(self.frame.home) / grid.size  # lanes would stir those up
        moves = self.frame.moves(SEATING._replace(wrong_lane=SEATING.wrong_lane * (1 - at_home)))
        pull = GRAIN * GRAIN * PULL * (1 + SPARSE * at_home)
        pull *= 1 + THIN / min(grid.rows, grid.columns)
        weights = [round(GRAIN / sqrt(1 + ahead / SOON)) for ahead in range(grid.size)]
        beam: list[Node] = [(0, board, aim, moves[path[0]], path)]
        for depth in range(limit):
            _, board, aim, _, _ = beam[0]
            if depth % self.period == 0:
                self.pace(board, aim.stage, limit - depth)
                self.forget(beam)
            self.work -= len(beam) + LAYER_WORK
            children = self.expand(beam, weights, round(pull / sqrt(self.width)))
            if self.solution:
                return
            if chosen := self.select(children, with_friction=True):
                beam = chosen
            else:  # every move is barred: lift the bars, and allow a step back
                self.forget(beam)
                beam = [(*node[:3], moves[node[4][0]], node[4]) for node in beam]

    def forget(self, beam: list[Node]) -> None:
        """Drop the records of `select`, which fill the memory and suit only one pace."""
        self.aims.known.clear()
        for _, _, aim, _, _ in beam:
            aim.records.clear()

    def expand(self, beam: list[Node], weights: list[int], pull: int) -> list[Child]:
        """Score every move from every board. This and `select` are the hot loops."""
        stage_of, follow = self.aims.stage_of, self.aims.follow
        children = []
        for node in beam:
            mess, board, aim, moves, path = node
            for move in moves:
                offset = board[move.cell]
                ahead = stage_of[offset + move.base] - aim.stage
                if ahead < 0:  # a tile of an earlier stage is seated for good
                    continue
                if new_aim := aim if ahead else follow(aim, board, move):
                    after = mess + weights[ahead] * move.slopes[offset]
                    score = after + pull * (new_aim.owed + new_aim.walk[move.cell])
                    children.append((score, after, new_aim, weights[ahead], move, node))
                else:
                    self.solution = move.cell, path
        return children

    def select(self, children: list[Child], with_friction: bool) -> list[Node]:
        """Make the best children into boards that are unlike each other.

        Children are alike if they share the aim, the blank's cell and a bucket, which is a hash
        of the mess. A child must have less mess than any like it so far. This one rule drops
        duplicates, keeps the beam varied, and stops it from going round in circles.
        """
        size, buckets, width = self.grid.size, self.buckets, self.width
        children.sort(key=itemgetter(0))
        beam: list[Node] = []
        for _, mess, aim, weight, move, node in children:
            cell, records = move.cell, aim.records
            like = (mess % buckets) * size + cell
            if like in records and records[like] <= mess:
                continue
            records[like] = mess
            board = node[1][:]
            offset = board[cell]
            board[move.blank], board[cell] = offset + move.step, NO_TILE
            if with_friction:  # only now, for the chosen, which more than halves its cost
                mess += weight * sum(map(getitem, move.frictions[offset], move.neighbours(board)))
            beam.append((mess, board, aim, move.onward, (cell, node[4])))
            if len(beam) == width:
                break
        return beam


# ---- Lower bounds ----
#
# A bound is a sum of look-ups, each in a table whose key sums digits[tile][cell] over its tiles.
# Conflicts add to Manhattan. A pattern is a few tiles, and its table says how often they must
# move to get home, so patterns that share no tile add up by themselves.

PATTERN_TILES = 5
ORDER_4X4 = 0, 1, 2, 5, 6, 4, 8, 9, 12, 13, 3, 7, 10, 11, 14  # cut into compact patterns

Lookup = Tuple[Dict[int, Dict[int, int]], Table]  # the digits, and the table


def conflict_moves(members: Iterable[int]) -> int:
    """Of these tiles in their home line, all but a longest increasing run step out and back."""
    moves, tails = 0, [0]  # [k]: the least tile that ends an increasing run of k
    for tile in members:
        place = bisect(tails, tile)
        moves += 2 * (place < len(tails))
        tails[place : place + 1] = [tile]
    return moves


def conflict_lookups(grid: Grid) -> Iterator[Lookup]:
    """A line's key has a digit for each cell: 1 + where its tile belongs in the line, or 0."""
    base = max(grid.rows, grid.columns) + 1
    powers = [base**place for place in range(base - 1)]
    table = Lazy(lambda key: conflict_moves([d for p in powers if (d := key // p % base)]))
    multiples = [[digit * power for power in powers] for digit in range(1, base)]
    for line in grid.lines:
        yield {tile: dict(zip(line, digits)) for tile, digits in zip(line, multiples)}, table


def pattern_lookups(grid: Grid) -> Iterator[Lookup]:
    order = ORDER_4X4 if grid.rows == grid.columns == 4 else tuple(range(grid.blank))
    for start in range(0, grid.blank, PATTERN_TILES):
        tiles = order[start : start + PATTERN_TILES]
        digits = {t: {c: c * grid.size**i for c in range(grid.size)} for i, t in enumerate(tiles)}
        yield digits, pattern_table(grid.rows, grid.columns, tiles)


def roam(grid: Grid, front: list[int], unseen: list[int]) -> None:
    """Grow the front by all that the blank reaches without moving a tile of the pattern."""
    queue = list(range(grid.size))
    while queue:
        blank = queue.pop(0)
        for cell in grid.exits[blank]:
            if found := front[blank] & unseen[cell]:
                unseen[cell] ^= found
                front[cell] |= found
                queue += [cell] * (cell not in queue)


@lru_cache(maxsize=None)
def pattern_table(rows: int, columns: int, homes: Cells) -> bytes:
    """A breadth-first search from the goal, on a set of keys for each cell of the blank.

    A set is an integer with a bit for each key, so one shift slides a tile in all of them.
    """
    grid, size = Grid(rows, columns), rows * columns
    total, strides = size ** len(homes), [size**i for i in range(len(homes))]
    on = []  # [i][cell]: the keys with tile i there
    for stride in strides:
        stripes = int(("0" * (size - 1) * stride + "1" * stride) * (total // size // stride), 2)
        on.append([stripes << (cell * stride) for cell in range(size)])
    unrated, entries = (1 << total) - 1, 0
    unseen = [unrated & ~reduce(or_, sets) for sets in zip(*on)]  # the blank is on no tile
    front = [0] * grid.blank + [1 << sum(map(mul, homes, strides))]
    while reached := reduce(or_, front) & unrated:
        unrated ^= reached
        digits = f"{unrated:b}".encode().translate(bytes.maketrans(b"01", b"\0\1"))
        entries += int.from_bytes(digits, "big")  # one more move, in a byte for each key
        roam(grid, front, unseen)
        old, front = front, [0] * size
        for cell, exits in enumerate(grid.exits):
            for blank, (stride, sets) in product(exits, zip(strides, on)):
                moved, shift = old[blank] & sets[cell], (blank - cell) * stride
                front[cell] |= (moved << shift) if shift > 0 else (moved >> -shift)
            front[cell] &= unseen[cell]
            unseen[cell] ^= front[cell]
    return entries.to_bytes(total, "little")


# ---- The sweep ----
#
# A board is one integer, so a move is one addition, and sorting puts the most promising first:
#
#     high | score | key of each look-up | tile in each cell | lower bound | low

BOUND_BITS = 20
LOOKUP_SCORE = 34  # per move in a table
TILE_SCORE = 8  # per square, step and diagonal; more for a tile far from the blank's home

NARROW = 20  # the least width
LAYER_BYTES = 80 << 20  # with its neighbours, a layer takes five times that at most
SLOT_BYTES = 150  # of a board in a layer, besides its integer
EFFECTS_KEPT = 100  # layers, as on a large board they pile up

Probe = Tuple[int, Sequence[int]]  # a look-up's shift and its table


class Sweep:
    """A breadth-first search that drops each board whose bound exceeds the moves left."""

    def __init__(self, grid: Grid, by_patterns: bool) -> None:
        self.grid, self.by_patterns, self.moves = grid, by_patterns, Lazy(self.moves_from)
        self.spent, self.exhaustive = 0, True  # boards expanded; whether none was passed over
        lookups = list(pattern_lookups(grid) if by_patterns else conflict_lookups(grid))
        side = max(grid.rows, grid.columns)
        key_bits = (grid.size**PATTERN_TILES if by_patterns else (side + 1) ** side).bit_length()
        self.tile_bits, self.key_mask = grid.blank.bit_length(), (1 << key_bits) - 1
        keys_at = BOUND_BITS + self.tile_bits * grid.size
        self.score_at: int = keys_at + key_bits * len(lookups)
        self.per_move = (LOOKUP_SCORE << self.score_at) + 1  # what 1 in a table adds to a board
        self.probes: list[Probe] = []
        self.probes_of: list[list[tuple[dict[int, int], Probe]]] = [[] for _ in grid.row]  # by tile
        for shift, (digits, table) in zip(count(keys_at, key_bits), lookups):
            self.probes.append((shift, table))
            for tile in digits:
                self.probes_of[tile].append((digits[tile], self.probes[-1]))

    def worth(self, tile: int, cell: int) -> int:
        """What a tile on a cell adds to a board's integer, table entries aside."""
        y, x = self.grid.gap(tile, cell)
        weight = TILE_SCORE + self.grid.distance[self.grid.blank][tile]
        score = weight * (y * y + x * x + y + x + min(y, x))
        total: int = (score << self.score_at) + (tile << (BOUND_BITS + self.tile_bits * cell))
        for digits, (shift, _) in self.probes_of[tile]:
            total += digits.get(cell, 0) << shift
        return total if self.by_patterns else total + y + x

    def pack(self, tiles: Iterable[int]) -> int:
        board = sum(self.worth(t, cell) for cell, t in enumerate(tiles) if t != self.grid.blank)
        for shift, table in self.probes:
            board += table[(board >> shift) & self.key_mask] * self.per_move
        return board

    def moves_from(self, blank: int) -> list[tuple[int, int, Table]]:
        """Each next cell of the blank, the shift of its tile, and the effects by tile."""
        return [
            (cell, BOUND_BITS + self.tile_bits * cell, Lazy(partial(self.effect, cell, blank)))
            for cell in self.grid.exits[blank]
        ]

    def effect(self, old: int, new: int, tile: int) -> tuple[int, list[Any]]:
        """What a tile's slide adds, and the probes to ask again. Along a line, its order stays."""
        change, probes = self.worth(tile, new) - self.worth(tile, old), self.probes_of[tile]
        return change, [p for on, p in probes if self.by_patterns or (old in on) != (new in on)]

    def run(self, tiles: Sequence[int], limit: int, boards: int, cut: bool) -> str | None:
        """Look for an answer of at most `limit` moves, expanding at most so many boards.

        With `cut`, a layer keeps its best boards, as many as its share but at least NARROW.
        Without, the search ends when the boards or the memory run out.
        """
        goal = self.pack(range(self.grid.size))
        memory = LAYER_BYTES // (SLOT_BYTES + self.score_at // 8)
        older = layer = {self.pack(tiles): (tiles.index(self.grid.blank), (WALL, None))}
        for left in range(limit, 0, -1):
            room = min(boards - self.spent, memory)
            if cut:  # a cut layer is held twice
                room = max(NARROW, min((boards - self.spent) // left, memory // 2))
            if len(layer) > room:
                self.exhaustive = False
                layer = {board: layer[board] for board in sorted(layer)[:room]} if cut else {}
            if left % EFFECTS_KEPT == 0:
                self.moves.clear()
            self.spent += len(layer)
            older, layer = layer, self.expand(layer, older, left)
            if goal in layer or not layer:
                break
        return self.grid.spell(unwind(layer[goal])[1:]) if layer else None

    def expand(self, layer: Table, older: Table, left: int) -> Table:
        """The new boards, with their paths, whose bound is below the moves left. A hot loop."""
        moves, key_mask, tile_mask = self.moves, self.key_mask, (1 << self.tile_bits) - 1
        bound_mask, children = (1 << BOUND_BITS) - 1, {}
        for board, path in layer.items():
            for cell, tile_at, effects in moves[path[0]]:
                if cell == path[1][0]:
                    continue
                change, probes = effects[(board >> tile_at) & tile_mask]
                child = board + change
                for at, table in probes:
                    if rise := table[(child >> at) & key_mask] - table[(board >> at) & key_mask]:
                        child += rise * self.per_move
                if (child & bound_mask) < left and child not in older:
                    children[child] = cell, path
        return children


# ---- Choosing the method ----
#
# 1. Quick tries take the boards that are near the goal, need hardly a detour, or have few strays.
# 2. A round shares its work between the beam and a sweep. More effort adds larger rounds.
# 3. For a proof, exact sweeps deepen until they meet the best answer.

WORK, GROWTH = 100_000, 3  # of the first round; of the total, with each further one
TINY, SMALL = 16, 25  # cells, up to which there are patterns, and the sweep beats the beam
SMALL_SHARE = 15 / 16  # of a round, that the sweep then gets; the beam only sets its limit
TIDY, TIDY_WORK = 2, 1.5  # below this Manhattan per cell, width pays better: so much more work
NEAR, NEAR_SHARE = 100, 1 / 4  # and up to this Manhattan, a sweep gets this share
EASY, EASY_WORK = 30, 15_000  # moves within which a proof is tried first, and its work
FEW = 16  # strays, up to which three-cycles are tried
MARGIN = 2  # solved lines that a cut sweep keeps
BASE_COST, UNIT_COST = 125, 150  # a swept board is (BASE_COST + side**2) / UNIT_COST of work
MAX_PROOF = 1_000  # moves


def crop(grid: Grid, tiles: Sequence[int], margin: int) -> tuple[Grid, list[int]]:
    """Drop the solved top rows and left columns, all but `margin` of each."""
    unsolved = [cell for cell, tile in enumerate(tiles) if tile != cell]
    top = max(0, min(grid.row[cell] for cell in unsolved) - margin)
    left = max(0, min(grid.column[cell] for cell in unsolved) - margin)
    kept = [cell for row in grid.lines[top : grid.rows] for cell in row[left:]]
    renamed = {cell: number for number, cell in enumerate(kept)}
    return Grid(grid.rows - top, grid.columns - left), [renamed[tiles[cell]] for cell in kept]


class Solver:
    """Closes in on the fewest moves: from above by answers, from below by exhaustive sweeps."""

    def __init__(self, grid: Grid, tiles: Sequence[int]) -> None:
        self.grid, self.tiles, self.best = grid, tiles, ""
        self.manhattan = self.floor = sum(grid.strays(tiles))  # no answer is below the floor
        self.length = sys.maxsize if self.manhattan else 0  # of the best, once there is one

    def offer(self, answer: str | None) -> None:
        if answer is not None and len(answer) < self.length:
            self.best, self.length = answer, len(answer)

    def sweep(self, limit: int, work: float, cut: bool, by_patterns: bool = False) -> float:
        """Look for a better answer within a limit, and return the work spent."""
        limit = min(limit, self.length - 2)  # all answers and limits have Manhattan's parity
        if limit < self.floor:
            return 0
        # To go k lines deep into solved ones, the blank must take k tiles from their homes, and
        # each such move costs two over Manhattan. So this margin loses nothing.
        lossless = (limit - self.manhattan) // 2
        grid, tiles = crop(self.grid, self.tiles, min(lossless, MARGIN) if cut else lossless)
        cost = (BASE_COST + max(grid.rows, grid.columns) ** 2) / UNIT_COST
        sweep = Sweep(grid, by_patterns)
        self.offer(sweep.run(tiles, limit, int(work / cost), cut))
        if sweep.exhaustive and (not cut or lossless <= MARGIN or grid.size == self.grid.size):
            self.floor = min(limit + 2, self.length)
        return sweep.spent * cost

    def deepen(self, most: int, work: float, by_patterns: bool) -> float:
        """Raise the floor by exact sweeps of up to `most` moves, and return the work spent."""
        spent = 0.0
        for limit in range(self.floor, most + 1, 2):
            show_progress(f"fifteen: at least {limit} moves")
            spent += self.sweep(limit, work - spent, False, by_patterns)
            if self.floor <= limit:  # proven, or out of work or memory
                break
            if by_patterns:  # a cut sweep may find the optimum, and spare the last, dearest one
                self.sweep(self.length, spent, True, by_patterns)
        return spent

    def play_round(self, work: float) -> None:
        grid, share = self.grid, 0.0  # the sweep's
        if grid.size <= TINY or (grid.size <= SMALL and min(grid.rows, grid.columns) > 3):
            share = SMALL_SHARE
        elif self.manhattan < TIDY * grid.size:
            work, share = TIDY_WORK * work, NEAR_SHARE if self.manhattan <= NEAR else 0
        grid, tiles = crop(grid, self.tiles, margin=1)  # so that two lines are left
        beam = Beam(grid, (1 - share) * work)
        patience = 2 * beam.period * grid.size  # ample even for going tile by tile
        self.offer(beam.run(tiles, min(patience, self.length - 2)))
        if not self.best:
            self.offer(three_cycles(grid, tiles))
        if share:
            self.sweep(self.length, share * work, cut=True)

    def run(self, effort: int, shortest: bool) -> str:
        """Take the three steps listed above, and return the best answer."""
        spent = self.deepen(EASY, EASY_WORK, by_patterns=False)
        spent += sum(self.sweep(self.manhattan + spare, 0, cut=True) for spare in (0, EASY))
        if self.floor < self.length and len(self.grid.strays(self.tiles)) <= FEW < self.grid.size:
            self.offer(three_cycles(self.grid, self.tiles))
        work, total = max(WORK - spent, WORK / 2), 1  # the total counts in first rounds
        while self.floor < self.length:
            self.play_round(work)
            if GROWTH * total**2 > effort**2:  # it is the power that is nearest to the effort
                break
            show_progress(f"fifteen: {self.length} moves so far, at effort {total}")
            gc.collect()  # the last round's tables hold their owners
            work, total = WORK * total * (GROWTH - 1), total * GROWTH
        if shortest:
            self.deepen(MAX_PROOF, sys.maxsize, by_patterns=self.grid.size <= TINY)
            if self.floor < self.length:
                found = f"the best answer found has {self.length} moves"
                raise GaveUp(f"gave up: {found}, and none has fewer than {self.floor}")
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


# ---- Command line: the same in all three solvers ----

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
