"""coins.py on the contest's distribution: rounds beside a proven lower bound, and how it scales."""

from statistics import mean

import checkers
from checkers.coins.inputs import parse
from tests.bench.harness import measure, print_table, seconds
from tests.reference.coins_bound import lower_bound

FIRST_SEED = 7000  # the solver was not tuned on these
SUBTASKS = range(5, 11)  # one for each p: subtasks 1 to 5 differ only in k
FILES = {1: 10, 20: 1}  # of ten maps, for each effort
SIZES = [(100, 20), (1, 64)]  # T and n


def accepted(text, *options):
    run = measure("coins", text, *options)
    if not run.ok:
        raise SystemExit(f"coins.py got {run.verdict}: {run.message}")
    return run


def subtask_row(subtask, files, effort):
    seeds = range(FIRST_SEED + 100 * subtask, FIRST_SEED + 100 * subtask + files)
    texts = [checkers.generate("coins", seed, "contest", subtask=subtask) for seed in seeds]
    runs = [accepted(text, "--effort", effort) for text in texts]
    maps = [grid for text in texts for grid in parse(text).maps]
    rounds = sum(run.cost for run in runs) / len(maps)
    units, memory = [run.units for run in runs], max(run.memory for run in runs)
    ratio = rounds / mean(map(lower_bound, maps))
    k = parse(texts[0]).k
    return [
        subtask,
        k,
        f"{rounds:.1f}",
        ratio,
        mean(units),
        max(units),
        f"{memory:.0f}",
        seconds(runs),
    ]


def size_row(maps, side, stones):
    text = checkers.generate("coins", FIRST_SEED, "random", maps=maps, side=side, stones=stones)
    run = accepted(text)
    commands = run.output.count("\n")
    name = f"T = {maps}, n = {side}, p = {stones}"
    return [name, commands, run.units, run.units / commands * 100_000, f"{run.memory:.0f}"]


def run(quick, _folder):
    header = ["Subtask", "k", "Rounds", "Over bound", "Mean", "Worst", "MB", "Worst seconds"]
    for effort, files in {1: 1}.items() if quick else FILES.items():
        rows = [subtask_row(subtask, files, effort) for subtask in SUBTASKS]
        print_table(f"coins.py --effort {effort}", header, rows)
    header = ["Input", "Commands", "Units", "Per 100,000", "MB"]
    print_table("coins.py on larger input", header, [size_row(*size, 0.5) for size in SIZES])
