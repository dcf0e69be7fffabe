"""A proven lower bound on a map's rounds. It treats tanks as free and units as never in the way.

Rounds count from 1, a cell's distance d is row + column, and a pick-up is one farmer's one round
on coins. We find the first round t by whose end all coins could be banked; `===` is one more.

1. A tank stands on a cell at the end of round d at the earliest, so a farmer can enter it in round
   d + (its stones' work), and no sooner than one round after he could be on a neighbour.
2. A cell gives one pick-up a round, and those banked by t were made by round t - d.
3. A farmer bought in round b, whose last deposit so far is in round e, is at distance d or more
   only at the ends of rounds b + d - 1 to e - d. Deposits fall in distinct rounds, and that count
   is convex in e - b, so its sum is greatest when the i-th farmer bought has e = t - i.
4. So for any d, the coins banked by t are at most what (2) allows nearer than d, plus 10 for each
   pick-up that (3) allows from d on. That caps the farmers in round t + 1, which feeds (3).
5. The game can end with t only if (2) empties every cell and (3) covers the work from every d on.
"""

from heapq import heappop, heappush
from itertools import count


def work(amount):
    return max(0, (amount + 9) // 10)


def first_rounds(grid):
    """Point 1: the first round at whose end a farmer could stand on each cell."""
    first, heap = {}, [(0, 0, 0)]
    while heap:
        time, r, c = heappop(heap)
        if (r, c) not in first:
            first[r, c] = time
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if min(y, x) >= 0 and max(y, x) < len(grid):
                    heappush(heap, (max(time + 1, y + x + work(-grid[y][x])), y, x))
    return first


def pick_ups(births, t, d):
    """Point 3."""
    return sum(max(0, t - i - b - 2 * d + 2) for i, b in enumerate(births))


def lower_bound(grid):
    rings = [[] for _ in range(2 * len(grid))]
    for (r, c), first in first_rounds(grid).items():
        if grid[r][c] > 0:
            rings[r + c].append((grid[r][c], first))
    totals = [sum(coins for coins, _ in ring) for ring in rings]
    works = [sum(work(coins) for coins, _ in ring) for ring in rings]
    distances = range(1, len(rings))
    births = [1, 1]
    for t in count():
        allowed = [
            sum(min(coins, 10 * max(0, t - d - first + 1)) for coins, first in ring)
            for d, ring in enumerate(rings)
        ]
        far = {d: pick_ups(births, t, d) for d in distances}
        if allowed == totals and all(far[d] >= sum(works[d:]) for d in distances):
            return t + 1
        banked = min(sum(allowed), *(sum(allowed[:d]) + 10 * far[d] for d in distances))
        births += [t + 1] * (2 + banked // 100 - len(births))
