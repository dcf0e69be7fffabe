"""`export`."""

from __future__ import annotations

import math
from argparse import Namespace
from pathlib import Path

from checkers.commands.options import Command, Parser
from checkers.core.basics import BadInput
from checkers.core.console import show
from checkers.export import package, writing
from checkers.registry import PROBLEMS, game_named


def _add_options(parser: Parser) -> None:
    add = parser.add_argument
    add("problem", choices=PROBLEMS)
    add("target", type=Path, metavar="DIR|NAME.zip", help="a new or empty folder, or a new zip")
    limit = "the time limit that DOMjudge is given (default: %(default)g)"
    add("--time-limit", type=float, default=package.TIME_LIMIT, metavar="SECONDS", help=limit)
    add("--pass-fail", action="store_true", help="no points for subtasks, which BAPCtools refuses")
    source = parser.add_mutually_exclusive_group().add_argument
    source("--seed", type=int, metavar="S", help="draw the generated secret cases afresh")
    source("--cases", metavar="DIR", help="your own secret cases, as NAME.in, in place of ours")


def _export(args: Namespace) -> int:
    if not 0 < args.time_limit < math.inf:
        raise BadInput("the time limit must be a number of seconds above 0")
    writing.require_free(args.target)
    game = game_named(args.problem)
    secret = game.judging.suite(args.seed) if args.cases is None else package.own(game, args.cases)
    cases = package.arranged(game, secret)
    writing.write(args.target, package.files(game, cases, args.time_limit, args.pass_fail))
    show(f"wrote {args.problem}, with {len(cases)} cases, to '{args.target}'")
    return 0


EXPORT = Command(
    "export", "write a problem package for Kattis, DOMjudge or BAPCtools", _add_options, _export
)
