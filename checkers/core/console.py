"""What the commands print. Text that may come from a user is shown, and never obeyed."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

from checkers.core.basics import BadInput
from checkers.core.text import printable


class OutputLost(Exception):
    """Standard output cannot be written. The cause is the OSError."""


def require_output() -> None:
    if sys.stdout is None:
        raise BadInput("standard output is closed")


def write(text: str) -> None:
    """Text of our own making, on standard output, at once."""
    require_output()
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        raise OutputLost(f"cannot write the output: {error.strerror}") from error


def show(line: str) -> None:
    """One line on standard output."""
    write(f"{printable(line)}\n")


def say(line: str) -> None:
    """One line on standard error, whose being closed must not change the status."""
    with suppress(OSError):
        os.write(2, f"{printable(line)}\n".encode())


def say_lines(text: str) -> None:
    """A compiler's lines on standard error."""
    for line in text.splitlines():
        say(line.expandtabs())


def coloured(text: str, good: bool) -> str:
    """Green or red, on a terminal that wants colour."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return text
    return f"\x1b[{32 if good else 31}m{text}\x1b[0m"


def show_progress(text: str) -> None:
    """Rewrite the progress line, on a terminal only. Empty text wipes it."""
    if sys.stdout.isatty():
        write(f"\r{text:40}\r")
