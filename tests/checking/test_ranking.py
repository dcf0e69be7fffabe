"""Several solvers at once, a duel of two, and saved runs in their place."""

import json
import shlex
import shutil
from pathlib import Path
from random import Random
from statistics import mean, stdev

import pytest

from checkers.judging.duel import ratio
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
    *_, title, ratio, noise, seconds, most, theirs, replay = out.splitlines()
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
    assert call(*shlex.split(theirs)[4:])[1].startswith("ok 3 rounds")
    assert seconds.startswith("  CPU time ") and "standard error" in seconds
    assert Path("failures/coins-1/3.html").exists()


def test_the_replay_shows_the_answer_that_was_judged(call):
    code = "print('=\\n' * open('runs', 'a').write('x' * 2) * len(open('runs').read()) + '===')"
    Path("slower.py").write_text(code)
    line = "coins", "--cases", "cases/1.in", "--solver", "slower.py", "--against", "mine/best.py"
    *_, most, _, replay = call("judge", *line)[1].splitlines()
    assert most == "  1: 5 to 1"
    assert call(*shlex.split(replay)[4:])[1].startswith("ok 5 rounds")


def test_an_input_counts_once(call):
    for copy in "abc":
        Path(f"cases/1{copy}.in").write_text(Path("cases/1.in").read_text().replace(" ", ", "))
    solvers = "--solver", "mine/best.py", "--solver", "mine/slow.py"
    out = call("judge", *CASES, *solvers, "--against", "mine/slow.py")[1]
    assert "3 repeats left out" in out and "wins 2, losses 1, ties 0" in out
    assert "\n  1: 1 to 2" in out and "1a: " not in out
    assert scoreboard(out)[0] == ["mine/best.py", "6/6", "-", "83.33", "2", "9"]


def test_each_group_has_its_own_ratio(call):
    for name, group in ("1", "small"), ("2", "small"), ("3", "large"):
        Path("cases", group).mkdir(exist_ok=True)
        Path(f"cases/{name}.in").rename(f"cases/{group}/{name}.in")
    out = call("judge", *CASES, "--solver", "mine/best.py", "--against", "mine/slow.py")[1]
    assert "takes 9 rounds to 9, a ratio of 1.0000" in out
    assert "  large: 1 case that both solved; a ratio of 2.0000; wins 0, losses 1" in out
    assert "  small: 2 cases that both solved; a ratio of 0.5000, standard error 0.0000" in out
    out = call("judge", *CASES, "--solver", "mine/fails.py", "--against", "mine/slow.py")[1]
    assert "ties 0; fails on 1 that the other solved\n" in out


def test_a_ratios_standard_error_is_its_spread_over_fresh_samples():
    rng = Random(1)

    def sample():
        sizes = [rng.uniform(100, 300) for _ in range(50)]
        return ratio([(size * rng.gauss(0.9, 0.1), size) for size in sizes])

    values, errors = zip(*(sample() for _ in range(300)))
    assert mean(errors) == pytest.approx(stdev(values), rel=0.1)


def test_the_same_file_on_both_sides_is_pointed_out(call):
    shutil.copy("mine/best.py", "copy.py")
    line, twins = (*CASES, "--solver", "mine/best.py", "--against"), "are the same file with the"
    assert all(twins in stream for stream in call("judge", *line, "copy.py")[1:])
    for other in "copy.py 2", "mine/slow.py":
        assert twins not in "".join(call("judge", *line, other)[1:])


def test_a_scoreboard_names_the_verdicts_of_the_clock(call, monkeypatch):
    monkeypatch.setattr("checkers.judging.limits.CAN_SUPERVISE", False)
    line = "--cases", "cases/1.in", "--time-limit", 0.1, "--solver", "sleep 60", "--solver", "true"
    out = call("judge", "coins", *line)[1]
    assert "\nsleep 60 has TLE by the clock, which a busy machine can cause, on 1\n" in out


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


@pytest.mark.parametrize("sample", ["format-1.json", "format-1-with-limits.json"])
def test_format_1_is_read_by_every_release(call, sample):
    """Never write a sample again: add one for each new format."""
    status, out, _ = call("judge", *CASES, "--solver", SAMPLE.with_name(sample), "--json")
    read = [(x["verdict"], x["cost"], x["maps"]) for x in json.loads(out)["problems"][0]["cases"]]
    assert (status, read) == (1, [("AC", 1, [1]), ("PE", None, None), ("AC", 3, [1, 1, 1])])


@pytest.mark.parametrize(
    "old, new, message",
    [
        ('"format": 1', '"format": 2', "needs a later release"),
        ('"format": 1,', "", "not what judge --json writes"),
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


def held(call, limits, options, **first):
    """The verdict, or the refusal, for the sample's first case, changed so, under these options."""
    document = {**json.loads(SAMPLE.read_text()), **limits}
    document["problems"][0]["cases"][0].update(first)
    Path("old.json").write_text(json.dumps(document))
    line = "coins", "--cases", "cases/1.in", "--solver", "old.json", *options.split()
    status, out, errors = call("judge", *line)
    return errors if status == 3 else " ".join(out.splitlines()[1].split()[1:3])


RECORDED = {"limits": {"cpu": 0.2, "memory": 64}}
SLOW = {"verdict": "TLE", "cost": None, "cpu": 0.21, "message": "over 0.2 s of CPU time"}
ASLEEP = {**SLOW, "cpu": 0.01, "message": "still running after 1.4 s, with 0.01 s of CPU time"}
LARGE = {"verdict": "MLE", "cost": None, "memory": 70, "message": "over 64 MB"}
JAVA = {**LARGE, "memory": 60, "message": "out of heap", "kept": {"rerun": "x --memory-limit 64"}}


@pytest.mark.parametrize("limits", [{}, RECORDED], ids=["told", "recorded"])
@pytest.mark.parametrize(
    "first, options, outcome",
    [
        ({}, "--time-limit 0.1", "TLE -"),
        ({}, "--memory-limit 10", "MLE -"),
        ({}, "--time-limit inf --memory-limit 14", "AC 1"),
        (SLOW, "--time-limit 0.2", "TLE -"),
        (SLOW, "--time-limit 0.205", "TLE -"),
        (SLOW, "", "TLE on 1 under --time-limit 0.2, which does not tell what it gets under 5"),
        (ASLEEP, "--time-limit 0.2", "TLE -"),
        (ASLEEP, "--time-limit 0.3", "under --time-limit 0.2, "),
        (LARGE, "--memory-limit 64", "MLE -"),
        (LARGE, "", "under --memory-limit 64, which does not tell what it gets under 256"),
        (JAVA, "--memory-limit 64", "MLE -"),
        (JAVA, "--memory-limit 65", "under --memory-limit 64, "),
    ],
)
def test_a_saved_run_is_held_to_the_present_limits(call, limits, first, options, outcome):
    assert outcome in held(call, limits, options, **first)


def test_the_limits_are_recorded(call):
    out = call("judge", *CASES, "--memory-limit", "inf", "--solver", SAMPLE, "--json")[1]
    assert json.loads(out)["limits"] == {"cpu": 60, "memory": None}


@pytest.mark.parametrize(
    "names, verdicts",
    [
        ("ab", "PE AC"),
        ("xy", "PE AC"),
        ("b", "AC"),
        ("x", "PE"),
        ("bx", "AC PE"),
        ("abc", "PE AC PE"),
    ],
)
def test_a_saved_run_keeps_each_result_on_a_repeated_input(call, names, verdicts):
    def judged(folder, solver):
        Path(folder + "-cases").mkdir()
        for name in folder.lstrip("_"):
            shutil.copy("cases/1.in", f"{folder}-cases/{name}.in")
        return call("judge", "coins", "--cases", folder + "-cases", "--solver", solver, "--json")[1]

    Path("old.json").write_text(judged("_ab", "sh -c '[ -e ran ] && echo ===; touch ran'"))
    cases = json.loads(judged(names, "old.json"))["problems"][0]["cases"]
    assert [case["verdict"] for case in cases] == verdicts.split()
