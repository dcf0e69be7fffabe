"""Checking, validating, generating and playing, for any game."""

from __future__ import annotations

from dataclasses import dataclass
from inspect import signature
from itertools import zip_longest
from random import Random

from checkers.core.game import Game, Puzzle, Rejected
from checkers.core.state import State
from checkers.core.text import MAX_ANSWER, MAX_INPUT, decode, quote, require_range
from checkers.registry import game_named

_TESTLIB_WORDS = {"AC": "ok", "WA": "wrong answer", "PE": "wrong output format"}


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


def parse_input(game: Game[Puzzle], data: str | bytes) -> Puzzle:
    return game.parse(decode(data, MAX_INPUT))


def examine(game: Game[Puzzle], puzzle: Puzzle, answer: str | bytes) -> Report:
    try:
        text = decode(answer, MAX_ANSWER)
    except ValueError as error:
        return Report("PE", str(error), None)
    try:
        accepted = game.check(puzzle, text)
    except Rejected as fault:
        return Report(fault.verdict, fault.message, fault.cost)
    return Report("AC", accepted.message, accepted.cost)


def check(problem: str, data: str | bytes, answer: str | bytes) -> Report:
    """Replay `answer` on the input `data`: AC, WA or PE. A bad input raises ValueError."""
    game = game_named(problem)
    return examine(game, parse_input(game, data), answer)


def validate(problem: str, data: str | bytes, *, strict: bool = False) -> None:
    """Raise ValueError unless the input keeps the statement's own limits and guarantees.

    With `strict` it must also be written exactly as `generate` would write it.
    """
    game = game_named(problem)
    puzzle = parse_input(game, data)
    game.validate(puzzle)
    if strict:
        _require_same(
            data if isinstance(data, str) else data.decode("latin-1"), game.render(puzzle)
        )


def _require_same(text: str, canonical: str) -> None:
    for place, (found, wanted) in enumerate(zip_longest(text, canonical)):
        if found != wanted:
            *above, left = canonical[:place].split("\n")
            wanted, found = (quote(char) if char else "the end" for char in (wanted, found))
            raise ValueError(
                f"line {len(above) + 1}, column {len(left) + 1}: "
                f"the strict form has {wanted} here, but the file has {found}"
            )


def start(problem: str, data: str | bytes, map: int = 1) -> State:
    """The state before the first action; for coins, on that map. A bad input raises ValueError."""
    game = game_named(problem)
    states = game.starts(parse_input(game, data))
    require_range("map", map, 1, len(states))
    return states[map - 1]


def generate(problem: str, seed: int, kind: str | None = None, **sizes: float) -> str:
    """An input, always the same for the same arguments. Bad arguments raise ValueError."""
    game = game_named(problem)
    if kind is None:
        kind = next(iter(game.kinds))
    if kind not in game.kinds:
        raise ValueError(f"unknown kind {quote(kind)}: choose from {', '.join(game.kinds)}")
    offered = {kind: list(signature(make).parameters)[1:] for kind, make in game.kinds.items()}
    for name, value in sizes.items():
        if name not in offered[kind]:
            others = [other for other in offered if name in offered[other]]
            hint = f", which is for kind {' or '.join(others)}" if others else ""
            takes = ", ".join(offered[kind]) or "no size"
            raise ValueError(f"kind {kind} takes {takes}, not {quote(name)}{hint}")
        size = game.sizes[name]
        if isinstance(size.low, int) and not isinstance(value, int):
            raise ValueError(f"{name} must be a whole number")
        require_range(name, value, size.low, size.high)
    # As text, because Random takes an integer seed and its negation to be the same.
    return game.render(game.kinds[kind](Random(str(seed)), **sizes))
