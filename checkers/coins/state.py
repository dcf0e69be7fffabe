"""One map of coin transport, one command at a time."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Iterator, NamedTuple

from checkers.coins import rules
from checkers.core.basics import Cell, WrongAnswer, neighbours
from checkers.core.state import State


def label(world: rules.World, cell: Cell, mark: str = "") -> str:
    """What is on a cell. `mark` stands after its unit."""
    amount = world.grid[cell[0]][cell[1]]
    ground = f"${amount}" if amount > 0 else f"#{-amount}" if amount else "."
    if cell == rules.BASE:
        ground = f"B{world.bank}"
    unit = world.units.get(cell)
    if unit is None:
        return ground
    return f"F{unit.load}{mark}:{ground}" if unit.kind == rules.FARMER else f"T{mark}:{ground}"


def picture(world: rules.World) -> list[list[str]]:
    span = range(len(world.grid))
    return [[label(world, (r, c)) for c in span] for r in span]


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
            self.world().end_map()
        except WrongAnswer:
            return False
        return True

    def __str__(self) -> str:
        labels = picture(self.world())
        width = max(len(text) for row in labels for text in row)
        rows = (" ".join(text.rjust(width) for text in row) for row in labels)
        return "\n".join([f"round {self.round}", *rows])

    def world(self) -> rules.World:
        """A simulator in this state, of the caller's own."""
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
        world = self.world()
        world.step(action)
        world.catch_up()
        units = sorted(
            (cell, Unit(unit.kind, unit.load, moved=unit.moved_in == world.round))
            for cell, unit in world.units.items()
        )
        return CoinsState(tuple(map(tuple, world.grid)), tuple(units), world.bank, world.round)


def starts(task: rules.Task) -> list[CoinsState]:
    return [CoinsState(grid) for grid in task.maps]
