"""What the three benchmarks share: the unit of time, measuring, tables and optional cases."""

from __future__ import annotations

import csv
import math
import statistics
import subprocess
import sys
import time
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import checkers
from checkers.judging.building import command_for
from tests.checking.helpers import ROOT

NOTABLY = 1.15  # an input is listed if it got so much longer or slower than at another commit
LEAST_UNITS = 0.05  # a smaller difference in time is noise
RETIMINGS = 2  # of both versions, before an input is called slower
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
    name: str  # of the input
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


def measure(problem, case, *options, solver=None, max_units=200):
    """Run our solver, or the command `solver`, with these options as a real process.

    A shared machine's speed drifts, so the unit is taken afresh just before and after.
    """
    before = _yardstick(SLICES)
    run = checkers.run(
        problem,
        case.text,
        [*command_for(problem, solver), *map(str, options)],
        time_limit=max_units * unit(),
        memory_limit=1024,
    )
    units = 2 * run.cpu / (before + _yardstick(SLICES))
    memory = math.nan if run.memory is None else run.memory
    output = run.output.decode(errors="replace")
    return Measure(case.name, run.verdict, run.cost, units, run.cpu, memory, run.message, output)


class Bench:
    """One run of the benchmark. With `against`, each input also goes to that commit's solver."""

    def __init__(self, quick, boards, against):
        self.quick, self.boards, self.against = quick, boards, against
        self.folder = TemporaryDirectory()
        self.compared, self.worse = 0, []

    def _other(self, problem):
        path = Path(self.folder.name, f"{problem}.py")
        if not path.exists():
            shown = subprocess.run(
                ["git", "show", f"{self.against}:{problem}.py"], cwd=ROOT, stdout=subprocess.PIPE
            )
            if shown.returncode:
                sys.exit(f"{self.against!r} is no commit with {problem}.py")
            path.write_bytes(shown.stdout)
        return [sys.executable, path]

    def ours(self, problem, row, cases, *options):
        """Our solver's runs for a row of a table. It may give up, but it may never be wrong."""
        runs = []
        for case in cases:
            runs.append(run := measure(problem, case, *options))
            name = " ".join(map(str, [problem, row, case.name, *options]))
            if run.verdict in ("WA", "PE"):
                sys.exit(f"{name}: {run.verdict} {run.message}")
            if self.against:
                self._compare(problem, name, case, options, run)
        return runs

    def _compare(self, problem, name, case, options, run):
        other = measure(problem, case, *options, solver=self._other(problem))
        now, then = run.units, other.units
        for _ in range(RETIMINGS):
            if is_slower(now, then):
                now = min(now, measure(problem, case, *options).units)
                then = min(
                    then, measure(problem, case, *options, solver=self._other(problem)).units
                )
        self.compared += 1
        if other.ok and (not run.ok or run.cost > NOTABLY * other.cost or is_slower(now, then)):
            self.worse.append([name, other.cost, run.cost or run.verdict, then, now])

    def print_comparison(self):
        title = f"{len(self.worse)} of {self.compared} are over {NOTABLY - 1:.0%} longer or slower"
        header = ["Input", "Cost then", "Cost now", "Units then", "Units now"]
        print_table(f"{title} than at {self.against}", header, self.worse)


def is_slower(now, then):
    return now > max(NOTABLY * then, then + LEAST_UNITS)


def worst(values, form=".2f"):
    """The largest of some values, with the name of its input, from pairs of the two."""
    value, name = max(values, default=(None, None))
    return name and f"{value:{form}} ({name})"


USE = ["Units", "Slowest", "MB"]


def use(runs):
    """The columns USE: the mean time, the worst, and the peak memory."""
    slowest = worst((run.units, run.name) for run in runs)
    return [
        statistics.mean(run.units for run in runs),
        slowest,
        f"{max(run.memory for run in runs):.0f}",
    ]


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
    known: int | None = None  # the table's second column: the shortest, or a published, length


def generated(problem, seeds, kind=None, **sizes):
    return [Case(f"seed {seed}", checkers.generate(problem, seed, kind, **sizes)) for seed in seeds]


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
