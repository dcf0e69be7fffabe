"""Playing an answer on the simulator, with a film of what it does."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, NamedTuple

from checkers.api import Report, examine
from checkers.core.film import Fault, Film, FilmFull, Scene
from checkers.core.game import Game, Puzzle, WrongFormat
from checkers.core.text import MAX_ANSWER, decode


class Recording(NamedTuple):
    game: Game[Any]
    scenes: list[Scene]
    ok: bool
    summary: str  # the checker's line, and what else ends the replay
    fault: Fault | None  # None if the answer is right, or the film is cut before the fault


def record(
    game: Game[Puzzle], puzzle: Puzzle, answer: bytes, run: Report | None = None
) -> Recording:
    """`run` is the verdict on the process that wrote the answer, if we ran it."""
    report, film = examine(game, puzzle, answer), Film()
    summary = str(report)
    if run is not None and run.message != report.message:
        summary = f"{run}; what it wrote: {summary}"
    text = None
    with suppress(ValueError):
        text = decode(answer, MAX_ANSWER)
    try:
        game.record(puzzle, text or "", film)
    except FilmFull:
        summary += " (too long to replay whole: only the start is shown)"
    if text is None:
        film.blame(WrongFormat(report.message))
    if film.fault and film.fault.message not in report.message:
        summary += f"; the replay stops at {film.fault.message}"
    return Recording(game, film.scenes, report.ok and (run is None or run.ok), summary, film.fault)
