"""After slips of the hand, solver and checker read a file alike, or both refuse it in one line."""

import importlib
import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers import PROBLEMS
from checkers.registry import game_named
from tests.games import facts

SCRAPS = [
    *"00112##..9-+_x,,;  \t\r\n\n\n\x1a\x0c\x00\xa0\ufeff\u0663",
    *("", "", "", "65", "100001", "0" * 18, ",000", "Title\n", "\r\n", "#####\n"),
]
every_problem = pytest.mark.parametrize("problem", PROBLEMS)


def mutated(problem, rng):
    """A file in one of the layouts that people type, after up to three edits, in any encoding."""
    text = rng.choice(facts(problem).TYPED)
    for _ in range(rng.randint(1, 3)):
        at = rng.choice([0, len(text), *(rng.randrange(len(text) + 1) for _ in range(3))])
        text = text[:at] + rng.choice(SCRAPS) + text[at + rng.randint(0, 1) :]
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


def outcome(read):
    try:
        return read()
    except ValueError as error:
        assert str(error).isascii() and str(error).isprintable()
        assert type(error).__name__ == "BadInput"
        return None


def is_read(problem, data):
    game, parse = game_named(problem), importlib.import_module(problem).parse
    puzzle = outcome(lambda: game.read(data))
    text = data.decode(json.detect_encoding(data), "replace")
    assert outcome(lambda: parse(text)) == (puzzle and parse(game.rules.render(puzzle))), data
    return puzzle is not None


@every_problem
@given(st.randoms(use_true_random=False))
def test_solver_and_checker_read_a_mutated_file_alike(problem, rng):
    is_read(problem, mutated(problem, rng))


@every_problem
def test_the_mutations_reach_good_and_bad_files(problem):
    rng = Random(1)
    assert 300 < sum(is_read(problem, mutated(problem, rng)) for _ in range(3000)) < 2700
