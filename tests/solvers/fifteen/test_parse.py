"""The parser reads the forms that people type, and refuses everything else in one line."""

import tracemalloc

import pytest

import fifteen


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff 2\t2\r\n\r\n1\xa0 2\r\n0 3\x1a",
        "2\n1 2\n0 3",
        "1 2\n0 3",
        "My 2 by 2 board\n# with commas\n2, 2\n1,2,\n0;3\n",
    ],
    ids=["saved oddly", "one side", "no size", "title and commas"],
)
def test_typed_forms_read_like_the_clean_file(text):
    assert fifteen.parse(text) == [[1, 2], [0, 3]]


def test_a_grid_with_no_size_keeps_its_shape():
    assert fifteen.parse("1 2 3\n0 4 5") == [[1, 2, 3], [0, 4, 5]]
    assert fifteen.parse("3 2\n1 0\n4 5") == [[3, 2], [1, 0], [4, 5]]
    assert fifteen.parse("3 2\n3 2\n1 0\n4 5") == [[3, 2], [1, 0], [4, 5]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the input is empty"),
        ("a b\nc d", "as do all lines below"),
        ("65 1\n", "line 1: a side must be from 1 to 64"),
        ("2 2\n1 2 3\n0", "line 2: expected a row of M = 2"),
        ("2 2\n1 2\n\n2 0", "line 4: tile 2 is repeated"),
        ("2 2\n1 2\n4 0", "line 3: tile 4 is not from 0 to 3$"),
        ("2 2\n1 2\n", "line 2: the input ends after 1 of 2 rows"),
        ("1 1\n0\n0", "line 3: there are more than N = 1 rows"),
        ("2 2\n1 2\n0 1_0", "line 3: '1_0' is not a tile or a side; a remark"),
        ("2 2\n1 2\n_ 3", "line 3: .*the blank is written 0"),
        ("2 2\n1 2\nx 3", "line 3: .*the blank is written 0"),
        ("2 2\n1 2\n4 3", "line 3: .*the blank is written 0"),
        ("1 2\n4 3", "line 2: .*the blank is written 0"),
        ("1 2 3 4 5 6 7 8 0", "line 1: the tiles are on one line with no size: write 'N M'"),
    ],
)
def test_bad_input_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        fifteen.parse(text)


@pytest.mark.parametrize("piece", ["7 ", "7\n", "7"], ids=["line", "lines", "word"])
def test_huge_input_is_refused_without_being_split(piece):
    text = piece * ((1 << 20) // len(piece))
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="line "):
            fifteen.parse(text)
        assert tracemalloc.get_traced_memory()[1] < 12 * len(text)  # 200 MB at the limit
    finally:
        tracemalloc.stop()


def test_solve_refuses_a_board_with_a_repeated_tile():
    with pytest.raises(ValueError, match="once each"):
        fifteen.solve([[1, 1], [0, 2]])


def test_help_explains_the_letters(capsys):
    assert fifteen.main(["--help"]) == 0
    assert "B left    F up    J right    L down" in capsys.readouterr().out
