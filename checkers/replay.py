"""Showing what a simulator recorded, as text or as one self-contained page."""

from __future__ import annotations

import base64
import html
import json
import zlib
from contextlib import suppress
from pathlib import Path
from string import Template
from typing import Any, Iterator, NamedTuple

from checkers.api import examine
from checkers.film import Film, FilmFull, Scene
from checkers.game import Cell, Game, Puzzle, Rejected
from checkers.text import MAX_ANSWER, decode, plural, readable

_VIEWER = Path(__file__).with_name("viewer")


class Recording(NamedTuple):
    game: Game[Any]
    scenes: list[Scene]
    ok: bool
    summary: str  # the checker's line
    mark: Cell | None  # the offending cell, in the last frame of the last scene


def record(game: Game[Puzzle], puzzle: Puzzle, answer: bytes) -> Recording:
    report, mark = examine(game, puzzle, answer)
    film, summary = Film(), str(report)
    try:
        with suppress(Rejected):
            game.record(puzzle, decode(answer, MAX_ANSWER), film)
    except FilmFull:
        mark, summary = None, f"{summary} (too long to replay whole: only the start is shown)"
    return Recording(game, film.scenes, report.ok, summary, mark)


def as_text(recording: Recording, steps: range | None, only_map: int | None) -> Iterator[str]:
    """The chosen frames, each as a block of lines."""
    scenes = dict(enumerate(recording.scenes, 1))
    if only_map is not None:
        if only_map not in scenes:
            raise ValueError(f"no map {only_map}: the replay has {plural(len(scenes), 'map')}")
        scenes = {only_map: scenes[only_map]}
    last_step = max(scene.frames[-1].step for scene in scenes.values())
    if steps and steps.start > last_step:
        raise ValueError(f"no step {steps.start}: the replay ends at step {last_step}")
    yield recording.game.legend + (", [ ] the fault\n" if recording.mark else "\n")
    for number, scene in scenes.items():
        prefix = f"map {number}, " if len(recording.scenes) > 1 else ""
        labels: dict[int, str] = {}
        # One width for the whole scene, so that a cell keeps its column from step to step.
        width = max(len(label) for frame in scene.frames for label in frame.labels)
        for frame in scene.frames:
            labels.update(zip(frame.places, frame.labels))
            if steps is None or frame.step in steps:
                mark = recording.mark if frame is recording.scenes[-1].frames[-1] else None
                grid = _grid(scene, labels, width, mark)
                yield f"{prefix}step {frame.step}: {frame.caption}\n{grid}"


def _grid(scene: Scene, labels: dict[int, str], width: int, mark: Cell | None) -> str:
    def cell(r: int, c: int) -> str:
        label = labels[r * scene.columns + c]
        return (f"[{label}]" if (r, c) == mark else f"{label} ").rjust(width + 2)

    rows = ("".join(cell(r, c) for c in range(scene.columns)) for r in range(scene.rows))
    return "".join(row.rstrip() + "\n" for row in rows)


def as_html(recording: Recording, title: str) -> str:
    """The page, in ASCII."""
    # Each scene as columns of like values, which compress several times better than frames.
    scenes = [
        {"rows": rows, "columns": columns, "frames": list(zip(*frames))}
        for rows, columns, frames in recording.scenes
    ]
    film = json.dumps({"scenes": scenes, "ok": recording.ok, "mark": recording.mark})
    return Template(_source(_VIEWER / "page.html")).substitute(
        title=html.escape(readable(title)).encode("ascii", "xmlcharrefreplace").decode(),
        verdict="ok" if recording.ok else "wrong",
        summary=html.escape(recording.summary),
        film=base64.b64encode(zlib.compress(film.encode())).decode(),
        style=_source(_VIEWER / "page.css"),
        painter=_source(recording.game.painter),
        player=_source(_VIEWER / "player.js"),
    )


def _source(path: Path) -> str:
    return path.read_text(encoding="utf-8")
