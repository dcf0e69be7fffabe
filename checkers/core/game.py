"""What a game gives to the tools, in a group for each tool, and what follows from that."""

from __future__ import annotations

from dataclasses import dataclass
from inspect import signature
from pathlib import Path
from random import Random
from typing import Any, Callable, Generic, Iterator, Mapping, NamedTuple, Sequence, TypeVar

from checkers.core.basics import BadInput, Rejected, Report
from checkers.core.film import Film
from checkers.core.state import State
from checkers.core.text import MAX_ANSWER, MAX_INPUT, decode, quote, require_range, require_same

Puzzle = TypeVar("Puzzle")  # a game's parsed input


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
    path: str | None = None  # the user's file, if it came from one

    @property
    def group(self) -> str | None:
        return self.name.rpartition("/")[0] or None


def case_random(name: str, seed: int | None) -> Random:
    """The chance for a case of a suite. Without a seed it is the same for everyone."""
    return Random(name if seed is None else f"{name} {seed}")


@dataclass(frozen=True)
class Rules(Generic[Puzzle]):
    """For `check`, `validate` and `start`."""

    parse: Callable[[str], Puzzle]  # raises BadInput
    render: Callable[[Puzzle], str]  # the canonical text
    validate: Callable[[Puzzle], None]  # raises BadInput
    check: Callable[[Puzzle, str], Report]  # raises Rejected
    starts: Callable[[Puzzle], Sequence[State]]  # one for each board of the input
    is_answer: Callable[[str], bool]  # whether a text has the form of an answer, to any input


@dataclass(frozen=True)
class Generators(Generic[Puzzle]):
    """For `gen`. A generator takes a Random, then sizes by keyword. The first is the default."""

    kinds: Mapping[str, Callable[..., Puzzle]]
    sizes: Mapping[str, Size]


@dataclass(frozen=True)
class Judging:
    """For `judge`."""

    cost_unit: str  # what an answer's cost counts
    suite: Callable[[int | None], Iterator[Case]]  # a seed draws its generated cases afresh
    by_file_names: bool = False  # whether its judge passes INPUT and OUTPUT as arguments
    map_costs: Callable[[str], list[int]] | None = None  # of a legal answer for several boards


@dataclass(frozen=True)
class Stress(Generic[Puzzle]):
    """For `stress`: valid inputs that have an answer."""

    probes: Callable[[], Mapping[str, Puzzle]]  # small ones, by the rule that each depends on
    sides: Sequence[int]  # the board sides that the statement allows, in order
    sample: Callable[[Random, int], Puzzle]  # one whose longest side is given
    shrink: Callable[[Puzzle], Iterator[Puzzle]]  # strictly simpler ones, boldest first


@dataclass(frozen=True)
class Replay(Generic[Puzzle]):
    """For `replay`."""

    record: Callable[[Puzzle, str, Film], None]  # to the answer's end, or with its first fault
    step_name: str
    notation: str  # what an answer's commands mean
    legend: str  # what the labels mean
    painter: Path  # JavaScript that draws a label, and says it in words


@dataclass(frozen=True)
class Play:
    """For `play`."""

    labels: Callable[[Any], list[list[str]]]  # the game's own State, row by row
    first_index: int  # the number of the top row and the left column
    actions_in: Callable[[str], Sequence[str]] = lambda line: [line]  # a line of an answer
    answer: Callable[[Sequence[str]], str] = lambda actions: "".join(f"{x}\n" for x in actions)
    closing: str | None = None  # the action that ends a board which is won


@dataclass(frozen=True)
class Export(Generic[Puzzle]):
    """For `export`."""

    statement: Path  # Markdown that begins with a title and the contest's credit
    examples: Callable[[], Sequence[Puzzle]]  # the inputs that are printed below it


@dataclass(frozen=True, eq=False)
class Game(Generic[Puzzle]):
    name: str  # the problem's, or PROBLEM-READING for another reading of its rules
    rules: Rules[Puzzle]
    generators: Generators[Puzzle]
    judging: Judging
    stress: Stress[Puzzle]
    replay: Replay[Puzzle]
    play: Play
    export: Export[Puzzle]

    @property
    def problem(self) -> str:
        return self.name.partition("-")[0]

    @property
    def switches(self) -> dict[str, bool]:
        """How our solver and the strategies are told the reading, as in {"late": True}."""
        return dict.fromkeys(self.name.split("-")[1:], True)

    def read(self, data: str | bytes) -> Puzzle:
        return self.rules.parse(decode(data, MAX_INPUT))

    def validate(self, data: str | bytes, *, strict: bool) -> None:
        puzzle = self.read(data)
        self.rules.validate(puzzle)
        if strict:
            text = data if isinstance(data, str) else data.decode("latin-1")
            require_same(text, self.rules.render(puzzle))

    def examine(self, puzzle: Puzzle, answer: str | bytes) -> Report:
        try:
            text = decode(answer, MAX_ANSWER)
        except BadInput as error:
            return Report("PE", str(error), None)
        try:
            return self.rules.check(puzzle, text)
        except Rejected as fault:
            return Report(fault.verdict, fault.message, fault.cost)

    def is_answer(self, data: bytes) -> bool:
        try:
            return self.rules.is_answer(decode(data, MAX_ANSWER))
        except BadInput:
            return False

    def sizes_of(self, kind: str) -> list[str]:
        return list(signature(self.generators.kinds[kind]).parameters)[1:]

    def kind_named(self, kind: str | None) -> str:
        kinds = self.generators.kinds
        if kind is not None and kind not in kinds:
            raise BadInput(f"unknown kind {quote(kind)}: choose from {', '.join(kinds)}")
        return kind or next(iter(kinds))

    def require_size(self, kind: str, name: str, value: float) -> None:
        if name not in self.sizes_of(kind):
            others = [other for other in self.generators.kinds if name in self.sizes_of(other)]
            hint = f", which is for kind {' or '.join(others)}" if others else ""
            takes = ", ".join(self.sizes_of(kind)) or "no size"
            raise BadInput(f"kind {kind} takes {takes}, not {quote(name)}{hint}")
        size = self.generators.sizes[name]
        if isinstance(size.low, int) and not isinstance(value, int):
            raise BadInput(f"{name} must be a whole number")
        require_range(name, value, size.low, size.high)

    def generate(self, seed: int, kind: str | None, sizes: Mapping[str, float]) -> str:
        kind = self.kind_named(kind)
        for name, value in sizes.items():
            self.require_size(kind, name, value)
        # As text, because Random takes an integer seed and its negation to be the same.
        return self.rules.render(self.generators.kinds[kind](Random(str(seed)), **sizes))
