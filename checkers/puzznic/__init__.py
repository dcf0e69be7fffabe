"""Puzznic (Codeforces Gym 104609, problem G)."""

from pathlib import Path

from checkers.core.game import Export, Game, Generators, Judging, Play, Replay, Rules, Stress
from checkers.puzznic import answers, drawing, generators, inputs, state, stress, suite

_HERE = Path(__file__).parent

GAME = Game(
    "puzznic",
    Rules(
        inputs.parse, inputs.render, inputs.validate, answers.check, state.starts, answers.is_answer
    ),
    Generators(generators.KINDS, generators.SIZES),
    Judging("action", suite.suite),
    Stress(suite.probes, stress.SIDES, stress.sample, stress.shrink),
    Replay(drawing.record, "step", drawing.NOTATION, drawing.LEGEND, _HERE / "painter.js"),
    Play(drawing.labels, first_index=1),
    Export(_HERE / "statement.md", suite.examples),
)
