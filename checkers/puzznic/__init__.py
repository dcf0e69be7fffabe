"""Puzznic (Codeforces Gym 104609, problem G)."""

from pathlib import Path

from checkers.core.game import Game
from checkers.puzznic import drawing, generators, inputs, rules, state

GAME = Game(
    name="puzznic",
    by_file_names=False,
    has_maps=False,
    cost_unit="action",
    parse=inputs.parse,
    render=inputs.render,
    validate=inputs.validate,
    check=rules.check,
    starts=state.starts,
    kinds=generators.KINDS,
    sizes=generators.SIZES,
    suite=generators.suite,
    sides=generators.SIDES,
    sample=generators.sample,
    shrink=generators.shrink,
    record=drawing.record,
    step_name="step",
    notation=drawing.NOTATION,
    legend=drawing.LEGEND,
    painter=Path(__file__).with_name("painter.js"),
    statement=Path(__file__).with_name("statement.md"),
    examples=generators.examples,
)
