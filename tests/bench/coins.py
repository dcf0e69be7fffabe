"""coins.py on the contest's maps and on hand-made ones: rounds beside a proven lower bound."""

from statistics import mean

from checkers.coins.inputs import parse
from checkers.coins.rules import map_rounds
from tests.bench.harness import USE, Case, generated, use, worst
from tests.reference.coins_bound import lower_bound
from tests.solvers.coins.maps import text_of
from tests.solvers.coins.shapes import STRUCTURED, structured

FIRST_SEED = 7000  # the solver was not tuned on these
SUBTASKS = range(5, 11)  # one for each p: subtasks 1 to 5 differ only in k
FILES = 10  # of a row
HAND_MADE_FILES = 3  # of a row
SIZES = [(100, 20), (500, 6), (1, 64)]  # T and n
HEADER = ["Input", "Maps", "Rounds", "Most rounds", "Over bound", *USE]


def row(bench, name, cases, *options):
    runs = bench.ours("coins", name, cases, *options)
    for run in runs:
        if not run.ok:
            raise SystemExit(f"coins.py got {run.verdict} on {name}, {run.name}: {run.message}")
    rounds = [(count, run.name) for run in runs for count in map_rounds(run.output)]
    bound = mean(lower_bound(grid) for case in cases for grid in parse(case.text).maps)
    average = mean(count for count, _ in rounds)
    return [name, len(rounds), f"{average:.1f}", worst(rounds, "d"), average / bound, *use(runs)]


def contest(subtask, files):
    first = FIRST_SEED + 100 * subtask
    return generated("coins", range(first, first + files), subtask=subtask)


def hand_made(kind, files):
    """Files of ten maps, as a judge would have."""
    seeds = range(FIRST_SEED, FIRST_SEED + files)
    return [Case(f"seed {seed}", text_of(*structured(seed, kind, maps=10))) for seed in seeds]


def run(bench):
    files = 1 if bench.quick else FILES
    rows = [row(bench, f"subtask {x}", contest(x, files)) for x in SUBTASKS]
    bench.print_table("coins.py on the contest's files", HEADER, rows)

    files = 1 if bench.quick else HAND_MADE_FILES
    rows = [row(bench, kind, hand_made(kind, files)) for kind in STRUCTURED]
    bench.print_table("coins.py on hand-made maps, ten in a file", HEADER, rows)
    if bench.quick:
        return

    rows = []
    for subtask in SUBTASKS:
        name, cases = f"subtask {subtask}", contest(subtask, 1)
        rows.append([*row(bench, name, cases, "--effort", 20), row(bench, name, cases)[2]])
    bench.print_table("coins.py --effort 20", [*HEADER, "Rounds by default"], rows)

    rows = []
    for maps, side in SIZES:
        cases = generated("coins", [FIRST_SEED], "random", maps=maps, side=side)
        rows.append(row(bench, f"T = {maps}, n = {side}", cases))
    bench.print_table("coins.py beyond the statement", HEADER, rows)
