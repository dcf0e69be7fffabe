"""What `solve` promises, held against the checker and against exhaustive search."""

import gc
import sys
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fifteen
from tests.reference.fifteen_baselines import distances, manhattan
from tests.solvers.fifteen.boards import (
    board,
    cut,
    played,
    solved,
    swapped,
)


@pytest.mark.parametrize("shape", [(1, 1), (1, 5), (5, 1), (2, 2), (2, 3), (3, 2)])
def test_every_tiny_board_gets_the_verdict_and_length_of_exhaustive_search(shape):
    for numbers in permutations(range(shape[0] * shape[1])):
        answer = fifteen.solve(cut(numbers, shape[1]), shortest=True)
        assert (None if answer is None else len(answer)) == distances(*shape).get(numbers)


def test_a_lost_beam_still_gives_an_answer(monkeypatch):
    monkeypatch.setattr(fifteen.Beam, "seat", lambda self, board, path: path)
    text = board(6, 7, kind="half-turn")
    assert len(solved(text)) > manhattan(text)


@pytest.mark.parametrize(("name", "most"), [("walked-blank", 166), ("scramble100", 100)])
def test_strays_in_solved_ground_cost_no_long_detour(name, most):
    assert len(solved(Path(__file__).with_name(f"{name}.in").read_text())) <= most


def test_scrambles_of_200_moves_are_answered_in_about_as_many():
    texts = [board(20, 20, seed, "scrambled", moves=200) for seed in range(4)]
    assert sum(len(solved(text)) for text in texts) <= 4 * 215


@pytest.mark.parametrize(("effort", "times"), [(1, 1), (2, 3), (5, 3), (6, 9), (16, 27), (47, 81)])
def test_effort_buys_the_nearest_power_of_three_from_one_series(effort, times):
    works = fifteen.round_works(effort)
    assert sum(works) == times * fifteen.WORK
    assert works == fifteen.round_works(fifteen.MAX_EFFORT)[: len(works)]


def test_effort_ends_once_the_answer_is_proven():
    text = board(3, 4)
    assert len(solved(text, effort=fifteen.MAX_EFFORT)) == len(solved(text, shortest=True))


def test_far_strays_cost_a_few_moves_for_each_step_between_them(little_work):
    assert len(solved(swapped(20, 20, (0, 19), (19, 380)))) < 500


@pytest.mark.parametrize(
    ("rows", "columns", "ratio"), [(10, 10, 1.8), (20, 20, 1.72), (2, 20, 2.3)]
)
def test_large_boards_are_answered_in_few_moves(rows, columns, ratio):
    text = board(rows, columns)
    assert len(solved(text)) <= ratio * manhattan(text)


@pytest.mark.parametrize(
    ("rows", "columns", "letters"),
    [
        (20, 20, ("F" * 19 + "B" * 19 + "L" * 19 + "J" * 19) * 3),
        (20, 20, ("B" * 19 + "F" * 19 + "J" * 19 + "L" * 19) * 15),
        (30, 40, ("B" * 39 + "F" * 29 + "J" * 39 + "L" * 29) * 2),
        (20, 20, ("B" * 19 + "F" + "J" * 19 + "F") * 9),
    ],
    ids=["rim", "rim far round", "rim of a larger board", "snake"],
)
def test_a_long_scramble_with_no_detour_is_retraced(rows, columns, letters):
    assert len(solved(played(rows, columns, letters))) == len(letters)


def test_a_lightly_scrambled_large_board_stays_near_its_scramble():
    assert len(solved(board(20, 20, kind="scrambled", moves=1000))) <= 1600


def test_the_first_two_tiles_and_the_last_two_are_swapped_in_few_moves():
    assert len(solved(swapped(8, 8, (0, 1), (61, 62)))) <= 116


def test_two_shuffled_rows_cost_no_more_below_solved_ones():
    text = board(20, 20, kind="last-rows")
    assert len(solved(text)) <= 2.6 * manhattan(text)


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(2, 20), st.integers(2, 20), st.integers(0, 30), st.integers(0, 999))
def test_easy_boards_stay_easy(rows, columns, moves, seed):
    assert len(solved(board(rows, columns, seed, "scrambled", moves=moves))) <= moves


def test_an_easy_board_of_the_largest_size_is_proven():
    assert len(solved(board(64, 64, kind="scrambled", moves=30), shortest=True)) <= 30


def test_more_effort_is_never_longer_and_on_the_whole_shorter(little_work):
    texts = [board(5, 5), board(3, 9), board(7, 7), board(12, 12)]
    savings = [len(solved(text)) - len(solved(text, effort=2)) for text in texts]
    assert min(savings) >= 0
    assert sum(savings) > 0


def test_shortest_gives_up_when_the_memory_is_full_and_names_its_best(monkeypatch, little_work):
    monkeypatch.setattr(fifteen, "LAYER_BYTES", 1 << 18)
    text = board(6, 6)
    with pytest.raises(fifteen.GaveUp, match=f"gave up: .* has {len(solved(text))} moves"):
        fifteen.solve(fifteen.parse(text), shortest=True)


@pytest.mark.parametrize("interpreter", ["cpython", "pypy"])
def test_the_collector_is_paused_on_cpython_only(interpreter, monkeypatch, little_work):
    collections = []

    def note(phase, info):
        collections.append(phase)

    parsed = fifteen.parse(board(12, 12))
    monkeypatch.setattr(sys.implementation, "name", interpreter)
    gc.callbacks.append(note)
    try:
        fifteen.solve(parsed)
    finally:
        gc.callbacks.remove(note)
    assert gc.isenabled()
    assert (collections.count("stop") > 3) == (interpreter == "pypy")
