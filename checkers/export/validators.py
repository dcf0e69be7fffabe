"""`validate --strict` and `check`, as programs that a Kattis judge calls.

DOMjudge and BAPCtools flatten a validator's folder, and DOMjudge runs whichever script it finds
first. So each is one script beside one zip of our code. Up to version 8.2, DOMjudge cannot start a
Python script by itself, and needs an executable named `run`.
"""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from checkers.export.writing import File, zipped

_CHECKERS = Path(__file__).parents[1]
_OPENING = """#!/usr/bin/env python3
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).absolute().with_name("checkers.zip")))

from checkers.core.basics import BadInput
from checkers.{problem} import GAME

ACCEPTED, REJECTED = 42, 43  # any other status is a fault of the judge's own
MOST_READ = 65 << 20  # bytes: more than any input or answer may have
"""
_RUN = b"""#!/bin/sh
exec python3 "$(dirname "$0")/__main__.py" "$@"
"""
_BODIES = {
    "input": """
try:
    GAME.validate(sys.stdin.buffer.read(MOST_READ), strict=True)
except BadInput as error:
    print(error, file=sys.stderr)
    sys.exit(REJECTED)
sys.exit(ACCEPTED)
""",
    "output": """
source, _, feedback = map(Path, sys.argv[1:4])  # INPUT ANSWER FEEDBACK_DIR
report = GAME.examine(GAME.read(source.read_bytes()), sys.stdin.buffer.read(MOST_READ))
(feedback / "judgemessage.txt").write_text(f"{report}\\n", encoding="utf-8")
sys.exit(ACCEPTED if report.ok else REJECTED)
""",
}


def validators(problem: str) -> Iterator[File]:
    """The zip has only the core and the game, since a judge compiles it anew for every call."""
    paths = sorted([*_CHECKERS.glob("core/*.py"), *_CHECKERS.glob(f"{problem}/*.py")])
    modules = [(path.relative_to(_CHECKERS.parent).as_posix(), path.read_bytes()) for path in paths]
    code = zipped([("checkers/__init__.py", b""), *modules])
    for what, body in _BODIES.items():
        folder = f"{what}_validators/{problem}"
        yield f"{folder}/__main__.py", (_OPENING.format(problem=problem) + body).encode()
        yield f"{folder}/checkers.zip", code
    yield f"output_validators/{problem}/run", _RUN
