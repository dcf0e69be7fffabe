"""`replay` and `play`."""

from __future__ import annotations

import argparse
import os
import re
import sys
from argparse import Namespace
from typing import Iterator

from checkers import api
from checkers.commands import options
from checkers.commands.options import FILE_HELP, SOLVER_HELP, Command, Parser
from checkers.commands.targets import STREAM, Target
from checkers.core.basics import BadInput
from checkers.core.console import show, write
from checkers.core.text import MAX_ANSWER, decode, lines, read_file
from checkers.judging.limits import AMPLE
from checkers.registry import game_named
from checkers.replay.page import as_html, is_page
from checkers.replay.playing import Session
from checkers.replay.recording import Recording, record
from checkers.replay.transcript import as_text, round_the_fault

_NO_ANSWER = "exit status 1:"  # how our solvers end on good input that they cannot answer


def _steps(text: str) -> range:
    match = re.fullmatch("([0-9]{1,9})(-([0-9]{0,9}))?", text)
    if match:
        first = int(match[1])
        last = int(match[3] or sys.maxsize - 1) if match[2] else first
        if first <= last:
            return range(first, last + 1)
    raise argparse.ArgumentTypeError("expected a step or a range, such as 7, 3-9 or 3-")


def _add_replay_options(parser: Parser) -> None:
    add = parser.add_argument
    options.add_problem(parser)
    add("input", metavar="INPUT", help=FILE_HELP)
    add("output", nargs="?", metavar="OUTPUT", help="likewise (default: run the solver)")
    add("--html", metavar="FILE", help="write a page (-: to standard output), not text")
    add("--step", type=_steps, metavar="A[-B]", help="only this step (coins: round) or range")
    add("--map", type=int, metavar="M", help="only this map of a coins input")
    add("--fault", action="store_true", help="only the steps round the fault; a page opens there")
    add("--solver", metavar="SOLVER", help=f"{SOLVER_HELP} (default: ours)")
    options.add_limits(parser, AMPLE)


def _recording(args: Namespace) -> Recording:
    """Of the file OUTPUT or, if none is named, of what a solver answers."""
    game = game_named(args.problem)
    data, puzzle = options.read_input(game, args.input)
    if args.output is not None:
        return record(game, puzzle, read_file(args.output, MAX_ANSWER))
    limits = {"time_limit": args.time_limit, "memory_limit": args.memory_limit}
    run = api.run(game.name, data, args.solver, streams=args.streams, **limits)
    recording = record(game, puzzle, run.output, run)
    program, _, reason = run.stderr.strip().partition(": ")
    if run.message.startswith(_NO_ANSWER) and program == game.problem and not run.output:
        return recording.without_answer(f"no answer to replay: {reason}")
    return recording


def _replay(args: Namespace) -> int:
    options.require_two_sources(args)
    if None not in (args.output, args.solver):
        raise BadInput("bad usage: give either OUTPUT or --solver")
    chosen = args.step or args.map is not None
    page = None if args.html is None else Target(args.html, "a replay's page", is_page)
    if page:
        if chosen:
            raise BadInput("bad usage: --step and --map are for text, not for --html")
        page.require_replaceable()
    recording = _recording(args)
    if page is None:
        choice = round_the_fault(recording) if args.fault and not chosen else (args.step, args.map)
        for block in as_text(recording, *choice):
            write(f"{block}\n")
    else:
        title = f"{args.problem}: {os.path.basename(args.output or args.input)}"
        page.write(as_html(recording, title, at_fault=args.fault))
        if page.path == STREAM:
            return 0
    show(recording.summary)
    return 0


def _add_play_options(parser: Parser) -> None:
    options.add_problem(parser)
    parser.add_argument("input", metavar="INPUT", help="a file")
    output = "a file for the answer, once the game is won (default: print it)"
    parser.add_argument("output", nargs="?", default="-", metavar="OUTPUT", help=output)


def _typed_lines() -> Iterator[str]:
    """A terminal or a pipe is read as the lines come, and a file whole, in any encoding."""
    if sys.stdin.seekable() and not sys.stdin.isatty():
        yield from (line for _, line in lines(decode(sys.stdin.buffer.read(), MAX_ANSWER)))
    else:
        yield from (x for data in sys.stdin.buffer for _, x in lines(decode(data, MAX_ANSWER)))


def _play(args: Namespace) -> int:
    if args.input == "-" or sys.stdin is None:
        raise BadInput("bad usage: play reads INPUT from a file, and actions from standard input")
    game = game_named(args.problem)
    target = Target(args.output, f"an answer to {game.problem}", game.is_answer)
    target.require_replaceable()
    outcome = Session(game, options.read_input(game, args.input)[1]).play(_typed_lines())
    if outcome is None:
        show("the game is not won, so no answer is written")
        return 1
    answer, report = outcome
    if not report.ok and target.contents():
        show(f"this answer is rejected, so '{target.path}' keeps the one that it has")
        target = target._replace(path=STREAM)
    try:
        target.write(f"\n{answer}" if target.path == STREAM else answer)
    except BadInput:
        write(f"\n{answer}")  # so that the play is not lost
        raise
    show(str(report))
    return 0 if report.ok else 1


REPLAY = Command("replay", "show an answer step by step", _add_replay_options, _replay)
PLAY = Command("play", "play by hand, an action a line", _add_play_options, _play)
