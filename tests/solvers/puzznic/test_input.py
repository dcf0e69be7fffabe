"""The parser: it agrees with the checker's on what is a board, and says why a file is not."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import puzznic
from checkers.core import text as checker_text
from checkers.puzznic import inputs

CLEAN = "#####\n#1.1#\n#####\n"
SCRAPS = [*"#.190x \t\r\n\x1a\x0c\x00\xa0\ufeff\u0661", "#####\n", "#1.1#\n", "\r\n", ""]


def read(parse, decode, data):
    try:
        return parse(decode(data))
    except ValueError as error:
        assert str(error).isascii() and str(error).isprintable()
        return None


def assert_agreement(data):
    theirs = read(inputs.parse, lambda d: checker_text.decode(d, checker_text.MAX_INPUT), data)
    assert read(puzznic.parse, puzznic.decode, data) == theirs


@settings(max_examples=100)
@given(st.binary(max_size=40))
def test_any_bytes_are_read_as_the_checker_reads_them(data):
    assert_agreement(data)


@settings(max_examples=300)
@given(
    st.lists(st.tuples(st.integers(0, len(CLEAN) - 1), st.sampled_from(SCRAPS), st.booleans())),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_a_damaged_board_is_read_as_the_checker_reads_it(edits, encoding):
    chars = list(CLEAN)
    for index, scrap, keep in edits[:3]:
        chars[index] = scrap + chars[index] * keep
    assert_agreement("".join(chars).encode(encoding))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n\n", "the input is empty"),
        ("level 1\n" + CLEAN, "line 1: 'l' is not #, . or a colour 1 to 9"),
        ("#####\n#1 1#\n#####", "line 2: ' ' is not"),
        ("#####\n#0.0#\n#####", "line 2: '0' is not"),
        ("#####\n\n#1.1##\n#####", "line 3: the row is 6 wide, the first 5"),
        ("#" * 17, "line 1: the board is over the limit of 16x16"),
        ("#\n" * 17, "line 17: the board is over the limit of 16x16"),
        ("##.##\n#1.1#\n#####", "line 2: the room is open: the piece in column 2"),
        ("11", "line 1: the room is open"),
    ],
)
def test_bad_input_is_named(text, message):
    with pytest.raises(ValueError) as error:
        puzznic.parse(text)
    assert str(error.value).startswith(message)
