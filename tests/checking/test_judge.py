import json
import shlex
import sys
from pathlib import Path

import pytest

from checkers import PROBLEMS, validate
from checkers.judging.judge import Case
from checkers.registry import game_named
from tests.checking.helpers import ENVIRONMENT, EXAMPLES, cli, text, wrong_solver

MINUS_ONE = ["--streams", "--solver", shlex.join(wrong_solver("always_minus_one"))]


@pytest.fixture(autouse=True)
def cases(tmp_path):
    folder = tmp_path / "my cases"
    folder.mkdir()
    (folder / "a b.in").write_text(EXAMPLES["fifteen"][0])
    (folder / "stuck.in").write_text(text("1 3/2 1 0"))
    (folder / "stuck.out").write_text("ignored")


def test_rows_summary_and_a_replay_command_that_works(call):
    status, out, _ = call("judge", "fifteen", "--cases", "my cases", *MINUS_ONE)
    _, failed, replay, passed, summary = out.splitlines()
    assert status == 1
    assert failed.split()[:4] == ["a", "b", "WA", "-"]
    assert passed.split()[:3] == ["stuck", "AC", "0"]
    assert summary.startswith("fifteen: 1 of 2 accepted, 1 WA")
    assert "\x1b" not in out
    assert "wrong answer" in cli(*shlex.split(replay)[4:]).stdout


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
    for name in "10", "2", "k\xe9t\x1b":
        (tmp_path / f"{name}.in").write_text(text("1 3/2 1 0"))
    options = {"env": {**ENVIRONMENT, "PYTHONIOENCODING": encoding}, "encoding": encoding}
    rows = cli("judge", "fifteen", "--cases", tmp_path, *MINUS_ONE, **options).stdout.splitlines()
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


def test_a_subtask_is_passed_only_whole(call, monkeypatch):
    empty, full = b"1\n200\n", EXAMPLES["coins"][0].encode()
    suite = [Case("1a", empty, 1), Case("1b", empty, 1), Case("2a", empty, 2), Case("2b", full, 2)]
    monkeypatch.setattr("checkers.judging.judge._built_in", lambda _: suite)
    out = call("judge", "coins", "--solver", "echo ===")[1]
    assert "3 of 4 accepted, 1 WA; 1 of 2 subtasks passed" in out


@pytest.mark.parametrize(
    "line, message",
    [
        ("--solver cat", "need a PROBLEM"),
        ("fifteen --solver ./missing", "cannot start './missing'"),
        ("coins --cases missing", "cannot read"),
        ("coins --cases .", "no NAME.in"),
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
    game = game_named(problem)
    names, puzzles, subtasks = zip(*game.suite())
    assert len(set(names)) == len(names) >= 20
    assert set(subtasks) == (set(range(1, 11)) if problem == "coins" else {None})
    for puzzle in puzzles:
        validate(problem, game.render(puzzle))
