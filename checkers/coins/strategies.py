"""Coin transport for hypothesis.

Random commands seldom bring a coin home. So in a play each unit mostly does what a sensible one
would, and hypothesis chooses when it strays, when a unit is recruited, and when the play ends.
"""

from __future__ import annotations

from contextlib import suppress
from itertools import chain, cycle, product
from typing import Iterator, Sequence

from hypothesis import strategies as st

from checkers.coins.generators import ample
from checkers.coins.inputs import STATEMENT_AMOUNTS
from checkers.coins.rules import (
    BASE,
    FARMER,
    HANDFUL,
    PRICE,
    START_COINS,
    TANK,
    Grid,
    Task,
    World,
    parse_move,
)
from checkers.core.basics import Cell, WrongAnswer, neighbours

_MOST_MAPS = 2
_MOST_ROUNDS = 90
_GOING_ON = range(80)  # only 0 ends a play, so they last about this many rounds, or win before
_WHIMS = range(12)  # a unit's choices in a round: the last four are steps, the others sensible
_LOADS = (PRICE, PRICE, 3 * HANDFUL, 6 * PRICE)  # what a farmer gathers before he goes home
# A map that is won in a few dozen rounds, and may yet pay for a third unit.
_SMALL_SIDES = (2, 2, 3)
_SMALL_AMOUNTS = (1, -1, 16, -16, 128, 64, -32, 8, 128)


@st.composite
def _maps(draw: st.DrawFn, max_side: int) -> Grid:
    span = range(draw(st.integers(1, max_side)))
    stony_tenths = draw(st.integers(0, 10))
    signs = [+1] * (10 - stony_tenths) + [-1] * stony_tenths
    amount = st.sampled_from([sign * size for size in STATEMENT_AMOUNTS for sign in signs])
    # Lists can lose any item as they shrink. One has about five items, so take a list of them.
    runs = draw(st.lists(st.lists(amount, min_size=1), min_size=1))
    # Ring by ring from the base, so that a smaller side cuts the map and does not shuffle it.
    base, *cells = sorted(product(span, span), key=max)
    grid = {base: 0, **dict(zip(cells, cycle(chain.from_iterable(runs))))}
    return tuple(tuple(grid[r, c] for c in span) for r in span)


@st.composite
def _small_maps(draw: st.DrawFn, max_side: int) -> Grid:
    span = range(min(max_side, draw(st.sampled_from(_SMALL_SIDES))))
    amount = st.sampled_from(_SMALL_AMOUNTS)
    return tuple(tuple(draw(amount) if r or c else 0 for c in span) for r in span)


def puzzles(max_side: int) -> st.SearchStrategy[Task]:
    maps = _maps(max_side) | _small_maps(max_side)
    return st.lists(maps, min_size=1, max_size=_MOST_MAPS).map(ample)


def _sensible_step(world: World, cell: Cell, enough: int) -> Cell:
    """Where a unit goes on its way to work, or home with a load. Its own cell, to stay."""
    unit, span = world.units[cell], range(len(world.grid))
    amounts = {(r, c): world.grid[r][c] for r in span for c in span}
    sign = +1 if unit.kind == FARMER else -1
    work = {x for x, amount in amounts.items() if amount * sign > 0}
    work -= world.units.keys() - {cell}
    room = {x for x, amount in amounts.items() if amount >= 0 or unit.kind == TANK}
    for goals in [] if unit.load >= enough else work, [BASE] if unit.load else []:
        first_steps = {cell: cell}  # towards each cell found so far
        queue = [cell]
        for here in queue:
            if here in goals:
                return first_steps[here]
            for there in neighbours(here):
                if there in room and there not in first_steps:
                    first_steps[there] = there if here == cell else first_steps[here]
                    queue.append(there)
    return cell[0] + 1, cell[1]  # with nothing to do, it gets out of the way


@st.composite
def plays(draw: st.DrawFn, max_side: int) -> tuple[Task, list[str]]:
    task = draw(st.one_of(_small_maps(max_side).map(lambda grid: ample([grid])), puzzles(max_side)))
    world, enough = World(task.maps[0]), draw(st.sampled_from(_LOADS))
    commands: list[str] = []

    def attempt(command: str) -> None:
        with suppress(WrongAnswer):
            world.step(command)
            commands.append(command)

    def recruit() -> None:
        if world.bank >= PRICE and BASE not in world.units:
            kinds = {unit.kind for unit in world.units.values()}
            choices = [None, FARMER, TANK, TANK if kinds == {FARMER} else FARMER]
            if kind := draw(st.sampled_from(choices)):
                attempt(f"R {kind}")

    def move(cell: Cell) -> None:
        whim = draw(st.sampled_from(_WHIMS)) - len(_WHIMS) + len(neighbours(cell))
        r, c = neighbours(cell)[whim] if whim >= 0 else _sensible_step(world, cell, enough)
        attempt(f"M {cell[0]} {cell[1]} {r} {c}")

    while world.round <= _MOST_ROUNDS and draw(st.sampled_from(_GOING_ON)):
        recruit()
        for cell in sorted(world.units, reverse=world.round % 4 > 0):  # so files go both ways
            move(cell)
        if BASE not in world.units:
            recruit()
            if BASE in world.units:
                move(BASE)
        attempt("=")
        if _is_won(world):
            break
    return task, commands


def _is_won(world: World) -> bool:
    with suppress(WrongAnswer):
        world.end_map()
        return True
    return False


def situations(task: Task, commands: Sequence[str]) -> Iterator[str]:
    world, left = World(task.maps[0]), set()  # the cells that units left in this round
    for command in commands:
        if command[0] == "M":
            source, target = parse_move(command)
            if target in left:
                yield "a unit follows another"
            if world.units[source].kind == FARMER and task.maps[0][target[0]][target[1]] < 0:
                yield "a farmer enters a cleared cell"
            left.add(source)
        elif command == "=":
            left.clear()
        world.step(command)
    has_won = _is_won(world)
    pairs = list(zip(chain(*task.maps[0]), chain(*world.grid)))
    reached = {
        "mining": any(before > after for before, after in pairs),
        "digging": any(before < after for before, after in pairs),
        "a delivery": world.bank + PRICE * len(world.units) > START_COINS,
        "a recruit from earnings": PRICE * len(world.units) > START_COINS,
        "a win": has_won and any(before > 0 for before, _ in pairs),
    }
    yield from (situation for situation, holds in reached.items() if holds)
