"""The sliding puzzle for hypothesis."""

from __future__ import annotations

from typing import Iterator, Sequence

from hypothesis import strategies as st

from checkers.fifteen import rules
from checkers.fifteen.generators import made_solvable
from checkers.fifteen.rules import Board
from checkers.fifteen.state import FifteenState

_GOING_ON = range(25)  # only 0 ends a walk, so walks are about this long
_BACK = str.maketrans("BFJL", "JLBF")


def _goals(max_side: int) -> st.SearchStrategy[Board]:
    return st.builds(rules.goal, st.integers(1, max_side), st.integers(1, max_side))


@st.composite
def puzzles(draw: st.DrawFn, max_side: int) -> Board:
    goal = draw(_goals(max_side))
    board = goal._replace(tiles=tuple(draw(st.permutations(goal.tiles))))
    return board if draw(st.booleans()) else made_solvable(board)


@st.composite
def plays(draw: st.DrawFn, max_side: int) -> tuple[Board, list[str]]:
    """A walk from any board, or a walk from the goal taken backwards, which wins."""
    wins = draw(st.booleans())
    start = board = draw(_goals(max_side) if wins else puzzles(max_side))
    letters = ""
    while (legal := FifteenState(board.grid()).actions()) and draw(st.sampled_from(_GOING_ON)):
        letters += draw(st.sampled_from(legal))
        board = rules.step(board, letters[-1])
    return (board, list(letters[::-1].translate(_BACK))) if wins else (start, list(letters))


def situations(board: Board, letters: Sequence[str]) -> Iterator[str]:
    position = rules.Position(board)
    for letter in letters:
        position.slide(letter)
    reached = {
        "one row or column": 1 in (board.rows, board.columns),
        "no square": board.rows != board.columns,
        "an even width": board.columns % 2 == 0,
        "unsolvable": not rules.solvable(board),
        "all four letters": len(set(letters)) == len(rules.WAYS),
        "a win": letters and not rules.strays(position.board()),
    }
    return (situation for situation, holds in reached.items() if holds)
