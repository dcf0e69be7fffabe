"""Maps for the tests, and the checker's word on a plan for one."""

from math import inf

from hypothesis import strategies as st

import checkers
import coins


def text_of(*maps, k=10**9):
    rows = [[len(maps), k], *(row for rows in maps for row in [[len(rows)], *rows])]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def generated(seed, kind, **sizes):
    return coins.parse(checkers.generate("coins", seed, kind, **sizes))[0]


def rounds(rows, plan):
    """The rounds of a plan, which the checker must accept."""
    report = checkers.check("coins", text_of(rows), coins.render([plan]))
    assert report.ok, report
    return report.cost


def played(rows, deadline=inf, style=coins.STYLES[0], seed=0):
    """The world after one game: by default the first, with no other to fall back on."""
    return coins.play(rows, style, seed, deadline, coins.MAX_COMMANDS)


def drawn(picture, wall=-100_000, mine=64):
    """A map from rows parted by spaces: # is a wall, $ a mine, and anything else is empty."""
    return [[{"#": wall, "$": mine}.get(mark, 0) for mark in row] for row in picture.split()]


def plain_distances(rows, start):
    distance, queue = {start: 0}, [start]
    for r, c in queue:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            inside = min(y, x) >= 0 and max(y, x) < len(rows)
            if inside and rows[y][x] >= 0 and (y, x) not in distance:
                distance[y, x] = distance[r, c] + 1
                queue.append((y, x))
    return distance


@st.composite
def any_map(draw, max_side=6):
    """Beyond the statement: any amounts, and empty cells."""
    n = draw(st.integers(1, max_side))
    amounts = st.integers(-12, 12) | st.integers(-600, 600)
    cells = [0, *draw(st.lists(amounts, min_size=n * n - 1, max_size=n * n - 1))]
    return [cells[i : i + n] for i in range(0, n * n, n)]
