"""Where the rounds of one map go: what each unit does in each, and where the coins are."""

from __future__ import annotations

from collections import Counter, defaultdict

from checkers.coins.rules import FARMER, PRICE, START_COINS, World
from checkers.core.basics import Cell
from checkers.core.film import Chart

# A unit that works on arrival counts as working. One that stands still is waiting if it has a load
# or works again later, and otherwise parked.
MINING, DIGGING, WALKING, WAITING, PARKED = "mining", "digging", "walking", "waiting", "parked"
DOINGS = MINING, DIGGING, WALKING, WAITING, PARKED


class Ledger:
    """Call `enter` after each round, with the world caught up, and `close` at the end."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.before = [list(row) for row in world.grid]  # the amounts before the round
        self.total = sum(amount for row in world.grid for amount in row if amount > 0)
        self.coins: Chart = {"left": [self.total], "carried": [0], "delivered": [0]}
        self.units: Chart = {doing: [0] for doing in DOINGS}
        self.farmer_rounds: Counter[str] = Counter()
        self.resting: dict[int, list[int]] = defaultdict(list)  # by unit: still since it worked
        self.fleet = 0
        self.last = {"recruit": 0, "coin mined": 0, "delivery": 0}  # the round of each
        self.progress = [0]  # the rounds in which anything was mined, dug or delivered

    def enter(self, now: int) -> set[Cell]:
        """Book a round, and return the cells of the units that did nothing in it."""
        world, mined, idle = self.world, 0, set()
        for counts in self.units.values():
            counts.append(0)
        for (r, c), unit in world.units.items():
            taken, self.before[r][c] = self.before[r][c] - world.grid[r][c], world.grid[r][c]
            mined += max(0, taken)
            if taken:
                doing = MINING if taken > 0 else DIGGING
                self.resting.pop(id(unit), None)
            elif unit.moved_in == now:
                doing = WALKING
            else:
                doing = WAITING
                idle.add((r, c))
                if not unit.load:
                    self.resting[id(unit)].append(now)
            self.units[doing][-1] += 1
            self.farmer_rounds[doing] += unit.kind == FARMER
        self._enter_coins(now, mined)
        return idle

    def _enter_coins(self, now: int, mined: int) -> None:
        fleet = len(self.world.units)
        left = self.coins["left"][-1] - mined
        delivered = self.world.bank + PRICE * fleet - START_COINS
        arrived = delivered - self.coins["delivered"][-1]
        for event, count in zip(self.last, (fleet - self.fleet, mined, arrived)):
            if count:
                self.last[event] = now
        if mined or arrived or self.units[DIGGING][-1]:
            self.progress.append(now)
        self.fleet = fleet
        for name, amount in zip(self.coins, (left, self.total - left - delivered, delivered)):
            self.coins[name].append(amount)

    def close(self) -> list[str]:
        """Book the rests that never ended as parked, and return the account."""
        for unit in self.world.units.values():
            for now in self.resting.pop(id(unit), []):
                self.units[WAITING][now] -= 1
                self.units[PARKED][now] += 1
                self.farmer_rounds[WAITING] -= unit.kind == FARMER
                self.farmer_rounds[PARKED] += unit.kind == FARMER
        events = ", ".join(f"last {event}: {now or 'none'}" for event, now in self.last.items())
        account = [f"Rounds: {len(self.coins['left']) - 1}, {events}."]
        if total := sum(self.farmer_rounds.values()):
            doings = [doing for doing in DOINGS if doing != DIGGING]
            shares = ", ".join(f"{self.farmer_rounds[x] / total:.0%} {x}" for x in doings)
            account.append(f"Of the farmers' {total} rounds: {shares}.")
        return account
