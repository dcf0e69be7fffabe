"""Puzznic's replay: a frame for each action, and one for what vanishes and drops after it."""

from __future__ import annotations

from checkers.core.basics import Cell, Rejected
from checkers.core.film import Film, by_cell
from checkers.core.text import cite, lines, plural
from checkers.puzznic import rules
from checkers.puzznic.answers import play
from checkers.puzznic.rules import SHIFT, Action, Board, act, falling, matched, pieces
from checkers.puzznic.state import PuzznicState

NOTATION = (
    "L row column and R row column move that piece left or right, and - passes.\n"
    "Rows and columns count from 1, walls included."
)
LEGEND = "# wall, 1 to 9 a piece, 1v falling, 1* about to vanish, 1< and 1> just moved"

_ARROWS = {"L": "<", "R": ">"}


def labels(state: PuzznicState) -> list[list[str]]:
    marks = {**dict.fromkeys(state.falling, "v"), **dict.fromkeys(state.matched, "*")}
    return [
        [char + marks.get((r, c), "") for c, char in enumerate(row)]
        for r, row in enumerate(state.board)
    ]


def _labels(board: Board, moved: dict[Cell, str]) -> dict[Cell, str]:
    plain = by_cell(labels(PuzznicState(board)))
    return {cell: label + moved.get(cell, "") for cell, label in plain.items()}


def _moved(action: Action) -> dict[Cell, str]:
    """Where the action puts a piece, and its arrow."""
    if action is None:
        return {}
    direction, row, column = action
    return {(row - 1, column - 1 + SHIFT[direction]): _ARROWS[direction]}


def _events(
    vanishing: frozenset[Cell], dropping: frozenset[Cell], were_falling: frozenset[Cell]
) -> str:
    def doing(cells: frozenset[Cell], one: str, many: str) -> list[str]:
        return [f"{plural(len(cells), 'piece')} {many if len(cells) > 1 else one}"] if cells else []

    return ", ".join(
        doing(vanishing, "vanishes", "vanish")
        + doing(dropping & were_falling, "drops", "drop")
        + doing(
            dropping - were_falling,
            "drops as its support vanishes",
            "drop as their support vanishes",
        )
    )


def record(board: Board, answer: str, film: Film, *, late: bool) -> None:
    scene = film.start("start", labels(PuzznicState(board)))
    left = [len(pieces(board))]
    scene.charts["Pieces"] = {"left": left}
    unplayed, step, passes = lines(answer), 0, 0
    try:
        for step, (action, after) in enumerate(play(board, answer, late=late), 1):
            number, _ = next(unplayed)
            caption = f"{' '.join(map(str, action)) if action else 'pass'} on line {number}"
            board, moved = act(board, action), _moved(action)
            film.show(step, caption, _labels(board, moved))
            left.append(len(pieces(board)))
            if after != board:
                vanishing, dropping = matched(board), rules.dropping(board, late=late)
                moved = {
                    (r + 1 if (r, c) in dropping else r, c): arrow
                    for (r, c), arrow in moved.items()
                    if (r, c) not in vanishing
                }
                events = _events(vanishing, dropping, falling(board))
                film.show(step, f"{caption}, then {events}", _labels(after, moved))
                left.append(len(pieces(after)))
            board = after
            passes += action is None
    except Rejected as fault:
        offending = next(unplayed, None)
        film.show_fault(step + 1 if offending else step, _labels(board, {}))
        film.blame(fault, offending and cite(offending, fault.reason))
    if step:
        scene.account.append(
            f"{plural(step - passes, 'move')} and {passes} {'pass' if passes == 1 else 'passes'} "
            f"clear {left[0] - left[-1]} of {plural(left[0], 'piece')}."
        )
