"""Checking, validating, generating, playing and running, for any game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, overload

from checkers.core.basics import Report
from checkers.core.state import State
from checkers.core.text import require_range
from checkers.judging.building import Solver, built
from checkers.judging.limits import MEMORY_LIMIT, TIME_LIMIT, Limits
from checkers.judging.running import Run, run_command
from checkers.registry import game_named

if TYPE_CHECKING:
    from checkers.coins.state import CoinsState
    from checkers.fifteen.state import FifteenState
    from checkers.puzznic.state import PuzznicState


def check(problem: str, data: str | bytes, answer: str | bytes) -> Report:
    """Replay `answer` on the input `data`: AC, WA or PE. A bad input raises BadInput."""
    game = game_named(problem)
    return game.examine(game.read(data), answer)


def validate(problem: str, data: str | bytes, *, strict: bool = False) -> None:
    """Raise BadInput unless the input keeps the statement's own limits and guarantees.

    With `strict` it must also be written exactly as `generate` would write it.
    """
    game_named(problem).validate(data, strict=strict)


@overload
def start(
    problem: Literal["puzznic", "puzznic-late"], data: str | bytes, map: int = 1
) -> PuzznicState: ...
@overload
def start(problem: Literal["fifteen"], data: str | bytes, map: int = 1) -> FifteenState: ...
@overload
def start(problem: Literal["coins"], data: str | bytes, map: int = 1) -> CoinsState: ...
@overload
def start(problem: str, data: str | bytes, map: int = 1) -> State: ...
def start(problem: str, data: str | bytes, map: int = 1) -> State:
    """The state before the first action; for coins, on that map. A bad input raises BadInput."""
    game = game_named(problem)
    states = game.rules.starts(game.read(data))
    require_range("map", map, 1, len(states))
    return states[map - 1]


def generate(problem: str, seed: int, kind: str | None = None, **sizes: float) -> str:
    """An input, always the same for the same arguments. Bad arguments raise BadInput."""
    return game_named(problem).generate(seed, kind, sizes)


def run(
    problem: str,
    data: str | bytes,
    solver: Solver = None,
    *,
    time_limit: float = TIME_LIMIT,
    memory_limit: float = MEMORY_LIMIT,
    streams: bool = False,
) -> Run:
    """Run `solver` (ours by default) on the input `data`, and judge it.

    The limits are CPU seconds and MB. A fifteen solver gets two file names, unless `streams`.
    A bad input, a bad limit or a solver that cannot be built or started raises BadInput.
    """
    game, limits = game_named(problem), Limits(time_limit, memory_limit)
    if isinstance(data, str):
        data = data.encode(errors="surrogateescape")
    with built(game, solver, memory_limit) as program:
        return run_command(game, data, program.command, limits, streams)
