"""Small inputs with known answers, the forms of a file, and the command line as a user calls it."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CHECKERS = [sys.executable, "-m", "checkers"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT)}


def text(slashed):
    """A file whose lines are written here between slashes."""
    return slashed.replace("/", "\n") + "\n"


EXAMPLES = {
    "puzznic": (text("#####/#.1.#/#.#.#/#1.1#/#####"), text("L 2 3/L 4 4")),
    "fifteen": (text("2 3/1 2 3/0 4 5"), text("2/JJ")),
    "coins": (
        text("1 9/2/0 16/-8 -1"),
        text("R FARMER/M 0 0 0 1/R TANK/M 0 0 1 0/=/=/M 0 1 0 0/=/==="),
    ),
}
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
