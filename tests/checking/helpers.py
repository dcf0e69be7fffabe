"""The forms of a file, and the command line as a user calls it."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from checkers import PROBLEMS
from tests.games import facts

ROOT = Path(__file__).resolve().parents[2]
CHECKERS = [sys.executable, "-m", "checkers"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT)}

EXAMPLES = {problem: facts(problem).EXAMPLE for problem in PROBLEMS}
FORMS = {  # a file as people save it
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "cr-cr-lf": lambda text: text.replace("\n", "\r\r\n").encode(),
    "no-final-newline": lambda text: text.rstrip().encode(),
    "blank-lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "padded": lambda text: (" " + text.replace(" ", " \t ").replace("\n", "\t\n  ")).encode(),
    "non-breaking": lambda text: text.replace(" ", "\xa0").replace("\n", "\xa0\n").encode(),
    "non-breaking-1252": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "utf-8-mark": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "ctrl-z": lambda text: text.encode() + b"\x1a",
}


def cli(*arguments, **options):
    options = {"env": ENVIRONMENT, "capture_output": True, "text": True, "timeout": 120, **options}
    return subprocess.run([*CHECKERS, *map(str, arguments)], **options)


def wrong_solver(name, *arguments):
    script = Path(__file__).with_name("wrong_solvers.py")
    return [sys.executable, "-S", str(script), name, *map(str, arguments)]


def reference(module, *arguments):
    """The command that runs a module of tests/reference from any folder."""
    start = f"import runpy, sys; sys.path.insert(0, {str(ROOT)!r}); "
    run = f"runpy.run_module('tests.reference.{module}', run_name='__main__')"
    return shlex.join([sys.executable, "-c", start + run, *arguments])


def commit_all(folder):
    """Commit a folder's files, in a new repository if it has none."""
    git = (
        "git",
        "-C",
        folder,
        "-c",
        "user.name=test",
        "-c",
        "user.email=",
        "-c",
        "commit.gpgsign=no",
    )
    for arguments in ["init"], ["add", "--all"], ["commit", "--no-verify", "--message=test"]:
        subprocess.run([*git, *arguments], check=True, capture_output=True)
