"""The rules of coin transport, and the replay of an answer against them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Iterator, NamedTuple, Tuple

from checkers.core.basics import (
    PRINTED_NOTHING,
    BadInput,
    Cell,
    Rejected,
    Report,
    WrongAnswer,
    WrongFormat,
)
from checkers.core.text import integer, lines, plural, quote

BASE = (0, 0)
FARMER, TANK = "FARMER", "TANK"
START_COINS = 200
PRICE = 100
HANDFUL = 10  # coins taken, or stones removed, by one unit in one round
MAX_COMMANDS = 2_000_000
_SLOWEST_NAMED = 3  # maps, when the plans take too long

Grid = Tuple[Tuple[int, ...], ...]  # coins are positive, stones negative


class Task(NamedTuple):
    maps: tuple[Grid, ...]
    k: int

    @property
    def limit(self) -> int:
        """The rounds that all maps together may take."""
        return len(self.maps) * self.k


@dataclass
class Unit:
    kind: str
    worked_to: int  # the first round whose work is not yet entered in `load` and the grid
    moved_in: int = 0  # the last round in which it moved
    load: int = 0


def name(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"


class World:
    """One map in play. A command that breaks a rule raises WrongAnswer and changes nothing.

    Visiting every unit at every `=` would cost units times rounds. Nobody else can use a cell
    while a unit stands on it, so its work there is entered only when it leaves, and a command
    costs the same however many units there are. Call `catch_up` before reading `grid` or a load.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = [list(row) for row in grid]
        self.units: dict[Cell, Unit] = {}
        self.bank = START_COINS
        self.round = 1

    def recruit(self, kind: str) -> None:
        if BASE in self.units:
            raise WrongAnswer("cannot recruit: the base is occupied", BASE)
        if self.bank < PRICE:
            raise WrongAnswer(f"cannot recruit: the base has {self.bank} of {PRICE} coins", BASE)
        self.bank -= PRICE
        self.units[BASE] = Unit(kind, worked_to=self.round)

    def move(self, source: Cell, target: Cell) -> None:
        unit = self.units.get(source)
        for r, c in source, target:
            if not (0 <= r < len(self.grid) and 0 <= c < len(self.grid)):
                raise WrongAnswer(f"{name((r, c))} is off the map", source if unit else None)
        if unit is None:
            raise WrongAnswer(f"there is no unit on {name(source)}", source)
        if abs(source[0] - target[0]) + abs(source[1] - target[1]) != 1:
            raise WrongAnswer(f"{name(target)} is not a neighbour of {name(source)}", target)
        if unit.moved_in == self.round:
            raise WrongAnswer(f"the unit on {name(source)} has already moved this round", source)
        if target in self.units:
            raise WrongAnswer(f"{name(target)} is occupied by another unit", target)
        if unit.kind == FARMER and self.grid[target[0]][target[1]] < 0:
            raise WrongAnswer(f"a farmer cannot enter {name(target)}, which has stones", target)
        self._work(source, unit)
        unit.moved_in = self.round
        self.units[target] = self.units.pop(source)

    def end_round(self) -> None:
        if BASE in self.units:
            self.bank += self.units[BASE].load
            self.units[BASE].load = 0
        self.round += 1

    def end_map(self) -> None:
        self.catch_up()
        on_map = {(r, c): x for r, row in enumerate(self.grid) for c, x in enumerate(row) if x > 0}
        carried = {cell: unit.load for cell, unit in self.units.items() if unit.load}
        if not on_map and list(carried) == [BASE]:
            raise WrongAnswer(
                f"the farmer on the base still carries {plural(carried[BASE], 'coin')}: "
                "only a final '=' is missing, as '===' deposits nothing",
                BASE,
            )
        for place, left in ("on the map", on_map), ("in backpacks", carried):
            if left:
                raise WrongAnswer(
                    f"the map ends with {plural(sum(left.values()), 'coin')} left {place}, "
                    f"the first at {name(min(left))}",
                    min(left),
                )

    def catch_up(self) -> None:
        for cell, unit in self.units.items():
            self._work(cell, unit)

    def _work(self, cell: Cell, unit: Unit) -> None:
        """Enter a handful for each round that has ended with the unit on this cell."""
        r, c = cell
        most = HANDFUL * (self.round - unit.worked_to)
        unit.worked_to = self.round
        if unit.kind == FARMER and self.grid[r][c] > 0:
            taken = min(most, self.grid[r][c])
            self.grid[r][c] -= taken
            unit.load += taken
        elif unit.kind == TANK and self.grid[r][c] < 0:
            self.grid[r][c] += min(most, -self.grid[r][c])

    def step(self, line: str) -> None:
        """Carry out one command of an answer."""
        if line == "=":
            self.end_round()
        elif line == "===":
            self.end_map()
        elif line[:2].rstrip() == "M":
            self.move(*parse_move(line))
        elif line.split(maxsplit=2) in (["R", FARMER], ["R", TANK]):
            self.recruit(line.split()[1])
        else:
            raise WrongFormat(f"{quote(line)} is not R FARMER, R TANK, M r1 c1 r2 c2, = or ===")


@lru_cache(maxsize=1 << 14)  # a map has few different moves, and a long answer repeats them
def parse_move(line: str) -> tuple[Cell, Cell]:
    numbers = line.split(maxsplit=5)[1:]
    if len(numbers) != 4:
        raise WrongFormat(f"expected 'M r1 c1 r2 c2', found {quote(line)}")
    try:
        r1, c1, r2, c2 = map(integer, numbers)
    except BadInput as error:
        raise WrongFormat(str(error)) from None
    return (r1, c1), (r2, c2)


def is_answer(text: str) -> bool:
    command = re.compile(rf"=|===|R\s+({FARMER}|{TANK})|M(\s+-?[0-9]+){{4}}")
    return all(command.fullmatch(line) for _, line in lines(text))


def play(task: Task, answer: str) -> Iterator[tuple[World, str]]:
    """The world at each map's start (with "") and after each command. Raises at the first fault.

    Too many rounds are reported last, so that a slow plan is known to be legal.
    """
    commands = enumerate(lines(answer), 1)
    limit = task.limit
    number = rounds = 0
    overrun = ""

    def place() -> str:
        return f"line {max(number, 1)}, map {index}, round {world.round}"

    for index, grid in enumerate(task.maps, 1):  # noqa: B007 (`place` reads it)
        world = World(grid)
        yield world, ""
        for count, (number, line) in commands:  # noqa: B007
            if rounds == limit and not overrun:
                overrun = place()
            try:
                if count > MAX_COMMANDS:
                    raise WrongAnswer(f"the answer has over {MAX_COMMANDS} commands")
                world.step(line)
            except Rejected as fault:
                raise fault.at(place()) from None
            rounds += line in ("=", "===")
            yield world, line
            if line == "===":
                break
        else:
            message = "the answer ends before this map's '==='" if number else PRINTED_NOTHING
            raise WrongFormat(message).at(place())
    for _, (number, line) in commands:  # noqa: B007
        raise WrongFormat(f"unexpected {quote(line)} after the last map").at(place())
    if overrun:
        message = f"the limit T*k = {limit} is passed here; the plans take {rounds} rounds"
        raise WrongAnswer(message + _slowest(map_rounds(answer)), cost=rounds).at(overrun)


def map_rounds(answer: str) -> list[int]:
    """The rounds of each map of a legal answer."""
    return [plan.count("=") + 1 for plan in answer.split("===")[:-1]]


def _slowest(rounds: list[int]) -> str:
    ranked = sorted(enumerate(rounds, 1), key=lambda pair: -pair[1])[:_SLOWEST_NAMED]
    named = ", ".join(f"map {index} takes {count}" for index, count in ranked)
    return f"; the slowest: {named}" if len(rounds) > 1 else ""


def check(task: Task, answer: str) -> Report:
    rounds = sum(line in ("=", "===") for _, line in play(task, answer))
    by_map = f"; by map: {' '.join(map(str, map_rounds(answer)))}" if len(task.maps) > 1 else ""
    return Report("AC", f"{plural(rounds, 'round')}, limit {task.limit}{by_map}", rounds)
