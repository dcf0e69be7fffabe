"""Puzznic, one cycle at a time."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Iterator

from checkers.core.basics import Cell
from checkers.core.state import State
from checkers.puzznic import rules
from checkers.puzznic.answers import parse_action


@dataclass(frozen=True)
class PuzznicState(State):
    board: rules.Board
    late: bool = False

    @property
    def falling(self) -> set[Cell]:
        return set(rules.falling(self.board))

    @property
    def matched(self) -> set[Cell]:
        return set(rules.matched(self.board))

    @property
    def won(self) -> bool:
        return not rules.pieces(self.board)

    def __str__(self) -> str:
        return "\n".join(self.board)

    def _candidates(self) -> Iterator[str]:
        yield "-"
        for r, c in rules.pieces(self.board):
            for direction in rules.SHIFT:
                yield f"{direction} {r + 1} {c + 1}"

    def _step(self, action: str) -> PuzznicState:
        return replace(self, board=rules.step(self.board, parse_action(action), late=self.late))


def starts(board: rules.Board, *, late: bool) -> list[PuzznicState]:
    return [PuzznicState(board, late)]
