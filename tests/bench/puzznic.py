"""puzznic.py on its case tables, beside a textbook breadth-first search."""

import statistics
import sys

from checkers.puzznic.rules import parse_action
from tests.bench.harness import measure, print_table, shared_cases
from tests.solvers.puzznic.boards import board, cases, clears_late

TEXTBOOK = [sys.executable, "-m", "tests.reference.puzznic_plain"]
TEXTBOOK_UNITS = 4
TEXTBOOK_BOARDS = 5  # a table: it runs out of time on most of the hard ones
QUICK_BOARDS = 5
SHORTEST_TABLES = ["random", "timing", "levels-small"]
HEADER = ["Boards", "Count", "Solved", "In 1/4 unit", "In 1 unit", "Median", "Worst", "Peak MB"]


def tables():
    """Our own tables, and the game's levels where they are at hand."""
    ours = {name: cases(name) for name in ["random", "timing", "hard", "adversary", "mutated"]}
    levels = {name: shared_cases(f"puzznic-{name}") for name in ["levels-small", "levels-large"]}
    return {name: table for name, table in {**ours, **levels}.items() if table}


def sample(table, count):
    """At most `count` cases, spread evenly."""
    return table[:: max(1, len(table) // count)][:count]


def share(flags):
    return f"{statistics.mean(map(int, flags)):.1%}"


def summary(name, runs):
    units = [run.units for run in runs]
    solved = [share(run.ok and run.units <= limit for run in runs) for limit in (1e9, 0.25, 1)]
    memory = max(run.memory for run in runs)
    return [name, len(runs), *solved, statistics.median(units), max(units), f"{memory:.0f}"]


def quality(table, runs):
    """The share right under the late reading too, and the length over the shortest known."""
    late = share(
        run.ok and clears_late(board(case.text), list(map(parse_action, run.output.splitlines())))
        for case, run in zip(table, runs)
    )
    known = [(run.cost, case.known) for case, run in zip(table, runs) if run.ok and case.known]
    return [late, sum(c for c, _ in known) / sum(k for _, k in known) if known else None]


def run(quick):
    default, shortest, textbook = [], [], []
    for name, table in tables().items():
        table = sample(table, QUICK_BOARDS) if quick else table
        runs = [measure("puzznic", case.text) for case in table]
        default.append(summary(name, runs) + quality(table, runs))
        if name in SHORTEST_TABLES:
            runs = [measure("puzznic", case.text, "--shortest") for case in table]
            shortest.append(summary(name, runs) + quality(table, runs))
        runs = [
            measure("puzznic", case.text, solver=TEXTBOOK, max_units=TEXTBOOK_UNITS)
            for case in sample(table, 1 if quick else TEXTBOOK_BOARDS)
        ]
        textbook.append(summary(name, runs))
    header = [*HEADER, "Late too", "Length"]
    print_table("puzznic.py: CPU in units, and length over the shortest", header, default)
    print_table("puzznic.py --shortest", header, shortest)
    print_table(
        f"Textbook breadth-first search, stopped at {TEXTBOOK_UNITS} units", HEADER, textbook
    )
