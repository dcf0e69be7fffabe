"""The sliding puzzle's rules, and the replay of an answer against them."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from checkers.core.basics import (
    PRINTED_NOTHING,
    BadInput,
    Cell,
    Rejected,
    Report,
    WrongAnswer,
    WrongFormat,
)
from checkers.core.text import integer, lines, plural, quote, require_end

BLANK = 0
WAYS = {"B": (0, -1), "F": (-1, 0), "J": (0, +1), "L": (+1, 0)}  # where the blank goes
_EDGES = {"B": "left", "F": "top", "J": "right", "L": "bottom"}
_UNSOLVABLE = "; the board is unsolvable, so the answer is -1"


class Board(NamedTuple):
    rows: int
    columns: int
    tiles: tuple[int, ...]  # in reading order

    def grid(self) -> tuple[tuple[int, ...], ...]:
        starts = range(0, len(self.tiles), self.columns)
        return tuple(self.tiles[start : start + self.columns] for start in starts)


def goal(rows: int, columns: int) -> Board:
    return Board(rows, columns, (*range(1, rows * columns), BLANK))


def name(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def distance_home(tile: int, cell: Cell, columns: int) -> int:
    r, c = divmod(tile - 1, columns)
    return abs(r - cell[0]) + abs(c - cell[1])


def strays(board: Board) -> dict[Cell, int]:
    """The cells of the tiles that are not home, and how far each has to go."""
    tiles = {divmod(place, board.columns): x for place, x in enumerate(board.tiles) if x != BLANK}
    distances = {cell: distance_home(tile, cell, board.columns) for cell, tile in tiles.items()}
    return {cell: distance for cell, distance in distances.items() if distance}


def solvable(board: Board) -> bool:
    """Whether the goal can be reached.

    A move swaps two cells and takes the blank one step, so it flips both the parity of the
    permutation and that of the blank's distance from home. They must therefore be equal, and
    with two rows and two columns that is also enough. In a single line no tile passes another.
    """
    rows, columns, tiles = board
    if rows == 1 or columns == 1:
        return [tile for tile in tiles if tile != BLANK] == list(range(1, len(tiles)))
    homes = [(tile - 1) % len(tiles) for tile in tiles]
    swaps = 0
    for place in range(len(homes)):
        while (home := homes[place]) != place:
            homes[place], homes[home] = homes[home], home
            swaps += 1
    r, c = divmod(tiles.index(BLANK), columns)
    return swaps % 2 == (rows - 1 - r + columns - 1 - c) % 2


class Position:
    """A board in play."""

    def __init__(self, board: Board) -> None:
        self.rows, self.columns = board.rows, board.columns
        self.tiles = list(board.tiles)
        self.blank: Cell = divmod(self.tiles.index(BLANK), self.columns)

    def board(self) -> Board:
        return Board(self.rows, self.columns, tuple(self.tiles))

    def slide(self, letter: str) -> int:
        """Make one move and return the tile that moved. An illegal one raises Rejected."""
        if letter not in WAYS:
            raise WrongFormat(f"{quote(letter)} is not B, F, J or L")
        r, c = self.blank
        down, right = WAYS[letter]
        y, x = r + down, c + right
        if not (0 <= y < self.rows and 0 <= x < self.columns):
            raise WrongAnswer(
                f"{letter} takes the blank over the {_EDGES[letter]} edge from {name(self.blank)}",
                self.blank,
            )
        tile = self.tiles[y * self.columns + x]
        self.tiles[r * self.columns + c], self.tiles[y * self.columns + x] = tile, BLANK
        self.blank = y, x
        return tile


def step(board: Board, letter: str) -> Board:
    """The board after one move."""
    position = Position(board)
    position.slide(letter)
    return position.board()


def parse_answer(board: Board, answer: str) -> str | None:
    """The letters, or None for -1."""
    rest = lines(answer)
    number, line = next(rest, (1, ""))
    if not line:
        outlook = "; the board can be solved" if solvable(board) else _UNSOLVABLE
        raise WrongFormat(PRINTED_NOTHING + outlook)
    try:
        count = integer(line)
        if count < -1:
            raise BadInput(f"the number of moves is {count}")
        letters = ""
        if count > 0:
            number, letters = next(rest, (number + 1, ""))
        if stray := re.search("[^BFJL]", letters):
            raise BadInput(f"move {stray.end()}: {quote(stray.group())} is not B, F, J or L")
        if count > 0 and len(letters) != count:
            raise BadInput(f"{plural(count, 'move')} announced, but {len(letters)} given")
    except BadInput as error:
        raise WrongFormat(f"line {number}: {error}") from None
    try:
        require_end(rest, "-1" if count < 0 else plural(count, "move"))
    except BadInput as error:
        raise WrongFormat(str(error)) from None
    return None if count < 0 else letters


def is_answer(text: str) -> bool:
    return bool(re.fullmatch(r"\s*(-1|0|[0-9]+\s+[BFJL]+)\s*", text))


def play(board: Board, letters: str) -> Iterator[tuple[str, int, Cell]]:
    """Each move's letter, its tile and the blank's new cell. Raises at the first fault."""
    position = Position(board)
    for number, letter in enumerate(letters, 1):
        try:
            tile = position.slide(letter)
        except Rejected as fault:
            raise fault.at(f"move {number}") from None
        yield letter, tile, position.blank
    for place, wanted in enumerate(goal(board.rows, board.columns).tiles):
        if position.tiles[place] != wanted:
            cell = divmod(place, board.columns)
            hint = "" if solvable(board) else _UNSOLVABLE
            raise WrongAnswer(
                f"after move {len(letters)}: the goal is not reached: "
                f"{name(cell)} holds {position.tiles[place]}, not {wanted}{hint}",
                cell,
            )


def check(board: Board, answer: str) -> Report:
    letters = parse_answer(board, answer)
    if letters is not None:
        count = sum(1 for _ in play(board, letters))
        return Report("AC", plural(count, "move"), count)
    if solvable(board):
        number, _ = next(lines(answer))
        raise WrongAnswer("the answer is -1, but the board can be solved").at(f"line {number}")
    return Report("AC", "0 moves: -1 is right, the board is unsolvable", 0)
