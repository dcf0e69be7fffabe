"""The bitboard cycle, and every proof that a board is lost, against the checker's plain rules."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import puzznic
from checkers.puzznic import rules
from tests.reference import puzznic_plain as plain
from tests.solvers.puzznic.boards import board, random_board


def encode(rows):
    """A board as the solver holds it. All the boards of one room share their layout."""
    return puzznic.Game(puzznic.Layout(rows), (False,)).start


def children(game, boards):
    """For each of the boards, played as one batch, its children with an action for each."""
    found = {parent: {} for parent in boards}
    parents, _, after = game.play(list(found))
    for parent, child in zip(parents, after):
        [found[parent][child]] = game.actions([parent, child])
    return found


def assert_same_options(found, expected):
    """Two actions can lead to one child, and then the solver may name either."""
    assert set(found) == set(expected.values())
    assert all(expected[action] == child for child, action in found.items())


@st.composite
def crowded_boards(draw):
    height, width = draw(st.integers(1, 14)), draw(st.integers(2, 14))
    colours = draw(st.integers(1, min(9, height * width // 2)))
    size = draw(st.integers(1, max(1, min(6, height * width // colours - 1))))
    return random_board(Random(draw(st.integers(0, 10**6))), height, width, [size] * colours)


@settings(max_examples=30)
@given(crowded_boards(), st.randoms(use_true_random=True), st.booleans())
def test_a_cycle_on_a_batch_equals_the_checkers(start, rng, late):
    walk = [start]
    for _ in range(4):
        walk.append(rng.choice([*plain.options(walk[-1]).values()] or walk))
    found = children(puzznic.Game(puzznic.Layout(start), (late,)), list(map(encode, walk)))
    for rows in walk:
        expected = {action: encode(after) for action, after in plain.options(rows, late).items()}
        assert_same_options(found[encode(rows)], expected)


def test_a_cycle_under_both_readings_equals_the_checkers():
    rng, parted = Random(1), 0
    for _ in range(150):
        literal = late = random_board(rng, rng.randint(4, 6), rng.randint(3, 5), [3, 3, 2, 2])
        both = puzznic.Game(puzznic.Layout(literal), (False, True))
        for _ in range(8):
            one, other = plain.options(literal), plain.options(late, late=True)
            parted += literal != late
            if None in one or None in other:
                one, other = {None: literal, **one}, {None: late, **other}
            if not rules.pieces(literal) or not rules.pieces(late):
                one = {}
            pairs = {action: (one[action], other[action]) for action in one if action in other}
            [found] = children(both, [encode(literal) + encode(late)]).values()
            expected = {action: encode(a) + encode(b) for action, (a, b) in pairs.items()}
            assert_same_options(found, expected)
            literal, late = rng.choice([*pairs.values()] or [(literal, late)])
    assert parted > 50


def bound(costs, rows):
    game = puzznic.Game(puzznic.Layout(rows), (False,))
    [least] = puzznic.appraise(game, puzznic.Memo(costs.find_bound_tag), [game.start], fall=0)
    return least


@settings(max_examples=80)
@given(
    st.integers(0, 10**6),
    st.sampled_from([(2, 5), (3, 3), (3, 4), (4, 3), (5, 2)]),
    st.sampled_from([(3,), (5,), (2, 2), (3, 2), (3, 3), (4, 2), (2, 2, 2)]),
    st.booleans(),
)
def test_the_bound_holds_on_every_reachable_board(seed, shape, groups, late):
    start = random_board(Random(seed), *shape, groups)
    costs = puzznic.Costs(puzznic.Layout(start))
    for rows, distance in plain.distances(start, late).items():
        if distance is not None:
            assert bound(costs, rows) <= distance, rows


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
        pytest.param("######/#1.2##/###.##/###1##/###2##/######", id="crossed round a corner"),
    ],
)
def test_each_proof_finds_its_lost_board_without_a_search(text):
    assert bound(puzznic.Costs(puzznic.Layout(board(text))), board(text)) >= puzznic.LOST
    assert plain.breadth_first(board(text)) is None


def test_a_ring_is_no_pipe_since_pieces_can_go_round_either_way():
    rows = board("#######/#.1.2.#/#.###.#/#.1.2.#/#######")
    assert bound(puzznic.Costs(puzznic.Layout(rows)), rows) <= len(plain.breadth_first(rows))
