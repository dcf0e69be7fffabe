"""What a game gives to the tools: `check`, `validate`, `gen`, `judge`, `replay` and the rest."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import (
    TYPE_CHECKING,
    Callable,
    Generic,
    Iterator,
    Mapping,
    NamedTuple,
    Sequence,
    Tuple,
    TypeVar,
)

from checkers.core.film import Film

if TYPE_CHECKING:
    from checkers.core.state import State

Cell = Tuple[int, int]  # row and column, from 0
Puzzle = TypeVar("Puzzle")  # a game's parsed input


def neighbours(cell: Cell) -> list[Cell]:
    r, c = cell
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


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


class Accepted(NamedTuple):
    cost: int
    message: str


class Size(NamedTuple):
    """A generator's option. It is a whole number if `low` is."""

    low: float
    high: float
    meaning: str


class Case(NamedTuple):
    """An input for the judge."""

    name: str  # GROUP/NAME if it is in a group
    data: bytes
    subtask: int | None = None  # the cases of one subtask pass or fail together

    @property
    def group(self) -> str | None:
        return self.name.rpartition("/")[0] or None


@dataclass(frozen=True)
class Game(Generic[Puzzle]):
    name: str
    by_file_names: bool  # whether its judge passes INPUT and OUTPUT as arguments
    has_maps: bool  # whether one input holds several boards
    cost_unit: str  # what an answer's cost counts

    parse: Callable[[str], Puzzle]  # raises ValueError
    render: Callable[[Puzzle], str]  # the canonical text
    validate: Callable[[Puzzle], None]  # raises ValueError
    check: Callable[[Puzzle, str], Accepted]  # raises Rejected
    starts: Callable[[Puzzle], Sequence[State]]  # one for each board of the input

    # A generator takes a Random, then sizes by keyword. The first is the default.
    kinds: Mapping[str, Callable[..., Puzzle]]
    sizes: Mapping[str, Size]
    suite: Callable[[], Iterator[Case]]

    # For `stress`: valid inputs that have an answer.
    sides: Sequence[int]  # the board sides that the statement allows, in order
    sample: Callable[[Random, int], Puzzle]  # one whose longest side is given
    shrink: Callable[[Puzzle], Iterator[Puzzle]]  # strictly simpler ones, boldest first

    # For `replay`. `record` films the answer up to its end, or up to and with its first fault.
    record: Callable[[Puzzle, str, Film], None]
    step_name: str
    notation: str  # what an answer's commands mean
    legend: str  # what the labels mean
    painter: Path  # JavaScript that draws a label, and says it in words

    # For `export`. The statement is Markdown that begins with a title and the contest's credit.
    statement: Path
    examples: Callable[[], Sequence[Puzzle]]  # the inputs that are printed below it
