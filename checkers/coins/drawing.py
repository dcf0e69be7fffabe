"""The replay of coin transport: a scene for each map, and a frame for each round."""

from __future__ import annotations

import sys
from itertools import islice

from checkers.coins.ledger import Ledger
from checkers.coins.rules import BASE, Task, World, parse_move, play
from checkers.coins.state import CoinsState, label, picture
from checkers.core.basics import Cell, Rejected, WrongAnswer
from checkers.core.film import Command, Film, FilmFull
from checkers.core.text import Line, cite, lines, quote

NOTATION = (
    "R FARMER and R TANK recruit, and M r1 c1 r2 c2 moves a unit (rows and columns count from 0).\n"
    "= ends a round and === a map. A round is shown as it ends."
)
LEGEND = (
    "B200 the base and its coins, $8 coins, #8 stones, . empty,\n"
    "T:#8 a tank on stones, F20:$8 a farmer on coins who carries 20, Tz:. a unit that was idle"
)

_IDLE = "z"
_STALL_SIDES = (
    4  # a game has stalled after so many times n quiet rounds: to the far corner and back
)


def labels(state: CoinsState) -> list[list[str]]:
    return picture(state.world())


def _command(number: int, line: str) -> Command:
    """A line that the simulator has carried out."""
    text = sys.intern(" ".join(line.split()))  # millions of lines share a few texts
    if text[0] == "M":
        return Command(number, text, *parse_move(text))
    return Command(number, text, target=BASE if text[0] == "R" else None)


class _Take:
    """The filming of one map. Frame i of its scene is round i, but for a last one at fault."""

    def __init__(self, world: World, film: Film) -> None:
        self.world, self.film = world, film
        self.scene = film.start(f"start, {world.bank} coins at the base", picture(world))
        self.ledger = Ledger(world)
        self.held: set[Cell] = set()  # only the base, and cells that held or hold a unit, change
        self.commands: list[Command] = []  # of the round in play

    def changes(self, idle: set[Cell]) -> dict[Cell, str]:
        cells = sorted({BASE, *self.held, *self.world.units})
        self.held = set(self.world.units)
        return {cell: label(self.world, cell, _IDLE if cell in idle else "") for cell in cells}

    def show_round(self, now: int, remark: str = "") -> None:
        self.world.catch_up()
        caption = f"{remark}{self.world.bank} coins at the base"
        self.film.show(now, caption, self.changes(self.ledger.enter(now)), self.commands)
        self.commands = []

    def show_fault(self, fault: Rejected, offending: Line | None) -> None:
        """The round in play, as far as it got."""
        self.world.catch_up()
        if offending:
            self.commands.append(Command(offending[0], quote(offending[1])[1:-1]))
        if self.commands or self.world.round > 1:
            if self.scene.frames[-1].step < self.world.round:  # not so after the map's end
                self.ledger.enter(self.world.round)
            self.film.show_fault(self.world.round, self.changes(set()), self.commands)
        caption = offending and cite(offending, fault.reason)
        self.film.blame(fault, caption, line=offending[0] if offending else None)

    def blame_stall(self, index: int, now: int, fault: Rejected | None) -> None:
        """If the game had long stood still by round `now`, the fault is where it stopped."""
        last = max(round for round in self.ledger.progress if round <= now)
        if now - last > _STALL_SIDES * len(self.world.grid):
            cause = f"nothing is mined, dug or delivered from here to round {now}"
            caption = f"{cause}; {fault.message}" if fault else cause
            self.film.blame(fault or WrongAnswer(cause), caption, scene=index, frame=last)

    def close(self) -> None:
        self.scene.account.extend(self.ledger.close())
        self.scene.charts.update(Units=self.ledger.units, Coins=self.ledger.coins)


def record(task: Task, answer: str, film: Film) -> None:
    takes: list[_Take] = []
    unplayed = lines(answer)
    try:
        for world, line in play(task, answer):
            if line == "":
                takes.append(_Take(world, film))
                continue
            takes[-1].commands.append(_command(*next(unplayed)))
            if line == "=":
                takes[-1].show_round(world.round - 1)
            elif line == "===":
                takes[-1].show_round(world.round, "end of the map, ")
    except FilmFull:
        takes[-1].blame_stall(len(takes) - 1, world.round - 1, None)
        raise
    except Rejected as fault:
        if fault.cost is not None:
            _blame_late_round(task.limit, fault, takes)
        else:
            offending = next(unplayed, None)
            takes[-1].show_fault(fault, offending)
            if offending is None or offending[1] in ("=", "==="):  # so no move is to blame
                takes[-1].blame_stall(len(takes) - 1, world.round, fault)
    finally:
        for take in takes:
            take.close()


def _blame_late_round(limit: int, fault: Rejected, takes: list[_Take]) -> None:
    """A slow plan plays to its end. Its fault is the first round beyond the limit."""
    rounds = ((i, r) for i, take in enumerate(takes) for r in range(1, len(take.scene.frames)))
    index, now = next(islice(rounds, limit, None))
    takes[index].film.blame(fault, fault.reason, scene=index, frame=now)
    takes[index].blame_stall(index, now, fault)
