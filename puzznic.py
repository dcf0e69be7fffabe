#!/usr/bin/env python3
"""Puzznic (Codeforces Gym 104609, problem G): slide pieces sideways until all have vanished.

    python3 puzznic.py [--shortest] [INPUT [OUTPUT]]

The player acts in every cycle, also while pieces are in mid-air, so the search goes cycle by
cycle over whole boards, each held in one integer. An answer is made in three steps:

1. Explore: a best-first search that drops boards which are provably lost, likes boards whose
   pieces are high up and near a partner, and learns which placings of a colour lead nowhere.
2. The statement has a late reading, in which a piece hangs for a cycle when its support
   vanishes. If the answer fails under it, explore for a while on both readings at once.
3. Shorten: take the shortest way through the boards that lie around the answer.

With --shortest, an A* search takes the place of all three. Each board costs about ten
microseconds. Work is counted in boards, so no answer depends on a clock.

Words used throughout:

    cell    one bit; cells run up each column, and the columns from left to right
    lane    one bit for each cell; lane 0 holds all the pieces, and each colour has its own
    state   a board: all its lanes in one integer, so the cleared board is 0
    group   the pieces of one colour
    ledge   a stretch of a row from wall to wall
    reach   the cells that a piece could get to, if only walls stood in its way and it could
            cross any gap; no piece ever leaves it
    kind    the states that have the same colours on the same ledges
    path    the states that an answer passes through, from the start to 0

The top wall is kept as an empty bit over each column, and the right wall as an empty column, so
that no shift or carry leaks into the next column or lane:

    #####      3  7 11 15      up     << 1      The lanes follow one another: here, bits 0 to
    #.41#      2  6 10 14      down   >> 1      15 are all the pieces, 16 to 31 are colour 1,
    #432#      1  5  9 13      right  << 4      and so on. Multiplying some cells by
    #321#      0  4  8 12      left   >> 4      `spread` copies them into every lane.
    #####
"""

from __future__ import annotations

import gc
import io
import os
import stat
import sys
from heapq import heappop, heappush
from itertools import combinations, permutations

TYPE_CHECKING = False  # importing typing, re or argparse would cost a twentieth of the time budget
if TYPE_CHECKING:
    from typing import Callable, Iterator, List, Optional, Sequence, Tuple, TypeVar

    Key = TypeVar("Key")
    Value = TypeVar("Value")
    Action = Optional[Tuple[str, int, int]]  # ("L", row, column) as printed, or None to pass
    # An action, the left of the two cells that it swaps in every lane, and both in lane 0.
    Move = Tuple[Action, int, int]
    # A queued state, its groups, the hash of its kind, and its rank less its groups' cost.
    Entry = Tuple[int, List["Group"], int, int]

__all__ = ["NoAnswer", "main", "parse", "render", "solve"]

USAGE = """\
usage: python3 puzznic.py [--shortest] [INPUT [OUTPUT]]

Clears a Puzznic board. A missing name or - is the standard stream.

  --shortest  give a proven shortest answer, or status 1 if that is out of reach
  --help      show this text

example: printf '#####\\n#1.1#\\n#####\\n' | python3 puzznic.py
"""

MAX_INPUT = 16 << 20  # bytes
MAX_SIDE = 16
MAX_ACTIONS = 1000
WALL, EMPTY, COLOURS = "#", ".", "123456789"
PASS: Move = (None, 0, 0)
NEVER = 1 << 30
HASH_PRIME = 99_999_989  # nine hashes add up to one digit of CPython's; a clash only shifts a rank

# A group's cost, which the exploration keeps low, is the sum of:
COLUMN = 4  # for each column between a piece and its best partner
BRIDGE = 1  # for each cell that must be filled before those two can meet
DEPTH = 9  # for each row that a piece lies below the start's mean row; as much off above it
PIECE = 3  # off, for each piece: it may yet be needed in a bridge
STACK = 3  # off, for each cell between a piece and the floor: tall stacks keep the most ways open
TRIO = 66  # for a group of three, which is far harder to clear than a pair
ODD = 20  # for a larger odd group, which has a trio to come
TOUCH = 8  # off, if two of its pieces touch, so that they may be about to vanish
GUIDE = 30  # off, if the group appears in an answer that is being imitated
DOUBT = [n * (7 + n) for n in range(32)]  # by the doublings of its tries for each win (see Group)
# A state's rank is its groups' cost, and more:
AIRBORNE = 28  # if something is falling: most boards need few moves in mid-fall
SAME_KIND = 8  # each time the states queued of its kind double,
CROWD = 32  # and one for so many of them: on a long floor, one kind is all but endless
LATER = 200  # if all that is left to try is the moves far from what is falling or vanishing

SAMPLE = 8  # one expanded state in so many counts as a try, which is enough for a logarithm
STALE = 8  # a state whose rank has grown by more while it waited goes back into the queue
LATE_STATES = 6000  # the work spent on looking for an answer that is right under both readings
NEARBY = 200  # states searched for short cuts,
NEARBY_EACH = 5  # and as many more for each action of the answer
MEMO_SIZE = 1 << 15  # entries in one table of results
MEMORY = 250_000_000  # bytes for states, of STATE_BYTES and their digits; PyPy takes 2/3 more
STATE_BYTES = 190
QUEUE_BYTES = 150  # more for each state of an exploration, which queues them with their groups
PROGRESS_STEP = 200_000  # states


class NoAnswer(Exception):
    """The input is good, but there is no answer to give."""


class GaveUp(NoAnswer):
    """There may be an answer, but it is out of reach."""


# ---- Input ----------------------------------------------------------------------------------


def decode(data: bytes) -> str:
    """Turn a file into text, whichever way an editor or a shell saved it."""
    if len(data) > MAX_INPUT:
        raise ValueError("the input is over the limit of 16 MiB")
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")  # keeps a one-byte non-breaking space


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is not blank, stripped and with plain spaces, after its number."""
    if len(text) > MAX_INPUT:
        raise ValueError("the input is over the limit of 16 MiB")
    for space in "\t\xa0\u2007\u202f":
        text = text.replace(space, " ")
    for end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(end, "\n")
    text = text.lstrip("\ufeff").rstrip(" \n").rstrip("\x1a")
    for number, line in enumerate(io.StringIO(text), 1):
        line = line.strip(" \n")
        if line:
            yield number, line


def quote(token: str) -> str:
    """Show a user's token in a message: in ASCII, on one line, cut short."""
    return ascii(token[:20] + "..." * (len(token) > 20))


def parse(text: str) -> tuple[str, ...]:
    """Read a board as its rows, or raise ValueError."""
    rows: list[str] = []
    numbers = []
    for number, row in numbered_lines(text):
        for char in row[: MAX_SIDE + 1]:
            if char not in WALL + EMPTY + COLOURS:
                raise ValueError(f"line {number}: {quote(char)} is not #, . or a colour 1 to 9")
        if len(row) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise ValueError(f"line {number}: the board is over the limit of {MAX_SIDE}x{MAX_SIDE}")
        if rows and len(row) != len(rows[0]):
            raise ValueError(f"line {number}: the row is {len(row)} wide, the first {len(rows[0])}")
        rows.append(row)
        numbers.append(number)
    if not rows:
        raise ValueError("the input is empty")
    for r, c in sorted(outside(rows)):
        if rows[r][c] != EMPTY:
            raise ValueError(
                f"line {numbers[r]}: the room is open: "
                f"the piece in column {c + 1} can be reached from outside"
            )
    return tuple(rows)


def outside(rows: Sequence[str]) -> set[tuple[int, int]]:
    """The cells that can be reached from beyond the board without crossing a wall."""
    height, width = len(rows), len(rows[0])
    todo = [(r, c) for r in range(height) for c in (0, width - 1)]
    todo += [(r, c) for r in (0, height - 1) for c in range(width)]
    reached = set()
    while todo:
        r, c = todo.pop()
        if 0 <= r < height and 0 <= c < width and rows[r][c] != WALL and (r, c) not in reached:
            reached.add((r, c))
            todo += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return reached


# ---- Rules ----------------------------------------------------------------------------------


if TYPE_CHECKING:
    from typing import Dict as Table
else:

    class Table(dict):  # typing.Dict, without the import
        __class_getitem__ = classmethod(lambda cls, _: cls)


class Memo(Table["Key", "Value"]):
    """A function read as a table, so that a hit costs no call. It forgets all when it is full."""

    def __init__(self, function: Callable[[Key], Value]) -> None:
        self.function = function

    def __missing__(self, key: Key) -> Value:
        if len(self) >= MEMO_SIZE:
            self.clear()
        value = self[key] = self.function(key)
        return value


def bits(mask: int) -> list[int]:
    """The set bits of a mask, lowest first."""
    found = []
    while mask:
        found.append(mask & -mask)
        mask &= mask - 1
    return found


def shifted(mask: int, step: int) -> int:
    return mask << step if step > 0 else mask >> -step


def scramble(number: int) -> int:
    """A hash that is the same on every interpreter."""
    return pow(number + 12345, 17, HASH_PRIME)


class Game:
    """One board's layout in bits, and the literal rules on it.

    The falling pieces are `filled & filled + floors`. Adding one at the foot of every stack
    sends a carry up through the pieces that rest on it, which wipes them out and stops at the
    first gap. The pieces that the sum leaves standing are those above a gap.
    """

    def __init__(self, rows: Sequence[str]) -> None:
        columns = zip(*rows[-2:0:-1], WALL * len(rows[0]))
        cells = "".join("".join(column) for column in list(columns)[1:-1])
        colours = sorted(set(cells) & set(COLOURS))

        def mask(chars: str) -> int:
            return sum(1 << i for i, char in enumerate(cells) if char in chars)

        self.stride = len(rows) - 1  # bits a column
        self.lane_size = len(cells) + self.stride
        self.shifts = [self.lane_size * (k + 1) for k in range(len(colours))]
        self.size = self.lane_size * (len(colours) + 1)  # bits a state
        self.spread = 1 + sum(1 << shift for shift in self.shifts)
        self.room = mask(EMPTY + COLOURS)
        self.coloured = self.room * (self.spread - 1)  # every lane but the first
        self.floors = self.room & ~(self.room << 1)  # the cells that have a wall beneath
        self.start = mask(COLOURS) + sum(mask(c) << s for c, s in zip(colours, self.shifts))
        self.in_every_lane = Memo(self.copy_to_every_lane)
        self.nearby = Memo(self.find_nearby)
        self.lefts = self.move_table("L", -self.stride)
        self.rights = self.move_table("R", self.stride)

    def place(self, cell: int) -> tuple[int, int]:
        """A cell's row and column, as the output counts them."""
        column, height = divmod(cell.bit_length() - 1, self.stride)
        return self.stride - height, column + 2

    def around(self, cells: int) -> int:
        """The cells next to any of these."""
        return (cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride) & self.room

    def move_table(self, letter: str, step: int) -> Memo[int, list[Move]]:
        """For a set of cells, the moves of their pieces in one direction."""
        move = {}
        for cell in bits(self.room):
            target = shifted(cell, step)
            move[cell] = (letter, *self.place(cell)), min(cell, target) * self.spread, cell | target
        return Memo(lambda cells: [move[cell] for cell in bits(cells)])

    def copy_to_every_lane(self, pieces: int) -> int:
        return sum(pieces >> shift & self.room for shift in self.shifts) * self.spread

    def matched(self, resting: int) -> int:
        """Given the pieces at rest, the cells of the matched ones, in every lane."""
        resting &= self.coloured
        below, beside = resting & resting >> 1, resting & resting >> self.stride
        return self.in_every_lane[below | below << 1 | beside | beside << self.stride]

    def drop(self, state: int, was_falling: int) -> int:
        """Step 3, after something has vanished: the only place where the readings differ."""
        filled = state & self.room
        falling = filled & filled + self.floors
        if not falling:
            return state
        dropping = state & falling * self.spread
        return state ^ dropping | dropping >> 1

    def find_nearby(self, busy: int) -> tuple[int, int]:
        """The cells from which a move left, and a move right, may meddle with these pieces."""
        cells = self.around(busy | busy >> 1)
        for cell in bits(busy):
            cells |= (1 << self.stride) - 1 << (self.place(cell)[1] - 2) * self.stride
        return cells | cells << self.stride, cells | cells >> self.stride

    def moves(self, state: int, hasty: bool = False) -> list[Move]:
        """The legal moves. A pass on a still board is of no use, and is left out.

        While pieces fall or vanish, a move far from them can nearly always wait until they have
        done. A `hasty` list leaves such moves out.
        """
        room, stride = self.room, self.stride
        filled = state & room
        busy = filled & filled + self.floors
        resting = state ^ state & busy * self.spread if busy else state
        if resting & (resting >> 1 | resting >> stride) > room:
            busy |= self.matched(resting) & room
        free, empty = filled ^ busy, room ^ filled
        lefts, rights = free & empty << stride, free & empty >> stride
        if not busy:
            return self.lefts[lefts] + self.rights[rights]
        near_lefts, near_rights = self.nearby[busy] if hasty else (room, room)
        return [*self.lefts[lefts & near_lefts], *self.rights[rights & near_rights], PASS]

    def play(self, state: int, moves: list[Move]) -> list[int]:
        """The state after each of these moves.

        A third of all the time goes here, so the cycle is inlined, `matched` too.
        """
        room, floors, spread, stride = self.room, self.floors, self.spread, self.stride
        before, coloured, in_every_lane = state & room, self.coloured, self.in_every_lane
        unlike, twice = state ^ state >> stride, 1 + (1 << stride)
        children = []
        for _, left, ends in moves:
            child = resting = state ^ (unlike & left) * twice  # swaps a cell with the next
            filled = before ^ ends
            dropping = filled & filled + floors
            if dropping:
                dropping = child & dropping * spread
                resting ^= dropping
            near = resting >> 1 | resting >> stride
            if resting & near > room:  # a bit in a colour's lane
                matched = resting & (near | resting << 1 | resting << stride) & coloured
                child = self.drop(child ^ child & in_every_lane[matched], dropping)
            elif dropping:
                child = resting | dropping >> 1
            children.append(child)
        return children

    def successors(self, state: int) -> list[int]:
        return self.play(state, self.moves(state))

    def options(self, state: int) -> dict[Action, int]:
        """The successors, by action."""
        moves = self.moves(state)
        return dict(zip([move[0] for move in moves], self.play(state, moves)))


class BothReadings(Game):
    """Two boards played with the same actions: one by the literal reading, one by the late.

    A state is the literal board, with its difference from the late board above it. So while the
    two agree it is a plain state, and it is 0 when both are clear.
    """

    def join(self, literal: int, late: int) -> int:
        return literal | (literal ^ late) << self.size

    def split(self, state: int) -> tuple[int, int]:
        difference = state >> self.size
        literal = state ^ difference << self.size
        return literal, literal ^ difference

    def drop(self, state: int, was_falling: int) -> int:
        dropping = state & was_falling
        return self.join(super().drop(state, was_falling), state ^ dropping | dropping >> 1)

    def play(self, state: int, moves: list[Move]) -> list[int]:
        if state >> self.size:  # the boards differ, so their moves have to be compared afresh
            return list(self.options(state).values())
        return super().play(state, moves)

    def options(self, state: int) -> dict[Action, int]:
        literal, late = self.split(state)
        if literal == late:
            return super().options(state)
        if not literal or not late:
            return {}  # both must be cleared by the answer's last action
        literal_options = {None: literal, **super().options(literal)}
        late_options = {None: late, **super().options(late)}
        return {
            action: self.join(self.split(child)[0], self.split(late_options[action])[1])
            for action, child in literal_options.items()
            if action in late_options
        }


# ---- Lost boards ----------------------------------------------------------------------------

# Offsets as complex numbers: 1 is right and 1j is up. A row of three, bent or not, has a middle
# piece and two ends. An arrival is a piece's place beside the middle, and where it last came
# from: nowhere, above, the left or the right.
ARRIVALS = [(place, origin) for place in (0, -1j, 1j, -1, 1) for origin in (0, 1j, -1, 1)]


def joinings() -> Iterator[tuple[int, int, int]]:
    """Every way for three pieces to come together, as the ARRIVALS of the middle and the ends.

    Look back from the moment at which they match, over one move and the drop before it. They
    came from three different cells. At most one slid, as the player has one move. And no two
    neighbours both stood still, or those would have vanished a cycle earlier.
    """
    for (i, middle), (j, one), (k, other) in combinations(enumerate(ARRIVALS), 3):
        if middle[0]:
            return
        places, origins = zip(middle, one, other)
        if (
            len(set(places)) == len({sum(middle), sum(one), sum(other)}) == 3
            and origins.count(-1) + origins.count(1) <= 1
            and (origins[0] or all(origins[1:]))
        ):
            yield i, j, k


class Proofs:
    """Shows from the walls alone that one colour's pieces cannot vanish, or have to wait.

    Nothing is assumed of the other pieces, which may build any bridge at any moment. So the
    proofs hold in mid-fall too, and under both readings.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.joinings = list(joinings())
        self.reach = Memo(self.find_reach)
        self.approaches = Memo(self.find_approaches)
        self.can_join = Memo(self.find_can_join)
        self.is_pipe = Memo(self.find_is_pipe)
        self.between = Memo(self.find_between)

    def find_reach(self, cell: int) -> int:
        stride, before = self.game.stride, 0
        while cell != before:
            before = cell
            cell |= (cell >> 1 | cell >> stride | cell << stride) & self.game.room
        return cell

    def can_touch(self, a: int, b: int) -> bool:
        """A piece vanishes only beside its own colour, so it needs a partner that passes this."""
        return bool(self.game.around(self.reach[a]) & self.reach[b])

    def find_approaches(self, reach: int) -> list[int]:
        """For each of the ARRIVALS, where the middle can be if a piece is to arrive so."""

        def back(cells: int, offset: complex) -> int:
            return shifted(cells, -int(offset.real) * self.game.stride - int(offset.imag))

        return [back(back(reach, origin) & self.game.room, place) for place, origin in ARRIVALS]

    def find_can_join(self, reaches: tuple[int, ...]) -> bool:
        """Whether three pieces with these reaches could make one of the joinings."""
        return any(
            middle[i] & one[j] & other[k]
            for middle, one, other in permutations(self.approaches[reach] for reach in reaches)
            for i, j, k in self.joinings
        )

    def trio_is_lost(self, cells: list[int]) -> bool:
        """A colour's last three pieces must vanish together, or one is left alone."""
        game, pieces = self.game, sum(cells)
        if not pieces & game.around(pieces):  # so their joining lies wholly in the future
            return not self.can_join[tuple(sorted(self.reach[cell] for cell in cells))]
        # Two that touch, and rest on a wall or on each other, vanish in the next cycle whatever
        # is played. The third has one move in which to get beside them.
        grounded = pieces & game.floors
        grounded |= pieces & grounded << 1
        beside = game.around(grounded & game.around(grounded))
        return bool(beside and pieces & ~(beside | beside << game.stride | beside >> game.stride))

    def find_is_pipe(self, cells: int) -> bool:
        """Whether these cells, if connected, form a line without forks or loops."""
        degrees = [len(bits(self.game.around(cell) & cells)) for cell in bits(cells)]
        return max(degrees) <= 2 and min(degrees) <= 1

    def flood(self, cells: int, within: int) -> int:
        while self.game.around(cells) & within & ~cells:
            cells |= self.game.around(cells) & within
        return cells

    def find_between(self, pair: int) -> int:
        """The cells between two pieces whose reaches make up a pipe: a floor, say, or a well.

        Nothing leaves a pipe, and nothing in it overtakes. A cell outside touches at most one
        cell of it (from above, or it would be in reach). So a group of two or three cannot join
        up until whatever stands in these cells has vanished.
        """
        a, b = bits(pair)
        pipe = self.reach[a] | self.reach[b]
        if not self.is_pipe[pipe]:
            return 0
        return self.flood(a, pipe ^ b) & self.flood(b, pipe ^ a)


# ---- Judging a board ------------------------------------------------------------------------


class Group:
    """One colour's pieces in one placing: how they look alone, and how they have fared.

    A try is a state with this group that the exploration expanded. A win is such a state from
    which it went on to clear the colour. Many tries and few wins suggest that the group is stuck
    in a way that no proof here sees, so its cost grows with the logarithm of their ratio.
    """

    __slots__ = ("cost", "first_cost", "ledges", "lost", "tries", "waits_for", "wins")

    def __init__(self, cost: int, ledges: int, waits_for: int) -> None:
        self.cost = self.first_cost = cost
        self.lost = cost == NEVER  # they can never all vanish
        self.ledges = ledges  # a hash of the colour and of the ledges that its pieces are on
        self.waits_for = waits_for  # in the other colours' lanes, what must vanish before them
        self.tries, self.wins = 0, 1  # one win to begin with, so that there is a ratio

    def reprice(self) -> None:
        self.cost = self.first_cost + DOUBT[(self.tries // self.wins).bit_length()]


class Judge:
    """Judges boards group by group, since a search meets the same few groups over and over."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.proofs = Proofs(game)
        self.lanes = [game.room << shift for shift in game.shifts]
        # By a mask's bit_length: its highest lane's index, that lane, and all the bits below it.
        self.top_lane = [(0, 0, 0)] * (game.lane_size + 1)
        for index, shift in enumerate(game.shifts):
            self.top_lane += [(index, self.lanes[index], (1 << shift) - 1)] * game.lane_size
        rows = [game.place(cell)[0] for cell in bits(game.start & game.room)]
        self.pivot = sum(rows) // max(1, len(rows))
        self.cell_cost = Memo(self.find_cell_cost)
        self.pair_cost = Memo(self.find_pair_cost)
        # Two cells share a reach just when they share a ledge.
        self.ledge_hash = {cell: scramble(self.proofs.reach[cell]) for cell in bits(game.room)}
        self.lane_hash = Memo(scramble)
        self.placings = Memo(self.find_placing)
        self.groups = Memo(self.find_group)
        self.slides = Memo(self.find_slides)

    def height(self, cell: int) -> int:
        """How many cells lie between this one and the floor beneath it; 0 for a wall."""
        height = 0
        while cell >> height & self.game.room & ~self.game.floors:
            height += 1
        return height

    def find_cell_cost(self, cell: int) -> int:
        return DEPTH * (self.game.place(cell)[0] - self.pivot) - STACK * self.height(cell) - PIECE

    def find_pair_cost(self, pair: int) -> int:
        """How hard it looks to meet at the lower piece's level: NEVER if they cannot touch."""
        a, b = bits(pair)
        if not self.proofs.can_touch(a, b):
            return NEVER
        (row_a, left), (row_b, right) = self.game.place(a), self.game.place(b)
        first = a >> max(0, row_b - row_a)
        bridge = sum(self.height(first << i * self.game.stride) for i in range(right - left + 1))
        return COLUMN * (right - left) + BRIDGE * bridge

    def lane_shift(self, pieces: int) -> int:
        return pieces.bit_length() // self.game.lane_size * self.game.lane_size

    def find_placing(self, pieces: int) -> tuple[int, int, int]:
        """For any colour in these cells: its cost, its ledges, and what must be cleared first."""
        cells, pair_cost = bits(pieces), self.pair_cost
        nearest = [min([pair_cost[a | b] for b in cells if b != a] or [NEVER]) for a in cells]
        if NEVER in nearest or (len(cells) == 3 and self.proofs.trio_is_lost(cells)):
            return NEVER, 0, 0
        cost = sum(nearest) + sum([self.cell_cost[a] for a in cells])
        if len(cells) % 2:
            cost += TRIO if len(cells) == 3 else ODD
        cost -= TOUCH * bool(pieces & (pieces >> 1 | pieces >> self.game.stride))
        between = 0
        if len(cells) <= 3:
            for a, b in combinations(cells, 2):
                between |= self.proofs.between[a | b]
        return cost, sum([self.ledge_hash[a] for a in cells]), between

    def find_group(self, pieces: int) -> Group:
        shift = self.lane_shift(pieces)
        cost, ledges, between = self.placings[pieces >> shift]
        other_lanes = self.game.spread - 1 - (1 << shift)
        return Group(cost, ledges * self.lane_hash[shift] % HASH_PRIME, between * other_lanes)

    def deadlocked(self, state: int, pieces: int) -> bool:
        """Whether this group and another each wait for the other, as in #1.2.1.2#.

        A group that waits has two or three pieces, so it vanishes all at once, and neither of
        the two can be the first.
        """
        blockers = state & self.groups[pieces].waits_for
        while blockers:
            _, lane, lower = self.top_lane[blockers.bit_length()]
            if self.groups[state & lane].waits_for & pieces:
                return True
            blockers &= lower
        return False

    def find_slides(self, pieces: int) -> int:
        """The fewest moves after which each piece could have another within one column."""
        columns = [self.game.place(cell)[1] for cell in bits(pieces >> self.lane_shift(pieces))]
        before, best = 0, NEVER  # for the pieces so far, without and with the last one
        for left, right in zip(columns, columns[1:]):
            before, best = best, min(before, best) + max(0, right - left - 1)
        return best if pieces else 0

    def bound(self, state: int) -> int:
        """A lower bound on the actions left: NEVER if the board is lost.

        An action shifts one piece by one column, so the groups' slides add up. It lowers the
        sum by one at most, since pieces that vanish needed no more slides.
        """
        total = 0
        for lane in self.lanes:
            pieces = state & lane
            group = self.groups[pieces]
            if group.lost or (group.waits_for & state and self.deadlocked(state, pieces)):
                return NEVER
            total += self.slides[pieces]
        return total


# ---- Search ---------------------------------------------------------------------------------


class Meter:
    """Ends a search that holds too many states, and shows the progress of a long one."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.shown = False

    def __enter__(self) -> Meter:
        return self

    def __exit__(self, *_: object) -> None:
        if self.shown:
            show_progress("")

    def check(self, states: int) -> int:
        """Take the number of states held, and return the number at which to call again."""
        if states >= self.limit:
            raise GaveUp(f"gave up: no answer among the first {self.limit:,} boards searched")
        if states >= PROGRESS_STEP:
            self.shown = True
            show_progress(f"puzznic: {states:,} of at most {self.limit:,} boards")
        return min(self.limit, states + PROGRESS_STEP)


def trace(parents: dict[int, int], start: int) -> list[int]:
    """The path that led to the cleared board."""
    path = [0]
    while path[-1] != start:
        path.append(parents[path[-1]])
    return path[::-1]


class Exploration:
    """A best-first search for any path. A state's rank is the sum of its groups' costs.

    With fixed costs it would drown in the first hopeless endgame that it found. But there some
    colour is never cleared, so that colour's groups grow dear, and the search turns to states
    that have it placed otherwise. A state is also dearer if many of its kind came before it.
    Ranks only order the work: every state gets its turn.
    """

    def __init__(self, game: Game, judge: Judge) -> None:
        self.game, self.judge = game, judge
        self.parents = {game.start: 0}
        self.gone = Group(0, 0, 0)  # stands for every colour that has been cleared
        self.won: dict[int, set[int]] = {lane: set() for lane in judge.lanes}  # rewarded states
        self.buckets: dict[int, list[Entry]] = {}  # a stack for each rank
        self.ranks: list[int] = []  # a heap of the buckets' keys

    def push(self, rank: int, entry: Entry) -> None:
        if rank in self.buckets:
            self.buckets[rank].append(entry)
        else:
            self.buckets[rank] = [entry]
            heappush(self.ranks, rank)

    def best_first(self) -> Iterator[tuple[int, list[Group], int, int, list[Move]]]:
        """Empty the queue, yielding each state, its groups, its kind, its cost and moves to try.

        A state that is not still comes up twice: for its hasty moves, and much later for all.
        In between it is queued negated.
        """
        buckets, ranks, push, find_moves = self.buckets, self.ranks, self.push, self.game.moves
        while ranks:
            rank = ranks[0]
            bucket = buckets[rank]
            state, groups, kind, extra = entry = bucket.pop()
            if not bucket:
                del buckets[heappop(ranks)]
            cost = 0
            for group in groups:
                cost += group.cost
            if cost + extra > rank + STALE:
                push(cost + extra, entry)
            elif state < 0:
                yield -state, groups, kind, cost, find_moves(-state)
            else:
                moves = find_moves(state, True)
                if moves and moves[-1] is PASS:
                    push(cost + extra + LATER, (-state, groups, kind, extra + LATER))
                yield state, groups, kind, cost, moves

    def blame(self, groups: list[Group]) -> None:
        for group in groups:
            if group is not self.gone:
                group.tries += 1
                group.reprice()

    def reward(self, last: int, cleared: int) -> None:
        """These lanes empty after this state: that is a win, once, for each state on the way."""
        for lane, won in self.won.items():
            state = last if lane & cleared else 0
            while state and state not in won:
                won.add(state)
                group = self.judge.groups[state & lane]
                group.wins += 1
                group.reprice()
                state = self.parents[state]

    def run(self, meter: Meter) -> list[int] | None:
        """Return a path, or None if there is none. For speed, `bound` and `push` are inlined."""
        game, judge, parents, find_bucket = self.game, self.judge, self.parents, self.buckets.get
        known, top_lane, find = judge.groups, judge.top_lane, judge.groups.get
        room, floors, coloured, play = game.room, game.floors, game.coloured, game.play
        groups = [known[game.start & lane] for lane in judge.lanes]
        self.push(0, (game.start, groups, sum(group.ledges for group in groups), 0))
        queued: dict[int, int] = {}  # how many states of each kind
        gone, alarm = self.gone, 0
        for turn, (state, groups, state_kind, state_cost, moves) in enumerate(self.best_first()):
            for child in play(state, moves):
                if child in parents:
                    continue
                parents[child] = state
                changed, cleared = (state ^ child) & coloured, 0
                child_groups, kind, cost = groups.copy(), state_kind, state_cost
                while changed:  # visit only the groups that changed: mostly one
                    index, lane, lower = top_lane[changed.bit_length()]
                    changed &= lower
                    pieces = child & lane
                    if pieces:
                        group = find(pieces) or known[pieces]
                        if group.lost or (
                            group.waits_for & child and judge.deadlocked(child, pieces)
                        ):
                            break
                    else:
                        group = gone
                        cleared |= lane
                    before, child_groups[index] = groups[index], group
                    cost += group.cost - before.cost
                    kind += group.ledges - before.ledges
                else:
                    if cleared:
                        if not child:
                            return trace(parents, game.start)
                        self.reward(state, cleared)
                    alike = queued[kind] = queued.get(kind, 0) + 1
                    extra, filled = SAME_KIND * alike.bit_length() + alike // CROWD, child & room
                    if filled & filled + floors:
                        extra += AIRBORNE
                    bucket = find_bucket(cost + extra)
                    if bucket:
                        bucket.append((child, child_groups, kind, extra))
                    else:
                        self.push(cost + extra, (child, child_groups, kind, extra))
            if not turn % SAMPLE:
                self.blame(groups)
                if len(parents) >= alarm:
                    alarm = meter.check(len(parents))
        return None


def explore(game: Game, judge: Judge, meter: Meter, guide: Sequence[int] = ()) -> list[int] | None:
    """Find any path, or return None if there is none. A `guide` is a path worth imitating."""
    if judge.bound(game.start) == NEVER:
        return None
    judge.groups.clear()  # forget how they fared in an earlier search
    for pieces in {state & lane for state in guide for lane in judge.lanes} - {0}:
        group = judge.groups[pieces]
        group.cost = group.first_cost = group.first_cost - GUIDE
    # The queue's lists form no cycles, so CPython need not scan them. PyPy frees only by scanning.
    pause = gc.isenabled() and sys.implementation.name == "cpython"
    if pause:
        gc.disable()
    try:
        return Exploration(game, judge).run(meter)
    finally:
        if pause:
            gc.enable()


def shortest_path(game: Game, judge: Judge, meter: Meter) -> list[int] | None:
    """A* through the states whose `bound` is not NEVER; None if they hold no path.

    No action may lower `bound` by more than one, so that the buckets can be emptied in order.
    """
    bound = judge.bound
    parents, depths = {game.start: 0}, {game.start: 0}
    buckets = {bound(game.start): [game.start]}
    alarm = 0
    while buckets and min(buckets) < NEVER:
        length = min(buckets)
        bucket = buckets[length]
        while bucket:
            state = bucket.pop()
            if not state:
                return trace(parents, game.start)
            if len(parents) >= alarm:
                alarm = meter.check(len(parents))
            depth = depths[state] + 1
            for child in game.successors(state):
                if depth < depths.get(child, NEVER):
                    rest = bound(child)
                    if rest < NEVER:
                        parents[child], depths[child] = state, depth
                        buckets.setdefault(depth + rest, []).append(child)
        del buckets[length]
    return None


def breadth_first(starts: list[int], successors: Callable[[int], list[int]]) -> dict[int, int]:
    """Each state that can be reached from these, and its parent on a shortest way there."""
    parents, queue = dict.fromkeys(starts, 0), starts.copy()
    for state in queue:
        for child in successors(state):
            if child not in parents:
                parents[child] = state
                queue.append(child)
    return parents


def short_cut(game: Game, path: list[int]) -> list[int]:
    """The shortest path through this one's states and those fewest actions away from it."""
    near: dict[int, list[int]] = {}
    size = len(path) + min(NEARBY + NEARBY_EACH * len(path), MEMO_SIZE)

    def survey(state: int) -> list[int]:
        return near.setdefault(state, game.successors(state)) if len(near) < size else []

    breadth_first(path, survey)
    return trace(breadth_first([game.start], lambda state: near.get(state, [])), game.start)


def shorten(game: Game, path: list[int]) -> list[int]:
    """Cut the detours out of a path, again and again while that saves over a tenth."""
    while True:
        better = short_cut(game, path)
        if 10 * len(better) >= 9 * len(path):
            return better
        path = better


def actions_along(game: Game, path: list[int]) -> list[Action]:
    """The answer that a path stands for."""
    return [
        next(action for action, child in game.options(state).items() if child == after)
        for state, after in zip(path, path[1:])
    ]


def replay(game: Game, actions: list[Action]) -> list[int] | None:
    """The path of these actions, or None unless they are legal and clear the board."""
    path = [game.start]
    for action in actions:
        options = game.options(path[-1])
        if action not in options:
            return None
        path.append(options[action])
    return None if path[-1] else path


def polish(both: BothReadings, judge: Judge, path: list[int]) -> list[Action]:
    """Turn a path into a short answer, right under both readings if one is cheap to find."""
    game = judge.game
    try:
        safe = replay(both, actions_along(game, path))
        safe = safe or explore(both, judge, Meter(LATE_STATES), path)
    except GaveUp:
        safe = None
    if safe:
        answer = actions_along(both, shorten(both, safe))
        if len(answer) <= MAX_ACTIONS:
            return answer
    return actions_along(game, shorten(game, path))


def solve(parsed: Sequence[str], *, shortest: bool = False) -> list[Action]:
    """Return actions that clear a board from `parse`, or raise NoAnswer."""
    game = Game(parsed)
    if not game.start:
        return []
    state_bytes = STATE_BYTES + game.size // 7 + (0 if shortest else QUEUE_BYTES)
    with Meter(MEMORY // state_bytes) as meter:
        judge = Judge(game)
        path = shortest_path(game, judge, meter) if shortest else explore(game, judge, meter)
        if path is None:
            raise NoAnswer("the board is unsolvable")
        if shortest:
            answer = actions_along(game, path)
        else:
            answer = polish(BothReadings(parsed), judge, path)
    if len(answer) > MAX_ACTIONS:
        raise GaveUp(f"gave up: found no answer of at most {MAX_ACTIONS} actions")
    return answer


def render(answer: Sequence[Action]) -> str:
    """Write an answer in the output's format."""
    return "".join(" ".join(map(str, action or "-")) + "\n" for action in answer)


# ---- Command line ---------------------------------------------------------------------------


def read_options(argv: Sequence[str]) -> tuple[str, str, bool]:
    """Return the input's name, the output's name and whether the answer must be a shortest."""
    names: list[str] = []
    shortest = False
    words = iter(argv)
    for word in words:
        if word == "--":
            names.extend(words)
        elif word == "--shortest":
            shortest = True
        elif word.startswith("-") and word != "-":
            raise ValueError(f"unknown option {quote(word)}; try --help")
        else:
            names.append(word)
    if len(names) > 2:
        raise ValueError("too many file names; try --help")
    source, target = [*names, "-", "-"][:2]
    return source, target, shortest


def same_file(source: str, target: str) -> bool:
    """Tell whether both ends are one regular file, also through a link or a redirection."""
    try:
        one = os.stat(sys.stdin.fileno() if source == "-" else source)
        other = os.stat(sys.stdout.fileno() if target == "-" else target)
    except (OSError, AttributeError):  # no such file yet, or a closed stream
        return False
    return stat.S_ISREG(one.st_mode) and one.st_ino != 0 and os.path.samestat(one, other)


def read_input(name: str) -> str:
    try:
        if name != "-":
            with open(name, "rb") as file:
                return decode(file.read(MAX_INPUT + 1))
        if sys.stdin is None:
            raise ValueError("standard input is closed")
        return decode(sys.stdin.buffer.read(MAX_INPUT + 1))
    except OSError as error:
        raise ValueError(f"cannot read {name!a}: {error.strerror}") from None


def write_output(name: str, text: str) -> None:
    try:
        if name != "-":
            with open(name, "w", encoding="ascii") as file:
                file.write(text)
        elif sys.stdout is None:
            raise ValueError("standard output is closed")
        else:
            sys.stdout.write(text)
            sys.stdout.flush()
    except OSError as error:
        if name == "-":
            sys.stdout = io.StringIO()  # or the interpreter fails on it again as it exits
        raise ValueError(f"cannot write {name!a}: {error.strerror}") from None


def tell(text: str) -> None:
    """Write to standard error, if anyone is listening."""
    try:
        sys.stderr.write(text)
        sys.stderr.flush()
    except (OSError, AttributeError):
        sys.stderr = io.StringIO()


def show_progress(text: str) -> None:
    """Rewrite the progress line, on a terminal only; empty text wipes it."""
    if sys.stderr is not None and sys.stderr.isatty():
        tell(f"\r{text:60}\r")


def run(argv: Sequence[str]) -> None:
    if "--help" in argv or "-h" in argv:
        write_output("-", USAGE)
        return
    source, target, shortest = read_options(argv)
    if same_file(source, target):
        raise ValueError("OUTPUT is the same file as INPUT")
    write_output(target, render(solve(parse(read_input(source)), shortest=shortest)))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    try:
        run(sys.argv[1:] if argv is None else argv)
    except (NoAnswer, ValueError) as error:
        tell(f"puzznic: {error}\n")
        return 1 if isinstance(error, NoAnswer) else 2
    except MemoryError:
        tell("puzznic: gave up: out of memory\n")
        return 1
    except KeyboardInterrupt:
        tell("puzznic: interrupted\n")
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
