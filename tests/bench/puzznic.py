"""puzznic.py on its tables of boards, beside a contest-style search in C++."""

import shutil
import statistics
from pathlib import Path

from checkers.judging.building import built
from checkers.puzznic import stored
from checkers.puzznic.rules import clears_late
from tests.bench.harness import measure, print_table, public_cases, read_table, seconds

PEER = Path(__file__).parents[1] / "reference" / "puzznic_peer.cpp"
FOLDERS = [Path(stored.__file__).with_name("boards"), Path(__file__).with_name("boards")]
OURS = ["easy", "mid-fall", "hard", "adversary", "bred", "worst"]
LEVELS = ["levels-small", "levels-large"]  # other people's, and too large for the peer
SHORTEST = ["easy", "mid-fall", "bred"]
QUICK_BOARDS = 3
HEADER = ["Boards", "Solved", "In 1 unit", "Median", "Worst", "Total", "MB", "Late too", "Length"]


def tables(folder):
    """A table of ours can lie in both folders: the package has only the quicker boards."""
    for name in OURS:
        paths = [path for each in FOLDERS for path in each.glob(f"{name}.tsv")]
        yield name, [case for path in paths for case in read_table(path)]
    for name in LEVELS:
        yield name, public_cases(folder, f"puzznic-{name}")


def share(flags):
    return f"{statistics.mean(map(int, flags)):.1%}"


def summary(name, table, runs):
    units = [run.units for run in runs]
    late = [r.ok and clears_late(tuple(c.text.split()), r.output) for c, r in zip(table, runs)]
    known = [(run.cost, case.known) for case, run in zip(table, runs) if run.ok and case.known]
    return [
        name,
        f"{sum(run.ok for run in runs)}/{len(runs)}",
        share(run.ok and run.units <= 1 for run in runs),
        statistics.median(units),
        max(units),
        sum(units),
        f"{max(run.memory for run in runs):.0f}",
        share(late),
        sum(cost for cost, _ in known) / sum(least for _, least in known) if known else None,
    ]


def report(tables, peer):
    default, shortest, peers = [], [], []
    for name, table in tables:
        ours, theirs = [], []
        for case in table:  # by turns, so that both meet the same load
            ours.append(measure("puzznic", case.text))
            if peer and name in OURS:
                theirs.append(measure("puzznic", case.text, solver=peer))
        default.append([*summary(name, table, ours), seconds(ours)])
        if theirs:
            ratio = sum(run.units for run in ours) / sum(run.units for run in theirs)
            peers.append([*summary(name, table, theirs), ratio])
        if name in SHORTEST:
            runs = [measure("puzznic", case.text, "--shortest") for case in table]
            shortest.append(summary(name, table, runs))
    print_table("puzznic.py", [*HEADER, "Worst seconds"], default)
    if peers:
        print_table("Breadth-first search in C++", [*HEADER, "Our total over its"], peers)
    print_table("puzznic.py --shortest", HEADER, shortest)


def run(quick, folder):
    count = QUICK_BOARDS if quick else None
    chosen = [(name, table[:count]) for name, table in tables(folder) if table]
    if shutil.which("g++"):
        with built("puzznic", PEER, 1024) as peer:
            report(chosen, peer)
    else:
        print("\nThere is no g++, so the search in C++ is left out.")
        report(chosen, None)
