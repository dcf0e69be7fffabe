"""Kattis's `verifyproblem` and BAPCtools on the exported packages. See CONTRIBUTING.md."""

import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from checkers import PROBLEMS
from tests.checking.helpers import cli

AMPLE = 120  # seconds: it runs Python on PyPy, where our solvers are several times slower
ALLOWED_WARNINGS = ("License is 'unknown'",)  # which is true of the problems
COLOUR = re.compile(r"\x1b\[[0-9;]*m")  # BAPCtools writes these even to a pipe, if CI is set


def program(variable, name):
    path = shutil.which(os.environ.get(variable, name))
    assert path, f"put {name} on PATH, or name it in {variable}"
    return path


def output_of(*command, **options):
    done = subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    done.stdout = COLOUR.sub("", done.stdout)
    return done


def exported(problem, package, *options):
    """With a wrong submission too. Both tools fail unless each gets the verdict of its folder."""
    done = cli("export", problem, package, "--time-limit", AMPLE, *options, timeout=None)
    assert done.returncode == 0, done.stderr
    wrong = package / "submissions" / "wrong_answer" / "idle.py"
    wrong.parent.mkdir()
    wrong.write_text("print('-')\n")
    return package


@pytest.fixture(scope="module")
def verifications(tmp_path_factory):
    """All three at once, as each starts PyPy some hundreds of times, one after another."""
    folder, verifyproblem = (
        tmp_path_factory.mktemp("packages"),
        program("VERIFYPROBLEM", "verifyproblem"),
    )

    def verify(problem):
        return output_of(
            verifyproblem, exported(problem, folder / problem), "--fixed_timelim", str(AMPLE)
        )

    with ThreadPoolExecutor() as pool:
        yield {problem: pool.submit(verify, problem) for problem in PROBLEMS}


@pytest.mark.parametrize("problem", PROBLEMS)
def test_verifyproblem_finds_no_fault(verifications, problem):
    done = verifications[problem].result()
    print(done.stdout)
    assert done.returncode == 0
    assert f"{problem} tested: 0 errors" in done.stdout
    assert re.search(rf"{problem}\.py .* OK: AC", done.stdout)
    assert re.search(r"idle\.py .* OK: WA", done.stdout)
    for warning in re.findall("WARNING.*", done.stdout):
        assert warning.rstrip().endswith(ALLOWED_WARNINGS)


@pytest.mark.parametrize("problem", PROBLEMS)
def test_bapctools_judges_our_solver_and_a_wrong_one(tmp_path, monkeypatch, problem):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))  # or it warns of an earlier run's uuid
    bt = program("BT", "bt")
    package = exported(problem, tmp_path / problem, "--pass-fail")
    for group in sorted((package / "data/secret").iterdir())[1:]:  # verifyproblem runs them all
        shutil.rmtree(group)
    for command in ["upgrade"], ["validate", "--generic"], ["run"]:
        done = output_of(bt, *command, "--no-bar", cwd=package)
        print(done.stdout)
        assert done.returncode == 0
    assert re.search(rf"{problem}\.py: +AC ", done.stdout)
    assert re.search(r"idle\.py: +WA ", done.stdout)
