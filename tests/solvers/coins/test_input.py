import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import coins
from checkers.coins import inputs
from tests.solvers.coins.maps import any_map, text_of


@given(st.lists(any_map(4), min_size=1, max_size=3))
def test_the_contest_layout(maps):
    assert coins.parse(text_of(*maps, k=7)) == (maps, 7)


def test_the_short_layout_takes_either_sign_for_stones_and_any_line_breaks():
    assert coins.parse("2\n5 +3\n-4 1\n2 1 1 1 9\n") == (
        [[[0, 5], [-3, -4]], [[0]], [[0, 1], [1, 1]]],
        9,
    )
    assert coins.render(coins.solve(coins.parse("1\n200\n"))) == "===\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2\n0 1\n1 1\n", "line 2: .*'T k' line"),
        ("1\n0\n", "line 2: .*'T k' line"),
        ("Test\n1 9\n2\n0 8\n0 0\n", "line 1: n must be a whole number"),
        ("2\n1 1 1\n65\n1\n", "line 3: n must be from 1 to 64"),
        ("2\n1 1 1\n", "line 2: .*ends before k"),
        ("1 5\n2\n3 1\n1 1\n", "line 3: the base must be 0"),
        ("1 5\n2\n0 1\n\n1\n", "line 5: expected a row of 2"),
        ("2 5\n1\n0\n", "line 3: expected n"),
        ("1 5\n1\n0\n0\n", "line 4: expected the end"),
        ("1 5\n2\n0 +1\n1 1\n", "line 3: a cell must be a whole number"),
        ("1 5\n2\n0 1_0\n1 1\n", "line 3: a cell must be a whole number"),
        ("1 5\n2\n0 100001\n1 1\n", "line 3: .* to 100000"),
        ("1 5\n65\n", "line 2: n must be from 1 to 64"),
        ("1001 5\n", "line 1: T must be from 1 to 1000"),
        ("1\n" * 1001 + "5\n", "more than 1000 maps"),
        ("1 0\n1\n0\n", "line 1: k must be from 1"),
    ],
)
def test_bad_input_names_the_line_and_the_cause(text, message):
    with pytest.raises(ValueError, match=message):
        coins.parse(text)


WORDS = st.sampled_from(["0", "1", "1", "2", "-3", "+4", "-0", "x", "1+", "\n", "\n", "\n"])


@settings(max_examples=500)
@given(st.binary().map(coins.decode) | st.lists(WORDS, max_size=12).map(" ".join))
def test_the_solver_and_the_checker_read_anything_alike(text):
    try:
        task = inputs.parse(text)
    except ValueError:
        with pytest.raises(ValueError):
            coins.parse(text)
    else:
        assert coins.parse(text) == ([list(map(list, grid)) for grid in task.maps], task.k)
