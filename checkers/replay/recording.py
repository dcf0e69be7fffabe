"""Playing an answer on the simulator, with a film of what it does."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, NamedTuple

from checkers.api import examine
from checkers.core.film import Film, FilmFull, Scene
from checkers.core.game import Cell, Game, Puzzle, Rejected
from checkers.core.text import MAX_ANSWER, decode


class Recording(NamedTuple):
    game: Game[Any]
    scenes: list[Scene]
    ok: bool
    summary: str  # the checker's line
    mark: Cell | None  # the offending cell, in the last frame of the last scene


def record(game: Game[Puzzle], puzzle: Puzzle, answer: bytes) -> Recording:
    report, mark = examine(game, puzzle, answer)
    film, summary = Film(), str(report)
    text = ""  # if the answer is not text, only the start is shown
    with suppress(ValueError):
        text = decode(answer, MAX_ANSWER)
    try:
        with suppress(Rejected):
            game.record(puzzle, text, film)
    except FilmFull:
        mark, summary = None, f"{summary} (too long to replay whole: only the start is shown)"
    return Recording(game, film.scenes, report.ok, summary, mark)
