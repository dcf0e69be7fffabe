"""Hypothesis strategies for testing a solver. This is the only module that needs hypothesis."""

from __future__ import annotations

from hypothesis import strategies as st

from checkers.core.text import require_range
from checkers.registry import game_named

__all__ = ["inputs"]

# Up to this side hypothesis makes, and so can shrink, every random choice. A larger board
# would overrun its budget of choices, so there it chooses only a seed.
_SHRINKABLE_SIDE = 5


def inputs(problem: str, max_side: int = 6) -> st.SearchStrategy[str]:
    """Texts that pass `validate` and have an answer, on boards of up to `max_side` a side."""
    game = game_named(problem)
    require_range("max_side", max_side, game.sides[0], game.sides[-1])

    def with_side(side: int) -> st.SearchStrategy[str]:
        randoms = st.randoms(use_true_random=side > _SHRINKABLE_SIDE)
        return randoms.map(lambda rng: game.render(game.sample(rng, side)))

    return st.integers(game.sides[0], max_side).flatmap(with_side)
