"""Maps for `stress`: drawing some, and making them simpler."""

from __future__ import annotations

from itertools import product
from random import Random
from typing import Callable, Iterator

from checkers.coins.generators import (
    HAND_MADE,
    PEBBLE,
    buried_coin,
    checkerboard,
    corridors,
    poor,
    random,
)
from checkers.coins.inputs import STATEMENT_SIDE
from checkers.coins.rules import BASE, Grid, Task

SIDES = range(1, STATEMENT_SIDE + 1)


def sample(rng: Random, side: int) -> Task:
    maps = rng.randint(1, 2)
    if rng.random() < 0.5:
        return random(rng, maps, side, rng.choice([0.0, 0.3, 0.5, 0.7, 0.95]))
    kinds: list[Callable[..., Task]] = [
        poor,
        checkerboard,
        corridors,
        buried_coin,
        *HAND_MADE.values(),
    ]
    return rng.choice(kinds)(rng, maps, side)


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
        lambda amount: PEBBLE,
        lambda amount: 1 if amount > 0 else PEBBLE,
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
