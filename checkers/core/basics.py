"""What everything else builds on: cells, verdicts and bad input. It imports nothing of ours."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Tuple

Cell = Tuple[int, int]  # row and column, from 0

PRINTED_NOTHING = "the answer is empty: the solver printed nothing"
_TESTLIB_WORDS = {"AC": "ok", "WA": "wrong answer", "PE": "wrong output format"}


def neighbours(cell: Cell) -> list[Cell]:
    r, c = cell
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


class BadInput(ValueError):
    """An input, an option or a file is at fault. Any other ValueError is a bug of ours."""


@dataclass(frozen=True)
class Report:
    """A verdict, why it was given, and the answer's actions, moves or rounds if it is legal."""

    verdict: str
    message: str
    cost: int | None

    @property
    def ok(self) -> bool:
        return self.verdict == "AC"

    def __bool__(self) -> bool:
        return self.ok  # so that `assert check(...)` can fail

    def __str__(self) -> str:
        return f"{_TESTLIB_WORDS.get(self.verdict, self.verdict)} {self.message}"


class Rejected(Exception):
    """An answer is not accepted. `cell` is where to look; `cost` is known if it is only slow."""

    verdict: str

    def __init__(self, message: str, cell: Cell | None = None, cost: int | None = None) -> None:
        super().__init__(message)
        self.message, self.cell, self.cost = message, cell, cost
        self.reason = message  # less the place that `at` puts before it

    def at(self, place: str) -> Rejected:
        """The same fault, with its place in the answer named."""
        placed = type(self)(f"{place}: {self.message}", self.cell, self.cost)
        placed.reason = self.reason
        return placed


class WrongAnswer(Rejected):
    """A rule is broken or the goal is missed."""

    verdict = "WA"


class WrongFormat(Rejected):
    """The answer cannot be read."""

    verdict = "PE"
