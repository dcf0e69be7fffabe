"""The bitboard cycle, and every proof that a board is lost, against the checker's plain rules."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import puzznic
from checkers.puzznic import rules
from tests.reference import puzznic_plain as plain
from tests.solvers.puzznic.boards import board, random_board


def encode(game, start, rows):
    """A later board as a state of the game that began with `start`."""
    shifts = dict(zip(sorted(set(rules.pieces(start).values())), game.shifts))
    return sum(
        (1 + (1 << shifts[colour])) << (c - 1) * game.stride + len(rows) - 2 - r
        for (r, c), colour in rules.pieces(rows).items()
    )


@st.composite
def crowded_boards(draw):
    height, width = draw(st.integers(1, 14)), draw(st.integers(2, 14))
    colours = draw(st.integers(1, min(9, height * width // 2)))
    size = draw(st.integers(1, max(1, min(6, height * width // colours - 1))))
    return random_board(Random(draw(st.integers(0, 10**6))), height, width, [size] * colours)


@given(crowded_boards(), st.randoms(use_true_random=True))
def test_a_cycle_equals_the_checkers(start, rng):
    game, rows = puzznic.Game(start), start
    assert game.start == encode(game, start, start)
    for _ in range(8):
        expected = plain.options(rows)
        found = game.options(encode(game, start, rows))
        assert found == {action: encode(game, start, after) for action, after in expected.items()}
        rows = rng.choice([*expected.values()] or [rows])


def test_a_cycle_under_both_readings_equals_the_checkers():
    rng, parted = Random(1), 0
    for _ in range(150):
        start = random_board(rng, rng.randint(4, 6), rng.randint(3, 5), [3, 3, 2, 2])
        both, literal, late = puzznic.BothReadings(start), start, start
        for _ in range(8):
            one, other = plain.options(literal), plain.options(late, late=True)
            if literal != late:
                parted += 1
                one, other = {None: literal, **one}, {None: late, **other}
            if not rules.pieces(literal) or not rules.pieces(late):
                one = {}
            expected = {action: (one[action], other[action]) for action in one if action in other}
            state = both.join(encode(both, start, literal), encode(both, start, late))
            found = both.options(state)
            assert both.successors(state) == list(found.values())
            assert {action: both.split(child) for action, child in found.items()} == {
                action: tuple(encode(both, start, rows) for rows in pair)
                for action, pair in expected.items()
            }
            literal, late = rng.choice([*expected.values()] or [(literal, late)])
    assert parted > 50


@settings(max_examples=120)
@given(
    st.integers(0, 10**6),
    st.sampled_from([(2, 5), (3, 3), (3, 4), (4, 3), (5, 2)]),
    st.sampled_from([(3,), (5,), (2, 2), (3, 2), (3, 3), (4, 2), (2, 2, 2)]),
    st.booleans(),
)
def test_the_bound_holds_on_every_reachable_board(seed, shape, groups, late):
    start = random_board(Random(seed), *shape, groups)
    game = puzznic.Game(start)
    judge = puzznic.Judge(game)
    for rows, distance in plain.distances(start, late).items():
        if distance is not None:
            assert judge.bound(encode(game, start, rows)) <= distance, rows


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("#######/#1.1.2#/#######", id="a lone piece"),
        pytest.param("#####/#1#1#/#####", id="walled apart"),
        pytest.param("#####/#...#/#1#1#/#####", id="in two pits"),
        pytest.param("#######/#.....#/#1.1.1#/#######", id="three on one floor"),
        pytest.param("######/#.1.1#/#1####/######", id="three at a pit with one side"),
        pytest.param("#######/#11..1#/#######", id="the third is too late"),
        pytest.param("#######/#.....#/#12.12#/#######", id="crossed on a floor"),
        pytest.param("######/#2#..#/#121.#/######", id="crossed round a corner"),
    ],
)
def test_each_proof_finds_its_lost_board_without_a_search(text):
    game = puzznic.Game(board(text))
    assert puzznic.Judge(game).bound(game.start) == puzznic.NEVER
    assert plain.breadth_first(board(text)) is None
