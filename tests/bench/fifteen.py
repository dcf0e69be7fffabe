"""The sliding puzzle: length, time and memory by shape, beside row by row and `slidingpuzzle`."""

import shlex
import sys
from importlib.util import find_spec
from statistics import mean, median

import checkers
from tests.bench.harness import measure, print_table, public_cases, seconds
from tests.reference import fifteen_baselines as baselines

SEED = 7000  # no constant was tuned on these boards
SHAPES = {(3, 3): 5, (4, 4): 5, (5, 5): 10, (2, 20): 10, (10, 10): 10, (20, 20): 10}  # how many
AT_EFFORT_20 = {(10, 10): 1, (20, 20): 1}
RIVAL_SHAPES, RIVAL_UNITS = [(3, 3), (4, 4)], 10
HEADER = ["Boards", "Solver", "Solved", "Moves", "Ratio", "Median", "Worst", "MB", "Worst seconds"]


def boards(rows, columns, count):
    seeds = range(SEED, SEED + count)
    return [checkers.generate("fifteen", seed, rows=rows, columns=columns) for seed in seeds]


def row(name, texts, *options, baseline=None, max_units=200):
    """One line of a table. A baseline may run out of time, but no answer may be wrong."""
    solver = baseline and shlex.join([sys.executable, baselines.__file__, baseline])
    runs = [measure("fifteen", t, *options, solver=solver, max_units=max_units) for t in texts]
    for result in runs:
        if not result.ok and not baseline:
            raise SystemExit(f"fifteen.py failed on {name}: {result.message}")
    solved = [(result.cost, text) for result, text in zip(runs, texts) if result.ok]
    moves = float(mean(cost for cost, _ in solved)) if solved else None
    ratio = moves and moves / mean(baselines.manhattan(text) for _, text in solved)
    units = [result.units for result in runs]
    label = baseline or " ".join(map(str, options)) or "default"
    memory = f"{max(result.memory for result in runs):.0f}"
    count = f"{len(solved)}/{len(texts)}"
    return [name, label, count, moves, ratio, median(units), max(units), memory, seconds(runs)]


def by_shape(quick):
    for (rows, columns), count in SHAPES.items():
        name, texts = f"{rows}x{columns}", boards(rows, columns, 1 if quick else count)
        yield row(name, texts)
        if not quick and (rows, columns) in AT_EFFORT_20:
            yield row(name, texts[: AT_EFFORT_20[rows, columns]], "--effort", 20)
        yield row(name, texts, baseline="rows")
        if find_spec("slidingpuzzle") and (rows, columns) in RIVAL_SHAPES:
            yield row(name, texts[:1], baseline="slidingpuzzle", max_units=RIVAL_UNITS)
    if not quick:
        seeds = range(SEED, SEED + 5)
        walk = {"rows": 20, "columns": 20, "moves": 1000}
        texts = [checkers.generate("fifteen", seed, "scrambled", **walk) for seed in seeds]
        yield row("20x20, 1,000 moves from solved", texts)
        yield row("64x64", boards(64, 64, 1))


def published(quick, folder):
    korf = public_cases(folder, "fifteen-korf100")
    cube = public_cases(folder, "fifteen-deepcubea-7x7")
    plans = [("Korf", korf, 100, []), ("DeepCubeA 7x7", cube, 20, [])]
    if not quick:
        plans += [("Korf", korf, 5, ["--shortest"])]
    for name, cases, count, options in plans:
        if cases := cases[: 2 if quick else count]:
            line = row(name, [case.text for case in cases], *options)
            yield [*line, float(mean(case.known for case in cases))]


def run(quick, folder):
    title = "fifteen: random boards (the ratio is moves over the Manhattan sum)"
    print_table(title, HEADER, list(by_shape(quick)))
    if not find_spec("slidingpuzzle"):
        print("\nThe package slidingpuzzle is not installed, so it was not measured.")
    if lines := list(published(quick, folder)):
        print_table("fifteen: published boards", [*HEADER, "Published moves"], lines)
