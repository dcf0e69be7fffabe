"""Puzznic's fixed inputs: the statement's examples, the probes of its rules, and the suite."""

from __future__ import annotations

from typing import Iterator

from checkers.core.game import Case, case_random
from checkers.puzznic import generators, stored
from checkers.puzznic.inputs import render
from checkers.puzznic.rules import Board

_MOST_BOARDS = dict.fromkeys(["easy", "mid-fall", "hard"], 12)  # so a slow solver is soon judged
_FRESH = {"easy": generators.random, "mid-fall": generators.mid_fall}  # drawn anew under a seed


def examples() -> list[Board]:
    return [sample.board for sample in stored.boards("samples")]


def probes() -> dict[str, Board]:
    """On each, a search that misreads the named rule finds no right shortest answer."""
    return {probe.name: probe.board for probe in stored.boards("rules")}


def suite(seed: int | None) -> Iterator[Case]:
    """Under a seed, the boards that no generator can make are at least recoloured and mirrored."""
    for group in stored.GROUPS:
        for name, board, _ in stored.boards(group)[: _MOST_BOARDS.get(group)]:
            if seed is not None and group != "samples":
                rng = case_random(name, seed)
                board = _FRESH[group](rng) if group in _FRESH else generators.disguised(rng, board)
            yield Case(f"{group}/{name}", render(board).encode())
