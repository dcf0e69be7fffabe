#!/usr/bin/env python3
"""Coin transport (Potyczki Algorytmiczne 2018, "Gra"): bring every coin home in few rounds.

    python3 coins.py [--effort N] [INPUT [OUTPUT]]

We play the game forward, a round at a time. A contest map takes about 25 ms.

1. Roads. A shortest-path tree says which stones the tanks dig, and in what order.
2. Growth. Farmers fetch loads from rich cells nearby, and every 100 coins buy another unit.
3. Tours. Once the fleet is paid for, the cells left are dealt into one tour for each farmer. The
   base takes one backpack a round, so the tours are made to end in consecutive rounds.
4. Closing. Farmers file in through one gate, and are pushed out of the other into a parking lot.

No cell is ever reserved. Farmers are interchangeable, so two that block each other trade errands,
which is as good as passing; the few that cannot trade shove each other aside. Should that ever
jam, one tank and one farmer carry out a slow plan that cannot fail.

    cell    row * (n + 1) + column          0  1  2  .      The spare column keeps a set of cells,
    mask    a set of cells, a bit each      4  5  6  .      shifted by 1 or by n + 1, from wrapping
    gates   the base's two neighbours       8  9 10  .      round. Here n = 3.
    work    the rounds it takes to empty a cell
    depth   a cell's distance from the base
    layers  the masks at distance 0, 1, 2, ... from a goal: all shortest paths to it at once
"""

from __future__ import annotations

import io
import os
import stat
import sys
from heapq import heappop, heappush
from math import fsum, isqrt

TYPE_CHECKING = False  # importing typing, re or argparse would cost a twentieth of the time budget
if TYPE_CHECKING:
    from typing import Iterator, List, Sequence, Tuple

    Map = List[List[int]]  # coins are positive, stones negative
    Plan = List[str]  # one map's commands
    Leg = Tuple[int, int, int]  # of a tour: from, to, distance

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
START_COINS, PRICE, HANDFUL = 200, 100, 10

RICH = 200  # coins: a cell worth a trip of its own, and about what a trip brings
TOUR_CELLS = 400  # drawing tours costs the square of the cells, so it waits for this few
REVIEW = 25  # rounds between fresh looks at the tours and the parking lot
LOT_ROWS = 3  # the parking lot's height


class Policy:
    """The planner's tuned weights. A higher effort tries them again, shaken."""

    def __init__(self, dice: Dice | None = None) -> None:
        def about(value: float, spread: float) -> float:
            return value + spread * (dice.roll() - dice.roll()) if dice else value

        self.dice = dice
        self.commute = about(0.7, 0.3)  # farmers = sqrt(work) - commute * n
        self.tanks = about(0.33, 0.1)  # tanks = this * sqrt(the roads' work)
        self.load = about(22, 4)  # coins a growth trip fetches for each step from the base
        self.hope = about(220, 60)  # coins that a trip under way is expected to add
        self.near = about(0.77, 0.2)  # steps a growth trip adds for a round more of mining
        self.far = about(0.45, 0.3)  # what a step of depth counts in a first pick, in work
        self.detour = about(2, 1)  # rounds of digging that a road pays to save a step
        self.urgency = about(0.26, 0.15)  # steps a tank adds for a round more of work beyond

    def noise(self, size: float) -> float:
        return size * self.dice.roll() if self.dice else 0


class Dice:
    """Knuth's linear congruential generator: the same numbers on every interpreter."""

    def __init__(self) -> None:
        self.state = 1

    def roll(self) -> float:
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % (1 << 64)
        return (self.state >> 40) / (1 << 24)

    def below(self, limit: int) -> int:
        return int(self.roll() * limit)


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


class Numbers:
    """The input as a stream of numbers, which knows the line that it is on."""

    def __init__(self, text: str) -> None:
        self.lines = numbered_lines(text)
        self.line = 1
        self.words: list[str] = []  # the rest of the line, last word first

    def more(self) -> bool:
        if not self.words:
            self.line, text = next(self.lines, (self.line, ""))
            self.words = [word for word in text.split(" ")[::-1] if word]
        return bool(self.words)

    def word(self, what: str) -> str:
        if not self.more():
            raise ValueError(f"the input ends where {what} should be")
        return self.words.pop()

    def row(self, count: int, what: str) -> list[str]:
        words = [self.word(what), *self.words[::-1]]
        if len(words) != count:
            raise ValueError(f"expected {what}: {count} on the line, not {len(words)}")
        self.words = []
        return words


def read_contest_layout(numbers: Numbers) -> tuple[list[Map], int]:
    count, limit = numbers.row(2, "the numbers T and k")
    k = integer(limit, "k", 1, MAX_K)
    maps = []
    for _ in range(integer(count, "T", 1, MAX_MAPS)):
        n = integer(numbers.row(1, "a map's size")[0], "n", 1, MAX_SIDE)
        rows = []
        for _ in range(n):
            row = numbers.row(n, "a row of cells")
            rows.append([integer(word, "a cell", -MAX_AMOUNT, MAX_AMOUNT) for word in row])
            if rows[0][0]:
                raise ValueError(f"the base must be 0, not {rows[0][0]}")
        maps.append(rows)
    if numbers.more():
        raise ValueError(f"the input goes on after the last of its {len(maps)} maps")
    return maps, k


def read_short_layout(numbers: Numbers) -> tuple[list[Map], int]:
    full_grid = "0 has no place in the short layout; full n x n grids need a 'T k' line above them"
    maps: list[Map] = []
    word = numbers.word("n")
    while word != "0" or not maps:
        if maps and not numbers.more():
            return maps, integer(word, "k", 1, MAX_K)
        if len(maps) == MAX_MAPS:
            raise ValueError(f"there are more maps than the limit of {MAX_MAPS}")
        n = integer(word, "n", 1, MAX_SIDE)
        cells = [0]
        while len(cells) < n * n:
            word = numbers.word("a cell")
            signed = "-" + word[1:] if word[0] == "+" else word
            cells.append(integer(signed, "a cell", -MAX_AMOUNT, MAX_AMOUNT))
            if not cells[-1]:
                raise ValueError(full_grid)
        maps.append([cells[i : i + n] for i in range(0, n * n, n)])
        word = numbers.word("k")
    raise ValueError(full_grid)


def parse(text: str) -> tuple[list[Map], int]:
    """Return the maps and k, from either layout."""
    numbers = Numbers(text)
    try:
        if not numbers.more():
            raise ValueError("the input is empty")
        return (read_short_layout if len(numbers.words) == 1 else read_contest_layout)(numbers)
    except ValueError as error:
        raise ValueError(f"line {numbers.line}: {error}") from None


# ---- The grid -------------------------------------------------------------------------------

UNREACHED = 1 << 60


def work_of(amount: int) -> int:
    return (amount + HANDFUL - 1) // HANDFUL


class Grid:
    """What all n x n maps share, and searches on their masks."""

    def __init__(self, n: int) -> None:
        self.n, self.width = n, n + 1
        w = self.width
        self.entry, self.exit = self.gates = w, 1
        self.cells = [row * w + column for row in range(n) for column in range(n)]
        self.bit = [1 << c for c in range(n * w)]
        self.all = self.mask(self.cells)
        self.row = [c // w for c in range(n * w)]
        self.column = [c % w for c in range(n * w)]
        name = {c: f"{c // w} {c % w}" for c in self.cells}
        # moves[c] maps each neighbour of c to the command that goes there.
        self.moves = [
            {e: f"M {name[c]} {name[e]}" for e in (c - w, c - 1, c + 1, c + w) if e in name}
            if c in name
            else {}
            for c in range(n * w)
        ]
        self.near = [self.mask(list(around)) for around in self.moves]

    def mask(self, cells: list[int]) -> int:
        return sum(map(self.bit.__getitem__, cells))

    def spread(self, front: int, room: int) -> Iterator[int]:
        """Yield the layers around the mask `front`, within `room`."""
        w = self.width
        room &= ~front
        while front:
            yield front
            front = (front << 1 | front >> 1 | front << w | front >> w) & room
            room ^= front

    def layers(self, goal: int, room: int, start: int) -> list[int]:
        """The layers from the cell `goal` out to the cell `start`; none if there is no way."""
        w, front, stop = self.width, self.bit[goal], self.bit[start]
        room = (room | stop | front) ^ front
        layers = [front]
        while not front & stop:  # spread() inlined: every errand pays for this loop
            front = (front << 1 | front >> 1 | front << w | front >> w) & room
            if not front:
                return []
            room ^= front
            layers.append(front)
        return layers

    def tree(self, root: int, cost: list[int]) -> tuple[list[int], list[int]]:
        """Dijkstra: the cells in order of distance, and their parents. Cost 0 is a wall.

        A cell costs the same from every side, so the first offer for it is the best one.
        """
        cost, parent, order, heap = cost[:], [-1] * len(cost), [], [root]
        cost[root], parent[root] = 0, root
        while heap:
            item = heappop(heap)  # distance << 13 | cell
            c = item & 8191
            order.append(c)
            for e in self.moves[c]:
                if cost[e]:
                    heappush(heap, item - c + (cost[e] << 13) + e)
                    cost[e], parent[e] = 0, c
        return order, parent

    def distances(self, sources: list[int], room: int) -> dict[int, bytearray]:
        """For each source, its distance (up to 255) to every cell, within `room`.

        All the searches run at once, each in its own lane of one long integer, and plane i collects
        bit i of the distances. That is ten times as fast as a search for each.
        """
        lane = (len(self.bit) + self.width) // 8 + 1  # bytes, with a spare row between lanes
        size = lane * len(sources)
        seeds = b"".join([self.bit[c].to_bytes(lane, "little") for c in sources])
        rooms = int.from_bytes(room.to_bytes(lane, "little") * len(sources), "little")
        planes = [0] * 8
        for d, front in enumerate(self.spread(int.from_bytes(seeds, "little"), rooms)):
            for i in range(8):
                if min(d, 255) >> i & 1:
                    planes[i] |= front
        ones = int.from_bytes(b"\1" * size, "little")
        table = bytearray(8 * size)
        for j in range(8):  # gather bit j of each byte of each plane: the cells j, j + 8, ...
            total = sum((plane >> j & ones) << i for i, plane in enumerate(planes) if plane)
            table[j::8] = total.to_bytes(size, "little")
        return {c: table[8 * lane * i : 8 * lane * (i + 1)] for i, c in enumerate(sources)}


def cells_of(mask: int) -> Iterator[int]:
    while mask:
        c = mask.bit_length() - 1
        yield c
        mask ^= 1 << c


def flatten(rows: Map) -> tuple[list[int], list[int]]:
    """Each cell's coins, and the work of clearing its stones."""
    amounts = [amount for row in rows for amount in (*row, 0)]
    return [a if a > 0 else 0 for a in amounts], [work_of(-a) if a < 0 else 0 for a in amounts]


# ---- Roads ----------------------------------------------------------------------------------


class Roads:
    """The stones that must go, and the order in which the tanks should take on all stones."""

    def __init__(self, grid: Grid, coins: list[int], dig: list[int], policy: Policy) -> None:
        self.grid = grid
        self.depth = list(map(int.__add__, grid.row, grid.column))
        self.mask = self.tanks = 0
        self.queue: list[tuple[float, int]] = []  # (steps a tank would go to avoid it, cell)
        if not any(dig):
            return
        step = 8 * policy.detour
        cost = [8 * work + int(step + policy.noise(4)) for work in dig]
        self.order, self.parent = grid.tree(0, cost)
        flat = self.depth[:]
        for c in self.order[1:]:
            self.depth[c] = self.depth[self.parent[c]] + 1
        worth = self.by_urgency(coins, dig, policy.urgency)
        top = max(worth.values(), default=0)
        for c in grid.cells:  # traffic needs both gates, and some room round them
            if dig[c] and flat[c] < 5 and dig[c] < 12 * (4.5 - flat[c]) and grid.n > 4:
                worth[c] = top + 18
        for c in (*grid.gates, grid.width + 1):
            if dig[c] and grid.n > 4:
                worth.setdefault(c, 0)
        for c, lead in self.for_growth(coins, dig):
            worth[c] += 5 * lead
        self.mask = grid.mask(list(worth))
        if worth:
            work = sum(dig[c] + 2 for c in worth)
            self.tanks = max(1, round(policy.tanks * isqrt(100 * work) / 10))
        for c in grid.cells:  # spare time goes to cheap stones near the base and the parking lot
            if dig[c] and c not in worth:
                worth[c] = -4 * grid.n - dig[c] / 3 - flat[c] - grid.row[c] * 2 / 3
        self.queue = sorted([(policy.noise(2) - value, c) for c, value in worth.items()])
        self.depth = [(a + b) // 2 for a, b in zip(self.depth, flat)]  # short cuts will open

    def by_urgency(self, coins: list[int], dig: list[int], weight: float) -> dict[int, float]:
        """Value each stone on the way to coins by the longest job that waits for it."""
        longest = [a and work_of(a) + 2 * depth for a, depth in zip(coins, self.depth)]
        for c in reversed(self.order):
            if longest[c] > longest[self.parent[c]]:
                longest[self.parent[c]] = longest[c]
        stones = [c for c in self.order if dig[c] and longest[c]]
        return {c: weight * (dig[c] + longest[c] - self.depth[c] * 0.75) for c in stones}

    def for_growth(self, coins: list[int], dig: list[int]) -> list[tuple[int, int]]:
        """The stones before the rich cells that pay for the fleet, each with its lead in rounds."""
        rich = [c for c in self.order if coins[c] > RICH][: 2 * self.grid.n]
        paths = {}
        for goal in rich:
            paths[goal], c = [], goal
            while c:
                paths[goal] += [c] if dig[c] else []
                c = self.parent[c]
        due, clock, dig = [], 0, dig[:]
        for _ in range(min(len(rich), 6)):
            goal = min(paths, key=lambda g: sum([dig[c] for c in paths[g]]) + 3 * self.depth[g])
            for c in reversed(paths.pop(goal)):
                if dig[c]:
                    due.append((c, clock))
                    clock += dig[c] + 1
                    dig[c] = 0
        return [(c, clock - start) for c, start in due]


# ---- Tours ----------------------------------------------------------------------------------


class Tours:
    """Deals cells to farmers, so that the last backpack is emptied early.

    The farmer who is home i-th from last holds the game up until his length + i. We minimise the
    sum of an exponential of that: a smooth maximum, which also rewards shortening any tour.
    A step onto a cell is its first round of mining, so a stop costs its work less one.
    """

    def __init__(
        self, grid: Grid, room: int, starts: list[tuple[int, int]], work: dict[int, int]
    ) -> None:
        """`starts` holds each farmer's cell, and the rounds until he is there."""
        self.home = grid.n  # a spare cell stands for the base as the end of a tour
        self.stay = {c: rounds - 1 for c, rounds in work.items()}
        self.distance = grid.distances(sorted({*work, *(c for c, _ in starts)}), room)
        lot = LOT_ROWS - 1 if len(starts) > 3 else 0
        for c, row in self.distance.items():
            around_lot = 2 * max(0, min(grid.column[c] // 2, lot) - grid.row[c])
            row[self.home], row[c] = min(255, row[0] + around_lot), 1
        self.legs = [[(c, self.home, self.distance[c][self.home])] for c, _ in starts]
        self.length = [legs[0][2] + delay for legs, (_, delay) in zip(self.legs, starts)]
        self.owner: dict[int, int] = {}
        reach = 4 * max(max(row) for row in [self.distance[c][self.home :][:1] for c in work]) + 4
        mean = (sum(work.values()) + reach * len(work)) // len(starts)
        longest = mean + max(work.values()) + max(self.length) + 2 * (reach + len(starts))
        self.price, ratio = [1.0], 1 + min(0.4, 600 / longest)  # 600 keeps a float finite
        for _ in range(longest):
            self.price.append(self.price[-1] * ratio)
        self.weight: list[float] = []
        self.rank = [0] * len(starts)

    def cost(self) -> float:
        """Rank the farmers by length, and price the whole deal."""
        length, price = self.length, self.price
        for i, f in enumerate(sorted(range(len(length)), key=length.__getitem__, reverse=True)):
            self.rank[f] = i
        self.weight = [price[a + b] for a, b in zip(length, self.rank)]
        return fsum(self.weight)

    def insert(self, c: int) -> None:
        """Put a cell where it adds least to the cost."""
        row, stay, price, weight = self.distance[c], self.stay[c], self.price, self.weight
        least, best, best_leg = float("inf"), 0, self.legs[0][0]
        floor = price[stay] - 1
        for f in sorted(range(len(weight)), key=weight.__getitem__):
            if weight[f] * floor >= least:  # no detour at all would be enough, from here on
                break
            shortest = UNREACHED
            for leg in self.legs[f]:
                a, b, direct = leg
                if row[a] + row[b] - direct < shortest:
                    shortest, shortest_leg = row[a] + row[b] - direct, leg
            added = weight[f] * (price[stay + shortest] - 1 if shortest > 0 else floor)
            if added < least:
                least, best, best_leg = added, f, shortest_leg
        self.split(best, best_leg, c)
        weight[best] = price[self.length[best] + self.rank[best]]

    def split(self, f: int, leg: Leg, c: int) -> None:
        (a, b, direct), row, legs = leg, self.distance[c], self.legs[f]
        i = legs.index(leg)
        self.legs[f] = [*legs[:i], (a, c, row[a]), (c, b, row[b]), *legs[i + 1 :]]
        self.length[f] += row[a] + row[b] - direct + self.stay[c]
        self.owner[c] = f

    def remove(self, c: int) -> None:
        f = self.owner.pop(c)
        legs = self.legs[f]
        i = [b for _, b, _ in legs].index(c)
        (a, _, there), (_, b, onward) = legs[i : i + 2]
        self.legs[f] = [*legs[:i], (a, b, self.distance[a][b]), *legs[i + 2 :]]
        self.length[f] += self.distance[a][b] - there - onward - self.stay[c]

    def size(self, c: int) -> int:
        return self.stay[c] + self.distance[c][self.home]

    def deal(self, kept: list[list[int]]) -> None:
        """Start from these stops for each farmer, and add the other cells, the longest job first."""
        for f, stops in enumerate(kept):
            for c in stops:
                if c in self.stay and c not in self.owner:
                    self.split(f, self.legs[f][-1], c)
        rest = sorted([c for c in self.stay if c not in self.owner], key=self.size, reverse=True)
        for i, c in enumerate(rest):
            if i % 4 == 0:
                self.cost()
            self.insert(c)

    def polish(self, times: int, dice: Dice) -> None:
        """Ruin and recreate: take out a patch of cells, and put them back if that is no worse."""
        cells, cost = list(self.stay), self.cost()
        for _ in range(times):
            before = self.legs[:], self.length[:], self.owner.copy()
            centre = self.distance[cells[dice.below(len(cells))]]
            patch = sorted(cells, key=centre.__getitem__)[: 2 + dice.below(10)]
            patch += [c for c in self.stops(dice.below(len(self.legs))) if c not in patch]
            for c in patch:
                self.remove(c)
            self.cost()
            for c in sorted(patch, key=lambda c: -self.size(c) * (1 + dice.roll() / 2)):
                self.insert(c)
            new_cost = self.cost()
            if new_cost <= cost:
                cost = new_cost
            else:
                self.legs, self.length, self.owner = before

    def stops(self, f: int) -> list[int]:
        return [c for _, c, _ in self.legs[f][:-1]]

    def estimate(self) -> float:
        """The smooth maximum itself, in rounds from now."""
        mean = self.cost() / len(self.legs)
        x = next(x for x, price in enumerate(self.price) if price > mean)
        return x - (self.price[x] - mean) / (self.price[x] - self.price[x - 1])


# ---- Traffic --------------------------------------------------------------------------------

IDLE, WORK, HOME, PARK = range(4)


class Unit:
    """A unit, and its errand: the slots from `role` on, which can pass to another unit."""

    __slots__ = ("tank", "cell", "bag", "moved", "asked")  # noqa: RUF023
    __slots__ += ("role", "goal", "layers", "steps", "grows", "tour")

    def __init__(self, tank: bool) -> None:
        self.tank = tank
        self.cell = self.bag = 0
        self.moved = self.asked = 0  # the last rounds in which it moved, and had its turn
        self.role, self.goal = IDLE, 0
        self.layers: list[int] = []
        self.steps = 0  # to the goal: the unit stands in layers[steps]
        self.grows = False  # fetches a load for the base
        self.tour: list[int] = []  # the cells still to empty; never changed in place

    def drop(self) -> None:
        self.role, self.goal, self.steps = IDLE, 0, 0

    def ahead(self, steps: int) -> int:
        return self.layers[self.steps - steps] if self.steps >= steps else 0


class Traffic:
    """The rules of the game, and getting every unit a step along its errand."""

    def __init__(self, grid: Grid, rows: Map) -> None:
        self.grid = grid
        self.coins, self.dig = flatten(rows)
        self.mines = grid.mask([c for c in grid.cells if self.coins[c]])
        self.stones = grid.mask([c for c in grid.cells if self.dig[c]])
        self.open = grid.all ^ self.stones
        self.vacant = grid.all
        self.at: dict[int, Unit] = {}
        self.farmers: list[Unit] = []
        self.tanks: list[Unit] = []
        self.money, self.left = START_COINS, sum(self.coins)  # left: coins not at the base
        self.now = self.progress = 0  # the round, and the last one in which any work was done
        self.plan: Plan = []
        self.road = 0  # the stones that tanks like to walk over
        self.lot = 0  # where farmers park for good; with it, the gates are one-way
        self.lanes = self.mines | 1 | grid.near[0]  # where nobody should park
        self.homeward: list[int] = []  # the layers round the base...
        self.homeward_room = 0  # ...within this room
        self.growing = True

    def step(self, unit: Unit, target: int) -> None:
        source, grid = unit.cell, self.grid
        self.at[target] = self.at.pop(source)
        self.vacant ^= grid.bit[source] | grid.bit[target]
        self.plan.append(grid.moves[source][target])
        unit.cell, unit.moved = target, self.now

    def end_round(self) -> None:
        self.plan.append("=")
        coins, dig, bit = self.coins, self.dig, self.grid.bit
        for unit in [unit for unit in self.farmers if coins[unit.cell]]:
            self.progress = self.now
            if coins[unit.cell] > HANDFUL:
                coins[unit.cell] -= HANDFUL
                unit.bag += HANDFUL
            else:
                unit.bag += coins[unit.cell]
                coins[unit.cell] = 0
                self.mines ^= bit[unit.cell]
        for unit in self.tanks:
            if dig[unit.cell]:
                dig[unit.cell] -= 1
                if self.road & bit[unit.cell]:
                    self.progress = self.now
                if not dig[unit.cell]:
                    self.stones ^= bit[unit.cell]
                    self.open ^= bit[unit.cell]
        guest = self.at.get(0)
        if guest and (guest.bag or guest.role == HOME):
            self.money += guest.bag
            self.left -= guest.bag
            self.progress = self.now if guest.bag else self.progress
            guest.bag = 0
            guest.drop()

    def send(self, unit: Unit, role: int, goal: int, room: int) -> bool:
        layers = self.grid.layers(goal, room, unit.cell)
        if layers:
            unit.role, unit.goal, unit.layers, unit.steps = role, goal, layers, len(layers) - 1
        return bool(layers)

    def send_home(self, unit: Unit) -> None:
        grid, room = self.grid, self.open & ~self.lot
        if room != self.homeward_room:
            self.homeward, self.homeward_room = list(grid.spread(1, room)), room
        for steps in range(grid.row[unit.cell] + grid.column[unit.cell], len(self.homeward), 2):
            if self.homeward[steps] & grid.bit[unit.cell]:
                unit.role, unit.goal, unit.layers, unit.steps = HOME, 0, self.homeward, steps
                return
        self.send(unit, HOME, 0, self.open)

    def ways(self, unit: Unit) -> int:
        """The neighbours that are a step along the unit's errand."""
        ways = self.grid.near[unit.cell] & unit.ahead(1)
        return ways if unit.tank else ways & self.open

    def faces(self, unit: Unit, other: Unit) -> bool:
        return bool(self.ways(unit) & self.grid.bit[other.cell])

    def advance(self, unit: Unit, chain: int = 0) -> None:
        """Give a unit its turn. `chain` counts the units that wait for it."""
        now, grid = self.now, self.grid
        unit.asked = now
        for _ in range(3):  # each try may clear the way, or change the errand
            if not unit.steps or unit.moved == now:
                return
            ways = grid.near[unit.cell] & unit.layers[unit.steps - 1]  # ways(), inlined for speed
            if not unit.tank:
                ways &= self.open
            if unit.steps == 2 and unit.role == HOME and not self.lot:
                for gate in grid.gates:  # with both gates inbound, nobody could leave the base
                    if gate in self.at and self.at[gate].role == HOME:
                        ways &= grid.bit[gate]
                        break
            free = ways & self.vacant
            if free:
                if unit.tank:  # a step onto coins or stones is a round of work for nothing
                    free = free & self.stones & self.road or free & self.stones or free
                else:
                    free = free & self.mines or free
                unit.steps -= 1
                # Outbound units keep to the top and inbound ones to the left, so few meet.
                self.step(unit, (free if unit.role == HOME else free & -free).bit_length() - 1)
                return
            if not ways or chain > 30 or not self.unblock(unit, ways, chain + 1):
                return

    def unblock(self, unit: Unit, ways: int, chain: int) -> bool:
        """Deal with the units on `ways`; tell whether anything changed."""
        now, cell, layers = self.now, unit.cell, unit.layers
        others = [self.at[c] for c in cells_of(ways)]
        for other in others:
            waits = other.steps and other.asked != now and other.moved != now
            if waits and (not self.faces(other, unit) or self.ways(other) & self.vacant):
                self.advance(other, chain)
                if ways & self.vacant or unit.cell != cell or unit.layers is not layers:
                    return True
        others = [self.at[c] for c in cells_of(ways & ~1)]
        for other in others:
            if (not other.steps or self.faces(other, unit)) and self.alike(unit, other):
                return self.trade(unit, other, chain)
        for other in others:
            if other.moved != now:
                settle = self.meet if self.faces(other, unit) else self.dislodge
                if settle(unit, other, chain):
                    return True
        return False

    def alike(self, one: Unit, other: Unit) -> bool:
        """Would nothing be lost if these two traded errands?"""
        if one.tank or other.tank:
            return one.tank == other.tank
        if one.role == other.role:
            return one.goal != other.goal and (one.grows or not other.grows)
        if HOME not in (one.role, other.role):
            return not self.lot or (one.bag > 0) == (other.bag > 0)
        courier, stayer = (one, other) if one.role == HOME else (other, one)
        return stayer.bag > 0 and (stayer.bag >= courier.bag or not self.growing)

    def trade(self, unit: Unit, other: Unit, chain: int) -> bool:
        """Swap errands with the unit in the way, which has either arrived or faces this one."""
        unit.steps, other.steps = abs(other.steps - 1) if other.role else 0, unit.steps - 1
        unit.role, other.role = other.role, unit.role
        unit.goal, other.goal = other.goal, unit.goal
        unit.layers, other.layers = other.layers, unit.layers
        unit.grows, other.grows = other.grows, unit.grows
        unit.tour, other.tour = other.tour, unit.tour
        self.advance(other, chain)
        return True

    def meet(self, unit: Unit, other: Unit, chain: int) -> bool:
        """Head on. One steps aside; in a corridor the outbound one wins, or the base would choke."""
        if unit.role == HOME != other.role and other.asked != self.now:
            self.advance(other, chain)
            return True
        mine, theirs = self.grid.bit[unit.cell] | 1, self.grid.bit[other.cell] | 1
        if self.shove(other, mine | unit.ahead(2), ()):
            return True
        if not (unit.cell and self.shove(unit, theirs | other.ahead(2), ())):
            if self.shove(other, mine):
                return True
            if unit.tank == other.tank:
                return self.trade(unit, other, chain)
            if not self.shove(unit, theirs):
                return False
        self.advance(other, chain)
        return True

    def dislodge(self, unit: Unit, other: Unit, chain: int) -> bool:
        """Move a unit that has arrived, or that has been stuck as long as this one."""
        stuck = max(unit.moved, other.moved) < self.now - 2 and not unit.role == other.role == HOME
        if self.ways(other) and not stuck:
            return False
        mine, idle = self.grid.bit[unit.cell] | 1, other.role == IDLE
        outbound = (IDLE, WORK, PARK)
        if self.shove(other, mine | unit.ahead(2), outbound if idle else ()):
            return True
        if unit.tank == other.tank and not other.steps and (other.bag or unit.role != HOME):
            return self.trade(unit, other, chain)
        if unit.role != HOME:
            return self.shove(other, mine)
        if not idle or self.shove(other, mine, outbound):
            return idle
        # Cornered between a courier and the base: it must fight its way out as an outbound unit.
        room = (self.grid.all if other.tank else self.open) & ~1
        for layer in self.grid.spread(self.grid.bit[other.cell], room):
            spots = layer & self.vacant & ~self.lanes & ~sum(unit.layers[: unit.steps])
            if spots and self.send(other, PARK, spots.bit_length() - 1, room):
                self.advance(other, chain)
                return True
        return False

    def shove(self, first: Unit, avoid: int, roles: Sequence[int] = range(4)) -> bool:
        """Shift a chain of units, from `first` on through these roles, into a vacant cell."""
        grid, queue, behind = self.grid, [first], {first.cell: -1}
        end, spots = first, 0
        avoid |= grid.bit[first.cell]
        for unit in queue if first.moved != self.now else ():
            around = grid.near[unit.cell] & ~avoid & (grid.all if unit.tank else self.open)
            free = around & self.vacant
            if unit.role == IDLE and not unit.bag:
                liked = free & self.stones or free & self.lot or free & ~self.lanes
            else:
                liked = free & unit.ahead(1) or free & (self.stones if unit.tank else self.mines)
                liked = liked or free
            if liked or (free and not spots):
                end, spots = unit, liked or free & ~self.mines or free
                if liked or not self.lot:
                    break
            avoid |= around ^ free
            for c in cells_of(around ^ free):
                if self.at[c].role in roles and self.at[c].moved != self.now:
                    behind[c] = unit.cell
                    queue.append(self.at[c])
        source, target = end.cell if spots else -1, (spots & -spots).bit_length() - 1
        while source >= 0:
            self.displace(self.at[source], target)
            source, target = behind[source], source
        return bool(spots)

    def displace(self, unit: Unit, target: int) -> None:
        self.step(unit, target)
        if unit.role == HOME:
            self.send_home(unit)
        elif unit.ahead(1) & self.grid.bit[target]:
            unit.steps -= 1
        elif unit.role:  # it will come back the way it went
            unit.layers = [*unit.layers[: unit.steps + 1], self.grid.bit[target]]
            unit.steps += 1


# ---- Strategy -------------------------------------------------------------------------------


class Game(Traffic):
    """Whom to buy, and where to send them."""

    def __init__(self, grid: Grid, rows: Map, policy: Policy) -> None:
        super().__init__(grid, rows)
        self.roads = Roads(grid, self.coins, self.dig, policy)
        self.road, self.queue = self.roads.mask, self.roads.queue
        self.work = sum(map(work_of, self.coins))
        self.targets = [c for c in grid.cells if self.coins[c]]
        self.reach = 1  # the cells that farmers can get to
        self.pledged = START_COINS  # coins spent, at the base or on their way there
        self.waiting: list[list[int]] = []  # tours for farmers that will set out from the base
        self.toured = self.parked = 0  # the rounds in which tours, and the lot, were last drawn
        self.estimate = float(UNREACHED)  # of the last round, by the first tours
        self.redraw = self.closing = False
        self.polish = 0  # ruins for each drawing of the tours
        self.adopt(policy)

    def adopt(self, policy: Policy) -> None:
        self.policy, n = policy, self.grid.n
        wanted = round(isqrt(100 * self.work) / 10 - policy.commute * n + policy.noise(1))
        means = (START_COINS + self.left // 2) // PRICE
        self.fleet = max(1, min(max(wanted, n // 4), len(self.targets), n * n // 6 + 1, means - 1))
        self.fleet = max(self.fleet, min(2, len(self.targets), 1 if self.road else 2))
        self.max_tanks = min(self.roads.tanks, max(1, means - self.fleet), n)
        self.budget = PRICE * (self.fleet + self.max_tanks)

    def copy(self) -> Game:
        twin = Game.__new__(Game)
        vars(twin).update(vars(self))
        twin.coins, twin.dig, twin.plan = self.coins[:], self.dig[:], self.plan[:]
        twin.at = {c: Unit(unit.tank) for c, unit in self.at.items()}
        for c, unit in self.at.items():
            for name in Unit.__slots__:
                setattr(twin.at[c], name, getattr(unit, name))
        twin.farmers = [twin.at[unit.cell] for unit in self.farmers]
        twin.tanks = [twin.at[unit.cell] for unit in self.tanks]
        return twin

    def play(self, until: int = UNREACHED, tours: bool = True) -> bool:
        """Play on to the end, the round `until`, a jam or the first tours; tell if we have won."""
        patience = 8 * max(self.roads.depth) + 50
        while self.left and self.now < min(until, self.progress + patience, MAX_COMMANDS):
            if self.stones or self.reach != self.open:
                self.reach = sum(self.grid.spread(self.reach, self.open))
            if self.tours_due():
                if not tours:
                    break
                self.draw_tours()
            self.now += 1
            if self.closing and self.now >= self.parked + REVIEW:
                self.draw_lot()
            self.assign()
            self.move()
            self.end_round()
        return not self.left

    def tours_due(self) -> bool:
        if self.toured:
            return bool(self.mines and self.now >= self.toured + REVIEW and self.redraw)
        bags = sum([unit.bag for unit in self.farmers if unit.role == HOME])
        self.pledged = PRICE * len(self.at) + self.money + bags
        if self.pledged < self.budget and self.mines:
            return False
        self.targets = [c for c in self.targets if self.coins[c]]
        return len(self.targets) <= TOUR_CELLS

    def draw_tours(self) -> None:
        first, self.toured = not self.toured, self.now + 1
        self.targets = [c for c in self.targets if self.coins[c]]
        couriers = [u for u in self.farmers if u.role == HOME and self.growing]
        crew = [u for u in self.farmers if u.bag or u.role == WORK or not self.closing]
        crew = [u for u in crew or self.farmers if u not in couriers]
        starts = [(u.cell, 0) for u in crew] + [(0, t) for t in self.departures(couriers)]
        for unit in self.farmers:
            unit.grows = False
        if not self.targets:
            self.estimate, self.growing = self.now, False
            return
        shut = self.mines & ~self.reach
        work = {c: work_of(self.coins[c]) for c in self.targets}
        tours = Tours(self.grid, self.open | self.road if shut else self.open, starts, work)
        tours.deal([u.tour if self.polish and not first else [u.goal] for u in crew])
        if self.polish and self.policy.dice:
            tours.polish(self.polish if first else self.polish // 3, self.policy.dice)
        if first:
            self.estimate = self.now + tours.estimate()
        for f, unit in enumerate(crew):
            unit.tour = tours.stops(f)
            if unit.tour[:1] != ([unit.goal] if unit.role == WORK else []):
                unit.drop()
        self.waiting = [stops for stops in map(tours.stops, range(len(crew), len(starts))) if stops]
        self.redraw = bool(shut or self.polish)
        self.growing = bool(self.waiting)

    def departures(self, couriers: list[Unit]) -> Iterator[int]:
        """When farmers will leave the base: the couriers, and the recruits that they pay for."""
        money = self.money - PRICE * bool(self.road & self.stones and not self.tanks)
        hires, time = self.fleet - len(self.farmers) if self.growing else 0, 0
        for steps, bag in [(-1, 0), *sorted((unit.steps, unit.bag) for unit in couriers)]:
            time, money = max(time, steps), money + bag
            count = max(0, min(hires, money // PRICE))
            hires, money = hires - count, money - PRICE * count
            count += steps >= 0
            yield from range(time, time + count)
            time += count

    def draw_lot(self) -> None:
        """Set aside the top rows for parking, less the lanes that others need to the entry gate."""
        grid, self.parked, self.lot = self.grid, self.now, 0
        if len(self.farmers) < 4 or grid.near[0] & self.stones:
            return
        cost = [0 if work else 2 for work in self.dig]
        cells = [c for c in grid.cells if cost[c] and grid.column[c] > grid.row[c]]
        cells.sort(key=lambda c: grid.column[c] + 2 * LOT_ROWS * grid.row[c])
        del cells[len(self.farmers) * 3 // 4 :]
        for i, c in enumerate(cells):
            cost[c] += 12 - 12 * i // len(cells)
        cost[0] = cost[grid.exit] = 0
        parent = grid.tree(grid.entry, cost)[1]
        lanes = {0, *grid.gates}
        for c in [*cells_of(self.mines & self.reach), *(u.cell for u in self.farmers if u.bag)]:
            while c not in lanes:
                if parent[c] < 0:  # its only way home is through the exit
                    return
                lanes.add(c)
                c = parent[c]
        self.lanes = grid.mask(list(lanes))
        self.lot = grid.mask(cells) & ~self.lanes | grid.bit[grid.exit]
        for unit in self.farmers:
            if unit.role == HOME:
                self.send_home(unit)

    def assign(self) -> None:
        """Find errands for those whose own are over."""
        coins, dig = self.coins, self.dig
        for unit in self.tanks:
            if not (dig[unit.goal] or (unit.role == PARK and unit.steps)):
                unit.drop()
                self.direct_tank(unit, self.barred(unit))
        for unit in [u for u in self.farmers if u.role != HOME and (u.grows or not coins[u.goal])]:
            if coins[unit.goal]:
                if not unit.steps and self.is_laden(unit, self.policy.load):
                    self.recall(unit)
            elif not (unit.steps and unit.role == PARK):
                unit.drop()
                if unit.bag or unit.tour or self.waiting or not self.toured:
                    self.direct_farmer(unit, self.barred(unit))
        if self.now % 4 == 0 and self.stones:
            for unit in self.farmers:  # one held up by stones looks for another way
                if unit.tour and unit.steps and not self.ways(unit):
                    self.follow_tour(unit, self.barred(unit))

    def barred(self, unit: Unit) -> int:
        """The cells to keep off: the base and, when leaving it, a gate that will not clear."""
        for gate in self.grid.gates if not unit.cell else ():
            other = self.at.get(gate)
            passable = (self.grid.all if unit.tank else self.open) & self.grid.near[0]
            busy = other and (other.role == HOME or (self.dig[gate] and not other.steps))
            if busy and passable & ~self.grid.bit[gate]:
                return 1 | self.grid.bit[gate]
        return 1

    def is_laden(self, unit: Unit, load: float) -> bool:
        """Is it time for a growth trip to turn back? Only if its coins will buy someone."""
        if self.pledged + unit.bag >= self.budget:
            return self.pledged < self.budget
        enough = unit.bag >= load * (self.roads.depth[unit.cell] + 1)
        return enough and self.pledged % PRICE + unit.bag >= PRICE

    def recall(self, unit: Unit) -> None:
        self.pledged += unit.bag
        self.send_home(unit)

    def direct_farmer(self, unit: Unit, barred: int) -> bool:
        """Give a farmer his next errand; tell whether it is one to mine."""
        if self.toured:
            if self.follow_tour(unit, barred):
                return True
            self.closing = self.closing or not self.waiting
        else:
            if not unit.cell:
                hoped = [self.policy.hope + u.bag for u in self.farmers if u.grows and u.goal]
                unit.grows = self.pledged + fsum(hoped) < self.budget
            unit.grows = unit.grows and self.pledged < self.budget
            if not (unit.grows and unit.bag and self.is_laden(unit, 0)):
                if self.pick_mine(unit, self.open & ~barred):
                    return True
                if self.tanks and self.mines & ~self.reach and not self.is_laden(unit, 0):
                    return False  # more coins will soon be in reach
        if unit.bag:
            self.recall(unit)
        return False

    def follow_tour(self, unit: Unit, barred: int) -> bool:
        unit.tour = [c for c in unit.tour if self.coins[c]]
        while not unit.tour and not unit.cell and self.waiting:
            unit.tour = [c for c in self.waiting[0] if self.coins[c]]
            self.waiting = self.waiting[1:]
            self.growing = bool(self.waiting)
        for room in (self.open, self.open | self.road) if unit.tour else ():
            if self.send(unit, WORK, unit.tour[0], room & ~barred):
                return True
            if self.send(unit, WORK, unit.tour[0], room):
                return True
        return False

    def pick_mine(self, unit: Unit, room: int) -> bool:
        """Before the tours: a recruit starts on the longest job, and anyone else on one nearby."""
        coins, depth, policy = self.coins, self.roads.depth, self.policy
        free = self.mines & self.reach & ~self.grid.mask(list({u.goal for u in self.farmers}))
        if not (unit.cell or unit.grows):
            far, rich = HANDFUL * policy.far, [c for c in self.targets if coins[c] > RICH]
            for c in sorted(rich, key=lambda c: -coins[c] - far * depth[c]):
                if free & self.grid.bit[c] and self.send(unit, WORK, c, room):
                    return True
        plenty = 5 * RICH // 4  # more than this is no use to one trip
        weight = policy.near / HANDFUL if unit.grows else policy.near / HANDFUL / 5
        least, goal = float(UNREACHED), 0
        for steps, layer in enumerate(self.grid.spread(self.grid.bit[unit.cell], room)):
            if steps >= least or not free:
                break
            for c in cells_of(layer & free):
                loss = steps + weight * (plenty - coins[c]) if coins[c] < plenty else steps
                if loss < least and loss + (noise := policy.noise(2)) < least:
                    least, goal = loss + noise, c
        return goal > 0 and self.send(unit, WORK, goal, room)

    def direct_tank(self, unit: Unit, barred: int) -> bool:
        grid, dig = self.grid, self.dig
        if self.now % 8 == 0:
            self.queue = [item for item in self.queue if dig[item[1]]]
        claimed = {tank.goal for tank in self.tanks}
        row, column = grid.row[unit.cell], grid.column[unit.cell]
        least, goal = float(UNREACHED), 0
        for loss, c in self.queue:
            if loss >= least:
                break
            if dig[c] and c not in claimed:
                loss += abs(grid.row[c] - row) + abs(grid.column[c] - column)
                if loss < least:
                    least, goal = loss, c
        rooms = self.vacant & ~barred, grid.all & ~barred, grid.all
        return goal > 0 and any(self.send(unit, WORK, goal, room) for room in rooms)

    def wants_tank(self) -> bool:
        farmers, tanks = len(self.farmers), len(self.tanks)
        undug = self.road & self.stones & ~self.grid.mask(list({u.goal for u in self.tanks}))
        if not undug or tanks >= self.max_tanks or (tanks and (self.toured or not farmers)):
            return False
        if farmers >= self.fleet or not self.mines & self.reach:
            return True
        if self.toured or not farmers:
            return farmers > 0
        if farmers > 1 and (tanks - 0.25) * self.fleet < farmers * self.max_tanks:
            return True
        claimed, spare = {unit.goal for unit in self.farmers}, 0
        for c in cells_of(self.mines & self.reach):
            spare += self.coins[c] if c not in claimed else 0
            if spare > RICH:
                return False
        return True

    def recruit(self) -> bool:
        """Buy a unit, if it has an errand and a gate to leave by."""
        unit = Unit(self.wants_tank())
        if not unit.tank and (len(self.farmers) >= self.fleet or not self.growing):
            self.growing = bool(self.waiting) or not self.toured
            return False
        gates = self.grid.near[0]
        free = gates & self.vacant & (gates if unit.tank else self.open)
        direct = self.direct_tank if unit.tank else self.direct_farmer
        if not (free and direct(unit, 1 | gates ^ free)):
            return False
        (self.tanks if unit.tank else self.farmers).append(unit)
        self.at[0] = unit
        self.vacant ^= 1
        self.money -= PRICE
        self.plan.append("R TANK" if unit.tank else "R FARMER")
        self.advance(unit)
        return True

    def clear_gates(self) -> None:
        for gate in self.grid.gates:
            unit = self.at.get(gate)
            if unit and unit.role != HOME and unit.asked != self.now:
                self.advance(unit)

    def move(self) -> None:
        """Empty the base, recruit, then move the outbound units and last the inbound ones."""
        now, guest = self.now, self.at.get(0)
        if guest:
            self.advance(guest)
            if not guest.cell and not self.ways(guest):
                self.clear_gates()
                entry = self.grid.bit[self.grid.entry] if self.lot else 0
                if not (self.shove(guest, entry, (IDLE, WORK, PARK)) or self.shove(guest, entry)):
                    self.shove(guest, 0)
        while self.money >= PRICE and 0 not in self.at and not self.lot:
            self.clear_gates()
            if 0 in self.at or not self.recruit():
                break
        walkers = [unit for unit in self.farmers + self.tanks if unit.steps]
        inbound = sorted([unit for unit in walkers if unit.role == HOME], key=lambda u: u.steps)
        for unit in [unit for unit in walkers if unit.role != HOME] + inbound:
            if unit.asked != now:
                self.advance(unit)


# ---- The plan that cannot fail --------------------------------------------------------------


def safe_plan(grid: Grid, rows: Map) -> Plan:
    """A tank clears a tree that reaches every coin; then a farmer walks round that tree.

    The tank gets out of the farmer's way by one step: it can go anywhere, and every cell has a
    neighbour besides the farmer's. So no move is ever blocked, and the 200 coins pay for both.
    """
    coins, dig = flatten(rows)
    order, parent = grid.tree(0, [work + 1 for work in dig])
    children: dict[int, list[int]] = {0: []}
    for c in reversed(order[1:]):
        if coins[c] or c in children:
            children.setdefault(parent[c], []).append(c)
    walk, c = [], 0
    while c or children[0]:
        c = children[c].pop() if children.get(c) else parent[c]
        walk.append(c)
    plan, tank, farmer = [], -1, 0
    if any(dig[c] for c in walk):
        plan, tank = ["R TANK"], 0
        for c in walk[: 1 + max(i for i, c in enumerate(walk) if dig[c] and c not in walk[:i][-1:])]:
            plan += [grid.moves[tank][c], *["="] * max(1, min(dig[c], MAX_COMMANDS - len(plan)))]
            tank, dig[c] = c, 0
    plan.append("R FARMER")
    for c in walk:
        if c == tank:
            tank = next(e for e in grid.moves[c] if e != farmer)
            plan.append(grid.moves[c][tank])
        stay = min(work_of(coins[c]), MAX_COMMANDS - len(plan))
        plan += [grid.moves[farmer][c], *["="] * max(1, stay)]
        farmer, coins[c] = c, 0
    return plan


# ---- Search ---------------------------------------------------------------------------------


class Opening:
    """A game played up to its first tours, with the copies of it that another try can resume."""

    def __init__(self, earlier: list[Game], game: Game) -> None:
        self.saved = earlier
        while not self.saved or self.saved[-1].now < game.now or self.saved is earlier:
            self.saved = [*self.saved, game.copy()]
            game.play(game.now + max(REVIEW, game.now // 4), tours=False)
        game.play(game.now + 1)
        self.estimate = game.estimate


def plan_map(grid: Grid, rows: Map, effort: int) -> Plan:
    """The best plan found. A higher effort only goes on from where a lower one stops."""
    if max(map(max, rows)) <= 0:
        return ["==="]
    dice, best = Dice(), None
    game = Game(grid, rows, Policy())
    openings = [Opening([], game)] if effort > 1 else []
    if game.play():
        best = game
    for i in range(1, effort):
        saved = openings[0].saved
        resume = dice.below(len(saved) - 1) if i % 3 != 1 else 0
        game = saved[resume].copy() if resume else Game(grid, rows, Policy(dice))
        game.adopt(Policy(dice))
        openings.append(Opening(saved[:resume], game))
        openings.sort(key=lambda opening: opening.estimate)
        del openings[6:]
        if i % 3 == 1:
            game = openings[0].saved[-1].copy()
            openings[0].estimate += 1.5
            game.polish, game.policy = 100, Policy(dice)
            if game.play(best.now - 1 if best else UNREACHED):
                best = game
    return [*(best.plan if best else safe_plan(grid, rows)), "==="]


def rounds(plans: list[Plan]) -> int:
    return sum(plan.count("=") + 1 for plan in plans)


def solve(parsed: tuple[list[Map], int], *, effort: int = 1) -> list[Plan]:
    """Return the commands for each map. They are legal, but may miss the limit of T * k rounds."""
    maps, k = parsed
    grid, plans = Grid(1), []
    for rows in maps:
        grid = grid if grid.n == len(rows) else Grid(len(rows))
        plans.append(plan_map(grid, rows, effort))
    return plans


def render(answer: list[Plan]) -> str:
    return "".join("\n".join(plan) + "\n" for plan in answer)


# ---- Command line ---------------------------------------------------------------------------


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
    write_output(target, render(solve(parse(read_input(source)), effort=effort)))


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
