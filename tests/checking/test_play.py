"""Playing by hand, from a pipe or a file."""

import io
import tracemalloc
from pathlib import Path

import pytest

from checkers import PROBLEMS, check, generate
from checkers.registry import game_named
from checkers.replay.playing import Session
from tests.checking.helpers import EXAMPLES, cli
from tests.games import text


@pytest.fixture
def play(call, monkeypatch):
    def play(problem, typed, *output, data=None, encoding="utf-8"):
        Path("in").write_text(data or EXAMPLES[problem][0])
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text(typed).encode(encoding))))
        status, out, errors = call("play", problem, "in", *output)
        return status, "/".join(" ".join(line.split()) for line in (out + errors).splitlines())

    return play


@pytest.mark.parametrize("problem", PROBLEMS)
def test_an_answer_from_a_pipe_wins_and_is_written(tmp_path, problem):
    data, answer = EXAMPLES[problem]
    (tmp_path / "in").write_text(data)
    assert cli("play", problem, "in", "out", input=answer, cwd=tmp_path).returncode == 0
    assert (tmp_path / "out").read_text() == answer


def test_an_illegal_action_is_explained_and_undo_and_help_work(play):
    typed = "undo/R 4 2/undo/L 2 3/R 3 2/jump/help/L 4 4"
    status, out = play("puzznic", typed, "out", encoding="utf-16")
    assert (status, Path("out").read_text()) == (0, EXAMPLES["puzznic"][1])
    assert "nothing to undo" in out and out.count("/start/1: 2: 3: 4: 5:/1: # # # # #/") == 2
    assert "/3: # 1* # . #/" in out
    assert (
        "illegal: the piece at row 3, column 2 is matched and cannot be moved/illegal: exp" in out
    )
    assert "legal: -, L 4 4." in out and out.endswith("ok 2 actions")


@pytest.mark.parametrize("typed", ["J", "J/quit/J", "-1"])
def test_without_a_win_nothing_is_written(play, typed):
    Path("out").write_text("1\nB")
    assert play("fifteen", typed, "out")[0] == 1
    assert Path("out").read_text() == "1\nB"


def test_letters_play_up_to_an_illegal_one_and_minus_one_can_win(play):
    assert play("fifteen", "JLB/J")[1].endswith("/2/JJ/ok 2 moves")
    assert play("fifteen", "-1", data=text("1 3/2 1 0"))[0] == 0


def test_coins_maps_are_played_in_turn(play):
    data = text("1/2/1 -1 -1/9")
    status, out = play("coins", "===/===/R FARMER/M 0 0 0 1/=/M 0 1 0 0/=", "out", data=data)
    assert "map 1, start: the map is won, and === ends it" in out and "illegal: the map ends" in out
    assert (status, check("coins", data, Path("out").read_text()).cost) == (0, 4)


def test_a_win_that_takes_too_long_says_so(play):
    status, out = play("coins", "=/" * 9 + EXAMPLES["coins"][1])
    assert status == 1 and "the limit T*k = 9" in out


def test_neither_the_input_nor_a_win_is_lost(play):
    assert "will not replace 'in'" in play("fifteen", "JJ", "in")[1]
    status, out = play("fifteen", "JJ", "missing/out")
    assert status == 3 and "/2/JJ/FAIL cannot write" in out


def test_a_rejected_win_replaces_no_answer(play):
    answer = EXAMPLES["coins"][1]
    Path("out").write_text(answer)
    status, out = play("coins", "=/" * 9 + answer, "out")
    assert (status, Path("out").read_text()) == (1, answer)
    assert "'out' keeps the one that it has" in out and "/=/R FARMER/" in out


def test_a_long_play_keeps_few_boards_and_can_be_undone_whole(play):
    game = game_named("fifteen")
    session = Session(game, game.read(generate("fifteen", 1, "two-swaps", rows=20, columns=20)))
    tracemalloc.start()
    assert session.play(["BJ" * 1500]) is None
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3000 * 400 * 8 / 4  # a quarter of what a board for each move would take
    assert play("fifteen", "JB" * 250 + "/undo" * 499 + "/J")[1].endswith("/2/JJ/ok 2 moves")
