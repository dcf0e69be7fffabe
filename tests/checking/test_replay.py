"""Replay as text, and the page as a file. tests/browser runs the page."""

from pathlib import Path

import pytest

from checkers import PROBLEMS
from tests.checking.helpers import EXAMPLES, text


@pytest.fixture
def replay(call):
    def replay(problem, *options, data=None, answer=None):
        Path("in").write_text(data or EXAMPLES[problem][0])
        Path("out").write_text(EXAMPLES[problem][1] if answer is None else answer)
        status, out, errors = call("replay", problem, "in", "out", *options)
        return status, "/".join(" ".join(line.split()) for line in (out + errors).splitlines())

    return replay


def test_puzznic_shows_falling_and_vanishing(replay):
    status, out = replay("puzznic")
    assert status == 0
    assert "step 1: L 2 3/# # # # #/# 1v . . #/" in out
    assert "step 2: L 4 4/# # # # #/# . . . #/# 1* # . #/# 1* 1* . #/" in out
    assert out.endswith("/# . . . #/# # # # #//ok 2 actions")


def test_cells_keep_their_columns_from_step_to_step(call):
    for name, content in zip(("in", "out"), EXAMPLES["puzznic"]):
        Path(name).write_text(content)
    lines = call("replay", "puzznic", "in", "out")[1].splitlines()
    assert len({line for line in lines if line.split() == ["#"] * 5}) == 1


def test_coins_shows_units_loads_and_the_base(replay):
    out = replay("coins")[1]
    assert "step 1: end of the round, 0 coins at the base/B0 F10:$6/T:. #1/" in out
    assert "step 3: end of the round, 16 coins at the base/F0:B16 ./T:. #1/" in out


@pytest.mark.parametrize("option, steps", [("1", "1"), ("0-1", "01"), ("1-", "12"), ("2-9", "2")])
def test_a_step_or_a_range(replay, option, steps):
    out = replay("fifteen", "--step", option)[1]
    assert "".join(part[0] for part in out.split("/step ")[1:]) == steps


def test_a_choice_of_map(replay):
    out = replay("coins", "--map", 2, data=text("1/2/-1 -2 -4/9"), answer=text("===/==="))[1]
    assert "map 2, step 0: start, 200 coins at the base/B200 #1/#2 #4" in out
    assert "map 1" not in out


@pytest.mark.parametrize(
    "problem, answer, ending",
    [
        ("puzznic", "L 2 3/R 3 2", "# [1*] # . #/# 1* . 1 #/# # # # #//wrong answer line 2"),
        ("fifteen", "3/JLJ", "step 1: J slides tile 4/1 2 3/4 [.] 5//wrong answer move 2"),
        ("fifteen", "3/JxJ", "step 1: J slides tile 4/1 2 3/4 . 5//wrong output format line 2"),
        ("coins", "=/R FARMER/M 0 0 1 0", "/F0:B100 $16/[#8] #1//wrong answer line 3, map 1"),
        ("coins", "", "/B200 $16/#8 #1//wrong output format line 1"),
    ],
)
def test_a_wrong_answer_plays_up_to_the_fault(replay, problem, answer, ending):
    assert ending in replay(problem, answer=text(answer))[1]


@pytest.mark.parametrize(
    "options, message",
    [
        ("--step 3", "ends at step 2"),
        ("--step 2-1", "a step or a range"),
        ("--map 2", "no map 2"),
        ("--html out", "would overwrite"),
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
    assert "ok 2 moves (too long" in out


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_page_stands_alone_and_escapes_text(replay, problem):
    assert replay(problem, "--html", "page", answer="</script><b>$film")[0] == 0
    page = Path("page").read_text()
    assert "&lt;/script&gt;&lt;b&gt;$film" in page
    assert not [word for word in ("<b>", "src=", "href=", "http:", "https:") if word in page]
