"""The input of coin transport: reading both layouts, writing one, and the statement's limits."""

from __future__ import annotations

from itertools import chain, islice
from typing import Iterator

from checkers.coins.rules import BASE, Grid, Task, name
from checkers.core.text import (
    WORD,
    Line,
    data_lines,
    integer,
    integers,
    quote,
    require_end,
    require_range,
    words,
)

MAX_MAPS, MAX_SIDE, MAX_AMOUNT = 1000, 64, 100_000
STATEMENT_MAPS, STATEMENT_SIDE = 10, 20
STATEMENT_AMOUNTS = [1 << x for x in range(10)]

_NO_HEADER = "full n x n grids need a 'T k' line above them"


def parse(text: str) -> Task:
    first, rest = data_lines(text)
    if len(words(first[1], 2)) == 1:
        return _parse_short(chain([first], rest))
    return _parse_contest(first, rest)


def _parse_contest(first: Line, rest: Iterator[Line]) -> Task:
    count, k = integers(first, 2, "'T k'")
    require_range("T", count, 1, MAX_MAPS, f"line {first[0]}: ")
    if k < 1:
        raise ValueError(f"line {first[0]}: k is {k}, but must be at least 1")
    maps = tuple(_parse_grid(rest, index) for index in range(1, count + 1))
    require_end(rest, "the last map")
    return Task(maps, k)


def _parse_grid(rest: Iterator[Line], index: int) -> Grid:
    def read(count: int, what: str) -> tuple[list[int], str]:
        line = next(rest, None)
        return integers(line, count, f"{what} of map {index}"), f"line {line and line[0]}: "

    (n,), where = read(1, "the size n")
    require_range("n", n, 1, MAX_SIDE, where)
    grid = []
    for r in range(n):
        row, where = read(n, f"row {r}")
        if r == 0 and row[0] != 0:
            raise ValueError(f"{where}the base must be 0, not {row[0]}")
        require_range("an amount", max(row, key=abs), -MAX_AMOUNT, MAX_AMOUNT, where)
        grid.append(tuple(row))
    return tuple(grid)


def _signed_numbers(lines: Iterator[Line]) -> Iterator[tuple[str, int]]:
    """The short layout's numbers with their places. Either sign makes a number negative."""
    for number, line in lines:
        where = f"line {number}: "
        for match in WORD.finditer(line):
            word = match[0]
            signed = word[0] in "+-" and word[1:2].isdigit()
            try:
                value = -integer(word[1:]) if signed else integer(word)
            except ValueError as error:
                raise ValueError(f"{where}{error}") from None
            if value == 0:
                raise ValueError(f"{where}the short layout has no {quote(word)}; {_NO_HEADER}")
            yield where, value


def _parse_short(lines: Iterator[Line]) -> Task:
    numbers = _signed_numbers(lines)
    maps: list[Grid] = []
    where, n = next(numbers)
    while (following := next(numbers, None)) is not None:  # the very last number is k
        require_range("n", n, 1, MAX_SIDE, where)
        require_range("the number of maps", len(maps) + 1, 1, MAX_MAPS, where)
        *cells, (where, after) = following, *islice(numbers, n * n - 1)
        if len(cells) < n * n - 1:
            raise ValueError(
                f"{where}the file ends early: map {len(maps) + 1} needs {n * n - 1} cells, "
                "and k comes after the last map"
            )
        for place, amount in cells:
            require_range("an amount", amount, -MAX_AMOUNT, MAX_AMOUNT, place)
        flat = (0, *(amount for _, amount in cells))
        maps.append(tuple(flat[start : start + n] for start in range(0, n * n, n)))
        n = after
    if not maps:
        raise ValueError(f"{where}expected a map and then k, found one number")
    if n < 1:
        raise ValueError(f"{where}k must be a number without a sign")
    return Task(tuple(maps), k=n)


def render(task: Task) -> str:
    rows: list[tuple[int, ...]] = [(len(task.maps), task.k)]
    for grid in task.maps:
        rows += [(len(grid),), *grid]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def validate(task: Task) -> None:
    require_range("T", len(task.maps), 1, STATEMENT_MAPS)
    for index, grid in enumerate(task.maps, 1):
        require_range("n", len(grid), 1, STATEMENT_SIDE, f"map {index}: ")
        for r, row in enumerate(grid):
            for c, amount in enumerate(row):
                if (r, c) != BASE and abs(amount) not in STATEMENT_AMOUNTS:
                    raise ValueError(
                        f"map {index}: {name((r, c))} holds {amount}, "
                        "but amounts are powers of two from 1 to 512"
                    )
