#!/usr/bin/env python3
"""Puzznic (Codeforces Gym 104609, problem G): slide pieces sideways until all have vanished.

    python3 puzznic.py [--shortest] [--late] [INPUT [OUTPUT]]

The player acts in every cycle, also while pieces are in mid-air, so the search goes cycle by
cycle over whole boards. A hard 7x7 room has a million of them, and only a few hundred can still
be cleared. So what counts is the cost of a board: hundreds of them are laid end to end in big
integers, and each shift or addition plays a part of the cycle on them all.

An answer is made in three steps:

1. Explore: a best-first search that drops boards which are provably lost, likes boards whose
   pieces are high up and near a partner, and learns which placings of a colour lead nowhere.
2. Shorten: take the shortest way through the boards that lie around the answer.
3. Fit both readings. By the literal one a piece drops as soon as its support vanishes, and by
   the late one it hangs for a cycle. Step 1 plays the chosen reading, and step 2 both at once;
   if that finds no way, explore both for a while, with all that step 1 has learnt.

With --shortest, a breadth-first search (in a large room, A*) takes the place of all three. Work
is counted in boards, so no answer depends on a clock.

Words used throughout:

    cell    one bit; cells run up each column, and the columns from left to right
    word    a bit for each cell of the room: 32 bits on a 7x7 board
    board   four words, as bytes; word k has the pieces whose colour has bit k set
    plane   word k of many boards, end to end in one integer
    batch   many boards, as their four planes
    group   the pieces of one colour
    ledge   a stretch of a row from wall to wall
    family  the boards that have the same colours on the same ledges
    price   what a group adds to a board's rank; the lowest rank is searched first
    tag     what is known of a group, as two words: its price, and the cells that it waits for
    reach   the cells that a piece could get to, if only walls stood in its way and it could
            cross any gap; no piece ever leaves it
    path    the boards that an answer passes through, from the start to the cleared board

The top wall is kept as an empty bit over each column, so that no carry leaks into the next
column, or into the next board:

    #####      3  7 11      up     << 1                 board 2  board 1  board 0
    #.41#      2  6 10      down   >> 1      plane 0    word 0   word 0   word 0
    #432#      1  5  9      right  << 4      plane 1    word 1   word 1   word 1
    #321#      0  4  8      left   >> 4      ...
    #####
"""

from __future__ import annotations

import argparse
import io
import json
import os
import re
import stat
import struct
import sys
from array import array
from collections import defaultdict
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache, partial, reduce
from itertools import chain, combinations, compress, islice, permutations, repeat
from math import inf
from operator import mul, or_
from typing import (
    Callable,
    Dict,
    Iterable,
    Iterator,
    List,
    NamedTuple,
    NoReturn,
    Optional,
    Sequence,
    Tuple,
    TypeVar,
)

# The reading of gravity. A judge passes no options, so if it calls an answer wrong, make this True
# and upload the file again.
LATE = False

__all__ = ["BadInput", "GaveUp", "NoAnswer", "main", "parse", "render", "solve"]

Action = Optional[Tuple[str, int, int]]  # ("L", row, column) as printed, or None to pass
Line = Tuple[int, str]  # its number in the file, and its text
Key = TypeVar("Key")
Value = TypeVar("Value")

NAME = "puzznic"
HELP = """\
Clears a Puzznic board: rows of # (a wall), . (empty) and 1 to 9 (a piece of that colour).
A missing name or - is the standard stream.

The answer has a line for each cycle. "L 2 4" moves the piece in row 2, column 4 one cell
left, "R 2 4" moves it right, and "-" passes. Rows and columns count from 1 at the top left,
walls included.

example: printf '#####\\n#1.1#\\n#####\\n' | python3 puzznic.py"""

MAX_SIDE = 16
MAX_ACTIONS = 1000
WALL, EMPTY, COLOURS = "#", ".", "123456789"


# ---- Errors and lines of text: the same in all three solvers ----

MAX_INPUT = 16 << 20  # bytes
TOO_LONG = f"the input is over the limit of {MAX_INPUT >> 20} MiB"
MAX_TITLE = 1000  # lines
QUOTED = 24  # characters of the input that a message shows
TOKEN = re.compile(r"[^\s,;\udca0]+")  # \udca0 is a non-breaking space saved as one byte
LETTER = re.compile(r"[^\W\d_]|[\udcc0-\udcff]")  # those of one-byte code pages too


class BadInput(ValueError):
    """The input, an option or a file is at fault."""


class NoAnswer(Exception):
    """The input is good, but there is no answer to give."""


class GaveUp(NoAnswer):
    """There may be an answer, but it is out of reach."""


def quote(text: str) -> str:
    return ascii(text if len(text) <= QUOTED else text[:QUOTED] + "...")


def tokens(line: str) -> Iterator[str]:
    """One at a time, so that a huge line is never split in full."""
    return (match[0] for match in TOKEN.finditer(line))


def filled_lines(text: str) -> Iterator[Line]:
    """The lines that hold a token, less their comments. A pattern skips the others in bulk."""
    # The engine keeps a note of each repeat, so it is given a thousand at a time.
    skip_and_take = rf"(?:[\s,;\udca0]+|{COMMENT}.*){{0,1000}}([^\n{COMMENT}]*)"
    number, start = 1, 0
    for match in re.finditer(skip_and_take, text):
        if match[1]:
            before, start = start, text.rfind("\n", 0, match.start(1)) + 1
            number += text.count("\n", before, start)
            yield number, text[start : match.end()].strip()


def read_lines(text: str) -> tuple[list[Line], Line, Iterator[Line]]:
    """The lines that hold a token: the title, the first without a letter, and the rest."""
    if len(text) > MAX_INPUT:
        raise BadInput(TOO_LONG)
    # Editors may add a byte-order mark, a closing Ctrl-Z, or a second CR.
    text = text.lstrip("\ufeff").rstrip().rstrip("\x1a").replace("\r\r\n", "\n")
    lines = filled_lines(io.StringIO(text, newline=None).getvalue())
    title: list[Line] = []
    for number, line in lines:
        if not LETTER.search(line):
            return title, (number, line), lines
        if len(title) == MAX_TITLE:
            raise BadInput(f"line {number}: the title is over the limit of {MAX_TITLE} lines")
        title.append((number, line))
    if not title:
        raise BadInput("the input is empty")
    number, line = title[0]
    raise BadInput(f"line {number}: {quote(line)} has a letter, as do all lines below; {CURE}")


@contextmanager
def skipping(title: list[Line], is_like_data: Callable[[str], object], cure: str) -> Iterator[None]:
    """Refuse a title that could be data. If the data is then at fault, say what was skipped."""
    for number, line in title:
        if is_like_data(line):
            raise BadInput(f"line {number}: {quote(line)} could be data, but has a letter; {cure}")
    try:
        yield
    except BadInput as error:
        if not title:
            raise
        number, line = title[-1]
        raise BadInput(f"{error} (line {number}, {quote(line)}, was taken for a title)") from None


# ---- Input ----

COMMENT = "\n"  # what ends a line's data. There are no comments, as # is a wall
CURE = "write the colours as 1 to 9, and remarks on lines of their own above the board"


def read_row(number: int, line: str) -> str:
    """A line as a row of the board. BadInput names the habit that spoils it."""
    row, *more = islice(tokens(line), 2)
    if LETTER.search(line):
        raise BadInput(f"line {number}: {quote(line)} has a letter; {CURE}")
    if more:
        raise BadInput(f"line {number}: a row has no spaces or commas; write . for an empty cell")
    if len(row) > MAX_SIDE:
        raise BadInput(f"line {number}: the board is over the limit of {MAX_SIDE}x{MAX_SIDE}")
    for char in row:
        if char not in WALL + EMPTY + COLOURS:
            raise BadInput(f"line {number}: {char!a} is not #, . or a colour; {CURE}")
    return row


def exposed(rows: Sequence[str]) -> list[tuple[int, int]]:
    """The pieces that can be reached from beyond the board without crossing a wall."""
    cells = {(r, c): char for r, row in enumerate(rows) for c, char in enumerate(row)}
    todo, reached = [(-1, -1)], set()
    while todo:
        r, c = cell = todo.pop()
        is_near = -1 <= r <= len(rows) and -1 <= c <= max(map(len, rows))
        if is_near and cells.get(cell) != WALL and cell not in reached:
            reached.add(cell)
            todo += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return sorted(cell for cell in reached if cells.get(cell, EMPTY) != EMPTY)


def are_two_boards(above: list[str], below: list[str]) -> bool:
    """Whether the rows on the two sides of a blank line meet wall to wall, or each has a room."""
    if set(above[-1] + below[0]) == {WALL}:
        return True
    return all(set(COLOURS) & set("".join(part)) and not exposed(part) for part in (above, below))


def read_board(lines: list[Line]) -> tuple[str, ...]:
    numbers = [number for number, _ in lines]
    if all(map(str.isdigit, islice(tokens(lines[0][1]), 2))):
        raise BadInput(f"line {numbers[0]}: a board starts with its top wall, and has no size line")
    rows = [read_row(*line) for line in lines]
    for r, (number, row) in enumerate(zip(numbers, rows)):
        if r and number > numbers[r - 1] + 1 and are_two_boards(rows[:r], rows[r:]):
            raise BadInput(f"line {number}: a second board starts; a file holds one")
        if r == MAX_SIDE:
            raise BadInput(f"line {number}: the board is over the limit of {MAX_SIDE}x{MAX_SIDE}")
        if len(row) != len(rows[0]):
            raise BadInput(f"line {number}: the row is {len(row)} wide, the first {len(rows[0])}")
    for r, c in exposed(rows):
        raise BadInput(
            f"line {numbers[r]}: the room is open: the piece in column {c + 1} "
            "can be reached from outside; put a wall of # round the board"
        )
    return tuple(rows)


def parse(text: str) -> tuple[str, ...]:
    """Read a board as its rows, or raise BadInput."""
    title, first, rest = read_lines(text)
    width = len(next(tokens(first[1])))
    # A row before a remark, or after a label. There a number, as in "Gym 104609", is no row.
    row = re.compile(rf"(^[#.1-9]|[#.])[#.1-9]{{{width - 1}}}")
    cure = f"if it is a remark, delete it, or put a space into its run of {width} board characters"
    with skipping(title, row.search, f"{cure}; in a row, write only #, . and 1 to 9"):
        return read_board([first, *islice(rest, MAX_SIDE)])


def check_board(rows: Sequence[str]) -> None:
    """Refuse what `parse` could not have returned."""
    with suppress(TypeError):
        if not isinstance(rows, str) and parse("\n".join(rows)) == tuple(rows):
            return
    raise BadInput("solve takes a board's rows, as parse returns them")


# ---- Rules ----

PLANES = 4  # the bits of a colour
UINT = 4  # the bytes of an array("I") item. A word is a whole number of them
MEMO_SIZE = 1 << 16  # entries in one table of results


class Memo(Dict[Key, Value]):
    """A function read as a table, so that a hit costs no call. It forgets all when it is full."""

    def __init__(self, function: Callable[[Key], Value]) -> None:
        self.function = function

    def __missing__(self, key: Key) -> Value:
        if len(self) >= MEMO_SIZE:
            self.clear()
        value = self[key] = self.function(key)
        return value


def each(cells: int) -> list[int]:
    """The cells of a set one by one, lowest first."""
    found = []
    while cells:
        found.append(cells & -cells)
        cells &= cells - 1
    return found


def number_of(data: bytes) -> int:
    return int.from_bytes(data, "little")


def split(data: bytes, size: int) -> Sequence[bytes]:
    """Cut bytes into parts of this size."""
    return struct.Struct(f"{size}s" * (len(data) // size)).unpack(data)


class Layout:
    """Where a room's cells lie in a word, and how boards turn into a batch and back."""

    def __init__(self, rows: Sequence[str]) -> None:
        upwards = [*reversed(rows[1:-1]), WALL * len(rows[0])]  # the inner rows, and the top wall
        columns = list(zip(*upwards))[1:-1]
        self.chars = "".join(chain.from_iterable(columns))  # what each cell starts as
        self.right = len(rows) - 1  # the shift to the next column
        self.items = (len(self.chars) - 1) // (8 * UINT) + 1  # array items in a word
        self.word = self.items * UINT  # bytes in a word
        self.cells = self.cells_of(EMPTY + COLOURS)
        self.floors = self.cells & ~(self.cells << 1)  # the cells with a wall beneath

    def cells_of(self, chars: Sequence[str]) -> int:
        """The cells that start as one of these characters."""
        return sum(1 << i for i, char in enumerate(self.chars) if char in chars)

    def place(self, cell: int) -> tuple[int, int]:
        """A cell's row and column, as the output counts them: the left wall is column 1."""
        column, height = divmod(cell.bit_length() - 1, self.right)
        return self.right - height, column + 2

    def pack(self, number: int) -> bytes:
        return number.to_bytes(self.word, "little")

    def words(self, plane: int, count: int) -> Sequence[int]:
        """Each board's part of a plane."""
        data = plane.to_bytes(count * self.word, "little")
        if self.items <= 2:  # much the quicker way
            return struct.unpack(f"<{count}{'I' if self.items == 1 else 'Q'}", data)
        return [int.from_bytes(word, "little") for word in split(data, self.word)]

    def to_planes(self, records: Iterable[bytes], planes: int) -> list[int]:
        """Gather the first words of boards or tags into one integer, the second words, and on."""
        flat = array("I", b"".join(records))
        if self.items == 1:  # much the quicker way
            return [int.from_bytes(flat[start::planes], "little") for start in range(planes)]
        plane = array("I", bytes(len(flat) // planes * UINT))
        step, batch = planes * self.items, []
        for start in range(0, step, self.items):
            for i in range(self.items):
                plane[i :: self.items] = flat[start + i :: step]
            batch.append(int.from_bytes(plane, "little"))
        return batch

    def to_boards(self, batch: list[int], count: int) -> Sequence[bytes]:
        """The reverse of `to_planes`, for a batch of so many boards."""
        step = len(batch) * self.items
        flat = array("I", bytes(count * step * UINT))
        for start, number in zip(range(0, step, self.items), batch):
            plane = array("I", number.to_bytes(count * self.word, "little"))
            for i in range(self.items):
                flat[start + i :: step] = plane[i :: self.items]
        return split(flat.tobytes(), step * UINT)


class Rules:
    """The rules, as they act on a batch of up to `count` boards at once."""

    def __init__(self, layout: Layout, count: int) -> None:
        self.right = layout.right
        self.top = 8 * layout.word - 1  # a word's highest bit, which is never a cell
        self.ones = number_of(layout.pack(1) * count)  # times a word: that word for every board
        self.below_top = (self.ones << self.top) - self.ones
        self.floors = self.ones * layout.floors
        # The cells that have another cell, and no wall, on their right.
        self.open_right = self.ones * (layout.cells & (layout.cells >> self.right))

    def any(self, cells: int) -> int:
        """1 for each board that has any of these cells, as their carry runs to the top bit."""
        return ((cells + self.below_top) >> self.top) & self.ones

    def falling(self, filled: int) -> int:
        """The pieces above a gap.

        Adding one at the foot of every stack sends a carry up through the pieces that rest on
        it, which wipes them out and stops at the first gap. The falling pieces are left standing.
        """
        return filled & (filled + (filled & self.floors))

    def survey(self, batch: list[int]) -> tuple[int, int, int]:
        """All the pieces, the falling ones and the matched ones."""
        filled = unlike_above = unlike_right = 0
        for plane in batch:
            filled |= plane
            unlike_above |= plane ^ (plane >> 1)
            unlike_right |= plane ^ (plane >> self.right)
        falling = self.falling(filled)
        resting = filled ^ falling
        # A matched pair is found by its lower or its left piece.
        lower = resting ^ (resting & unlike_above)  # what lies on a resting piece rests too
        left = resting & (resting >> self.right) & self.open_right
        left ^= left & unlike_right
        return filled, falling, lower | (lower << 1) | left | (left << self.right)

    def options(self, batch: list[int]) -> tuple[int, int, int, int]:
        """All the pieces, the legal moves right and left, and the pieces that fall or are matched.

        A move swaps two neighbours, a piece and an empty cell, and is named by the left one.
        """
        filled, falling, matched = self.survey(batch)
        busy = falling | matched
        free = filled ^ busy
        one_empty = (filled ^ (filled >> self.right)) & self.open_right
        return filled, one_empty & free, one_empty & (free >> self.right), busy

    def cycle(self, batch: list[int], moves: int, late: bool) -> list[int]:
        """Play a cycle on every board, given a move for each, or no cell for a pass."""
        moved = []
        for plane in batch:
            unlike = (plane ^ (plane >> self.right)) & moves
            moved.append(plane ^ (unlike | (unlike << self.right)))
        filled, was_falling, matched = self.survey(moved)
        filled ^= matched
        dropping = was_falling if late else self.falling(filled)  # all that the readings differ in
        staying = filled ^ dropping
        return [(plane & staying) | ((plane & dropping) >> 1) for plane in moved]


def by_reading(batch: list[int]) -> list[list[int]]:
    """A batch's planes, four for each reading."""
    return [batch[start : start + PLANES] for start in range(0, len(batch), PLANES)]


class Game:
    """One puzzle under one reading or both: its start, and the way from boards to their children.

    Under both, a board is two boards that get the same actions, one after the other. Each follows
    its own reading.
    """

    def __init__(self, layout: Layout, readings: tuple[bool, ...]) -> None:
        self.layout = layout
        self.readings = readings  # for each, whether it is the late one; the chosen one is first
        self.colours = sorted({int(char) for char in layout.chars if char in COLOURS})
        planes = [
            layout.cells_of([str(colour) for colour in self.colours if (colour >> bit) & 1])
            for bit in range(PLANES)
        ]
        self.start = b"".join(map(layout.pack, planes * len(readings)))
        self.planes = len(self.start) // layout.word
        self.cleared = bytes(len(self.start))
        self.rules_by_size: Memo[int, Rules] = Memo(lambda bits: Rules(layout, 1 << bits))
        self.menus = Memo(self.find_menu)

    def rules(self, count: int) -> Rules:
        """Rules for at least so many boards. A few sizes, the powers of two, serve all batches."""
        return self.rules_by_size[count.bit_length()]

    def choices(self, batch: list[int], rules: Rules) -> int:
        """Each board's moves that are legal under all readings, and its top bit if it may pass."""
        rights = lefts = rules.open_right
        unfinished, busy = rules.ones, 0
        for planes in by_reading(batch):
            filled, its_rights, its_lefts, its_busy = rules.options(planes)
            rights &= its_rights
            lefts &= its_lefts
            busy |= its_busy
            unfinished &= rules.any(filled)
        # A pass must change something, and the same action must clear the board under all readings.
        return rights | lefts | ((rules.any(busy) & unfinished) << rules.top)

    def find_menu(self, choices: int) -> bytes:
        """One board's choices as moves, a word for each. The top bit, a pass, gives no cell."""
        if not choices:
            return b""
        first = choices & -choices
        return self.layout.pack(first & self.layout.cells) + self.menus[choices ^ first]

    def play(self, boards: Sequence[bytes]) -> tuple[Iterable[bytes], bytes, Sequence[bytes]]:
        """Try every action on each of the boards. Return the parents, moves and children."""
        layout = self.layout
        choices = self.choices(layout.to_planes(boards, self.planes), self.rules(len(boards)))
        menus = list(map(self.menus.__getitem__, layout.words(choices, len(boards))))
        copies = [len(menu) // layout.word for menu in menus]
        batch = layout.to_planes(map(mul, boards, copies), self.planes)
        moves, count = b"".join(menus), sum(copies)
        rules, swaps = self.rules(count), number_of(moves)
        children = []
        for planes, late in zip(by_reading(batch), self.readings):
            children += rules.cycle(planes, swaps, late)
        parents = chain.from_iterable(map(repeat, boards, copies))
        return parents, moves, layout.to_boards(children, count)

    def actions(self, path: Sequence[bytes]) -> list[Action]:
        """The answer that a path stands for."""
        layout = self.layout
        parents, moves, children = self.play(path)
        move_between = dict(zip(zip(parents, children), split(moves, layout.word)))
        answer: list[Action] = []
        for board, child in zip(path, path[1:]):
            cell = number_of(move_between[board, child])
            in_all_words = number_of(layout.pack(cell) * PLANES)
            if not cell:
                answer.append(None)
            elif number_of(board) & in_all_words:  # the left cell has the piece
                answer.append(("R", *layout.place(cell)))
            else:
                answer.append(("L", *layout.place(cell << layout.right)))
        return answer


# ---- Lost boards ----

# Offsets as complex numbers: 1 is right and 1j is up. A row of three, bent or not, has a middle
# piece and two ends. An arrival is a piece's place beside the middle, and where it last came
# from: nowhere, above, the left or the right.
ARRIVALS = [(place, origin) for place in (0, -1j, 1j, -1, 1) for origin in (0, 1j, -1, 1)]


@lru_cache(maxsize=None)
def joinings() -> list[tuple[int, int, int]]:
    """Every way for three pieces to come together, as the ARRIVALS of the middle and the ends.

    Look back from the moment at which they match, over one move and the drop before it. They
    came from three different cells. At most one slid, as the player has one move. And no two
    neighbours both stood still, or those would have vanished a cycle earlier.

    A piece that dropped and then slid counts as coming from the side. None of the others can
    have dropped out of that cell, for the two would have matched, and neither could slide.
    """
    found = []
    for (i, middle), (j, one), (k, other) in combinations(enumerate(ARRIVALS), 3):
        places, origins = zip(middle, one, other)
        if places[0] != 0:  # the middle's own arrivals come first, and are used up
            break
        came_from = {sum(middle), sum(one), sum(other)}
        slid = origins.count(-1) + origins.count(1)
        neighbours_stood = origins[0] == 0 and 0 in origins[1:]
        if len(set(places)) == len(came_from) == 3 and slid <= 1 and not neighbours_stood:
            found.append((i, j, k))
    return found


class Proofs:
    """Shows from the walls alone that a group can never vanish whole.

    Nothing is assumed of the other pieces, which may build any bridge at any moment. So the
    proofs hold in mid-fall too, and under both readings.
    """

    def __init__(self, layout: Layout) -> None:
        self.cells, self.floors, self.right = layout.cells, layout.floors, layout.right
        self.reach = Memo(self.find_reach)
        self.approaches = Memo(self.find_approaches)
        self.can_join = Memo(self.find_can_join)
        self.is_pipe = Memo(self.find_is_pipe)
        self.between = Memo(self.find_between)

    def around(self, cells: int) -> int:
        """The cells next to any of these."""
        beside = (cells << self.right) | (cells >> self.right)
        return (beside | (cells << 1) | (cells >> 1)) & self.cells

    def find_reach(self, cells: int) -> int:
        before = 0
        while cells != before:
            before = cells
            cells |= ((cells >> 1) | (cells << self.right) | (cells >> self.right)) & self.cells
        return cells

    def can_touch(self, a: int, b: int) -> bool:
        """A piece vanishes only beside its own colour, so it needs a partner that passes this."""
        return bool(self.around(self.reach[a]) & self.reach[b])

    def find_approaches(self, reach: int) -> list[int]:
        """For each of the ARRIVALS, where the middle can be if a piece is to arrive so."""

        def back(cells: int, offset: complex) -> int:
            """The places from which this offset leads to one of the cells."""
            shift = int(offset.real) * self.right + int(offset.imag)
            return cells >> shift if shift > 0 else cells << -shift

        return [back(back(reach, origin) & self.cells, place) for place, origin in ARRIVALS]

    def find_can_join(self, reaches: tuple[int, ...]) -> bool:
        """Whether three pieces with these reaches could make one of the joinings."""
        return any(
            middle[i] & one[j] & other[k]
            for middle, one, other in permutations(self.approaches[reach] for reach in reaches)
            for i, j, k in joinings()
        )

    def trio_is_lost(self, trio: int) -> bool:
        """A colour's last three pieces must vanish together, or one is left alone."""
        if not trio & self.around(trio):  # so their joining lies wholly in the future
            return not self.can_join[tuple(sorted(self.reach[piece] for piece in each(trio)))]
        # Two that touch, and rest on a wall or on each other, vanish in the next cycle whatever
        # is played. The third has one move in which to get beside them.
        grounded = trio & self.floors
        grounded |= trio & (grounded << 1)
        beside = self.around(grounded & self.around(grounded))
        in_time = beside | (beside << self.right) | (beside >> self.right)
        return bool(beside and trio & ~in_time)

    def find_is_pipe(self, cells: int) -> bool:
        """Whether these cells, if connected, form a line without forks or loops."""
        degrees = [len(each(self.around(cell) & cells)) for cell in each(cells)]
        return max(degrees) <= 2 and min(degrees) <= 1

    def flood(self, cells: int, within: int) -> int:
        """These cells, and all of `within` that is connected to them."""
        while new := self.around(cells) & within & ~cells:
            cells |= new
        return cells

    def find_between(self, pair: int) -> int:
        """The cells between two pieces whose reaches make up a pipe: a floor, say, or a well."""
        a, b = each(pair)
        pipe = self.reach[a] | self.reach[b]
        if not self.is_pipe[pipe]:
            return 0
        return self.flood(a, pipe ^ b) & self.flood(b, pipe ^ a)

    def waits_for(self, group: int) -> int:
        """The cells whose pieces must vanish before this group can.

        Nothing leaves a pipe, and nothing in it overtakes. A cell outside touches at most one
        cell of it (from above, or it would be in reach). So a group of two or three, which has
        to vanish at once, waits for whatever stands between two of its pieces in a pipe.
        """
        pieces = each(group)
        pairs = combinations(pieces if len(pieces) <= 3 else [], 2)
        return reduce(or_, [self.between[a | b] for a, b in pairs], 0)


# ---- Ranking boards ----

# A group's cost, which the exploration keeps low, is the sum of:
COLUMN = 4  # for each column between a piece and its nearest partner
DEPTH = 9  # for each row that a piece lies below the start's mean row; as much off above it
TRIO = 66  # for a group of three, which is far harder to clear than a pair
# A board's rank adds its groups' costs up, and more:
PENALTY = 7  # for each doubling of a group's tries, and increasingly (see `Penalties`)
BOARDS_A_TRY = 4  # so many boards of one family count as a try of it (see `WideExploration`)
ANSWER_WINS = 10  # a board of an answer counts as so many wins (see `Penalties.favour`)
AIRBORNE = 20  # if something is falling: most boards need few moves in mid-fall

# One addition sums the prices of a whole batch, each in its board's word. So all that a rank needs
# is kept in that one number, in three fields:
#
#     bit 63 ......... 32   31 .... 24   23 ............. 0
#     hash of the family    times lost   costs and penalties
#
# No field overflows into the next. Nine colours' costs, each near OFFSET, stay far below LOST. A
# board is lost at most ten times, by nine colours and a deadlock. Nine hashes below HASH_PRIME add
# up within 32 bits. Only a room whose word is long enough has the third field.
OFFSET = 1 << 15  # added to every cost, so that even a room full of high pieces has a positive one
LOST = 1 << 24  # the price of a group that cannot vanish
FAMILY = 1 << 32
HASH_PRIME = 99_999_989  # a clash of two hashes only shifts a rank


def penalty(tries: int) -> int:
    """What so many tries in vain add to a rank."""
    doublings = tries.bit_length()
    return doublings * (PENALTY + doublings)


class Costs:
    """What can be said of a group on sight. A search meets the same few over and over."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.proofs = Proofs(layout)
        rows = [layout.place(piece)[0] for piece in each(layout.cells_of(COLOURS))]
        mean_row = sum(rows) // len(rows)
        self.of_cell: Memo[int, int] = Memo(lambda cell: DEPTH * (layout.place(cell)[0] - mean_row))
        self.of_pair = Memo(self.find_pair_cost)
        self.of_group = Memo(self.find_group_cost)
        self.ledges = Memo(self.hash_ledges)
        self.waits: Memo[int, bytes] = Memo(lambda group: layout.pack(self.proofs.waits_for(group)))

    def find_pair_cost(self, pair: int) -> int:
        """What it costs one piece to have the other as its nearest partner."""
        a, b = each(pair)
        if not self.proofs.can_touch(a, b):
            return LOST
        return COLUMN * (self.layout.place(b)[1] - self.layout.place(a)[1])

    def find_group_cost(self, group: int) -> int:
        """A group's price before any penalty."""
        pieces = each(group)
        cost = OFFSET
        for a in pieces:
            nearest = min([self.of_pair[a | b] for b in pieces if b != a], default=LOST)
            if nearest == LOST:
                return LOST
            cost += nearest + self.of_cell[a]
        if len(pieces) == 3:
            return LOST if self.proofs.trio_is_lost(group) else cost + TRIO
        return cost

    def hash_ledges(self, group: int) -> int:
        """A hash of the ledges that a group is on. Cells share a ledge if they share a reach.

        The powers only scramble. Without the square, unlike reaches would often have one sum.
        Without the cube, a family's hash would not tell which colour is on which ledge.
        """
        return pow(sum(self.proofs.reach[piece] ** 2 for piece in each(group)), 3, HASH_PRIME)

    def slides(self, group: int) -> int:
        """The fewest moves after which each piece could have another within one column.

        An action shifts one piece by one column, so the groups' slides add up to a lower bound
        on the actions that a board needs. An action lowers it by one at most, as A* requires,
        since pieces that vanish needed no more slides.
        """
        if self.of_group[group] == LOST:
            return LOST
        columns = [self.layout.place(piece)[1] for piece in each(group)]
        # Close some gaps between successive columns, at least one beside each piece. `best` is the
        # cheapest way for the pieces so far, and `before` for all of them but the last.
        before, best = 0, LOST
        for left, right in zip(columns, columns[1:]):
            before, best = best, min(before, best) + max(0, right - left - 1)
        return best if group else 0

    def find_bound_tag(self, group: int) -> bytes:
        """A tag whose price is that bound."""
        return self.layout.pack(self.slides(group)) + self.waits[group]


def groups_in(game: Game, batch: Sequence[int]) -> list[int]:
    """For each colour, its pieces on every board of the batch, under the chosen reading."""
    a, b, c, d = batch[:PLANES]
    filled = a | b | c | d
    # The pieces by the two low bits of their colour, and by the two high ones, which are never 11.
    both = a & b
    low = filled ^ (a | b), a ^ both, b ^ both, both
    high = filled ^ (c | d), c, d
    return [low[colour & 3] & high[colour >> 2] for colour in game.colours]


def appraise(game: Game, tags: Memo[int, bytes], boards: list[bytes], fall: int) -> Iterable[int]:
    """For each board, the sum of its groups' prices, and `fall` more if something is falling.

    The sum has the fields that are pictured above. A board is lost if one of its groups is, or if
    two each wait for the other, as in #1.2.1.2#.
    """
    layout, rules = game.layout, game.rules(len(boards))
    batch = layout.to_planes(boards, game.planes)
    total = fall * rules.any(rules.falling(reduce(or_, batch[:PLANES])))
    waiting: list[tuple[int, int]] = []  # earlier colours' pieces, and the cells they wait for
    deadlocked = 0  # 1 for each such board
    for groups in groups_in(game, batch):
        found = map(tags.__getitem__, layout.words(groups, len(boards)))
        prices, waits = layout.to_planes(found, planes=2)
        total += prices
        if waits:
            for others, other_waits in waiting:
                if (theirs := waits & others) and (ours := other_waits & groups):  # in the way
                    deadlocked |= rules.any(theirs) & rules.any(ours)
            waiting.append((groups, waits))
    return layout.words(total + LOST * deadlocked, len(boards))


class Penalties:
    """How the groups have fared, and the prices that follow.

    A try is an expanded board that has the group. A win is a board from which the search went on
    to clear its colour. Many tries and few wins suggest that the group is stuck in a way that no
    proof here sees, so its price grows with the logarithm of their ratio.
    """

    def __init__(self, game: Game, costs: Costs) -> None:
        self.game, self.layout, self.costs = game, game.layout, costs
        self.tries: dict[int, int] = {}
        self.wins: dict[int, int] = {}  # each starts at 1, so that there is a ratio
        self.won: list[set[bytes]] = [set() for _ in game.colours]  # the boards counted as wins
        self.groups = Memo(self.find_groups)
        self.tags = Memo(self.find_tag)

    def find_tag(self, group: int) -> bytes:
        tries_for_a_win = self.tries.get(group, 0) // self.wins.get(group, 1)
        price = self.costs.of_group[group] + penalty(tries_for_a_win)
        if self.layout.items > 1:  # a shorter word has no field for the family
            price += FAMILY * self.costs.ledges[group]
        return self.layout.pack(price) + self.costs.waits[group]

    def find_groups(self, board: bytes) -> list[int]:
        """Each colour's pieces. A board's words are the planes of a batch of one."""
        count = len(board) // self.layout.word
        return groups_in(self.game, self.layout.words(number_of(board), count))

    def learn(self, board: bytes, parents: dict[bytes, bytes]) -> None:
        """Count an expanded board: as its groups' try, and as a win for the colours now gone."""
        for index, group in enumerate(self.groups[board]):
            if group:
                self.tries[group] = self.tries.get(group, 0) + 1
                self.tags.pop(group, None)
            else:
                self.credit_ancestors(board, index, parents)

    def credit_ancestors(self, board: bytes, index: int, parents: dict[bytes, bytes]) -> None:
        """Count a win for one colour's group on each board that led here, but once a board."""
        won = self.won[index]
        while board and board not in won:
            won.add(board)
            if group := self.groups[board][index]:
                self.wins[group] = self.wins.get(group, 1) + 1
                self.tags.pop(group, None)
            board = parents[board]

    def favour(self, path: list[bytes]) -> None:
        """Make an answer's groups cheap, so that the next search keeps close to it."""
        for board in path:
            for group in self.groups[board]:
                self.wins[group] = self.wins.get(group, 1) + ANSWER_WINS
                self.tags.pop(group, None)


# ---- Search ----

# A small batch follows the ranks closely, and a large one is cheaper for each board.
SMALLEST_BATCH = 16
LARGEST_BATCH = 400  # any more would spill out of the processor's cache
BATCH_SHARE = 100  # in between, a batch has one board for every so many that have been met
A_STAR_BATCH = 64  # small enough to run straight down to the end, where the bound is exact

SAMPLE = 32  # one expanded board in so many is learnt from, which is enough for a logarithm

NEARBY = 200  # the boards searched for short cuts,
NEARBY_EACH = 10  # and as many more for each action of the answer
WORTH_REPEATING = 0.9  # short cuts are sought again if they left under this share of the length
BOTH_BOARDS = 30_000  # the work spent on an answer that fits both readings; less in a large room

MEMORY = 322_000_000  # the bytes that a search may fill with boards; PyPy takes half as much again
SLACK = 2  # times a board's own bytes, as a collector may be slow to free its copies
BOARD_OVERHEAD = 96  # the further bytes that a board takes, in a dictionary and a queue,
DEPTH_OVERHEAD = 100  # and in the second dictionary of A*
PROGRESS_STEP = 200_000  # boards between two progress lines


class Tree:
    """The boards that a search has met, each with the board that led to it, or b"" for a root."""

    def __init__(self, game: Game, roots: Iterable[bytes], limit: int | None = None) -> None:
        self.game = game
        self.limit = limit or MEMORY // (SLACK * len(game.start) + BOARD_OVERHEAD)
        self.parents = dict.fromkeys(roots, b"")
        self.reported = 0  # the size at the last progress line

    def __enter__(self) -> Tree:
        return self

    def __exit__(self, *_: object) -> None:
        if self.reported:
            show_progress("")

    def grow(self, boards: Sequence[bytes]) -> list[bytes]:
        """Expand these boards, and return the children that were not met before."""
        self.check_size()
        parents, _, children = self.game.play(boards)
        met, new = self.parents, []
        for parent, child in zip(parents, children):
            if child not in met:  # the hottest line: in a long search it misses the cache
                met[child] = parent
                new.append(child)
        return new

    def check_size(self) -> None:
        """Give up at the limit, and show progress on the way to it."""
        size = len(self.parents)
        if size >= self.limit:
            raise GaveUp(f"gave up: no answer among the first {self.limit:,} boards searched")
        if size >= self.reported + PROGRESS_STEP:
            self.reported = size
            show_progress(f"puzznic: {size:,} of at most {self.limit:,} boards")

    def path(self) -> list[bytes] | None:
        """The way to the cleared board, if that has been met."""
        if self.game.cleared not in self.parents:
            return None
        path = [self.game.cleared]
        while parent := self.parents[path[-1]]:
            path.append(parent)
        return path[::-1]


def take(queue: dict[Key, list[bytes]], rank: Key, count: int) -> list[bytes]:
    """Remove and return the newest boards of one rank. An emptied rank leaves the queue."""
    stack = queue[rank]
    boards = stack[-count:]
    del stack[-count:]
    if not stack:
        del queue[rank]
    return boards


class Exploration:
    """A best-first search for any path. A board's rank is mainly the sum of its groups' prices.

    With fixed prices it would drown in the first hopeless endgame that it found. But there some
    colour is never cleared, so the price of its groups rises, and the search turns to boards that
    have it placed otherwise. Ranks only order the work: every board that is not lost gets its turn.
    """

    LEARNING: float = 50_000  # past so many boards, learning costs more time than it saves

    def __init__(self, tree: Tree, penalties: Penalties) -> None:
        self.tree, self.game, self.penalties = tree, tree.game, penalties
        self.queue: dict[int, list[bytes]] = defaultdict(list)  # a stack for each rank

    def ranks(self, boards: list[bytes]) -> Iterable[int]:
        """New boards' ranks at present prices."""
        return appraise(self.game, self.penalties.tags, boards, AIRBORNE)

    def push(self, boards: list[bytes]) -> None:
        queue = self.queue
        for board, rank in zip(boards, self.ranks(boards)):
            if rank < LOST:
                queue[rank].append(board)

    def pop(self, count: int) -> list[bytes]:
        """Take up to so many boards, the best first."""
        boards: list[bytes] = []
        for rank in sorted(self.queue):
            boards += take(self.queue, rank, count - len(boards))
            if len(boards) == count:
                break
        return boards

    def run(self) -> list[bytes] | None:
        """Return a path, or None if there is none."""
        parents = self.tree.parents
        self.push([self.game.start])
        while self.queue and self.game.cleared not in parents:
            count = max(SMALLEST_BATCH, min(LARGEST_BATCH, len(parents) // BATCH_SHARE))
            count //= self.game.layout.items  # a larger room has more moves, and longer answers
            boards = self.pop(count)
            if len(parents) < self.LEARNING:
                for board in boards[::SAMPLE]:
                    self.penalties.learn(board, parents)
            if new := self.tree.grow(boards):
                self.push(new[::-1])  # so that the best boards' children are on top of a stack
        return self.tree.path()


class WideExploration(Exploration):
    """For a room too large to search whole.

    On its long floors a group has so many placings that their penalties come too slowly. So a
    family is penalised too, as its boards pile up.
    """

    LEARNING = inf

    def __init__(self, tree: Tree, penalties: Penalties) -> None:
        super().__init__(tree, penalties)
        self.queued: dict[int, int] = defaultdict(int)  # how many boards of each family, so far

    def ranks(self, boards: list[bytes]) -> Iterable[int]:
        """Each board also counts towards its family."""
        ranks, queued = [], self.queued
        for total in super().ranks(boards):
            family, rank = divmod(total, FAMILY)
            queued[family] += 1
            ranks.append(rank + penalty(queued[family] // BOARDS_A_TRY))
        return ranks


def explore(game: Game, penalties: Penalties, limit: int | None = None) -> list[bytes] | None:
    """Any path, or None if there is none. It gives up at the limit, or when memory is full."""
    with Tree(game, [game.start], limit) as tree:
        return tactics(game.layout).exploration(tree, penalties).run()


# ---- Shortening an answer ----


def breadth_first(game: Game, keep: Callable[[list[bytes]], Iterable[bytes]]) -> list[bytes] | None:
    """The shortest path, if there is one, through the boards that `keep` lets pass."""
    with Tree(game, [game.start]) as tree:
        layer = [game.start]
        while layer and game.cleared not in tree.parents:
            boards, layer = layer, []
            for start in range(0, len(boards), LARGEST_BATCH):
                if new := tree.grow(boards[start : start + LARGEST_BATCH]):
                    layer += keep(new)
        return tree.path()


def short_cut(game: Game, path: list[bytes]) -> list[bytes] | None:
    """The shortest path, if any, through these boards and those fewest actions away from them."""
    size = NEARBY + NEARBY_EACH * len(path)
    near, todo = Tree(game, path), path
    while todo and len(near.parents) < size:
        new = near.grow(todo[:SMALLEST_BATCH])
        todo = todo[SMALLEST_BATCH:] + new[::-1]  # the latest first: answers come out 1% shorter
    return breadth_first(game, lambda boards: filter(near.parents.__contains__, boards))


def shorten(game: Game, path: list[bytes]) -> list[bytes] | None:
    """Cut the detours out of a path, again and again while that pays."""
    while (better := short_cut(game, path)) and len(better) < WORTH_REPEATING * len(path):
        path = better
    return better


def polish(game: Game, penalties: Penalties, path: list[bytes]) -> list[Action]:
    """Turn a path into a short answer, right under both readings if one is cheap to find."""
    [late] = game.readings
    both = Game(game.layout, (late, not late))
    safe = shorten(both, [board + board for board in path])
    if not safe:
        penalties.favour(path)
        with suppress(GaveUp):
            found = explore(both, penalties, BOTH_BOARDS // game.layout.items)
            safe = found and shorten(both, found)
    if safe and len(safe) <= MAX_ACTIONS + 1:  # a path has one more board than actions
        return both.actions(safe)
    return game.actions(shorten(game, path) or path)


# ---- Shortest answers ----


Bounds = Callable[[List[bytes]], Iterable[int]]  # for each board, the fewest actions it could need


def a_star(game: Game, bounds: Bounds) -> list[bytes] | None:
    """Expand the boards that promise the shortest path, and of those the nearest to the end."""
    limit = MEMORY // (SLACK * len(game.start) + BOARD_OVERHEAD + DEPTH_OVERHEAD)
    depths = {game.start: 0}
    queue = defaultdict(list, {(0, 0): [game.start]})  # by the length promised, and the bound
    with Tree(game, [game.start], limit) as tree:
        while queue:
            length, bound = min(queue)
            boards = take(queue, (length, bound), A_STAR_BATCH)
            if game.cleared in boards:
                break
            tree.check_size()
            parents, _, children = game.play(boards)
            depth = length - bound + 1  # the children's
            nearer = []  # those that are new, or were only met at a greater depth
            for parent, child in zip(parents, children):
                if depth < depths.get(child, inf):
                    tree.parents[child], depths[child] = parent, depth
                    nearer.append(child)
            for child, to_go in zip(nearer, bounds(nearer) if nearer else []):
                if to_go < LOST:
                    queue[depth + to_go, to_go].append(child)
        return tree.path()


def by_layers(game: Game, bounds: Bounds) -> list[bytes] | None:
    """In a small room the bound saves only lost boards, and plain layers take half A*'s time."""
    return breadth_first(game, lambda new: compress(new, [bound < LOST for bound in bounds(new)]))


def shortest_path(game: Game, costs: Costs) -> list[bytes] | None:
    """A shortest path, or None if there is none."""
    bounds = partial(appraise, game, Memo(costs.find_bound_tag), fall=0)
    return tactics(game.layout).shortest(game, bounds)


# ---- Answering ----


class Tactics(NamedTuple):
    exploration: type[Exploration]
    shortest: Callable[[Game, Bounds], list[bytes] | None]


def tactics(layout: Layout) -> Tactics:
    """All that depends on a room's size. Every room of the statement fits in one array item."""
    return (
        Tactics(Exploration, by_layers) if layout.items == 1 else Tactics(WideExploration, a_star)
    )


def solve(parsed: Sequence[str], *, shortest: bool = False, late: bool = LATE) -> list[Action]:
    """Return actions that clear a board from `parse`, or raise NoAnswer."""
    check_board(parsed)
    layout = Layout(parsed)
    if not layout.cells_of(COLOURS):
        return []
    game, costs = Game(layout, (late,)), Costs(layout)
    penalties = Penalties(game, costs)
    path = shortest_path(game, costs) if shortest else explore(game, penalties)
    if path is None:
        raise NoAnswer("the board is unsolvable")
    answer = game.actions(path) if shortest else polish(game, penalties, path)
    if len(answer) > MAX_ACTIONS:
        raise GaveUp(f"gave up: found no answer of at most {MAX_ACTIONS} actions")
    return answer


def render(answer: Sequence[Action]) -> str:
    """Write an answer in the output's format."""
    return "".join("-\n" if action is None else "{} {} {}\n".format(*action) for action in answer)


def add_options(parser: Parser) -> None:
    shortest = "give a proven shortest answer, or status 1 if that is out of reach"
    parser.add_argument("--shortest", action="store_true", help=shortest)
    late = "play by the late reading: a piece hangs for a cycle when its support vanishes"
    parser.add_argument("--late", action="store_true", default=LATE, help=late)


def respond(options: argparse.Namespace) -> str:
    rows = parse(read_input(options.source))
    return render(solve(rows, shortest=options.shortest, late=options.late))


# ---- Command line: the same in all three solvers ----

SCREEN = 79  # columns, for the help and the progress line


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{ascii(message)[1:-1]}; try --help")


def is_same_file(source: str, target: str) -> bool:
    """Whether both ends are one regular file, also through a link or a redirection."""
    with suppress(OSError):
        one = os.stat(sys.stdin.fileno() if source == "-" else source)
        other = os.stat(sys.stdout.fileno() if target == "-" else target)
        return stat.S_ISREG(one.st_mode) and one.st_ino != 0 and os.path.samestat(one, other)
    return False


def read_input(name: str) -> str:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            data = file.read(MAX_INPUT + 1)
        if len(data) > MAX_INPUT:
            raise BadInput(TOO_LONG)
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except OSError as error:
        raise BadInput(f"cannot read {name!a}: {error.strerror}") from None
    except UnicodeError:
        raise BadInput("the input is not text, or is cut short; save it as UTF-8") from None


def write_output(name: str, text: str) -> None:
    try:
        with nullcontext(sys.stdout) if name == "-" else open(name, "w") as file:
            print(text, end="", file=file, flush=True)
    except OSError as error:
        if name == "-":
            sys.stdout = io.StringIO()  # or the interpreter fails on it again as it exits
        raise BadInput(f"cannot write {name!a}: {error.strerror}") from None


def tell(text: str) -> None:
    """Write to standard error, if anyone is listening."""
    try:
        sys.stderr.write(text)
        sys.stderr.flush()
    except (OSError, AttributeError):
        sys.stderr = io.StringIO()


def show_progress(text: str) -> None:
    """Rewrite the progress line, on a terminal only; empty text wipes it."""
    if sys.stderr and sys.stderr.isatty():
        tell(f"\r{text:{SCREEN}}\r")


def run(argv: Sequence[str]) -> None:
    layout = partial(argparse.RawDescriptionHelpFormatter, width=SCREEN)  # asking costs imports
    parser = Parser(f"{NAME}.py", description=HELP, formatter_class=layout, add_help=False)
    parser.add_argument("program", help=argparse.SUPPRESS)  # argparse loses a -- before all names
    parser.add_argument("source", nargs="?", default="-", metavar="INPUT")
    parser.add_argument("target", nargs="?", default="-", metavar="OUTPUT")
    add_options(parser)
    parser.add_argument("-h", "--help", action="store_true", help="show this text")
    options = parser.parse_intermixed_args([parser.prog, *argv])
    if options.help:
        write_output("-", parser.format_help())
    elif (options.source == "-" and not sys.stdin) or (options.target == "-" and not sys.stdout):
        raise BadInput("the standard stream is closed")
    elif is_same_file(options.source, options.target):
        raise BadInput("OUTPUT is the same file as INPUT")
    else:
        write_output(options.target, respond(options))


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    try:
        run(sys.argv[1:] if argv is None else argv)
    except (NoAnswer, BadInput) as error:
        tell(f"{NAME}: {error}\n")
        return 1 if isinstance(error, NoAnswer) else 2
    except MemoryError:
        tell(f"{NAME}: gave up: out of memory\n")
        return 1
    except KeyboardInterrupt:
        tell(f"{NAME}: interrupted\n")
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
