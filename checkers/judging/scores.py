"""A judged case and the sums of many, as text and as JSON."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Iterator, NamedTuple

from checkers.api import parse_input
from checkers.core.console import coloured
from checkers.core.game import Case, Game
from checkers.core.text import plural, printable
from checkers.judging.running import Run


class Score(NamedTuple):
    """What is remembered of a run, whose output may be large."""

    verdict: str
    message: str
    cost: int | None
    cpu: float
    memory: float | None

    @classmethod
    def of(cls, run: Run) -> Score:
        memory = run.memory and round(run.memory, 1)
        return cls(run.verdict, run.message, run.cost, round(run.cpu, 3), memory)

    @property
    def ok(self) -> bool:
        return self.verdict == "AC"

    def columns(self) -> str:
        cost = "-" if self.cost is None else self.cost
        return f"{coloured(f'{self.verdict:7}', self.ok)} {cost:>7} {self.cpu:7.2f}"


class Row(NamedTuple):
    case: Case
    score: Score
    against: Score | None  # the second solver's
    kept: dict[str, str] | None  # for a failure: its files and commands

    def text(self, width: int) -> str:
        line = f"{printable(self.case.name):{width}}  {self.score.columns()}"
        line += f" {self.score.memory or '-':>7}"
        if self.against:
            line += f"  {self.against.columns()}"
        if self.kept:
            line += f"  {printable(self.score.message)}"
            for key in "stderr", "replay", "rerun":
                if key in self.kept:
                    line += f"\n  {key}: {printable(self.kept[key])}"
        return line + "\n"

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.case.name,
            "group": self.case.group,
            "subtask": self.case.subtask,
            **self.score._asdict(),
            "kept": self.kept,
            "against": self.against and self.against._asdict(),
        }


def heading(problem: str, width: int, against: bool) -> str:
    second = "  against    cost   CPU s" if against else ""
    return f"{problem:{width}}  verdict    cost   CPU s      MB{second}\n"


def _sums(scores: list[Score]) -> dict[str, Any]:
    return {
        "accepted": sum(score.ok for score in scores),
        "total": len(scores),
        "cost": sum(score.cost or 0 for score in scores),
        "cpu": round(sum(score.cpu for score in scores), 3),
    }


def _verdicts(scores: list[Score]) -> str:
    faults = Counter(score.verdict for score in scores if not score.ok)
    accepted = f"{sum(score.ok for score in scores)} of {len(scores)} accepted"
    return ", ".join([accepted, *(f"{number} {verdict}" for verdict, number in faults.items())])


@dataclass
class Sheet:
    """The rows of one problem."""

    game: Game[Any]
    cases: list[Case]  # those that were not run too
    rows: list[Row] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return all(row.score.ok for row in self.rows)

    def _groups(self) -> dict[str, list[Score]]:
        groups: dict[str, list[Score]] = {}
        for row in self.rows:
            if row.case.group:
                groups.setdefault(row.case.group, []).append(row.score)
        return groups

    def _subtasks(self) -> dict[str, Any] | None:
        """Of the subtasks that are decided: all their cases were run, or one failed."""
        accepted = {row.case for row in self.rows if row.score.ok}
        failed = {row.case.subtask for row in self.rows if not row.score.ok} - {None}
        unfinished = {case.subtask for case in self.cases if case not in accepted}
        passed = sorted({case.subtask for case in accepted if case.subtask} - unfinished)
        return {"passed": passed, "total": len(passed) + len(failed)} if passed or failed else None

    def _totals(self, results: list[tuple[Case, Score]]) -> str:
        """The cost of the legal answers, and the CPU time of all runs."""
        sums = _sums([score for _, score in results])
        legal = [case for case, score in results if score.cost is not None]
        line = f"cost {plural(sums['cost'], self.game.cost_unit)}"
        if len(legal) < len(results):
            line += f" on {plural(len(legal), 'case')}"
        if legal and self.game.has_maps:
            maps = sum(len(self.game.starts(parse_input(self.game, case.data))) for case in legal)
            line += f", {sums['cost'] / maps:.1f} a map"
        return f"{line}; {sums['cpu']:.2f} s of CPU in all"

    def summary(self) -> Iterator[str]:
        for group, scores in self._groups().items():
            yield f"  {group}: {_verdicts(scores)}"
        scores = [row.score for row in self.rows]
        line = f"{self.game.name}: {_verdicts(scores)}"
        if subtasks := self._subtasks():
            line += f"; {len(subtasks['passed'])} of {subtasks['total']} subtasks passed"
        line += f"; {self._totals([(row.case, row.score) for row in self.rows])}"
        line += f", at most {max(score.cpu for score in scores):.2f} s"
        if memory := max(score.memory or 0 for score in scores):
            line += f" and {memory:.0f} MB"
        yield line
        if theirs := [(row.case, row.against) for row in self.rows if row.against]:
            yield f"against: {_verdicts([score for _, score in theirs])}; {self._totals(theirs)}"

    def as_json(self) -> dict[str, Any]:
        theirs = [row.against for row in self.rows if row.against]
        return {
            "problem": self.game.name,
            **_sums([row.score for row in self.rows]),
            "groups": {group: _sums(scores) for group, scores in self._groups().items()} or None,
            "subtasks": self._subtasks(),
            "against": _sums(theirs) if theirs else None,
            "cases": [row.as_json() for row in self.rows],
        }
