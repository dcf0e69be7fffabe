"""The sliding puzzle's replay: a frame for each move."""

from __future__ import annotations

from checkers.fifteen.rules import Board, Position, parse_answer, play
from checkers.game import Frame, Scene

LEGEND = "a number is a tile, . is the blank"


def record(board: Board, answer: str, scenes: list[Scene]) -> None:
    start = {divmod(i, board.columns): str(tile or ".") for i, tile in enumerate(board.tiles)}
    frames = [Frame(0, "start", start)]
    scenes.append(Scene("board", board.rows, board.columns, frames))
    hole = Position(board).blank
    for step, (letter, tile, blank) in enumerate(play(board, parse_answer(answer)), 1):
        frames.append(Frame(step, f"{letter} slides tile {tile}", {hole: str(tile), blank: "."}))
        hole = blank
