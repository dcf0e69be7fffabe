"""Generated cases: some seeds, for each of some kinds and subtasks, with sizes that may vary."""

from __future__ import annotations

from itertools import product
from random import Random
from typing import Any, Iterator, Mapping, NamedTuple, Sequence

from checkers.core.game import Case, Game

SUBTASK = "subtask"  # the size that may be given several times, and makes groups as kinds do
_DECIMALS = 3  # of a drawn share


class Span(NamedTuple):
    """The values that a size may take. Most have one."""

    low: float
    high: float

    def draw(self, name: str, seed: int) -> float:
        """By a chance of its own, so that a drawn size gives the same input as a typed one."""
        if self.low == self.high:
            return self.low
        share = Random(f"{name} {seed}").random()
        if isinstance(self.low, int):
            return self.low + int(share * (self.high - self.low + 1))
        return round(self.low + share * (self.high - self.low), _DECIMALS)


Sizes = Mapping[str, Sequence[Span]]


def generated(
    game: Game[Any], seeds: Sequence[int], kinds: Sequence[str], sizes: Sizes
) -> list[Case]:
    """What `gen` gives, named KIND-SEED, and GROUP/KIND-SEED if there can be several groups."""
    kinds = [game.kind_named(kind) for kind in dict.fromkeys(kinds)] or [game.kind_named(None)]
    for name, spans in sizes.items():
        taker = next((kind for kind in kinds if name in game.sizes_of(kind)), kinds[0])
        for end in (end for span in spans for end in span):
            game.require_size(taker, name, end)
    subtasks = {end for span in sizes.get(SUBTASK, ()) for end in span}
    cases = {}
    for kind in kinds:
        for seed, drawn in _draws(game, kind, seeds, sizes):
            name = f"{kind}-{seed}"
            if SUBTASK in drawn and len(subtasks) > 1:
                name = f"{SUBTASK}-{drawn[SUBTASK]}/{name}"
            elif len(kinds) > 1:
                name = f"{kind}/{name}"
            cases[name] = Case(name, game.generate(seed, kind, drawn).encode())
    return list(cases.values())


def _draws(
    game: Game[Any], kind: str, seeds: Sequence[int], sizes: Sizes
) -> Iterator[tuple[int, dict[str, float]]]:
    """The seeds, each with a value for those of the sizes that this kind takes."""
    names = [name for name in sizes if name in game.sizes_of(kind)]
    for spans in product(*(sizes[name] for name in names)):
        for seed in seeds:
            yield seed, {name: span.draw(name, seed) for name, span in zip(names, spans)}
