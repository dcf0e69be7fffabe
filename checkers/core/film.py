"""A record of what a simulator did: grids of short labels, one picture after another."""

from __future__ import annotations

from typing import Dict, Iterable, List, Mapping, NamedTuple, Sequence

from checkers.core.basics import Cell, Rejected

# An answer may hold 64 million moves, so a film is cut before it fills the memory.
MAX_FRAMES = 1_000_000
MAX_ITEMS = 10_000_000  # labels and commands

Chart = Dict[str, List[int]]  # amounts that are drawn stacked, by name; each has a value a frame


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
    account: list[str]  # a few sentences on where the steps went
    charts: dict[str, Chart]  # by title


class Fault(NamedTuple):
    """The frame that shows what is wrong with an answer."""

    scene: int
    frame: int
    cell: Cell | None  # the one that the message names
    others: tuple[Cell, ...]  # which are wrong too
    line: int | None  # of the command at fault, if the frame lists it
    message: str


class Film:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.fault: Fault | None = None
        self._shown: dict[Cell, str] = {}
        self._frames = self._items = 0

    def start(self, caption: str, labels: Sequence[Sequence[str]]) -> Scene:
        """Begin a scene with step 0, from the labels of all cells, row by row."""
        self._shown = {}
        self.scenes.append(Scene(len(labels), len(labels[0]), [], [], {}))
        self._add(0, caption, by_cell(labels))
        return self.scenes[-1]

    def show(
        self, step: int, caption: str, labels: Mapping[Cell, str], commands: Sequence[Command] = ()
    ) -> None:
        """Add a frame, from the labels of the cells that may have changed."""
        if self._frames >= MAX_FRAMES or self._items >= MAX_ITEMS:
            last_step = self.scenes[-1].frames[-1].step
            self._add(last_step, "the replay is cut here, as the answer is too long to show", {})
            raise FilmFull
        self._add(step, caption, labels, commands)

    def show_fault(
        self, step: int, labels: Mapping[Cell, str] | None = None, commands: Sequence[Command] = ()
    ) -> None:
        """Add a frame to blame, so that no legal step looks guilty. At step 0 the start serves."""
        if step:
            self._add(step, "", labels or {}, commands)

    def blame(
        self,
        fault: Rejected,
        caption: str | None = None,
        *,
        others: Iterable[Cell] = (),
        line: int | None = None,
        scene: int = -1,
        frame: int = -1,
    ) -> None:
        """Make a frame, by default the last, the one at fault."""
        frames = self.scenes[scene].frames
        frames[frame] = frames[frame]._replace(caption=caption or fault.message)
        place = scene % len(self.scenes), frame % len(frames)
        unnamed = tuple(cell for cell in others if cell != fault.cell)
        self.fault = Fault(*place, fault.cell, unnamed, line, fault.message)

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


def by_cell(labels: Sequence[Sequence[str]]) -> dict[Cell, str]:
    return {(r, c): label for r, row in enumerate(labels) for c, label in enumerate(row)}
