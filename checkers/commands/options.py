"""The parser of every command, and the options and files that several share."""

from __future__ import annotations

import argparse
import re
from argparse import Namespace
from typing import Any, Callable, NamedTuple, NoReturn

from checkers.core.basics import BadInput
from checkers.core.game import Game, Puzzle
from checkers.core.text import MAX_INPUT, read_file
from checkers.judging.languages import NAMES
from checkers.judging.limits import Limits
from checkers.registry import GAMES

MAX_SEEDS = 10_000
SOLVER_HELP = (
    f"a source file ({NAMES}), git:REV for ours at a commit, or git:REV:PATH, with any arguments; "
    "or a command, never run by a shell"
)
FILE_HELP = "a file, or - for standard input"


class _Once(argparse.Action):
    """Stores a value, and refuses another, which would silently replace it."""

    def __call__(
        self, parser: argparse.ArgumentParser, args: Namespace, value: Any, name: str | None = None
    ) -> None:
        if name and value == []:  # what some versions of argparse make of --name=--
            parser.error(f"argument {name}: expected one argument")
        given = vars(args).setdefault("given", set())
        if name and self.dest in given and getattr(args, self.dest) != value:
            parser.error(f"{name} is given twice, with different values")
        given.add(self.dest)
        setattr(args, self.dest, value)


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)
        self.register("action", None, _Once)

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"bad usage: {message[:300]} (see '{self.prog} --help')")


class Command(NamedTuple):
    name: str
    summary: str
    add_options: Callable[[Parser], None]
    run: Callable[[Namespace], int]  # returns the status
    prints: bool = True  # whether it needs standard output
    intermixed: bool = True  # options may stand between its names; not so with subcommands


def count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, at least 1")
    return int(text)


def seeds(text: str) -> list[int]:
    spans = [re.fullmatch("([0-9]{1,18})(?:-([0-9]{1,18}))?", part) for part in text.split(",")]
    ranges = [range(int(span[1]), int(span[2] or span[1]) + 1) for span in spans if span]
    if not all(spans) or not all(ranges):
        raise argparse.ArgumentTypeError("expected seeds such as 7, 0-99 or 3,5,10-19")
    if sum(each.stop - each.start for each in ranges) > MAX_SEEDS:
        raise argparse.ArgumentTypeError(f"at most {MAX_SEEDS} seeds are taken at once")
    return list(dict.fromkeys(seed for each in ranges for seed in each))


def add_problem(parser: Parser) -> None:
    parser.add_argument("problem", choices=GAMES)


def add_limits(parser: Parser, limits: Limits) -> None:
    """How a solver is run."""
    add = parser.add_argument
    cpu, memory = "CPU time for a case", "peak memory for a case"
    default = " (default: %(default)g)"
    add("--time-limit", type=float, default=limits.cpu, metavar="SECONDS", help=cpu + default)
    add("--memory-limit", type=float, default=limits.memory, metavar="MB", help=memory + default)
    add("--streams", action="store_true", help="run fifteen on standard streams, not file names")


def read_input(game: Game[Puzzle], path: str) -> tuple[bytes, Puzzle]:
    try:
        data = read_file(path, MAX_INPUT)
        return data, game.read(data)
    except BadInput as error:
        raise BadInput(f"bad input: {error}") from None


def require_two_sources(args: Namespace) -> None:
    if args.input == args.output == "-":
        raise BadInput("bad usage: only one of INPUT and OUTPUT can be standard input")
