"""The sliding puzzle's replay: a frame for each move."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import islice

from checkers.core.film import Film
from checkers.core.game import WrongAnswer, WrongFormat
from checkers.core.text import lines
from checkers.fifteen.rules import Board, Position, parse_answer, play

LEGEND = "a number is a tile, . is the blank"


def _show(board: Board, letters: str, film: Film) -> None:
    hole = Position(board).blank
    for step, (letter, tile, blank) in enumerate(play(board, letters), 1):
        film.show(step, f"{letter} slides tile {tile}", {hole: str(tile), blank: "."})
        hole = blank


def record(board: Board, answer: str, film: Film) -> None:
    film.start(board.rows, board.columns, "start", [str(tile or ".") for tile in board.tiles])
    try:
        letters = parse_answer(answer)
    except WrongFormat:  # still show the moves that can be read
        for _, line in islice(lines(answer), 1, 2):
            with suppress(WrongAnswer):
                _show(board, re.split("[^BFJL]", line, maxsplit=1)[0], film)
        raise
    if letters is not None:
        _show(board, letters, film)
