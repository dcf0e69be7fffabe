"""A game played by hand: the board as text, and an action a line."""

from __future__ import annotations

from collections import deque
from typing import Any, Iterable, NamedTuple, Sequence

from checkers.core.basics import BadInput, Report
from checkers.core.console import show, write
from checkers.core.game import Game
from checkers.core.state import State
from checkers.replay.transcript import grid

_WORDS = "Besides actions: undo, help (the legal actions) and quit."
_REMEMBERED = 200  # positions. Undoing more plays the game again, as boards may be large and many


class _Position(NamedTuple):
    board: int  # which of the input's, from 0
    state: State


class Session:
    def __init__(self, game: Game[Any], puzzle: object) -> None:
        self.game, self.puzzle = game, puzzle
        self.starts: Sequence[State] = game.rules.starts(puzzle)
        self._play_again([])

    def _play_again(self, actions: list[str]) -> None:
        self.positions = deque([_Position(0, self.starts[0])], _REMEMBERED)  # the latest ones
        self.actions: list[str] = []
        for action in actions:
            self._take(action)

    @property
    def won(self) -> bool:
        board, state = self.positions[-1]
        return state.won and board == len(self.starts) - 1

    def play(self, lines: Iterable[str]) -> tuple[str, Report] | None:
        """The answer and its verdict, once the game is won. No line is read after that."""
        write(f"{self.game.replay.notation}\n{self.game.replay.legend}\n{_WORDS}\n")
        self._draw()
        for line in () if self.won else map(str.strip, lines):
            if line.lower() == "quit":
                break
            # A line may be a whole answer that needs no action, as is -1 for an unsolvable board.
            is_new = not self.actions and line not in self.starts[0].actions()
            if is_new and (report := self.game.examine(self.puzzle, line)):
                return f"{line}\n", report
            self._obey(line)
            if self.won:
                break
        if not self.won:
            return None
        closing = self.game.play.closing
        answer = self.game.play.answer([*self.actions, closing] if closing else self.actions)
        return answer, self.game.examine(self.puzzle, answer)

    def _obey(self, line: str) -> None:
        if line.lower() == "help":
            state, closing = self.positions[-1].state, self.game.play.closing
            legal = [*state.actions(), closing] if closing and state.won else state.actions()
            show(f"legal: {', '.join(legal) or 'nothing'}. {_WORDS}")
        elif line.lower() == "undo":
            if not self.actions:
                return show("there is nothing to undo")
            del self.positions[-1], self.actions[-1]
            if not self.positions:
                self._play_again(self.actions)
            self._draw()
        elif line:
            self._take_all(self.game.play.actions_in(line))

    def _take_all(self, actions: Sequence[str]) -> None:
        """Up to the first that is illegal."""
        before = len(self.actions)
        try:
            for action in actions:
                self._take(action)
        except BadInput as error:
            show(f"illegal: {error}")
        if len(self.actions) > before:
            self._draw()

    def _take(self, action: str) -> None:
        board, state = self.positions[-1]
        state = state.after(action)
        if action == self.game.play.closing:  # the last board never gets here: it is won before
            board, state = board + 1, self.starts[board + 1]
        self.positions.append(_Position(board, state))
        self.actions.append(action)

    def _draw(self) -> None:
        board, state = self.positions[-1]
        labels, first = self.game.play.labels(state), self.game.play.first_index
        rows = [["", *(f"{c}:" for c in range(first, first + len(labels[0])))]]
        rows += [[f"{r}:", *row] for r, row in enumerate(labels, first)]
        heading = f"map {board + 1}, " if self.starts[1:] else ""
        heading += f"after action {len(self.actions)}" if self.actions else "start"
        if state.won and not self.won:
            heading += f": the map is won, and {self.game.play.closing} ends it"
        write(f"\n{heading}\n{grid(rows, max(len(label) for row in rows for label in row))}")
