"""Every misreading in the catalogue is found, at default settings, by each tool that could."""

import os
from functools import lru_cache
from itertools import islice

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings

import checkers
from checkers import PROBLEMS
from checkers.judging import stress
from checkers.registry import game_named
from checkers.strategies import plays
from tests.checking.helpers import reference
from tests.reference.misreadings import catalogue, is_exposed

SEEDS = range(int(os.environ.get("MISREADING_SEEDS", 1)))  # CI takes ten
DEFAULTS = settings(
    max_examples=100,
    derandomize=False,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.too_slow],
)
every_problem = pytest.mark.parametrize("problem", PROBLEMS)


def default_plays(problem, number):
    drawn = []

    @seed(number)
    @DEFAULTS
    @given(plays(problem))
    def collect(play):
        drawn.append(play)

    collect()
    return drawn


@every_problem
def test_default_plays_expose_every_misreading_and_never_the_right_reading(problem):
    module = catalogue(problem)
    misses = {switch: 0 for switch in module.MISREADINGS if switch not in module.ONLY_IN_ANSWERS}
    for number in SEEDS:
        drawn = default_plays(problem, number)
        assert not any(is_exposed(problem, None, *play) for play in drawn[number % 4 :: 4])
        for switch in misses:
            misses[switch] += not any(is_exposed(problem, switch, *play) for play in drawn)
    assert not {switch: count for switch, count in misses.items() if count > len(SEEDS) // 10}


@lru_cache(maxsize=None)
def probes(problem):
    game = game_named(problem)
    return {name: game.rules.render(puzzle) for name, puzzle in game.stress.probes().items()}


def verdict(problem, switch, text):
    return checkers.check(problem, text, catalogue(problem).Reading(switch).solve(text)).verdict


@every_problem
def test_the_probes_are_in_the_suite_and_open_a_default_stress(problem):
    game, texts = game_named(problem), list(probes(problem).values())
    suite = {case.name.rpartition("/")[2]: case.data.decode() for case in game.judging.suite(None)}
    assert probes(problem).items() <= suite.items()
    assert list(map(game.rules.render, islice(stress.inputs(game, 0, 200), len(texts)))) == texts


@every_problem
def test_the_right_reading_passes_every_probe(problem):
    assert {verdict(problem, None, text) for text in probes(problem).values()} == {"AC"}


@pytest.mark.parametrize(
    "problem, switch",
    [
        (problem, switch)
        for problem in PROBLEMS
        for switch in catalogue(problem).MISREADINGS
        if switch not in catalogue(problem).HARMLESS_IN_ANSWERS
    ],
)
def test_a_probe_gives_each_misreading_a_wrong_answer(problem, switch):
    assert any(verdict(problem, switch, text) == "WA" for text in probes(problem).values())


def test_stress_names_the_probe_and_shrinks_it(call):
    solver = reference("misreadings", "puzznic", "diagonals")
    status, out, _ = call("stress", "puzznic", "--solver", solver, "--time-limit", 60)
    assert status == 1
    assert "the probe corners-do-not-touch; shrinking" in out and "\nWA line " in out
