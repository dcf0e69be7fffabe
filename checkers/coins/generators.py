"""Maps for coin transport. Outside the contest's subtasks, k is ample: it probes legality."""

from __future__ import annotations

from random import Random
from typing import Callable

from checkers.coins.inputs import (
    MAX_AMOUNT,
    MAX_MAPS,
    MAX_SIDE,
    STATEMENT_AMOUNTS,
)
from checkers.coins.rules import BASE, HANDFUL, Grid, Task
from checkers.core.game import Size

SUBTASKS = {  # the share of stones p, and k
    1: (0.0, 9000),
    2: (0.0, 3500),
    3: (0.0, 1500),
    4: (0.0, 600),
    5: (0.0, 370),
    6: (0.3, 1000),
    7: (0.4, 1500),
    8: (0.5, 3500),
    9: (0.6, 1200),
    10: (0.7, 750),
}
SIZES = {
    "subtask": Size(1, len(SUBTASKS), "the contest's subtask, which sets p and k"),
    "maps": Size(1, MAX_MAPS, "T"),
    "side": Size(1, MAX_SIDE, "n"),
    "stones": Size(0.0, 1.0, "p, the share of cells with stones"),
    "heavy": Size(1, MAX_AMOUNT, "the stones in a wall's cell, or the coins in the huge mine"),
}

_HEAVY = -max(STATEMENT_AMOUNTS)
PEBBLE = -1  # the nearest thing to an empty cell that the statement allows


def _grid(side: int, amount: Callable[[int, int], int]) -> Grid:
    span = range(side)
    return tuple(tuple(0 if (r, c) == BASE else amount(r, c) for c in span) for r in span)


def _amount(rng: Random, stones: float = 0.0) -> int:
    return rng.choice(STATEMENT_AMOUNTS) * (-1 if rng.random() < stones else 1)


def ample(maps: list[Grid]) -> Task:
    """The maps with twice the rounds that two units need to work each cell by a trip of its own."""

    def rounds(grid: Grid) -> int:
        return sum(abs(amount) // HANDFUL + 4 * len(grid) for row in grid for amount in row)

    return Task(tuple(maps), k=2 * max(map(rounds, maps)))


def contest(rng: Random, subtask: int = 10, maps: int = 10, side: int = 20) -> Task:
    """the contest's exact distribution and k"""
    stones, k = SUBTASKS[subtask]
    return random(rng, maps, side, stones)._replace(k=k)


def random(rng: Random, maps: int = 10, side: int = 20, stones: float = 0.5) -> Task:
    """the contest's amounts with any share of stones"""
    return ample([_grid(side, lambda r, c: _amount(rng, stones)) for _ in range(maps)])


def tiny(rng: Random, maps: int = 10, side: int = 8) -> Task:
    """n from 1 to the side and p from 0 to 0.95: little room to pass"""
    shapes = [(rng.randint(1, side), rng.randint(0, 19) / 20) for _ in range(maps)]
    return ample([random(rng, 1, n, stones).maps[0] for n, stones in shapes])


def stony(rng: Random, maps: int = 10, side: int = 20) -> Task:
    """p = 0.95: few coins to pay for much digging"""
    return random(rng, maps, side, 0.95)


def buried_coin(rng: Random, maps: int = 10, side: int = 20) -> Task:
    """one coin behind heavy stones"""

    def grid() -> Grid:
        coin = rng.randint(side // 2, side - 1), rng.randint(side // 2, side - 1)
        return _grid(side, lambda r, c: 1 if (r, c) == coin else _HEAVY)

    return ample([grid() for _ in range(maps)])


def corridors(rng: Random, maps: int = 10, side: int = 20) -> Task:
    """coins in one-wide corridors between heavy stones, where units cannot pass each other"""

    def grid() -> Grid:
        doors = [rng.choice([0, side - 1, rng.randrange(side)]) for _ in range(side)]
        return _grid(side, lambda r, c: _HEAVY if r % 2 and c != doors[r] else _amount(rng))

    return ample([grid() for _ in range(maps)])


def checkerboard(rng: Random, maps: int = 10, side: int = 20) -> Task:
    """coins and stones alternate, so every coin is walled in"""
    return ample([_grid(side, lambda r, c: _amount(rng, (r + c) % 2)) for _ in range(maps)])


def poor(rng: Random, maps: int = 10, side: int = 20) -> Task:
    """one coin or one stone a cell: hardly money for a third unit"""
    return ample([_grid(side, lambda r, c: rng.choice([1, PEBBLE])) for _ in range(maps)])


def _drawn(rng: Random, side: int, heavy: int, is_wall: Callable[[int, int], bool]) -> Grid:
    """Walls among random amounts, half the time with rows and columns exchanged."""
    stones = rng.choice([0.0, 0.0, 0.3])
    grid = _grid(side, lambda r, c: -heavy if is_wall(r, c) else _amount(rng, stones))
    return grid if rng.random() < 0.5 else tuple(zip(*grid))


def walls(rng: Random, maps: int = 10, side: int = 20, heavy: int = 512) -> Task:
    """hand-made: a few straight walls across the map, each with one door or none"""

    def grid() -> Grid:
        rows = [rng.choice([1, 2, rng.randrange(side)]), rng.randrange(side), rng.randrange(side)]
        doors = {r: rng.choice([0, side - 1, rng.randrange(side), None]) for r in rows if r}
        return _drawn(rng, side, heavy, lambda r, c: r in doors and c != doors[r])

    return ample([grid() for _ in range(maps)])


def comb(rng: Random, maps: int = 10, side: int = 20, heavy: int = 512) -> Task:
    """hand-made: dead ends that branch off one spine"""

    def grid() -> Grid:
        period, spine = rng.choice([2, 2, 3]), rng.choice([0, 0, side // 2, side - 1])
        return _drawn(rng, side, heavy, lambda r, c: r % period == period - 1 and c != spine)

    return ample([grid() for _ in range(maps)])


def snake(rng: Random, maps: int = 10, side: int = 20, heavy: int = 512) -> Task:
    """hand-made: one corridor that winds over the whole map"""

    def grid() -> Grid:
        period, doors = rng.choice([2, 2, 3]), (side - 1, 0)

        def is_wall(r: int, c: int) -> bool:
            return r % period == period - 1 and c != doors[r // period % 2]

        return _drawn(rng, side, heavy, is_wall)

    return ample([grid() for _ in range(maps)])


def rooms(rng: Random, maps: int = 10, side: int = 20, heavy: int = 512) -> Task:
    """hand-made: square rooms, with a door in each wall"""

    def grid() -> Grid:
        period = rng.randint(3, 7)
        wall, door = period - 1, rng.randrange(period - 1)

        def is_wall(r: int, c: int) -> bool:
            return wall in (r % period, c % period) and door not in (r % period, c % period)

        return _drawn(rng, side, heavy, is_wall)

    return ample([grid() for _ in range(maps)])


def one_gate(rng: Random, maps: int = 10, side: int = 20, heavy: int = 512) -> Task:
    """hand-made: a wall round the base, or round its yard, with one way out"""

    def grid() -> Grid:
        ring = rng.choice([1, 1, 2, 3])
        gate = ring, rng.randrange(ring)
        return _drawn(rng, side, heavy, lambda r, c: max(r, c) == ring and (r, c) != gate)

    return ample([grid() for _ in range(maps)])


def huge_mine(rng: Random, maps: int = 10, side: int = 20, heavy: int = 512) -> Task:
    """hand-made: one cell holds a fortune, and each other a coin or a stone"""

    def grid() -> Grid:
        mine = rng.choice([(0, 1), (side - 1, side - 1), (side // 2, rng.randrange(side))])
        return _grid(side, lambda r, c: heavy if (r, c) == mine else rng.choice([1, PEBBLE]))

    return ample([grid() for _ in range(maps)])


HAND_MADE: dict[str, Callable[..., Task]] = {
    "walls": walls,
    "comb": comb,
    "snake": snake,
    "rooms": rooms,
    "one-gate": one_gate,
    "huge-mine": huge_mine,
}
KINDS: dict[str, Callable[..., Task]] = {
    "contest": contest,
    "random": random,
    "tiny": tiny,
    "stony": stony,
    "buried-coin": buried_coin,
    "corridors": corridors,
    "checkerboard": checkerboard,
    "poor": poor,
    **HAND_MADE,
}
