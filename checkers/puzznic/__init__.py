"""Puzznic (Codeforces Gym 104609, problem G)."""

from functools import partial
from pathlib import Path

from checkers.core.game import Export, Game, Generators, Judging, Play, Replay, Rules, Stress
from checkers.puzznic import answers, drawing, generators, inputs, state, stress, suite
from checkers.puzznic.rules import Board

_HERE = Path(__file__).parent


def _game(name: str, late: bool) -> Game[Board]:
    check, starts = partial(answers.check, late=late), partial(state.starts, late=late)
    sample, shrink = partial(stress.sample, late=late), partial(stress.shrink, late=late)
    record = partial(drawing.record, late=late)
    return Game(
        name,
        Rules(inputs.parse, inputs.render, inputs.validate, check, starts, answers.is_answer),
        Generators(generators.Kinds(late).by_name(), generators.SIZES),
        Judging("action", partial(suite.suite, late=late)),
        Stress(partial(suite.probes, late=late), stress.SIDES, sample, shrink),
        Replay(record, "step", drawing.NOTATION, drawing.LEGEND, _HERE / "painter.js"),
        Play(drawing.labels, first_index=1),
        Export(_HERE / "statement.md", suite.examples),
    )


GAME = _game("puzznic", late=False)
READINGS = {"late": _game("puzznic-late", late=True)}
