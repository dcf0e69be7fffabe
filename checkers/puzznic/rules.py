"""Puzznic's rules.

A board is a tuple of rows, as in the input. Every piece is walled in, so its four neighbours
are on the board. Cells count from 0 here, and from 1 in actions and messages.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Mapping, Optional, Tuple

from checkers.core.basics import (
    Cell,
    WrongAnswer,
    neighbours,
)

WALL, EMPTY, COLOURS = "#", ".", "123456789"
SHIFT = {"L": -1, "R": +1}
_REMEMBERED = 1024  # boards: a search asks about one board for each of its actions

Board = Tuple[str, ...]
Action = Optional[Tuple[str, int, int]]  # ("L", 2, 3) as in the output, or None to pass


def name(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def pieces(board: Board) -> dict[Cell, str]:
    """The colour of each piece, in reading order."""
    return {(r, c): x for r, row in enumerate(board) for c, x in enumerate(row) if x in COLOURS}


def changed(board: Board, changes: Mapping[Cell, str]) -> Board:
    rows = list(board)
    for (r, c), char in changes.items():
        rows[r] = rows[r][:c] + char + rows[r][c + 1 :]
    return tuple(rows)


@lru_cache(maxsize=_REMEMBERED)
def falling(board: Board) -> frozenset[Cell]:
    """The pieces above an empty cell or a falling piece."""
    found: set[Cell] = set()
    for r, c in reversed(pieces(board)):
        if board[r + 1][c] == EMPTY or (r + 1, c) in found:
            found.add((r, c))
    return frozenset(found)


@lru_cache(maxsize=_REMEMBERED)
def matched(board: Board) -> frozenset[Cell]:
    """The pieces at rest that touch a piece of their colour at rest."""
    resting = pieces(board)
    for cell in falling(board):
        del resting[cell]
    return frozenset(cell for cell, x in resting.items() if x in map(resting.get, neighbours(cell)))


def act(board: Board, action: Action) -> Board:
    """Step 1 of a cycle: the player's pass or move. An illegal move raises WrongAnswer."""
    if action is None:
        return board
    direction, row, column = action
    r, c = cell = row - 1, column - 1
    if not (0 <= r < len(board) and 0 <= c < len(board[0])):
        raise WrongAnswer(f"{name(cell)} is off the board")
    if board[r][c] not in COLOURS:
        raise WrongAnswer(f"there is no piece at {name(cell)}", cell)
    if cell in falling(board):
        raise WrongAnswer(f"the piece at {name(cell)} is falling and cannot be moved", cell)
    if cell in matched(board):
        raise WrongAnswer(f"the piece at {name(cell)} is matched and cannot be moved", cell)
    target = r, c + SHIFT[direction]
    if board[r][target[1]] != EMPTY:
        raise WrongAnswer(f"the target, {name(target)}, is not empty", target)
    return changed(board, {cell: EMPTY, target: board[r][c]})


def vanish(board: Board) -> Board:
    """Step 2 of a cycle."""
    return changed(board, dict.fromkeys(matched(board), EMPTY))


def dropping(moved: Board, *, late: bool) -> frozenset[Cell]:
    """What drops in step 3, from the board after step 1. The two readings differ only here."""
    return falling(moved if late else vanish(moved))


def step(board: Board, action: Action, *, late: bool = False) -> Board:
    """One whole cycle."""
    moved = act(board, action)
    cells = dropping(moved, late=late)
    changes = dict.fromkeys(matched(moved) | cells, EMPTY)
    changes.update({(r + 1, c): moved[r][c] for r, c in cells})
    return changed(moved, changes)
