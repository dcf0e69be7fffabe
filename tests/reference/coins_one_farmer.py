"""Coin transport with one farmer: legal on any map, and far too slow for most subtasks.

A tank clears a snake through all the cells and stays at its end. Then the farmer follows.
"""

import sys

HANDFUL = 10


def walk(path, work):
    """Take the unit on the path's first cell along it, staying on each cell to do its work."""
    for source, target in zip(path, path[1:]):
        print("M", *source, *target)
        handfuls = (work.get(target, 0) + HANDFUL - 1) // HANDFUL
        print("=\n" * max(1, handfuls), end="")


def plan(grid):
    n = len(grid)
    snake = [(r, n - 1 - c if r % 2 else c) for r in range(n) for c in range(n)]
    coins = {(r, c): grid[r][c] for r, c in snake}
    before, last = snake[-2:]
    aside = (n - 2, last[1])
    home = [(r, before[1]) for r in reversed(range(n))] + snake[: before[1]][::-1]
    print("R TANK")
    walk(snake, {cell: -amount for cell, amount in coins.items()})
    print("R FARMER")
    walk(snake[:-1], coins)
    walk([last, aside], {})
    walk([before, last, before], {last: coins[last]})
    walk([aside, last], {})
    walk(home, {})


def main():
    numbers = map(int, sys.stdin.read().split())
    maps, _ = next(numbers), next(numbers)
    for _ in range(maps):
        n = next(numbers)
        grid = [[next(numbers) for _ in range(n)] for _ in range(n)]
        if n > 1:
            plan(grid)
        print("===")


if __name__ == "__main__":
    main()
