"""The parser skips a title, and says why a file is not a board."""

import pytest

import puzznic

CLEAN = "#####\n#1.1#\n#####\n"


@pytest.mark.parametrize(
    "title", ["Level 1", "# a comment\n\n# and more", "\udcd3\udcf0 1"], ids=ascii
)
def test_a_title_is_skipped(title):
    assert puzznic.parse(f"{title}\n{CLEAN}") == puzznic.parse(CLEAN)


@pytest.mark.parametrize(
    ("text", "cause", "cure"),
    [
        (" \n\n", "the input is empty", ""),
        ("3 5\n" + CLEAN, "line 1: ", "no size line"),
        ("7\n" + CLEAN, "line 1: ", "no size line"),
        ("#####\n#1 1#\n#####", "line 2: a row has no spaces", "write . for an empty cell"),
        ("#####\n#A.A#\n#####", "line 2: '#A.A#' has a letter", "1 to 9"),
        ("A.A\nBAB", "line 1: 'A.A' has a letter, as do all", "1 to 9"),
        ("#####\n#0.0#\n#####", "line 2: '0' is not", "1 to 9"),
        ("#####\n\n#1.1##\n#####", "line 3: the row is 6 wide, the first 5", ""),
        ("#####\r\r\n#1.1##\r\r\n", "line 2: the row is 6 wide", ""),
        ("#" * 17, "line 1: the board is over the limit of 16x16", ""),
        ("#\n" * 17, "line 17: the board is over the limit of 16x16", ""),
        ("##.##\n#1.1#\n#####", "line 2: the room is open: the piece in column 2", "wall of #"),
        ("1.1", "line 1: the room is open", "wall of #"),
        ("121\n212", "line 1: ", "top wall"),
    ],
)
def test_bad_input_is_named(text, cause, cure):
    with pytest.raises(ValueError) as error:
        puzznic.parse(text)
    assert str(error.value).startswith(cause) and cure in str(error.value)
