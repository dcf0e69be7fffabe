"""A record of what a simulator did: grids of short labels, one picture after another."""

from __future__ import annotations

from typing import TYPE_CHECKING, Mapping, NamedTuple, Sequence

if TYPE_CHECKING:
    from checkers.core.game import Cell, Rejected

# An answer may hold 64 million moves, so a film is cut before it fills the memory.
MAX_FRAMES = 1_000_000
MAX_ITEMS = 10_000_000  # labels and commands


class FilmFull(Exception):
    """No more frames are taken."""


class Command(NamedTuple):
    """A line of the answer, for a game in which one step has many."""

    line: int
    text: str
    source: Cell | None = None  # it takes a unit from here
    target: Cell | None = None  # to here; with no source, the unit is new


class Frame(NamedTuple):
    step: int
    caption: str
    places: tuple[int, ...]  # the cells that changed, as row * columns + column
    labels: tuple[str, ...]  # and what each now shows
    commands: tuple[Command, ...]  # those carried out since the frame before


class Scene(NamedTuple):
    """The replay of one board. Its first frame labels every cell."""

    rows: int
    columns: int
    frames: list[Frame]


class Fault(NamedTuple):
    """The frame that shows what is wrong with an answer."""

    scene: int
    frame: int
    cell: Cell | None
    message: str


class Film:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.fault: Fault | None = None
        self._shown: dict[Cell, str] = {}
        self._frames = self._items = 0

    def start(self, rows: int, columns: int, caption: str, labels: list[str]) -> None:
        """Begin a scene with step 0, from the labels of all cells in reading order."""
        self._shown = {}
        self.scenes.append(Scene(rows, columns, []))
        self._add(0, caption, {divmod(place, columns): x for place, x in enumerate(labels)})

    def show(
        self, step: int, caption: str, labels: Mapping[Cell, str], commands: Sequence[Command] = ()
    ) -> None:
        """Add a frame, from the labels of the cells that may have changed."""
        if self._frames >= MAX_FRAMES or self._items >= MAX_ITEMS:
            last_step = self.scenes[-1].frames[-1].step
            self._add(last_step, "the replay is cut here, as the answer is too long to show", {})
            raise FilmFull
        self._add(step, caption, labels, commands)

    def stop(self, step: int, fault: Rejected, command: str | None = None) -> None:
        """End with a frame of its own for the fault, so that no legal step looks guilty."""
        self._add(step, "", {})
        self.blame(fault, command)

    def blame(
        self, fault: Rejected, command: str | None = None, scene: int = -1, frame: int = -1
    ) -> None:
        """Caption a frame, by default the last, with the fault and the command that made it."""
        frames = self.scenes[scene].frames
        caption = f"{command}: {fault.reason}" if command else fault.message
        frames[frame] = frames[frame]._replace(caption=caption)
        self.fault = Fault(scene % len(self.scenes), frame % len(frames), fault.cell, fault.message)

    def _add(
        self, step: int, caption: str, labels: Mapping[Cell, str], commands: Sequence[Command] = ()
    ) -> None:
        self._frames += 1
        self._items += len(labels) + len(commands)
        scene = self.scenes[-1]
        changes = {cell: x for cell, x in labels.items() if self._shown.get(cell) != x}
        self._shown.update(changes)
        places = tuple(r * scene.columns + c for r, c in changes)
        scene.frames.append(Frame(step, caption, places, tuple(changes.values()), tuple(commands)))
