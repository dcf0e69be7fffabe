"""What `solve` promises, held against the checker and against exhaustive search."""

from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import checkers
import fifteen
from checkers.strategies import inputs
from tests.reference.fifteen_baselines import distances, manhattan, row_by_row


def board(rows, columns, seed=0, kind="random", **sizes):
    return checkers.generate("fifteen", seed, kind, rows=rows, columns=columns, **sizes)


def cut(numbers, columns):
    return [list(numbers[start : start + columns]) for start in range(0, len(numbers), columns)]


def inner(text):
    rows, columns, *numbers = map(int, text.split())
    return fifteen.Grid(rows, columns), [(number - 1) % len(numbers) for number in numbers]


def accepted(text, answer):
    report = checkers.check("fifteen", text, fifteen.render(answer))
    assert report, report
    return answer


def solved(text, **options):
    return accepted(text, fifteen.solve(fifteen.parse(text), **options))


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(fifteen, "WORK", 4000)


@given(inputs("fifteen", max_side=7))
def test_any_answer_is_accepted(text):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fifteen, "WORK", 4000)
        solved(text)


@pytest.mark.parametrize("shape", [(1, 1), (1, 5), (5, 1), (2, 2), (2, 3), (3, 2)])
def test_every_tiny_board_gets_the_verdict_and_length_of_exhaustive_search(shape):
    for numbers in permutations(range(shape[0] * shape[1])):
        answer = fifteen.solve(cut(numbers, shape[1]), shortest=True)
        assert (None if answer is None else len(answer)) == distances(*shape).get(numbers)


@pytest.mark.parametrize("shape", [(2, 4), (4, 2), (3, 3)])
@pytest.mark.parametrize("by_patterns", [False, True])
def test_the_exact_sweep_finds_the_optimum_and_nothing_shorter(shape, by_patterns):
    boards = list(distances(*shape).items())
    sweep = fifteen.Sweep(fifteen.Grid(*shape), by_patterns)
    for numbers, fewest in [*Random(1).sample(boards, 25), boards[-1]]:
        tiles = [(number - 1) % len(numbers) for number in numbers]
        assert len(sweep.run(tiles, fewest + 2, None)[0]) == fewest
        assert sweep.run(tiles, fewest - 1, None) == (None, True)


@pytest.mark.parametrize("shape", [(2, 4), (4, 2)])
@pytest.mark.parametrize("by_patterns", [False, True])
def test_both_bounds_are_admissible_and_beat_manhattan(shape, by_patterns):
    grid = fifteen.Grid(*shape)
    sweep, gain = fifteen.Sweep(grid, by_patterns), 0
    for numbers, fewest in distances(*shape).items():
        tiles = [(number - 1) % grid.size for number in numbers]
        code = sweep.encode(tiles)
        for bound in (code & fifteen.FIELD_MASK, code >> fifteen.FIELD & fifteen.FIELD_MASK):
            assert bound <= fewest
            gain += bound - grid.manhattan(tiles)
    assert gain > len(distances(*shape))


def test_the_construction_solves_every_shape():
    for rows in range(2, 11):
        for columns in range(2, 11):
            for kind in ("random", "row-ends", "last-rows", "half-turn"):
                text = board(rows, columns, rows * columns, kind)
                accepted(text, "".join(fifteen.Construction(*inner(text)).moves()))


def test_the_construction_stands_in_for_a_lost_beam(monkeypatch):
    monkeypatch.setattr(fifteen.Beam, "run", lambda self, work: None)
    assert solved(board(9, 8))


@pytest.mark.parametrize(
    ("rows", "columns", "ratio"), [(10, 10, 1.8), (20, 20, 2.05), (2, 20, 2.3)]
)
def test_large_boards_are_answered_in_few_moves(rows, columns, ratio):
    text = board(rows, columns)
    assert len(solved(text)) <= ratio * manhattan(text)


@pytest.mark.parametrize("shape", [(2, 9), (9, 2), (5, 5), (6, 8)])
def test_the_narrowest_search_still_beats_row_by_row(shape, little_work):
    text = board(*shape)
    baseline = accepted(text, row_by_row(*shape, [int(word) for word in text.split()[2:]]))
    assert len(solved(text)) < len(baseline)


@given(st.integers(2, 20), st.integers(2, 20), st.integers(0, 30), st.integers(0, 999))
def test_easy_boards_stay_easy(rows, columns, moves, seed):
    assert len(solved(board(rows, columns, seed, "scrambled", moves=moves))) <= moves


def test_an_easy_board_of_the_largest_size_is_proven():
    assert len(solved(board(64, 64, kind="scrambled", moves=30), shortest=True)) <= 30


@pytest.mark.parametrize("shape", [(5, 5), (3, 9), (7, 7)])
def test_more_effort_is_never_longer_and_in_the_end_shorter(shape, little_work):
    lengths = [len(solved(board(*shape), effort=effort)) for effort in (1, 2, 5, 20)]
    assert lengths == sorted(lengths, reverse=True)
    assert lengths[-1] < lengths[0]


def test_shortest_gives_up_when_the_memory_is_full(monkeypatch, little_work):
    monkeypatch.setattr(fifteen, "LAYER_BYTES", 1 << 20)
    with pytest.raises(fifteen.NoAnswer, match="gave up"):
        fifteen.solve(fifteen.parse(board(6, 6)), shortest=True)
