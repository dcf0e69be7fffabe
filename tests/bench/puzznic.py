"""puzznic.py on its tables of boards, beside a contest-style search in C++."""

import shutil
import statistics
from pathlib import Path

from checkers.puzznic import stored
from checkers.puzznic.answers import clears
from tests.bench.harness import USE, print_table, public_cases, read_table, use, worst

PEER = Path(__file__).parents[1] / "reference" / "puzznic_peer.cpp"
FOLDERS = [Path(stored.__file__).with_name("boards"), Path(__file__).with_name("boards")]
OURS = ["easy", "mid-fall", "hard", "adversary", "bred", "worst"]
LEVELS = ["levels-small", "levels-large"]  # other people's, and too large for the peer
SHORTEST = ["easy", "mid-fall", "bred"]
LATE = ["easy", "hard", "bred"]
QUICK_BOARDS = 3
HEADER = ["Boards", "Solved", "In 1 unit", *USE, "Fit both", "Length", "Longest"]


def tables(folder):
    """A table of ours can lie in both folders: the package has only the quicker boards."""
    for name in OURS:
        paths = [path for each in FOLDERS for path in each.glob(f"{name}.tsv")]
        yield name, [case for path in paths for case in read_table(path)]
    for name in LEVELS:
        yield name, public_cases(folder, f"puzznic-{name}")


def share(flags):
    return f"{statistics.mean(map(int, flags)):.1%}"


def fits_both(case, answer):
    return all(clears(tuple(case.text.split()), answer, late=late) for late in (False, True))


def summary(name, table, runs):
    both = [run.ok and fits_both(case, run.output) for case, run in zip(table, runs)]
    known = [(run, case.known) for case, run in zip(table, runs) if run.ok and case.known]
    return [
        name,
        f"{sum(run.ok for run in runs)}/{len(runs)}",
        share(run.ok and run.units <= 1 for run in runs),
        *use(runs),
        share(both),
        sum(run.cost for run, _ in known) / sum(least for _, least in known) if known else None,
        worst((run.cost / least, run.name) for run, least in known),
    ]


def by_default(bench, tables):
    has_peer, rows, peers = shutil.which("g++"), [], []
    for name, table in tables:
        ours, theirs = [], []
        for case in table:  # by turns, so that both meet the same load
            ours += bench.ours("puzznic", name, [case])
            if has_peer and name in OURS:
                theirs.append(bench.measure("puzznic", case, solver=PEER))
        rows.append(summary(name, table, ours))
        if theirs:
            ratio = sum(run.units for run in ours) / sum(run.units for run in theirs)
            peers.append([name, *use(theirs), ratio])
    bench.print_table("puzznic.py", HEADER, rows)
    if has_peer:
        print_table("Breadth-first search in C++", ["Boards", *USE, "Our total over its"], peers)
    else:
        print("\nThere is no g++, so the search in C++ is left out.")


def run(bench):
    count = QUICK_BOARDS if bench.quick else None
    chosen = [(name, table[:count]) for name, table in tables(bench.boards) if table]
    by_default(bench, chosen)
    rows = [
        summary(name, table, bench.ours("puzznic", name, table, "--shortest"))[:-2]
        for name, table in chosen
        if name in SHORTEST
    ]
    bench.print_table("puzznic.py --shortest", HEADER[:-2], rows)
    rows = [
        summary(name, table, bench.ours("puzznic-late", name, table))[:-2]
        for name, table in chosen
        if name in LATE
    ]
    bench.print_table("puzznic.py --late", HEADER[:-2], rows)
