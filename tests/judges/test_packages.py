"""Kattis's `verifyproblem` passes the exported packages. CONTRIBUTING.md says how to run this."""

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


def verify(problem, package):
    program = shutil.which(os.environ.get("VERIFYPROBLEM", "verifyproblem"))
    assert program, "put verifyproblem on PATH, or name it in VERIFYPROBLEM"
    exported = cli("export", problem, package, timeout=None)
    assert exported.returncode == 0, exported.stderr
    # It fails unless each submission gets the verdict of its folder.
    wrong = package / "submissions" / "wrong_answer" / "idle.py"
    wrong.parent.mkdir()
    wrong.write_text("print('-')\n")
    command = [program, package, "--fixed_timelim", str(AMPLE)]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


@pytest.fixture(scope="module")
def verifications(tmp_path_factory):
    """All three at once, as each starts PyPy some hundreds of times, one after another."""
    folder = tmp_path_factory.mktemp("packages")
    with ThreadPoolExecutor() as pool:
        yield {problem: pool.submit(verify, problem, folder / problem) for problem in PROBLEMS}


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
