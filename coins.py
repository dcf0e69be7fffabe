#!/usr/bin/env python3
"""Coin transport (Potyczki Algorytmiczne 2018, "Gra"): bring every coin home in few rounds.

    python3 coins.py [--effort N] [INPUT [OUTPUT]]

Each cell of an n x n map holds coins or stones. The base, in the corner, starts with 200 coins
and sells units at 100. In a round each unit may take a step; then a farmer picks up 10 coins, a
tank removes 10 stones, and a farmer on the base empties his bag. Only tanks can enter stones,
and no two units share a cell. The T maps of an input may take T * k rounds in all.

We play forward, in time about linear in the plan's length.

1. Roads. A shortest-path tree says which stones the tanks dig, and in what order.
2. Growth. Farmers fetch loads from rich cells nearby, until the whole fleet is paid for.
3. Harvest. The mines left are dealt into a tour for each farmer, to end in consecutive rounds.
   Farmers file in by the entry, and are pushed out of the exit into a parking lot.

No cell is ever reserved: two units that block each other trade errands, which is as good as
passing, or else one is shoved aside. Should that jam, a slow plan that cannot fail takes over.

    cell    row * (n + 1) + column      0  1  2  .   The spare column keeps a mask that is
    mask    a set of cells, as bits     4  5  6  .   shifted by 1 or n + 1 from wrapping.
    gates   the exit 1, the entry 4     8  9 10  .   Here n = 3.
    mine    a cell with coins
    plaza   the cells near the base, cleared so that units can pass each other
    work    the rounds it takes to empty a cell
    depth   row + column
    room    the mask that a path must stay within
    layers  the masks 0, 1, 2, ... steps from a goal: all shortest paths to it at once
    fetch   a short trip for coins that buy units
    courier a farmer on his way home
"""

from __future__ import annotations

import argparse
import io
import json
import os
import re
import stat
import sys
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache, partial
from heapq import heappop, heappush
from itertools import chain, islice
from math import ceil, inf, sqrt
from random import Random

TYPE_CHECKING = False  # importing typing would cost 3% of a run
if TYPE_CHECKING:
    from typing import Callable, Iterable, Iterator, List, NoReturn, Sequence, Tuple

    Line = Tuple[int, str]  # its number in the file, and its text
    Map = List[List[int]]  # coins are positive, stones negative
    Plan = List[str]  # one map's commands
    Noise = Callable[[], float]  # gives factors near 1, which make one game differ from another
    Leg = Tuple[int, int, int]  # of a tour: from, to, and how far

__all__ = ["BadInput", "GaveUp", "NoAnswer", "main", "parse", "render", "solve"]

NAME = "coins"
HELP = """\
Plans the game "Gra". A missing name or - is the standard stream.

The answer has one command a line; rows and columns count from 0.
  R FARMER, R TANK  buy a unit, which appears on the base
  M r1 c1 r2 c2     move the unit on (r1,c1) to (r2,c2)
  =                 end the round
  ===               end the map

example: printf '1 9\\n2\\n0 8\\n-4 16\\n' | python3 coins.py"""

START_COINS, PRICE, HANDFUL = 200, 100, 10
MAX_MAPS, MAX_SIDE, MAX_AMOUNT, MAX_K = 1000, 64, 100_000, 10**18 - 1
MAX_COMMANDS, MAX_EFFORT = 2_000_000, 1_000_000
CACHED = 4096  # results that a function remembers

# Tuned on the contest's maps. They change how short a plan is, never whether it is legal.
COMMUTE = 0.65  # farmers = sqrt(the coins' work) - this * n
CELLS_EACH = 6  # but at most one farmer for this many cells
CROWD = 4  # and at least this many, which is enough to need the parking lot
SPENDING = 0.5  # the fleet costs at most this share of the map's coins
TANKS = 0.3  # tanks = this * sqrt(the roads' work)
TANK_PACE = 2.2  # the tanks' share of their number grows this many times as fast as the farmers'
CRAMPED = 9  # in fewer cells than this, two farmers could seal the base before there is a tank
DETOUR = 3  # rounds of digging that a road pays to save a step
URGENCY = 0.17  # steps that a tank walks to get at a job one round longer
FIRST_MINES, HEAD_START = 6, 10  # so many near, rich mines lead, each by so many steps on the next
PLAZA = 0.25  # the plaza's depth is this * n
PLAZA_WORK = 5  # its stones stay if their work is over this for each step inside its edge
PLAZA_WORTH = 25  # steps that a tank walks to dig there
RICH = 240  # coins: a mine with more fills any fetch
GREED = 0.075  # steps that a farmer walks for one more coin, up to RICH
LOAD = 25  # coins that a fetch brings for each step of depth
HOPE = 170  # coins that a fetch under way is expected to add
FAR_FIRST = 12  # coins that a step of depth counts for, in choosing the longest job
STEEPNESS = 40  # the power that makes a sum over the tours act like their maximum
LOT_ROWS = 3  # the parking lot's height
NOISE = 0.08  # the share by which a seed varies the numbers it touches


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

COMMENT, CURE = "#", "a remark goes after #"
INTEGER = re.compile(r"-?[0-9]+")  # int() alone would take 1_0 and other scripts' digits
# Titles that could be data. In the short layout: "2 maps", "n: 2", "cells 4 -8", but not "Test 2".
LIKE_SHORT = re.compile(r"(^|[:=])[\s+-]*[0-9]|[0-9][\s,;]+[+-]?[0-9]")
LIKE_CONTEST = re.compile(r"(?<![0-9.])0[\s,;]+-?[0-9]")  # a map's first row


@lru_cache(CACHED)  # amounts repeat
def integer(word: str, what: str, low: int = -MAX_AMOUNT, high: int = MAX_AMOUNT) -> int:
    if not INTEGER.fullmatch(word):
        raise BadInput(f"{what} must be a whole number, not {quote(word)}")
    if len(word.lstrip("-")) > len(str(MAX_K)) or not low <= int(word) <= high:
        raise BadInput(f"{what} must be from {low} to {high}, not {quote(word)}")
    return int(word)


def take(lines: Iterator[str], count: int, what: str) -> list[str]:
    """The tokens of the next line, which must have `count`."""
    found = list(islice(tokens(next(lines, "")), count + 1))
    if len(found) != count:
        instead = "more" if len(found) > count else len(found) or "no more"
        raise BadInput(f"expected {what}, found {instead}")
    return found


def read_contest(lines: Iterator[str]) -> tuple[list[Map], int]:
    """`T k`, then for each map n and its n rows."""
    count, k = take(lines, 2, "'T k'")
    maps, limit = [], integer(k, "k", 1, MAX_K)
    for _ in range(integer(count, "T", 1, MAX_MAPS)):
        n = integer(take(lines, 1, "n alone")[0], "n", 1, MAX_SIDE)
        rows: Map = []
        for _ in range(n):
            rows.append([integer(word, "a cell") for word in take(lines, n, f"a row of {n}")])
            if rows[0][0]:
                raise BadInput("the base must be 0")
        maps.append(rows)
    take(lines, 0, "the end of the input")
    return maps, limit


def read_short(numbers: Iterator[str], total: int) -> tuple[list[Map], int]:
    """For each map n and the cells after the base, where either sign means stones; then k."""

    def take_word() -> str:
        word = next(numbers, "")
        if not word.strip("0+-"):  # this layout has no zeros
            raise BadInput("full grids need a 'T k' line above" if word else "it ends before k")
        return word

    maps: list[Map] = []
    while total > 1 or not maps:  # the last of the `total` words is k
        n, cells = integer(take_word(), "n", 1, MAX_SIDE), [0]
        if len(maps) == MAX_MAPS:
            raise BadInput(f"there are more than {MAX_MAPS} maps")
        cells += [integer(take_word().replace("+", "-", 1), "a cell") for _ in range(n * n - 1)]
        maps.append([cells[i : i + n] for i in range(0, n * n, n)])
        total -= n * n
    return maps, integer(take_word(), "k", 1, MAX_K)


def parse(text: str) -> tuple[list[Map], int]:
    """Return the maps and k. One number on the first line means the short layout."""
    number = 0  # of the line being read

    def data() -> Iterator[str]:
        nonlocal number
        _, first, rest = read_lines(text)
        for number, line in chain([first], rest):  # noqa: B007
            if LETTER.search(line):
                raise BadInput(f"{quote(line)} has a letter; {CURE}")
            yield line

    title, (_, top) = read_lines(text)[:2]
    is_short = len(list(islice(tokens(top), 2))) == 1
    with skipping(title, (LIKE_SHORT if is_short else LIKE_CONTEST).search):
        try:
            if not is_short:
                return read_contest(data())
            total = sum(1 for line in data() for _ in tokens(line))
            return read_short(chain.from_iterable(map(tokens, data())), total)
        except BadInput as error:
            raise BadInput(f"line {number}: {error}") from None


def check_task(parsed: tuple[list[Map], int]) -> None:
    """Refuse what `parse` could not have returned."""
    with suppress(TypeError, ValueError):
        maps, k = parsed
        grids = (row for rows in maps for row in [[len(rows)], *rows])
        lines = (" ".join(map(repr, row)) for row in chain([[len(maps), k]], grids))
        if read_contest(lines) == ([list(map(list, rows)) for rows in maps], k):
            return
    raise BadInput("solve takes square maps with a base of 0, and k, as parse returns them")


# ---- The grid ----

BASE, EXIT = 0, 1
BASE_BIT = 1 << BASE
FARTHEST = 255  # a distance in a table is a byte


def work_of(amount: int) -> int:
    return (amount + HANDFUL - 1) // HANDFUL


def area(mask: int) -> int:
    return bin(mask).count("1")


def cells_of(mask: int) -> Iterator[int]:
    while mask:
        c = mask.bit_length() - 1
        yield c
        mask ^= 1 << c


class Grid:
    """What all n x n maps share."""

    def __init__(self, n: int) -> None:
        self.n = n
        self.width = self.entry = w = n + 1
        self.cells = [c for c in range(n * w) if c % w < n]
        self.bit = [1 << c for c in range(n * w)]
        self.depth = [c // w + c % w for c in range(n * w)]
        self.all = self.mask(self.cells)
        name = {c: f"{c // w} {c % w}" for c in self.cells}
        self.moves = [  # each cell's neighbours, with the commands that go there
            {e: f"M {name.get(c)} {name[e]}" for e in (c - w, c - 1, c + 1, c + w) if e in name}
            for c in range(n * w)
        ]
        self.near = [self.mask(around) for around in self.moves]
        # The parking lot is the top rows, right of the diagonal.
        self.lot = self.mask(c for c in self.cells if c // w < min(LOT_ROWS, c % w))

    def mask(self, cells: Iterable[int]) -> int:
        return sum(map(self.bit.__getitem__, cells))

    def spread(self, front: int, room: int) -> Iterator[int]:
        """Yield the layers round the mask `front`."""
        w = self.width
        room &= ~front
        while front:
            yield front
            front |= front << (w - 1)  # the four neighbours are two such diagonal pairs
            front = ((front << 1) | (front >> w)) & room
            room ^= front

    def tree(self, root: int, cost: Sequence[float]) -> dict[int, int]:
        """Dijkstra: each cell's parent, nearest cell first. A cost of 0 is a wall."""
        parent, heap, toll = {}, [(0.0, root, root)], list(cost)
        toll[root] = 0
        while heap:
            distance, c, parent[c] = heappop(heap)
            for e in self.moves[c]:
                if toll[e]:  # it costs the same from every side, so the first offer is the best
                    heappush(heap, (distance + toll[e], e, c))
                    toll[e] = 0
        return parent

    def distances(self, sources: list[int], room: int) -> dict[int, bytearray]:
        """For each source, its distance to every cell of `room`.

        The searches run at once, each in its own lane of one long integer, and plane i collects
        bit i of the distances: several times as fast as one by one.
        """
        lane = (len(self.bit) + self.width) // 8 + 1  # bytes, with a spare row between lanes
        size = lane * len(sources)
        fronts = b"".join([self.bit[c].to_bytes(lane, "little") for c in sources])
        rooms = room.to_bytes(lane, "little") * len(sources)
        front, room, ones = (int.from_bytes(x, "little") for x in (fronts, rooms, b"\1" * size))
        planes = [0] * FARTHEST.bit_length()
        for steps, layer in enumerate(self.spread(front, room)):
            for i in cells_of(min(steps, FARTHEST)):
                planes[i] |= layer
        table = bytearray(8 * size)
        for j in range(8):  # bit j of each byte of a plane is one of the cells j, j + 8, ...
            column = sum(((plane >> j) & ones) << i for i, plane in enumerate(planes) if plane)
            table[j::8] = column.to_bytes(size, "little")
        return {c: table[8 * lane * i : 8 * lane * (i + 1)] for i, c in enumerate(sources)}


# ---- The world: the rules, and the plan so far ----

IDLE, WORK, HOME = range(3)  # an errand's roles


class Errand:
    """All that a unit means to do, so that two units can trade it in one swap."""

    def __init__(self, tour: list[int]) -> None:
        self.role, self.goal = IDLE, BASE  # the base counts as a goal with nothing left to do
        self.layers: list[int] = []
        self.steps = 0  # still to walk: the unit stands in layers[steps]
        self.is_fetch = False
        self.tour = tour  # the mines still to empty, in order

    def stop(self) -> None:
        self.role, self.goal, self.steps = IDLE, BASE, 0

    def ahead(self, steps: int) -> int:
        """Where the unit may be after so many steps."""
        return self.layers[self.steps - steps] if self.steps >= steps else 0


class Unit:
    def __init__(self, is_tank: bool) -> None:
        self.is_tank, self.cell, self.bag = is_tank, BASE, 0
        self.moved = self.asked = 0  # the last rounds in which it moved, and had its turn
        self.errand = Errand(tour=[])


class World:
    """One map in play. Every command is carried out here, and joins the plan."""

    def __init__(self, grid: Grid, rows: Map) -> None:
        amounts = [amount for row in rows for amount in (*row, 0)]
        self.grid = grid
        self.coins = [a if a > 0 else 0 for a in amounts]
        self.dig = [work_of(-a) if a < 0 else 0 for a in amounts]  # the stones, as work
        self.mines = grid.mask(c for c in grid.cells if self.coins[c])
        self.clear = grid.mask(c for c in grid.cells if not self.dig[c])
        self.reach = sum(grid.spread(BASE_BIT, self.clear))  # where farmers can get to
        self.vacant = grid.all
        self.at: dict[int, Unit] = {}
        self.farmers: list[Unit] = []
        self.tanks: list[Unit] = []
        self.money, self.left = START_COINS, sum(self.coins)  # left: on the map or in a bag
        self.now = 1  # the round
        self.plan: Plan = []

    def fetchers(self) -> list[Unit]:
        return [u for u in self.farmers if u.errand.is_fetch and u.errand.role == WORK]

    def recruit(self, unit: Unit) -> None:
        (self.tanks if unit.is_tank else self.farmers).append(unit)
        self.at[BASE] = unit
        self.vacant ^= BASE_BIT
        self.money -= PRICE
        self.plan.append("R TANK" if unit.is_tank else "R FARMER")

    def step(self, unit: Unit, target: int) -> None:
        source, grid = unit.cell, self.grid
        self.at[target] = self.at.pop(source)
        self.vacant ^= grid.bit[source] | grid.bit[target]
        self.plan.append(grid.moves[source][target])
        unit.cell, unit.moved = target, self.now

    def end_rounds(self, count: int) -> None:
        """Let every unit work where it stands, and bank the bag on the base."""
        coins, dig, grid, most = self.coins, self.dig, self.grid, HANDFUL * count
        for unit in self.farmers:
            if amount := coins[unit.cell]:
                if amount > most:
                    amount = most
                else:
                    self.mines ^= grid.bit[unit.cell]
                coins[unit.cell] -= amount
                unit.bag += amount
        for unit in self.tanks:
            if dig[unit.cell] > count:
                dig[unit.cell] -= count
            elif dig[unit.cell]:
                dig[unit.cell] = 0
                self.clear |= grid.bit[unit.cell]
                self.reach = sum(grid.spread(self.reach, self.clear))
        if guest := self.at.get(BASE):
            self.money += guest.bag
            self.left -= guest.bag
            if guest.bag or guest.errand.role == HOME:
                guest.errand.stop()
            guest.bag = 0
        self.plan += ["="] * count
        self.now += count


# ---- Traffic: getting every unit a step along its errand ----

LONGEST_WAIT = 8  # a unit's turn ends after this many tries to free its way, nested ones too
PATIENCE = 2  # rounds that two units stand still before we take them to be part of a ring
OUTBOUND, ANYONE = (IDLE, WORK), (IDLE, WORK, HOME)


def can_trade(unit: Unit, other: Unit) -> bool:
    """Whether nothing is lost if `unit` hands its errand to `other`, who is in its way."""
    mine, theirs = unit.errand, other.errand
    if unit.is_tank or other.is_tank:
        return unit.is_tank == other.is_tank
    if mine.role == theirs.role:  # a fetch must not pass to someone who is farther from it
        return mine.goal != theirs.goal and (mine.is_fetch or not theirs.is_fetch)
    if mine.role == HOME:  # the fuller bag must be the one that goes home
        return other.bag >= unit.bag
    return theirs.role != HOME or unit.bag >= other.bag


class Traffic:
    """Moves the units. It never chooses a goal."""

    def __init__(self, world: World) -> None:
        self.world, self.bit, self.near = world, world.grid.bit, world.grid.near
        self.lot = 0  # the parking lot with the exit, once the harvest opens it

    def send(self, unit: Unit, goal: int, *rooms: int) -> bool:
        """Set a unit on its way, within the first of these rooms that has one."""
        here, errand = self.bit[unit.cell], unit.errand
        for room in rooms:
            layers = []
            for layer in self.world.grid.spread(self.bit[goal], room | here):
                layers.append(layer)
                if layer & here:
                    errand.role, errand.goal = (HOME if goal == BASE else WORK), goal
                    errand.layers, errand.steps = layers, len(layers) - 1
                    return True
        return False

    def send_home(self, unit: Unit) -> None:
        """Go round the lot if possible, or at least round the exit."""
        clear = self.world.clear
        self.send(unit, BASE, clear & ~self.lot, clear & ~(self.lot & self.bit[EXIT]), clear)

    def ways(self, unit: Unit) -> int:
        """The cells that would take a unit a step on, vacant or not."""
        errand = unit.errand
        if not errand.steps:
            return 0
        ways = self.near[unit.cell] & errand.layers[errand.steps - 1]
        return ways if unit.is_tank else ways & self.world.clear

    def clear_base(self) -> None:
        """Move all but couriers off the gates and the base, to make room for the next."""
        world = self.world
        for c in EXIT, world.grid.entry, BASE:
            unit = world.at.get(c)
            if unit and unit.errand.role != HOME and unit.asked != world.now:
                self.advance(unit)
            if unit and unit.errand.role == IDLE and unit.cell != BASE and not self.lot:
                self.shove(unit, BASE_BIT, OUTBOUND)
        guest = world.at.get(BASE)
        if guest and not self.ways(guest) and not self.shove(guest, 0, OUTBOUND):
            self.shove(guest, 0, ANYONE)

    def move_all(self) -> None:
        """Tanks go first, then outbound farmers, then the couriers from the head of their file."""
        world = self.world
        walking = [u for u in world.tanks + world.farmers if u.errand.steps]
        walking.sort(key=lambda u: u.errand.steps if u.errand.role == HOME else 0)
        for unit in walking:
            if unit.asked != world.now:
                self.advance(unit)

    def advance(self, unit: Unit, tries: int = 0) -> None:
        """Give a unit its turn."""
        world = self.world
        unit.asked = now = world.now
        while (errand := unit.errand).steps and unit.moved != now:
            free = self.near[unit.cell] & errand.layers[errand.steps - 1] & world.vacant
            if unit.is_tank:  # a step onto stones or coins gets a round of work for nothing
                free = (free & ~world.clear) or free
            else:
                free = (free & world.mines) or (free & world.clear)
            if free:
                if errand.role != HOME:  # out along the top and home along the left: few meet
                    free &= -free  # the lowest bit
                errand.steps -= 1
                world.step(unit, free.bit_length() - 1)
                return
            tries += 1
            if tries > LONGEST_WAIT or not self.unblock(unit, tries):
                return

    def unblock(self, unit: Unit, tries: int) -> bool:
        """Let someone in the way go first, or trade with him, or insist. Tell if that helped."""
        world, now = self.world, self.world.now
        others = [world.at[c] for c in cells_of(self.ways(unit) & ~BASE_BIT)]
        facing = [other for other in others if self.ways(other) & self.bit[unit.cell]]
        for other in others:
            has_turn = other.errand.steps and other.asked != now and other.moved != now
            if has_turn and (other not in facing or self.ways(other) & world.vacant):
                self.advance(other, tries)
                return True
        for other in others:
            if (other in facing or not other.errand.steps) and can_trade(unit, other):
                self.trade(unit, other, tries)
                return True
        for other in others:
            in_ring = unit.errand.role != HOME and now - max(unit.moved, other.moved) > PATIENCE
            will_stay = other in facing or in_ring or not self.ways(other)
            if will_stay and other.moved != now and self.insist(unit, other, tries):
                return True
        return False

    def insist(self, unit: Unit, other: Unit, tries: int) -> bool:
        """Get past someone who will not leave by himself, by the mildest means that works."""
        errand, behind = unit.errand, self.bit[unit.cell] | BASE_BIT
        if self.shove(other, behind | errand.ahead(2), OUTBOUND):  # not to our next cell but one
            return True
        round_him = self.world.vacant & ~BASE_BIT
        if unit.is_tank and not other.is_tank and self.send(unit, errand.goal, round_him):
            return True
        # In a corridor the outbound unit drives the couriers back, or the base would choke.
        if errand.role != HOME and self.shove(other, behind, ANYONE):
            return True
        if other.errand.role == IDLE and self.shove(other, self.bit[unit.cell], ANYONE):
            return True  # if need be, onto the base
        is_stuck = not other.errand.steps or self.ways(other) & self.bit[unit.cell]
        if is_stuck and unit.is_tank == other.is_tank:
            self.trade(unit, other, tries)
            return True
        return False

    def trade(self, unit: Unit, other: Unit, tries: int) -> None:
        """Swap errands with a unit that has arrived, or that faces this one."""
        mine, theirs = unit.errand, other.errand
        mine.steps -= 1
        if theirs.steps:
            theirs.steps -= 1
        elif theirs.role != IDLE:  # we take over his cell
            theirs.layers, theirs.steps = [self.bit[other.cell], self.bit[unit.cell]], 1
        unit.errand, other.errand = theirs, mine
        self.advance(other, tries)

    def shove(self, first: Unit, avoid: int, roles: Sequence[int]) -> bool:
        """Shift a file of units into a vacant cell: `first`, then some with these roles."""
        world, now = self.world, self.world.now
        if first.moved == now:
            return False
        files = [[first]]  # breadth first
        avoid |= self.bit[first.cell]
        best, spots = files[0], 0
        for file in files:
            last = file[-1]
            around = self.near[last.cell] & ~avoid
            if not last.is_tank:
                around &= world.clear
            if free := around & world.vacant:
                liked = self.liked(last, free)
                if liked or not spots:
                    best, spots = file, liked or free
                if liked:  # or else look on for a better place
                    break
            for c in cells_of(around ^ free):
                other = world.at[c]
                if other.errand.role in roles and other.moved != now:
                    avoid |= self.bit[c]
                    files.append([*file, other])
        if not spots:
            return False
        target = (spots & -spots).bit_length() - 1
        for unit in reversed(best):
            source = unit.cell
            self.displace(unit, target)
            target = source
        return True

    def liked(self, unit: Unit, free: int) -> int:
        """Where in `free` a unit is glad to go: onward, or if idle to the lot, off the mines."""
        if unit.errand.role != IDLE or unit.bag:
            return (free & unit.errand.ahead(1)) or free
        return free & ~self.world.mines & (self.lot or free)

    def displace(self, unit: Unit, target: int) -> None:
        """Move a shoved unit, and mend its way."""
        errand = unit.errand
        self.world.step(unit, target)
        if errand.role == HOME:
            self.send_home(unit)
        elif errand.ahead(1) & self.bit[target]:
            errand.steps -= 1
        elif errand.role == WORK:  # it will come back the way it went
            errand.steps += 1
            errand.layers = [*errand.layers[: errand.steps], self.bit[target]]


# ---- Roads ----


def survey(world: World, noise: Noise) -> dict[int, float]:
    """The stones that must go, each with the steps that it is worth a tank's while to walk."""
    grid, coins, dig, depth = world.grid, world.coins, world.dig, world.grid.depth
    parent = grid.tree(BASE, [(work + DETOUR) * noise() for work in dig])
    jobs = [URGENCY * (work_of(a) + d) if a else 0 for a, d in zip(coins, depth)]
    for i, c in enumerate([c for c in parent if coins[c] > RICH][:FIRST_MINES]):
        jobs[c] += HEAD_START * (FIRST_MINES - i) * noise()  # growth comes first
    for c in reversed(parent):  # a cell is as pressing as the longest job behind it
        jobs[parent[c]] = max(jobs[parent[c]], jobs[c])
    worth, plaza = {}, PLAZA * grid.n
    for c in cells_of(grid.all ^ world.clear):
        if dig[c] < PLAZA_WORK * (plaza - depth[c]):
            worth[c] = max(jobs[c], PLAZA_WORTH)
        elif jobs[c]:
            worth[c] = jobs[c]
    return worth


class Roads:
    """The tanks' work, which goes on through both phases."""

    def __init__(self, traffic: Traffic, noise: Noise) -> None:
        self.traffic = traffic
        self.world = world = traffic.world
        stones = world.grid.all ^ world.clear
        worth = survey(world, noise) if stones else {}
        self.cells = world.grid.mask(worth)  # the stones that must go
        for c in cells_of(stones ^ self.cells):  # spare time clears the way home
            worth[c] = -2 * world.grid.depth[c]  # there and back
        self.order = sorted([(-steps * noise(), c) for c, steps in worth.items()])  # best first

    def work(self) -> int:
        return sum(self.world.dig[c] for c in cells_of(self.cells))

    def act(self) -> None:
        for tank in self.world.tanks:
            if not self.world.dig[tank.errand.goal]:
                tank.errand.stop()
                self.direct(tank, self.world.grid.all ^ BASE_BIT)

    def direct(self, tank: Unit, room: int) -> bool:
        """Send a tank to the stones whose worth most exceeds the walk."""
        world, w = self.world, self.world.grid.width
        claimed = {other.errand.goal for other in world.tanks}
        row, column = divmod(tank.cell, w)
        least, goal = inf, BASE
        for loss, c in self.order:
            if loss >= least:
                break
            if world.dig[c] and c not in claimed:
                walk = abs(c // w - row) + abs(c % w - column)
                least, goal = min((least, goal), (loss + walk, c))
        return goal != BASE and self.traffic.send(tank, goal, room)


# ---- Growth ----

TOUR_MINES = 400  # dealing tours costs the square of the mines, so growth lasts until this few


class Growth:
    """The first phase: fetch the coins that buy the fleet. Spare farmers start on long jobs."""

    def __init__(self, roads: Roads, noise: Noise) -> None:
        self.roads, self.traffic, self.world, self.noise = roads, roads.traffic, roads.world, noise
        self.max_farmers, self.max_tanks = self.size_fleet()
        self.budget = PRICE * (self.max_farmers + self.max_tanks)
        self.pledged = START_COINS  # of the budget: spent, at the base, or with a courier
        grid, coins = self.world.grid, self.world.coins
        self.long_jobs = [c for c in grid.cells if coins[c] > RICH]
        self.long_jobs.sort(key=lambda c: coins[c] + FAR_FIRST * grid.depth[c], reverse=True)

    def size_fleet(self) -> tuple[int, int]:
        """F farmers mine for work / F rounds and file home in F more, so F is near sqrt(work)."""
        world, n = self.world, self.world.grid.n
        farmers = round(sqrt(sum(map(work_of, world.coins))) * self.noise() - COMMUTE * n)
        farmers = min(max(farmers, CROWD), area(world.mines), n * n // CELLS_EACH + 1)
        tanks = min(ceil(TANKS * self.noise() * sqrt(self.roads.work())), n)
        affordable = (START_COINS + int(SPENDING * world.left)) // PRICE
        farmers = min(farmers, affordable - min(tanks, 1))
        return farmers, min(tanks, affordable - farmers)

    def is_over(self) -> bool:
        """Once all farmers are there, and a tank if one is needed."""
        world = self.world
        is_complete = len(world.farmers) == self.max_farmers and (world.tanks or not self.max_tanks)
        return area(world.mines) <= TOUR_MINES if is_complete else not world.mines

    def act(self) -> None:
        """Call back the fetches that have their load, hand out errands, and buy units."""
        world = self.world
        bags = sum([u.bag for u in world.farmers if u.errand.role == HOME])
        self.pledged = PRICE * len(world.at) + world.money + bags
        for unit in world.farmers:
            errand = unit.errand
            if world.coins[errand.goal]:
                if errand.is_fetch and not errand.steps:
                    load = LOAD * self.noise() * (world.grid.depth[unit.cell] + 1)
                    if unit.bag >= min(load, self.budget - self.pledged) and self.is_awaited(unit):
                        self.recall(unit)
            elif errand.role != HOME:
                errand.stop()
                self.direct(unit)
        self.traffic.clear_base()
        while world.money >= PRICE and BASE not in world.at and self.recruit():
            pass

    def is_awaited(self, unit: Unit) -> bool:
        """Whether his bag would buy a unit that is still to pay for."""
        return self.pledged < self.budget and self.pledged % PRICE + unit.bag >= PRICE

    def recall(self, unit: Unit) -> None:
        self.pledged += unit.bag
        self.traffic.send_home(unit)

    def direct(self, unit: Unit) -> None:
        """Find an errand for a farmer whose own is over."""
        rooms = self.world.clear ^ BASE_BIT, self.world.clear  # by way of the base if need be
        is_due = unit.errand.is_fetch and self.is_awaited(unit)
        if (is_due or not any(self.pick_mine(unit, room) for room in rooms)) and unit.bag:
            self.recall(unit)

    def unclaimed(self) -> int:
        world = self.world
        return world.mines & world.reach & ~world.grid.mask({u.errand.goal for u in world.farmers})

    def pick_mine(self, unit: Unit, room: int) -> bool:
        """A farmer leaves the base on a fetch, unless those under way should pay for the fleet."""
        free = self.unclaimed()
        if unit.cell == BASE:
            hoped = self.pledged + sum([HOPE + u.bag for u in self.world.fetchers()])
            unit.errand.is_fetch = hoped < self.budget
            if not unit.errand.is_fetch and self.send_far(unit, free, room):
                return True
        return self.send_near(unit, free, room)

    def send_far(self, unit: Unit, free: int, room: int) -> bool:
        """To the longest job among the `free` mines."""
        coins, bit = self.world.coins, self.world.grid.bit
        jobs = (c for c in self.long_jobs if coins[c] > RICH and free & bit[c])
        return any(self.traffic.send(unit, c, room) for c in jobs)

    def send_near(self, unit: Unit, free: int, room: int) -> bool:
        """To the nearest of the `free` mines, where a poor one counts as farther."""
        coins, grid = self.world.coins, self.world.grid
        least, goal = inf, BASE
        for steps, layer in enumerate(grid.spread(grid.bit[unit.cell], room)):
            if steps >= least or not free:
                break
            for c in cells_of(layer & free):
                loss = steps + GREED * (RICH - coins[c]) if coins[c] < RICH else steps
                if loss < least:
                    least, goal = min((least, goal), (loss * self.noise(), c))
        return goal != BASE and self.traffic.send(unit, goal, room)

    def recruit(self) -> bool:
        """Buy a unit, if it has an errand that leaves by a vacant gate."""
        world, unit = self.world, Unit(self.wants_tank())
        gates = world.grid.near[BASE]
        room = (world.grid.all if unit.is_tank else world.clear) & (world.vacant | ~gates)
        is_wanted = unit.is_tank or len(world.farmers) < self.max_farmers
        direct = self.roads.direct if unit.is_tank else self.pick_mine
        if not (is_wanted and room & gates and direct(unit, room)):
            return False
        world.recruit(unit)
        self.traffic.advance(unit)
        return True

    def wants_tank(self) -> bool:
        """Tanks keep pace with the farmers. The first comes early if they need it to get going."""
        world = self.world
        farmers, tanks = len(world.farmers), len(world.tanks)
        if tanks >= min(self.max_tanks, area(self.roads.cells & ~world.clear)):
            return False
        if farmers > 1 or farmers == self.max_farmers:
            return tanks / self.max_tanks < TANK_PACE * farmers / self.max_farmers
        if tanks:
            return False
        spare = sum(world.coins[c] for c in cells_of(self.unclaimed()))
        if not farmers:
            return not spare
        return spare < PRICE or area(world.reach) < CRAMPED  # a second farmer would not pay


# ---- Harvest ----


@lru_cache(CACHED)
def weight(end: int) -> int:
    return int(end**STEEPNESS)


class Tours:
    """Deals mines to farmers, so that the last one is home early.

    The base takes one bag a round, so the farmer who is home i-th from last holds the game up
    until his tour's length + i: its end. We minimise the sum of a high power of the ends, a
    smooth maximum that also rewards shortening any other tour.
    """

    def __init__(self, world: World, room: int, noise: Noise) -> None:
        grid, starts = world.grid, [unit.cell for unit in world.farmers]
        # The round of arrival mines too, so a farmer stays one round less than the work.
        self.stay = stay = {c: work_of(world.coins[c]) - 1 for c in cells_of(world.mines)}
        self.distance = distance = grid.distances(sorted({*stay, *starts}), room)
        self.legs = [[(c, BASE, distance[c][BASE])] for c in starts]
        self.lengths = [distance[c][BASE] for c in starts]
        for tour, unit in enumerate(world.farmers):  # a farmer finishes the mine that he is on
            if unit.errand.goal == unit.cell and unit.cell in stay:
                self.split(tour, self.legs[tour][0], unit.cell)
        for c in sorted(stay, key=lambda c: (stay[c] + distance[c][BASE]) * noise(), reverse=True):
            tour, leg = self.cheapest(c)
            self.split(tour, leg, c)

    def ends(self) -> list[tuple[int, int]]:
        """The pairs (end, tour), earliest first."""
        lengths = self.lengths
        order = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
        return sorted([(lengths[tour] + i, tour) for i, tour in enumerate(order)])

    def cheapest(self, c: int) -> tuple[int, Leg]:
        """Where a mine costs least. A later tour can only win by a shorter detour."""
        row, stay = self.distance[c], self.stay[c]
        least, shortest = inf, 2 * FARTHEST + 1  # longer than any detour
        for end, tour in self.ends():
            if shortest <= 0 or (stay and weight(end + stay) - weight(end) >= least):
                break
            for a, b, direct in self.legs[tour]:
                if row[a] + row[b] - direct < shortest:
                    shortest = row[a] + row[b] - direct
                    if (added := weight(end + stay + shortest) - weight(end)) < least:
                        least, best = added, (tour, (a, b, direct))
        return best

    def split(self, tour: int, leg: Leg, c: int) -> None:
        """Make a leg go by way of a mine, which is then dealt."""
        (a, b, direct), row, i = leg, self.distance[c], self.legs[tour].index(leg)
        self.legs[tour][i : i + 1] = (a, c, row[a]), (c, b, row[b])
        self.lengths[tour] += row[a] + row[b] - direct + self.stay.pop(c)


class Harvest:
    """The second phase: each farmer empties the mines of his tour, goes home and parks."""

    def __init__(self, roads: Roads, noise: Noise) -> None:
        self.roads, self.traffic, self.world = roads, roads.traffic, roads.world
        world = self.world
        if len(world.farmers) >= CROWD:
            self.traffic.lot = world.grid.lot
        for unit, legs in zip(world.farmers, Tours(world, world.clear | roads.cells, noise).legs):
            unit.errand = Errand(tour=[c for c, _, _ in legs[1:]])

    def act(self) -> None:
        """Send on those whose mine is empty."""
        world = self.world
        for unit in world.farmers:
            errand = unit.errand
            if world.coins[errand.goal] or errand.role == HOME or not (errand.tour or unit.bag):
                continue
            errand.stop()
            while errand.tour and not world.coins[errand.tour[0]]:
                del errand.tour[0]
            if errand.tour:  # if the way is not dug yet, he waits at the stones
                rooms = world.clear ^ BASE_BIT, world.clear, world.clear | self.roads.cells
                self.traffic.send(unit, errand.tour[0], *rooms)
            elif unit.bag:
                self.traffic.send_home(unit)
        self.traffic.clear_base()


# ---- The plan that cannot fail ----


def safe_plan(grid: Grid, rows: Map) -> Iterator[str]:
    """A tank clears a tree that reaches every coin; then a farmer walks round that tree.

    The tank can always step out of his way, since every cell has a neighbour besides his.
    """
    world = World(grid, rows)
    coins, dig = world.coins, world.dig
    parent = grid.tree(BASE, [work + 1 for work in dig])
    children: list[list[int]] = [[] for _ in dig]
    for c in reversed(parent):
        if c != BASE and (coins[c] or children[c]):
            children[parent[c]].append(c)
    walk = [BASE]
    while walk[-1] != BASE or children[BASE]:
        walk.append(children[walk[-1]].pop() if children[walk[-1]] else parent[walk[-1]])
    tank = None  # its cell
    if any(dig[c] for c in walk):
        yield "R TANK"
        for source, tank in zip(walk, walk[1:-1]):
            yield from [grid.moves[source][tank], *["="] * max(1, dig[tank])]
            dig[tank] = 0
    yield "R FARMER"
    for source, c in zip(walk, walk[1:]):
        if c == tank:
            tank = next(e for e in grid.moves[c] if e != source)
            yield grid.moves[c][tank]
        yield from [grid.moves[source][c], *["="] * max(1, work_of(coins[c]))]
        coins[c] = 0


# ---- Search ----

QUIET = 9  # after this many rounds without a move, skip to when a cell runs out
JAMS = 8  # games to try before settling for the safe plan
GAMES = 1.45  # to play for each step of effort
LONG_RUN = 100_000  # commands: from here on a terminal shows the progress
RETRY_EFFORTS = 5, 25, 125  # tried in turn if the plans miss T * k
RETRY_COMMANDS = 1_000_000  # but only while effort * commands stays below this


def lull(world: World) -> int:
    """The rounds that can pass in one step. Huge amounts would be slow a round at a time."""
    if world.plan[-QUIET:] != ["="] * QUIET or world.fetchers():
        return 1
    busy = [work_of(world.coins[u.cell]) for u in world.farmers]
    return min(filter(None, busy + [world.dig[u.cell] for u in world.tanks]), default=1)


def play(world: World, seed: int, deadline: float) -> bool:
    """Try to win by the deadline. Seed 0 plays without noise."""
    random = Random(seed).random

    def noise() -> float:
        return 1 + NOISE * (2 * random() - 1) if seed else 1

    traffic = Traffic(world)
    roads = Roads(traffic, noise)
    phase: Growth | Harvest = Growth(roads, noise)
    audit, undone = 0, inf
    while world.left and world.now < deadline and len(world.plan) < MAX_COMMANDS:
        if world.now >= audit:  # no walk outlasts the time between two audits
            before, undone = undone, world.left + sum(world.coins) + roads.work()
            audit = world.now + len(world.coins) + QUIET
            if undone == before:
                return False  # a jam
        if isinstance(phase, Growth) and phase.is_over():
            phase = Harvest(roads, noise)
        roads.act()
        phase.act()
        traffic.move_all()
        world.end_rounds(lull(world))
    return not world.left and world.now <= deadline


def best_game(grid: Grid, rows: Map, effort: int) -> Plan | None:
    """Play under the seeds 0, 1, 2, ... So more effort never does worse."""
    stony = sum(1 for row in rows for amount in row if amount < 0) / grid.n**2
    games = 1 + (effort - 1) * GAMES * (1 + stony)  # with stones, games are cheaper and vary more
    seed, plan, deadline = 0, None, inf
    while seed < (games if plan else JAMS):
        world = World(grid, rows)
        if play(world, seed, deadline):
            plan, deadline = world.plan, world.now - 1
        elif len(world.plan) >= MAX_COMMANDS:
            break
        seed += 1
    return plan


def plan_map(grid: Grid, rows: Map, effort: int) -> Plan:
    """The shorter of the best game and the safe plan, without the closing ===."""
    work = sum(work_of(amount) for row in rows for amount in row if amount > 0)
    plan = best_game(grid, rows, effort) if work else []
    if plan is not None and plan.count("=") <= work:  # one farmer could not be quicker
        return plan
    safe = list(islice(safe_plan(grid, rows), MAX_COMMANDS))
    if plan is None or (safe.count("=") < plan.count("=") and len(safe) < MAX_COMMANDS):
        return safe
    return plan


def plan_maps(maps: list[Map], effort: int) -> list[Plan]:
    plans, commands, grid = [], 0, Grid(1)
    for i, rows in enumerate(maps, 1):
        if effort > 1 or commands > LONG_RUN:
            show_progress(f"coins: map {i} of {len(maps)}")
        if grid.n != len(rows):
            grid = Grid(len(rows))
        plans.append([*plan_map(grid, rows, effort), "==="])
        commands += len(plans[-1])
        if commands > MAX_COMMANDS:
            raise GaveUp(f"gave up: the plan is over the limit of {MAX_COMMANDS:,} commands")
    return plans


def least_k(plans: list[Plan]) -> int:
    """The least k that these plans meet. The closing === counts as a round."""
    return ceil(sum(plan.count("=") + 1 for plan in plans) / len(plans))


def check_effort(effort: object) -> None:
    if not isinstance(effort, int) or not 1 <= effort <= MAX_EFFORT:
        raise BadInput(f"effort must be a whole number from 1 to {MAX_EFFORT}")


def solve(parsed: tuple[list[Map], int], *, effort: int = 1) -> list[Plan]:
    """Return each map's commands. If they miss T * k, try harder, and then raise GaveUp."""
    check_effort(effort)
    check_task(parsed)
    maps, k = parsed
    try:
        plans, spent = plan_maps(maps, 1), 1
        for retry in RETRY_EFFORTS:
            if least_k(plans) > k and retry * sum(map(len, plans)) < RETRY_COMMANDS:
                plans, spent = plan_maps(maps, retry), retry
        if effort > spent:
            plans = plan_maps(maps, effort)
    finally:
        show_progress("")
    if least_k(plans) > k:
        raise GaveUp(f"gave up: the plan is over T * k rounds; it needs k = {least_k(plans)}")
    return plans


def render(answer: list[Plan]) -> str:
    return "".join("\n".join(plan) + "\n" for plan in answer)


def add_options(parser: Parser) -> None:
    effort = "spend about N times the default work on a shorter answer"
    parser.add_argument("--effort", type=int, default=1, metavar="N", help=effort)


def respond(options: argparse.Namespace) -> str:
    check_effort(options.effort)  # before waiting for input
    return render(solve(parse(read_input(options.source)), effort=options.effort))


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
