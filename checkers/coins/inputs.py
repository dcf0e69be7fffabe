"""The input of coin transport: reading both layouts, writing one, and the statement's limits."""

from __future__ import annotations

import re
from itertools import chain, islice
from typing import Iterator

from checkers.coins.rules import BASE, Grid, Task, name
from checkers.core.basics import BadInput
from checkers.core.text import (
    WORD,
    Line,
    integer,
    integers,
    quote,
    require_end,
    require_range,
    words,
)
from checkers.core.titles import LETTER, Source

MAX_MAPS, MAX_SIDE, MAX_AMOUNT = 1000, 64, 100_000
STATEMENT_MAPS, STATEMENT_SIDE = 10, 20
STATEMENT_AMOUNTS = [1 << x for x in range(10)]

_NO_HEADER = "full n x n grids need a 'T k' line above them"
_CURE = "a remark goes after #"
# Titles that could be data. In the short layout: "2 maps", "n: 2", "cells 4 -8", but not "Test 2".
_LIKE_SHORT = re.compile(r"(^|[:=])[\s+-]*[0-9]|[0-9][\s,;]+[+-]?[0-9]")
_LIKE_CONTEST = re.compile(r"(?<![0-9.])0[\s,;]+-?[0-9]")  # a map's first row
# Numbers whose commas could mark thousands: 1,500,000 at the end, and 1,500 but not 8,512,256.
_GROUPED_K = r"\b[1-9][0-9]{0,2}(,[0-9]{3}){1,5}(?=\W*\Z)"
_GROUPED_CELL = r"\b(?<![0-9],)[1-9][0-9]{0,2},[0-9]{3}(?!,?[0-9])"


def parse(text: str) -> Task:
    source = Source(text, _CURE, comments=True)
    rest = map(_without_remark, source.rest)
    if len(words(source.first[1], 2)) == 1:
        with source.skipping_title(_LIKE_SHORT.search):
            task = _parse_short(chain([source.first], rest))
        if "," in text:
            _refuse_thousands([source.first, *Source(text, _CURE, comments=True).rest])
        return task
    with source.skipping_title(_LIKE_CONTEST.search):
        return _parse_contest(source.first, rest)


def _without_remark(line: Line) -> Line:
    if LETTER.search(line[1]):
        raise BadInput(f"line {line[0]}: {quote(line[1])} has a letter; {_CURE}")
    return line


def _parse_contest(first: Line, rest: Iterator[Line]) -> Task:
    count, k = integers(first, 2, "'T k'")
    require_range("T", count, 1, MAX_MAPS, f"line {first[0]}: ")
    if k < 1:
        raise BadInput(f"line {first[0]}: k is {k}, but must be at least 1")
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
            raise BadInput(f"{where}the base must be 0, not {row[0]}")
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
            except BadInput as error:
                raise BadInput(f"{where}{error}") from None
            if value == 0:
                raise BadInput(f"{where}the short layout has no {quote(word)}; {_NO_HEADER}")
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
            raise BadInput(
                f"{where}the file ends early: map {len(maps) + 1} needs {n * n - 1} cells, "
                "and k comes after the last map"
            )
        for place, amount in cells:
            require_range("an amount", amount, -MAX_AMOUNT, MAX_AMOUNT, place)
        flat = (0, *(amount for _, amount in cells))
        maps.append(tuple(flat[start : start + n] for start in range(0, n * n, n)))
        n = after
    if not maps:
        raise BadInput(f"{where}expected a map and then k, found one number")
    if n < 1:
        raise BadInput(f"{where}k must be a number without a sign")
    return Task(tuple(maps), k=n)


def _refuse_thousands(lines: list[Line]) -> None:
    """Refuse a short layout that is also whole if commas mark thousands, in k or in cells too."""
    text = "\n".join(line for _, line in lines)
    for pattern in _GROUPED_K, f"{_GROUPED_K}|{_GROUPED_CELL}":
        found = re.search(pattern, text)
        if found and _is_whole(re.sub(pattern, lambda match: match[0].replace(",", ""), text)):
            number, _ = lines[text.count("\n", 0, found.start())]
            raise BadInput(
                f"line {number}: the comma in {quote(found[0])} could part numbers or mark "
                "thousands; drop it, or add a space"
            )


def _is_whole(short_layout: str) -> bool:
    try:
        _parse_short(iter([(1, short_layout)]))
    except BadInput:
        return False
    return True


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
                    raise BadInput(
                        f"map {index}: {name((r, c))} holds {amount}, "
                        "but amounts are powers of two from 1 to 512"
                    )
