"""Sheets of the same cases beside each other: a scoreboard of many, and a duel of two."""

from __future__ import annotations

from math import sqrt
from statistics import mean, stdev
from typing import Callable, Iterator, NamedTuple, Sequence

from checkers.core.game import Case
from checkers.core.text import plural, printable
from checkers.judging.results import Sheet

_DIFFERENCES_SHOWN = 3


class Standing(NamedTuple):
    """A row of the scoreboard."""

    solver: str
    accepted: str
    subtasks: str
    score: float  # the mean of 100 * best / cost, with 0 for a failure
    won: int  # the cases in which no other costs less
    total: int  # the cost of the cases that all solved
    slowest: str


def solved_by_all(sheets: Sequence[Sheet]) -> list[Case]:
    """A solver that solved nothing does not count, or it would leave no case to compare."""
    costs = [costs for sheet in sheets if (costs := sheet.costs())]
    return [case for case in sheets[0].results if costs and all(case in each for each in costs)]


def standings(sheets: Sequence[Sheet]) -> list[Standing]:
    """The best first."""
    best: dict[Case, int] = {}
    for sheet in sheets:
        for case, cost in sheet.costs().items():
            best[case] = min(cost, best.get(case, cost))
    common = solved_by_all(sheets)

    def standing(sheet: Sheet) -> Standing:
        costs, results, subtasks = sheet.costs(), sheet.results, sheet.subtasks()
        slowest = max(results, key=lambda case: results[case].cpu)
        compiled = results[slowest].verdict != "CE"
        return Standing(
            sheet.solver,
            f"{len(costs)}/{len(results)}" if compiled else "CE",
            f"{len(subtasks['passed'])}/{subtasks['total']}" if subtasks else "-",
            sum(100 * best[case] / x if x else 100 for case, x in costs.items()) / len(results),
            sum(cost == best[case] for case, cost in costs.items()),
            sum(costs.get(case, 0) for case in common),
            f"{results[slowest].cpu:.2f} s on {slowest.name}" if compiled else "-",
        )

    return sorted(map(standing, sheets), key=lambda row: -row.score)


def scoreboard(sheets: Sequence[Sheet]) -> Iterator[str]:
    rows, common = standings(sheets), solved_by_all(sheets)
    width = max(len(printable(name)) for name in ["solver", *(row.solver for row in rows)])
    yield f"{'solver':{width}}  accepted  subtasks   score    won      total  slowest"
    for row in rows:
        total = row.total if common and row.score else "-"
        yield (
            f"{printable(row.solver):{width}}  {row.accepted:>8}  {row.subtasks:>8}  "
            f"{row.score:6.2f}  {row.won:5}  {total:>9}  {row.slowest}"
        )
    yield (
        "score: the mean of 100 * best / cost; won: ties too; "
        f"total: {sheets[0].game.judging.cost_unit}s on the {plural(len(common), 'case')} "
        "solved by all that solved any"
    )


def duel(mine: Sheet, theirs: Sheet, replay: Callable[[Case], str] | None) -> Iterator[str]:
    """How one solver's costs differ from another's, over the cases that both solved."""
    ours, others = mine.costs(), theirs.costs()
    differences = {case: cost - others[case] for case, cost in ours.items() if case in others}
    if not differences:
        yield f"  no case is solved by {mine.solver} too"
        return
    values, unit = list(differences.values()), mine.game.judging.cost_unit
    totals = [sum(costs[case] for case in differences) for costs in (ours, others)]
    ratio = f", a ratio of {totals[0] / totals[1]:.4f}" if totals[1] else ""
    yield (
        f"  on {plural(len(values), 'case')} that both solved, {mine.solver} takes "
        f"{plural(totals[0], unit)} to {totals[1]}{ratio}"
    )
    wins, losses = sum(x < 0 for x in values), sum(x > 0 for x in values)
    error = f", standard error {stdev(values) / sqrt(len(values)):.2f}" if values[1:] else ""
    yield (
        f"  wins {wins}, losses {losses}, ties {len(values) - wins - losses}; "
        f"mean difference {mean(values):+.2f} {unit}s a case{error}"
    )
    for case in sorted(differences, key=lambda case: -abs(differences[case]))[:_DIFFERENCES_SHOWN]:
        if differences[case]:
            yield f"  {case.name}: {ours[case]} to {others[case]}"
            if replay:
                yield f"    replay: {replay(case)}"
