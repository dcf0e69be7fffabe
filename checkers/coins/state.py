"""One map of coin transport, one command at a time."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Iterator, NamedTuple

from checkers.coins import rules
from checkers.coins.drawing import label
from checkers.core.game import Cell, WrongAnswer, neighbours
from checkers.core.state import State


class Unit(NamedTuple):
    kind: str
    load: int
    moved: bool  # in this round


@dataclass(frozen=True)
class CoinsState(State):
    board: rules.Grid
    _units: tuple[tuple[Cell, Unit], ...] = ()  # in reading order
    bank: int = rules.START_COINS
    round: int = 1

    @property
    def units(self) -> dict[Cell, Unit]:
        return dict(self._units)

    @property
    def won(self) -> bool:
        try:
            self._world().end_map()
        except WrongAnswer:
            return False
        return True

    def __str__(self) -> str:
        world, span = self._world(), range(len(self.board))
        labels = [[label(world, (r, c)) for c in span] for r in span]
        width = max(len(text) for row in labels for text in row)
        rows = (" ".join(text.rjust(width) for text in row) for row in labels)
        return "\n".join([f"round {self.round}", *rows])

    def _world(self) -> rules.World:
        world = rules.World(self.board)
        world.bank, world.round = self.bank, self.round
        for cell, (kind, load, moved) in self._units:
            world.units[cell] = rules.Unit(kind, self.round, self.round if moved else 0, load)
        return world

    def _candidates(self) -> Iterator[str]:
        yield from ("=", f"R {rules.FARMER}", f"R {rules.TANK}")
        for r, c in self.units:
            for y, x in neighbours((r, c)):
                yield f"M {r} {c} {y} {x}"

    def _step(self, action: str) -> CoinsState:
        world = self._world()
        world.step(action)
        world.catch_up()
        units = sorted(
            (cell, Unit(unit.kind, unit.load, moved=unit.moved_in == world.round))
            for cell, unit in world.units.items()
        )
        return CoinsState(tuple(map(tuple, world.grid)), tuple(units), world.bank, world.round)


def starts(task: rules.Task) -> list[CoinsState]:
    return [CoinsState(grid) for grid in task.maps]
