"""A game that can be played one action at a time."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Iterable, Sequence, TypeVar

from checkers.core.basics import BadInput, Rejected

Self = TypeVar("Self", bound="State")


class State(ABC):
    """A position on the simulator that `check` uses. It never changes, and can be kept in a set."""

    board: Sequence[Sequence[object]]  # row by row

    @property
    @abstractmethod
    def won(self) -> bool:
        """Whether the goal is reached."""

    def actions(self) -> list[str]:
        """The legal actions, as an answer spells them."""
        legal = []
        for action in self._candidates():
            with suppress(Rejected):
                self._step(action)
                legal.append(action)
        return legal

    def after(self: Self, action: str) -> Self:
        """The next state. An illegal action raises ValueError with the checker's message."""
        if not isinstance(action, str):
            raise TypeError(
                "an action is text, as an answer spells it and `actions()` lists it, "
                f"not {type(action).__name__}"
            )
        try:
            return self._step(action.strip())
        except Rejected as fault:
            raise BadInput(fault.message) from None

    @abstractmethod
    def _candidates(self) -> Iterable[str]:
        """Every action that might be legal. The simulator alone says which are."""

    @abstractmethod
    def _step(self: Self, action: str) -> Self:
        """The next state, or Rejected."""
