"""One solver against another, input by input."""

from __future__ import annotations

from math import sqrt
from statistics import mean, stdev
from typing import Iterator, NamedTuple, Sequence

from checkers.core.game import Case
from checkers.core.text import plural
from checkers.judging.results import Result, Sheet, digest
from checkers.judging.trial import Answer

_DIFFERENCES_SHOWN = 3


class Ratio(NamedTuple):
    """Of two totals over the same inputs."""

    value: float
    error: float | None  # the standard error, which one input cannot give

    def __str__(self) -> str:
        error = "" if self.error is None else f", standard error {self.error:.4f}"
        return f"a ratio of {self.value:.4f}{error}"


def ratio(pairs: Sequence[tuple[float, float]]) -> Ratio | None:
    """The firsts' total over the seconds', unless that is 0.

    If the ratio r held for every pair (a, b), each a - r * b would be 0. Their spread is its noise.
    """
    mine, theirs = sum(a for a, _ in pairs), sum(b for _, b in pairs)
    if not theirs:
        return None
    misses = [a - mine / theirs * b for a, b in pairs]
    return Ratio(mine / theirs, stdev(misses) * sqrt(len(pairs)) / theirs if pairs[1:] else None)


class Tally:
    """Two sheets' results on the different inputs that both solved."""

    def __init__(self, mine: Sheet, theirs: Sheet) -> None:
        ours, others = mine.distinct(), theirs.distinct()
        costs, other_costs = ours.costs(), others.costs()
        self.costs = {
            case: (x, other_costs[case]) for case, x in costs.items() if case in other_costs
        }
        self.times = [(ours.results[case].cpu, others.results[case].cpu) for case in self.costs]
        self.lost = len(other_costs) - len(self.costs)  # the inputs that only the other solved

    def brief(self) -> str:
        parts = [f"{plural(len(self.costs), 'case')} that both solved"]
        if self.costs:
            parts += [str(ratio(list(self.costs.values())) or "no ratio"), self.record()]
        if self.lost:
            parts.append(f"fails on {self.lost} that the other solved")
        return "; ".join(parts)

    def record(self) -> str:
        wins = sum(a < b for a, b in self.costs.values())
        losses = sum(a > b for a, b in self.costs.values())
        return f"wins {wins}, losses {losses}, ties {len(self.costs) - wins - losses}"


class _Difference(NamedTuple):
    size: int
    case: Case
    answers: dict[str, Answer | None]  # by the label of their commands


class Duel:
    """It keeps the answers on the few inputs where the two solvers differ most."""

    def __init__(self, mine: Sheet, theirs: Sheet) -> None:
        self.mine, self.theirs = mine, theirs
        self.largest: list[_Difference] = []
        self.seen: set[str] = set()

    def enter(self, case: Case, mine: Answer | None, theirs: Answer | None) -> None:
        """Take a case that is on both sheets. A saved run has no answer."""
        key = digest(self.mine.game, case.data)
        size = _difference(self.mine.results[case], self.theirs.results[case])
        if size and key not in self.seen:
            self.largest.append(_Difference(size, case, {"against": theirs, "replay": mine}))
            self.largest.sort(key=lambda difference: -difference.size)
            del self.largest[_DIFFERENCES_SHOWN:]
        self.seen.add(key)

    def lines(self) -> Iterator[str]:
        tally = Tally(self.mine, self.theirs)
        if not tally.costs:
            yield f"  no case is solved by {self.mine.solver} too"
            return
        yield from self._totals(tally)
        theirs = self.theirs.groups()
        for group, part in self.mine.groups().items():
            yield f"  {group}: {Tally(part, theirs[group]).brief()}"
        for _, case, answers in self.largest:
            if case in tally.costs:  # not so if a later copy of its input failed
                yield "  {}: {} to {}".format(case.name, *tally.costs[case])
                for label, answer in answers.items():
                    if answer:
                        yield f"    {label}: {answer.keep_for_replay(case)}"

    def _totals(self, tally: Tally) -> Iterator[str]:
        unit, pairs = self.mine.game.judging.cost_unit, list(tally.costs.values())
        mine, theirs = map(sum, zip(*pairs))
        yield (
            f"  on {plural(len(pairs), 'case')} that both solved, {self.mine.solver} takes "
            f"{plural(mine, unit)} to {theirs}"
        ) + (f", a ratio of {mine / theirs:.4f}" if theirs else "")
        values = [a - b for a, b in pairs]
        error = f", standard error {stdev(values) / sqrt(len(values)):.2f}" if values[1:] else ""
        yield f"  {tally.record()}; mean difference {mean(values):+.2f} {unit}s a case{error}"
        if times := ratio(tally.times):
            seconds, their_seconds = map(sum, zip(*tally.times))
            yield f"  CPU time {seconds:.2f} s to {their_seconds:.2f}, {times}"


def _difference(mine: Result, theirs: Result) -> int:
    return abs((mine.cost or 0) - (theirs.cost or 0)) if mine.ok and theirs.ok else 0
