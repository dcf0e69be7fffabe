"""The parser reads the format and refuses everything else in one line."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fifteen


def test_blank_lines_and_odd_spaces_are_skipped():
    assert fifteen.parse("\ufeff 2\t2\r\n\r\n1\xa0 2\r\n0 3\x1a") == [[1, 2], [0, 3]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: the input is empty"),
        ("my first board\n1 1\n0", "line 1: expected 'N M'"),
        ("65 1\n", "line 1: a side must be from 1 to 64"),
        ("2 2\n1 2 3\n0", "line 2: expected a row of M = 2"),
        ("2 2\n1 2\n\n2 0", "line 4: tile 2 is repeated"),
        ("2 2\n1 2\n4 0", "line 3: a tile must be from 0 to 3"),
        ("2 2\n1 2\n", "line 2: only 1 of 2 rows"),
        ("1 1\n0\n0", "line 3: there are more than N = 1 rows"),
        ("1 2\n1\x0c0", "line 2: expected a row"),
    ],
)
def test_bad_input_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        fifteen.parse(text)


@settings(max_examples=300)
@given(st.binary() | st.text("0123 \n-").map(str.encode))
def test_any_bytes_give_a_permutation_or_one_line(data):
    try:
        rows = fifteen.parse(fifteen.decode(data))
    except ValueError as error:
        assert str(error).startswith("line ")
        assert str(error).isascii() and "\n" not in str(error)
    else:
        numbers = sorted(number for row in rows for number in row)
        assert numbers == list(range(len(rows) * len(rows[0])))


def test_solve_refuses_a_board_with_a_repeated_tile():
    with pytest.raises(ValueError, match="a tile is missing"):
        fifteen.solve([[1, 1], [0, 2]])
