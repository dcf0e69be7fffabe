"""Reading a Puzznic answer, and replaying it against the rules."""

from __future__ import annotations

import re
from typing import Iterator

from checkers.core.basics import (
    PRINTED_NOTHING,
    BadInput,
    Rejected,
    Report,
    WrongAnswer,
    WrongFormat,
)
from checkers.core.text import integer, lines, plural, quote
from checkers.puzznic.rules import SHIFT, Action, Board, name, pieces, step
from checkers.puzznic.search import can_clear

MAX_ACTIONS = 1000

_OUTLOOKS = {True: "; the board can be cleared", False: "; the board is unsolvable", None: ""}
_READINGS = {False: "the literal reading", True: "the late reading"}  # by `late`
_DROPS = {
    False: "a piece drops in the same cycle in which its support vanishes",
    True: "a piece hangs for a cycle when its support vanishes",
}


def parse_action(line: str) -> Action:
    if line == "-":
        return None
    words = line.split(maxsplit=3)
    if len(words) != 3 or words[0] not in SHIFT:
        raise WrongFormat(f"expected '-', 'L row column' or 'R row column', found {quote(line)}")
    try:
        return words[0], integer(words[1]), integer(words[2])
    except BadInput as error:
        raise WrongFormat(str(error)) from None


def is_answer(text: str) -> bool:
    return all(re.fullmatch(r"-|[LR](\s+-?[0-9]+){2}", line) for _, line in lines(text))


def play(board: Board, answer: str, *, late: bool) -> Iterator[tuple[Action, Board]]:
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
        raise WrongFormat(PRINTED_NOTHING + _OUTLOOKS[can_clear(board, late=late)])
    if left:
        raise WrongAnswer(
            f"line {number}: the answer ends with {plural(len(left), 'piece')} left, "
            f"the first at {name(left[0])}",
            left[0],
        )


def clears(board: Board, answer: str, *, late: bool) -> bool:
    try:
        list(play(board, answer, late=late))
    except Rejected:
        return False
    return True


def _hint(board: Board, answer: str, late: bool) -> str:
    """What else is known of why a wrong answer fails."""
    if clears(board, answer, late=not late):
        return f"; the answer would be right under {_READINGS[not late]}, but here {_DROPS[late]}"
    return _OUTLOOKS[False] if can_clear(board, late=late) is False else ""


def check(board: Board, answer: str, *, late: bool) -> Report:
    try:
        count = sum(1 for _ in play(board, answer, late=late))
    except WrongAnswer as fault:
        raise WrongAnswer(fault.message + _hint(board, answer, late), fault.cell) from None
    message = plural(count, "action")
    if not clears(board, answer, late=not late):
        message += f", which would fail under {_READINGS[not late]}"
    return Report("AC", message, count)
