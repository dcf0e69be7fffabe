"""Puzznic's input: reading it, writing it, and holding it to the statement."""

from __future__ import annotations

import re
from collections import Counter
from itertools import islice

from checkers.core.basics import BadInput, Cell, neighbours
from checkers.core.text import Line, quote, words
from checkers.core.titles import LETTER, Source
from checkers.puzznic.rules import COLOURS, EMPTY, WALL, Board, falling, matched, name, pieces

MAX_SIDE = 16
STATEMENT_SIDE = 7

_CURE = "write pieces as the digits 1 to 9, and remarks on lines of their own above the board"
_TOO_LARGE = f"the board is larger than {MAX_SIDE}x{MAX_SIDE}"


def parse(text: str) -> Board:
    source = Source(text, _CURE, comments=False)
    width = len(words(source.first[1], 1)[0])
    # A row before a remark, or after a label. There a number, as in "Gym 104609", is no row.
    row = re.compile(rf"(^[#.1-9]|[#.])[#.1-9]{{{width - 1}}}")
    cure = f"if it is a remark, delete it, or put a space into its run of {width} board characters"
    with source.skipping_title(row.search, f"{cure}; in a row, write only #, . and 1 to 9"):
        return _board([source.first, *islice(source.rest, MAX_SIDE)])


def _board(lines: list[Line]) -> Board:
    if all(word.isdigit() for word in words(lines[0][1], 2)):
        raise BadInput(
            f"line {lines[0][0]}: {quote(lines[0][1])} is no row of walls: "
            "give the board inside its outer wall of #, with no size line"
        )
    board = tuple(map(_row, lines))
    for r, (number, _) in enumerate(lines):
        if r and number > lines[r - 1][0] + 1 and _are_two_boards(board[:r], board[r:]):
            raise BadInput(f"line {number}: a second board starts, but a file holds one")
        if r == MAX_SIDE:
            raise BadInput(f"line {number}: {_TOO_LARGE}")
        if len(board[r]) != len(board[0]):
            raise BadInput(
                f"line {number}: the row is {len(board[r])} wide, the first {len(board[0])}: "
                "write . for every empty cell, outside the walls too"
            )
    for cell in _exposed(board):
        raise BadInput(
            f"line {lines[cell[0]][0]}: the room is open: "
            f"the piece at {name(cell)} can be reached from outside; it needs an outer wall of #"
        )
    return board


def _row(line: Line) -> str:
    where, text = f"line {line[0]}: ", line[1]
    row, *more = words(text, 2)
    if LETTER.search(text):
        raise BadInput(f"{where}{quote(text)} has a letter; {_CURE}")
    if more:
        raise BadInput(f"{where}{quote(text)} has a gap: write . for an empty cell, and no commas")
    if len(row) > MAX_SIDE:
        raise BadInput(where + _TOO_LARGE)
    for char in row:
        if char not in WALL + EMPTY + COLOURS:
            raise BadInput(
                f"{where}{quote(char)} is not a cell: write # for a wall, . for an empty cell, "
                "and the digits 1 to 9 for pieces"
            )
    return row


def _are_two_boards(above: Board, below: Board) -> bool:
    """Whether the rows on the two sides of a blank line meet wall to wall, or each has a room."""
    if set(above[-1] + below[0]) == {WALL}:
        return True
    return all(pieces(part) and not _exposed(part) for part in (above, below))


def _exposed(board: Board) -> list[Cell]:
    """The pieces that can be reached from beyond the board without crossing a wall."""
    height, width = len(board), max(map(len, board))
    walls = {(r, c) for r, row in enumerate(board) for c, char in enumerate(row) if char == WALL}
    todo, reached = [(-1, -1)], set()
    while todo:
        r, c = cell = todo.pop()
        if -1 <= r <= height and -1 <= c <= width and cell not in walls and cell not in reached:
            reached.add(cell)
            todo += neighbours(cell)
    return [cell for cell in pieces(board) if cell in reached]


def render(board: Board) -> str:
    return "".join(row + "\n" for row in board)


def validate(board: Board) -> None:
    if max(len(board), len(board[0])) > STATEMENT_SIDE:
        raise BadInput(
            f"the board is {len(board)}x{len(board[0])}, over {STATEMENT_SIDE}x{STATEMENT_SIDE}"
        )
    counts = Counter(pieces(board).values())
    if not counts:
        raise BadInput("the board has no piece")
    for colour, count in counts.items():
        if count == 1:
            raise BadInput(f"colour {colour} has only one piece")
    for number, row in enumerate(board, 1):
        if set(row) == {EMPTY}:
            raise BadInput(f"row {number} has only empty cells")
    for cell in sorted(falling(board)):
        raise BadInput(f"the piece at {name(cell)} is falling at the start")
    for cell in sorted(matched(board)):
        raise BadInput(f"the piece at {name(cell)} touches an equal piece at the start")
