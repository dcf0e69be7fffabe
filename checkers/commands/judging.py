"""`judge` and `stress`."""

from __future__ import annotations

import os
from argparse import Namespace
from contextlib import ExitStack
from dataclasses import replace
from typing import Any

from checkers.commands import generating, options
from checkers.commands.options import SOLVER_HELP, Command, Parser
from checkers.core.basics import BadInput
from checkers.core.console import say, say_lines
from checkers.core.game import Case, Game
from checkers.judging import cases, judge, saved, seeds, stress
from checkers.judging.building import OURS, built, is_ours, sources_in
from checkers.judging.languages import BuildError
from checkers.judging.limits import MEMORY_LIMIT, TIME_LIMIT, Limits, caveat
from checkers.judging.results import Result
from checkers.judging.trial import Trial
from checkers.registry import GAMES, PROBLEMS, game_named


def _add_trial_options(parser: Parser) -> None:
    options.add_limits(parser, Limits(TIME_LIMIT, MEMORY_LIMIT))
    keep = "for failing cases, and the answers that --against lists (default: failures)"
    parser.add_argument("--keep", default="failures", metavar="DIR", help=keep)


def _limits(args: Namespace) -> Limits:
    return Limits(args.time_limit, args.memory_limit)


def _trial(args: Namespace, game: Game[Any], name: str, builds: ExitStack) -> Trial:
    """A solver under the options' limits. What is built for it lasts as long as `builds`."""
    limits = _limits(args)
    program = builds.enter_context(built(game, name, limits.memory))
    return Trial(game, name, program, limits, args.streams, args.keep)


def _note_platform() -> None:
    if note := caveat():
        say(f"note: {note}")


def _add_judge_options(parser: Parser) -> None:
    add = parser.add_argument
    add("problem", nargs="?", choices=GAMES, help="default: the three problems")
    solver = (
        f"{SOLVER_HELP}; a folder of sources; a saved .json; or ours. Repeat it to rank several"
    )
    add("--solver", action="append", metavar="SOLVER", help=solver)
    add("--against", metavar="SOLVER", help="a second solver to compare with, case by case")
    source = parser.add_mutually_exclusive_group().add_argument
    source("--cases", metavar="PATH", help="a file, or a folder of NAME.in (default: our suite)")
    source("--seeds", type=options.seeds, metavar="A-B", help="what gen gives for these seeds")
    kind = "for --seeds, as are the sizes in 'gen PROBLEM --help'; repeat it for a group of each"
    add("--kind", action="append", metavar="K", help=kind)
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
        return seeds.generated(game, args.seeds, args.kind or [], sizes)
    if args.kind or sizes:
        raise BadInput(f"bad usage: --{next(iter(sizes), 'kind')} needs --seeds")
    return cases.load(game, args.cases, args.keep)


def _entrants(
    args: Namespace, game: Game[Any], chosen: list[Case], builds: ExitStack
) -> list[judge.Entrant]:
    """The solvers, and then any rival. Of several solvers, one that does not compile gets CE."""
    given = args.solver or [OURS]
    names = [x for name in given for x in (sources_in(name) if os.path.isdir(name) else [name])]

    def entrants(name: str, *, is_labelled: bool) -> list[judge.Entrant]:
        if saved.is_saved(name):
            return list(saved.load(name, game, chosen, _limits(args)))
        return [replace(_trial(args, game, name, builds), is_one_of_many=is_labelled)]

    found: list[judge.Entrant] = []
    for name in names:
        try:
            found += entrants(name, is_labelled=len(names) > 1)
        except BuildError as error:
            if not names[1:]:
                raise
            say_lines(str(error))
            found.append(saved.Saved(name, name, dict.fromkeys(chosen, Result("CE", str(error)))))
    rivals = [] if args.against is None else entrants(args.against, is_labelled=True)
    if rivals[1:]:
        raise BadInput(f"'{args.against}' has several solvers: give it to --solver, to rank them")
    return found + rivals


def _judge(args: Namespace) -> int:
    named = [*(args.solver or []), args.against or OURS]
    fit_any = all(saved.is_saved(name) or is_ours(name) for name in named)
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
                entrants = _entrants(args, game, chosen, builds)
                has_rival = args.against is not None
                contests.append(judge.Contest(game, suite, chosen, entrants, has_rival))
        _note_platform()
        how = judge.Options(_limits(args), args.jobs, args.fail_fast, args.json)
        return 0 if judge.judge(contests, how) else 1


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
