"""DMOJ's sandbox runs each solver as it is. DMOJ_CLI names `dmoj-cli`, if the PATH lacks it."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import checkers
from tests.checking.helpers import ENVIRONMENT, ROOT
from tests.games import facts

AMPLE = 60  # seconds
MEMORY = 128 * 1024  # KB


def verdicts(problem, source, folder):
    program = shutil.which(os.environ.get("DMOJ_CLI", "dmoj-cli"))
    assert program, "put dmoj-cli on PATH, or name it in DMOJ_CLI"
    home = folder / "problems" / problem
    shutil.copytree(Path(__file__).with_name("dmoj_problem"), home)
    (home / "problem.txt").write_text(problem)
    for number, (kind, sizes) in enumerate(facts(problem).SANDBOXED, 1):
        (home / f"{number}.in").write_text(checkers.generate(problem, number, kind, **sizes))
    settings = {"problem_storage_globs": [str(home)], "runtime": {"python3": "/usr/bin/python3"}}
    (folder / "judge.yml").write_text(json.dumps(settings))
    shutil.copy(source, folder / "submission.py")
    printed = subprocess.check_output(
        [program, "-c", "judge.yml", "--no-ansi", "-e", "PY3"],
        input=f"submit {problem} PY3 submission.py -tl {AMPLE} -ml {MEMORY}\n",
        cwd=folder,
        env=ENVIRONMENT,
        text=True,
        timeout=10 * AMPLE,
    )
    print(printed)
    return re.findall(r"Test case +\d+ (\w+)", printed)


@pytest.mark.parametrize("problem", checkers.PROBLEMS)
def test_our_solver_is_accepted(problem, tmp_path):
    assert verdicts(problem, ROOT / f"{problem}.py", tmp_path) == ["AC"] * 3


@pytest.mark.parametrize("problem", checkers.PROBLEMS)
def test_a_solver_with_one_answer_is_rejected(problem, tmp_path):
    answer, expected = facts(problem).LAZY_ANSWER
    source = tmp_path / "wrong.py"
    source.write_text(f"print({answer!r})\n")
    assert verdicts(problem, source, tmp_path) == expected
