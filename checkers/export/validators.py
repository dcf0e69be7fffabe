"""`validate --strict` and `check` as a Kattis judge calls them. Each returns the exit status."""

from __future__ import annotations

import sys
from pathlib import Path

from checkers.api import check, validate
from checkers.core.console import say
from checkers.core.text import MAX_ANSWER, MAX_INPUT

ACCEPTED, REJECTED = 42, 43  # any other status is a fault of the judge's own


def validate_input(problem: str) -> int:
    """The input is on standard input."""
    try:
        validate(problem, sys.stdin.buffer.read(MAX_INPUT + 1), strict=True)
    except ValueError as error:
        say(str(error))
        return REJECTED
    return ACCEPTED


def validate_output(problem: str) -> int:
    """The arguments are INPUT ANSWER FEEDBACK_DIR, and the submission's output is on stdin."""
    source, _, feedback = map(Path, sys.argv[1:4])
    report = check(problem, source.read_bytes(), sys.stdin.buffer.read(MAX_ANSWER + 1))
    (feedback / "judgemessage.txt").write_text(f"{report}\n", encoding="utf-8")
    return ACCEPTED if report.ok else REJECTED
