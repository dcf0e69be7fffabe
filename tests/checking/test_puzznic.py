from functools import reduce

import pytest

from checkers import State, check, generate, start, validate
from checkers.puzznic import stored
from checkers.puzznic.inputs import parse
from checkers.puzznic.rules import pieces, step
from checkers.puzznic.search import can_clear
from tests.games import text

FLAT = "#####/#1.1#/#####"
LEDGE = "#####/#1..#/##..#/#...#/#..1#/#####"


@pytest.mark.parametrize(
    "board, answer, cost",
    [
        ("#####/#.41#/#432#/#321#/#####", "L 2 3/L 2 4/L 3 3/L 3 3/L 3 4/R 4 2", 6),
        ("######/#1.###/##.###/#1..1#/##.###/######", "R 2 2/-/-/L 4 5/R 4 2", 5),
        ("#####/#.1.#/#.#.#/#1.1#/#####", "L 2 3/L 4 4", 2),
        ("####/#.1#/#.##/#..#/#..#/##1#/####", "L 2 3/-/-/R 5 2", 4),
        (FLAT, "R 2 2/-/-", 3),
        (FLAT, "-/" * 999 + "R 2 2", 1000),
        ("####/#11#/####", "-", 1),
        ("..", "", 0),
    ],
    ids=range(8),
)
def test_right_answers(board, answer, cost):
    report = check("puzznic", text(board), text(answer))
    assert (report.verdict, report.cost) == ("AC", cost)


@pytest.mark.parametrize(
    "board, answer, verdict, message",
    [
        (FLAT, "R 0 2", "WA", "line 1: row 0, column 2 is off the board"),
        (FLAT, "R -1 2", "WA", "off the board"),
        (FLAT, "R 2 6", "WA", "off the board"),
        (FLAT, "-//R 2 3", "WA", "line 3: there is no piece at row 2, column 3"),
        (FLAT, "R 2 1", "WA", "no piece"),
        (FLAT, "R 2 2/L 2 4", "WA", "line 2: there is no piece"),
        (FLAT, "L 2 2", "WA", "the target, row 2, column 1, is not empty"),
        ("#######/#12.21#/#######", "R 2 2", "WA", "is not empty"),
        (LEDGE, "R 2 2/R 3 3", "WA", "line 2: the piece at row 3, column 3 is falling"),
        ("####/#1.#/#2.#/#..#/####", "R 2 2", "WA", "is falling"),
        ("#####/#11.#/#####", "R 2 3", "WA", "is matched"),
        (LEDGE, "R 2 2/-/-", "WA", "line 3: the answer ends with 2 pieces left"),
        (FLAT, "R 2 2" + "/-" * 1000, "WA", "line 1001: the answer has over 1000 actions"),
        (FLAT, "", "PE", "empty: the solver printed nothing; the board can be cleared"),
        ("#####/#1#1#/#####", "", "PE", "printed nothing; the board is unsolvable"),
        ("#####/#1#1#/#####", "-", "WA", "column 2; the board is unsolvable"),
        (FLAT, "U 2 2", "PE", "line 1: expected"),
        (FLAT, "R 2", "PE", "expected"),
        (FLAT, "R 2 2 2", "PE", "expected"),
        (FLAT, "R 2 x", "PE", "'x' is not a whole number"),
    ],
    ids=range(20),
)
def test_each_broken_rule(board, answer, verdict, message):
    report = check("puzznic", text(board), text(answer))
    assert report.verdict == verdict
    assert message in report.message


def test_a_piece_moved_over_a_hole_does_not_match():
    board = ("#####", "#1.1#", "##.##", "#####")
    assert step(board, ("R", 2, 2)) == ("#####", "#..1#", "##1##", "#####")


def test_the_late_reading_delays_a_piece_above_a_vanished_one():
    board = ("#####", "#..2#", "#1.1#", "#####")
    assert step(board, ("R", 3, 2)) == ("#####", "#...#", "#..2#", "#####")
    assert step(board, ("R", 3, 2), late=True) == ("#####", "#..2#", "#...#", "#####")


def test_an_answer_for_the_late_reading_is_told_so():
    # The upper 2 loses its support. Only if it hangs for a cycle can the other get under it.
    board = text("######/#..2.#/#1.12#/######")
    report = check("puzznic", board, text("R 3 2/L 3 5"))
    assert report.verdict == "WA" and "right under the late reading" in report.message
    assert "late" not in check("puzznic", board, text("R 3 2/R 3 5")).message


@pytest.mark.parametrize(
    "board, message",
    [
        ("", "empty"),
        ("#####/#a.a#/#####", "line 2: '#a.a#' has a letter; .* digits 1 to 9"),
        ("#####/#1 1#/#####", r"line 2: .* write \. for an empty cell"),
        ("3 5/" + FLAT, "line 1: .* no size line"),
        ("5/" + FLAT, "line 1: .* no size line"),
        ("#####/#0.0#/#####", "line 2: '0' is not"),
        ("#####/#1.1##/#####", "line 2: the row is 6 wide"),
        ("##.##/#1.1#/#####", "line 2: the room is open"),
        ("1.1/###", "the room is open: .* outer wall"),
        ("#" * 17, "16x16"),
        ("#/" * 17, "16x16"),
    ],
)
def test_bad_input(board, message):
    with pytest.raises(ValueError, match=message):
        check("puzznic", text(board), "-")


@pytest.mark.parametrize(
    "board, message",
    [
        ("########/#1....1#/########", "over 7x7"),
        ("###/#.#/###", "no piece"),
        ("######/#1.12#/######", "colour 2 has only one"),
        ("...../" + FLAT, "row 1 has only empty"),
        ("#####/#1.1#/#.###/#####", "falling"),
        ("####/#11#/####", "touches"),
    ],
)
def test_only_the_validator_holds_to_the_guarantees(board, message):
    check("puzznic", text(board), "-")
    with pytest.raises(ValueError, match=message):
        validate("puzznic", text(board))


def test_hard_boards_are_stored_ones_mirrored_and_recoloured():
    def pattern(board):
        first_seen = list(dict.fromkeys(pieces(board).values()))
        return "/".join(board).translate({ord(x): str(i) for i, x in enumerate(first_seen)})

    kept = [entry.board for entry in stored.boards("hard") + stored.boards("bred")]
    straight = set(map(pattern, kept))
    mirrored = {pattern([row[::-1] for row in board]) for board in kept}
    drawn = {parse(generate("puzznic", seed, "hard")) for seed in range(30)}
    patterns = set(map(pattern, drawn))
    assert patterns <= straight | mirrored and patterns & straight and patterns & mirrored
    assert len(drawn - set(kept)) == 30


@pytest.mark.parametrize("group", stored.GROUPS)
def test_the_stored_boards_keep_to_the_statement(group):
    assert stored.boards(group)
    for entry in stored.boards(group):
        validate("puzznic", "\n".join(entry.board))


def test_a_scene_is_an_easy_board_with_legal_actions():
    for board, actions in stored.scenes():
        validate("puzznic", "\n".join(board))
        assert can_clear(board)
        reduce(State.after, actions, start("puzznic", "\n".join(board)))


def test_the_plain_search_tells_solvable_from_not():
    assert can_clear(parse(text(LEDGE))) is True
    assert can_clear(parse(text("#####/#1#1#/#####"))) is False
    assert can_clear(parse(text("#######/#12.12#/#######"))) is False


@pytest.mark.parametrize("seed", range(2))
def test_kinds_probe_what_they_say(seed):
    def board(kind):
        return parse(generate("puzznic", seed, kind))

    colours = list(pieces(board("odd-counts")).values())
    assert all(colours.count(colour) % 2 for colour in colours)
    assert board("irregular")[0][0] == "."
    assert len(set(pieces(board("random")).values())) > 1
    timing = board("mid-fall")
    assert (can_clear(timing), can_clear(timing, patient=True)) == (True, False)
