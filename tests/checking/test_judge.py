import json
import shlex
import sys
from pathlib import Path

import pytest

from checkers import PROBLEMS, generate, validate
from checkers.core.game import Case
from checkers.registry import game_named
from tests.checking.helpers import ENVIRONMENT, EXAMPLES, cli, wrong_solver
from tests.games import facts, text

MINUS_ONE = ["--streams", "--solver", shlex.join(wrong_solver("always_minus_one"))]


@pytest.fixture(autouse=True)
def cases(tmp_path):
    folder = tmp_path / "my cases"
    folder.mkdir()
    (tmp_path / "empty").mkdir()
    (folder / "a b.in").write_text(EXAMPLES["fifteen"][0])
    (folder / "stuck.in").write_text(text("1 3/2 1 0"))
    (folder / "stuck.out").write_text("ignored")


def test_rows_summary_and_commands_that_work(call):
    status, out, _ = call("judge", "fifteen", "--cases", "my cases", *MINUS_ONE)
    _, failed, replay, rerun, passed, summary = out.splitlines()
    assert status == 1
    assert failed.split()[:4] == ["a", "b", "WA", "-"]
    assert passed.split()[:3] == ["stuck", "AC", "0"]
    assert summary.startswith("fifteen: 1 of 2 accepted, 1 WA")
    assert "\x1b" not in out
    assert replay.endswith(" --fault")
    assert "wrong answer" in cli(*shlex.split(replay)[4:]).stdout
    assert call(*shlex.split(rerun)[4:])[1].splitlines()[1].split()[:3] == ["a", "b", "WA"]


def test_json_and_kept_files_are_never_overwritten(call):
    for number in 1, 2:
        status, out, _ = call("judge", "fifteen", "--cases", "my cases", "--json", *MINUS_ONE)
        document = json.loads(out)
        failed, passed = document["problems"][0]["cases"]
        assert (status, document["ok"], failed["verdict"], passed["kept"]) == (1, False, "WA", None)
        assert Path(failed["kept"]["output"]) == Path(f"failures/fifteen-{number}/a b.out")
        assert Path(failed["kept"]["output"]).read_text() == "-1\n"
        assert Path(failed["kept"]["input"]).read_text() == EXAMPLES["fifteen"][0]


def test_a_crash_keeps_its_standard_error(call):
    solver = shlex.join(wrong_solver("crash"))
    out = call("judge", "fifteen", "--cases", "my cases", "--streams", "--solver", solver)[1]
    assert "  stderr: failures/fifteen-1/a b.err\n" in out
    assert Path("failures/fifteen-1/a b.err").read_text().startswith("Traceback")


@pytest.mark.parametrize("encoding, shown", [("utf-8", "k\xe9t"), ("ascii", r"k\xe9t")])
def test_cases_come_in_numeric_order_and_keep_their_letters(tmp_path, encoding, shown):
    folder = tmp_path / "empty"
    for name in "10", "2", "k\xe9t\x1b":
        (folder / f"{name}.in").write_text(text("1 3/2 1 0"))
    options = {"env": {**ENVIRONMENT, "PYTHONIOENCODING": encoding}, "encoding": encoding}
    rows = cli("judge", "fifteen", "--cases", folder, *MINUS_ONE, **options).stdout.splitlines()
    assert [row.split()[0] for row in rows[1:-1]] == ["2", "10", shown + r"\x1b"]


def test_all_accepted_is_status_0_and_leaves_nothing(call):
    assert call("judge", "fifteen", "--cases", "my cases", "--time-limit", 60)[0] == 0
    assert not Path("failures").exists()


@pytest.mark.parametrize("no_color, coloured", [("", True), ("1", False)])
def test_colour_on_a_terminal(call, monkeypatch, no_color, coloured):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    out = call("judge", "fifteen", "--cases", "my cases", *MINUS_ONE)[1]
    assert ("\x1b[31mWA" in out) == coloured


@pytest.fixture
def judged(call):
    """The JSON summary of the first problem."""
    return lambda *arguments: json.loads(call("judge", *arguments, "--json")[1])["problems"][0]


def names(summary):
    return [case["name"] for case in summary["cases"]]


def test_a_subtask_is_passed_only_whole(call, judged, monkeypatch):
    empty, full = b"1\n200\n", EXAMPLES["coins"][0].encode()
    suite = [Case("1a", empty, 1), Case("1b", empty, 1), Case("2a", empty, 2), Case("2b", full, 2)]
    monkeypatch.setattr("checkers.judging.cases.load", lambda *_: suite)
    out = call("judge", "coins", "--solver", "echo ===")[1]
    assert "3 of 4 accepted, 1 WA; 1 of 2 subtasks passed; cost 3 rounds on 3 cases" in out
    assert judged("coins", "--solver", "echo ===", "--only", "?a")["subtasks"] is None


def test_costs_beside_a_second_solvers(call, judged):
    Path("two.in").write_text(text("1/1/9"))
    arguments = "coins", "--cases", "two.in", "--solver", "printf '=\\n===\\n==='", "--against"
    status, out, _ = call("judge", *arguments, "ours", "--time-limit", 60)
    _, row, mine, _, ratio, *_ = out.splitlines()
    assert (status, row.split()[:3], row.split()[5:7]) == (0, ["two", "AC", "3"], ["AC", "2"])
    assert "cost 3 rounds, 1.5 a map" in mine and "3 rounds to 2, a ratio of 1.5000" in ratio
    summary = judged(*arguments, "false")
    against = summary["cases"][0]["against"]
    assert (summary["cost"], summary["accepted"], summary["against"]["accepted"]) == (3, 1, 0)
    assert (against["verdict"], against["cost"]) == ("RE", None) and against["cpu"] >= 0
    assert summary["cases"][0]["maps"] == [2, 1]
    assert not list(Path("failures").glob("*false*"))


def test_subfolders_are_groups(call, judged):
    for folder in "my cases/secret", ".hidden":
        Path(folder).mkdir()
        Path(folder, "1.in").write_text(EXAMPLES["fifteen"][0])
    Path("my cases/loop").symlink_to(".")
    assert (
        "\n  secret: 0 of 1 accepted"
        in call("judge", "fifteen", "--cases", "my cases", *MINUS_ONE)[1]
    )
    assert Path("failures/fifteen-1/secret/1.in").exists()
    summary = judged("fifteen", "--cases", ".", *MINUS_ONE)  # without what was just kept
    assert names(summary) == ["my cases/a b", "my cases/secret/1", "my cases/stuck"]
    assert summary["groups"]["my cases"]["accepted"] == 1


def test_a_folder_of_in_and_out(judged):
    Path("set/in").mkdir(parents=True)
    Path("set/in/01.txt").write_text(EXAMPLES["fifteen"][0])
    assert names(judged("fifteen", "--cases", "set", *MINUS_ONE)) == ["01"]


@pytest.mark.parametrize("pattern", ["samples", "sam*", "samples/*", "sample?"])
def test_only_some_cases(judged, pattern):
    summary = judged("puzznic", "--only", pattern, "--solver", "true")
    assert {case["group"] for case in summary["cases"]} == set(summary["groups"]) == {"samples"}


@pytest.mark.parametrize("pattern", ["secret", "hard", "secret/hard", "1"])
def test_only_takes_any_folder_above_a_case(judged, pattern):
    Path("my cases/secret/hard").mkdir(parents=True)
    Path("my cases/secret/hard/1.in").write_text(EXAMPLES["fifteen"][0])
    summary = judged("fifteen", "--cases", "my cases", "--only", pattern, *MINUS_ONE)
    assert names(summary) == ["secret/hard/1"]


def test_only_may_be_repeated(judged):
    summary = judged("puzznic", "--only", "sample1", "--only", "sample3", "--solver", "true")
    assert names(summary) == ["samples/sample1", "samples/sample3"]


def test_seeds_are_what_gen_gives(judged):
    summary = judged("fifteen", "--seeds", "3-4", "--kind", "scrambled", "--rows", 2, *MINUS_ONE)
    assert names(summary) == ["scrambled-3", "scrambled-4"]
    kept = Path(summary["cases"][1]["kept"]["input"]).read_text()
    assert kept == generate("fifteen", 4, "scrambled", rows=2)


def test_each_kind_is_a_group_and_takes_the_sizes_that_it_knows(call, judged):
    kinds = "--kind", "random", "--kind", "scrambled", "--kind", "random"
    line = "fifteen", "--seeds", "3-4", *kinds, "--rows", 2, "--moves", 5
    summary = judged(*line, *MINUS_ONE)
    assert names(summary) == [f"{x}/{x}-{n}" for x in ("random", "scrambled") for n in (3, 4)]
    kept = [Path(case["kept"]["input"]).read_text() for case in summary["cases"][1::2]]
    assert kept == [
        generate("fifteen", 4, rows=2),
        generate("fifteen", 4, "scrambled", rows=2, moves=5),
    ]
    call("gen", *line, "--into", "made")
    assert names(judged("fifteen", "--cases", "made", *MINUS_ONE)) == names(summary)


@pytest.mark.parametrize("subtasks", ["--subtask 5 --subtask 6", "--subtask 5-6"])
def test_each_subtask_is_a_group(judged, subtasks):
    line = f"coins --seeds 0-11 --kind contest --kind comb {subtasks} --maps 1 --side 3"
    summary = judged(*line.split(), "--solver", "true")
    assert set(summary["groups"]) == {"subtask-5", "subtask-6", "comb"}
    assert summary["total"] == (24 if "-6" in subtasks else 36)
    for case in summary["cases"][:12]:
        k = Path(case["kept"]["input"]).read_text().split()[1]
        assert k == {"subtask-5": "370", "subtask-6": "1000"}[case["group"]]


def test_a_range_of_sizes_is_drawn_by_the_seed(call):
    sizes = "--rows", "2-4", "--columns", "2-4"
    call("gen", "fifteen", "--seeds", "0-59", *sizes, "--into", "made")
    shapes = set()
    for seed in range(60):
        made = Path(f"made/random-{seed}.in").read_text()
        rows, columns = map(int, made.split()[:2])
        assert made == generate("fifteen", seed, rows=rows, columns=columns)
        shapes.add((rows, columns))
    assert shapes == {(rows, columns) for rows in (2, 3, 4) for columns in (2, 3, 4)}
    assert call("gen", "fifteen", "--seed", 59, *sizes)[1] == made


def test_hidden_files_are_no_cases(judged):
    Path("my cases/._stuck.in").write_bytes(b"\0\5\x16\7")  # as an archive from macOS has
    assert names(judged("fifteen", "--cases", "my cases", *MINUS_ONE)) == ["a b", "stuck"]


def test_jobs_run_together_and_rows_stay_in_order(judged):
    first_waits = "read n m; if [ $n = 2 ]; then until [ -e go ]; do sleep 0.01; done; fi"
    solver = f"sh -c '{first_waits}; touch go; echo -1'"
    summary = judged("fifteen", "--cases", "my cases", "--streams", "--solver", solver, "--jobs", 2)
    rows = [(case["name"], case["verdict"]) for case in summary["cases"]]
    assert rows == [("a b", "WA"), ("stuck", "AC")]


@pytest.mark.parametrize("jobs", [1, 2])
def test_fail_fast_stops_the_other_runs(jobs, tmp_path):
    solver = "sh -c 'read n m; [ $n = 2 ] || sleep 600'"
    options = "--streams", "--solver", solver, "--time-limit", 600, "--fail-fast", "--jobs", jobs
    result = cli("judge", "fifteen", "--cases", "my cases", *options, cwd=tmp_path)
    assert result.returncode == 1
    assert "with 1 case left\nfifteen: 0 of 1 accepted" in result.stdout


@pytest.mark.parametrize(
    "line, message",
    [
        ("--solver cat", "need a PROBLEM"),
        ("fifteen --solver ./missing", "cannot start './missing'"),
        ("coins --cases missing", "cannot read"),
        ("coins --cases empty", "no NAME.in"),
        ("--against cat", "need a PROBLEM"),
        ("fifteen --only nothing", "no case's name matches 'nothing'"),
        ("fifteen --only 'solved*' --only nothing", "no case's name matches 'nothing'"),
        ("fifteen --jobs 1 --jobs 2", "--jobs is given twice"),
        ("fifteen --against a --against b", "--against is given twice"),
        ("--seeds 1", "need a PROBLEM"),
        ("fifteen --seeds 1 --cases empty", "not allowed with"),
        ("fifteen --rows 3", "--rows needs --seeds"),
        ("fifteen --kind line", "--kind needs --seeds"),
        ("fifteen --seeds 1 --side 3", "not 'side'"),
        ("fifteen --seeds 1 --rows 5-3", "a number or a range"),
        ("fifteen --seeds 1 --rows 2-65", "rows is 65"),
        ("fifteen --seeds 1 --kind line --kind random --moves 3", "not 'moves'"),
        ("coins --seeds 1 --kind random --stones 0.5-1.5", "stones is 1.5"),
        ("fifteen --solver empty", "the folder 'empty' has no source file"),
        ("fifteen --jobs 0", "at least 1"),
        ("coins --cases 'my cases'", "bad input 'my cases/a b.in': line 2"),
        ("coins --time-limit 0", "above 0"),
        ("coins --memory-limit nan", "above 0"),
    ],
)
def test_bad_usage_is_status_3(call, line, message):
    status, out, errors = call("judge", *shlex.split(line))
    assert (status, out) == (3, "")
    assert message in errors


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_built_in_suites_keep_to_the_statements(problem):
    suite = list(game_named(problem).judging.suite(None))
    assert len({case.name for case in suite}) == len(suite) >= 20
    assert {case.subtask for case in suite} == facts(problem).SUBTASKS
    assert {case.group for case in suite} == facts(problem).GROUPS
    for case in suite:
        validate(problem, case.data, strict=True)
