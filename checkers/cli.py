"""The command line. Statuses follow testlib: 0 ok, 1 wrong answer, 2 wrong format, 3 FAIL."""

from __future__ import annotations

import argparse
import inspect
import os
import sys
from argparse import Namespace
from contextlib import suppress
from typing import Callable, NoReturn, Sequence

from checkers import api
from checkers.game import Game, Puzzle
from checkers.registry import PROBLEMS, game_named
from checkers.text import MAX_ANSWER, MAX_INPUT, printable, read_file

STATUS = {"AC": 0, "WA": 1, "PE": 2}
FAIL = 3
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"bad usage: {message[:300]} (see '{self.prog} --help')")


def _say(line: str) -> None:
    """One line on standard error, whose being closed must not change the status."""
    with suppress(OSError):
        os.write(2, f"{printable(line)}\n".encode())


def _read_input(game: Game[Puzzle], path: str) -> bytes:
    try:
        data = read_file(path, MAX_INPUT)
        api.parse_input(game, data)
    except ValueError as error:
        raise ValueError(f"bad input: {error}") from None
    return data


def _check(args: Namespace) -> int:
    data = _read_input(game_named(args.problem), args.input)
    try:
        answer = read_file(args.output, MAX_ANSWER)
    except ValueError as error:
        report = api.Report("PE", str(error), None)
    else:
        report = api.check(args.problem, data, answer)
    _say(str(report))
    return STATUS[report.verdict]


def _validate(args: Namespace) -> int:
    api.validate(args.problem, read_file(args.input, MAX_INPUT))
    _say("ok the input keeps the statement's limits")
    return 0


def _gen(args: Namespace) -> int:
    given = {name: getattr(args, name) for name in game_named(args.problem).sizes}
    sizes = {name: value for name, value in given.items() if value is not None}
    sys.stdout.write(api.generate(args.problem, args.seed, args.kind, **sizes))
    return 0


def _add_generators(gen: argparse.ArgumentParser) -> None:
    problems = gen.add_subparsers(dest="problem", required=True)
    for game in map(game_named, PROBLEMS):
        kinds = ["kinds, with their options and defaults (the first is the default kind):"]
        for kind, generator in game.kinds.items():
            _, *sizes = inspect.signature(generator).parameters.values()
            options = " ".join(f"--{size.name} {size.default}" for size in sizes)
            kinds.append(f"  {kind:14}{generator.__doc__}\n  {'':14}{options}")
        parser = problems.add_parser(
            game.name,
            help=", ".join(game.kinds),
            epilog="\n".join(kinds),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        parser.add_argument("--seed", type=int, required=True, metavar="S")
        parser.add_argument("--kind", metavar="K", help="one of the kinds below")
        for name, (low, high, meaning) in game.sizes.items():
            parser.add_argument(f"--{name}", type=type(low), help=f"{meaning} ({low} to {high})")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="checkers", description=__doc__, allow_abbrev=False)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, action: Callable[[Namespace], int], summary: str, *files: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(action=action)
        if files:
            sub.add_argument("problem", choices=PROBLEMS)
        for file in files:
            sub.add_argument(file, metavar=file.upper(), help="a file, or - for standard input")
        return sub

    check = command("check", _check, "replay an answer against the rules", "input", "output")
    check.add_argument("answer", nargs="?", metavar="ANSWER", help="accepted and not needed")
    command("validate", _validate, "hold an input to the statement's limits", "input")
    _add_generators(command("gen", _gen, "print a seeded input"))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its status. Nothing escapes as a traceback."""
    try:
        args = _parser().parse_args(argv)
        status: int = args.action(args)
        if sys.stdout:
            sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        _say("FAIL interrupted")
        return INTERRUPTED
    except ValueError as error:
        _say(f"FAIL {error}")
    except OSError as error:
        with suppress(OSError):  # or Python would fail again, flushing a dead stream at exit
            sys.stdout.flush()
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not isinstance(error, BrokenPipeError):
            _say(f"FAIL cannot write {error.filename or 'the output'}: {error.strerror}")
    except Exception as error:
        _say(f"FAIL a fault of the checker's own: {type(error).__name__}: {str(error)[:200]}")
    return FAIL
