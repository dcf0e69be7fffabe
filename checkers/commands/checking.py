"""`check` and `validate`, as testlib's checkers and validators are called."""

from __future__ import annotations

import os
from argparse import SUPPRESS, Namespace

from checkers import api
from checkers.commands import options
from checkers.commands.options import FILE_HELP, Command, Parser
from checkers.commands.targets import Target
from checkers.core.basics import BadInput, Report
from checkers.core.console import say
from checkers.core.text import MAX_ANSWER, MAX_INPUT, read_file
from checkers.judging import testlib
from checkers.registry import game_named

_NOT_NEEDED = "accepted and not needed"


def _add_group_options(parser: Parser) -> None:
    for option in "--testset", "--group":
        parser.add_argument(option, metavar="NAME", help=_NOT_NEEDED)


def _add_check_options(parser: Parser) -> None:
    add = parser.add_argument
    options.add_problem(parser)
    add("input", metavar="INPUT", help=FILE_HELP)
    add("output", metavar="OUTPUT", help=FILE_HELP)
    add("answer", nargs="?", metavar="ANSWER", help=_NOT_NEEDED)
    add(
        "report",
        nargs="?",
        metavar="REPORT",
        help="a file for the message, or - for standard output",
    )
    add("-appes", "-APPES", action="store_true", help="write REPORT as XML")
    _add_group_options(parser)


def _examine(args: Namespace) -> Report:
    options.require_two_sources(args)
    if args.answer and os.path.isdir(args.answer):
        raise BadInput(
            "bad usage: ANSWER is a folder. The order is testlib's, INPUT OUTPUT ANSWER, "
            "and not Kattis's, INPUT ANSWER FEEDBACK_DIR"
        )
    game = game_named(args.problem)
    _, puzzle = options.read_input(game, args.input)
    try:
        answer = read_file(args.output, MAX_ANSWER)
    except BadInput as error:
        return Report("PE", str(error), None)
    return game.examine(puzzle, answer)


def _check(args: Namespace) -> int:
    target = None if args.report is None else Target(args.report, "a report", testlib.is_report)
    if target:
        target.require_replaceable()
    try:
        report = _examine(args)
    except BadInput as error:
        report = Report("FAIL", str(error), None)
    if target:
        target.write(testlib.report_text(report, as_xml=args.appes))
    say(str(report))
    return testlib.STATUS[report.verdict]


def _add_validate_options(parser: Parser) -> None:
    add = parser.add_argument
    options.add_problem(parser)
    add("input", nargs="?", default="-", metavar="INPUT", help="default: standard input")
    add("--strict", action="store_true", help="require the exact bytes that gen writes")
    _add_group_options(parser)
    for name in "OverviewLogFileName", "MarkupFileName", "Case", "CaseFileName":
        add(f"--test{name}", help=SUPPRESS)
    parser.epilog = f"The other options of a testlib validator are {_NOT_NEEDED} too."


def _validate(args: Namespace) -> int:
    api.validate(args.problem, read_file(args.input, MAX_INPUT), strict=args.strict)
    say("ok the input keeps the statement's limits")
    return 0


CHECK = Command(
    "check", "replay an answer against the rules", _add_check_options, _check, prints=False
)
VALIDATE = Command(
    "validate",
    "hold an input to the statement's limits",
    _add_validate_options,
    _validate,
    prints=False,
)
