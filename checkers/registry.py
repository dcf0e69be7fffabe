"""The games. Each is a package beside this file that defines `GAME`."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from checkers.core.basics import BadInput
from checkers.core.game import Game
from checkers.core.text import quote

PROBLEMS = ("puzznic", "fifteen", "coins")


def game_named(problem: str) -> Game[Any]:
    if problem not in PROBLEMS:
        raise BadInput(f"unknown problem {quote(problem)}: choose from {', '.join(PROBLEMS)}")
    game: Game[Any] = import_module(f"checkers.{problem}").GAME
    return game
