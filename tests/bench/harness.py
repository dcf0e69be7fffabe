"""What the three benchmarks share: the unit of time, measuring, tables and optional cases."""

from __future__ import annotations

import csv
import math
import statistics
import sys
import time
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import checkers
from checkers.judging.building import OURS, built
from checkers.judging.duel import ratio
from checkers.judging.limits import Limits
from checkers.judging.running import run_command
from checkers.registry import game_named

MEMORY = 1024  # MB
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


class Bench(ExitStack):
    """One run of the benchmark. With `against`, each input also goes to that commit's solver."""

    def __init__(self, quick, boards, against):
        super().__init__()
        self.quick, self.boards, self.against = quick, boards, against
        self.other = [f"git:{against}"]
        self.programs = {}
        self.compared = {}  # since the last table: for each row, both solvers' runs by their input

    def program(self, problem, solver):
        """A solver is built once, so that one version is measured throughout."""
        key = problem, str(solver)
        if key not in self.programs:
            self.programs[key] = self.enter_context(built(game_named(problem), solver, MEMORY))
        return self.programs[key]

    def is_unchanged(self, problem):
        now, then = (self.program(problem, solver) for solver in (OURS, self.other))
        return now.identity == then.identity

    def measure(self, problem, case, *options, solver=OURS, max_units=200):
        """Run a solver with these options as a real process.

        A shared machine's speed drifts, so the unit is taken afresh just before and after.
        """
        command = [*self.program(problem, solver).command, *map(str, options)]
        limits, before = Limits(max_units * unit(), MEMORY), _yardstick(SLICES)
        run = run_command(game_named(problem), case.text.encode(), command, limits, streams=False)
        units = 2 * run.cpu / (before + _yardstick(SLICES))
        memory = math.nan if run.memory is None else run.memory
        output = run.output.decode(errors="replace")
        return Measure(
            case.name, run.verdict, run.cost, units, run.cpu, memory, run.message, output
        )

    def ours(self, problem, row, cases, *options):
        """Our solver's runs for a row of a table. It may give up, but it may never be wrong."""
        runs, label = [], " ".join(map(str, [row, *(x for x in options if str(x) not in row)]))
        for case in cases:
            runs.append(run := self.measure(problem, case, *options))
            if run.verdict in ("WA", "PE"):
                sys.exit(f"{problem} {label}, {case.name}: {run.verdict} {run.message}")
            if self.against:
                other = self.measure(problem, case, *options, solver=self.other)
                self.compared.setdefault(label, {})[case.text] = run, other
        return runs

    def print_table(self, title, header, rows):
        """A table, and then how its runs compare with the other commit's."""
        print_table(title, header, rows)
        pairs = {label: list(runs.values()) for label, runs in self.compared.items()}
        if pairs:
            pairs["all"] = [pair for some in pairs.values() for pair in some]
            rows = [[label, *_comparison(some)] for label, some in pairs.items()]
            print_table(f"{title}, over {self.against}", COMPARISON, rows)
        self.compared = {}


COMPARISON = ["Inputs", "Both solved", "Only then", "Cost", "Worst cost", "Time", "Worst time"]


def _comparison(pairs):
    """Ratios of totals with their standard errors, and the worst ratios of single inputs."""
    solved = [(now, then) for now, then in pairs if now.ok and then.ok]
    cells = [f"{len(solved)}/{len(pairs)}", sum(then.ok for _, then in pairs) - len(solved)]
    for field in "cost", "units":
        values = [(getattr(now, field), getattr(then, field), now.name) for now, then in solved]
        total = ratio([(now, then) for now, then, _ in values])
        error = f" +- {total.error:.3f}" if total and total.error is not None else ""
        cells.append(total and f"{total.value:.3f}{error}")
        cells.append(worst((now / then, name) for now, then, name in values if then))
    return cells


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
