"""fifteen.py on random, scrambled, hand-made and published boards, beside other solvers."""

import sys
from importlib.util import find_spec
from statistics import mean

from checkers.fifteen.generators import HAND_MADE
from tests.bench.harness import USE, generated, public_cases, use, worst
from tests.reference import fifteen_baselines as baselines

SEED = 7000  # no constant was tuned on these boards
BOARDS = 10  # of a random shape
SHAPES = [(3, 3), (4, 4), (5, 5), (7, 7), (2, 20), (4, 20), (10, 10), (14, 14), (20, 20)]
HAND_MADE_SHAPES, HAND_MADE_BOARDS = [(8, 8), (2, 20), (20, 20)], 4
SCRAMBLES = [((10, 10), 200), *(((20, 20), moves) for moves in (100, 200, 300, 500, 1000))]
EFFORT_SHAPES, EFFORT_BOARDS = [(10, 10), (20, 20)], 2
RIVAL_SHAPES, RIVAL_UNITS = [(3, 3), (4, 4)], 10
HEADER = ["Boards", "Solved", "Moves", "Most moves", "Ratio", "Worst ratio", *USE]


def boards(shape, count, kind=None, **sizes):
    """Each different one once, as a kind may have few."""
    cases = generated(
        "fifteen", range(SEED, SEED + count), kind, rows=shape[0], columns=shape[1], **sizes
    )
    return list({case.text: case for case in cases}.values())


def label(shape):
    return "{}x{}".format(*shape)


def summary(name, cases, runs):
    """A ratio is moves over the Manhattan sum."""
    solved = [(run, baselines.manhattan(case.text)) for run, case in zip(runs, cases) if run.ok]
    moves = float(mean(run.cost for run, _ in solved)) if solved else None
    ratio = moves and moves / mean(manhattan for _, manhattan in solved)
    most = worst(((run.cost, run.name) for run, _ in solved), "d")
    worst_ratio = worst((run.cost / manhattan, run.name) for run, manhattan in solved if manhattan)
    return [name, f"{len(solved)}/{len(runs)}", moves, most, ratio, worst_ratio, *use(runs)]


def row(bench, name, cases, *options):
    return summary(name, cases, bench.ours("fifteen", name, cases, *options))


def peer(bench, method, shape, count, **limits):
    cases, solver = boards(shape, count), [sys.executable, baselines.__file__, method]
    runs = [bench.measure("fifteen", case, solver=solver, **limits) for case in cases]
    return summary(f"{label(shape)}, {method}", cases, runs)


def hand_made(bench, count):
    for kind in HAND_MADE:
        for shape in HAND_MADE_SHAPES:
            yield row(bench, f"{kind} {label(shape)}", boards(shape, count, kind))


def scrambles(bench, count):
    """The last column counts the answers that are no longer than their scramble."""
    for shape, moves in SCRAMBLES:
        name, cases = (
            f"{label(shape)}, {moves:,} moves",
            boards(shape, count, "scrambled", moves=moves),
        )
        runs = bench.ours("fifteen", name, cases)
        within = [run for run in runs if run.ok and run.cost <= moves]
        yield [*summary(name, cases, runs), f"{len(within)}/{len(runs)}"]


def beyond_the_default(bench):
    for shape in EFFORT_SHAPES:
        cases = boards(shape, EFFORT_BOARDS)
        yield row(bench, label(shape), cases)
        yield row(bench, f"{label(shape)}, --effort 20", cases, "--effort", 20)
    yield row(bench, "64x64", boards((64, 64), 1))


def published(bench):
    korf = public_cases(bench.boards, "fifteen-korf100")
    cube = public_cases(bench.boards, "fifteen-deepcubea-7x7")
    plans = [("Korf", korf, []), ("DeepCubeA 7x7", cube[:20], [])]
    for name, cases, options in [*plans, ("Korf, --shortest", korf[:5], ["--shortest"])]:
        if cases := cases[: 1 if bench.quick else None]:
            yield [*row(bench, name, cases, *options), float(mean(case.known for case in cases))]


def run(bench):
    count = 1 if bench.quick else BOARDS
    rows = [row(bench, label(shape), boards(shape, count)) for shape in SHAPES]
    bench.print_table("fifteen.py on random boards", HEADER, rows)
    rows = list(scrambles(bench, count))
    bench.print_table("fifteen.py on scrambles", [*HEADER, "Within the scramble"], rows)
    rows = list(hand_made(bench, min(count, HAND_MADE_BOARDS)))
    bench.print_table("fifteen.py on hand-made boards", HEADER, rows)
    if not bench.quick:
        bench.print_table(
            "fifteen.py with more effort or room", HEADER, list(beyond_the_default(bench))
        )
    if rows := list(published(bench)):
        bench.print_table("fifteen.py on published boards", [*HEADER, "Published moves"], rows)
    rows = [peer(bench, "rows", shape, count) for shape in SHAPES[1::3] + SHAPES[-1:]]
    if find_spec("slidingpuzzle"):
        rows += [peer(bench, "slidingpuzzle", x, 1, max_units=RIVAL_UNITS) for x in RIVAL_SHAPES]
    else:
        print("\nThe package slidingpuzzle is not installed, so it was not measured.")
    bench.print_table("Other solvers on the random boards", HEADER, rows)
