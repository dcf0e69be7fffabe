"""A judged case, and a solver's sheet of them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import sha256
from typing import Any, Iterable, Iterator, NamedTuple

from checkers.core.game import Case, Game
from checkers.core.text import plural


class Result(NamedTuple):
    """What is remembered of a run, whose output may be large. The fields are the JSON's keys."""

    verdict: str
    message: str
    cost: int | None = None
    cpu: float = 0.0
    memory: float | None = None
    maps: list[int] | None = None  # each one's cost, in a game that has several
    kept: dict[str, str] | None = None  # for a failure: its files and commands

    @property
    def ok(self) -> bool:
        return self.verdict == "AC"


@lru_cache(maxsize=None)
def digest(game: Game[Any], data: bytes) -> str:
    """Of an input as `gen` would write it, so that line ends and titles do not matter."""
    return sha256(game.rules.render(game.read(data)).encode()).hexdigest()


def verdicts(results: Iterable[Result]) -> str:
    counts = Counter(result.verdict for result in results)
    total = sum(counts.values())
    accepted = f"{counts.pop('AC', 0)} of {total} accepted"
    return ", ".join([accepted, *(f"{number} {verdict}" for verdict, number in counts.items())])


@dataclass
class Sheet:
    """One solver's results on one problem."""

    game: Game[Any]
    solver: str
    cases: list[Case]  # those that were not run too
    results: dict[Case, Result] = field(default_factory=dict)
    is_rival: bool = False

    @property
    def ok(self) -> bool:
        return all(result.ok for result in self.results.values())

    def costs(self) -> dict[Case, int]:
        """Of the accepted answers."""
        return {case: result.cost or 0 for case, result in self.results.items() if result.ok}

    def distinct(self) -> Sheet:
        """The first case of each input, with its result, or with the failure of a later copy."""
        firsts: dict[str, Case] = {}
        results: dict[Case, Result] = {}
        for case, result in self.results.items():
            first = firsts.setdefault(digest(self.game, case.data), case)
            if first not in results or not result.ok:
                results[first] = result
        return replace(self, results=results)

    def groups(self) -> dict[str, Sheet]:
        groups: dict[str, Sheet] = {}
        for case, result in self.results.items():
            if case.group:
                groups.setdefault(case.group, replace(self, results={})).results[case] = result
        return groups

    def subtasks(self) -> dict[str, Any] | None:
        """Of the subtasks that are decided: all their cases were run, or one failed."""
        accepted = self.costs()
        failed = {case.subtask for case in self.results if case not in accepted} - {None}
        unfinished = {case.subtask for case in self.cases if case not in accepted}
        passed = sorted({case.subtask for case in accepted if case.subtask} - unfinished)
        return {"passed": passed, "total": len(passed) + len(failed)} if passed or failed else None

    def summary(self) -> Iterator[str]:
        for group, part in self.groups().items():
            yield f"  {group}: {verdicts(part.results.values())}"
        results = list(self.results.values())
        line = f"{self.game.name}: {verdicts(results)}"
        if subtasks := self.subtasks():
            line += f"; {len(subtasks['passed'])} of {subtasks['total']} subtasks passed"
        legal = [result.cost for result in results if result.cost is not None]
        line += f"; cost {plural(sum(legal), self.game.judging.cost_unit)}"
        if len(legal) < len(results):
            line += f" on {plural(len(legal), 'case')}"
        if maps := sum(len(result.maps or ()) for result in results):
            line += f", {sum(legal) / maps:.1f} a map"
        times = [result.cpu for result in results]
        line += f"; {sum(times):.2f} s of CPU in all, at most {max(times):.2f} s"
        if memory := max(result.memory or 0 for result in results):
            line += f" and {memory:.0f} MB"
        yield line
