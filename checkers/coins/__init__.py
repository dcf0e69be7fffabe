"""Coin transport (Potyczki Algorytmiczne 2018, "Gra")."""

from pathlib import Path

from checkers.coins import drawing, generators, inputs, rules, state
from checkers.core.game import Game

GAME = Game(
    name="coins",
    by_file_names=False,
    has_maps=True,
    cost_unit="round",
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
    step_name="round",
    notation=drawing.NOTATION,
    legend=drawing.LEGEND,
    painter=Path(__file__).with_name("painter.js"),
    statement=Path(__file__).with_name("statement.md"),
    examples=generators.examples,
)
