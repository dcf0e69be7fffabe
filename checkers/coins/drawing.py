"""The replay of coin transport: a scene for each map, and a frame for each round."""

from __future__ import annotations

from checkers.coins.rules import BASE, FARMER, Task, World, play
from checkers.core.film import Film
from checkers.core.game import Cell, Rejected

LEGEND = (
    "B200 the base and its coins, $8 coins, #8 stones, . empty,\n"
    "T:#8 a tank on stones, F20:$8 a farmer on coins who carries 20"
)


def label(world: World, cell: Cell) -> str:
    amount = world.grid[cell[0]][cell[1]]
    ground = f"${amount}" if amount > 0 else f"#{-amount}" if amount else "."
    if cell == BASE:
        ground = f"B{world.bank}"
    unit = world.units.get(cell)
    if unit is None:
        return ground
    return f"F{unit.load}:{ground}" if unit.kind == FARMER else f"T:{ground}"


def record(task: Task, answer: str, film: Film) -> None:
    held: set[Cell] = set()  # only the base, and cells that held or hold a unit, can change

    def show(world: World, step: int, caption: str) -> None:
        nonlocal held
        world.catch_up()
        labels = {cell: label(world, cell) for cell in sorted({BASE, *held, *world.units})}
        held = set(world.units)
        film.show(step, f"{caption}, {world.bank} coins at the base", labels)

    line = ""
    try:
        for world, line in play(task, answer):
            if line == "":
                n, held = len(world.grid), set()
                labels = [label(world, divmod(place, n)) for place in range(n * n)]
                film.start(n, n, f"start, {world.bank} coins at the base", labels)
            elif line == "=":
                show(world, world.round - 1, "end of the round")
            elif line == "===":
                show(world, world.round, "end of the map")
    except Rejected:
        if line != "===":
            show(world, world.round, "the round so far")
        raise
