"""A record of what a simulator did: grids of short labels, one picture after another."""

from __future__ import annotations

from typing import Mapping, NamedTuple

# An answer may hold 64 million moves, so a film is cut before it fills the memory.
MAX_FRAMES = 1_000_000
MAX_LABELS = 10_000_000


class FilmFull(Exception):
    """No more frames are taken."""


class Frame(NamedTuple):
    step: int
    caption: str
    places: tuple[int, ...]  # the cells that changed, as row * columns + column
    labels: tuple[str, ...]  # and what each now shows


class Scene(NamedTuple):
    """The replay of one board. Its first frame labels every cell."""

    rows: int
    columns: int
    frames: list[Frame]


class Film:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._shown: dict[tuple[int, int], str] = {}
        self._frames = self._labels = 0

    def start(self, rows: int, columns: int, caption: str, labels: list[str]) -> None:
        """Begin a scene with step 0, from the labels of all cells in reading order."""
        self._shown = {}
        self.scenes.append(Scene(rows, columns, []))
        self._add(0, caption, {divmod(place, columns): x for place, x in enumerate(labels)})

    def show(self, step: int, caption: str, labels: Mapping[tuple[int, int], str]) -> None:
        """Add a frame, from the labels of the cells that may have changed."""
        if self._frames >= MAX_FRAMES or self._labels >= MAX_LABELS:
            raise FilmFull
        self._add(step, caption, labels)

    def _add(self, step: int, caption: str, labels: Mapping[tuple[int, int], str]) -> None:
        self._frames += 1
        self._labels += len(labels)
        scene = self.scenes[-1]
        changes = {cell: x for cell, x in labels.items() if self._shown.get(cell) != x}
        self._shown.update(changes)
        places = tuple(r * scene.columns + c for r, c in changes)
        scene.frames.append(Frame(step, caption, places, tuple(changes.values())))
