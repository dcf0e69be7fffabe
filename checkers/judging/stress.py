"""Finding an input on which a solver fails, and making it small."""

from __future__ import annotations

import time
from random import Random
from typing import Iterator

from checkers.core.console import show, show_progress, write
from checkers.core.game import Game, Puzzle
from checkers.core.text import plural
from checkers.judging.running import Run
from checkers.judging.trial import Trial

SHRINK_SECONDS = 120  # each try of a solver that hangs costs a whole time limit
SHOWN_LINES = 30


def inputs(game: Game[Puzzle], seed: int, runs: int) -> Iterator[Puzzle]:
    """The probes of the rules, in up to half the runs, and then ever larger random inputs.

    Most of those are small, where runs are cheap.
    """
    rng, sides = Random(str(seed)), game.stress.sides
    probes = list(game.stress.probes().values())[: runs // 2]
    yield from probes
    runs -= len(probes)
    for index in range(runs):
        share = ((index + 1) / runs) ** 2
        yield game.stress.sample(rng, sides[min(int(share * len(sides)), len(sides) - 1)])


def shrink(trial: Trial, puzzle: object, verdict: str) -> Iterator[tuple[bytes, Run]]:
    """Ever simpler inputs that get the same verdict, until none of the next ones does."""
    game = trial.game
    deadline = time.monotonic() + SHRINK_SECONDS
    tried = set()
    candidates = game.stress.shrink(puzzle)
    while (candidate := next(candidates, None)) is not None:
        if time.monotonic() > deadline:
            show(f"stopped shrinking after {SHRINK_SECONDS} s")
            return
        data = game.rules.render(candidate).encode()
        if data not in tried:
            tried.add(data)
            result = trial.run(data)
            if result.verdict == verdict:
                yield data, result
                candidates = game.stress.shrink(candidate)


def stress(trial: Trial, seed: int, runs: int) -> bool:
    """True if the solver passes every input. Otherwise the smallest failure found is saved."""
    game = trial.game
    passed: set[bytes] = set()
    for number, puzzle in enumerate(inputs(game, seed, runs), 1):
        data = game.rules.render(puzzle).encode()
        if data in passed:
            continue
        show_progress(f"input {number} of {runs}")
        try:
            result = trial.run(data)
        finally:
            show_progress("")
        if not result.ok:
            break
        passed.add(data)
    else:
        show(f"no failure on {plural(len(passed), 'different input')} (seed {seed})")
        return True
    kept = trial.keep("stress", data, result)
    probed = [name for name, probe in game.stress.probes().items() if probe == puzzle]
    which = f"input {number}, the probe {probed[0]}" if probed else f"input {number}"
    show(f"{result.verdict} on {which}; shrinking it in {kept['input']}")
    for smaller in shrink(trial, puzzle, result.verdict):
        data, result = smaller
        kept = trial.keep("stress", data, result)  # at once, so that Ctrl-C loses nothing
    if data.count(b"\n") <= SHOWN_LINES:
        write(f"\n{data.decode()}\n")
    show(f"{result.verdict} {result.message}")
    for name, value in kept.items():
        show(f"{name}: {value}")
    return False
