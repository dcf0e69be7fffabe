"""Puzznic's fixed inputs: the statement's examples, the probes of its rules, and the suite."""

from __future__ import annotations

from typing import Iterator

from checkers.core.game import Case, case_random
from checkers.puzznic import generators, stored
from checkers.puzznic.inputs import render
from checkers.puzznic.rules import Board

_MOST_BOARDS = dict.fromkeys(["easy", "mid-fall", "hard"], 12)  # so a slow solver is soon judged
_FRESH = {"easy": "random", "mid-fall": "mid-fall"}  # the kinds that draw these anew under a seed
_LITERAL_PROBE = "a-piece-drops-as-its-support-vanishes"  # the table `late` has its counterpart


def examples() -> list[Board]:
    return [sample.board for sample in stored.boards("samples")]


def _boards(group: str, late: bool) -> dict[str, Board]:
    boards = stored.boards(group)[: _MOST_BOARDS.get(group)]
    if late and group == "rules":
        boards = [probe for probe in boards if probe.name != _LITERAL_PROBE] + stored.boards("late")
    return {name: board for name, board, _ in boards}


def probes(*, late: bool) -> dict[str, Board]:
    """On each, a search that misreads the named rule finds no right shortest answer."""
    return _boards("rules", late)


def suite(seed: int | None, *, late: bool) -> Iterator[Case]:
    """Under a seed, the boards that no generator can make are at least recoloured and mirrored."""
    kinds = generators.Kinds(late).by_name()
    for group in stored.GROUPS:
        for name, board in _boards(group, late).items():
            if seed is not None and group != "samples":
                rng = case_random(name, seed)
                fresh = _FRESH.get(group)
                board = kinds[fresh](rng) if fresh else generators.disguised(rng, board)
            yield Case(f"{group}/{name}", render(board).encode())
