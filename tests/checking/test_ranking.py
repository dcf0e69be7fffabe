"""Several solvers at once, a duel of two, and saved runs in their place."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

from tests.games import text

SAMPLE = Path(__file__).with_name("saved") / "format-1.json"
WASTE = {  # the rounds that each solver wastes on 1, 2 and 3 empty maps; None is a wrong answer
    "best.py": [0, 0, 3],
    "slow.py": [1, 2, 0],
    "fails.py": [0, None, 0],
}
CASES = "coins", "--cases", "cases", "--time-limit", 60


@pytest.fixture(autouse=True)
def files(tmp_path):
    for folder in "cases", "mine":
        (tmp_path / folder).mkdir()
    for maps in 1, 2, 3:
        (tmp_path / f"cases/{maps}.in").write_text(text(f"{maps} 9" + "/1/0" * maps))
    for name, waste in WASTE.items():
        code = f"n = int(input()[0]); w = {waste}[n - 1]; "
        code += "print('=\\n' * (w or 0) + '===\\n' * n * (w != None))"
        (tmp_path / "mine" / name).write_text(code)


def scoreboard(out):
    return [line.split()[:6] for line in out.partition("\n\n")[2].splitlines()[1:-1]]


def test_a_folder_is_ranked_and_one_that_does_not_compile_stops_nobody(call):
    Path("mine/broken.py").write_text("def")
    Path("mine/notes.txt").touch()
    status, out, errors = call("judge", *CASES, "--solver", "mine")
    assert (status, errors.splitlines()[0]) == (1, "'mine/broken.py' does not compile:")
    assert out.splitlines()[1].split() == ["1", "1", "CE", "1", "2"]
    assert scoreboard(out) == [
        ["mine/best.py", "3/3", "-", "83.33", "2", "7"],
        ["mine/fails.py", "2/3", "-", "66.67", "2", "4"],
        ["mine/slow.py", "3/3", "-", "66.67", "1", "5"],
        ["mine/broken.py", "CE", "-", "0.00", "0", "-"],
    ]
    assert [path.name for path in Path("failures").iterdir()] == ["coins-mine_fails.py-1"]
    assert "\n  mine/fails.py: line 1" in out and "--solver mine/fails.py" in out


def test_an_answer_that_costs_nothing_scores_in_full(call):
    line = "fifteen", "--only", "solved-1x1", "--streams", "--solver", "echo 0", "--solver", "ours"
    status, out, _ = call("judge", *line)
    assert status == 0 and out.count(" 100.00 ") == 2


def test_a_duel_covers_the_cases_that_both_solved(call):
    status, out, _ = call("judge", *CASES, "--solver", "mine/best.py", "--against", "mine/fails.py")
    *_, title, ratio, noise, most, replay = out.splitlines()
    assert (status, title) == (0, "against mine/fails.py: 2 of 3 accepted, 1 PE")
    assert ratio.endswith(
        "2 cases that both solved, mine/best.py takes 7 rounds to 4, a ratio of 1.7500"
    )
    assert (
        noise
        == "  wins 0, losses 1, ties 1; mean difference +1.50 rounds a case, standard error 1.50"
    )
    assert most == "  3: 6 to 3"
    assert call(*shlex.split(replay)[4:])[1].startswith("ok 6 rounds")
    assert Path("3.html").exists() and not Path("failures").exists()


def test_a_generated_case_that_differs_is_saved_for_its_replay(call):
    line = "--seeds", 5, "--maps", 1, "--side", 1, "--solver", "mine/slow.py", "--against", "ours"
    replay = call("judge", "coins", *line)[1].splitlines()[-1]
    assert call(*shlex.split(replay)[4:])[1].startswith("ok 2 rounds")


def test_a_saved_run_stands_for_its_solver_and_is_matched_by_input(call):
    Path("old.json").write_text(
        call("judge", *CASES, "--solver", "mine/slow.py", "--json")[1], "utf-16"
    )
    Path("mine/slow.py").unlink()
    Path("cases/1.in").unlink()
    Path("cases/renamed.in").write_bytes(b"1, 9\r\n1\r\n0")
    out = call("judge", *CASES, "--solver", "mine/best.py", "--solver", "old.json")[1]
    assert scoreboard(out)[0] == ["mine/best.py", "3/3", "-", "83.33", "2", "9"]
    assert scoreboard(out)[1] == ["old.json", "3/3", "-", "66.67", "1", "9"]
    assert (
        "wins 2, losses 1"
        in call("judge", *CASES, "--solver", "mine/best.py", "--against", "old.json")[1]
    )


def test_a_saved_scoreboard_stands_for_all_its_solvers(call):
    Path("all.json").write_text(call("judge", *CASES, "--solver", "mine", "--json")[1])
    shutil.rmtree("mine")
    assert (
        scoreboard(call("judge", *CASES, "--solver", "all.json")[1])[0][0]
        == "all.json:mine/best.py"
    )
    assert "has several solvers" in call("judge", *CASES, "--against", "all.json")[2]


def test_format_1_is_read_by_every_release(call):
    """Never write this sample again: add one for each new format."""
    status, out, _ = call("judge", *CASES, "--solver", SAMPLE, "--json")
    read = [(x["verdict"], x["cost"], x["maps"]) for x in json.loads(out)["problems"][0]["cases"]]
    assert (status, read) == (1, [("AC", 1, [1]), ("PE", None, None), ("AC", 3, [1, 1, 1])])


@pytest.mark.parametrize(
    "old, new, message",
    [
        ('"format": 1', '"format": 2', "needs a later release"),
        ('"format": 1,', "", "no format version"),
        ('"coins"', '"fifteen"', "has no run of coins"),
        ('"sha256": "', '"sha256": "0', "no run on 3 of the 3 inputs, first 1"),
        ('"cost": 1,', '"cost": "1",', "not what judge --json writes"),
        ("]", "", "not what judge --json writes"),
    ],
)
def test_a_saved_run_that_does_not_fit_is_refused(call, old, new, message):
    Path("old.json").write_text(SAMPLE.read_text().replace(old, new))
    status, out, errors = call("judge", *CASES, "--against", "old.json")
    assert (status, out) == (3, "") and message in errors
