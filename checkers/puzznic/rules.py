"""Puzznic's rules, and the replay of an answer against them.

A board is a tuple of rows, as in the input. Every piece is walled in, so its four neighbours
are on the board. Cells count from 0 here, and from 1 in actions and messages.
"""

from __future__ import annotations

from typing import Iterator, Mapping, Optional, Tuple

from checkers.core.game import Accepted, Cell, Rejected, WrongAnswer, WrongFormat, neighbours
from checkers.core.text import integer, lines, plural, quote

WALL, EMPTY, COLOURS = "#", ".", "123456789"
SHIFT = {"L": -1, "R": +1}
MAX_ACTIONS = 1000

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


def falling(board: Board) -> set[Cell]:
    """The pieces above an empty cell or a falling piece."""
    found: set[Cell] = set()
    for r, c in reversed(pieces(board)):
        if board[r + 1][c] == EMPTY or (r + 1, c) in found:
            found.add((r, c))
    return found


def matched(board: Board) -> set[Cell]:
    """The pieces at rest that touch a piece of their colour at rest."""
    resting = pieces(board)
    for cell in falling(board):
        del resting[cell]
    return {cell for cell, x in resting.items() if x in map(resting.get, neighbours(cell))}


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


def step(board: Board, action: Action, *, late: bool = False) -> Board:
    """One whole cycle. With `late`, only what was falling before the vanishing drops."""
    moved = act(board, action)
    board = vanish(moved)
    dropping = falling(moved if late else board)
    changes = dict.fromkeys(dropping, EMPTY)
    changes.update({(r + 1, c): board[r][c] for r, c in dropping})
    return changed(board, changes)


def parse_action(line: str) -> Action:
    if line == "-":
        return None
    words = line.split(maxsplit=3)
    if len(words) != 3 or words[0] not in SHIFT:
        raise WrongFormat(f"expected '-', 'L row column' or 'R row column', found {quote(line)}")
    try:
        return words[0], integer(words[1]), integer(words[2])
    except ValueError as error:
        raise WrongFormat(str(error)) from None


def play(board: Board, answer: str, *, late: bool = False) -> Iterator[tuple[Action, Board]]:
    """Each action with the board after its cycle. Raises Rejected at the first fault."""
    number = 0
    for count, (number, line) in enumerate(lines(answer), 1):
        try:
            action = parse_action(line)
            if count > MAX_ACTIONS:
                raise WrongAnswer(f"the answer has over {MAX_ACTIONS} actions")
            board = step(board, action, late=late)
        except Rejected as fault:
            raise fault.at(f"line {number}") from None
        yield action, board
    left = list(pieces(board))
    if left and not number:
        raise WrongFormat("line 1: the answer is empty")
    if left:
        raise WrongAnswer(
            f"line {number}: the answer ends with {plural(len(left), 'piece')} left, "
            f"the first at {name(left[0])}",
            left[0],
        )


def clears_late(board: Board, answer: str) -> bool:
    """Whether the answer would be accepted under the late reading."""
    try:
        list(play(board, answer, late=True))
    except Rejected:
        return False
    return True


def check(board: Board, answer: str) -> Accepted:
    try:
        count = sum(1 for _ in play(board, answer))
    except WrongAnswer as fault:
        if not clears_late(board, answer):
            raise
        raise WrongAnswer(
            f"{fault.message}; the answer would be right under the late reading, "
            "but here a piece drops in the same cycle in which its support vanishes",
            fault.cell,
        ) from None
    return Accepted(count, plural(count, "action"))
