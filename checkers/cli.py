"""The command line."""

from __future__ import annotations

import argparse
import inspect
import os
import re
import sys
from argparse import Namespace
from contextlib import suppress
from typing import Callable, NoReturn, Sequence

from checkers import api
from checkers.core.game import Game, Puzzle
from checkers.core.text import MAX_ANSWER, MAX_INPUT, printable, quote_path, read_file
from checkers.judging import judge, running, stress
from checkers.judging.limits import caveat
from checkers.registry import PROBLEMS, game_named
from checkers.replay.page import as_html
from checkers.replay.recording import record
from checkers.replay.transcript import as_text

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


def _read_input(game: Game[Puzzle], path: str) -> Puzzle:
    try:
        return api.parse_input(game, read_file(path, MAX_INPUT))
    except ValueError as error:
        raise ValueError(f"bad input: {error}") from None


def _require_two_sources(args: Namespace) -> None:
    if args.input == args.output == "-":
        raise ValueError("bad usage: only one of INPUT and OUTPUT can be standard input")


def _check(args: Namespace) -> int:
    _require_two_sources(args)
    game = game_named(args.problem)
    puzzle = _read_input(game, args.input)
    try:
        answer = read_file(args.output, MAX_ANSWER)
    except ValueError as error:
        report = api.Report("PE", str(error), None)
    else:
        report, _ = api.examine(game, puzzle, answer)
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


def _trial(args: Namespace, problem: str) -> judge.Trial:
    command = running.command_for(problem, args.solver)
    return judge.Trial(
        problem, command, args.time_limit, args.memory_limit, args.streams, args.keep
    )


def _note_platform() -> None:
    if note := caveat():
        _say(f"note: {note}")


def _judge(args: Namespace) -> int:
    if args.problem is None and (args.solver, args.cases) != (None, None):
        raise ValueError("bad usage: --solver and --cases need a PROBLEM")
    trials = [_trial(args, problem) for problem in ([args.problem] if args.problem else PROBLEMS)]
    _note_platform()
    return 0 if judge.judge(trials, args.cases, as_json=args.json) else 1


def _stress(args: Namespace) -> int:
    if args.runs < 1:
        raise ValueError("bad usage: --runs must be at least 1")
    _note_platform()
    return 0 if stress.stress(_trial(args, args.problem), args.seed, args.runs) else 1


def _replay(args: Namespace) -> int:
    _require_two_sources(args)
    game = game_named(args.problem)
    if args.html is not None:
        if args.step or args.map is not None:
            raise ValueError("bad usage: --step and --map are for text, not for --html")
        for source in args.input, args.output:
            with suppress(OSError):  # a missing source is reported when it is read
                if "-" not in (source, args.html) and os.path.samefile(args.html, source):
                    raise ValueError("bad usage: --html would overwrite INPUT or OUTPUT")
    puzzle = _read_input(game, args.input)
    recording = record(game, puzzle, read_file(args.output, MAX_ANSWER))
    if args.html is None:
        for block in as_text(recording, args.step, args.map):
            print(block)
    else:
        page = as_html(recording, f"{game.name}: {os.path.basename(args.output)}")
        if args.html == "-":
            sys.stdout.write(page)
            return 0
        try:
            with open(args.html, "w", encoding="utf-8") as file:
                file.write(page)
        except OSError as error:
            raise ValueError(f"cannot write {quote_path(args.html)}: {error.strerror}") from None
    print(recording.summary)
    return 0


def _steps(text: str) -> range:
    match = re.fullmatch("([0-9]{1,9})(-([0-9]{0,9}))?", text)
    if match:
        first = int(match[1])
        last = int(match[3] or sys.maxsize - 1) if match[2] else first
        if first <= last:
            return range(first, last + 1)
    raise argparse.ArgumentTypeError("expected a step or a range, such as 7, 3-9 or 3-")


def _add_solver_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--solver", metavar="COMMAND", help="split into words, never run by a shell (default: ours)"
    )
    add(
        "--time-limit",
        type=float,
        default=running.TIME_LIMIT,
        metavar="SECONDS",
        help="CPU time for a case (default: %(default)g)",
    )
    add(
        "--memory-limit",
        type=float,
        default=running.MEMORY_LIMIT,
        metavar="MB",
        help="peak memory for a case (default: %(default)g)",
    )
    add("--streams", action="store_true", help="run fifteen on standard streams, not file names")
    add("--keep", default="failures", metavar="DIR", help="for failing cases (default: failures)")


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
    parser = _Parser(
        prog="checkers",
        description="Checkers, generators and a local judge for three judge problems.",
        epilog="Statuses follow testlib: 0 ok, 1 wrong answer, 2 wrong output format, 3 FAIL.",
        allow_abbrev=False,
    )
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

    sub = command("judge", _judge, "run a solver on a suite of cases")
    sub.add_argument("problem", nargs="?", choices=PROBLEMS, help="default: all")
    _add_solver_options(sub)
    sub.add_argument("--cases", metavar="DIR", help="NAME.in files (default: a built-in suite)")
    sub.add_argument("--json", action="store_true", help="print one JSON document instead")

    sub = command("stress", _stress, "find a small input on which a solver fails")
    sub.add_argument("problem", choices=PROBLEMS)
    _add_solver_options(sub)
    sub.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    sub.add_argument("--runs", type=int, default=200, metavar="N", help="default: 200 inputs")

    sub = command("replay", _replay, "show an answer step by step", "input", "output")
    sub.add_argument(
        "--html", metavar="FILE", help="write a page (-: to standard output), not text"
    )
    sub.add_argument("--step", type=_steps, metavar="A[-B]", help="only this step or range")
    sub.add_argument("--map", type=int, metavar="M", help="only this map of a coins input")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its status. Nothing escapes as a traceback."""
    try:
        args = _parser().parse_args(argv)
        if sys.stdout is None and args.action not in (_check, _validate):
            raise ValueError("standard output is closed")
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
