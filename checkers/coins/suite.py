"""The fixed inputs of coin transport: its example, the probes of its rules, and the suite."""

from __future__ import annotations

from typing import Iterator

from checkers.coins.generators import HAND_MADE, SUBTASKS, ample, contest
from checkers.coins.inputs import render
from checkers.coins.rules import Grid, Task
from checkers.core.game import Case, case_random

_HAND_MADE_MAPS = 3
# On each, the fewest rounds, or a recruit as soon as there is money, turn on the named rule.
_PROBES: dict[str, list[Grid]] = {
    "a-map-without-coins": [((0,),), ((0, -1), (-1, -1))],
    "the-last-delivery-needs-its-round": [((0, 1), (-1, -1))],
    "rows-come-before-columns": [((0, -1), (1, 1))],
    "one-step-a-round-and-no-diagonal": [((0, 1), (1, 1))],
    "a-recruit-needs-100-and-a-free-base": [((0, 1), (1, -1))],
    "farmers-cannot-enter-stones": [((0, -1), (-1, 1))],
    "ten-coins-a-round": [((0, 1), (1, 16))],
    "ten-stones-a-round": [((0, -16), (-16, 1))],
    "units-cannot-swap": [((0, 32), (-1, 1))],
    "each-map-starts-afresh": [((0, 16), (1, 1)), ((0, -1), (-1, 16))],
    "a-farmer-takes-only-what-is-left": [((0, 1, 1, 1), *[(1, 1, 1, 1)] * 2, (1, 1, 1, 16))],
    "digging-leaves-no-coins": [((0, -1, -1, -1), *[(-1, -1, -1, -1)] * 2, (-1, -1, -1, 16))],
    "backpacks-buy-nothing": [((0, 128, 1, 1), *[(1, 1, 1, 1)] * 3)],
}


def examples() -> list[Task]:
    return [Task((((0, 16), (-8, -1)), ((0, -4), (-2, 8))), k=10)]


def probes() -> dict[str, Task]:
    return {name: ample(maps) for name, maps in _PROBES.items()}


def suite(seed: int | None) -> Iterator[Case]:
    for name, task in probes().items():
        yield Case(f"rules/{name}", render(task).encode())
    for kind, make in HAND_MADE.items():
        task = make(case_random(kind, seed), _HAND_MADE_MAPS)
        yield Case(f"hand-made/{kind}", render(task).encode())
    for subtask in SUBTASKS:
        for letter in "ab":
            name = f"subtask-{subtask}{letter}"
            yield Case(name, render(contest(case_random(name, seed), subtask)).encode(), subtask)
