"""The sliding puzzle's replay: a frame for each move."""

from __future__ import annotations

from itertools import islice

from checkers.core.film import Film
from checkers.core.game import Rejected, WrongFormat
from checkers.core.text import cite, lines, quote
from checkers.fifteen.rules import Board, Position, check, parse_answer, play

NOTATION = (
    "A letter says where the blank goes: B left, F up, J right, L down.\n"
    "Rows and columns count from 1."
)
LEGEND = "a number is a tile, . is the blank"


def record(board: Board, answer: str, film: Film) -> None:
    film.start(board.rows, board.columns, "start", [str(tile or ".") for tile in board.tiles])
    try:
        letters = parse_answer(answer)
    except WrongFormat as fault:  # still show the moves, and then the fault if none is illegal
        letters = "".join(line for _, line in islice(lines(answer), 1, 2))
        _show_moves(board, letters, film, at_end=fault)
        return
    if letters is not None:
        _show_moves(board, letters, film)
        return
    try:
        check(board, answer)
    except Rejected as fault:
        film.stop(0, fault, cite(next(lines(answer))))
    else:
        film.show(0, "the board is unsolvable, so the answer -1 has no moves", {})


def _show_moves(board: Board, letters: str, film: Film, at_end: Rejected | None = None) -> None:
    hole, step = Position(board).blank, 0
    try:
        for step, (letter, tile, blank) in enumerate(play(board, letters), 1):
            film.show(step, f"{letter} slides tile {tile}", {hole: str(tile), blank: "."})
            hole = blank
    except Rejected as fault:
        if step < len(letters):
            film.stop(step + 1, fault, quote(letters[step]))
            return
        at_end = at_end or fault
    if at_end:
        film.stop(step, at_end)
