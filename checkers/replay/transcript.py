"""A recording as text."""

from __future__ import annotations

from typing import Iterator, Sequence

from checkers.core.film import Command, Scene
from checkers.core.game import Cell
from checkers.core.text import plural
from checkers.replay.recording import Recording

_BEFORE_FAULT, _AFTER_FAULT = 3, 1  # steps
_COMMANDS_A_ROW = 3


def round_the_fault(recording: Recording) -> tuple[range, int]:
    """The steps and the map that show the fault, or else the replay's end."""
    scene, frame = recording.fault[:2] if recording.fault else (len(recording.scenes) - 1, -1)
    step = recording.scenes[scene].frames[frame].step
    return range(max(0, step - _BEFORE_FAULT), step + _AFTER_FAULT + 1), scene + 1


def as_text(recording: Recording, steps: range | None, only_map: int | None) -> Iterator[str]:
    """The chosen frames, each as a block of lines."""
    game, fault, noun = recording.game, recording.fault, recording.game.step_name
    scenes = dict(enumerate(recording.scenes, 1))
    if only_map is not None:
        if only_map not in scenes:
            raise ValueError(f"no map {only_map}: the replay has {plural(len(scenes), 'map')}")
        scenes = {only_map: scenes[only_map]}
    last_step = max(scene.frames[-1].step for scene in scenes.values())
    if steps and steps.start > last_step:
        raise ValueError(f"no {noun} {steps.start}: the replay ends at {noun} {last_step}")
    yield f"{game.notation}\n{game.legend}{', [ ] the fault' if fault and fault.cell else ''}\n"
    for number, scene in scenes.items():
        prefix = f"map {number}, " if len(recording.scenes) > 1 else ""
        labels: dict[int, str] = {}
        # One width for the whole scene, so that a cell keeps its column from step to step.
        width = max(len(label) for frame in scene.frames for label in frame.labels)
        for index, frame in enumerate(scene.frames):
            labels.update(zip(frame.places, frame.labels))
            if steps is None or frame.step in steps:
                heading, mark = f"{prefix}{noun} {frame.step}", None
                if fault and (fault.scene, fault.frame) == (number - 1, index):
                    heading, mark = f"{heading}, the fault", fault.cell
                grid = _grid(scene, labels, width, mark)
                yield f"{heading}: {frame.caption}\n{_listing(frame.commands)}{grid}"


def _listing(commands: Sequence[Command]) -> str:
    entries = [f"  line {command.line}: {command.text:14}" for command in commands]
    starts = range(0, len(entries), _COMMANDS_A_ROW)
    return "".join("".join(entries[i : i + _COMMANDS_A_ROW]).rstrip() + "\n" for i in starts)


def _grid(scene: Scene, labels: dict[int, str], width: int, mark: Cell | None) -> str:
    def cell(r: int, c: int) -> str:
        label = labels[r * scene.columns + c]
        return (f"[{label}]" if (r, c) == mark else f"{label} ").rjust(width + 2)

    rows = ("".join(cell(r, c) for c in range(scene.columns)) for r in range(scene.rows))
    return "".join(row.rstrip() + "\n" for row in rows)
