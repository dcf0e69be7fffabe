#!/usr/bin/env python3
"""Coin transport (Potyczki Algorytmiczne 2018, "Gra"): bring every coin home in few rounds.

    python3 coins.py [--effort N] [INPUT [OUTPUT]]

Each cell of an n x n map holds coins or stones. The base, in the corner, starts with 200 coins
and sells units at 100. In a round each unit may take a step; then a farmer picks up 10 coins, a
tank removes 10 stones, and a farmer on the base empties his bag. Only tanks can enter stones,
and no two units share a cell. The T maps of an input may take T * k rounds in all.

1. Roads. A tree of cheap ways says which stones the tanks dig, and in what order.
2. Growth. Farmers fetch loads from rich cells nearby, until the whole fleet is paid for.
3. Harvest. The mines left are dealt into a tour for each farmer, to end in consecutive rounds.

These hand out errands, and Traffic moves the units, a round at a time, reserving no cells.
Each map is played until it is won. The rest of one pool of work goes into replays.

    cell    row * (n + 1) + column      0  1  2  .   The spare column keeps a mask that is
    mask    a set of cells, as bits     4  5  6  .   shifted by 1 or n + 1 from wrapping.
    gates   the exit 1, and 4           8  9 10  .   Here n = 3.
    mine    a cell with coins
    work    the rounds it takes to empty a cell
    depth   row + column
    room    the mask that a path must stay within
    layers  the masks 0, 1, 2, ... steps from a goal: all shortest paths to it at once
    lane    one of those paths
    spot    a cell off a unit's lane, where another can let it by
    fetch   a short trip for coins that buy units
    courier a farmer on his way home
    yard    the cells round the base, cleared for farmers to pass and park
    trunk   the cells that most of the coins come home by
    jam     a long time with nothing mined, dug or banked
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
    Style = Tuple[float, float, float]  # factors for farmers, tanks and bypass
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

# Tuned by playing many maps. They change a plan's length, never its legality.
COMMUTE = 0.72  # farmers = sqrt(the coins' work) - this * n
FEWEST, ELBOW = 4, 3.5  # but at least so many, and at most one in so many open cells
TANKS, CROWD = 0.17, 6000  # tanks = TANKS * sqrt(the roads' work) * (1 + coins' work / CROWD)
TANK_PACE = 3.2  # tanks reach their number this many times as fast as farmers
DETOUR = 3  # rounds of digging that a road pays to save a step
SHARING = 0.4  # the share of a cell's digging that the roads behind it do not count
ROOM = 8  # a spot is worth this * sqrt(the coins' work) rounds of digging
YARD = 0.02  # the yard's depth = sqrt(this * a spot's worth)
URGENCY = 0.13  # steps that a tank walks to get at a job one round longer
FIRST_MINES, HEAD_START = 5, 10  # so many near, rich mines lead, each by so many steps on the next
SLOPE = 13  # stones off the roads are worth this * (sqrt(n) - depth) - their work, in steps
RICH = 220  # coins: a mine with more fills any fetch
GREED = 0.075  # steps that a farmer walks for one more coin, up to RICH
LOAD = 19  # coins that a fetch brings for each step of depth, and for two more
HOPE = 200  # coins that a fetch under way is expected to bring
FAR_FIRST = 18  # coins that a step of depth counts for, in choosing the longest job
STEEPNESS = 35  # the power that makes a sum over the tours act like their maximum
PATIENCE = 4  # the others halt for a courier who is held up for this * n rounds
NOISE = 0.15  # the share by which a seed varies a number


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

COMMENT, CURE = "#", "a remark goes after #"
INTEGER = re.compile(r"-?[0-9]+")  # int() alone would take 1_0 and other scripts' digits
# Titles that could be data. In the short layout: "2 maps", "n: 2", "cells 4 -8", but not "Test 2".
LIKE_SHORT = re.compile(r"(^|[:=])[\s+-]*[0-9]|[0-9][\s,;]+[+-]?[0-9]")
LIKE_CONTEST = re.compile(r"(?<![0-9.])0[\s,;]+-?[0-9]")  # a map's first row
# Numbers whose commas could mark thousands: 1,500,000 at the end, and 1,500 but not 8,512,256.
GROUPED_K = r"\b[1-9][0-9]{0,2}(,[0-9]{3}){1,5}(?=\W*\Z)"
GROUPED_CELL = r"\b(?<![0-9],)[1-9][0-9]{0,2},[0-9]{3}(?!,?[0-9])"


class Reader:
    """Hands out an input's lines, or its words, and knows the line number of the last one."""

    def __init__(self, parts: Iterator[Line]) -> None:
        self.parts, self.number, self.coming = parts, 0, next(parts, None)

    def take(self) -> str:
        """The next part; empty at the end."""
        if not self.coming:
            return ""
        (self.number, part), self.coming = self.coming, next(self.parts, None)
        if self.coming and LETTER.search(self.coming[1]):
            self.number, remark = self.coming
            raise BadInput(f"{quote(remark)} has a letter; {CURE}")
        return part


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


def read_short(words: Reader) -> tuple[list[Map], int]:
    """For each map n and the cells after the base, where either sign means stones; then k."""

    def take_word() -> str:
        word = words.take()
        if not word.strip("0+-"):  # this layout has no zeros
            raise BadInput("full grids need a 'T k' line above" if word else "it ends before k")
        return word

    maps: list[Map] = []
    word = take_word()
    while words.coming or not maps:  # the last word is k, and any other here is an n
        n, cells = integer(word, "n", 1, MAX_SIDE), [0]
        if len(maps) == MAX_MAPS:
            raise BadInput(f"there are more than {MAX_MAPS} maps")
        cells += [integer(take_word().replace("+", "-", 1), "a cell") for _ in range(n * n - 1)]
        maps.append([cells[i : i + n] for i in range(0, n * n, n)])
        word = take_word()
    return maps, integer(word, "k", 1, MAX_K)


def refuse_thousands(lines: list[Line]) -> None:
    """Refuse a short layout that is also whole if commas mark thousands, in k or in cells too."""
    text = "\n".join(line for _, line in lines)
    for pattern in GROUPED_K, f"{GROUPED_K}|{GROUPED_CELL}":
        if found := re.search(pattern, text):
            joined = re.sub(pattern, lambda match: match[0].replace(",", ""), text)
            try:
                read_short(Reader(enumerate(tokens(joined))))
            except BadInput:
                continue
            number, _ = lines[text.count("\n", 0, found.start())]
            doubt = f"the comma in {quote(found[0])} could part numbers or mark thousands"
            raise BadInput(f"line {number}: {doubt}; drop it, or add a space")


def parse(text: str) -> tuple[list[Map], int]:
    """Return the maps and k. One number on the first line means the short layout."""
    title, first, rest = read_lines(text)
    is_short = len(list(islice(tokens(first[1]), 2))) == 1
    lines = chain([first], rest)
    words = ((number, word) for number, line in lines for word in tokens(line))
    reader = Reader(words if is_short else lines)
    with skipping(title, (LIKE_SHORT if is_short else LIKE_CONTEST).search, CURE):
        try:
            parsed = read_short(reader) if is_short else read_contest(iter(reader.take, ""))
        except BadInput as error:
            raise BadInput(f"line {reader.number}: {error}") from None
    if is_short and "," in text:
        refuse_thousands([first, *read_lines(text)[2]])
    return parsed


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

BASE, NOWHERE = 0, -1  # as an index, -1 is a spare cell, with no coins or stones
BASE_BIT, EXIT_BIT = 0b01, 0b10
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
        self.n, self.width = n, (w := n + 1)
        self.bit = [1 << c for c in range(n * w)]
        self.depth = [c // w + c % w for c in range(n * w)]
        name = {c: f"{c // w} {c % w}" for c in range(n * w) if c % w < n}
        self.moves = {  # each cell's neighbours, with the commands that go there
            c: {e: f"M {name[c]} {name[e]}" for e in (c - w, c - 1, c + 1, c + w) if e in name}
            for c in name
        }
        self.near = {c: self.mask(self.moves[c]) for c in name}
        self.all = self.mask(name)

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

    def route(self, c: int, goals: int, room: int) -> list[int]:
        """The layers from the mask `goals` out to c, less c's own; none if c is cut off."""
        here = self.bit[c]
        layers: list[int] = []
        for layer in self.spread(goals, room | here):
            if layer & here:
                return layers
            layers.append(layer)
        return []

    def lane(self, c: int, layers: list[int]) -> Iterator[int]:
        """One way on from c, down through the layers."""
        for layer in reversed(layers):
            c = (self.near[c] & layer).bit_length() - 1
            yield c

    def distances(self, sources: list[int], room: int) -> dict[int, bytearray]:
        """For each source, its distance to every cell of `room`.

        For speed, all searches run at once, each in its own strip of one long integer.
        """
        strip = (len(self.bit) + self.width) // 8 + 1  # bytes, with a spare row
        size = strip * len(sources)
        fronts = b"".join([self.bit[c].to_bytes(strip, "little") for c in sources])
        rooms = room.to_bytes(strip, "little") * len(sources)
        front, room, ones = (int.from_bytes(x, "little") for x in (fronts, rooms, b"\1" * size))
        planes = [0] * 8  # plane i collects bit i of the distances
        for steps, layer in enumerate(self.spread(front, room)):
            for i in cells_of(min(steps, FARTHEST)):
                planes[i] |= layer
        table = bytearray(8 * size)
        for j in range(8):  # bit j of each byte of a plane is one of the cells j, j + 8, ...
            column = sum(((plane >> j) & ones) << i for i, plane in enumerate(planes))
            table[j::8] = column.to_bytes(size, "little")
        return {c: table[8 * strip * i : 8 * strip * (i + 1)] for i, c in enumerate(sources)}


# ---- The world: the rules, and the plan so far ----


class Errand:
    """All that a unit means to do, so that two units can trade it in one swap."""

    def __init__(self, tour: Sequence[int] = ()) -> None:
        self.goal = NOWHERE  # a courier's goal is the base
        self.layers: list[int] = []  # one for each step left, the next one last
        self.tour = tour  # the mines still to empty, in order
        self.is_fetch = False


class Unit:
    def __init__(self, is_tank: bool) -> None:
        self.is_tank, self.cell, self.bag, self.errand = is_tank, BASE, 0, Errand()
        self.moved = 0  # the last round in which it moved


class World:
    """One game. Every command is carried out here, and joins the plan."""

    def __init__(self, grid: Grid, rows: Map, seed: int) -> None:
        amounts = [amount for row in rows for amount in (*row, 0)]
        self.grid, self.bit, self.near = grid, grid.bit, grid.near
        self.random = Random(seed).random if seed else None
        self.coins = [a if a > 0 else 0 for a in amounts]
        self.dig = [work_of(-a) if a < 0 else 0 for a in amounts]  # the stones, as work
        self.mines = grid.mask(c for c in grid.moves if self.coins[c])
        self.clear = grid.mask(c for c in grid.moves if not self.dig[c])
        self.vacant, self.settled = grid.all, 0  # settled: moved in this round
        self.at: dict[int, Unit] = {}
        self.farmers: list[Unit] = []
        self.tanks: list[Unit] = []
        self.money, self.left = START_COINS, sum(self.coins)  # left: on the map or in a bag
        self.work = sum(map(work_of, self.coins))  # at the start
        self.now = 1  # the round
        self.plan: Plan = []

    def noise(self) -> float:
        """A factor near 1, which makes games differ. Seed 0 has none."""
        return 1 + NOISE * (2 * self.random() - 1) if self.random else 1

    def send(self, unit: Unit, goal: int) -> None:
        """Set a unit's goal and way. With nowhere to go, it takes its bag home or stays idle."""
        errand = unit.errand
        errand.goal = goal = BASE if goal == NOWHERE and unit.bag else goal
        room = self.grid.all ^ BASE_BIT if unit.is_tank else self.clear
        if goal == BASE and (room >> self.grid.width) & 0b111 == 0b111:
            room &= ~EXIT_BIT  # the three cells round it are clear, so leave it to emptied farmers
        errand.layers = [] if goal == NOWHERE else self.grid.route(unit.cell, self.bit[goal], room)

    def recruit(self, unit: Unit) -> None:
        (self.tanks if unit.is_tank else self.farmers).append(unit)
        self.at[BASE] = unit
        self.vacant ^= BASE_BIT
        self.money -= PRICE
        self.plan.append("R TANK" if unit.is_tank else "R FARMER")

    def step(self, unit: Unit, target: int) -> None:
        source, there = unit.cell, self.bit[target]
        self.at[target] = self.at.pop(source)
        self.vacant ^= self.bit[source] | there
        self.settled |= there
        self.plan.append(self.grid.moves[source][target])
        unit.cell, unit.moved = target, self.now

    def end_rounds(self, count: int) -> None:
        """Let every unit work where it stands, and bank the bag on the base."""
        coins, dig, most = self.coins, self.dig, HANDFUL * count
        for unit in self.farmers:
            if amount := coins[unit.cell]:
                if amount > most:
                    amount = most
                else:
                    self.mines ^= self.bit[unit.cell]
                coins[unit.cell] -= amount
                unit.bag += amount
        for unit in self.tanks:
            if dig[unit.cell] > count:
                dig[unit.cell] -= count
            else:
                dig[unit.cell] = 0
                self.clear |= self.bit[unit.cell]
        if (guest := self.at.get(BASE)) and guest.bag:
            self.money += guest.bag
            self.left -= guest.bag
            guest.bag = 0
            self.send(guest, NOWHERE)
        self.plan += ["="] * count
        self.now, self.settled = self.now + count, 0


# ---- Traffic ----


def steps_left(unit: Unit | None) -> int:
    return len(unit.errand.layers) if unit else 0


def can_trade(unit: Unit, other: Unit) -> bool:
    """Errands pass between units of a kind, but a courier's only to a busy farmer with a bag."""
    if other.errand.goal == BASE:
        unit, other = other, unit
    if unit.errand.goal != BASE:
        return unit.is_tank == other.is_tank
    return other.errand.goal > BASE and other.bag > 0 and not unit.errand.is_fetch


class Traffic(World):
    """Moves the units along their errands. Nothing else moves a unit.

    A blocked unit trades errands with its blocker, which is as good as passing, or shoves it.
    Progress rests on the leader: the courier, or else the unit, nearest its goal.

    1. Nobody trades with him or shoves him, and once held up he moves first and may shove anyone.
    2. So he gains a step if the pocket beyond his blocker has a vacant cell for each step left.
    3. If not, he shoves the blocker out of it, and backs out to a fork if need be.
    4. If a courier is held up for long, all other farmers halt, so none refills the pocket.

    With a spot for each other unit he thus gets home. Till there are spots he waits for the tanks.
    """

    couriers: Sequence[Unit] = ()  # nearest home first
    leader: Unit | None = None
    delays = 0  # rounds without a step gained, since a leader last arrived
    is_stuck = False  # after too many of them

    def move_all(self, enlist: Callable[[], Unit | None]) -> None:
        """A round's moves. Couriers come last, so that the recruits from `enlist` get out."""
        walkers = [u for u in self.tanks + self.farmers if u.errand.layers]
        self.couriers = sorted([u for u in walkers if u.errand.goal == BASE], key=steps_left)
        self.is_stuck = self.delays > PATIENCE * self.grid.n
        if self.is_stuck and self.leader in self.couriers:
            self.halt_all_but(self.leader)
        else:
            self.leader = min(self.couriers or walkers, key=steps_left, default=None)
        before = steps_left(self.leader)
        if self.leader and self.delays:
            self.give_turn(self.leader)
        for unit in walkers:
            if unit.errand.goal != BASE and self.walk(unit):
                self.give_turn(unit)
        while self.money >= PRICE and BASE not in self.at and (recruit := enlist()):
            self.recruit(recruit)
            self.give_turn(recruit)
        for unit in self.couriers:
            if self.walk(unit):
                self.give_turn(unit)
        if not steps_left(self.leader):
            self.delays = 0
        elif steps_left(self.leader) >= before:
            self.delays += 1

    def halt_all_but(self, leader: Unit) -> None:
        """Give him the shortest way home, and count all other farmers as having moved."""
        leader.errand.layers = self.grid.route(leader.cell, BASE_BIT, self.clear)
        for unit in self.farmers:
            if unit is not leader:
                unit.moved = self.now

    def give_turn(self, unit: Unit) -> None:
        """Hand an errand on from blocker to blocker, until its holder walks or must insist."""
        givers = []
        while taken := self.walk(unit) & ~self.settled:
            others = [self.at[c] for c in cells_of(taken) if self.at[c] is not self.leader]
            for other in others:
                self.walk(other)
            if taken & self.vacant:
                continue
            taker = next((other for other in others if can_trade(unit, other)), None)
            if not taker:
                self.insist(unit, others)
                break
            unit.errand, taker.errand = taker.errand, unit.errand
            taker.errand.layers.pop()  # the errand is a step nearer, so this loop ends
            self.send(unit, unit.errand.goal)
            if unit is self.leader:
                self.leader = taker
            givers.append(unit)
            unit = taker
        while givers:
            self.walk(givers.pop())

    def walk(self, unit: Unit) -> int:
        """Take a step, if one is due. Return the cells ahead if all are taken, or else 0."""
        errand = unit.errand
        if not errand.layers or unit.moved == self.now:
            return 0
        ahead = self.near[unit.cell] & errand.layers[-1]
        if not (free := ahead & self.vacant):
            return ahead
        # A step onto work gets a round of it for nothing.
        free = (free & (~self.clear if unit.is_tank else self.mines)) or free
        if errand.goal != BASE:  # out along the top and home along the left
            free &= -free  # the lowest bit
        errand.layers.pop()
        self.step(unit, free.bit_length() - 1)
        return 0

    def insist(self, unit: Unit, others: list[Unit]) -> None:
        """Take the place of one of the `others`. Failing that, a tank walks round them."""
        if unit.errand.goal == BASE and unit is not self.leader:  # couriers wait in file
            others = [other for other in others if other.errand.goal != BASE]
        if not any(self.make_way(unit, other) for other in others) and unit.is_tank:
            detour = self.grid.route(unit.cell, self.bit[unit.errand.goal], self.vacant)
            unit.errand.layers = detour or unit.errand.layers
        self.walk(unit)

    def make_way(self, unit: Unit, other: Unit) -> bool:
        """Shove `other` towards a vacant spot, with the least force that does it."""
        grid, errand, leader = self.grid, unit.errand, self.leader or unit
        lane = grid.mask(grid.lane(unit.cell, errand.layers)) | BASE_BIT
        here = self.bit[unit.cell]
        room = self.clear & ~(self.settled | here | self.bit[leader.cell])
        spots = room & self.vacant & ~lane
        rooms = [room & ~grid.mask([u.cell for u in self.couriers])]
        if errand.goal != BASE or unit is leader:
            rooms.append(room)  # drive couriers back, or they would choke the base
        if unit is leader and self.delays and not unit.is_tank:
            pocket = sum(grid.spread(self.bit[errand.goal], room & ~self.bit[other.cell]))
            if area(pocket & self.vacant) < steps_left(unit):
                spots &= ~pocket
                rooms.append(room | here)  # he backs out
        return any(self.shove(other, spots, room) for room in rooms)

    def shove(self, first: Unit, spots: int, room: int) -> bool:
        """Move a unit, and the file before it, a step towards the nearest of the `spots`."""
        layers, file = self.grid.route(first.cell, spots, room), [first.cell]
        for c in self.grid.lane(first.cell, layers):
            file.append(c)
            if c not in self.at:
                break
        while len(file) > 1:
            target = file.pop()
            unit = self.at[file[-1]]
            self.step(unit, target)
            self.send(unit, unit.errand.goal)
        return bool(layers)


# ---- Roads ----


def cheap_ways(grid: Grid, costs: Sequence[float]) -> dict[int, int]:
    """Each cell's parent in a tree from the base, nearest cells first.

    It is Dijkstra's, but a cell passes on only part of its cost, so that roads share the holes
    in a wall. A cell costs the same from every side, so its first offer is best.
    """
    parent, heap = {BASE: BASE}, [(0.0, BASE)]
    while heap:
        distance, c = heappop(heap)
        distance += DETOUR - SHARING * costs[c]
        for e in grid.moves[c]:
            if e not in parent:
                parent[e] = c
                heappush(heap, (distance + costs[e], e))
    return parent


def bypass(world: World, parent: dict[int, int], toll: float) -> Iterator[int]:
    """A second way along the trunk. It digs up to `toll` to avoid each of its cells."""
    behind = [work_of(amount) for amount in world.coins]  # the work a cell leads to
    for c in reversed(parent):
        behind[parent[c]] += behind[c]
    trunk = [c for c in parent if 2 * behind[c] > world.work] or [BASE]
    second = cheap_ways(world.grid, [toll if c in trunk else d for c, d in enumerate(world.dig)])
    c = trunk[-1]
    while c != BASE:
        yield c
        c = second[c]


def survey(world: World, limit: float, share: float) -> list[float]:
    """For each cell, the steps that a tank would walk to dig it; 0 off the roads."""
    grid, coins = world.grid, world.coins
    parent = cheap_ways(grid, [dig * world.noise() for dig in world.dig])
    jobs = [URGENCY * (work_of(a) + d) if a else 0 for a, d in zip(coins, grid.depth)]
    for i, c in enumerate([c for c in parent if coins[c] > RICH][:FIRST_MINES]):
        jobs[c] += HEAD_START * (FIRST_MINES - i)  # growth comes first
    for c in reversed(parent):  # a cell is as pressing as the longest job behind it
        jobs[parent[c]] = max(jobs[parent[c]], jobs[c])
    yard = [c for c in parent if grid.depth[c] ** 2 < YARD * limit and world.dig[c] < limit]
    for c in chain(yard, bypass(world, parent, share * limit)):
        jobs[c] = max(jobs[c], HEAD_START)
    return jobs


class Roads:
    """The tanks' work. After the roads they dig on, which makes spots and takes up none."""

    def __init__(self, world: World, share: float) -> None:
        self.world, grid = world, world.grid
        limit = ROOM * sqrt(world.work) if share else 0  # or no yard is dug
        stones = list(cells_of(grid.all ^ world.clear))
        worth = survey(world, limit, share) if stones else []
        self.cells = grid.mask(c for c in stones if worth[c])  # the stones that must go
        light = grid.mask(c for c in stones if world.dig[c] < limit)
        self.clearable = self.cells | light if self.cells else 0  # with no road, no tank comes
        for c in stones:
            worth[c] = worth[c] or SLOPE * (sqrt(grid.n) - grid.depth[c]) - world.dig[c]
        self.order = {c: loss for loss, c in sorted((-worth[c], c) for c in stones)}

    def act(self) -> None:
        for tank in self.world.tanks:
            if not self.world.dig[tank.errand.goal]:
                self.order.pop(tank.errand.goal, None)
                self.direct(tank)

    def direct(self, tank: Unit) -> None:
        """Send a tank to the stones whose worth most exceeds the walk."""
        world, w = self.world, self.world.grid.width
        claimed = {other.errand.goal for other in world.tanks}
        (row, column), least, goal = divmod(tank.cell, w), inf, NOWHERE
        for c, loss in self.order.items():  # best first
            if loss >= least:
                break
            if world.dig[c] and c not in claimed:
                loss += abs(c // w - row) + abs(c % w - column)
                if loss < least:
                    least, goal = loss, c
        world.send(tank, goal)


# ---- Growth ----


def size_fleet(roads: Roads, style: Style) -> tuple[int, int]:
    """The farmers and tanks to buy."""
    world, n = roads.world, roads.world.grid.n
    farmer_factor, tank_factor, _ = style
    layers = world.grid.spread(BASE_BIT, world.clear | roads.clearable)
    spots = sum(area(layer) - 1 for layer in layers)
    units = (START_COINS + world.left) // PRICE
    digging = sum(world.dig[c] for c in cells_of(roads.cells))
    tanks = min(ceil(tank_factor * TANKS * sqrt(digging) * (1 + world.work / CROWD)), n)
    # F farmers mine for work / F rounds and file home in F more, so F is near sqrt(work).
    ideal = min(sqrt(world.work) - COMMUTE * n, area(world.clear | roads.cells) / ELBOW)
    wanted = round(farmer_factor * min(max(ideal, FEWEST), spots + 1))
    farmers = max(1, min(wanted, area(world.mines), units - 1 if tanks else units))
    return farmers, min(tanks, units - farmers)


class Growth:
    """The first phase: fetch the coins that buy the fleet. Spare farmers start on long jobs."""

    def __init__(self, roads: Roads, style: Style) -> None:
        self.roads, self.world = roads, (world := roads.world)
        self.max_farmers, self.max_tanks = size_fleet(roads, style)
        coins, depth = world.coins, world.grid.depth
        self.jobs = sorted(world.grid.moves, key=lambda c: -coins[c] - FAR_FIRST * depth[c])
        self.reach = BASE_BIT  # where farmers can get to
        self.owed = 0  # for the fleet, beyond the coins at the base and with couriers

    def is_over(self) -> bool:
        """Once all farmers are there, and can get to all mines."""
        return len(self.world.farmers) == self.max_farmers and not self.world.mines & ~self.reach

    def act(self) -> None:
        """Hand out errands, and call back full fetches."""
        world = self.world
        self.owed = PRICE * (self.max_farmers + self.max_tanks - len(world.at)) - world.money
        self.owed -= sum([u.bag for u in world.farmers if u.errand.goal == BASE])
        self.reach = sum(world.grid.spread(self.reach, world.clear))
        for unit in world.farmers:
            errand = unit.errand
            is_awaited = errand.is_fetch and unit.bag >= PRICE and self.owed > 0
            if errand.goal != BASE and not world.coins[errand.goal]:
                world.send(unit, BASE if is_awaited else self.choose(unit))
            elif is_awaited and not errand.layers:
                load = LOAD * (world.grid.depth[unit.cell] + 2) * world.noise()
                if unit.bag >= load:
                    world.send(unit, BASE)

    def unclaimed(self) -> int:
        world = self.world
        return world.mines & self.reach & ~world.grid.mask({u.errand.goal for u in world.farmers})

    def choose(self, unit: Unit) -> int:
        """A farmer leaves the base on a fetch, unless those under way should pay for the fleet."""
        if not (free := self.unclaimed()):
            return NOWHERE
        if unit.cell == BASE:
            unit.errand.is_fetch = HOPE * len(fetchers(self.world)) < self.owed
            if not unit.errand.is_fetch:
                return next(c for c in self.jobs if free & (1 << c))
        return self.nearest(unit.cell, free)

    def nearest(self, start: int, mines: int) -> int:
        """The nearest of the `mines`, where a poor one counts as farther."""
        world, least, goal = self.world, inf, NOWHERE
        for steps, layer in enumerate(world.grid.spread(1 << start, self.reach)):
            if steps >= least:
                break
            for c in cells_of(layer & mines):
                loss = (steps + GREED * max(0, RICH - world.coins[c])) * world.noise()
                if loss < least:
                    least, goal = loss, c
        return goal

    def enlist(self) -> Unit | None:
        """The unit to buy, if it has an errand. A farmer also needs a vacant gate."""
        world, unit = self.world, Unit(self.wants_tank())
        if unit.is_tank:
            self.roads.direct(unit)
        elif len(world.farmers) < self.max_farmers and world.near[BASE] & world.vacant:
            world.send(unit, self.choose(unit))
        return unit if unit.errand.layers else None

    def wants_tank(self) -> bool:
        """Tanks keep pace with the farmers."""
        world = self.world
        farmers, tanks = len(world.farmers), len(world.tanks)
        if tanks >= min(self.max_tanks, area(self.roads.cells & ~world.clear)):
            return False
        if farmers > 1 or farmers == self.max_farmers:
            return tanks / self.max_tanks < TANK_PACE * farmers / self.max_farmers
        # Two farmers go first only if they can pass, and will not soon idle on the base.
        rich = sum(world.coins[c] > RICH for c in cells_of(self.unclaimed()))
        is_open = rich >= FIRST_MINES and not world.near[BASE] & ~world.clear
        return not tanks and not (is_open if farmers else self.unclaimed())


def fetchers(world: World) -> list[Unit]:
    return [u for u in world.farmers if u.errand.is_fetch and u.errand.goal > BASE]


# ---- Harvest ----


@lru_cache(CACHED)
def weight(end: int) -> int:
    return int(end**STEEPNESS)


def tour_ends(lengths: list[int]) -> list[tuple[int, int]]:
    """Each tour's end and its index, the earliest first.

    The base takes one bag a round, so the farmer who is home i-th from last holds the game up
    until his tour's length + i: its end.
    """
    order = sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True)
    return sorted([(lengths[tour] + i, tour) for i, tour in enumerate(order)])


def deal(world: World) -> list[list[Leg]]:
    """A tour for each farmer, with each mine put where it adds least to the weights of the ends.

    A weight is a high power, so their sum is a smooth maximum that rewards any shorter tour.
    """
    starts = [unit.cell for unit in world.farmers]
    # A farmer mines as he arrives, so he stays a round less than the work.
    stays = {c: work_of(world.coins[c]) - 1 for c in cells_of(world.mines)}
    distance = world.grid.distances([*{*stays, *starts}], world.clear)
    tours = [[(c, BASE, distance[c][BASE])] for c in starts]
    lengths = [distance[c][BASE] + stays.pop(c, 0) for c in starts]  # he finishes his mine
    ends = tour_ends(lengths)
    for c in sorted(stays, key=lambda c: -(stays[c] + distance[c][BASE]) * world.noise()):
        row, stay = distance[c], stays[c]
        least, shortest = inf, 2 * FARTHEST + 1  # longer than any detour
        for end, tour in ends:  # a tour that ends later can only win by a shorter detour
            if shortest <= 0 or (stay and weight(end + stay) - weight(end) >= least):
                break
            for a, b, direct in tours[tour]:
                if (detour := row[a] + row[b] - direct) < shortest:
                    shortest, added = detour, weight(end + stay + detour) - weight(end)
                    if added < least:
                        least, best = added, (tour, a, b, direct)
        tour, a, b, direct = best
        i = tours[tour].index((a, b, direct))
        tours[tour][i : i + 1] = (a, c, row[a]), (c, b, row[b])
        if least:
            lengths[tour] += row[a] + row[b] - direct + stay
            ends = tour_ends(lengths)
    return tours


class Harvest:
    """The second phase: each farmer empties the mines of his tour and goes home."""

    def __init__(self, world: World) -> None:
        self.world = world
        for unit, legs in zip(world.farmers, deal(world)):
            unit.errand = Errand([c for c, _, _ in legs])

    def act(self) -> None:
        world = self.world
        for unit in world.farmers:
            errand = unit.errand
            if not world.coins[errand.goal] and errand.goal != BASE and (errand.tour or unit.bag):
                errand.tour = [c for c in errand.tour if world.coins[c]]
                world.send(unit, errand.tour[0] if errand.tour else NOWHERE)

    def enlist(self) -> None:
        """Nobody: the fleet is complete."""


# ---- One game ----

grid_of = lru_cache(1)(Grid)


def lull(world: Traffic) -> int:
    """The rounds in which nobody will move. They pass at once, as amounts can be huge."""
    if world.settled or (not world.is_stuck and (world.leader or fetchers(world))):
        return 1
    busy = [work_of(world.coins[u.cell]) for u in world.farmers]
    return min(filter(None, busy + [world.dig[u.cell] for u in world.tanks]), default=1)


def play(rows: Map, style: Style, seed: int, deadline: float, limit: int) -> World:
    """Play until a win, a jam, the deadline or `limit` commands."""
    world = Traffic(grid_of(len(rows)), rows, seed)
    roads = Roads(world, share=style[-1])
    phase: Growth | Harvest = Growth(roads, style)
    audit, undone = 0, inf
    while world.left and world.now < deadline and len(world.plan) < limit:
        if world.now >= audit:
            before, undone = undone, world.left + sum(world.coins) + sum(world.dig)
            if undone == before:
                break  # a jam
            audit = world.now + 2 * len(world.coins) * (len(world.at) + 1)  # a round trip for each
        if isinstance(phase, Growth) and phase.is_over():
            phase = Harvest(world)
        roads.act()
        phase.act()
        world.move_all(phase.enlist)
        world.end_rounds(lull(world))
    return world


# ---- Search ----

STYLES: list[Style] = [
    (1, 1, 0.35),
    (0.75, 0.6, 0),
    (1.3, 1.6, 0.6),
    (0.5, 1, 0.35),
    (0.75, 1, 0.6),
    (0, 0.6, 0),  # one farmer, who has no other to pass
]
POOL, PER_MAP = 18_000, 500  # moves for a file, about ten contest games, and more for each map
RETRY = 6  # the effort that we go on to while T * k is missed


class Record:
    """A map's best game so far."""

    def __init__(self, rows: Map) -> None:
        self.rows, self.rounds, self.games, self.style = rows, inf, 0, STYLES[0]
        self.plan: Plan = []

    def play_next(self, limit: int) -> int:
        """Play the next style, or the best with a new seed. Return the game's cost, in moves."""
        style = STYLES[self.games] if self.games < len(STYLES) else self.style
        world = play(self.rows, style, self.games, self.rounds - 1, limit)
        if not world.left and len(world.plan) < limit:
            self.plan, self.rounds, self.style = [*world.plan, "==="], world.now, style
        elif not self.plan and style == STYLES[-1]:
            raise GaveUp(f"gave up: the plan is over the limit of {MAX_COMMANDS:,} commands")
        self.games += 1
        return len(world.plan) - world.now + len(world.coins)


def least_k(records: list[Record]) -> int:
    return ceil(sum(record.rounds for record in records) / len(records))


def search(records: list[Record], k: int, effort: int) -> None:
    """Play one fixed series of games, of which more effort only plays more."""
    queue = [(-inf, i, record) for i, record in enumerate(records)]  # by rounds for each game
    spent, pool, spare = 0, inf, MAX_COMMANDS
    while spent < pool * effort or (spent < pool * RETRY and least_k(records) > k):
        _, i, record = heappop(queue)
        spare += len(record.plan)
        spent += record.play_next(spare)
        spare -= len(record.plan)
        heappush(queue, (-record.rounds / record.games, i, record))
        if pool == inf and records[-1].plan:
            pool = min(POOL + PER_MAP * len(records), len(STYLES) * spent)  # less for tiny inputs
            pool = max(pool, spent)
        if spent > 2 * POOL:
            show_progress(f"coins: {spent:,} moves tried")


def check_effort(effort: object) -> None:
    if not isinstance(effort, int) or not 1 <= effort <= MAX_EFFORT:
        raise BadInput(f"effort must be a whole number from 1 to {MAX_EFFORT}")


def solve(parsed: tuple[list[Map], int], *, effort: int = 1) -> list[Plan]:
    """Return each map's commands. If they miss T * k, try harder, and then raise GaveUp."""
    check_effort(effort)
    check_task(parsed)
    maps, k = parsed
    records = [Record(rows) for rows in maps]
    try:
        search(records, k, effort)
    finally:
        show_progress("")
    if least_k(records) > k:
        raise GaveUp(f"gave up: the plan is over T * k rounds; it needs k = {least_k(records)}")
    return [record.plan for record in records]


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
