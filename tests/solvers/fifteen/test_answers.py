"""What `solve` promises, held against the checker and against exhaustive search."""

import gc
import sys
from itertools import permutations
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import checkers
import fifteen
from checkers.strategies import inputs
from tests.reference.fifteen_baselines import distances, manhattan, neighbours, row_by_row

RATERS = [fifteen.conflict_rating, fifteen.pattern_rating]


def board(rows, columns, seed=0, kind="random", **sizes):
    return checkers.generate("fifteen", seed, kind, rows=rows, columns=columns, **sizes)


def cut(numbers, columns):
    return [list(numbers[start : start + columns]) for start in range(0, len(numbers), columns)]


def inner(text):
    rows, columns, *numbers = map(int, text.split())
    return fifteen.Grid(rows, columns), [(number - 1) % len(numbers) for number in numbers]


def played(rows, columns, letters):
    """The input that these moves make of the goal."""
    numbers, blank = [*range(1, rows * columns), 0], rows * columns - 1
    for letter in letters:
        cell = dict(neighbours(rows, columns, blank))[letter]
        numbers[blank], numbers[cell], blank = numbers[cell], 0, cell
    return "".join(
        " ".join(map(str, row)) + "\n" for row in [(rows, columns), *cut(numbers, columns)]
    )


def bounds(packing, tiles):
    code = packing.pack(tiles)
    fields = fifteen.FIRST_BOUND, fifteen.SECOND_BOUND
    return [code // field % (1 << fifteen.BOUND_BITS) for field in fields]


def accepted(text, answer):
    report = checkers.check("fifteen", text, fifteen.render(answer))
    assert report, report
    return answer


def solved(text, **options):
    return accepted(text, fifteen.solve(fifteen.parse(text), **options))


@given(inputs("fifteen", max_side=7))
def test_any_answer_is_accepted(text):
    solved(text)


@pytest.mark.parametrize("shape", [(1, 1), (1, 5), (5, 1), (2, 2), (2, 3), (3, 2)])
def test_every_tiny_board_gets_the_verdict_and_length_of_exhaustive_search(shape):
    for numbers in permutations(range(shape[0] * shape[1])):
        answer = fifteen.solve(cut(numbers, shape[1]), shortest=True)
        assert (None if answer is None else len(answer)) == distances(*shape).get(numbers)


@pytest.mark.parametrize("shape", [(2, 4), (4, 2), (3, 3)])
@pytest.mark.parametrize("rater", RATERS)
def test_the_exact_sweep_finds_the_optimum_and_nothing_shorter(shape, rater):
    boards, grid = list(distances(*shape).items()), fifteen.Grid(*shape)
    packing = fifteen.Packing(grid, rater(grid))
    for numbers, fewest in [*Random(1).sample(boards, 10), boards[-1]]:
        tiles = [(number - 1) % len(numbers) for number in numbers]
        assert len(fifteen.sweep(packing, tiles, fewest + 2, None).answer) == fewest
        assert fifteen.sweep(packing, tiles, fewest - 1, None)[:2] == (None, True)


@pytest.mark.parametrize("shape", [(2, 4), (4, 2)])
@pytest.mark.parametrize("rater", RATERS)
def test_both_bounds_are_admissible_and_beat_manhattan(shape, rater):
    grid = fifteen.Grid(*shape)
    packing, gain = fifteen.Packing(grid, rater(grid)), 0
    for numbers, fewest in distances(*shape).items():
        tiles = [(number - 1) % grid.size for number in numbers]
        for bound in bounds(packing, tiles):
            assert bound <= fewest
            gain += bound - sum(grid.strays(tiles))
    assert gain > len(distances(*shape))


def test_the_4x4_patterns_hold_each_tile_once():
    assert sorted(tile for group in fifteen.patterns(4, 4) for tile in group) == list(range(15))


def test_the_4x4_pattern_bounds_are_admissible_and_strong():
    grid = fifteen.Grid(4, 4)
    by_patterns = fifteen.Packing(grid, fifteen.pattern_rating(grid))
    by_conflicts = fifteen.Packing(grid, fifteen.conflict_rating(grid))
    for seed in range(30):
        _, tiles = inner(board(4, 4, seed, "scrambled", moves=24))
        fewest = len(fifteen.sweep(by_conflicts, tiles, 24, None).answer)
        assert sum(grid.strays(tiles)) <= min(bounds(by_patterns, tiles))
        assert max(bounds(by_patterns, tiles)) <= fewest
        assert len(fifteen.sweep(by_patterns, tiles, 24, None).answer) == fewest
    boards = [inner(board(4, 4, seed))[1] for seed in range(300)]
    gains = [max(bounds(by_patterns, tiles)) - sum(grid.strays(tiles)) for tiles in boards]
    assert sum(gains) / len(gains) > 4.5  # scattered groups gain less


def test_the_construction_solves_every_shape():
    for rows in range(2, 9):
        for columns in range(2, 9):
            for kind in ("random", "row-ends", "last-rows", "half-turn"):
                text = board(rows, columns, rows * columns, kind)
                accepted(text, fifteen.construct(*inner(text)))


def test_the_construction_stands_in_for_a_lost_beam(monkeypatch):
    monkeypatch.setattr(fifteen.Beam, "run", lambda self, tiles, work: None)
    assert solved(board(9, 8))


@pytest.mark.parametrize(
    ("rows", "columns", "ratio"), [(10, 10, 1.8), (20, 20, 2.05), (2, 20, 2.3)]
)
def test_large_boards_are_answered_in_few_moves(rows, columns, ratio):
    """With `at_home` and TURN_IN both lost, 20x20 takes twice the moves. This warns of it."""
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


@pytest.mark.parametrize(("moves", "ratio"), [(200, 1.5), (1000, 1.75)])
def test_a_lightly_scrambled_large_board_stays_near_its_scramble(moves, ratio):
    texts = [board(20, 20, seed, "scrambled", moves=moves) for seed in range(3)]
    assert sum(len(solved(text)) for text in texts) <= ratio * moves * len(texts)


def test_two_shuffled_rows_cost_no_more_below_solved_ones():
    text = board(20, 20, kind="last-rows")
    assert len(solved(text)) <= 2.6 * manhattan(text)


@pytest.mark.parametrize("shape", [(2, 9), (9, 2), (5, 5), (6, 8)])
def test_the_narrowest_beam_still_beats_row_by_row(shape):
    text = board(*shape)
    baseline = accepted(text, row_by_row(*shape, [int(word) for word in text.split()[2:]]))
    grid, tiles = inner(text)
    answer = fifteen.Beam(grid, fifteen.SHUFFLED).run(tiles, work=0)
    assert len(accepted(text, answer)) < len(baseline)


@given(st.integers(2, 20), st.integers(2, 20), st.integers(0, 30), st.integers(0, 999))
@example(rows=5, columns=6, moves=25, seed=756)  # a sweep 2,000 boards wide takes 27 moves
@example(rows=6, columns=6, moves=25, seed=756)
def test_easy_boards_stay_easy(rows, columns, moves, seed):
    assert len(solved(board(rows, columns, seed, "scrambled", moves=moves))) <= moves


def test_an_easy_board_of_the_largest_size_is_proven():
    assert len(solved(board(64, 64, kind="scrambled", moves=30), shortest=True)) <= 30


def test_more_effort_is_never_longer_and_on_the_whole_shorter():
    texts = [board(5, 5), board(3, 9), board(7, 7), board(12, 12)]
    savings = [len(solved(text)) - len(solved(text, effort=2)) for text in texts]
    assert min(savings) >= 0
    assert sum(savings) > 0


def test_shortest_gives_up_when_the_memory_is_full():
    with pytest.raises(fifteen.NoAnswer, match="gave up"):
        fifteen.solve(fifteen.parse(board(12, 12)), shortest=True)


@pytest.mark.parametrize("interpreter", ["cpython", "pypy"])
def test_the_collector_is_paused_on_cpython_only(interpreter, monkeypatch):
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
