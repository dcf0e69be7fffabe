"""coins.py on the contest's distribution: rounds beside a proven lower bound, and how it scales."""

from statistics import mean

import checkers
from checkers.coins.inputs import parse
from tests.bench.harness import measure, print_table
from tests.reference.coins_bound import lower_bound

FIRST_SEED = 7000  # the solver was not tuned on these
FILES = [2] * 5 + [10] * 5  # for each subtask: 100 maps for each p, as five subtasks share p = 0
SIZES = [(10, 20), (100, 20), (1, 64), (10, 64)]  # T and n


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
    return [subtask, k, f"{rounds:.1f}", ratio, mean(units), max(units), f"{memory:.0f}"]


def size_row(maps, side, stones):
    text = checkers.generate("coins", FIRST_SEED, "random", maps=maps, side=side, stones=stones)
    run = accepted(text)
    commands = run.output.count("\n")
    name = f"T = {maps}, n = {side}, p = {stones}"
    return [name, commands, run.units, run.units / commands * 100_000, f"{run.memory:.0f}"]


def run(quick):
    header = ["Subtask", "k", "Rounds", "Over bound", "Units", "Worst", "Peak MB"]
    for effort in [1] if quick else [1, 20]:
        rows = [subtask_row(s, 1 if quick else files, effort) for s, files in enumerate(FILES, 1)]
        print_table(f"coins.py --effort {effort}", header, rows)
    header = ["Input", "Commands", "Units", "Per 100,000", "Peak MB"]
    rows = [size_row(*size, stones) for stones in (0, 0.5) for size in SIZES[: 3 if quick else 4]]
    print_table("coins.py on larger input", header, rows)
