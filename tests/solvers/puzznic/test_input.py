"""The parser: it agrees with the checker's on what is a board, and says why a file is not."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import puzznic
from checkers.core.text import MAX_INPUT, decode
from checkers.puzznic import inputs
from checkers.puzznic.stored import boards

EASY = boards("easy")
CLEAN = "#####\n#1.1#\n#####\n"
SCRAPS = [*"##..1190x,; \t\r\n\n\x1a\x0c\x00\xa0\ufeff\u0661", "#######\n", "a title\n", "\r\n", ""]


def read(parse, text):
    try:
        return parse(text)
    except ValueError as error:
        assert str(error).isascii() and str(error).isprintable()
        return None


def mutated_file(rng):
    chars = list(inputs.render(rng.choice(EASY).board))
    for _ in range(rng.randint(1, 2)):
        at = rng.choice([0, -1, rng.randrange(len(chars))])
        chars[at] = rng.choice(SCRAPS) + rng.choice(["", chars[at]])
    return "".join(chars).encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


def agreed_board(data):
    """The board that solver and checker both read, or None if both refuse the file."""
    ours = read(lambda d: puzznic.parse(d.decode(json.detect_encoding(d), "surrogateescape")), data)
    assert ours == read(lambda d: inputs.parse(decode(d, MAX_INPUT)), data), data
    return ours


@given(st.randoms(use_true_random=False))
def test_solver_and_checker_read_a_mutated_file_alike(rng):
    agreed_board(mutated_file(rng))


def test_the_mutations_reach_good_and_bad_files():
    outcomes = [agreed_board(mutated_file(Random(seed))) for seed in range(1500)]
    assert 300 < outcomes.count(None) < 1200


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
