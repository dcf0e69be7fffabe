"""The sliding puzzle on N x M (KoMaL I. 265)."""

from pathlib import Path

from checkers.core.game import Export, Game, Generators, Judging, Play, Replay, Rules, Stress
from checkers.fifteen import drawing, generators, inputs, rules, state, stress, suite

_HERE = Path(__file__).parent

GAME = Game(
    "fifteen",
    Rules(inputs.parse, inputs.render, inputs.validate, rules.check, state.starts, rules.is_answer),
    Generators(generators.KINDS, generators.SIZES),
    Judging("move", suite.suite, by_file_names=True),
    Stress(suite.probes, stress.SIDES, stress.sample, stress.shrink),
    Replay(drawing.record, "step", drawing.NOTATION, drawing.LEGEND, _HERE / "painter.js"),
    Play(drawing.labels, first_index=1, actions_in=state.actions_in, answer=state.answer),
    Export(_HERE / "statement.md", suite.examples),
)
