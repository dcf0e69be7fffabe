"""Maps for coin transport. Outside the contest's subtasks, k is ample: it probes legality."""

from __future__ import annotations

from itertools import product
from random import Random
from typing import Callable, Iterator

from checkers.coins.inputs import MAX_MAPS, MAX_SIDE, STATEMENT_AMOUNTS, STATEMENT_SIDE, render
from checkers.coins.rules import BASE, HANDFUL, Grid, Task
from checkers.core.game import Case, Size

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
}
SIDES = range(1, STATEMENT_SIDE + 1)

_HEAVY = -max(STATEMENT_AMOUNTS)
_PEBBLE = -1  # the nearest thing to an empty cell that the statement allows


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
    return ample([_grid(side, lambda r, c: rng.choice([1, _PEBBLE])) for _ in range(maps)])


KINDS: dict[str, Callable[..., Task]] = {
    "contest": contest,
    "random": random,
    "tiny": tiny,
    "stony": stony,
    "buried-coin": buried_coin,
    "corridors": corridors,
    "checkerboard": checkerboard,
    "poor": poor,
}


def examples() -> list[Task]:
    return [Task((((0, 16), (-8, -1)), ((0, -4), (-2, 8))), k=10)]


def suite() -> Iterator[Case]:
    for subtask in SUBTASKS:
        for letter in "ab":
            name = f"subtask-{subtask}{letter}"
            yield Case(name, render(contest(Random(name), subtask)).encode(), subtask)


def sample(rng: Random, side: int) -> Task:
    maps = rng.randint(1, 2)
    if rng.randint(0, 2) < 2:
        return random(rng, maps, side, rng.choice([0.0, 0.3, 0.5, 0.7, 0.95]))
    return rng.choice([poor, checkerboard, corridors, buried_coin])(rng, maps, side)


def _simpler(grid: Grid) -> Iterator[Grid]:
    """Smaller maps, then the same map with lighter cells: all of them, a row, or one."""
    n = len(grid)
    for side in sorted({side for side in (n // 2, n - 2, n - 1) if side > 0}):
        near, far = range(side), [0, *range(n - side + 1, n)]  # the base always stays
        for kept_rows, kept_columns in product([near, far], repeat=2):
            yield tuple(tuple(grid[r][c] for c in kept_columns) for r in kept_rows)
    rows = [{(r, c) for c in range(n)} for r in range(n)]
    parts = [set().union(*rows), *rows, *({(r, c)} for r in range(n) for c in range(n))]
    lighteners: list[Callable[[int], int]] = [
        lambda amount: _PEBBLE,
        lambda amount: 1 if amount > 0 else _PEBBLE,
        lambda amount: amount // 2 or 1,
    ]
    for part in parts:
        for lighten in lighteners:
            lighter = [list(row) for row in grid]
            for r, c in part - {BASE}:
                lighter[r][c] = lighten(grid[r][c])
            if (candidate := tuple(map(tuple, lighter))) != grid:
                yield candidate


def shrink(task: Task) -> Iterator[Task]:
    """Fewer maps, then simpler ones. k stays, and so stays ample."""
    maps = task.maps
    for index in range(len(maps) if len(maps) > 1 else 0):
        yield task._replace(maps=maps[:index] + maps[index + 1 :])
    for index, grid in enumerate(maps):
        for simpler in _simpler(grid):
            yield task._replace(maps=(*maps[:index], simpler, *maps[index + 1 :]))
