"""The games. Each is a package beside this file that defines `GAME`."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from checkers.core.basics import BadInput
from checkers.core.game import Game
from checkers.core.text import quote

PROBLEMS = ("puzznic", "fifteen", "coins")
GAMES = (*PROBLEMS, "puzznic-late")  # PROBLEM-READING is in that package's `READINGS`


def game_named(name: str) -> Game[Any]:
    if name not in GAMES:
        raise BadInput(f"unknown problem {quote(name)}: choose from {', '.join(GAMES)}")
    problem, _, reading = name.partition("-")
    package = import_module(f"checkers.{problem}")
    game: Game[Any] = package.READINGS[reading] if reading else package.GAME
    return game
