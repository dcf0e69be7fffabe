#!/usr/bin/env python3
"""Puzznic (Codeforces Gym 104609, problem G): clear the board in at most 1000 cycles."""

from __future__ import annotations

import gc
import io
import os
import stat
import sys
from heapq import heappop, heappush

TYPE_CHECKING = False  # importing typing, re or argparse would cost a twentieth of the time budget
if TYPE_CHECKING:
    from typing import Iterator, Optional, Sequence, Tuple

    Action = Optional[Tuple[str, int, int]]  # ("L", row, column) as printed, or None to pass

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


class NoAnswer(Exception):
    """The input is good, but there is no answer to give."""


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


def bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1


class Game:
    """The rules on one integer: a lane of bits for the occupied cells, and one for each colour."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.down = len(rows[0]) - 1
        cells = "".join(row[1:-1] + WALL for row in rows[1:-1])
        lane = len(cells) + self.down
        colours = sorted(set(cells) & set(COLOURS))
        self.shifts = [lane * (k + 1) for k in range(len(colours))]
        self.spread = 1 + sum(1 << shift for shift in self.shifts)
        self.room = sum(1 << i for i, char in enumerate(cells) if char != WALL)
        self.start = sum(
            (1 + (1 << self.shifts[colours.index(char)])) << i
            for i, char in enumerate(cells)
            if char in colours
        )

    def falling(self, state: int) -> int:
        found = layer = state & (self.room & ~state) >> self.down
        while layer:
            layer = state & layer >> self.down
            found |= layer
        return found

    def matched(self, state: int) -> int:
        resting = state & ~(self.falling(state) * self.spread)
        beside, above = resting & resting >> 1, resting & resting >> self.down
        touching = beside | beside << 1 | above | above << self.down
        return sum(touching >> shift & self.room for shift in self.shifts)

    def successors(self, state: int) -> Iterator[tuple[Action, int]]:
        busy = self.falling(state) | self.matched(state)
        if busy:
            yield None, self.settle(state)
        for cell in bits(state & self.room & ~busy):
            piece = state & cell * self.spread
            r, c = divmod(cell.bit_length() - 1, self.down)
            if cell >> 1 & self.room & ~state:
                yield ("L", r + 2, c + 2), self.settle(state ^ piece | piece >> 1)
            if cell << 1 & self.room & ~state:
                yield ("R", r + 2, c + 2), self.settle(state ^ piece | piece << 1)

    def settle(self, state: int) -> int:
        state &= ~(self.matched(state) * self.spread)
        dropping = state & self.falling(state) * self.spread
        return state ^ dropping | dropping << self.down


# ---- Search ---------------------------------------------------------------------------------


def search(game: Game, shortest: bool) -> list[Action]:
    routes: dict[int, tuple[int, Action]] = {game.start: (0, None)}
    uses: dict[tuple[int, ...], int] = {}
    queue = [(0, 0, game.start)]
    while 0 not in routes:
        if not queue:
            raise NoAnswer("the board is unsolvable")
        if len(routes) > 500_000:
            raise NoAnswer("gave up: the search ran out of room")
        state = heappop(queue)[2]
        for action, after in game.successors(state):
            if after not in routes:
                routes[after] = state, action
                counts = tuple(bin(after >> shift & game.room).count("1") for shift in game.shifts)
                if 1 not in counts:  # the last piece of a colour can never vanish
                    uses[counts] = uses.get(counts, 0) + 1
                    rank = 0 if shortest else sum(counts) + uses[counts].bit_length()
                    heappush(queue, (rank, len(routes), after))
    answer = []
    state = 0
    while state != game.start:
        state, action = routes[state]
        answer.append(action)
    return answer[::-1]


def solve(parsed: Sequence[str], *, shortest: bool = False) -> list[Action]:
    """Return actions that clear the board, or raise NoAnswer."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        answer = search(Game(parsed), shortest)
    finally:
        if collecting:
            gc.enable()
    if len(answer) > MAX_ACTIONS:
        raise NoAnswer(f"gave up: found no answer of at most {MAX_ACTIONS} actions")
    return answer


def render(answer: Sequence[Action]) -> str:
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
