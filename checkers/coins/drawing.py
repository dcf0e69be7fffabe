"""The replay of coin transport: a scene for each map, and a frame for each round."""

from __future__ import annotations

import sys
from itertools import islice

from checkers.coins.rules import BASE, FARMER, Task, World, parse_move, play
from checkers.core.film import Command, Film
from checkers.core.game import Cell, Rejected
from checkers.core.text import cite, lines

NOTATION = (
    "R FARMER and R TANK recruit, and M r1 c1 r2 c2 moves a unit (rows and columns count from 0).\n"
    "= ends a round and === a map. A round is shown as it ends."
)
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


def _command(number: int, line: str) -> Command:
    """A line that the simulator has carried out."""
    text = sys.intern(" ".join(line.split()))  # millions of lines share a few texts
    if text[0] == "M":
        return Command(number, text, *parse_move(text))
    return Command(number, text, target=BASE if text[0] == "R" else None)


def record(task: Task, answer: str, film: Film) -> None:
    held: set[Cell] = set()  # only the base, and cells that held or hold a unit, can change
    commands: list[Command] = []  # of the round in play

    def show(world: World, step: int, remark: str = "") -> None:
        nonlocal held
        world.catch_up()
        labels = {cell: label(world, cell) for cell in sorted({BASE, *held, *world.units})}
        held = set(world.units)
        film.show(step, f"{remark}{world.bank} coins at the base", labels, commands)
        commands.clear()

    unplayed, line = lines(answer), ""
    try:
        for world, line in play(task, answer):
            if line == "":
                n, held = len(world.grid), set()
                labels = [label(world, divmod(place, n)) for place in range(n * n)]
                film.start(n, n, f"start, {world.bank} coins at the base", labels)
                continue
            commands.append(_command(*next(unplayed)))
            if line == "=":
                show(world, world.round - 1)
            elif line == "===":
                show(world, world.round, "end of the map, ")
    except Rejected as fault:
        if fault.cost is not None:
            _blame_late_round(task, fault, film)
        elif line == "===":
            film.stop(world.round, fault, cite(next(unplayed)))
        else:
            show(world, world.round)
            offending = next(unplayed, None)
            film.blame(fault, offending and cite(offending))


def _blame_late_round(task: Task, fault: Rejected, film: Film) -> None:
    """A slow plan plays to its end. Its fault is the first round beyond the limit."""
    rounds = ((s, r) for s, scene in enumerate(film.scenes) for r in range(1, len(scene.frames)))
    scene, frame = next(islice(rounds, task.limit, None))
    first = film.scenes[scene].frames[frame].commands[0]
    film.blame(fault, cite((first.line, first.text)), scene, frame)
