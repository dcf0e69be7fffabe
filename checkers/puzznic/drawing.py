"""Puzznic's replay: a frame for each action, and one for what vanishes and drops after it."""

from __future__ import annotations

from checkers.core.film import Film
from checkers.core.game import Cell, Rejected
from checkers.core.text import cite, lines, plural
from checkers.puzznic.rules import SHIFT, Action, Board, act, falling, matched, play, vanish

NOTATION = (
    "L row column and R row column move that piece left or right, and - passes.\n"
    "Rows and columns count from 1, walls included."
)
LEGEND = "# wall, 1 to 9 a piece, 1v falling, 1* about to vanish, 1< and 1> just moved"

_ARROWS = {"L": "<", "R": ">"}


def _labels(board: Board, moved: dict[Cell, str]) -> dict[Cell, str]:
    marks = {**dict.fromkeys(falling(board), "v"), **dict.fromkeys(matched(board), "*")}
    return {
        (r, c): char + marks.get((r, c), "") + moved.get((r, c), "")
        for r, row in enumerate(board)
        for c, char in enumerate(row)
    }


def _moved(action: Action) -> dict[Cell, str]:
    """Where the action puts a piece, and its arrow."""
    if action is None:
        return {}
    direction, row, column = action
    return {(row - 1, column - 1 + SHIFT[direction]): _ARROWS[direction]}


def _events(vanishing: set[Cell], dropping: set[Cell], were_falling: set[Cell]) -> str:
    def pieces(cells: set[Cell], one: str, many: str) -> list[str]:
        return [f"{plural(len(cells), 'piece')} {many if len(cells) > 1 else one}"] if cells else []

    return ", ".join(
        pieces(vanishing, "vanishes", "vanish")
        + pieces(dropping & were_falling, "drops", "drop")
        + pieces(
            dropping - were_falling,
            "drops as its support vanishes",
            "drop as their support vanishes",
        )
    )


def record(board: Board, answer: str, film: Film) -> None:
    film.start(len(board), len(board[0]), "start", list(_labels(board, {}).values()))
    unplayed, step = lines(answer), 0
    try:
        for step, (action, after) in enumerate(play(board, answer), 1):
            number, _ = next(unplayed)
            caption = f"{' '.join(map(str, action)) if action else 'pass'} on line {number}"
            board, moved = act(board, action), _moved(action)
            film.show(step, caption, _labels(board, moved))
            if after != board:
                vanishing, dropping = matched(board), falling(vanish(board))
                moved = {
                    (r + 1 if (r, c) in dropping else r, c): arrow
                    for (r, c), arrow in moved.items()
                    if (r, c) not in vanishing
                }
                events = _events(vanishing, dropping, falling(board))
                film.show(step, f"{caption}, then {events}", _labels(after, moved))
            board = after
    except Rejected as fault:
        if offending := next(unplayed, None):
            film.stop(step + 1, fault, cite(offending))
        else:
            film.stop(step, fault)
