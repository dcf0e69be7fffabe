#!/usr/bin/env python3
"""Coin transport (Potyczki Algorytmiczne 2018, "Gra"): bring every coin home in few rounds.

    python3 coins.py [--effort N] [INPUT [OUTPUT]]

We play the game forward, a round at a time, in time about linear in the plan's length.

1. Roads. A shortest-path tree says which stones to dig, and in what order.
2. Growth. Farmers fetch loads from rich cells nearby, and every 100 coins buy a unit.
3. Tours. The cells left are dealt into a tour for each farmer, to end in consecutive rounds.
4. Closing. Farmers file in by one gate, and are pushed out of the other into a parking lot.

No cell is ever reserved: two farmers who block each other trade errands, which is as good as
passing, or else one is shoved aside. Should that jam, a slow plan that cannot fail takes over.

    cell    row * (n + 1) + column      0  1  2  .   The spare column keeps a mask that is
    mask    a set of cells, as bits     4  5  6  .   shifted by 1 or n + 1 from wrapping.
    gates   the base's neighbours       8  9 10  .   Here n = 3.
    work    the rounds it takes to empty a cell
    depth   row + column
    layers  the masks 0, 1, 2, ... steps from a goal: all shortest paths to it at once
"""

from __future__ import annotations

import io
import os
import stat
import sys
from bisect import bisect, insort
from heapq import heappop, heappush
from itertools import accumulate
from math import fsum, inf, sqrt
from operator import attrgetter

TYPE_CHECKING = False  # importing typing would cost 5% of the time budget
if TYPE_CHECKING:
    from typing import Iterable, Iterator, List, Sequence, Tuple

    Map = List[List[int]]  # coins are positive, stones negative
    Plan = List[str]  # one map's commands
    Leg = Tuple[int, int, int]  # of a tour: from, to, distance
    Starts = List[Tuple[int, int]]  # of tours: a cell, and the rounds until a farmer is there

__all__ = ["NoAnswer", "main", "parse", "render", "solve"]

USAGE = """\
usage: python3 coins.py [--effort N] [INPUT [OUTPUT]]

Plans the game "Gra". A missing name or - is the standard stream.

  --effort N  spend about N times the default work on a plan with fewer rounds
  --help      show this text

example: printf '1 9\\n2\\n0 8\\n-4 16\\n' | python3 coins.py
"""

MAX_INPUT = 16 << 20  # bytes
MAX_EFFORT = 1_000_000
MAX_MAPS, MAX_SIDE, MAX_AMOUNT, MAX_K = 1000, 64, 100_000, 10**18 - 1
MAX_COMMANDS = 2_000_000
TOO_LONG = "gave up: the plan is over the limit of 2,000,000 commands"
START_COINS, PRICE, HANDFUL = 200, 100, 10

COMMUTE = 0.7  # farmers = sqrt(work) - this * n
TANKS = 0.33  # tanks = this * sqrt(the roads' work)
DETOUR = 3  # rounds of digging that a road pays to save a step
URGENCY = 0.15  # steps that a tank adds for a round of work waiting
LOAD = 20  # coins that an early growth trip fetches for each step of depth
HOPE = 220  # coins that a trip under way is expected to add
NEAR = 0.077  # steps that a growth trip adds for one more coin
RICH = 240  # coins: a cell with this many fills any growth trip
TOUR_CELLS = 400  # drawing tours costs the square of the cells, so it waits for this few
REVIEW = 20  # rounds between fresh looks at the tours
LOT_ROWS = 3  # the parking lot's height
RUINS = 40  # patches redone in each polishing of the tours
TRIED = 6200  # a step of effort tries plans of this many commands in all


class Noise:
    """Lehmer's generator, the same on every interpreter. Seed 0 gives no noise at all."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def __call__(self, size: float) -> float:
        self.seed = self.seed * 950706376 % 0x7FFFFFFF
        return size * self.seed / 0x7FFFFFFF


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


def read_contest(lines: Iterator[list[str]], header: list[str]) -> tuple[list[Map], int]:
    def sized(words: list[str], count: int, what: str) -> list[str]:
        if len(words) != count:
            raise ValueError(f"expected {what}, found {len(words) or 'no more'}")
        return words

    count, k = sized(header, 2, "'T k'")
    maps, limit = [], integer(k, "k", 1, MAX_K)
    for _ in range(integer(count, "T", 1, MAX_MAPS)):
        n, rows = integer(sized(next(lines, []), 1, "n alone")[0], "n", 1, MAX_SIDE), []
        for _ in range(n):
            row = sized(next(lines, []), n, f"a row of {n}")
            rows.append([integer(word, "a cell", -MAX_AMOUNT, MAX_AMOUNT) for word in row])
            if rows[0][0]:
                raise ValueError("the base must be 0")
        maps.append(rows)
    sized(next(lines, []), 0, "the end of the input")
    return maps, limit


def read_short(words: Iterator[str], count: int) -> tuple[list[Map], int]:
    """The short layout, of `count` numbers: one after a map is an n, but the last is k."""

    def take() -> str:
        if (word := next(words, "")).strip("0+-"):
            return word
        cause = f"{quote(word)} here; full n x n grids need a 'T k' line above them"
        raise ValueError(f"the short layout has no {cause}" if word else "it ends before k")

    maps: list[Map] = []
    while count > 1 or not maps:
        n, cells = integer(take(), "n", 1, MAX_SIDE), [0]
        if len(maps) == MAX_MAPS:
            raise ValueError(f"there are more than {MAX_MAPS} maps")
        while len(cells) < n * n:
            cells.append(integer(take().replace("+", "-", 1), "a cell", -MAX_AMOUNT, MAX_AMOUNT))
        maps.append([cells[i : i + n] for i in range(0, n * n, n)])
        count -= n * n
    return maps, integer(take(), "k", 1, MAX_K)


def parse(text: str) -> tuple[list[Map], int]:
    """Return the maps and k, from either layout."""
    number = 1

    def split() -> Iterator[list[str]]:
        nonlocal number
        for number, line in numbered_lines(text):  # noqa: B007
            yield [word for word in line.split(" ") if word]

    lines = split()
    header = next(lines, [])
    try:
        if len(header) == 1:
            return read_short((word for line in split() for word in line), 1 + sum(map(len, lines)))
        return read_contest(lines, header)
    except ValueError as error:
        raise ValueError(f"line {number}: {error if header else 'the input is empty'}") from None


# ---- The grid ----


def work_of(amount: int) -> int:
    return -(-amount // HANDFUL)


class Grid:
    """What all n x n maps share."""

    def __init__(self, n: int) -> None:
        w = n + 1
        self.n, self.width, self.gates = n, w, (1, w)  # the exit and the entry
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

    def mask(self, cells: Iterable[int]) -> int:
        return sum(map(self.bit.__getitem__, cells))

    def spread(self, front: int, room: int) -> Iterator[int]:
        """Yield the layers around the mask `front`, within `room`."""
        w = self.width
        room &= ~front
        while front:
            yield front
            front |= front << w - 1  # the neighbours are two diagonal pairs
            front = (front << 1 | front >> w) & room
            room ^= front

    def tree(self, root: int, cost: list[int]) -> dict[int, int]:
        """Dijkstra: each cell's parent, nearest cell first. It uses up `cost`; 0 is a wall."""
        parent, heap, cost[root] = {}, [(0, root, root)], 0
        while heap:
            distance, c, parent[c] = heappop(heap)
            for e in self.moves[c]:
                if cost[e]:  # it costs the same from every side, so the first offer is the best
                    heappush(heap, (distance + cost[e], e, c))
                    cost[e] = 0
        return parent

    def distances(self, sources: list[int], room: int) -> dict[int, bytearray]:
        """For each source, its distance (up to 255) to every cell of `room`.

        The searches run at once, each in its own lane of one long integer, and plane i collects
        bit i of the distances: several times as fast as one by one.
        """
        lane = (len(self.bit) + self.width) // 8 + 1  # bytes, with a spare row between lanes
        size, planes = lane * len(sources), [0] * 8
        seeds = b"".join([self.bit[c].to_bytes(lane, "little") for c in sources])
        rooms = room.to_bytes(lane, "little") * len(sources)
        front, room, ones = (int.from_bytes(x, "little") for x in (seeds, rooms, b"\1" * size))
        for d, layer in enumerate(self.spread(front, room)):
            for i in cells_of(min(d, 255)):
                planes[i] |= layer
        for k, mask in (1, 0x55 * ones), (2, 0x33 * ones), (4, 0x0F * ones):
            for i in [i for i in range(8) if i & k]:  # transpose each 8 x 8 block of bits
                swapped = (planes[i - k] >> k ^ planes[i]) & mask
                planes[i - k] ^= swapped << k
                planes[i] ^= swapped
        table = bytearray(8 * size)
        for i, plane in enumerate(planes):
            table[i::8] = plane.to_bytes(size, "little")
        return {c: table[8 * lane * i : 8 * lane * (i + 1)] for i, c in enumerate(sources)}


def area(mask: int) -> int:
    return bin(mask).count("1")


def cells_of(mask: int) -> Iterator[int]:
    while mask:
        c = mask.bit_length() - 1
        yield c
        mask ^= 1 << c


def flatten(rows: Map) -> tuple[list[int], list[int]]:
    """Each cell's coins, and the work of clearing its stones."""
    amounts = [amount for row in rows for amount in (*row, 0)]
    return [a if a > 0 else 0 for a in amounts], [work_of(-a) if a < 0 else 0 for a in amounts]


# ---- Roads ----


def survey(grid: Grid, coins: list[int], dig: list[int], noise: Noise) -> dict[int, float]:
    """The stones that must go, each with the steps that it is worth a tank's while to walk."""
    parent = grid.tree(0, [int(8 * (work + DETOUR) + noise(12)) for work in dig])
    jobs = [a and URGENCY * (work_of(a) + 2 * d) for a, d in zip(coins, grid.depth)]
    for i, c in enumerate([c for c in parent if coins[c] > RICH][:6]):
        jobs[c] += 8 * (6 - i) + noise(9)  # growth comes first: the nearest rich cells, in order
    for c in reversed(parent):  # a cell is as pressing as the longest job behind it
        jobs[parent[c]] = max(jobs[parent[c]], jobs[c])
    worth = {}
    for c in filter(dig.__getitem__, parent):
        if jobs[c] or (c in (*grid.gates, grid.width + 1) and grid.n > 4):
            worth[c] = jobs[c] + URGENCY * (dig[c] - grid.depth[c])
        if dig[c] < 40 - 7 * grid.depth[c] and grid.n > 4:  # traffic needs room round the base
            worth[c] = max(jobs[c], 1.5 * grid.n)
    return worth


# ---- Tours ----


class Tours:
    """Deals cells to farmers, so that the last one is home early.

    The farmer who is home i-th from last holds the game up until his length + i. We minimise the
    sum of an exponential of that: a smooth maximum, which also rewards shortening any tour.
    """

    def __init__(self, grid: Grid, room: int, starts: Starts, coins: dict[int, int]) -> None:
        self.home = home = grid.n  # a spare cell: the base as a tour's end
        self.stay = {c: work_of(a) - 1 for c, a in coins.items()}  # arriving mines too
        self.distance = table = grid.distances(sorted({*coins, *dict(starts)}), room)
        for c, row in table.items():
            y, x = divmod(c, grid.width)
            round_the_lot = 2 * max(0, min(x // 2, LOT_ROWS - 1) - y) * (len(starts) > 3)
            row[home], row[c] = min(255, row[0] + round_the_lot), 1
        self.legs = [[(c, home, table[c][home])] for c, _ in starts]
        self.length = [table[c][home] + delay for c, delay in starts]
        self.owner: dict[int, int] = {}
        self.rank = [0] * len(starts)
        size = 4 * max(self.length + [row[home] for row in table.values()]) + 2 * len(starts)
        size += sum(w + size for w in self.stay.values()) // len(starts) + max(self.stay.values())
        ratio = 1 + min(0.4, 600 / size)  # no length reaches size, and e^600 fits a float
        self.price = list(accumulate([ratio] * size, float.__mul__, initial=1.0))

    def cost(self) -> float:
        """Rank the farmers by length, and price the whole deal."""
        length, rank, price = self.length, self.rank, self.price
        for i, f in enumerate(sorted(range(len(rank)), key=length.__getitem__, reverse=True)):
            rank[f] = i
        weights = [price[a + b] for a, b in zip(length, rank)]
        self.lightest = sorted(zip(weights, range(len(rank))))
        return fsum(weights)

    def insert(self, c: int) -> None:
        """Put a cell where it costs least. A heavier tour can only win by a shorter detour."""
        row, stay, price = self.distance[c], self.stay[c], self.price
        least, shortest, floor = inf, 999, price[stay] - 1
        for i, (weight, f) in enumerate(self.lightest):
            if weight * floor >= least:
                break
            for a, b, direct in reversed(self.legs[f]):
                if row[a] + row[b] - direct < shortest:
                    shortest = max(0, row[a] + row[b] - direct)
                    if (added := weight * (price[stay + shortest] - 1)) < least:
                        least, best, leg = added, i, (a, b, direct)
        _, f = self.lightest.pop(best)
        self.split(f, leg, c)
        insort(self.lightest, (price[self.length[f] + self.rank[f]], f))

    def split(self, f: int, leg: Leg, c: int) -> None:
        (a, b, direct), row, legs = leg, self.distance[c], self.legs[f]
        i, self.owner[c] = legs.index(leg), f
        self.legs[f] = [*legs[:i], (a, c, row[a]), (c, b, row[b]), *legs[i + 1 :]]
        self.length[f] += row[a] + row[b] - direct + self.stay[c]

    def remove(self, c: int) -> None:
        f = self.owner[c]
        legs, i = self.legs[f], self.stops(f).index(c)
        (a, _, there), (_, b, onward) = legs[i : i + 2]
        self.legs[f] = [*legs[:i], (a, b, self.distance[a][b]), *legs[i + 2 :]]
        self.length[f] += self.distance[a][b] - there - onward - self.stay[c]

    def stops(self, f: int) -> list[int]:
        return [c for c, _, _ in self.legs[f][1:]]

    def deal(self, cells: list[int], noise: Noise) -> float:
        """Insert these cells, the longest job first, and return the cost."""
        cells.sort(key=lambda c: (self.stay[c] + self.distance[c][0]) * (noise(0.3) - 1))
        for i, c in enumerate(cells):
            if i % 12 == 0:
                self.cost()
            self.insert(c)
        return self.cost()

    def draw(self, kept: list[list[int]], ruins: int, noise: Noise) -> float:
        """Complete these tours, then ruin and recreate patches; return the smooth maximum."""
        for f, stops in enumerate(kept):
            for c in stops:
                if c in self.stay and c not in self.owner:
                    self.split(f, self.legs[f][-1], c)
        cells = list(self.stay)
        cost = self.deal([c for c in cells if c not in self.owner], Noise(0))
        for _ in range(min(ruins, len(cells))):
            before = self.legs[:], self.length[:], self.owner.copy()
            centre = self.distance[cells[int(noise(len(cells)))]]
            patch = sorted(cells, key=centre.__getitem__)[: 2 + int(noise(10))]
            for c in patch:
                self.remove(c)
            if (new_cost := self.deal(patch, noise)) <= cost:
                cost = new_cost
            else:
                self.legs, self.length, self.owner = before
        x = bisect(self.price, cost / len(self.legs))
        return x + cost / len(self.legs) / self.price[x] * 3  # a logarithm, the same everywhere


# ---- Traffic ----

IDLE, WORK, HOME = range(3)  # roles
NOBODY, OUTBOUND, ANYONE = (), (IDLE, WORK), (IDLE, WORK, HOME)
ERRAND = "role", "goal", "layers", "steps", "grows", "tour"


class Unit:
    __slots__ = ("asked", "bag", "cell", "moved", "tank", *ERRAND)

    def __init__(self, tank: bool) -> None:
        self.tank, self.cell, self.bag = tank, 0, 0
        self.moved = self.asked = 0  # when it last moved, and had its turn
        self.role, self.goal, self.grows = IDLE, 0, False  # grows: fetches a load for the base
        self.layers: list[int] = []
        self.steps = 0  # the unit stands in layers[steps]
        self.tour: list[int] = []

    def drop(self) -> None:
        self.role, self.goal, self.steps = IDLE, 0, 0

    def ahead(self, steps: int) -> int:
        return self.layers[self.steps - steps] if self.steps >= steps else 0


class Traffic:
    """The rules of the game, and getting every unit a step along its errand."""

    def __init__(self, grid: Grid, rows: Map) -> None:
        self.grid, self.bit, self.near = grid, grid.bit, grid.near
        self.coins, self.dig = flatten(rows)
        self.mines = grid.mask(c for c in grid.cells if self.coins[c])
        self.stones = grid.mask(c for c in grid.cells if self.dig[c])
        self.open, self.vacant = grid.all ^ self.stones, grid.all
        self.at: dict[int, Unit] = {}
        self.farmers: list[Unit] = []
        self.tanks: list[Unit] = []
        self.money, self.left = START_COINS, sum(self.coins)  # left: not yet at the base
        self.now = self.progress = 0  # the round, and the last one with work done
        self.plan: Plan = []
        self.growing = True
        self.road = self.lot = 0  # the stones to dig; the parking lot, with the exit
        self.lanes = self.mines | grid.near[0]  # where nobody should park

    def step(self, unit: Unit, target: int) -> None:
        source = unit.cell
        self.at[target] = self.at.pop(source)
        self.vacant ^= self.bit[source] | self.bit[target]
        self.plan.append(self.grid.moves[source][target])
        unit.cell, unit.moved = target, self.now

    def end_rounds(self, count: int) -> None:
        self.plan += "=" * count
        self.now += count - 1
        coins, dig, most = self.coins, self.dig, HANDFUL * count
        for unit in self.farmers:
            if amount := coins[unit.cell]:
                if amount > most:
                    amount = most
                else:
                    self.mines ^= self.bit[unit.cell]
                coins[unit.cell] -= amount
                unit.bag += amount
                self.progress = self.now
        for unit in self.tanks:
            if dig[unit.cell]:
                dig[unit.cell] -= count
                if count > 1 or self.road & self.bit[unit.cell]:
                    self.progress = self.now
                if not dig[unit.cell]:
                    self.stones ^= self.bit[unit.cell]
                    self.open ^= self.bit[unit.cell]
        if (guest := self.at.get(0)) and (guest.bag or guest.role == HOME):
            self.money, self.left, guest.bag = self.money + guest.bag, self.left - guest.bag, 0
            guest.drop()

    def send(self, unit: Unit, goal: int, *rooms: int) -> bool:
        """Set a unit on its way, within the first of these rooms that has one."""
        here, w = self.bit[unit.cell], self.grid.width
        for room in rooms:
            layers = [front := self.bit[goal]]
            room = (room | here | front) ^ front
            while front and not front & here:  # Grid.spread, inlined for speed
                front |= front << w - 1
                layers.append(front := (front << 1 | front >> w) & room)
                room ^= front
            if front:
                unit.role, unit.goal = WORK if goal else HOME, goal
                unit.layers, unit.steps = layers, len(layers) - 1
                return True
        return False

    def send_home(self, unit: Unit) -> None:
        self.send(unit, 0, self.open & ~self.lot, self.open)

    def ways(self, unit: Unit) -> int:
        ways = unit.steps and self.near[unit.cell] & unit.layers[unit.steps - 1]
        return ways if unit.tank else ways & self.open

    def advance(self, unit: Unit, chain: int = 0) -> None:
        """Give a unit its turn. `chain` counts the tries that wait for this one."""
        unit.asked = now = self.now
        while unit.steps and unit.moved != now:
            free = self.near[unit.cell] & unit.layers[unit.steps - 1] & self.vacant
            # A step onto coins or stones is work for nothing. Otherwise outbound units keep
            # to the top and inbound ones to the left, so that few meet.
            if unit.tank:
                free = free & self.stones & self.road or free & self.stones or free
            else:
                free = free & self.mines or free & self.open
            if free:
                unit.steps -= 1
                self.step(unit, (free if unit.role == HOME else free ^ free - 1).bit_length() - 1)
                return
            chain += 1
            if chain > 8 or not self.unblock(unit, self.ways(unit), chain):
                return

    def unblock(self, unit: Unit, ways: int, chain: int) -> bool:
        """Let a unit in the way go first, trade with it or shove it; tell if that helped."""
        others = [self.at[c] for c in cells_of(ways & ~1)]
        facing = [other for other in others if self.ways(other) & self.bit[unit.cell]]
        for other in others:
            waits = other.steps and self.now not in (other.asked, other.moved)
            if waits and (other not in facing or self.ways(other) & self.vacant):
                self.advance(other, chain)
                return True
        for other in others:
            if (not other.steps or other in facing) and self.alike(unit, other):
                return self.trade(unit, other, chain)
        for other in others:
            ring = unit.role != HOME and max(unit.moved, other.moved) < self.now - 2
            due = other in facing or ring or not self.ways(other)
            if (
                due
                and other.moved != self.now
                and self.contest(unit, other, other in facing, chain)
            ):
                return True
        return False

    def alike(self, one: Unit, other: Unit) -> bool:
        """Would nothing be lost if these two traded errands?"""
        if one.tank or other.tank:
            return one.tank == other.tank
        if one.role == other.role:
            return one.goal != other.goal and (one.grows or not other.grows)
        courier, stayer = (one, other) if one.role == HOME else (other, one)
        return courier.role != HOME or stayer.bag >= (courier.bag if self.growing else 1)

    def trade(self, unit: Unit, other: Unit, chain: int) -> bool:
        """Swap errands with a unit that has arrived, or that faces this one."""
        if other.role and not other.steps:
            other.steps, other.layers = 2, [self.bit[other.cell], self.bit[unit.cell]]
        unit.steps, other.steps = unit.steps - 1, max(0, other.steps - 1)
        for name in ERRAND:
            mine = getattr(unit, name)
            setattr(unit, name, getattr(other, name))
            setattr(other, name, mine)
        self.advance(other, chain)
        return True

    def contest(self, unit: Unit, other: Unit, facing: bool, chain: int) -> bool:
        """One steps aside. In a corridor the outbound one wins, or the base would choke."""
        mine, theirs = self.bit[unit.cell] | 1, self.bit[other.cell] | 1
        if self.shove(other, mine | unit.ahead(2), OUTBOUND):
            return True
        if facing and unit.cell and self.shove(unit, theirs | other.ahead(2), NOBODY):
            self.advance(other, chain)
            return True
        if unit.tank and not other.tank and self.send(unit, unit.goal, self.vacant & ~1):
            return True
        tradable = unit.tank == other.tank and (facing or not other.steps)
        if tradable and not facing and (other.bag or unit.role != HOME):
            return self.trade(unit, other, chain)
        if other.role == IDLE and unit.cell:
            mine ^= 1  # as a last resort, it may leave by way of the base
        if (unit.role != HOME or other.role == IDLE) and self.shove(other, mine, ANYONE):
            return True
        return tradable and facing and self.trade(unit, other, chain)

    def shove(self, first: Unit, avoid: int, roles: Sequence[int]) -> bool:
        """Shift a chain into a vacant cell: `first`, then units with these roles."""
        queue, behind, end, spots = [first], {first.cell: -1}, -1, 0
        avoid |= self.bit[first.cell]
        for unit in queue if first.moved != self.now else ():
            around = self.near[unit.cell] & ~avoid & (-1 if unit.tank else self.open)
            if free := around & self.vacant:
                if unit.role or unit.bag:
                    liked = free & unit.ahead(1) or free
                else:
                    liked = free & (self.stones | self.lot) or free & ~self.lanes
                if liked or not spots:
                    end, spots = unit.cell, liked or free
                if liked or not self.lot:
                    break
            for c in self.grid.moves[unit.cell]:
                other = None if c in behind or not around & self.bit[c] else self.at.get(c)
                if other and other.role in roles and other.moved != self.now:
                    behind[c] = unit.cell
                    queue.append(other)
        spots = spots & -spots if self.now % 3 else spots  # vary it, to break cycles
        target = spots.bit_length() - 1
        while end >= 0:
            self.displace(self.at[end], target)
            end, target = behind[end], end
        return spots > 0

    def displace(self, unit: Unit, target: int) -> None:
        self.step(unit, target)
        if unit.role == HOME:
            self.send_home(unit)
        elif unit.role and unit.ahead(1) & self.bit[target]:
            unit.steps -= 1
        elif unit.role:  # it will come back the way it went
            unit.steps += 1
            unit.layers = [*unit.layers[: unit.steps], self.bit[target]]


# ---- Strategy ----


class Game(Traffic):
    """Whom to buy and where to send them."""

    def __init__(self, grid: Grid, rows: Map, noise: Noise) -> None:
        super().__init__(grid, rows)
        worth = survey(grid, self.coins, self.dig, noise) if self.stones else {}
        self.road = grid.mask(worth)
        self.noise = noise
        self.fleet, self.max_tanks = self.size_fleet()
        self.budget = PRICE * (self.fleet + self.max_tanks)
        for c in cells_of(self.stones ^ self.road):  # spare time clears the way home
            worth[c] = -self.dig[c] / 3 - 2 * grid.depth[c]
        self.queue = sorted([(noise(2) - value, c) for c, value in worth.items()])
        self.rich = [c for c in grid.cells if self.coins[c] > RICH]  # the longest job first
        self.rich.sort(key=lambda c: -self.coins[c] - 12 * grid.depth[c])
        self.pledged = 0  # coins spent, at the base or on their way
        self.reach = 1  # where farmers can get to
        self.waiting: list[list[int]] = []  # tours that will start from the base
        self.toured = self.parked = 0  # when the tours, and the lot, were last drawn
        self.shut = 0  # the mines out of reach then
        self.estimate, self.closing = inf, False  # their last round; has a farmer finished?

    def size_fleet(self) -> tuple[int, int]:
        """The farmers and tanks that the work calls for and can pay for."""
        noise, n, stony = self.noise, self.grid.n, self.road > 0
        means = (START_COINS + self.left // 2) // PRICE
        wanted = round(sqrt(sum(map(work_of, self.coins))) - COMMUTE * n + noise(4) - noise(4))
        most = min(area(self.mines), n * n // 6 + 1, means - stony)
        farmers = min(max(wanted, n // 4, 2), most)
        digging = sum(self.dig[c] + 2 for c in cells_of(self.road))
        tanks = round((TANKS + noise(0.07) - noise(0.07)) * sqrt(digging))
        return farmers, max(min(tanks, means - farmers, n), stony)

    def play(self, until: float = inf, ruins: int = 0, opening: bool = False) -> bool:
        """Play to the end, a jam, the round `until` or the opening's end; tell if won."""
        while self.left and self.now < until and not (opening and self.toured):
            if self.now > self.progress + len(self.bit) + 20 or len(self.plan) > MAX_COMMANDS:
                break
            if self.reach != self.open:
                self.reach = sum(self.grid.spread(self.reach, self.open))
            self.now += 1
            if self.tours_due(ruins):
                self.draw_tours(ruins)
            if self.closing and self.now >= self.parked + 2 * REVIEW:
                self.draw_lot()
            self.assign()
            self.move()
            self.end_rounds(self.lull() if self.plan[-9:] == ["="] * 9 else 1)
        return not self.left

    def lull(self) -> int:
        """The rounds until a cell runs out, to pass in one step."""
        busy = [1 if u.grows and u.goal else work_of(self.coins[u.cell]) for u in self.farmers]
        return min(filter(None, busy + [self.dig[u.cell] for u in self.tanks]), default=1)

    def tours_due(self, ruins: int) -> bool:
        if self.toured:
            unpaid = self.waiting and all(u.role != HOME for u in self.farmers)
            stale = ruins or area(self.shut & self.reach) > 5 or (unpaid and self.money < PRICE)
            return bool(stale and self.mines and self.now >= self.toured + REVIEW)
        bags = sum([u.bag for u in self.farmers if u.role == HOME])
        self.pledged = PRICE * len(self.at) + self.money + bags
        return self.pledged >= self.budget and 0 < area(self.mines) <= TOUR_CELLS

    def draw_tours(self, ruins: int) -> None:
        couriers = [u for u in self.farmers if u.role == HOME and self.growing]
        crew = [u for u in self.farmers if u.bag or u.role or not self.closing]
        crew = [u for u in crew or self.farmers if u not in couriers]
        starts = [(u.cell, 0) for u in crew] + [(0, t) for t in self.departures(couriers)]
        self.shut = self.mines & ~self.reach
        coins = {c: a for c, a in enumerate(self.coins) if a}
        tours = Tours(self.grid, self.open | (self.shut and self.road), starts, coins)
        kept = [u.tour if ruins else [u.goal] * (not u.steps) for u in crew]
        self.estimate = self.now + tours.draw(kept, ruins, self.noise)
        self.toured = self.now
        for f, unit in enumerate(crew):
            unit.tour = tours.stops(f)
            if unit.tour[:1] != [unit.goal] * (unit.role == WORK):
                unit.drop()
        for unit in self.farmers:
            unit.grows = False
        self.waiting = [t for t in map(tours.stops, range(len(crew), len(starts))) if t]
        self.growing = bool(self.waiting)

    def departures(self, couriers: list[Unit]) -> Iterator[int]:
        """When farmers will leave the base: the couriers, and the recruits that they pay for."""
        money = self.money - PRICE * bool(self.road & self.stones and not self.tanks)
        hires, time = (self.fleet - len(self.farmers)) * self.growing, 0
        for steps, bag in [(-1, 0), *sorted((u.steps, u.bag) for u in couriers)]:
            count = max(0, min(hires, (money + bag) // PRICE))
            hires, money, time = hires - count, money + bag - PRICE * count, max(time, steps)
            yield from range(time, time := time + count + (steps >= 0))

    def draw_lot(self) -> None:
        """Set aside the top rows for parking, less the lanes that others need to the entry."""
        grid, w, self.parked, self.lot = self.grid, self.grid.width, self.now, 0
        if len(self.farmers) < 4 or grid.near[0] & self.stones:
            return
        cost = [0 if work else 2 for work in self.dig]
        cells = [c for c in grid.cells if cost[c] and c % w > c // w]
        cells.sort(key=lambda c: c % w + c // w * 2 * LOT_ROWS)
        del cells[len(self.farmers) :]
        for c in cells:
            cost[c] = 10
        cost[0] = cost[1] = 0
        parent, lanes = grid.tree(w, cost), {0, 1, w}
        for c in [*cells_of(self.mines & self.reach), *(u.cell for u in self.farmers if u.bag)]:
            while c not in lanes:
                if c not in parent:  # its only way home is through the exit
                    return
                lanes.add(c)
                c = parent[c]
        self.lanes = grid.mask(lanes)
        self.lot = grid.mask(cells) & ~self.lanes | self.bit[1]

    def assign(self) -> None:
        """Find errands for those whose own are over."""
        for unit in self.tanks:
            if not self.dig[unit.goal]:
                unit.drop()
                self.direct_tank(unit)
        for unit in self.farmers:
            if self.coins[unit.goal]:
                if unit.grows and not unit.steps and self.is_laden(unit, LOAD + self.noise(2)):
                    self.recall(unit)
            elif unit.role != HOME and (unit.role or unit.bag or unit.tour or not self.closing):
                unit.drop()
                self.direct_farmer(unit)

    def is_laden(self, unit: Unit, load: float) -> bool:
        """Is it time for a growth trip to turn back? Only if its coins will buy someone."""
        if self.pledged + unit.bag >= self.budget:
            return self.pledged < self.budget
        load *= 1 + self.pledged / self.budget / 3  # a busy base wants fewer deposits
        enough = unit.bag >= load * (self.grid.depth[unit.cell] + 1)
        return enough and self.pledged % PRICE + unit.bag >= PRICE

    def recall(self, unit: Unit) -> None:
        self.pledged += unit.bag
        self.send_home(unit)

    def direct_farmer(self, unit: Unit, barred: int = 1) -> bool:
        """Give a farmer an errand that avoids `barred`; tell whether it is one to mine."""
        if self.toured:
            while not (unit.tour or unit.cell) and self.waiting:
                unit.tour, *self.waiting = self.waiting
            self.growing = bool(self.waiting)
            unit.tour = [c for c in unit.tour if self.coins[c]]
            rooms = self.open & ~barred, self.open, self.open | self.road
            if unit.tour and self.send(unit, unit.tour[0], *rooms):
                return True
            self.closing = not self.waiting
        else:
            if not unit.cell:
                hoped = [HOPE + u.bag for u in self.farmers if u.grows and u.goal]
                unit.grows = self.pledged + fsum(hoped) < self.budget
            if not (unit.grows and self.is_laden(unit, 0)):
                if self.pick_mine(unit, barred) or (unit.asked and self.pick_mine(unit, 0)):
                    return True
                if self.tanks and self.mines & ~self.reach:
                    return False  # more coins will soon be in reach
            self.closing = not self.mines
        if unit.bag:
            self.recall(unit)
        return False

    def unclaimed(self) -> int:
        return self.mines & self.reach & ~self.grid.mask({u.goal for u in self.farmers})

    def pick_mine(self, unit: Unit, barred: int) -> bool:
        """Before the tours: a recruit starts on the longest job, anyone else on one nearby."""
        coins, noise, room, free = self.coins, self.noise, self.open & ~barred, self.unclaimed()
        for c in () if unit.cell or unit.grows else self.rich:
            if coins[c] > RICH and free & self.bit[c] and self.send(unit, c, room):
                return True
        weight, least, goal = NEAR if unit.grows else NEAR / 5, inf, 0
        for steps, layer in enumerate(self.grid.spread(self.bit[unit.cell], room)):
            if steps >= least or not free:
                break
            for c in cells_of(layer & free):
                loss = steps + weight * (RICH - coins[c]) if coins[c] < RICH else steps
                if loss < least and (loss := loss + noise(3)) < least:
                    least, goal = loss, c
        return goal > 0 and self.send(unit, goal, room)

    def direct_tank(self, unit: Unit, barred: int = 1) -> bool:
        w, claimed = self.grid.width, {tank.goal for tank in self.tanks}
        (y, x), least, goal = divmod(unit.cell, w), inf, 0
        for loss, c in self.queue:
            if loss >= least:
                break
            if self.dig[c] and c not in claimed:
                least, goal = min((least, goal), (loss + abs(c // w - y) + abs(c % w - x), c))
        return goal > 0 and self.send(unit, goal, self.grid.all & ~barred)

    def wants_tank(self) -> bool:
        farmers, tanks = len(self.farmers), len(self.tanks)
        useful = min(self.max_tanks, area(self.road & self.stones))
        if tanks >= useful or (tanks and (self.toured or not farmers)):
            return False
        if not farmers:
            return not self.mines & self.reach
        if self.toured or (farmers > 1 and (tanks - 0.25) * self.fleet < farmers * self.max_tanks):
            return True
        totals = accumulate(self.coins[c] for c in cells_of(self.unclaimed()))
        cramped = area(self.reach) < 8 + farmers  # farmers could seal the base
        return cramped or farmers >= self.fleet or all(total <= PRICE for total in totals)

    def recruit(self) -> bool:
        """Buy a unit, if it has a free gate and an errand."""
        unit, gates = Unit(self.wants_tank()), self.near[0]
        free = gates & self.vacant & (gates if unit.tank else self.open)
        if not (free and (unit.tank or len(self.farmers) < self.fleet)):
            return False
        if not (self.direct_tank if unit.tank else self.direct_farmer)(unit, 1 | gates ^ free):
            return False
        (self.tanks if unit.tank else self.farmers).append(unit)
        self.at[0], self.vacant, self.money = unit, self.vacant ^ 1, self.money - PRICE
        self.plan.append("R TANK" if unit.tank else "R FARMER")
        self.advance(unit)
        return True

    def move(self) -> None:
        """Clear the gates and the base, recruit, move outbound units, then inbound."""
        now, at = self.now, self.at
        for c in (*self.grid.gates, 0):
            if c in at and at[c].role != HOME and at[c].asked != now:
                self.advance(at[c])
            if c and c in at and at[c].role == IDLE and not self.lot:
                self.shove(at[c], 1, OUTBOUND)
        if 0 in at and not self.ways(guest := at[0]):
            entry = self.lot and self.bit[self.grid.width]
            if not self.shove(guest, entry, OUTBOUND):
                self.shove(guest, 0, ANYONE)
        while self.money >= PRICE and 0 not in at and not self.closing and self.recruit():
            pass
        inbound = []
        for unit in self.farmers + self.tanks:
            if unit.role == HOME:
                inbound.append(unit)
            elif unit.steps and unit.asked != now:
                self.advance(unit)
        for unit in sorted(inbound, key=attrgetter("steps")):
            if unit.asked != now:
                self.advance(unit)


# ---- The plan that cannot fail ----


def safe_plan(grid: Grid, rows: Map) -> Plan:
    """A tank clears a tree that reaches every coin; then a farmer walks round that tree.

    The tank can always step out of his way, since every cell has a neighbour besides his.
    """
    coins, dig = flatten(rows)
    parent = grid.tree(0, [work + 1 for work in dig])
    children: list[list[int]] = [[] for _ in dig]
    for c in reversed(parent):
        if c and (coins[c] or children[c]):
            children[parent[c]].append(c)
    walk = [0]
    while walk[-1] or children[0]:
        walk.append(children[walk[-1]].pop() if children[walk[-1]] else parent[walk[-1]])
    if sum(dig[c] + work_of(coins[c]) for c in set(walk)) > MAX_COMMANDS:
        raise NoAnswer(TOO_LONG)
    plan, tank = [], -1
    if any(dig[c] for c in walk):
        plan, tank = ["R TANK"], walk[-2]
        for source, c in zip(walk, walk[1:-1]):
            plan += [grid.moves[source][c], *"=" * max(1, dig[c])]
            dig[c] = 0
    plan.append("R FARMER")
    for source, c in zip(walk, walk[1:]):
        if c == tank:
            tank = next(e for e in grid.moves[c] if e != source)
            plan.append(grid.moves[c][tank])
        plan += [grid.moves[source][c], *"=" * max(1, work_of(coins[c]))]
        coins[c] = 0
    return plan


# ---- Search ----


def improve(best: Game, rows: Map, tries: int) -> Game:
    """Try other openings, and finish the best with polished tours.

    A recipe says which seed takes over in which round; most tries cut the best one short.
    More tries go on from where fewer stop, so they never do worse.
    """
    recipe, record, span = [(0, 0)], inf, best.now * 0.45
    openings: list[Game] = []
    for seed in range(1, tries + 1):
        cut = int(Noise(seed)(span)) * (seed % 3 != 1)
        steps = [*(step for step in recipe if step[0] < cut), (cut, seed)]
        game = Game(best.grid, rows, Noise(steps[0][1]))
        for start, later in steps[1:]:
            game.play(start, opening=True)
            game.noise = Noise(later)
        game.play(opening=True)
        record, recipe = min((record, recipe), (game.estimate, steps))
        openings = sorted([*openings, game], key=attrgetter("estimate"))[:8]
        if seed % 7 == 2 and (game := openings.pop(0)).toured:
            game.toured = -REVIEW  # draw them again at once
            if game.play(best.now - 1, RUINS) and game.now < best.now:
                best = game
    return best


def plan_map(grid: Grid, rows: Map, effort: int) -> Plan:
    if max(map(max, rows)) < 1:
        return ["==="]
    for seed in range(8):  # again after a jam
        game = Game(grid, rows, Noise(seed))
        if game.play():
            tries = min(4 * effort, int((effort - 0.87) * TRIED / len(game.plan)))
            return [*improve(game, rows, max(effort * (effort > 1), tries)).plan, "==="]
        if len(game.plan) > MAX_COMMANDS:
            raise NoAnswer(TOO_LONG)
    return [*safe_plan(grid, rows), "==="]


def excess(plans: list[Plan], k: int) -> int:
    """The rounds over the limit."""
    return sum(plan.count("=") + 1 - k for plan in plans)


def solve(parsed: tuple[list[Map], int], *, effort: int = 1) -> list[Plan]:
    """Return each map's commands, trying harder if they miss T * k."""
    (maps, k), grid = parsed, Grid(1)
    plans: list[Plan] = [[] for _ in maps]
    size, level, effort = 0, 1, integer(str(effort), "effort", 1, MAX_EFFORT)
    while True:
        for i, rows in enumerate(maps):
            show_progress(f"coins: map {i + 1} of {len(maps)}" * (level > 1 or size > 99_999))
            grid = grid if grid.n == len(rows) else Grid(len(rows))
            size -= len(plans[i])
            plans[i] = plan_map(grid, rows, level)
            size += len(plans[i])
            if size > MAX_COMMANDS:
                raise NoAnswer(TOO_LONG)
        if excess(plans, k) > 0 and level * size < MAX_COMMANDS // 10 and level < 100:
            level *= 5
        elif level < effort:
            level = effort
        else:
            return plans


def render(answer: list[Plan]) -> str:
    return "".join("\n".join(plan) + "\n" for plan in answer)


# ---- Command line ----


def read_options(argv: Sequence[str]) -> tuple[str, str, int]:
    """Return the input's name, the output's name and the effort."""
    names: list[str] = []
    effort = 1
    words = iter(argv)
    for word in words:
        option, equals, value = word.partition("=")
        if word == "--":
            names.extend(words)
        elif option == "--effort":
            effort = integer(value if equals else next(words, ""), option, 1, MAX_EFFORT)
        elif word.startswith("-") and word != "-":
            raise ValueError(f"unknown option {quote(word)}; try --help")
        else:
            names.append(word)
    if len(names) > 2:
        raise ValueError("too many file names; try --help")
    source, target = [*names, "-", "-"][:2]
    return source, target, effort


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
    source, target, effort = read_options(argv)
    if same_file(source, target):
        raise ValueError("OUTPUT is the same file as INPUT")
    parsed = parse(read_input(source))
    try:
        plans = solve(parsed, effort=effort)
    finally:
        show_progress("")
    write_output(target, render(plans))
    if (over := excess(plans, parsed[1])) > 0:
        tell(f"coins: warning: the plans miss the limit of T * k rounds by {over}\n")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    try:
        run(sys.argv[1:] if argv is None else argv)
    except (NoAnswer, ValueError) as error:
        tell(f"coins: {error}\n")
        return 1 if isinstance(error, NoAnswer) else 2
    except MemoryError:
        tell("coins: gave up: out of memory\n")
        return 1
    except KeyboardInterrupt:
        tell("coins: interrupted\n")
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
