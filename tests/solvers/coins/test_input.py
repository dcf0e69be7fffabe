import tracemalloc

import pytest
from hypothesis import given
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
        ("7\n", "line 1: .*ends before k"),
        ("1 9\nMap one\n2\n0 8\n0 0\n", "line 2: 'Map one' has a letter"),
        ("Test\nT k\n", "as do all lines below"),
        (" \n", "empty"),
        ("1 2 3\n", "line 1: expected 'T k'"),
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


@pytest.mark.parametrize(
    "text",
    [
        "# my map\nT k\n1 9\n2\n0 8\n-4 16\n",
        "1,9\n2\n0, 8\n-4, 16\n",
        "1;9\r\n2;\r\n0;8\r\n-4;16",
        "\ufeff1\t9\r2\r0\xa08\r\r-4\udca016\r\x1a",
    ],
)
def test_typed_forms_read_as_the_clean_file(text):
    assert coins.parse(text) == ([[[0, 8], [-4, 16]]], 9)


@pytest.mark.parametrize("start", ["", "1 9\n", "1 9\n2\n", "2\n"])
def test_a_huge_line_is_refused_without_being_split(start):
    text = start + "65 " * 300_000
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="line"):
            coins.parse(text)
        assert tracemalloc.get_traced_memory()[1] < 12 * len(text)  # 200 MB at the limit
    finally:
        tracemalloc.stop()


READERS = [coins.parse, inputs.parse]


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize(
    ("text", "line", "number"),
    [
        ("2\n8 -4 16\n1,500\n", 3, "1,500"),
        ("Title\n2\n8,512,256\n\n1,500; # k\n", 5, "1,500"),
        ("2\n8,-4,16,1,500\n", 2, "1,500"),
        ("2\n4 8,512\n1,001,500\n", 3, "1,001,500"),
        ("2\n8,512,256\n2\n-1,500 4 1\n9\n", 4, "1,500"),
    ],
)
def test_a_comma_that_could_mark_thousands_is_refused(read, text, line, number):
    with pytest.raises(ValueError, match=f"line {line}: the comma in '{number}'"):
        read(text)


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize(
    "text",
    [
        "2\n8,512,256\n1500\n",
        "2\n8,512,256,900\n",
        "2\n4 8,512\n9\n",
        "2\n8,512,256\n2\n1,1,1\n9\n",
        "2\n8 -4 16\n1, 500\n",
        "2\n8 -4 16\n1 500 # not 1,500\n",
        "1,500\n2\n0,512\n1,128\n",
    ],
)
def test_a_comma_with_one_whole_reading_parts_numbers(read, text):
    assert read(text) == read(text.replace(",", " "))


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("gap", ["\n", " ", ","])
def test_reading_stops_at_the_first_map_too_many(read, gap):
    with pytest.raises(ValueError, match="maps"):
        read("1\n" + f"1{gap}" * 1005 + "\nnever read\n")
