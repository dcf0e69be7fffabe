#!/usr/bin/env python3
"""The sliding puzzle on N x M (KoMaL I. 265): always a short answer, the shortest if in reach.

Parity tells whether there is an answer. Three searches look for a short one:

1. The sweep untangles a small or tidy board in whatever order comes cheapest, once from each
   end. It may leave a few tiles out of place, and three-cycles are then inserted into its route.
2. The beam lets all tiles drift to near their homes, and then seats them line by line.
3. The proof visits every board that might beat the best answer so far.

Which board gets which is in "Choosing the method", near the end.

    cell       row * columns + column
    tile       named by its home cell: a solved board reads 0, 1, 2, ... and the blank is last
    corner     the blank's home
    way        where the blank goes
    route      the cells that the blank visits
    skeleton   a route that need not solve the board
    line       a row or a column
    Manhattan  the sum of the tiles' distances from home
    stray      a tile that is not home
    conflict   a tile in its home line that must step out and back to let others pass
    layer      the boards that a search holds after so many moves; the best is the leader
    width      how many boards a layer keeps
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
from collections import deque
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache, partial, reduce
from heapq import heappop, heappush, nsmallest
from itertools import chain, combinations, filterfalse, islice, permutations, product
from math import inf, log, sqrt
from operator import add, index, indexOf, itemgetter, mul, or_, sub
from random import Random
from typing import (
    Callable,
    Dict,
    Iterable,
    Iterator,
    List,
    NamedTuple,
    NoReturn,
    Optional,
    Protocol,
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


def filled_lines(text: str) -> Iterator[Line]:
    """The lines that hold a token, less their comments. A pattern skips the others in bulk."""
    # The engine keeps a note of each repeat, so it is given a thousand at a time.
    skip_and_take = rf"(?:[\s,;\udca0]+|{COMMENT}.*){{0,1000}}([^\n{COMMENT}]*)"
    number, start = 1, 0
    for match in re.finditer(skip_and_take, text):
        if match[1]:
            before, start = start, text.rfind("\n", 0, match.start(1)) + 1
            number += text.count("\n", before, start)
            yield number, text[start : match.end()].strip()


def read_lines(text: str) -> tuple[list[Line], Line, Iterator[Line]]:
    """The lines that hold a token: the title, the first without a letter, and the rest."""
    if len(text) > MAX_INPUT:
        raise BadInput(TOO_LONG)
    # Editors may add a byte-order mark, a closing Ctrl-Z, or a second CR.
    text = text.lstrip("\ufeff").rstrip().rstrip("\x1a").replace("\r\r\n", "\n")
    lines = filled_lines(io.StringIO(text, newline=None).getvalue())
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
def skipping(title: list[Line], is_like_data: Callable[[str], object], cure: str) -> Iterator[None]:
    """Refuse a title that could be data. If the data is then at fault, say what was skipped."""
    for number, line in title:
        if is_like_data(line):
            raise BadInput(f"line {number}: {quote(line)} could be data, but has a letter; {cure}")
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

    with skipping(title, could_be_row, CURE):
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

WAYS = UP, LEFT, RIGHT, DOWN = range(4)
OPPOSITE = DOWN, RIGHT, LEFT, UP  # by way
LETTERS = "FBJL"  # by way
WALL = -1  # the one cell beyond all edges

Cells = Tuple[int, ...]
Route = List[int]
Path = Tuple[int, Optional["Path"]]  # a route, as its last cell and the path before that
Key = TypeVar("Key")
Value = TypeVar("Value")


class Table(Protocol):
    """Integers by integer: a sequence, or a `Lazy` table."""

    def __getitem__(self, key: int, /) -> int: ...


class Lazy(Dict[Key, Value]):
    """A table that computes what it lacks. Unlike with a cached function, a hit is no call."""

    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self.compute = compute

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self.compute(key)
        return value


class Grid:
    """The geometry of a board. The blank's home is the last cell, except in `sweep_backwards`."""

    def __init__(self, rows: int, columns: int, blank: int | None = None) -> None:
        self.rows, self.columns, self.size = rows, columns, rows * columns
        self.blank = self.size - 1 if blank is None else blank  # as a tile, and so its home
        self.row = [cell // columns for cell in range(self.size)]
        self.column = [cell % columns for cell in range(self.size)]
        self.lines = [range(left, left + columns) for left in range(0, self.size, columns)]
        self.lines += [range(top, self.size, columns) for top in range(columns)]
        self.distance = Lazy(self.distances_from)  # [cell][cell]
        self.exits: list[dict[int, int]] = [{} for _ in self.row]  # [cell][neighbour]: the way
        self.around = [[WALL] * len(WAYS) for _ in self.row]  # [cell][way]: the neighbour
        for number, line in enumerate(self.lines):
            way = RIGHT if number < rows else DOWN
            for near, far in zip(line, line[1:]):
                self.exits[near][far], self.exits[far][near] = way, OPPOSITE[way]
                self.around[near][way], self.around[far][OPPOSITE[way]] = far, near

    def distances_from(self, cell: int) -> bytes:
        across = [abs(column - self.column[cell]) for column in range(self.columns)]
        down = [abs(row - self.row[cell]) for row in range(self.rows)]
        return bytes([y + x for y in down for x in across])

    def gap(self, one: int, other: int) -> tuple[int, int]:
        """How many rows and how many columns two cells are apart."""
        return abs(self.row[one] - self.row[other]), abs(self.column[one] - self.column[other])

    def manhattan(self, tiles: Sequence[int]) -> int:
        gaps = (self.gap(cell, tile) for cell, tile in enumerate(tiles) if tile != self.blank)
        return sum(map(sum, gaps))

    def slides(self, state: Cells) -> Iterator[Cells]:
        """The states after each move, a state being the cells of a few tiles and the blank."""
        *tiles, blank = state
        for cell in self.exits[blank]:
            yield (*[blank if tile == cell else tile for tile in tiles], cell)

    def walk_home(self, route: Route) -> Route:
        """The route, and then a shortest way on to the blank's home."""
        route, to_home = list(route), self.distance[self.blank]
        while route[-1] != self.blank:
            route.append(min(self.exits[route[-1]], key=to_home.__getitem__))
        return route

    def spell(self, route: Route) -> str:
        return "".join(LETTERS[self.exits[blank][cell]] for blank, cell in zip(route, route[1:]))


def unwind(path: Path | None) -> Route:
    route = []
    while path:
        cell, path = path
        route.append(cell)
    return route[::-1]


def tighten(route: Route) -> Route:
    """The route without any move that the next undoes."""
    kept: Route = []
    for cell in route:
        if len(kept) > 1 and kept[-2] == cell:
            kept.pop()
        else:
            kept.append(cell)
    return kept


def play(tiles: Sequence[int], route: Route) -> list[int]:
    board = list(tiles)
    for blank, cell in zip(route, route[1:]):
        board[blank], board[cell] = board[cell], board[blank]
    return board


def strays(tiles: Sequence[int]) -> list[int]:
    """The cells that hold another tile than their own, and so also the tiles that are away."""
    return [cell for cell, tile in enumerate(tiles) if tile != cell]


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


# ---- Insertions ----
#
# A three-cycle gathers three tiles and the blank in a 2x2 block, whatever that disturbs, takes
# the blank round the block, and plays the gathering backwards. Only the three have moved.
#
# Inserted at any moment of a route, it changes only where those three tiles end. So any route is
# the skeleton of an answer, and each three-cycle can go where its tiles and the blank pass
# closest. Rubik's cube solvers who hunt for the fewest moves work in the same way.

PUSH = 5  # moves that push a tile one step; one more makes the step diagonal
TURN = 2  # moves round the block, less two that tend to cancel
TRIOS = 6  # that compete for each insertion: those whose tiles end closest together
TRIED = 8  # of their three-cycles are worked out in full, if the work allows
PARTNERS = 3  # the nearest strays, which are tried as the third tile for a swapped pair
SWAP_GAIN = 1.5  # that brings only one tile home, but it also gets rid of the swap
LEAST_MEND = 2  # moves that insertions seldom beat, for each step of Manhattan

STATE_WORK = 2  # of estimating a state
MOMENT_WORK = 0.05  # of following one stray through one move

Trio = Tuple[int, int, int]  # the first tile takes the second's place, which takes the third's


class Chance(NamedTuple):
    """A three-cycle that could be inserted."""

    price: float  # its estimated moves, over its gain
    moment: int  # the moves of the route before it
    state: Cells  # where its tiles and the blank are then
    gain: float  # see `helpful_trios`


class ThreeCycles:
    """Works out three-cycles. A state is the cells of their three tiles and of the blank."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.spent = 0  # work
        self.plans = Lazy(self.plans_for)
        self.routes = Lazy(self.route_for)

    def plans_for(self, cells: Cells) -> list[tuple[int, int]]:
        """The plans to push two tiles to a third, the hub: where to walk, and the moves after."""
        plans = []
        for one, hub, other in permutations(cells):
            gaps = self.grid.gap(one, hub), self.grid.gap(other, hub)
            moves = sum(PUSH * (max(gap) - 1) + min(gap) for gap in gaps)
            from_hub = self.grid.distance[hub]
            if from_hub[one] == 1:  # it is there already
                plans.append((other, moves))
            else:
                plans.append((one, moves + from_hub[other]))
        return plans

    def estimate(self, state: Cells) -> int:
        """About how many moves gather three tiles and the blank."""
        self.spent += STATE_WORK
        walk = self.grid.distance[state[-1]]
        return min([walk[cell] + moves for cell, moves in self.plans[state[:-1]]])

    def gather(self, state: Cells) -> tuple[Cells, Route]:
        """Fill a block, by A* on the estimate. Return the last state and the route."""
        grid = self.grid
        paths: dict[Cells, Path] = {state: (state[-1], None)}
        heap: list[tuple[int, int, Cells]] = []  # moves in all, moves to come, and the state
        moves = 0
        while any(max(grid.gap(*pair)) > 1 for pair in combinations(state, 2)):
            for after in grid.slides(state):
                if after not in paths:
                    paths[after] = after[-1], paths[state]
                    left = self.estimate(after)
                    heappush(heap, (moves + 1 + left, left, after))
            total, left, state = heappop(heap)
            moves = total - left
        return state, unwind(paths[state])

    def route_for(self, state: Cells) -> Route:
        """A round trip that takes the tile on each of three cells to the next of them."""
        (a, b, c, blank), gathering = self.gather(state)
        # The blank visits the cells in the reverse order, with the block's far corner second.
        turns = (c, b, a), (b, a, c), (a, c, b)
        turn = next(turn for turn in turns if turn[1] not in self.grid.exits[blank])
        return [*gathering, *turn, *reversed(gathering)]


def helpful_trios(grid: Grid, end: list[int]) -> dict[Trio, float]:
    """A few three-cycles that would help a route with this last board, and the gain of each.

    The gain is the number of tiles that it brings home.
    """
    away = strays(end)
    trios: dict[Trio, float] = {}
    for first in away:
        second = end[first]  # it ends in the first's home
        third = end[second]
        if third != first:
            trios[first, second, third] = 3 if end[third] == first else 2
        else:  # a swap, so by parity there are other strays
            others = [tile for tile in away if tile not in (first, second)]
            others.sort(key=grid.distance[first].__getitem__)
            for partner in others[:PARTNERS]:
                trios[first, second, partner] = SWAP_GAIN

    def span_for_gain(trio: Trio) -> float:
        return sum(grid.distance[one][other] for one, other in combinations(trio, 2)) / trios[trio]

    return {trio: trios[trio] for trio in nsmallest(TRIOS, trios, key=span_for_gain)}


class Mender:
    """Makes skeletons into answers."""

    def __init__(self, grid: Grid, tiles: Sequence[int], work: float) -> None:
        self.grid, self.tiles, self.work = grid, tiles, work
        self.cycles = ThreeCycles(grid)
        self.spent = 0.0  # work, besides that of the three-cycles

    def mend(self, skeleton: Route, rival: Route | None = None) -> Route:
        """An answer. Each insertion brings a stray home and moves only strays, so this ends.

        A rival answer is returned instead once it looks shorter, or the work has run out.
        """
        route = tighten(self.grid.walk_home(skeleton))
        while True:
            end = play(self.tiles, route)
            left = self.grid.manhattan(end)
            if rival and len(route) + LEAST_MEND * left >= len(rival):
                return rival
            if left == 0:
                return route
            work = self.work - self.spent - self.cycles.spent
            if rival and work < 0:
                return rival
            chances = nsmallest(TRIED, self.chances(route, helpful_trios(self.grid, end)))
            route = self.insert_best(route, chances, work / len(strays(end)))

    def tracks(self, route: Route, tiles: Iterable[int]) -> dict[int, list[int]]:
        """For each of these tiles, its cell at every moment."""
        board = list(self.tiles)
        tracks: dict[int, list[int]] = {tile: [] for tile in tiles}
        for moment, (blank, cell) in enumerate(zip(route, route[1:]), 1):
            tile = board[cell]
            board[blank], board[cell] = tile, self.grid.blank
            if tile in tracks:  # it has been on this cell since its last move
                tracks[tile] += [cell] * (moment - len(tracks[tile]))
        for tile, track in tracks.items():
            track += [board.index(tile)] * (len(route) - len(track))
        return tracks

    def visits(self, route: Route, track: list[int]) -> set[int]:
        """The moments when the blank is closest to the tile with this track."""
        self.spent += MOMENT_WORK * len(route)
        distance = self.grid.distance
        walks = [distance[cell][blank] for cell, blank in zip(track, route)]
        least = min(walks)
        return {moment for moment, walk in enumerate(walks) if walk == least}

    def chances(self, route: Route, trios: dict[Trio, float]) -> set[Chance]:
        """Each three-cycle, at each visit to one of its tiles."""
        tracks = self.tracks(route, set(chain(*trios)))
        visits = {tile: self.visits(route, track) for tile, track in tracks.items()}
        chances = set()
        for (first, second, third), gain in trios.items():
            for moment in visits[first] | visits[second] | visits[third]:
                a, b, c = tracks[first][moment], tracks[second][moment], tracks[third][moment]
                cells = min((a, b, c), (b, c, a), (c, a, b))  # one name for the one cycle
                state = (*cells, route[moment])
                moves = 2 * self.cycles.estimate(state) + TURN
                chances.add(Chance(moves / gain, moment, state, gain))
        return chances

    def insert_best(self, route: Route, chances: list[Chance], work: float) -> Route:
        """Try these while the work lasts, and take the one of fewest moves for its gain."""
        options, enough = [], self.cycles.spent + work
        for _, moment, state, gain in chances:
            longer = tighten(route[:moment] + self.cycles.routes[state] + route[moment + 1 :])
            options.append(((len(longer) - len(route)) / gain, longer))
            if self.cycles.spent > enough:
                break
        _, best = min(options)
        return best


# ---- What the sweep and the beam share ----
#
# Both hold a board as an array of offsets: for the tile on each cell, how far down and right its
# home is. A board's mess sums the strain of each tile and the friction between neighbours. A move
# changes the strain of one tile, and its friction with six others:
#
#         x  o           T slides into the blank _,
#      x  T  _  o        leaving each x and meeting each o
#         x  o

NO_TILE = 0  # the offset on the blank's cell, and on WALL
SIGHT = range(-2, 3)  # friction takes a longer offset for the nearest of these
HOME = 0, 0  # as an offset
MIN_WIDTH = 4
MAX_CELLS = 1_000_000  # on the boards of a layer, which caps the memory

Offset = Tuple[int, int]


class Friction(NamedTuple):
    """What it costs that two tiles are neighbours in a line."""

    conflict: float  # both belong in the line, in the other order
    following: float  # they head the same way along the line
    abreast: float  # they leave the line on the same side
    stretch: float  # for each step by which their offsets along the line differ
    blocked: float  # one is home, and in the other's way
    # One is home, and the other is the blank. The moved tile's own contact with the blank is left
    # out, which takes the same off every tile at home.
    dead_end: float

    def between(self, first: Offset, second: Offset) -> float:
        """Each offset is along the line, from the first tile to the second, and then across."""
        (along, across), (next_along, next_across) = first, second
        cost = self.stretch * abs(along - next_along)
        if across == next_across == 0 and along > next_along + 1:
            cost += self.conflict
        if along * next_along > 0:
            cost += self.following
        if across * next_across > 0:
            cost += self.abreast
        if (along > 0 and second == HOME) or (next_along < 0 and first == HOME):
            cost += self.blocked
        return cost


class Frame:
    """Stores an offset as one number, so that it can index a table.

    A spot is a cell of a board twice as wide, so one difference of spots tells both directions.
    The number is `home` plus that difference.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.home = 2 * grid.size + grid.columns
        self.steps = -2 * grid.columns, -1, 1, 2 * grid.columns  # by way: from a spot to the next
        self.spot = [cell + row * grid.columns for cell, row in enumerate(grid.row)]
        self.axes = range(-grid.rows, grid.rows), range(-grid.columns, grid.columns)
        self.distance = [abs(y) + abs(x) for y, x in product(*self.axes)]  # by offset
        self.distance[NO_TILE] = 0

    def encode(self, tiles: Sequence[int]) -> array[int]:
        """The board has one more entry than cells, which WALL reads."""
        offsets = [self.home + self.spot[tile] - spot for tile, spot in zip(tiles, self.spot)]
        offsets[tiles.index(self.grid.blank)] = NO_TILE
        return array("H", [*offsets, NO_TILE])

    def manhattan(self, board: array[int]) -> int:
        return sum(map(self.distance.__getitem__, board))


class FrictionTables:
    """What a move changes in the friction, rounded after the factor `grain`."""

    def __init__(self, frame: Frame, friction: Friction, grain: int) -> None:
        self.frame, self.friction, self.grain = frame, friction, grain
        down, right = ([max(SIGHT[0], min(d, SIGHT[-1])) for d in axis] for axis in frame.axes)
        self.seen = list(product(down, right))  # by offset: what friction takes it for
        kinds = list(product(SIGHT, SIGHT))
        self.spread = itemgetter(*map(kinds.index, self.seen))  # a list by kind, into one by offset
        self.beside = Lazy(self.table_beside)
        self.by_way = [Lazy(partial(self.tables_of_move, way)) for way in WAYS]

    def table_beside(self, key: tuple[Offset, int, int]) -> list[int]:
        """For a tile's offset, a way and a sign: a table by the offset of the neighbour that way.

        It holds the change in friction as the tile takes the blank's place, times the sign.
        """
        own, way, sign = key
        costs = []
        for other in product(SIGHT, SIGHT):
            first, second = (own, other) if way in (RIGHT, DOWN) else (other, own)
            if way in (LEFT, RIGHT):
                first, second = first[::-1], second[::-1]
            cost = round(self.grain * self.friction.between(first, second))
            if other == HOME:
                cost -= round(self.grain * self.friction.dead_end)
            costs.append(sign * cost)
        table = list(self.spread(costs))
        table[NO_TILE] = 0
        return table

    def tables_of_move(self, way: int, offset: int) -> list[list[int]]:
        """A table for each of `Move.neighbours`: those that are left count as a loss."""
        before, after = self.seen[offset], self.seen[offset + self.frame.steps[way]]
        left = [self.beside[before, side, -1] for side in WAYS if side != OPPOSITE[way]]
        met = [self.beside[after, side, 1] for side in WAYS if side != way]
        return left + met


class Move:
    """A step of the blank to `cell`, with all that the hot loops need to know."""

    slopes: Table  # by the tile's offset: the change in its strain
    onward: list[Move]  # the next moves that do not undo this one

    def __init__(self, frame: Frame, frictions: FrictionTables, blank: int, cell: int) -> None:
        self.blank, self.cell = blank, cell
        way = frame.grid.exits[blank][cell]
        self.step = frame.steps[way]  # the change in the tile's offset
        self.base = frame.spot[cell] - frame.home  # plus its offset, the spot of its home
        left = [other for other in frame.grid.around[cell] if other != blank]
        met = [other for other in frame.grid.around[blank] if other != cell]
        self.neighbours = (*left, *met)  # the cells that the tile leaves and meets
        self.frictions = frictions.by_way[way]  # by the tile's offset: a table for each of those


def link_moves(
    frame: Frame, frictions: FrictionTables, slopes: Callable[[Move], Table]
) -> list[list[Move]]:
    """The moves by the blank's cell."""
    moves = [
        [Move(frame, frictions, blank, cell) for cell in exits]
        for blank, exits in enumerate(frame.grid.exits)
    ]
    for move in chain(*moves):
        move.slopes = slopes(move)
        move.onward = [after for after in moves[move.cell] if after.cell != move.blank]
    return moves


def width_for(work: float, moves: float, grid: Grid) -> int:
    """The width at which the work lasts for so many moves."""
    return max(MIN_WIDTH, min(int(work / moves), MAX_CELLS // grid.size))


# ---- The sweep ----
#
# A beam search on the mess alone, so tiles go home in whatever order comes cheapest. That
# retraces most of a scramble. The risk is a tangle left behind in solved ground, so the strays
# that are far from the corner go first. What is left all the same is for the insertions.


class SweepStrain(NamedTuple):
    """What it costs that a tile is y rows and x columns from home."""

    step: float  # times y + x
    remote: float  # adds to that, times the distance from its home to the corner
    square: float  # times y**2 + x**2
    diagonal: float  # times min(y, x)
    at_home: float  # if both are 0: a tile that is home early is in the way
    outward: float  # times the distance from its cell to the corner: the blank stays away longer


SWEEP_STRAIN = SweepStrain(step=1, remote=0.2, square=1.8, diagonal=1.1, at_home=2.9, outward=1.4)
SWEEP_FRICTION = Friction(
    conflict=12.3, following=-1.3, abreast=-1.2, stretch=0.66, blocked=2.1, dead_end=2.5
)

FINE = 1 << 22  # a cost is rounded after this factor
JITTER = 1 << 16  # and gets a random part below this, so that the mess also identifies a board
SPREAD = 13  # a full layer has the blank on at least so many cells,
SMALL_SPREAD = 1 / 4  # or on this share of a small board's
SWEEP_PACE = 1.45  # moves to come, roughly, for each step of Manhattan
LAST_MOVES = 14  # and besides those
PATIENCE = 70  # layers without a better skeleton, after which the sweep ends
MEND = 6  # moves that the insertions need, roughly, for each step of Manhattan
SKELETONS = 6  # that go on to the insertions
MAX_SEEN = 1_000_000  # boards remembered
SWEPT_WORK = 1.35  # of a board

# A plain tuple, since millions are made: mess, Manhattan, board, next moves, path.
Swept = Tuple[int, int, "array[int]", Sequence[Move], Path]


class Ending(NamedTuple):
    """A board at which a skeleton could end."""

    price: int  # the likely length of its answer
    depth: int  # the skeleton's moves
    manhattan: int
    path: Path


class Sweep:
    """One run. It narrows as its work runs out, and goes on past that only at MIN_WIDTH."""

    def __init__(self, grid: Grid, work: float) -> None:
        self.grid, self.frame, self.work = grid, Frame(grid), work
        self.tile_at = {spot: tile for tile, spot in enumerate(self.frame.spot)}
        gaps = (grid.gap(cell, grid.blank) for cell in range(grid.size))
        self.to_corner = [sqrt(y * y + x * x) for y, x in gaps]  # as the crow flies
        self.rng = Random(0)
        self.strains = Lazy(self.strain)
        frictions = FrictionTables(self.frame, SWEEP_FRICTION, FINE)
        self.moves = link_moves(self.frame, frictions, lambda move: Lazy(partial(self.slope, move)))
        self.seen: set[int] = set()  # the mess of each board chosen so far

    def strain(self, tile_on_cell: tuple[int, int]) -> int:
        tile, cell = tile_on_cell
        y, x = self.grid.gap(tile, cell)
        weights = SWEEP_STRAIN
        cost = (weights.step + weights.remote * self.to_corner[tile]) * (y + x)
        cost += weights.square * (y * y + x * x) + weights.diagonal * min(y, x)
        cost += weights.outward * self.to_corner[cell]
        if tile == cell:
            cost += weights.at_home
        return round(FINE * cost + JITTER * self.rng.random())

    def slope(self, move: Move, offset: int) -> int:
        tile = self.tile_at[offset + move.base]
        return self.strains[tile, move.blank] - self.strains[tile, move.cell]

    def run(self, tiles: Sequence[int]) -> list[Route]:
        """The answer, if it reaches one, and then the cheapest skeletons, which may beat it.

        Each ends in the corner. A price is at least the depth, and the least price must keep
        falling, so the search ends.
        """
        blank, board = tiles.index(self.grid.blank), self.frame.encode(tiles)
        start = 0, self.frame.manhattan(board), board, self.moves[blank], (blank, None)
        layer: list[Swept] = [start]
        endings: list[Ending] = []  # one for each layer
        best = self.cheapest(layer, 0)
        while layer:
            ending = self.cheapest(layer, len(endings))
            endings.append(ending)
            best = min(best, ending)
            if ending.manhattan == 0 or ending.depth == best.depth + PATIENCE:
                break
            likely = SWEEP_PACE * ending.manhattan + LAST_MOVES
            width = width_for(self.work / SWEPT_WORK, likely, self.grid)
            self.work -= SWEPT_WORK * len(layer)
            layer = self.select(self.expand(layer), width)
        answers = [ending for ending in endings if ending.manhattan == 0]
        chosen = answers + nsmallest(SKELETONS, endings)
        return [self.grid.walk_home(unwind(ending.path)) for ending in chosen]

    def cheapest(self, layer: list[Swept], depth: int) -> Ending:
        """The blank must still walk to the corner, and each step of that makes a stray."""
        walk = self.grid.distance[self.grid.blank]
        prices = [
            MEND * manhattan + (MEND + 1) * walk[blank] for _, manhattan, _, _, (blank, _) in layer
        ]
        price = min(prices)
        _, manhattan, _, _, path = layer[prices.index(price)]
        return Ending(depth + price, depth, manhattan, path)

    def expand(self, layer: list[Swept]) -> dict[int, tuple[Move, Swept]]:
        """Every move from every board, by the mess after it.

        This and `select` are hot loops. The six look-ups are written out, which saves a fifth of
        the time.
        """
        children = {}
        for node in layer:
            mess, _, board, moves, _ = node
            for move in moves:
                offset = board[move.cell]
                a, b, c, d, e, f = move.frictions[offset]
                u, v, w, x, y, z = move.neighbours
                friction = a[board[u]] + b[board[v]] + c[board[w]]
                friction += d[board[x]] + e[board[y]] + f[board[z]]
                children[mess + move.slopes[offset] + friction] = move, node
        return children

    def select(self, children: dict[int, tuple[Move, Swept]], width: int) -> list[Swept]:
        """Make the best new children into boards, with only so many for one cell of the blank."""
        seen, distance, size = self.seen, self.frame.distance, self.grid.size
        if len(seen) > MAX_SEEN:
            seen.clear()
        spread = min(SPREAD, int(SMALL_SPREAD * size))
        room = [max(1, width // spread)] * size  # by the blank's cell
        layer: list[Swept] = []
        for mess in sorted(children):
            move, node = children[mess]
            cell = move.cell
            if not room[cell] or mess in seen:
                continue
            room[cell] -= 1
            seen.add(mess)
            _, manhattan, parent, _, path = node
            before = parent[cell]
            after = before + move.step
            board = parent[:]
            board[move.blank], board[cell] = after, NO_TILE
            manhattan += distance[after] - distance[before]
            layer.append((mess, manhattan, board, move.onward, (cell, path)))
            if len(layer) == width:
                break
        return layer


def sweep_backwards(grid: Grid, tiles: Sequence[int], work: float) -> list[Route]:
    """Skeletons that are found from their end, by sweeping the inverse board.

    There tiles and cells change roles, so the blank starts at its true home, and its "corner" is
    where it stands now. That is as hard, but a tangle that traps one sweep often lets the other by.
    """
    inverse = sorted(range(grid.size), key=tiles.__getitem__)
    turned = Grid(grid.rows, grid.columns, blank=inverse[grid.blank])
    return [route[::-1] for route in Sweep(turned, work).run(inverse)]


def likely_length(grid: Grid, tiles: Sequence[int], skeleton: Route) -> int:
    """Of the answer that the insertions will make."""
    return len(skeleton) + MEND * grid.manhattan(play(tiles, skeleton))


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
TURN_IN = 12  # moves for a pair outside it, besides its steps; too few would keep it out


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


def stages_of_line(line: range, inward: int, depth: int) -> Iterator[Stage]:
    """`inward` is the step to the next line, and `depth` counts the lines that are left."""
    singles = line[:-2]
    for tile in singles:
        yield Stage(tile, tile, {}, {})
    end, depth = line[::-1][:WINDOW], min(depth, WINDOW)
    cells = [cell + step * inward for step in range(depth) for cell in end]
    window = {cell: number for number, cell in enumerate(cells) if cell not in singles}
    yield Stage(line[-2], line[-1], window, pair_table(depth, len(end)))


def peel(grid: Grid) -> Iterator[Stage]:
    """The stages in order. Long lines go in twos, there and back, to save the blank a trip."""
    rows, columns, top_left = grid.rows, grid.columns, 0  # of what is left
    while rows > 1 and columns > 1:
        length, depth = sorted((rows, columns))
        along, inward = (1, grid.columns) if rows >= columns else (grid.columns, 1)
        directions = (1, -1) if length >= WINDOW else (1,)
        for direction in directions:
            line = range(top_left, top_left + length * along, along)
            yield from stages_of_line(line[::direction], inward, depth)
            top_left, depth = top_left + inward, depth - 1
        rows, columns = (depth, length) if rows >= columns else (length, depth)
    yield Stage(top_left, top_left, {}, {})  # the one tile that is left beside the blank


class Aim:
    """A stage and the cells of its tiles. Its estimate is owed + walk[the blank's cell]."""

    def __init__(self, stage: int, first: int, last: int, owed: int, walk: Table) -> None:
        self.stage, self.first, self.last = stage, first, last
        self.owed, self.walk = owed, walk
        self.records: dict[int, int] = {}  # see `Beam.select`


class Aims:
    """Follows each board through the stages. Boards with the same aim share one object."""

    def __init__(self, frame: Frame) -> None:
        self.frame, self.stages = frame, list(peel(frame.grid))
        self.known = Lazy(self.make)
        self.stage_of = [0] * (2 * frame.grid.size)  # by the spot of a tile's home
        for number, stage in enumerate(self.stages):
            self.stage_of[frame.spot[stage.first]] = self.stage_of[frame.spot[stage.last]] = number
        # By stage, what is taken off its estimates: all that was owed as each stage so far was
        # first reached. Without it, finishing a stage would look like a loss.
        self.credit = [0]
        self.last_seen = list(range(frame.grid.size))  # by tile; most boards of a layer agree

    def make(self, key: tuple[int, int, int]) -> Aim:
        number, first, last = key
        owed, walk = self.stages[number].estimate(self.frame.grid, first, last)
        return Aim(number, first, last, owed - self.credit[number], walk)

    def locate(self, board: array[int], tile: int) -> int:
        """The tile's cell, which is the one whose spot and offset add up to the tile's home."""
        spot, cell = self.frame.spot, self.last_seen[tile]
        wanted = self.frame.home + spot[tile]
        if board[cell] + spot[cell] != wanted:
            cell = self.last_seen[tile] = indexOf(map(add, board, spot), wanted)
        return cell

    def find(self, start: int, board: array[int], blank: int) -> Aim | None:
        """The aim of the first unfinished stage from `start` on, or None on a solved board."""
        for number in range(start, len(self.stages)):
            stage = self.stages[number]
            if board[stage.first] == board[stage.last] == self.frame.home:
                continue
            first, last = self.locate(board, stage.first), self.locate(board, stage.last)
            if number >= len(self.credit):
                owed, walk = stage.estimate(self.frame.grid, first, last)
                while number >= len(self.credit):
                    self.credit.append(self.credit[-1])
                self.credit[number] += owed + walk[blank] - 1  # a stage ends at 1
            return self.known[number, first, last]
        return None

    def follow(self, aim: Aim, board: array[int], move: Move) -> Aim | None:
        """The aim after a move of one of its own tiles."""
        first = move.blank if aim.first == move.cell else aim.first
        last = move.blank if aim.last == move.cell else aim.last
        stage = self.stages[aim.stage]
        if first != stage.first or last != stage.last:
            return self.known[aim.stage, first, last]
        board = board[:]
        board[move.blank], board[move.cell] = self.frame.home, NO_TILE
        return self.find(aim.stage + 1, board, move.cell)


# ---- The beam: scoring ----
#
# The beam has two phases, each with its own strain. All the weights were tuned together.

GRAIN = 50  # a cost and a tile's weight are each rounded after this factor
SHORT = 4  # steps


class Strain(NamedTuple):
    """What it costs that a tile is d steps from home, in each of the two directions."""

    square: float  # times d**2. This puts far tiles first, which keeps useful moves on offer
    forward: float  # times offset * (SHORT - d): a short way is dearer down or to the right
    outward: float  # times offset, over the board's breadth: the blank keeps from its corner
    in_line: float  # if d is 0
    at_home: float  # if both are 0: a tile that is home early is in the way
    # Lines are one-way lanes that flow back and forth by turns. Among tiles sorted into them the
    # blank has long useful runs, which matters most along a thin board.
    wrong_lane: float  # times d - 1, and the board's length in that direction over its width

    def along(self, offset: int, flow: int, length: int, across: int) -> float:
        """In one direction, in which the board is `length` cells long and `across` wide."""
        d = abs(offset)
        if d == 0:
            return self.in_line
        cost = self.square * d * d + self.forward * offset * (SHORT - d)
        cost += self.outward * offset / min(length, across)
        if offset * flow < 0:
            cost += self.wrong_lane * (d - 1) * length / across
        return cost


DRIFTING = Strain(square=5.7, forward=0, outward=0, in_line=2.6, at_home=0, wrong_lane=3.7)
SEATING = Strain(square=3.3, forward=0.7, outward=14, in_line=-1.2, at_home=1.5, wrong_lane=0.95)
SEATING_FRICTION = Friction(
    conflict=18, following=-1.2, abreast=1.3, stretch=0.6, blocked=3.9, dead_end=-1.1
)

Flows = Tuple[int, int]  # of a cell's column and row: 1 is down or to the right, and -1 is back


class StrainTables:
    """What a move changes in the strain. Moves between like lanes share one table."""

    def __init__(self, frame: Frame, strain: Strain) -> None:
        self.frame, self.strain = frame, strain
        self.strains = Lazy(self.strains_in)
        self.changes = Lazy(self.changes_between)

    def flows(self, cell: int) -> Flows:
        """Even columns flow up, and even rows to the right."""
        grid = self.frame.grid
        return (1 if grid.column[cell] % 2 else -1), (-1 if grid.row[cell] % 2 else 1)

    def strains_in(self, flows: Flows) -> list[int]:
        """By offset."""
        rows, columns = self.frame.grid.rows, self.frame.grid.columns
        downs, rights = self.frame.axes
        column_flow, row_flow = flows
        down = [self.strain.along(offset, column_flow, rows, columns) for offset in downs]
        right = [self.strain.along(offset, row_flow, columns, rows) for offset in rights]
        strains = [round(GRAIN * (y + x)) for y in down for x in right]
        strains[self.frame.home] += round(GRAIN * self.strain.at_home)
        return strains

    def changes_between(self, key: tuple[Flows, Flows, int]) -> list[int]:
        old, new, step = key
        after = self.strains[new]
        shifted = after[step:] + after[:step]  # so that it is read by the old offset
        return list(map(sub, shifted, self.strains[old]))

    def slopes(self, move: Move) -> list[int]:
        return self.changes[self.flows(move.cell), self.flows(move.blank), move.step]


# ---- The beam: search ----
#
# A board's score is  mess + pull * its aim's estimate. There are two phases:
#
# 1. The drift brings all tiles near home, with no stages or friction. Its estimate is the height
#    of the ground under the blank. Most tiles want to go inward, which drives the blank outward,
#    so the ground is a bowl; and it rises where the leader treads, to keep it roaming.
# 2. The seating goes through the stages. The mess makes each move useful, and the pull keeps the
#    blank from polishing one spot for ever.

HANDOVER = 1.35  # Manhattan per cell at which the drift ends, times the width's fourth root
BOWL = 0.35  # the depth of the drift's ground, in treads
TREAD = 6.8  # the drift's pull, over Manhattan per cell
SOON = 19  # in the seating, a tile weighs 1 / sqrt(1 + the stages before its own / SOON)
PULL = 24  # the seating's, over the width's root, as a wide beam finds its own way
THIN = 6.2  # the pull grows by this over the board's breadth
PER_STEP = 1.85  # moves to come, roughly, for each step of Manhattan and each stage

DRIFT_WORK = 0.45  # of a board in the drift
LAYER_WORK = 3  # of a layer, besides its boards

# Plain tuples, since millions are made.
Node = Tuple[int, "array[int]", Aim, Sequence[Move], Path]  # mess, board, aim, next moves, path
Child = Tuple[int, int, Aim, int, Move, Node]  # score, mess, aim, the tile's weight, move, parent


def bowl(grid: Grid) -> list[int]:
    """The height of each cell, which grows with the square of its distance from the middle."""
    down, across = (
        [(2 * place + 1 - side) ** 2 / side for place in range(side)]
        for side in (grid.rows, grid.columns)
    )
    return [round(BOWL * (y + x)) for y in down for x in across]


class Beam:
    """One run. It narrows as its work runs out, and goes on past that only at MIN_WIDTH."""

    def __init__(self, grid: Grid, work: float) -> None:
        self.grid, self.frame, self.work = grid, Frame(grid), work
        self.aims = Aims(self.frame)
        self.frictions = FrictionTables(self.frame, SEATING_FRICTION, GRAIN)
        self.period = 2 * (grid.rows + grid.columns)  # moves between changes of pace
        self.width, self.buckets = MIN_WIDTH, 1  # see `pace`
        self.solution: Path | None = None

    def run(self, tiles: Sequence[int]) -> Route:
        board, path = self.drift(self.frame.encode(tiles), (tiles.index(self.grid.blank), None))
        return unwind(self.seat(board, path))

    def moves(self, strain: Strain) -> list[list[Move]]:
        return link_moves(self.frame, self.frictions, StrainTables(self.frame, strain).slopes)

    def pace(self, board: array[int], stage: int) -> None:
        """Set the width so that the work lasts for the moves likely to remain."""
        likely = PER_STEP * (self.frame.manhattan(board) + len(self.aims.stages) - stage)
        self.width = width_for(self.work, max(self.period, likely), self.grid)
        # The blank is mostly among the strays, so these buckets for each make room for a layer.
        unsettled = len(board) - board.count(self.frame.home)
        self.buckets = self.width // unsettled + 1
        if self.buckets % 2 == 0:  # most costs are even, and would leave half of them empty
            self.buckets += 1

    def drift(self, board: array[int], path: Path) -> tuple[array[int], Path]:
        grid, start = self.grid, self.frame.manhattan(board)
        self.pace(board, 0)
        goal = HANDOVER * grid.size * sqrt(sqrt(self.width))
        if start <= goal:
            return board, path
        weights, ground = [GRAIN] * grid.size, bowl(grid)
        aim = Aim(-1, WALL, WALL, 0, ground)  # before every stage, so that any tile may move
        blank, _ = path
        layer: list[Node] = [(0, board, aim, self.moves(DRIFTING)[blank], path)]
        for depth in range(int(PER_STEP * start)):
            _, board, _, _, path = layer[0]
            if depth % self.period == 0:
                left = self.frame.manhattan(board)
                if left <= goal:
                    break
                pull = round(GRAIN * GRAIN * TREAD * left / grid.size)
            blank, _ = path
            ground[blank] += 1
            aim.records.clear()
            self.work -= DRIFT_WORK * (len(layer) + LAYER_WORK)
            layer = self.select(self.expand(layer, weights, pull), with_friction=False)
        return board, path

    def seat(self, board: array[int], path: Path) -> Path:
        """The path to the goal. Nothing proves that it gets there, so it may give a skeleton."""
        grid, (blank, _) = self.grid, path
        aim = self.aims.find(0, board, blank)
        if not aim:
            return path
        at_home = board.count(self.frame.home) / grid.size  # lanes would stir those up
        moves = self.moves(SEATING._replace(wrong_lane=SEATING.wrong_lane * (1 - at_home)))
        pull = GRAIN * GRAIN * PULL * (1 + THIN / min(grid.rows, grid.columns))
        weights = [round(GRAIN / sqrt(1 + ahead / SOON)) for ahead in range(grid.size)]
        layer: list[Node] = [(0, board, aim, moves[blank], path)]
        patience = 2 * self.period * grid.size  # ample even for going tile by tile
        for depth in range(patience):
            if depth % self.period == 0:
                _, board, aim, _, _ = layer[0]
                self.pace(board, aim.stage)
                self.forget(layer)
            self.work -= len(layer) + LAYER_WORK
            children = self.expand(layer, weights, round(pull / sqrt(self.width)))
            if self.solution:
                return self.solution
            layer = self.select(children, with_friction=True) or self.unbar(layer, moves)
        *_, path = layer[0]
        return path

    def forget(self, layer: list[Node]) -> None:
        """Drop the records of `select`, which fill the memory and suit only one pace."""
        self.aims.known.clear()
        for _, _, aim, _, _ in layer:
            aim.records.clear()

    def unbar(self, layer: list[Node], moves: list[list[Move]]) -> list[Node]:
        """For a layer whose every move is barred: lift the bars, and allow a step back."""
        self.forget(layer)
        return [
            (mess, board, aim, moves[blank], (blank, before))
            for mess, board, aim, _, (blank, before) in layer
        ]

    def expand(self, layer: list[Node], weights: list[int], pull: int) -> list[Child]:
        """Score every move from every board. This and `select` are hot loops."""
        stage_of, follow = self.aims.stage_of, self.aims.follow
        children = []
        for node in layer:
            mess, board, aim, moves, path = node
            for move in moves:
                offset = board[move.cell]
                ahead = stage_of[offset + move.base] - aim.stage
                if ahead < 0:  # a tile of an earlier stage is seated for good
                    continue
                new_aim = aim if ahead else follow(aim, board, move)
                if new_aim:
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
        layer: list[Node] = []
        for _, mess, aim, weight, move, node in children:
            cell, records = move.cell, aim.records
            like = (mess % buckets) * size + cell
            if like in records and records[like] <= mess:
                continue
            records[like] = mess
            _, parent, _, _, path = node
            offset = parent[cell]
            board = parent[:]
            board[move.blank], board[cell] = offset + move.step, NO_TILE
            if with_friction:  # only now, for the chosen, which more than halves its cost
                a, b, c, d, e, f = move.frictions[offset]  # written out as in `Sweep.expand`
                u, v, w, x, y, z = move.neighbours
                friction = a[board[u]] + b[board[v]] + c[board[w]]
                friction += d[board[x]] + e[board[y]] + f[board[z]]
                mess += weight * friction
            layer.append((mess, board, aim, move.onward, (cell, path)))
            if len(layer) == width:
                break
        return layer


# ---- Lower bounds ----
#
# A bound is a sum of look-ups, each in a table whose key sums digits[tile][cell] over its tiles.
# Conflicts add to Manhattan. A pattern is a few tiles, and its table says how often they must
# move to get home, so patterns that share no tile add up by themselves.

PATTERN_TILES = 5
ORDER_4X4 = 0, 1, 2, 5, 6, 4, 8, 9, 12, 13, 3, 7, 10, 11, 14  # cut into compact patterns


class Lookup(NamedTuple):
    digits: dict[int, dict[int, int]]  # [tile][cell]: what that adds to the key, if anything
    table: Table  # moves by key
    keys: int  # every key is below this


def conflict_moves(members: Iterable[int]) -> int:
    """Of these tiles in their home line, all but a longest increasing run step out and back."""
    moves = 0
    tails: list[int] = []  # [k]: the least tile that ends an increasing run of k + 1
    for tile in members:
        place = bisect(tails, tile)
        if place == len(tails):
            tails.append(tile)
        else:
            tails[place] = tile
            moves += 2
    return moves


def conflict_lookups(grid: Grid) -> Iterator[Lookup]:
    """A line's key has a digit for each cell: 1 + where its tile belongs in the line, or 0."""
    longest = max(grid.rows, grid.columns)
    base = longest + 1
    powers = [base**place for place in range(longest)]

    def moves_for(key: int) -> int:
        digits = (key // power % base for power in powers)
        return conflict_moves(digit for digit in digits if digit)

    table = Lazy(moves_for)
    multiples = [[digit * power for power in powers] for digit in range(1, base)]
    for line in grid.lines:
        digits = {tile: dict(zip(line, values)) for tile, values in zip(line, multiples)}
        yield Lookup(digits, table, base**longest)


def pattern_lookups(grid: Grid) -> Iterator[Lookup]:
    """A pattern's key has a digit for each tile: its cell."""
    order = ORDER_4X4 if grid.rows == grid.columns == 4 else tuple(range(grid.blank))
    for start in range(0, grid.blank, PATTERN_TILES):
        tiles = order[start : start + PATTERN_TILES]
        digits = {
            tile: {cell: cell * grid.size**place for cell in range(grid.size)}
            for place, tile in enumerate(tiles)
        }
        table = pattern_table(grid.rows, grid.columns, tiles)
        yield Lookup(digits, table, len(table))


def roam(grid: Grid, front: list[int], unseen: list[int]) -> None:
    """Grow the front by all that the blank reaches without moving a tile of the pattern."""
    queue = deque(range(grid.size))
    while queue:
        blank = queue.popleft()
        for cell in grid.exits[blank]:
            if found := front[blank] & unseen[cell]:
                unseen[cell] ^= found
                front[cell] |= found
                if cell not in queue:
                    queue.append(cell)


def keys_by_cell(size: int, stride: int, total: int) -> list[int]:
    """For each cell, the set of the keys whose digit at `stride` is that cell."""
    period = "0" * (size - 1) * stride + "1" * stride
    on_first_cell = int(period * (total // len(period)), 2)
    return [on_first_cell << (cell * stride) for cell in range(size)]


def bits_to_bytes(bits: int) -> int:
    """The integer whose k-th byte is the k-th bit of this one."""
    digits = f"{bits:b}".encode().translate(bytes.maketrans(b"01", b"\0\1"))
    return int.from_bytes(digits, "big")


@lru_cache(maxsize=None)
def pattern_table(rows: int, columns: int, homes: Cells) -> bytes:
    """A breadth-first search from the goal, on a set of keys for each cell of the blank.

    A set is an integer with a bit for each key, so one shift slides a tile in all of them.
    """
    grid = Grid(rows, columns)
    total = grid.size ** len(homes)
    strides = [grid.size**place for place in range(len(homes))]
    on = [keys_by_cell(grid.size, stride, total) for stride in strides]  # [tile][cell]
    unrated = (1 << total) - 1
    unseen = [unrated & ~reduce(or_, sets) for sets in zip(*on)]  # the blank is on no tile
    front = [0] * grid.size
    front[grid.blank] = 1 << sum(map(mul, homes, strides))
    entries = 0  # a byte for each key
    while reached := reduce(or_, front) & unrated:
        unrated ^= reached
        entries += bits_to_bytes(unrated)  # those need one more move
        roam(grid, front, unseen)
        old, front = front, [0] * grid.size
        for cell, exits in enumerate(grid.exits):
            for blank, (stride, sets) in product(exits, zip(strides, on)):
                moved, shift = old[blank] & sets[cell], (blank - cell) * stride
                front[cell] |= (moved << shift) if shift > 0 else (moved >> -shift)
            front[cell] &= unseen[cell]
            unseen[cell] ^= front[cell]
    return entries.to_bytes(total, "little")


# ---- The proof ----
#
# A board is one integer, so a move is one addition, and sorting puts the least bound first:
#
#     high | lower bound | key of each look-up | tile in each cell | low

LAYER_BYTES = 80 << 20  # with its neighbours, a layer takes five times that at most
SLOT_BYTES = 150  # of a board in a layer, besides its integer
BITS_PER_WORK = 2500  # a board is 1 of work, and 1 more for so many bits of its integer
EFFECTS_KEPT = 100  # layers, as on a large board they pile up

Probe = Tuple[int, Table]  # a look-up: the shift of its key, and its table
Effect = Tuple[int, List[Probe]]  # of a slide: what it adds, and the probes to ask again
Slide = Tuple[int, int, Dict[int, Effect]]  # the tile's cell, its shift, and the effects by tile
Layer = Dict[int, Tuple[int, Path]]  # each board's path


class Proof:
    """A breadth-first search that drops each board whose bound exceeds the moves left."""

    def __init__(self, grid: Grid, by_patterns: bool) -> None:
        self.grid, self.by_patterns = grid, by_patterns
        self.slides = Lazy(self.slides_into)  # by the blank's cell
        self.spent = 0.0  # work
        self.exhaustive = True  # whether no board was passed over
        lookups = list(pattern_lookups(grid) if by_patterns else conflict_lookups(grid))
        self.tile_bits = grid.blank.bit_length()
        self.key_bits = max(lookup.keys for lookup in lookups).bit_length()
        self.probes: list[Probe] = []
        self.probes_of: list[list[tuple[dict[int, int], Probe]]] = [[] for _ in grid.row]  # by tile
        shift = self.tile_bits * grid.size
        for lookup in lookups:
            probe = shift, lookup.table
            self.probes.append(probe)
            for tile, digits in lookup.digits.items():
                self.probes_of[tile].append((digits, probe))
            shift += self.key_bits
        self.bound_at = shift

    def worth(self, tile: int, cell: int) -> int:
        """What a tile on a cell adds to a board's integer, table entries aside."""
        total = tile << (self.tile_bits * cell)
        for digits, (shift, _) in self.probes_of[tile]:
            total += digits.get(cell, 0) << shift
        if not self.by_patterns:
            total += sum(self.grid.gap(tile, cell)) << self.bound_at
        return total

    def pack(self, tiles: Iterable[int]) -> int:
        placed = ((tile, cell) for cell, tile in enumerate(tiles) if tile != self.grid.blank)
        board = sum(self.worth(tile, cell) for tile, cell in placed)
        key_mask = (1 << self.key_bits) - 1
        for shift, table in self.probes:
            board += table[(board >> shift) & key_mask] << self.bound_at
        return board

    def bound(self, tiles: Iterable[int]) -> int:
        return self.pack(tiles) >> self.bound_at

    def slides_into(self, blank: int) -> list[Slide]:
        return [
            (cell, self.tile_bits * cell, Lazy(partial(self.effect, cell, blank)))
            for cell in self.grid.exits[blank]
        ]

    def effect(self, old: int, new: int, tile: int) -> Effect:
        """A slide along a line keeps the order of its tiles, and so its conflicts."""
        probes = [
            probe
            for digits, probe in self.probes_of[tile]
            if self.by_patterns or (old in digits) != (new in digits)
        ]
        return self.worth(tile, new) - self.worth(tile, old), probes

    def run(self, tiles: Sequence[int], limit: int, work: float, cut: bool) -> Route | None:
        """Look for an answer of at most `limit` moves.

        A layer may take an even share of the work that is left, so a hopeless search ends early.
        With `cut`, a larger one keeps the boards of least bound instead, and the search goes on.
        """
        goal = self.pack(range(self.grid.size))
        cost = 1 + self.bound_at / BITS_PER_WORK
        memory = LAYER_BYTES // (SLOT_BYTES + self.bound_at // 8)
        if cut:
            memory //= 2  # a cut layer is held twice
        layer: Layer = {self.pack(tiles): (tiles.index(self.grid.blank), (WALL, None))}
        older = layer
        for left in range(limit, 0, -1):
            width = int(min((work - self.spent) / cost / left, memory))
            if len(layer) > width:
                self.exhaustive = False
                layer = {board: layer[board] for board in sorted(layer)[:width]} if cut else {}
            if left % EFFECTS_KEPT == 0:
                self.slides.clear()
            self.spent += cost * len(layer)
            older, layer = layer, self.expand(layer, older, left)
            if goal in layer:
                return unwind(layer[goal])[1:]
            if not layer:
                break
        return None

    def expand(self, layer: Layer, older: Layer, left: int) -> Layer:
        """The new boards whose bound is below the moves left. A hot loop."""
        slides, bound_at = self.slides, self.bound_at
        key_mask, tile_mask = (1 << self.key_bits) - 1, (1 << self.tile_bits) - 1
        ceiling = left << bound_at
        children: Layer = {}
        for board, path in layer.items():
            blank, (previous, _) = path
            for cell, tile_at, effects in slides[blank]:
                if cell == previous:
                    continue
                change, probes = effects[(board >> tile_at) & tile_mask]
                child = board + change
                for at, table in probes:
                    if rise := table[(child >> at) & key_mask] - table[(board >> at) & key_mask]:
                        child += rise << bound_at
                if child < ceiling and child not in older:
                    children[child] = cell, path
        return children


# ---- Choosing the method ----
#
# A round spends a little on a proof, which settles an easy board. Otherwise it finds skeletons
# and mends them:
#
# 1. A small board is swept forwards and backwards.
# 2. A tidy one, whose tiles are mostly near home, is swept forwards, and backwards too if that
#    was promising. The work that is left goes to the beam, which is better at hauling tiles far.
# 3. Any other gets the beam.
#
# More effort adds larger rounds. `shortest` ends with a proof that has no limit on its work.

WORK = 100_000  # the beam's, in the first round
GROWTH = 3  # of the total work, with each further round
PROOF_SHARE, SWEEP_SHARE, MEND_SHARE = 0.25, 0.45, 0.4  # the others' work, as parts of the beam's
TIDY_SHARE = 1.5  # of the sweeps and the beam together on a tidy board, where width pays well
SMALL = 10  # rows plus columns, up to which a board is small
NEAR = 2  # steps from home, up to which a tile is near
MAX_STRAYS = 260  # with more, the sweep leaves too much to mend
PROMISING = 2.5  # moves for a step of Manhattan, below which a sweep is likely to beat the beam
MAX_PROOF = 1_000  # moves, beyond which `shortest` would only fill the memory
TINY = 16  # cells, up to which `shortest` builds patterns, and below which the sweep narrows


def crop(grid: Grid, tiles: Sequence[int], margin: int) -> tuple[Grid, list[int]]:
    """Drop the solved top rows and left columns, all but `margin` of each."""
    unsolved = strays(tiles)
    top = max(0, min(grid.row[cell] for cell in unsolved) - margin)
    left = max(0, min(grid.column[cell] for cell in unsolved) - margin)
    kept = [cell for row in grid.lines[top : grid.rows] for cell in row[left:]]
    renamed = {cell: number for number, cell in enumerate(kept)}
    return Grid(grid.rows - top, grid.columns - left), [renamed[tiles[cell]] for cell in kept]


def is_tidy(grid: Grid, tiles: Sequence[int]) -> bool:
    near = [tile for cell, tile in enumerate(tiles) if sum(grid.gap(cell, tile)) <= NEAR]
    return len(near) > grid.size / 2


def collect_on_pypy() -> None:
    """PyPy would let the garbage of several searches pile up past 128 MB."""
    if sys.implementation.name == "pypy":
        gc.collect()


def small_skeletons(grid: Grid, tiles: Sequence[int], work: float) -> list[Route]:
    """The fewer cells, the less width it takes to find a shortest answer."""
    work *= SWEEP_SHARE * min(1, grid.size / TINY) ** 3
    swept = Sweep(grid, work).run(tiles) + sweep_backwards(grid, tiles, work)
    return sorted(swept, key=partial(likely_length, grid, tiles))


def tidy_skeletons(grid: Grid, tiles: Sequence[int], work: float) -> list[Route]:
    """The beam's answer comes first, as the rival that limits the mending of the others."""
    swept: list[Route] = []
    share, work = SWEEP_SHARE * work, TIDY_SHARE * work
    if len(strays(tiles)) <= MAX_STRAYS:
        sweep = Sweep(grid, share)
        swept += sweep.run(tiles)
        work -= share - sweep.work
        collect_on_pypy()
        if likely_length(grid, tiles, swept[0]) < PROMISING * grid.manhattan(tiles):
            swept += sweep_backwards(grid, tiles, share)
            work -= share
            collect_on_pypy()
    seated = Beam(grid, work).run(tiles)
    collect_on_pypy()
    return [seated, *sorted(swept, key=partial(likely_length, grid, tiles))]


def round_works(effort: int) -> list[int]:
    """They add up to WORK times the power of GROWTH that is nearest to the effort."""
    further = round(log(effort, GROWTH))
    return [WORK] + [WORK * (GROWTH - 1) * GROWTH**number for number in range(further)]


class Solver:
    """Closes in on the fewest moves: from above by answers, and from below by proofs."""

    def __init__(self, grid: Grid, tiles: Sequence[int]) -> None:
        self.grid, self.tiles = grid, tiles
        self.manhattan = grid.manhattan(tiles)
        self.floor = self.manhattan  # no answer is shorter, and every answer has its parity
        self.best = ""
        self.length = sys.maxsize if self.manhattan else 0  # of the best, once there is one

    def offer(self, grid: Grid, route: Route | None) -> None:
        if route and len(route) - 1 < self.length:
            self.best = grid.spell(route)
            self.length = len(self.best)

    def lossless_crop(self, limit: int) -> tuple[Grid, list[int]]:
        """All of the board that an answer of at most `limit` moves can touch.

        To go k lines deep into solved ones, the blank must take k tiles from their homes, and
        each such move costs two over Manhattan.
        """
        return crop(self.grid, self.tiles, (limit - self.manhattan) // 2)

    def prove(self, work: float, by_patterns: bool) -> None:
        """Raise the floor until it meets an answer, or a search runs out of work or memory."""
        while self.floor < self.length:
            show_progress(f"fifteen: at least {self.floor} moves")
            grid, tiles = self.lossless_crop(self.floor)
            proof = Proof(grid, by_patterns)
            self.offer(grid, proof.run(tiles, self.floor, work, cut=False))
            if self.floor == self.length or not proof.exhaustive:
                return
            self.floor = max(self.floor + 2, proof.bound(tiles))
            work -= proof.spent
            if by_patterns:
                self.guess(proof.spent)

    def guess(self, work: float) -> None:
        """A cut search by patterns may find the optimum, and spare the dearest exact one."""
        proof = Proof(self.grid, by_patterns=True)
        self.offer(self.grid, proof.run(self.tiles, self.length - 2, work, cut=True))

    def skeletons(self, grid: Grid, tiles: Sequence[int], work: float) -> list[Route]:
        """The three cases listed above, for the cropped board."""
        if grid.rows + grid.columns <= SMALL:
            return small_skeletons(grid, tiles, work)
        if is_tidy(self.grid, self.tiles):
            return tidy_skeletons(grid, tiles, work)
        return [Beam(grid, work).run(tiles)]

    def search(self, work: float) -> None:
        grid, tiles = crop(self.grid, self.tiles, margin=1)  # so that two lines are left
        mender, answer = Mender(grid, tiles, MEND_SHARE * work), None
        for skeleton in self.skeletons(grid, tiles, work):
            answer = mender.mend(skeleton, rival=answer)
        self.offer(grid, answer)

    def prove_shortest(self) -> None:
        if self.floor <= MAX_PROOF:
            gc.collect()  # the proof needs the memory
            self.prove(inf, by_patterns=self.grid.size <= TINY)
        if self.floor < self.length:
            found = f"the best answer found has {self.length} moves"
            raise GaveUp(f"gave up: {found}, and none has fewer than {self.floor}")

    def run(self, effort: int, shortest: bool) -> str:
        for work in round_works(effort):
            self.prove(PROOF_SHARE * work, by_patterns=False)
            if self.floor == self.length:
                return self.best
            if self.best:
                show_progress(f"fifteen: {self.length} moves so far")
                gc.collect()  # the last round's tables hold their owners
            self.search(work)
        if shortest:
            self.prove_shortest()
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
        return grid.spell(list(range(tiles.index(grid.blank), grid.size)))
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
