"""Coin transport (Potyczki Algorytmiczne 2018, "Gra")."""

from pathlib import Path

from checkers.coins import drawing, generators, inputs, rules, state, stress, suite
from checkers.core.game import Export, Game, Generators, Judging, Play, Replay, Rules, Stress

_HERE = Path(__file__).parent

GAME = Game(
    "coins",
    Rules(inputs.parse, inputs.render, inputs.validate, rules.check, state.starts, rules.is_answer),
    Generators(generators.KINDS, generators.SIZES),
    Judging("round", suite.suite, map_costs=rules.map_rounds),
    Stress(suite.probes, stress.SIDES, stress.sample, stress.shrink),
    Replay(drawing.record, "round", drawing.NOTATION, drawing.LEGEND, _HERE / "painter.js"),
    Play(drawing.labels, first_index=0, closing="==="),
    Export(_HERE / "statement.md", suite.examples),
)
