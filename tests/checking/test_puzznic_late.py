"""`puzznic-late`: the same game under the late reading, in every tool."""

import io
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import given

import checkers
from checkers.puzznic.inputs import parse
from checkers.strategies import plays
from tests.checking.helpers import reference
from tests.games import text
from tests.reference import puzznic_plain as plain

LATE = "puzznic-late"
# The upper 2 loses its support. If it hangs for a cycle, the other can get under it.
BOARD = text("######/#..2.#/#1.12#/######")
ANSWERS = {"puzznic": text("R 3 2/-"), LATE: text("R 3 2/L 3 5")}


@pytest.mark.parametrize(
    "game, other, reading", [("puzznic", LATE, "late"), (LATE, "puzznic", "literal")]
)
def test_an_answer_that_fits_one_reading_is_told_so(game, other, reading):
    own, foreign = (checkers.check(game, BOARD, ANSWERS[name]) for name in (game, other))
    assert own.ok and own.message == f"2 actions, which would fail under the {reading} reading"
    assert foreign.verdict == "WA" and f"right under the {reading} reading" in foreign.message
    assert checkers.check(game, BOARD, text("R 3 2/-/-")).message == "3 actions"


def test_a_state_keeps_its_reading():
    assert checkers.start(LATE, BOARD).after("R 3 2").falling == {(1, 3)}
    assert checkers.start("puzznic", BOARD).after("R 3 2").falling == set()
    assert checkers.start(LATE, BOARD) != checkers.start("puzznic", BOARD)
    assert checkers.PROBLEMS == ("puzznic", "fifteen", "coins")


def test_the_commands_take_it(call, monkeypatch):
    Path("in").write_text(BOARD)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(ANSWERS[LATE].encode())))
    assert call("play", LATE, "in", "out")[0] == call("check", LATE, "in", "out")[0] == 0
    assert call("validate", LATE, "in")[0] == 0
    assert "on line 1, then 2 pieces vanish\n" in call("replay", LATE, "in", "out")[1]


def test_ours_plays_late_and_a_literal_solver_fails_the_probe(call):
    line = "judge", LATE, "--only", "*hangs*", "--time-limit", 60
    assert call(*line)[0] == 0
    status, out, _ = call(*line, "--solver", reference("puzznic_plain"))
    assert status == 1 and "right under the literal reading" in out
    assert f"checkers replay {LATE} " in out


def test_stress_shrinks_to_a_board_that_can_be_cleared_late(call):
    assert call("stress", LATE, "--solver", "echo -", "--runs", 1)[0] == 1
    assert plain.breadth_first(parse(Path(f"failures/{LATE}-1/stress.in").read_text()), late=True)


@pytest.mark.parametrize("kind", ["random", "odd-counts", "irregular", "mid-fall"])
def test_generated_boards_can_be_cleared_late(kind):
    for seed in range(3):
        board = parse(checkers.generate(LATE, seed, kind, pieces=6))
        assert plain.breadth_first(board, late=True)
        assert kind != "mid-fall" or not plain.breadth_first(board, late=True, patient=True)


@given(plays(LATE))
def test_plays_are_legal_under_it(play):
    data, actions = play
    state = reduce(checkers.State.after, actions, checkers.start(LATE, data))
    assert checkers.check(LATE, data, "\n".join(actions)).ok == state.won
