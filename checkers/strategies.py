"""Hypothesis strategies for testing a solver. This is the only module that needs hypothesis.

Hypothesis shrinks by making its choices smaller and its lists shorter. So it makes every choice
here, and a smaller one always means a simpler input.
"""

from __future__ import annotations

from itertools import chain, cycle, product

from hypothesis import strategies as st

from checkers.api import start
from checkers.coins import generators as coins
from checkers.coins.inputs import STATEMENT_AMOUNTS
from checkers.coins.rules import Grid, Task
from checkers.core.text import require_range
from checkers.fifteen import generators as fifteen
from checkers.fifteen import rules as sliding
from checkers.puzznic import generators as puzznic
from checkers.puzznic.rules import COLOURS, Board
from checkers.registry import game_named

__all__ = ["inputs", "plays"]

_MOST_MAPS = 2
_MOST_GROUPS = 6  # of Puzznic pieces; the plain search seldom clears more
_GROUP_SIZES = (0, 2, 2, 2, 2, 3)
_GOING_ON = range(25)  # only 0 ends a play, so plays are about this long


def inputs(problem: str, max_side: int = 6) -> st.SearchStrategy[str]:
    """Texts that pass `validate` and have an answer, on boards of up to `max_side` a side."""
    game = game_named(problem)
    require_range("max_side", max_side, game.sides[0], game.sides[-1])
    puzzles = {"puzznic": _puzznic, "fifteen": _fifteen, "coins": _coins}[problem]
    return puzzles(max_side).map(game.render)


def plays(problem: str, max_side: int = 6) -> st.SearchStrategy[tuple[str, list[str]]]:
    """A text from `inputs`, and actions that are legal one after another from its `start`."""
    return _play(problem, inputs(problem, max_side))


@st.composite
def _play(draw: st.DrawFn, problem: str, texts: st.SearchStrategy[str]) -> tuple[str, list[str]]:
    text = draw(texts)
    state, actions = start(problem, text), []
    while (legal := state.actions()) and draw(st.sampled_from(_GOING_ON)):
        actions.append(draw(st.sampled_from(legal)))
        state = state.after(actions[-1])
    return text, actions


@st.composite
def _puzznic(draw: st.DrawFn, max_side: int) -> Board:
    rows, columns = draw(st.integers(3, max_side)), draw(st.integers(5, max_side))
    places = st.integers(0, (max_side - 2) ** 2 - 1)
    walls = draw(st.lists(places, max_size=max_side))
    groups = [
        (draw(st.sampled_from(COLOURS)), [draw(places) for _ in range(size)])
        for _ in range(_MOST_GROUPS)
        if (size := draw(st.sampled_from(_GROUP_SIZES)))
    ]
    board = puzznic.furnished(rows, columns, walls, groups)
    return puzznic.bare(board) if draw(st.booleans()) else board


@st.composite
def _fifteen(draw: st.DrawFn, max_side: int) -> sliding.Board:
    goal = sliding.goal(draw(st.integers(1, max_side)), draw(st.integers(1, max_side)))
    board = goal._replace(tiles=tuple(draw(st.permutations(goal.tiles))))
    return board if draw(st.booleans()) else fifteen.made_solvable(board)


@st.composite
def _coins_map(draw: st.DrawFn, max_side: int) -> Grid:
    span = range(draw(st.integers(1, max_side)))
    stony_tenths = draw(st.integers(0, 10))
    signs = [+1] * (10 - stony_tenths) + [-1] * stony_tenths
    amount = st.sampled_from([sign * size for size in STATEMENT_AMOUNTS for sign in signs])
    # Lists can lose any item as they shrink. One has about five items, so take a list of them.
    runs = draw(st.lists(st.lists(amount, min_size=1), min_size=1))
    # Ring by ring from the base, so that a smaller side cuts the map and does not shuffle it.
    base, *cells = sorted(product(span, span), key=max)
    grid = {base: 0, **dict(zip(cells, cycle(chain.from_iterable(runs))))}
    return tuple(tuple(grid[r, c] for c in span) for r in span)


def _coins(max_side: int) -> st.SearchStrategy[Task]:
    return st.lists(_coins_map(max_side), min_size=1, max_size=_MOST_MAPS).map(coins.ample)
