"""Coin transport, misread."""

from collections import deque
from typing import NamedTuple

MISREADINGS = {
    # "Pay 100 coins from the base for a unit, which appears on the base."
    "on-credit": "a unit can be recruited with too few coins at the base",
    "backpacks-pay": "coins in backpacks count towards a recruit",
    "free-tanks": "a tank costs nothing",
    "more-than-the-price": "a recruit needs over 100 coins",
    "earnings-do-not-pay": "only the first 200 coins buy units",
    "recruit-on-a-unit": "a unit can be recruited while the base is occupied",
    "one-recruit-a-round": "one unit can be recruited in a round",
    # "Two units never share a cell." "Units may follow each other, but cannot swap."
    "shared-cells": "units can share a cell",
    "swaps": "two units can swap cells",
    "no-following": "a cell must be free at the start of the round",
    "diagonals": "a unit can move across a corner",
    "column-first": "a move names the column first",
    # "A unit moves at most once a round, and may move in the round in which it is recruited."
    "moves-twice": "a unit can move again in a round",
    "recruits-wait": "a unit cannot move in the round of its recruiting",
    # "A farmer cannot enter a cell that has stones. A tank can enter any cell."
    "farmers-climb": "a farmer can enter stones",
    "light-stones-yield": "a farmer can enter a cell with at most 10 stones",
    "stones-for-ever": "a farmer cannot enter a cell that had stones",
    "tanks-avoid-coins": "a tank cannot enter coins",
    "tanks-stick": "a tank cannot leave stones",
    # "At =, each farmer on coins puts 10 of them into a backpack of any size", and so on.
    "mines-all": "a farmer takes all the coins at once",
    "digs-all": "a tank removes all the stones at once",
    "always-ten": "a farmer gets 10 coins where fewer are left",
    "digs-up-coins": "removing 10 of fewer stones leaves coins",
    "tanks-crush-coins": "a tank removes coins too",
    "movers-do-not-mine": "a farmer who moved takes nothing in that round",
    "movers-do-not-dig": "a tank that moved removes nothing in that round",
    "works-on-arrival": "a unit that moves works at once, and not at =",
    "small-backpacks": "a backpack holds 100 coins",
    "unloads-on-arrival": "a farmer empties the backpack as he enters the base",
    "unloads-ten": "a farmer unloads 10 coins a round",
    "movers-do-not-unload": "a farmer who moved unloads nothing in that round",
    # "A map is won when no coin is left on it or in a backpack", and "stones may stay".
    "backpacks-may-stay": "coins in backpacks need not come home",
    "last-line-unloads": "=== empties a backpack on the base",
    "stones-must-go": "all stones must be removed",
    "spent-coins-are-owed": "the base must end with all the map's coins",
}
# These only forbid what is allowed, or keep other books, so a plan made under them is still right.
HARMLESS_IN_ANSWERS = {
    *("earnings-do-not-pay", "one-recruit-a-round", "no-following", "recruits-wait"),
    *("tanks-avoid-coins", "tanks-stick", "movers-do-not-mine", "movers-do-not-dig"),
    *("works-on-arrival", "small-backpacks", "unloads-ten", "movers-do-not-unload"),
    "stones-must-go",
}
ONLY_IN_ANSWERS = set()
BASE = (0, 0)
SIDES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
MOST_UNITS = 3  # that a plan recruits
MOST_ROUNDS = 300  # of a carousel


class Unit(NamedTuple):
    cell: tuple
    kind: str
    load: int = 0
    came_from: tuple = ()  # in this round; () if it has not moved
    is_new: bool = True  # recruited in this round


class Position(NamedTuple):
    amounts: tuple  # in reading order
    units: tuple = ()
    bank: int = 200


def seen(state):
    units = {(cell, unit.kind, unit.load) for cell, unit in state.units.items()}
    return sum(state.board, ()), units, state.bank


class Reading:
    def __init__(self, switch):
        self.switch = switch

    def maps(self, text):
        numbers = map(int, text.split())
        count, _ = next(numbers), next(numbers)
        for _ in range(count):
            self.side = next(numbers)
            self.first = tuple(next(numbers) for _ in range(self.side**2))
            yield Position(self.first)

    def start(self, text):
        return next(self.maps(text))

    def view(self, position):
        return position.amounts, {unit[:3] for unit in position.units}, position.bank

    def place(self, cell):
        return cell[0] * self.side + cell[1]

    def won(self, position):
        carriers = [unit for unit in position.units if unit.load]
        is_done = {
            "backpacks-may-stay": True,
            "last-line-unloads": all(unit.cell == BASE for unit in carriers),
            "stones-must-go": not carriers and not any(position.amounts),
            "spent-coins-are-owed": position.bank >= 200 + sum(x for x in self.first if x > 0),
        }.get(self.switch, not carriers)
        return is_done and max(position.amounts) <= 0

    def recruits(self, position):
        _, units, bank = position
        barred = {
            "earnings-do-not-pay": len(units) >= 2,
            "one-recruit-a-round": any(unit.is_new for unit in units),
        }
        is_taken = any(unit.cell == BASE for unit in units) and self.switch != "recruit-on-a-unit"
        for kind in [] if is_taken or barred.get(self.switch) else ["FARMER", "TANK"]:
            price = 0 if (self.switch, kind) == ("free-tanks", "TANK") else 100
            funds = {
                "on-credit": price,
                "backpacks-pay": bank + sum(unit.load for unit in units),
                "more-than-the-price": bank - 1,
            }.get(self.switch, bank)
            if funds >= price:
                yield (
                    f"R {kind}",
                    position._replace(units=(*units, Unit(BASE, kind)), bank=bank - price),
                )

    def may_enter(self, position, unit, cell):
        if not (0 <= cell[0] < self.side and 0 <= cell[1] < self.side):
            return False
        here, there = (position.amounts[self.place(x)] for x in (unit.cell, cell))
        if unit.kind == "TANK":
            return not {"tanks-avoid-coins": there > 0, "tanks-stick": here < 0}.get(self.switch)
        return {
            "farmers-climb": True,
            "light-stones-yield": there >= -10,
            "stones-for-ever": self.first[self.place(cell)] >= 0,
        }.get(self.switch, there >= 0)

    def spell(self, source, target):
        step = -1 if self.switch == "column-first" else 1
        return "M {} {} {} {}".format(*source[::step], *target[::step])

    def steps(self, position, unit):
        if (unit.came_from and self.switch != "moves-twice") or (
            unit.is_new and self.switch == "recruits-wait"
        ):
            return
        others = list(position.units)
        others.remove(unit)
        for down, right in SIDES + CORNERS if self.switch == "diagonals" else SIDES:
            cell = unit.cell[0] + down, unit.cell[1] + right
            if not self.may_enter(position, unit, cell):
                continue
            if self.switch == "no-following" and cell in [other.came_from for other in others]:
                continue
            action, rest = self.spell(unit.cell, cell), others
            for other in [x for x in others if x.cell == cell and self.switch != "shared-cells"]:
                if (
                    self.switch != "swaps"
                    or other.came_from
                    or not self.may_enter(position, other, unit.cell)
                ):
                    break
                action += "\n" + self.spell(cell, unit.cell)
                rest = [
                    x._replace(cell=unit.cell, came_from=cell) if x is other else x for x in others
                ]
            else:
                mover = unit._replace(cell=cell, came_from=unit.cell)
                after = position._replace(units=(*rest, mover))
                at_once = {"works-on-arrival": cell != BASE, "unloads-on-arrival": cell == BASE}
                yield action, self.work(after, len(rest)) if at_once.get(self.switch) else after

    def work(self, position, index):
        amounts, units, bank = list(position.amounts), list(position.units), position.bank
        unit = units[index]
        place, load = self.place(unit.cell), unit.load
        amount, slack = amounts[place], self.switch if unit.came_from else None
        if unit.kind == "FARMER" and amount > 0 and slack != "movers-do-not-mine":
            most = {"mines-all": amount, "small-backpacks": min(10, 100 - load)}.get(
                self.switch, 10
            )
            amounts[place] -= min(most, amount)
            load += 10 if self.switch == "always-ten" else min(most, amount)
        if unit.kind == "TANK" and amount < 0 and slack != "movers-do-not-dig":
            amounts[place] = {"digs-all": 0, "digs-up-coins": amount + 10}.get(
                self.switch, min(0, amount + 10)
            )
        if unit.kind == "TANK" and amount > 0 and self.switch == "tanks-crush-coins":
            amounts[place] = max(0, amount - 10)
        if unit.cell == BASE and slack != "movers-do-not-unload":
            given = min(10, load) if self.switch == "unloads-ten" else load
            load, bank = load - given, bank + given
        units[index] = unit._replace(load=load)
        return Position(tuple(amounts), tuple(units), bank)

    def end_round(self, position):
        for index, unit in enumerate(position.units):
            if not (self.switch == "works-on-arrival" and unit.came_from and unit.cell != BASE):
                position = self.work(position, index)
        return position._replace(units=tuple(Unit(*x[:3], is_new=False) for x in position.units))

    def moves(self, position):
        found = {"=": self.end_round(position), **dict(self.recruits(position))}
        for unit in position.units:
            found.update(self.steps(position, unit))
        return {action: x._replace(units=tuple(sorted(x.units))) for action, x in found.items()}

    def search(self, start):
        """A plan with the fewest rounds. If there is none, it ends the map at once."""
        queue, done = deque([(start, "")]), set()
        while queue:
            position, plan = queue.popleft()
            if self.won(position):
                return plan
            if position not in done and len(position.units) <= MOST_UNITS:
                done.add(position)
                for action, after in self.moves(position).items():
                    (queue.append if action == "=" else queue.appendleft)(
                        (after, f"{plan}{action}\n")
                    )
        return ""

    def carousel(self, position):
        """On an even side: a tank and its farmers go round and round a ring through all cells.

        The tank stays while it has stones, and a farmer is recruited whenever that seems possible.
        """
        span = range(self.side)
        ring = [(r, c) for r in span for c in (span[:0:-1] if r % 2 else span[1:])]
        ring += [(r, 0) for r in reversed(span)]
        onward, plan = dict(zip(ring, ring[1:] + ring[:1])), []

        def attempt(action):
            nonlocal position
            if after := self.moves(position).get(action):
                position = after
                plan.append(f"{action}\n")

        while not self.won(position) and plan.count("=\n") < MOST_ROUNDS:
            if len(position.units) < MOST_UNITS:
                attempt("R FARMER" if position.units else "R TANK")
            for cell, kind, *_ in position.units:
                if kind == "FARMER" or position.amounts[self.place(cell)] >= 0:
                    attempt(self.spell(cell, onward[cell]))
            attempt("=")
        return "".join(plan)

    def solve(self, text):
        plans = (self.carousel(x) if self.side > 3 else self.search(x) for x in self.maps(text))
        return "".join(f"{plan}===\n" for plan in plans)
