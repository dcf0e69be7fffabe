"""Solvers at a commit: git:REV and git:REV:PATH."""

import json
import subprocess
from pathlib import Path

import pytest

from checkers import run
from tests.bench.harness import Bench, Case
from tests.checking.helpers import commit_all

EMPTY_MAP = "1 9\n1\n0\n"
WASTING = "import sys; print('=\\n' * ({} + len(sys.argv[1:])) + '===')"


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    """At HEAD~1 every solver wastes one round, at HEAD two, and in the folder three."""
    monkeypatch.chdir(tmp_path)
    Path("my src").mkdir()
    Path("map.in").write_text(EMPTY_MAP)
    Path("my src/a.py").write_text("from waste import WASTE\n" + WASTING.format("WASTE"))
    Path("broken.py").write_text("def")
    for waste in 1, 2, 3:
        Path("coins.py").write_text("#!/bin/false\n" + WASTING.format(waste))
        Path("coins.py").chmod(0o755)
        Path("my src/waste.py").write_text(f"WASTE = {waste}")
        if waste < 3:
            commit_all(tmp_path)


@pytest.mark.parametrize("folder", [".", "my src"])
@pytest.mark.parametrize(
    "solver, rounds",
    [("git:HEAD", 3), ("git:HEAD~1", 2), ("git:HEAD^ one more", 4), ("'git:HEAD~:my src/a.py'", 2)],
)
def test_a_solver_is_run_as_it_was_with_the_files_beside_it(monkeypatch, folder, solver, rounds):
    monkeypatch.chdir(folder)
    assert run("coins", EMPTY_MAP, solver).cost == rounds


def test_a_path_may_start_from_the_current_folder(monkeypatch):
    monkeypatch.chdir("my src")
    assert run("coins", EMPTY_MAP, "git:HEAD:./a.py").cost == 3
    assert run("coins", EMPTY_MAP, "git:HEAD~:../coins.py").cost == 2


def test_a_commit_stands_wherever_a_solver_does_and_changes_nothing(call):
    before = subprocess.check_output(["git", "status", "--short"])
    line = "coins", "--cases", "map.in", "--solver", "git:HEAD", "--against", "git:HEAD~", "--json"
    [case] = json.loads(call("judge", *line)[1])["problems"][0]["cases"]
    assert (case["cost"], case["against"]["cost"]) == (3, 2)
    assert "ok 2 rounds" in call("replay", "coins", "map.in", "--solver", "git:HEAD~")[1]
    assert subprocess.check_output(["git", "status", "--short"]) == before
    assert "--solver git:HEAD" in call("stress", "coins", "--solver", "git:HEAD")[1]


@pytest.mark.parametrize(
    "solver, message",
    [
        ("git:nothing", "bad usage: git:nothing: there is no such commit"),
        ("git:--all", "no such commit"),
        ("git:", "no such commit"),
        ("git:HEAD:b.py", "'b.py' does not exist in 'HEAD'"),
        ("git:HEAD:../a.py", "outside repository"),
        ("git:HEAD:map.in", "no language that is built here"),
        ("git:HEAD:broken.py", "'git:HEAD:broken.py' does not compile"),
    ],
)
def test_what_is_not_in_the_history_is_bad_usage(call, solver, message):
    status, out, errors = call("judge", "coins", "--cases", "map.in", "--against", solver)
    assert (status, out) == (3, "") and message in errors


def test_a_changed_module_makes_another_solver_of_the_same_file(call):
    line = "coins", "--cases", "map.in", "--solver", "my src/a.py"
    for waste, is_same in (3, False), (2, True):
        Path("my src/waste.py").write_text(f"WASTE = {waste}")
        out = call("judge", *line, "--against", "'git:HEAD:my src/a.py'")[1]
        assert ("the same file" in out) == is_same


def test_no_repository_is_bad_usage(call, monkeypatch, tmp_path):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    monkeypatch.chdir("my src")
    status, _, errors = call("judge", "--against", "git:HEAD")
    assert status == 3 and "not a git repository" in errors


def test_the_benchmark_gives_a_tables_ratio(capsys, monkeypatch):
    monkeypatch.setattr("tests.bench.harness.unit", lambda: 1)
    with Bench(quick=True, boards=None, against="HEAD~1") as bench:
        assert not bench.is_unchanged("coins")
        bench.ours("coins", "empty", [Case(k, f"1 {k}\n1\n0\n") for k in "889"])
        bench.print_table("Maps", ["Input"], [["empty"]])
    *_, row, total = (line.replace(" ", "") for line in capsys.readouterr().out.splitlines())
    assert row.startswith("|empty|2/2|0|0.500+-0.000|0.50(9)|") and total.startswith("|all|2/2|")
