"""Structured maps beyond the kinds of `gen`. A shape says which cells of a map are walls."""

from random import Random

import checkers
import coins
from checkers.coins.generators import HAND_MADE
from checkers.coins.inputs import STATEMENT_AMOUNTS


def maze(rng, n):
    """A random tree of corridors."""
    free, path = {(0, 0)}, [(0, 0)]
    while path:
        r, c = path[-1]
        ahead = [(r - 2, c), (r + 2, c), (r, c - 2), (r, c + 2)]
        ahead = [cell for cell in ahead if min(cell) >= 0 and max(cell) < n and cell not in free]
        if ahead:
            y, x = rng.choice(ahead)
            free |= {(y, x), ((r + y) // 2, (c + x) // 2)}
            path.append((y, x))
        else:
            path.pop()
    return lambda r, c: (r, c) not in free


def spiral(rng, n):
    """One corridor that winds inwards."""
    free, (r, c), (down, right) = {(0, 0)}, (0, 0), (0, 1)
    for length in [n - 1, *(side for side in range(n - 1, 0, -2) for _ in range(2))]:
        for _ in range(length):
            r, c = r + down, c + right
            free.add((r, c))
        down, right = right, -down
    return lambda r, c: (r, c) not in free


def neck(rng, n):
    """A corridor from the base, or from a room round it, to an open field."""
    room, end = rng.choice([0, 0, 2, 3]), rng.randint(4, 2 * n // 3)
    return lambda r, c: r < end and c > 0 and max(r, c) >= room


def corridor(rng, n):
    """A single corridor in solid rock, straight or bent."""
    bend = rng.choice([n, rng.randrange(n)])
    return lambda r, c: not ((c == 0 and r <= bend) or r == bend)


def islands(rng, n):
    """Patches of open ground in solid rock."""
    patches = [(rng.randrange(n), rng.randrange(n), rng.randint(1, 3)) for _ in range(n // 3)]
    return lambda r, c: all(abs(r - y) + abs(c - x) > radius for y, x, radius in patches)


def diagonals(rng, n):
    """Diagonal walls without a door."""
    period, slope = rng.randint(3, 6), rng.choice([1, 1, -1])
    return lambda r, c: (r + slope * c) % period == 1


def field(rng, n):
    """No walls at all."""
    return lambda r, c: False


SHAPES = {
    shape.__name__: shape for shape in [maze, spiral, neck, corridor, islands, diagonals, field]
}
STRUCTURED = [*HAND_MADE, *SHAPES]


def shaped(shape, rng, n, heavy):
    """Walls of a shape, among the contest's amounts or among the richest mines alone."""
    is_wall = shape(rng, n)
    amounts = rng.choice([STATEMENT_AMOUNTS, STATEMENT_AMOUNTS, [max(STATEMENT_AMOUNTS)]])
    rows = [[-heavy if is_wall(r, c) else rng.choice(amounts) for c in range(n)] for r in range(n)]
    rows[0][0] = 0
    return rows if rng.random() < 0.5 else [list(column) for column in zip(*rows)]


def structured(seed, kind, maps=1, side=20, heavy=512):
    """Maps of any kind in STRUCTURED."""
    if kind in HAND_MADE:
        text = checkers.generate("coins", seed, kind, maps=maps, side=side, heavy=heavy)
        return coins.parse(text)[0]
    rng = Random(seed)
    return [shaped(SHAPES[kind], rng, side, heavy) for _ in range(maps)]
