"""Whatever is written round the data, it reads as the clean file or is refused for its cause."""

import importlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import checkers
import coins
import fifteen
import puzznic
from checkers.registry import game_named
from tests.games import facts, text

BEFORE = ["Input: ", "n = ", "row 1: ", "x: ", "(a) 1: "]
AFTER = [" top", " // row 1", " # 3 a side", " <- x", "th", ", first"]
LINES = ["Puzzle 3", "# a comment", "Output", "The end"]


@st.composite
def annotated(draw, problem):
    """A clean input, the same with text written in, and the numbers of the lines that have some."""
    clean, lines, marked = draw(st.sampled_from(facts(problem).TYPED)), [], set()
    before, after = (st.sampled_from(["", "", "", *texts]) for texts in (BEFORE, AFTER))
    count = draw(
        st.integers(0, clean.count("\n"))
    )  # remarks on the top lines are the dangerous ones
    for index, line in enumerate([*clean.splitlines(), ""]):
        if draw(st.integers(0, 7)) == 7:
            lines.append(draw(st.sampled_from(LINES)))
            marked.add(len(lines))
        lines.append(draw(before) + line + draw(after) if index < count else line)
        if lines[-1] != line:
            marked.add(len(lines))
    return clean, "\n".join(lines), marked


def readers(problem):
    return importlib.import_module(problem).parse, game_named(problem).read


@pytest.mark.parametrize("problem", checkers.PROBLEMS)
@settings(max_examples=400)
@given(st.data())
def test_remarks_give_the_clean_result_or_are_named(problem, data):
    clean, typed, marked = data.draw(annotated(problem))
    refused = []
    for read in readers(problem):
        try:
            assert read(typed) == read(clean)
        except ValueError as error:
            assert type(error).__name__ == "BadInput"
            assert marked & set(map(int, re.findall(r"line (\d+)", str(error)))), error
            refused.append(error)
    assert len(refused) != 1, "solver and checker agree"


@pytest.mark.parametrize(
    "problem, typed, clean",
    [
        ("fifteen", "3 # side/6 7 8 # top/1 2 3/4 0 5", "3 3/6 7 8/1 2 3/4 0 5"),
        ("fifteen", "1 2 3 # top row/4 0 6/7 5 8", "3 3/1 2 3/4 0 6/7 5 8"),
        ("fifteen", "Puzzle 3/1 2/0 3", "2 2/1 2/0 3"),
        ("coins", "Test 1/2 # n/1 1 1/9 # k", "1 9/2/0 1/1 1"),
        ("coins", "2018 round 5, p = 0.5/1 9/1/0", "1 9/1/0"),
        ("puzznic", "Gym 104609/#####//#...#//#1.1#//#####", "#####/#...#/#1.1#/#####"),
    ],
)
def test_comments_and_titles_are_skipped(problem, typed, clean):
    for read in readers(problem):
        assert read(text(typed)) == read(text(clean))


@pytest.mark.parametrize(
    "problem, typed, message",
    [
        ("fifteen", "1 2 3/4 0 6/7 5 8", "line 1: each row goes on a line of its own"),
        ("fifteen", "F E D C\nB A 9 8\n7 6 5 4\n3 1 2 0", "line 1: 'F E D C' could be data"),
        ("fifteen", "6 7 8 // top\n1 2 3\n4 0 5", "line 1: '6 7 8 // top' could be data"),
        ("fifteen", "Input\n2 3\n1 2 3\n0 4 5\nOutput\n2\nJJ", "line 5: text follows the board"),
        ("fifteen", "2 2\n1 2 top\n0 3", "line 2: 'top' is not .*; a remark goes after #"),
        ("coins", "1 map\n1\n9", "line 1: '1 map' could be data"),
        ("coins", "1 9\n2 is n\n0 1\n1 1", "line 2: '2 is n' has a letter; a remark goes after #"),
        ("coins", "a\n" * 1001, "line 1001: the title is over"),
        ("puzznic", "#### wall\n#11# pair\n####", "line 1: '#### wall' could be data"),
        ("puzznic", text("#####/#1.1#/#####//######/#2..2#/######"), "line 5: a second board"),
        ("puzznic", text("#####/#1.1#/.###.//.###./#2.2#/#####"), "line 5: a second board"),
    ],
    ids=range(11),
)
def test_what_could_be_data_is_refused_with_its_cause(problem, typed, message):
    for read in readers(problem):
        with pytest.raises(ValueError, match=message):
            read(typed)


@pytest.mark.parametrize(
    "solver, parsed",
    [
        *[(puzznic, x) for x in ("#####\n#1.1#\n#####\n", "#", ["1.1"], ["###", "#1"], [1], None)],
        *[(fifteen, x) for x in ([[1, 2], [8, 3]], [[1, 2, 3], [0]], [[1.0, 0]], [], [[]], "1 0")],
        (coins, ([[[0, 1, 1], [1, 1, 1]]], 99)),
        (coins, ([[[1, 1], [1, 1]]], 99)),
        (coins, ([[[0, 1.5], [1, 1]]], 99)),
        (coins, ([[[0, 1], [1, 1]]], 0)),
        (coins, ([], 9)),
        (coins, "1\n200\n"),
    ],
)
def test_solve_refuses_what_parse_could_not_have_given(solver, parsed):
    with pytest.raises(solver.BadInput):
        solver.solve(parsed)


def test_the_cure_for_a_title_like_a_puzznic_row_works():
    board = text("#####/#1.1#/#####")
    for read in readers("puzznic"):
        with pytest.raises(ValueError, match="delete it, or put a space into its run of 5 board"):
            read(f"Room #1234\n{board}")
        assert read(f"Room # 1234\n{board}") == read(board)


@pytest.mark.parametrize("problem", checkers.PROBLEMS)
@pytest.mark.parametrize("blank", ["\n", " \r\n", ",;\r", "#\n", "\n # x\n"], ids=ascii)
def test_thousands_of_blank_lines_are_skipped_and_counted(problem, blank):
    if problem == "puzznic":
        blank = blank.replace("#", "").replace("x", "")
    clean, gap = facts(problem).EXAMPLE[0], blank * 2500
    spaced = gap + clean.replace("\n", "\n" + gap)
    for read in readers(problem):
        assert read(spaced) == read(clean)
        with pytest.raises(ValueError, match=f"line {len(spaced.splitlines()) + 1}:"):
            read(spaced + "The end")
