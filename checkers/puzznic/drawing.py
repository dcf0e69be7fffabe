"""Puzznic's replay: a frame for each action, and one for what vanishes and drops after it."""

from __future__ import annotations

from checkers.core.film import Film
from checkers.core.game import Cell
from checkers.puzznic.rules import Board, act, falling, matched, play

LEGEND = "# wall, 1 to 9 a piece, 1v falling, 1* about to vanish"


def _labels(board: Board) -> dict[Cell, str]:
    marks = {**dict.fromkeys(falling(board), "v"), **dict.fromkeys(matched(board), "*")}
    return {
        (r, c): char + marks.get((r, c), "")
        for r, row in enumerate(board)
        for c, char in enumerate(row)
    }


def record(board: Board, answer: str, film: Film) -> None:
    film.start(len(board), len(board[0]), "start", list(_labels(board).values()))
    for step, (action, after) in enumerate(play(board, answer), 1):
        moved = act(board, action)
        film.show(step, " ".join(map(str, action)) if action else "pass", _labels(moved))
        if after != moved:
            film.show(step, "pieces vanish" if matched(moved) else "pieces drop", _labels(after))
        board = after
