"""`judge` and `stress`."""

from __future__ import annotations

import os
from argparse import Namespace
from contextlib import ExitStack
from typing import Any

from checkers.commands import generating, options
from checkers.commands.options import SOLVER_HELP, Command, Parser
from checkers.core.basics import BadInput
from checkers.core.console import say, say_lines
from checkers.core.game import Case, Game
from checkers.judging import cases, judge, saved, stress
from checkers.judging.building import built, sources_in
from checkers.judging.languages import BuildError
from checkers.judging.limits import MEMORY_LIMIT, TIME_LIMIT, Limits, caveat
from checkers.judging.results import Result
from checkers.judging.trial import OURS, Trial
from checkers.registry import PROBLEMS, game_named


def _add_trial_options(parser: Parser) -> None:
    options.add_limits(parser, Limits(TIME_LIMIT, MEMORY_LIMIT))
    keep = "for failing cases (default: failures)"
    parser.add_argument("--keep", default="failures", metavar="DIR", help=keep)


def _trial(args: Namespace, game: Game[Any], name: str, builds: ExitStack) -> Trial:
    """A solver under the options' limits. What is built for it lasts as long as `builds`."""
    limits = Limits(args.time_limit, args.memory_limit)
    command = builds.enter_context(built(game.name, None if name == OURS else name, limits.memory))
    return Trial(game, name, command, limits, args.streams, args.keep)


def _note_platform() -> None:
    if note := caveat():
        say(f"note: {note}")


def _add_judge_options(parser: Parser) -> None:
    add = parser.add_argument
    add("problem", nargs="?", choices=PROBLEMS, help="default: all")
    solver = (
        f"{SOLVER_HELP}; a folder of sources; a saved .json; or ours. Repeat it to rank several"
    )
    add("--solver", action="append", metavar="SOLVER", help=solver)
    add("--against", metavar="SOLVER", help="a second solver to compare with, case by case")
    source = parser.add_mutually_exclusive_group().add_argument
    source("--cases", metavar="PATH", help="a file, or a folder of NAME.in (default: our suite)")
    source("--seeds", type=options.seeds, metavar="A-B", help="what gen gives for these seeds")
    add("--kind", metavar="K", help="for --seeds, as are the sizes in 'gen PROBLEM --help'")
    generating.add_any_sizes(parser)
    only = "only the cases or groups with such a name; may be repeated"
    add("--only", action="append", metavar="GLOB", help=only)
    add("--jobs", type=options.count, default=1, metavar="N", help="run N cases at once")
    add("--fail-fast", action="store_true", help="stop at the first case that fails")
    add("--json", action="store_true", help="print one JSON document instead")
    _add_trial_options(parser)


def _cases(args: Namespace, game: Game[Any]) -> list[Case]:
    sizes = generating.given_sizes(args)
    if args.seeds:
        return cases.generated(game, args.seeds, args.kind, sizes)
    if args.kind or sizes:
        raise BadInput(f"bad usage: --{next(iter(sizes), 'kind')} needs --seeds")
    return cases.load(game, args.cases, args.keep)


def _solvers(
    args: Namespace, game: Game[Any], chosen: list[Case], builds: ExitStack
) -> list[judge.Entrant]:
    """Of several, one that does not compile gets CE on every case."""
    given = args.solver or [OURS]
    names = [x for name in given for x in (sources_in(name) if os.path.isdir(name) else [name])]
    solvers: list[judge.Entrant] = []
    for name in names:
        if saved.is_saved(name):
            solvers += saved.load(name, game.name)
            continue
        try:
            trial = _trial(args, game, name, builds)
        except BuildError as error:
            if not names[1:]:
                raise
            say_lines(str(error))
            digests = (saved.digest(game, case) for case in chosen)
            solvers.append(saved.Saved(name, dict.fromkeys(digests, Result("CE", str(error)))))
        else:
            trial.is_one_of_many = len(names) > 1
            solvers.append(trial)
    return solvers


def _rival(args: Namespace, game: Game[Any], builds: ExitStack) -> judge.Entrant | None:
    if args.against is None:
        return None
    if not saved.is_saved(args.against):
        return _trial(args, game, args.against, builds)
    rival, *more = saved.load(args.against, game.name)
    if more:
        raise BadInput(f"'{args.against}' has several solvers: give it to --solver, to rank them")
    return rival


def _judge(args: Namespace) -> int:
    named = [*(args.solver or []), args.against or OURS]
    fit_any = all(name == OURS or saved.is_saved(name) for name in named)
    if args.problem is None and (not fit_any or args.cases is not None or args.seeds):
        raise BadInput("bad usage: --solver, --against, --cases and --seeds need a PROBLEM")
    games = map(game_named, [args.problem] if args.problem else PROBLEMS)
    suites = [(game, _cases(args, game)) for game in games]
    patterns = args.only or ["*"]
    for pattern in patterns:
        if not any(cases.matching(suite, [pattern]) for _, suite in suites):
            raise BadInput(f"no case's name matches '{pattern}'")
    with ExitStack() as builds:
        contests = []
        for game, suite in suites:
            if chosen := cases.matching(suite, patterns):
                solvers, rival = _solvers(args, game, chosen, builds), _rival(args, game, builds)
                contests.append(judge.Contest(game, suite, chosen, solvers, rival))
        _note_platform()
        return (
            0 if judge.judge(contests, judge.Options(args.jobs, args.fail_fast, args.json)) else 1
        )


def _add_stress_options(parser: Parser) -> None:
    add = parser.add_argument
    options.add_problem(parser)
    add("--solver", default=OURS, metavar="SOLVER", help=f"{SOLVER_HELP} (default: ours)")
    add("--seed", type=int, default=0, metavar="S", help="default: 0")
    add("--runs", type=options.count, default=200, metavar="N", help="default: 200 inputs")
    _add_trial_options(parser)


def _stress(args: Namespace) -> int:
    with ExitStack() as builds:
        trial = _trial(args, game_named(args.problem), args.solver, builds)
        _note_platform()
        return 0 if stress.stress(trial, args.seed, args.runs) else 1


JUDGE = Command("judge", "run solvers on many cases, and rank them", _add_judge_options, _judge)
STRESS = Command(
    "stress", "find a small input on which a solver fails", _add_stress_options, _stress
)
