"""check, validate and gen, as testlib and a shell see them."""

import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from checkers import PROBLEMS, generate
from tests.checking.helpers import CHECKERS, ENVIRONMENT, EXAMPLES, cli

WORDS = ["ok ", "wrong answer ", "wrong output format ", "FAIL "]


@pytest.fixture(autouse=True)
def files(tmp_path):
    data, answer = EXAMPLES["fifteen"]
    odd = {"-right": answer, "junk": "\a\x1b", "padded": "1 1\n000\n"}
    for name, content in {"in": data, "right": answer, "wrong": "-1", **odd}.items():
        (tmp_path / name).write_text(content)
    with open(tmp_path / "huge", "wb") as file:
        file.truncate(64 * 2**20 + 1)


@pytest.mark.parametrize(
    "line, status, message",
    [
        ("check fifteen in right", 0, "2 moves"),
        ("check fifteen in right missing", 0, "2 moves"),
        ("check fifteen in right --testset tests missing --group 1", 0, "2 moves"),
        ("check fifteen in right .", 3, "ANSWER is a folder"),
        ("check fifteen in right wrong wrong", 3, "will not replace 'wrong'"),
        ("check fifteen in right wrong missing/report", 3, "cannot write 'missing/report'"),
        ("check fifteen in wrong", 1, "can be solved"),
        ("check fifteen in junk", 2, r"'\x07\x1b'"),
        ("check fifteen in missing", 2, "cannot read 'missing'"),
        ("check fifteen in .", 2, "cannot read"),
        ("check fifteen in huge", 2, "over 64 MiB"),
        ("check fifteen junk missing", 3, "bad input: line 1"),
        ("check fifteen huge right", 3, "over 16 MiB"),
        ("check fifteen . right", 3, "cannot read"),
        ("check fifteen in", 3, "bad usage"),
        ("check fifteen - -", 3, "only one of INPUT and OUTPUT"),
        ("replay fifteen - -", 3, "only one of INPUT and OUTPUT"),
        ("replay fifteen in missing --html page", 3, "cannot read 'missing'"),
        ("check chess in right", 3, "bad usage"),
        ("", 3, "bad usage"),
        ("validate fifteen in", 0, "limits"),
        ("validate fifteen --strict --testset tests in --group 1", 0, "limits"),
        ("validate fifteen in --testCase 1 --testCaseFileName a --testMarkupFileName b", 0, "lim"),
        ("validate fifteen in --testOverviewLogFileName log", 0, "limits"),
        ("check -- fifteen in -right", 0, "2 moves"),
        ("check fifteen -- in -right", 0, "2 moves"),
        ("check fifteen in --group 1 -- -right", 0, "2 moves"),
        ("check fifteen in right --group 1 --group 1", 0, "2 moves"),
        ("check fifteen in right --group 1 --group 2", 3, "--group is given twice"),
        ("gen coins --seed 1 --seed 2", 3, "--seed is given twice"),
        ("gen coins --seed 1 --side 2 --side=3", 3, "--side is given twice"),
        ("gen coins --seed=--", 3, "bad usage"),
        ("gen coins --seeds 1-2", 3, "--seeds needs --into"),
        ("gen coins --seed 1 --subtask 1 --subtask 2", 3, "several groups need --into"),
        ("gen coins --seeds 2-1 --into d", 3, "such as 7, 0-99"),
        ("gen coins --seeds 0-999999999999 --into d", 3, "at most 10000 seeds"),
        ("gen coins --seed 1 --into in", 3, "cannot write"),
        ("validate fifteen padded", 0, "limits"),
        ("validate fifteen padded --strict", 3, "line 2, column 2: the strict form has '\\n'"),
        ("validate puzznic in", 3, "line 1"),
        ("gen coins", 3, "--seed"),
        ("gen coins --seed 1 --subtask 0", 3, "subtask is 0"),
        ("gen fifteen --seed 1 --subtask 1", 3, "bad usage"),
    ],
)
def test_statuses_and_one_line(call, line, status, message):
    result, out, errors = call(*line.split())
    assert (result, out, errors.count("\n")) == (status, "", 1)
    assert errors.startswith(WORDS[status])
    assert message in errors


@pytest.mark.parametrize(
    "names, outcome",
    [
        ("in right", "accepted"),
        ("in wrong", "wrong-answer"),
        ("in junk", "presentation-error"),
        ("<&> right", "fail"),
    ],
)
def test_testlibs_report_file(call, names, outcome):
    errors = call("check", "fifteen", *names.split(), "missing", "report")[2]
    message = Path("report").read_text()
    assert errors.endswith(f" {message}")
    call("check", "fifteen", *names.split(), "missing", "report", "-appes")
    result = ElementTree.parse("report").getroot()
    assert (result.tag, result.get("outcome"), result.text) == ("result", outcome, message[:-1])


def test_validate_reads_standard_input():
    assert cli("validate", "coins", "--strict", input=EXAMPLES["coins"][0]).returncode == 0
    assert cli("validate", "coins", "--strict", input="1\n200\n").returncode == 3


def test_gen_writes_line_feeds_where_the_platform_would_not(call, monkeypatch):
    with open("made", "w", newline="\r\n") as file:
        monkeypatch.setattr("sys.stdout", file)
        call("gen", "fifteen", "--seed", 1)
    assert Path("made").read_bytes() == generate("fifteen", 1).encode()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
def test_only_a_failed_write_is_called_one(call, monkeypatch):
    with open("/dev/full", "w") as full:
        options = {"capture_output": False, "stdout": full, "stderr": subprocess.PIPE}
        result = cli("gen", "fifteen", "--seed", 1, **options)
    assert (result.returncode, result.stderr[:28]) == (3, "FAIL cannot write the output")
    with monkeypatch.context() as patch:
        patch.setattr("tempfile.tempdir", "missing")
        status, _, errors = call("judge", "fifteen")
    assert status == 3 and "No such file" in errors and "cannot write" not in errors


def test_a_fault_of_our_own_is_fail(call, monkeypatch):
    monkeypatch.setattr("checkers.core.game.Game.examine", lambda *_: int("x"))
    status, _, errors = call("check", "fifteen", "in", "right")
    assert (status, errors[:16]) == (3, "FAIL a fault of ")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_gen_prints_what_the_api_returns(call, problem):
    assert call("gen", problem, "--seed", 2) == (0, generate(problem, 2), "")


def test_gen_writes_a_file_for_each_seed_and_replaces_no_other_input(call):
    line = "gen", "fifteen", "--kind", "line", "--into", "new/set", "--seeds"
    assert call(*line, "1-2,7") == (0, "wrote 3 inputs to 'new/set'\n", "")
    assert call(*line, "2")[0] == 0
    status, _, errors = call(*line, "0-1", "--columns", 5)
    assert status == 3 and "line-1.in', which is not this same input" in errors
    written = {path.name: path.read_text() for path in Path("new/set").iterdir()}
    assert written == {f"line-{seed}.in": generate("fifteen", seed, "line") for seed in (1, 2, 7)}


def test_a_real_process_reads_a_pipe(tmp_path):
    result = cli("check", "fifteen", tmp_path / "in", "-", input="1\nJ\n")
    assert (result.returncode, result.stderr[:13]) == (1, WORDS[1])


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="needs an endless file")
def test_an_endless_answer(call):
    assert call("check", "fifteen", "in", "/dev/zero")[0] == 2


@pytest.mark.parametrize(
    "line, status",
    [("check fifteen in right", 0), ("gen coins --seed 1", 3), ("replay fifteen in right", 3)],
)
def test_only_commands_that_print_need_standard_output(call, monkeypatch, line, status):
    monkeypatch.setattr("sys.stdout", None)
    result, _, errors = call(*line.split())
    assert (result, errors == "FAIL standard output is closed\n") == (status, status == 3)


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    command = [*CHECKERS, "gen", "fifteen", "--seed", "1"]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=ENVIRONMENT)
    os.close(writer)
    assert (result.returncode, result.stderr) == (3, b"")
