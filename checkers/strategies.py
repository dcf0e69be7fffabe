"""Hypothesis strategies for testing a solver. Only modules of this name need hypothesis.

Each game has its own, which define `puzzles(max_side)` and `plays(max_side)`. Hypothesis shrinks by
making its choices smaller and its lists shorter. So it makes every choice there, and a smaller one
always means a simpler input.
"""

from __future__ import annotations

from importlib import import_module
from types import ModuleType
from typing import Any

from hypothesis import currently_in_test_context, event
from hypothesis import strategies as st

from checkers.core.game import Game
from checkers.core.text import require_range
from checkers.registry import game_named

__all__ = ["inputs", "plays"]


def _strategies(game: Game[Any], max_side: int) -> ModuleType:
    require_range("max_side", max_side, game.stress.sides[0], game.stress.sides[-1])
    return import_module(f"checkers.{game.problem}.strategies")


def inputs(problem: str, max_side: int = 6) -> st.SearchStrategy[str]:
    """Texts that pass `validate` and have an answer, on boards of up to `max_side` a side."""
    game = game_named(problem)
    module = _strategies(game, max_side)
    puzzles: st.SearchStrategy[object] = module.puzzles(max_side, **game.switches)
    return puzzles.map(game.rules.render)


def plays(problem: str, max_side: int = 6) -> st.SearchStrategy[tuple[str, list[str]]]:
    """Such a text, and actions that are legal one after another from its `start`.

    Each situation that a play reaches is an event, which `--hypothesis-show-statistics` counts.
    """
    game = game_named(problem)
    module = _strategies(game, max_side)

    def reported(play: tuple[object, list[str]]) -> tuple[str, list[str]]:
        if currently_in_test_context():
            for situation in set(module.situations(*play, **game.switches)):
                event(f"{problem}: {situation}")
        return game.rules.render(play[0]), play[1]

    drawn: st.SearchStrategy[tuple[object, list[str]]] = module.plays(max_side, **game.switches)
    return drawn.map(reported)
