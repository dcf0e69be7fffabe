"""Puzznic's replay: a frame for each action, and one for what vanishes and drops after it."""

from __future__ import annotations

from checkers.game import Cell, Frame, Scene
from checkers.puzznic.rules import Board, act, falling, matched, play

LEGEND = "# wall, 1 to 9 a piece, 1v falling, 1* about to vanish"


def _labels(board: Board) -> dict[Cell, str]:
    marks = {**dict.fromkeys(falling(board), "v"), **dict.fromkeys(matched(board), "*")}
    return {
        (r, c): char + marks.get((r, c), "")
        for r, row in enumerate(board)
        for c, char in enumerate(row)
    }


def record(board: Board, answer: str, scenes: list[Scene]) -> None:
    frames = [Frame(0, "start", _labels(board))]
    scenes.append(Scene("board", len(board), len(board[0]), frames))

    def show(step: int, caption: str, before: Board, after: Board) -> None:
        frames.append(Frame(step, caption, dict(_labels(after).items() - _labels(before).items())))

    for step, (action, after) in enumerate(play(board, answer), 1):
        moved = act(board, action)
        show(step, " ".join(map(str, action)) if action else "pass", board, moved)
        if after != moved:
            show(step, "pieces vanish" if matched(moved) else "pieces drop", moved, after)
        board = after
