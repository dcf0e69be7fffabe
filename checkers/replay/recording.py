"""Playing an answer on the simulator, with a film of what it does."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, NamedTuple

from checkers.core.basics import BadInput, Report, WrongFormat
from checkers.core.film import Fault, Film, FilmFull, Scene
from checkers.core.game import Game, Puzzle
from checkers.core.text import MAX_ANSWER, decode


class Recording(NamedTuple):
    game: Game[Any]
    scenes: list[Scene]
    ok: bool
    summary: str  # the checker's line, and what else ends the replay
    fault: Fault | None  # None if the answer is right, or the film is cut before the fault

    def without_answer(self, reason: str) -> Recording:
        """For a solver that said why it has none: the start alone, and nobody at fault."""
        frames = self.scenes[0].frames
        scene = self.scenes[0]._replace(frames=[frames[0]._replace(caption="start")], account=[])
        return self._replace(scenes=[scene], summary=reason, fault=None)


def record(
    game: Game[Puzzle], puzzle: Puzzle, answer: bytes, run: Report | None = None
) -> Recording:
    """`run` is the verdict on the process that wrote the answer, if we ran it."""
    report, film = game.examine(puzzle, answer), Film()
    summary = str(report if run is None else run)
    if run is not None and not run.message.startswith(report.message):
        summary = f"{run}; what it wrote: {report}"
    text = None
    with suppress(BadInput):
        text = decode(answer, MAX_ANSWER)
    try:
        game.replay.record(puzzle, text or "", film)
    except FilmFull:
        summary += " (too long to replay whole: only the start is shown)"
    if report.ok:
        film.fault = None  # a film that is cut may have taken a long pause for one
    if text is None:
        film.blame(WrongFormat(report.message))
    if film.fault and film.fault.message not in report.message:
        summary += f"; and {film.fault.message}"
    return Recording(game, film.scenes, report.ok and (run is None or run.ok), summary, film.fault)
