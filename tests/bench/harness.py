"""What the three benchmarks share: the unit of time, measuring, tables and optional cases."""

from __future__ import annotations

import csv
import math
import statistics
import time
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import checkers
from checkers.judging.building import command_for

SLICES = 40  # beside each run, one such part of the unit's loop is timed


def _yardstick(parts=1):
    """The CPU seconds of a fixed loop of 3,000,000 turns, judged from one of so many parts."""
    start = time.process_time()
    seen, x = {}, 1
    for i in range(3_000_000 // parts):
        x = (x * 1103515245 + 12345) & 0xFFFFFFFFFFFF
        seen[x >> 38] = i
    return (time.process_time() - start) * parts


@lru_cache(maxsize=None)
def unit():
    """A typical unit of this run, in seconds."""
    return statistics.median(_yardstick() for _ in range(3))


class Measure(NamedTuple):
    verdict: str  # AC, WA, PE, TLE, MLE or RE
    cost: int | None
    units: float  # the whole process's CPU time
    seconds: float
    memory: float  # the peak, in MB
    message: str
    output: str

    @property
    def ok(self):
        return self.verdict == "AC"


def measure(problem, text, *options, solver=None, max_units=60, max_memory=1024, streams=False):
    """Run our solver, or the command `solver`, with these options as a real process.

    A shared machine's speed drifts, so the unit is taken afresh just before and after.
    """
    before = _yardstick(SLICES)
    run = checkers.run(
        problem,
        text,
        [*command_for(problem, solver), *map(str, options)],
        time_limit=max_units * unit(),
        memory_limit=max_memory,
        streams=streams,
    )
    units = 2 * run.cpu / (before + _yardstick(SLICES))
    memory = math.nan if run.memory is None else run.memory
    output = run.output.decode(errors="replace")
    return Measure(run.verdict, run.cost, units, run.cpu, memory, run.message, output)


def seconds(runs):
    return max(run.seconds for run in runs)


def print_table(title, header, rows):
    """Print a Markdown table. Floats get two decimals, and None a dash."""

    def cell(value):
        return "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)

    table = [[cell(value) for value in row] for row in [header, *rows]]
    widths = [max(3, *map(len, column)) for column in zip(*table)]
    table.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    print(f"\n{title}\n")
    for first, *rest in table:
        cells = [first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]
        print(f"| {' | '.join(cells)} |", flush=True)


class Case(NamedTuple):
    name: str
    text: str  # as a solver reads it
    known: int | None  # the table's second column: the shortest, or a published, length


def read_table(path):
    """The cases of a table with the columns name, a length, and `board` or `tiles`."""
    cases = []
    header, *rows = csv.reader(Path(path).read_text().splitlines(), delimiter="\t")
    for name, known, board in rows:
        if header[2] == "board":
            lines = board.split("/")
        else:
            tiles = board.split()
            n = math.isqrt(len(tiles))
            lines = [f"{n} {n}", *(" ".join(tiles[r * n : r * n + n]) for r in range(n))]
        cases.append(Case(name, "\n".join(lines) + "\n", int(known) if known else None))
    return cases


def public_cases(folder, table):
    """The cases of a table of other people's boards; none if it is not in the user's folder."""
    paths = Path(folder).glob(f"{table}.tsv") if folder else []
    return [case for path in paths for case in read_table(path)]
