"""The sliding puzzle, one move at a time."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Iterable, Sequence

from checkers.core.basics import Cell
from checkers.core.state import State
from checkers.fifteen import rules


@dataclass(frozen=True)
class FifteenState(State):
    board: tuple[tuple[int, ...], ...]

    @property
    def blank(self) -> Cell:
        return rules.Position(self._flat()).blank

    @property
    def won(self) -> bool:
        return self._flat() == rules.goal(len(self.board), len(self.board[0]))

    def __str__(self) -> str:
        width = len(str(max(map(max, self.board))))
        return "\n".join(" ".join(f"{tile:{width}}" for tile in row) for row in self.board)

    def _flat(self) -> rules.Board:
        return rules.Board(len(self.board), len(self.board[0]), sum(self.board, ()))

    def _candidates(self) -> Iterable[str]:
        return rules.WAYS

    def _step(self, action: str) -> FifteenState:
        return FifteenState(rules.step(self._flat(), action).grid())


def starts(board: rules.Board) -> list[FifteenState]:
    return [FifteenState(board.grid())]


def actions_in(line: str) -> list[str]:
    """An answer has its count on one line, and all its letters on the next."""
    return [] if line.isdigit() else list("".join(line.split()))


def answer(letters: Sequence[str]) -> str:
    return f"{len(letters)}\n{''.join(letters)}\n"
