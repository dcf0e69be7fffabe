"""The replay of coin transport: a scene for each map, and a frame for each round."""

from __future__ import annotations

from checkers.coins.rules import BASE, FARMER, Task, World, play
from checkers.game import Cell, Frame, Rejected, Scene

LEGEND = "B base, $8 coins, #8 stones, T: a tank, F20: a farmer carrying 20 coins"


def _label(world: World, cell: Cell) -> str:
    amount = world.grid[cell[0]][cell[1]]
    ground = f"${amount}" if amount > 0 else f"#{-amount}" if amount else "."
    if cell == BASE:
        ground = f"B{world.bank}"
    unit = world.units.get(cell)
    if unit is None:
        return ground
    return f"F{unit.load}:{ground}" if unit.kind == FARMER else f"T:{ground}"


class _Camera:
    """Films one map. Only the base, and cells that hold or held a unit, can have changed."""

    def __init__(self, world: World, title: str) -> None:
        n = len(world.grid)
        self.world = world
        self.scene = Scene(title, n, n)
        self.shown: dict[Cell, str] = {}
        self.watched = {(r, c) for r in range(n) for c in range(n)}

    def shoot(self, step: int, caption: str) -> None:
        world = self.world
        world.catch_up()
        labels = {cell: _label(world, cell) for cell in self.watched | world.units.keys()}
        changes = {cell: label for cell, label in labels.items() if self.shown.get(cell) != label}
        self.shown.update(changes)
        self.watched = {BASE, *world.units}
        self.scene.frames.append(Frame(step, f"{caption}, {world.bank} coins at the base", changes))


def record(task: Task, answer: str, scenes: list[Scene]) -> None:
    line = ""
    try:
        for world, line in play(task, answer):
            if line == "":
                camera = _Camera(world, f"map {len(scenes) + 1}")
                scenes.append(camera.scene)
                camera.shoot(0, "start")
            elif line == "=":
                camera.shoot(world.round - 1, "end of the round")
            elif line == "===":
                camera.shoot(world.round, "end of the map")
    except Rejected:
        if line != "===":
            camera.shoot(world.round, "the round so far")
        raise
