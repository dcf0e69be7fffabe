"""Replay as text, and the page as a file. tests/browser runs the page."""

import re
import shlex
import sys
from pathlib import Path

import pytest

from checkers import PROBLEMS
from tests.checking.helpers import EXAMPLES
from tests.games import facts, text


@pytest.fixture
def replay(call):
    def replay(problem, *options, data=None, answer=None):
        Path("in").write_text(data or EXAMPLES[problem][0])
        Path("out").write_text(EXAMPLES[problem][1] if answer is None else answer)
        status, out, errors = call("replay", problem, "in", "out", *options)
        return status, "/".join(" ".join(line.split()) for line in (out + errors).splitlines())

    return replay


def pictures(out):
    return [block for block in out.split("//") if re.match(r"(map \d+, )?(step|round) \d", block)]


def test_puzznic_shows_falling_and_vanishing(replay):
    status, out = replay("puzznic")
    assert status == 0
    assert "step 1: L 2 3 on line 1/# # # # #/# 1v< . . #/" in out
    assert "step 1: L 2 3 on line 1, then 1 piece drops/# # # # #/# . . . #/# 1*< # . #/" in out
    assert "step 2: L 4 4 on line 2/# # # # #/# . . . #/# 1* # . #/# 1* 1*< . #/" in out
    assert "step 2: L 4 4 on line 2, then 3 pieces vanish/" in out
    assert out.endswith(
        "/# . . . #/# # # # #//2 moves and 0 passes clear 3 of 3 pieces.//ok 2 actions"
    )


def test_puzznic_tells_a_drop_whose_support_vanishes(replay):
    out = replay("puzznic", data=text("#####/#2..#/#1.1#/#####"), answer="L 3 4")[1]
    assert "line 1, then 2 pieces vanish, 1 piece drops as its support vanishes/" in out


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_legend_explains_the_notation(replay, problem):
    assert facts(problem).NOTATION in replay(problem)[1].partition("//")[0]


def test_cells_keep_their_columns_from_step_to_step(call):
    for name, content in zip(("in", "out"), EXAMPLES["puzznic"]):
        Path(name).write_text(content)
    lines = call("replay", "puzznic", "in", "out")[1].splitlines()
    assert len({line for line in lines if line.split() == ["#"] * 5}) == 1


def test_coins_shows_units_loads_and_the_base(replay):
    out = replay("coins")[1]
    assert "line 5: =/B0 F10:$6/T:. #1/" in out
    assert "line 8: =/F0:B16 ./Tz:. #1/" in out


def test_a_round_lists_its_commands_by_their_lines_in_the_file(replay):
    out = replay("coins", "--step", 3, answer="\n\n" + EXAMPLES["coins"][1])[1]
    assert "//round 3: 16 coins at the base/line 9: M 0 1 0 0 line 10: =/F0" in out


@pytest.mark.parametrize("option, steps", [("1", "1"), ("0-1", "01"), ("1-", "12"), ("2-9", "2")])
def test_a_step_or_a_range(replay, option, steps):
    out = replay("fifteen", "--step", option)[1]
    assert "".join(part[0] for part in out.split("/step ")[1:]) == steps


def test_a_choice_of_map(replay):
    out = replay("coins", "--map", 2, data=text("1/2/-1 -2 -4/9"), answer=text("===/==="))[1]
    assert "map 2, round 0: start, 200 coins at the base/B200 #1/#2 #4" in out
    assert "map 1" not in out


@pytest.mark.parametrize(
    "problem, answer, caption, cells",
    [
        ("puzznic", "L 2 3//R 3 2", "step 2: 'R 3 2' on line 3: the piece at", "# [1*] # . #"),
        ("puzznic", "L 2 3/X", "step 2: line 2: expected", "# 1* # . #"),
        ("puzznic", "-", "step 1: line 1: the answer ends with 3 pieces", "# . [1] . #"),
        ("fifteen", "3/JLJ", "step 2: L takes the blank over the bottom", "4 [.] 5"),
        ("fifteen", "3/JxJ", "step 2: 'x' is not B, F, J or L", "4 . 5"),
        ("fifteen", "3/JJ", "step 2: line 2: 3 moves announced, but 2 given", "4 5 ."),
        ("fifteen", "1/J", "step 1: after move 1: the goal is not reached", "4 [.](5)"),
        ("fifteen", "2/J", "step 1: line 2: 2 moves announced, but 1 given; and after", "4 [.](5)"),
        ("fifteen", "", "step 0: the answer is empty: the solver printed nothing", ". 4 5"),
        ("puzznic", "", "step 0: the answer is empty: the solver printed nothing", "# . 1 . #"),
        ("fifteen", "-1", "step 0: '-1' on line 1: the answer is -1, but", ". 4 5"),
        ("coins", "=/R FARMER/M 0 0 1 0", "round 2: 'M 0 0 1 0' on line 3: a farmer", "[#8] #1"),
        ("coins", "===", "round 1: '===' on line 1: the map ends with 16", "B200 [$16]"),
        ("coins", "=", "round 2: line 1, map 1, round 2: the answer ends", "B200 $16"),
        ("coins", "", "round 0: line 1, map 1, round 1: the answer is empty", "B200 $16"),
        (
            "coins",
            "R FARMER/M 0 0 0 1/=/=/M 0 1 0 0/=/===/=",
            "round 4: line 8: unexpected '='",
            "F0:B116 .",
        ),
    ],
)
def test_the_last_picture_names_the_fault(replay, problem, answer, caption, cells):
    *legal, last = pictures(out := replay(problem, answer=text(answer))[1])
    assert last.startswith(caption.replace(":", ", the fault:", 1))
    assert cells in last.split("/")
    assert "fault" not in "".join(legal)
    assert bool(legal) != (" 0: " in caption), "the start is shown once"
    verdict = out.rpartition("//")[2]
    assert verdict.startswith("wrong") and ("; and " in verdict) == ("; and" in caption)


def test_an_illegal_move_is_named_though_the_verdict_blames_the_count(replay):
    out = replay("fifteen", answer=text("4/JLJ"))[1]
    assert "step 2, the fault: L takes" in out
    assert "4 moves announced, but 3 given; and move 2: L takes the blank" in out


def test_an_answer_that_is_no_text_is_not_called_empty(call):
    Path("in").write_text(EXAMPLES["coins"][0])
    Path("out").write_bytes("===".encode("utf-16")[:-1])
    out = call("replay", "coins", "in", "out")[1]
    assert "the fault: the file is not text" in out and "is empty" not in out


def test_a_right_minus_one_says_why_nothing_moves(replay):
    assert "is unsolvable, so" in replay("fifteen", data=text("1 3/2 1 0"), answer="-1")[1]


def headings(out):
    return [block.partition(":")[0] for block in pictures(out)]


def test_only_the_rounds_round_a_fault(replay):
    out = replay("coins", "--fault", answer="=\n" * 500 + "M 0 0 0 1")[1]
    assert headings(out) == ["round 498", "round 499", "round 500", "round 501, the fault"]


def test_a_slow_plan_is_at_fault_where_it_passes_the_limit(replay):
    slow = {"data": text("3 2/1/0/1/0/1/0"), "answer": text("=/=/=/===/=/=/=/=/===/===")}
    out = replay("coins", "--fault", **slow)[1]
    assert "wrong answer line 7, map 2, round 3: the limit" in out
    assert headings(out)[-3:] == ["map 2, round 2", "map 2, round 3, the fault", "map 2, round 4"]
    assert headings(replay("coins", "--fault", "--map", 3, **slow)[1])[-1] == "map 3, round 1"


FETCH = "R FARMER/M 0 0 0 1/=/=/"


@pytest.mark.parametrize(
    "ending", ["===", "", "M 0 1 0 0/=/===", "=/" * 200], ids=["lost", "cut", "slow", "endless"]
)
def test_a_stalled_game_is_at_fault_where_it_last_got_on(replay, monkeypatch, ending):
    monkeypatch.setattr("checkers.core.film.MAX_FRAMES", 100)
    answer = text(FETCH + "=/" * 50 + ending)
    out = replay("coins", "--fault", data=text("1 30/2/0 16/-8 -1"), answer=answer)[1]
    assert headings(out) == ["round 0", "round 1", "round 2, the fault", "round 3"]
    assert "the fault: nothing is mined, dug or delivered from here to round " in out


def test_the_offending_line_is_listed_and_no_legal_line_is_blamed(replay):
    assert (
        "/line 2: R FARMER line 3: M 0 0 1 0/" in replay("coins", answer=facts("coins").ILLEGAL)[1]
    )
    out = replay("coins", "--fault", data=text("1 3/2/0 16/-8 -1"))[1]
    assert "round 4, the fault: the limit T*k = 3 is passed here" in out


def test_the_account_of_a_coins_map(replay):
    second = "R FARMER/M 0 0 1 0/=/M 1 0 0 0/=/M 0 0 1 0/=/=/=/M 0 1 0 0/=/==="
    out = replay(
        "coins", data=text("1 9/2/0 16/1 -1"), answer=text(f"R FARMER/M 0 0 0 1/{second}")
    )[1]
    assert "//Rounds: 7, last recruit: 1, last coin mined: 2, last delivery: 6./" in out
    assert "14 rounds: 21% mining, 21% walking, 21% waiting, 36% parked.//ok" in out


def test_the_account_of_a_sliding_answer(replay):
    out = replay("fifteen", answer=text("6/FLJBJJ"))[1]
    assert "//Manhattan sum at the start: 2. Moves: 6, 3.00 times as many./" in out
    assert "/Moves that took a tile away from home: 2. Undone at once: 3.//" in out


def test_an_unsolvable_board_is_no_crash(call):
    Path("in").write_text(text("#####/#1#1#/#####"))
    status, out, _ = call("replay", "puzznic", "in")
    assert (status, out.splitlines()[-1]) == (0, "no answer to replay: the board is unsolvable")
    assert out.count("step 0") == 1 and "fault" not in out


def test_without_a_fault_the_last_steps_are_shown(replay):
    out = replay("fifteen", "--fault", answer=text("6/JBJBJJ"))[1]
    assert headings(out) == ["step 3", "step 4", "step 5", "step 6"]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_without_an_output_our_solver_answers(call, problem):
    Path("in").write_text(EXAMPLES[problem][0])
    status, out, _ = call("replay", problem, "in")
    assert (status, out.splitlines()[-1][:3]) == (0, "ok ")


@pytest.mark.parametrize(
    "code, verdict",
    [
        ("print(1, 'J', sep=chr(10))", "wrong answer after move 1: "),
        ("print(1, 'J', sep=chr(10)); exit(7)", "RE exit status 7; what it wrote: wrong answer"),
    ],
)
def test_another_solver_is_shown_as_far_as_it_wrote(call, code, verdict):
    Path("in").write_text(EXAMPLES["fifteen"][0])
    solver = shlex.join([sys.executable, "-c", code])
    status, out, _ = call("replay", "fifteen", "in", "--solver", solver, "--streams")
    assert (status, "J slides tile 4" in out) == (0, True)
    assert out.splitlines()[-1].startswith(verdict)


def test_options_may_stand_before_the_output(call):
    for name, content in zip(("in", "out"), (EXAMPLES["fifteen"][0], "-1")):
        Path(name).write_text(content)
    assert "can be solved" in call("replay", "fifteen", "in", "--html", "page", "out")[1]


@pytest.mark.parametrize(
    "options, message",
    [
        ("--step 3", "ends at step 2"),
        ("--step 2-1", "a step or a range"),
        ("--map 2", "no map 2"),
        ("--solver true", "either OUTPUT or --solver"),
        ("--html out", "will not replace 'out'"),
        ("--html missing/page", "cannot write 'missing/page'"),
        ("--html page --step 1", "not for --html"),
    ],
)
def test_bad_usage(replay, options, message):
    status, out = replay("fifteen", *options.split())
    assert status == 3
    assert message in out
    assert Path("out").read_text() == EXAMPLES["fifteen"][1]


def test_a_page_on_standard_output(call):
    for name, content in zip(("in", "k\xe9t"), EXAMPLES["fifteen"]):
        Path(name).write_text(content)
    status, out, _ = call("replay", "fifteen", "in", "k\xe9t", "--html", "-")
    assert (status, out[:15], out[-8:]) == (0, "<!DOCTYPE html>", "</html>\n")
    assert out.isascii() and "<h1>fifteen: k&#233;t</h1>" in out


def test_an_endless_replay_is_cut_but_still_judged(replay, monkeypatch):
    monkeypatch.setattr("checkers.core.film.MAX_FRAMES", 2)
    out = replay("fifteen")[1]
    assert "step 1" in out and "step 2" not in out
    assert "step 1: the replay is cut here" in out
    assert "ok 2 moves (too long" in out


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_page_stands_alone_and_escapes_text(replay, problem):
    assert replay(problem, "--html", "page", answer="</script><b>$film")[0] == 0
    page = Path("page").read_text()
    assert "&lt;/script&gt;&lt;b&gt;$film" in page
    assert not [word for word in ("<b>", "src=", "href=", "http:", "https:") if word in page]
