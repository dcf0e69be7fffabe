"""A recording as text."""

from __future__ import annotations

from typing import Iterator, Mapping, Sequence

from checkers.core.basics import BadInput, Cell
from checkers.core.film import Command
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
    """The chosen frames, and then the account of their maps, each as a block of lines."""
    game, fault = recording.game.replay, recording.fault
    noun = game.step_name
    scenes = dict(enumerate(recording.scenes, 1))
    if only_map is not None:
        if only_map not in scenes:
            raise BadInput(f"no map {only_map}: the replay has {plural(len(scenes), 'map')}")
        scenes = {only_map: scenes[only_map]}
    last_step = max(scene.frames[-1].step for scene in scenes.values())
    if steps and steps.start > last_step:
        raise BadInput(f"no {noun} {steps.start}: the replay ends at {noun} {last_step}")
    legend, fault_marks = game.legend, {}
    if fault and fault.cell:
        legend += ", [ ] the fault, ( ) wrong too" if fault.others else ", [ ] the fault"
        fault_marks = {**dict.fromkeys(fault.others, "()"), fault.cell: "[]"}
    yield f"{game.notation}\n{legend}\n"
    for number, scene in scenes.items():
        prefix = f"map {number}, " if len(recording.scenes) > 1 else ""
        labels: dict[int, str] = {}
        # One width for the whole scene, so that a cell keeps its column from step to step.
        width = max(len(label) for frame in scene.frames for label in frame.labels)
        for index, frame in enumerate(scene.frames):
            labels.update(zip(frame.places, frame.labels))
            if steps is None or frame.step in steps:
                heading = f"{prefix}{noun} {frame.step}"
                marks = None
                if fault and (fault.scene, fault.frame) == (number - 1, index):
                    heading, marks = f"{heading}, the fault", fault_marks
                starts = range(0, len(labels), scene.columns)
                rows = [[labels[start + c] for c in range(scene.columns)] for start in starts]
                listing = _listing(frame.commands)
                yield f"{heading}: {frame.caption}\n{listing}{grid(rows, width, marks)}"
    account = [
        f"map {number}: {line}\n" if recording.scenes[1:] else f"{line}\n"
        for number, scene in scenes.items()
        for line in scene.account
    ]
    if account:
        yield "".join(account)


def _listing(commands: Sequence[Command]) -> str:
    entries = [f"  line {command.line}: {command.text:14}" for command in commands]
    starts = range(0, len(entries), _COMMANDS_A_ROW)
    return "".join("".join(entries[i : i + _COMMANDS_A_ROW]).rstrip() + "\n" for i in starts)


def grid(
    labels: Sequence[Sequence[str]], width: int, marks: Mapping[Cell, str] | None = None
) -> str:
    """Rows of labels that are at most so wide, with each marked cell in its pair of brackets."""

    def cell(r: int, c: int, label: str) -> str:
        left, right = tuple((marks or {}).get((r, c), "  "))
        return f"{left}{label}{right}".rjust(width + 2)

    rows = ("".join(cell(r, c, x) for c, x in enumerate(row)) for r, row in enumerate(labels))
    return "".join(row.rstrip() + "\n" for row in rows)
