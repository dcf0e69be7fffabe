"""The command line."""

from __future__ import annotations

import argparse
import inspect
import io
import os
import re
import sys
from argparse import Namespace
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Callable, NoReturn, Sequence

from checkers import api
from checkers.core.console import OutputLost, say, show, write
from checkers.core.game import Game, Puzzle
from checkers.core.text import MAX_ANSWER, MAX_INPUT, read_file, write_file
from checkers.export.package import export
from checkers.judging import judge, running, stress, testlib
from checkers.judging.building import BuildError, built
from checkers.judging.limits import Limits, caveat
from checkers.judging.trial import Trial
from checkers.registry import PROBLEMS, game_named
from checkers.replay.page import as_html
from checkers.replay.recording import Recording, record
from checkers.replay.transcript import as_text, round_the_fault

INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"bad usage: {message[:300]} (see '{self.prog} --help')")


def _read_input(game: Game[Puzzle], path: str) -> tuple[bytes, Puzzle]:
    try:
        data = read_file(path, MAX_INPUT)
        return data, api.parse_input(game, data)
    except ValueError as error:
        raise ValueError(f"bad input: {error}") from None


def _require_two_sources(args: Namespace) -> None:
    if args.input == args.output == "-":
        raise ValueError("bad usage: only one of INPUT and OUTPUT can be standard input")


def _require_new(name: str, target: str, *sources: str | None) -> None:
    """Refuse to write over a file that is read."""
    for source in sources:
        with suppress(OSError):  # a missing source is reported when it is read
            if source and "-" not in (source, target) and os.path.samefile(target, source):
                raise ValueError(f"bad usage: {name} would overwrite '{source}'")


def _examine(args: Namespace) -> api.Report:
    _require_two_sources(args)
    if args.answer and os.path.isdir(args.answer):
        raise ValueError(
            "bad usage: ANSWER is a folder. The order is testlib's, INPUT OUTPUT ANSWER, "
            "and not Kattis's, INPUT ANSWER FEEDBACK_DIR"
        )
    game = game_named(args.problem)
    _, puzzle = _read_input(game, args.input)
    try:
        answer = read_file(args.output, MAX_ANSWER)
    except ValueError as error:
        return api.Report("PE", str(error), None)
    return api.examine(game, puzzle, answer)


def _check(args: Namespace) -> int:
    try:
        report = _examine(args)
    except ValueError as error:
        report = api.Report("FAIL", str(error), None)
    if args.report is not None:
        _require_new("REPORT", args.report, args.input, args.output, args.answer)
        write_file(args.report, testlib.report_file(report, as_xml=args.appes))
    say(str(report))
    return testlib.STATUS[report.verdict]


def _validate(args: Namespace) -> int:
    api.validate(args.problem, read_file(args.input, MAX_INPUT), strict=args.strict)
    say("ok the input keeps the statement's limits")
    return 0


def _gen(args: Namespace) -> int:
    given = {name: getattr(args, name) for name in game_named(args.problem).sizes}
    sizes = {name: value for name, value in given.items() if value is not None}
    write(api.generate(args.problem, args.seed, args.kind, **sizes))
    return 0


def _trial(args: Namespace, problem: str, solver: str | None, builds: ExitStack) -> Trial:
    """A solver under the options' limits. What is built for it lasts as long as `builds`."""
    limits = Limits(args.time_limit, args.memory_limit)
    command = builds.enter_context(built(problem, solver, limits.memory))
    return Trial(game_named(problem), solver, command, limits, args.streams, args.keep)


def _note_platform() -> None:
    if note := caveat():
        say(f"note: {note}")


def _judge(args: Namespace) -> int:
    against = None if args.against == "ours" else args.against
    if args.problem is None and (args.solver, against, args.cases) != (None, None, None):
        raise ValueError("bad usage: --solver, --against and --cases need a PROBLEM")
    options = judge.Options(args.cases, args.only, args.jobs, args.fail_fast, args.json)
    with ExitStack() as builds:
        trials = []
        for problem in [args.problem] if args.problem else PROBLEMS:
            trial = _trial(args, problem, args.solver, builds)
            rival = None if args.against is None else _trial(args, problem, against, builds)
            trials.append((trial, rival))
        _note_platform()
        return 0 if judge.judge(trials, options) else 1


def _stress(args: Namespace) -> int:
    with ExitStack() as builds:
        trial = _trial(args, args.problem, args.solver, builds)
        _note_platform()
        return 0 if stress.stress(trial, args.seed, args.runs) else 1


def _recording(args: Namespace) -> Recording:
    """Of the file OUTPUT or, if none is named, of what a solver answers."""
    game = game_named(args.problem)
    data, puzzle = _read_input(game, args.input)
    if args.output is not None:
        return record(game, puzzle, read_file(args.output, MAX_ANSWER))
    limits = {"time_limit": args.time_limit, "memory_limit": args.memory_limit}
    run = running.run(game.name, data, args.solver, streams=args.streams, **limits)
    return record(game, puzzle, run.output, run)


def _replay(args: Namespace) -> int:
    _require_two_sources(args)
    if None not in (args.output, args.solver):
        raise ValueError("bad usage: give either OUTPUT or --solver")
    chosen = args.step or args.map is not None
    if args.html is not None:
        if chosen:
            raise ValueError("bad usage: --step and --map are for text, not for --html")
        _require_new("--html", args.html, args.input, args.output, args.solver)
    recording = _recording(args)
    if args.html is None:
        choice = round_the_fault(recording) if args.fault and not chosen else (args.step, args.map)
        for block in as_text(recording, *choice):
            write(f"{block}\n")
    else:
        title = f"{args.problem}: {os.path.basename(args.output or args.input)}"
        page = as_html(recording, title, at_fault=args.fault)
        if args.html == "-":
            write(page)
            return 0
        write_file(args.html, page.encode())
    show(recording.summary)
    return 0


def _export(args: Namespace) -> int:
    count = export(game_named(args.problem), args.folder)
    show(f"wrote {args.problem}, with {count} cases, to '{args.folder}'")
    return 0


def _steps(text: str) -> range:
    match = re.fullmatch("([0-9]{1,9})(-([0-9]{0,9}))?", text)
    if match:
        first = int(match[1])
        last = int(match[3] or sys.maxsize - 1) if match[2] else first
        if first <= last:
            return range(first, last + 1)
    raise argparse.ArgumentTypeError("expected a step or a range, such as 7, 3-9 or 3-")


def _count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, at least 1")
    return int(text)


def _add_testlib_options(parser: argparse.ArgumentParser) -> None:
    for option in "--testset", "--group":
        parser.add_argument(option, metavar="NAME", help="accepted and not needed")


def _add_judge_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--against", metavar="COMMAND", help="a second solver to compare with, or 'ours'")
    add("--cases", metavar="PATH", help="a file, or a folder of NAME.in (default: our suite)")
    add("--only", default="*", metavar="GLOB", help="only the cases or groups with such a name")
    add("--jobs", type=_count, default=1, metavar="N", help="run N cases at once (default: 1)")
    add("--fail-fast", action="store_true", help="stop at the first case that fails")
    add("--json", action="store_true", help="print one JSON document instead")


def _add_solver_options(parser: argparse.ArgumentParser, limits: Limits) -> None:
    add = parser.add_argument
    add(
        "--solver",
        metavar="COMMAND",
        help="a .py, .c, .cpp or .java file, or a command, never run by a shell (default: ours)",
    )
    add(
        "--time-limit",
        type=float,
        default=limits.cpu,
        metavar="SECONDS",
        help="CPU time for a case (default: %(default)g)",
    )
    add(
        "--memory-limit",
        type=float,
        default=limits.memory,
        metavar="MB",
        help="peak memory for a case (default: %(default)g)",
    )
    add("--streams", action="store_true", help="run fifteen on standard streams, not file names")


def _add_trial_options(parser: argparse.ArgumentParser) -> None:
    _add_solver_options(parser, Limits(running.TIME_LIMIT, running.MEMORY_LIMIT))
    parser.add_argument(
        "--keep", default="failures", metavar="DIR", help="for failing cases (default: failures)"
    )


def _add_replay_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("output", nargs="?", metavar="OUTPUT", help="likewise (default: run the solver)")
    add("--html", metavar="FILE", help="write a page (-: to standard output), not text")
    add("--step", type=_steps, metavar="A[-B]", help="only this step (coins: round) or range")
    add("--map", type=int, metavar="M", help="only this map of a coins input")
    add("--fault", action="store_true", help="only the steps round the fault; a page opens there")
    _add_solver_options(parser, running.AMPLE)


def _add_generators(gen: argparse.ArgumentParser) -> None:
    problems = gen.add_subparsers(dest="problem", required=True)
    for game in map(game_named, PROBLEMS):
        kinds = ["kinds, with their options and defaults (the first is the default kind):"]
        for kind, generator in game.kinds.items():
            _, *sizes = inspect.signature(generator).parameters.values()
            options = " ".join(f"--{size.name} {size.default}" for size in sizes)
            kinds.append(f"  {kind:14}{generator.__doc__}\n  {'':14}{options}".rstrip())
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


def _parse(argv: Sequence[str]) -> Namespace:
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
    check.add_argument("report", nargs="?", metavar="REPORT", help="a file for the message")
    check.add_argument("-appes", "-APPES", action="store_true", help="write REPORT as XML")
    _add_testlib_options(check)

    sub = command("validate", _validate, "hold an input to the statement's limits")
    sub.add_argument("problem", choices=PROBLEMS)
    sub.add_argument("input", nargs="?", default="-", metavar="INPUT", help="default: stdin")
    sub.add_argument(
        "--strict", action="store_true", help="require the exact bytes that gen writes"
    )
    _add_testlib_options(sub)

    _add_generators(command("gen", _gen, "print a seeded input"))

    sub = command("judge", _judge, "run a solver on a suite of cases")
    sub.add_argument("problem", nargs="?", choices=PROBLEMS, help="default: all")
    _add_trial_options(sub)
    _add_judge_options(sub)

    sub = command("stress", _stress, "find a small input on which a solver fails")
    sub.add_argument("problem", choices=PROBLEMS)
    _add_trial_options(sub)
    sub.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    sub.add_argument("--runs", type=_count, default=200, metavar="N", help="default: 200 inputs")

    _add_replay_options(command("replay", _replay, "show an answer step by step", "input"))

    sub = command("export", _export, "write a problem package for Kattis or DOMjudge")
    sub.add_argument("problem", choices=PROBLEMS)
    sub.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")

    if argv and argv[0] in ("check", "validate", "replay"):  # options may precede optional names
        return commands.choices[argv[0]].parse_intermixed_args(argv[1:])
    return parser.parse_args(argv)


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its status. Nothing escapes as a traceback."""
    try:
        args = _parse(sys.argv[1:] if argv is None else argv)
        if sys.stdout is None and args.action not in (_check, _validate):
            raise ValueError("standard output is closed")
        if isinstance(sys.stdout, io.TextIOWrapper):  # LF on Windows too, and any name can be shown
            sys.stdout.reconfigure(newline="\n", errors="backslashreplace")
        status: int = args.action(args)
        return status
    except KeyboardInterrupt:
        say("FAIL interrupted")
        return INTERRUPTED
    except BuildError as error:
        for line in f"FAIL {error}".splitlines():
            say(line.expandtabs())
    except ValueError as error:
        say(f"FAIL {error}")
    except OutputLost as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would fail again, flushing at exit
        if not isinstance(error.__cause__, BrokenPipeError):
            say(f"FAIL {error}")
    except OSError as error:
        say(f"FAIL {error}")
    except Exception as error:
        say(f"FAIL a fault of the checker's own: {type(error).__name__}: {str(error)[:200]}")
    return testlib.STATUS["FAIL"]
