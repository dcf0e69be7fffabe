"""`gen`, and the options by which `judge` asks for the same inputs."""

from __future__ import annotations

import argparse
import inspect
import re
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

from checkers.commands import options
from checkers.commands.options import Command, Parser
from checkers.commands.targets import Target
from checkers.core.basics import BadInput
from checkers.core.console import show, write
from checkers.core.game import Game, Size
from checkers.core.text import plural
from checkers.judging.seeds import SUBTASK, Span, generated
from checkers.registry import GAMES, PROBLEMS, game_named

_SIZE = "size_"  # before a size's name among the parsed options


def _add_size(parser: Parser, name: str, size: Size, text: str) -> None:
    def span(given: str) -> Span:
        with suppress(ValueError):
            ends = [type(size.low)(end) for end in re.split("(?<=[0-9.])-", given, maxsplit=1)]
            if not ends[0] > ends[-1]:
                return Span(ends[0], ends[-1])
        raise argparse.ArgumentTypeError(f"expected a number or a range, as {size.low}-{size.high}")

    how: dict[str, Any] = {"action": "append"} if name == SUBTASK else {"nargs": 1}
    parser.add_argument(
        f"--{name}", dest=_SIZE + name, type=span, metavar=name.upper(), help=text, **how
    )


def add_any_sizes(parser: Parser) -> None:
    """The size options of all games, for a command that does not know its game yet."""
    sizes = {k: v for name in PROBLEMS for k, v in game_named(name).generators.sizes.items()}
    for name, size in sizes.items():
        _add_size(parser, name, size, argparse.SUPPRESS)


def given_sizes(args: Namespace) -> dict[str, list[Span]]:
    given = {name: value for name, value in vars(args).items() if value is not None}
    return {name[len(_SIZE) :]: value for name, value in given.items() if name.startswith(_SIZE)}


def _kinds(game: Game[Any]) -> str:
    lines = ["kinds, with their options and defaults (the first is the default kind):"]
    for kind, generator in game.generators.kinds.items():
        _, *sizes = inspect.signature(generator).parameters.values()
        defaults = " ".join(f"--{size.name} {size.default}" for size in sizes)
        lines.append(f"  {kind:14}{generator.__doc__}\n  {'':14}{defaults}".rstrip())
    return "\n".join(lines)


def _add_options(gen: Parser) -> None:
    problems = gen.add_subparsers(dest="problem", required=True)
    for game in map(game_named, GAMES):
        parser = problems.add_parser(
            game.name,
            help=", ".join(game.generators.kinds),
            epilog=_kinds(game),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        seeds = parser.add_mutually_exclusive_group(required=True)
        seeds.add_argument("--seed", type=int, metavar="S")
        seeds.add_argument("--seeds", type=options.seeds, metavar="A-B", help="needs --into")
        add = parser.add_argument
        add("--into", type=Path, metavar="DIR", help="write DIR/KIND-SEED.in, and do not print")
        add("--kind", action="append", metavar="K", help="one of the kinds below; may be repeated")
        for name, size in game.generators.sizes.items():
            text = f"{size.meaning} ({size.low} to {size.high}, or a range A-B)"
            _add_size(parser, name, size, text)


def _gen(args: Namespace) -> int:
    if args.seeds and args.into is None:
        raise BadInput("bad usage: --seeds needs --into DIR, since a file holds one input")
    game, seeds = game_named(args.problem), args.seeds or [args.seed]
    made = generated(game, seeds, args.kind or [], given_sizes(args))
    if args.into is None:
        if made[1:]:
            raise BadInput(
                "bad usage: several groups need --into DIR, since a file holds one input"
            )
        write(made[0].data.decode())
        return 0
    files = {
        Target(str(args.into / f"{case.name}.in"), "this same input", case.data.__eq__): case.data
        for case in made
    }
    for target in files:
        target.require_replaceable()
    for target, data in files.items():
        target.write(data.decode(), with_folders=True)
    show(f"wrote {plural(len(files), 'input')} to '{args.into}'")
    return 0


GEN = Command("gen", "print a seeded input, or write many", _add_options, _gen, intermixed=False)
