"""Hypothesis strategies for testing a solver. Only modules of this name need hypothesis.

Each game has its own, which define `puzzles(max_side)` and `plays(max_side)`. Hypothesis shrinks by
making its choices smaller and its lists shorter. So it makes every choice there, and a smaller one
always means a simpler input.
"""

from __future__ import annotations

from importlib import import_module
from types import ModuleType

from hypothesis import currently_in_test_context, event
from hypothesis import strategies as st

from checkers.core.text import require_range
from checkers.registry import game_named

__all__ = ["inputs", "plays"]


def _strategies(problem: str, max_side: int) -> ModuleType:
    sides = game_named(problem).stress.sides
    require_range("max_side", max_side, sides[0], sides[-1])
    return import_module(f"checkers.{problem}.strategies")


def inputs(problem: str, max_side: int = 6) -> st.SearchStrategy[str]:
    """Texts that pass `validate` and have an answer, on boards of up to `max_side` a side."""
    puzzles: st.SearchStrategy[object] = _strategies(problem, max_side).puzzles(max_side)
    return puzzles.map(game_named(problem).rules.render)


def plays(problem: str, max_side: int = 6) -> st.SearchStrategy[tuple[str, list[str]]]:
    """Such a text, and actions that are legal one after another from its `start`.

    Each situation that a play reaches is an event, which `--hypothesis-show-statistics` counts.
    """
    module, render = _strategies(problem, max_side), game_named(problem).rules.render

    def reported(play: tuple[object, list[str]]) -> tuple[str, list[str]]:
        if currently_in_test_context():
            for situation in set(module.situations(*play)):
                event(f"{problem}: {situation}")
        return render(play[0]), play[1]

    drawn: st.SearchStrategy[tuple[object, list[str]]] = module.plays(max_side)
    return drawn.map(reported)
