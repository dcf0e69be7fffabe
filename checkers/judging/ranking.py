"""The scoreboard of several sheets of the same cases. A repeated input scores once."""

from __future__ import annotations

from typing import Iterator, NamedTuple, Sequence

from checkers.core.game import Case
from checkers.core.text import plural, printable
from checkers.judging.results import Sheet
from checkers.judging.running import BY_THE_CLOCK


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
    costs = [costs for sheet in sheets if (costs := sheet.distinct().costs())]
    return [case for case in sheets[0].results if costs and all(case in each for each in costs)]


def standings(sheets: Sequence[Sheet], common: Sequence[Case]) -> list[Standing]:
    """The best first. The totals are over the `common` cases."""
    best: dict[Case, int] = {}
    for sheet in sheets:
        for case, cost in sheet.distinct().costs().items():
            best[case] = min(cost, best.get(case, cost))

    def standing(sheet: Sheet) -> Standing:
        results, subtasks, distinct = sheet.results, sheet.subtasks(), sheet.distinct()
        costs = distinct.costs()
        points = sum(100 * best[case] / cost if cost else 100 for case, cost in costs.items())
        slowest = max(results, key=lambda case: results[case].cpu)
        compiled = results[slowest].verdict != "CE"
        return Standing(
            sheet.solver,
            f"{len(sheet.costs())}/{len(results)}" if compiled else "CE",
            f"{len(subtasks['passed'])}/{subtasks['total']}" if subtasks else "-",
            points / len(distinct.results),
            sum(cost == best[case] for case, cost in costs.items()),
            sum(costs.get(case, 0) for case in common),
            f"{results[slowest].cpu:.2f} s on {slowest.name}" if compiled else "-",
        )

    return sorted(map(standing, sheets), key=lambda row: -row.score)


def scoreboard(sheets: Sequence[Sheet]) -> Iterator[str]:
    common = solved_by_all(sheets)
    rows = standings(sheets, common)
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
    for sheet in sheets:
        if cases := [
            x.name for x, r in sheet.results.items() if r.message.startswith(BY_THE_CLOCK)
        ]:
            yield (
                f"{sheet.solver} has TLE by the clock, which a busy machine can cause, "
                f"on {', '.join(cases)}"
            )
