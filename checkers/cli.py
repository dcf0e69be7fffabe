"""The command line: it finds the command, and turns every way of ending into a status."""

from __future__ import annotations

import argparse
import io
import os
import signal
import sys
from contextlib import contextmanager
from typing import Iterator, Sequence

from checkers.commands.checking import CHECK, VALIDATE
from checkers.commands.exporting import EXPORT
from checkers.commands.generating import GEN
from checkers.commands.judging import JUDGE, STRESS
from checkers.commands.options import Command, Parser
from checkers.commands.replaying import PLAY, REPLAY
from checkers.core.basics import BadInput
from checkers.core.console import OutputLost, require_output, say, say_lines
from checkers.judging import testlib
from checkers.judging.languages import BuildError

_COMMANDS = {x.name: x for x in (CHECK, VALIDATE, GEN, JUDGE, STRESS, REPLAY, PLAY, EXPORT)}
_ENDING_SIGNALS = [x for x in signal.Signals if x.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_SIGNALLED = 128  # a shell's status for a signal is this much more than its number


class _Interrupted(BaseException):
    """Its argument is the signal's number."""


@contextmanager
def _interruptible() -> Iterator[None]:
    """The first signal to end raises _Interrupted. No later one can disturb the cleaning up."""

    def interrupt(number: int, _: object) -> None:
        if not received:
            received.append(number)
            raise _Interrupted(number)

    received: list[int] = []
    heeded = [number for number in _ENDING_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, interrupt) for number in heeded}
    try:
        yield
    finally:
        if received and os.name == "posix":  # Python drops our handler as it exits
            signal.pthread_sigmask(signal.SIG_BLOCK, heeded)
        for number in [] if received else heeded:
            signal.signal(number, before[number])


def _parse(argv: Sequence[str]) -> tuple[Command, argparse.Namespace]:
    top = Parser(
        prog="checkers",
        description="Checkers, generators and a local judge for three judge problems.",
        epilog="Statuses follow testlib: 0 ok, 1 wrong answer, 2 wrong output format, 3 FAIL.",
    )
    names = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for each in _COMMANDS.values():
        names.add_parser(each.name, help=each.summary)
    command = _COMMANDS[top.parse_args(argv[:1]).command]
    parser = Parser(prog=f"checkers {command.name}", description=command.summary)
    parser.add_argument("command", help=argparse.SUPPRESS)  # argparse loses a -- before all names
    command.add_options(parser)
    parse = parser.parse_intermixed_args if command.intermixed else parser.parse_args
    return command, parse(argv)


def _run(argv: Sequence[str]) -> int:
    command, args = _parse(argv)
    if command.prints:
        require_output()
    if isinstance(sys.stdout, io.TextIOWrapper):  # LF on Windows too, and any name can be shown
        sys.stdout.reconfigure(newline="\n", errors="backslashreplace")
    return command.run(args)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its status. Nothing escapes as a traceback."""
    try:
        with _interruptible():
            return _run(sys.argv[1:] if argv is None else argv)
    except _Interrupted as interruption:
        say("FAIL interrupted")
        return _SIGNALLED + int(interruption.args[0])
    except BuildError as error:
        say_lines(f"FAIL {error}")
    except (BadInput, OSError) as error:
        say(f"FAIL {error}")
    except OutputLost as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would fail again, flushing at exit
        if not isinstance(error.__cause__, BrokenPipeError):
            say(f"FAIL {error}")
    except Exception as error:
        say(f"FAIL a fault of the checker's own: {type(error).__name__}: {str(error)[:200]}")
    return testlib.STATUS["FAIL"]
