"""A recording as text."""

from __future__ import annotations

from typing import Iterator

from checkers.core.film import Scene
from checkers.core.game import Cell
from checkers.core.text import plural
from checkers.replay.recording import Recording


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
