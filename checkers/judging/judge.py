"""The local judge: some solvers on many cases, with a row for each case and a summary."""

from __future__ import annotations

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import combinations
from threading import Event
from typing import Any, Generator, Iterator, NamedTuple, Protocol, Tuple

from checkers.core.console import say, show, write
from checkers.core.game import Case, Game
from checkers.core.text import plural
from checkers.judging import ranking, saved
from checkers.judging.duel import Duel
from checkers.judging.limits import Limits
from checkers.judging.results import Result, Sheet, verdicts
from checkers.judging.table import Table
from checkers.judging.trial import Answer

Attempt = Tuple[Result, "Answer | None"]  # only a solver that is run has an answer


class Entrant(Protocol):
    """A solver to run, or one whose results are known."""

    @property
    def name(self) -> str: ...
    @property
    def identity(self) -> object: ...
    def attempt(self, case: Case, cancel: Event) -> Attempt: ...


class Options(NamedTuple):
    limits: Limits
    jobs: int
    fail_fast: bool
    as_json: bool


class Contest:
    """Some entrants on the chosen cases of one problem.

    The last may be a rival. It is judged like any other, but its failures are not the user's: they
    are neither kept nor counted. Every other entrant has a duel with it.
    """

    def __init__(
        self,
        game: Game[Any],
        cases: list[Case],
        chosen: list[Case],
        entrants: list[Entrant],
        has_rival: bool,
    ) -> None:
        self.chosen, self.entrants = chosen, entrants
        self.sheets = [Sheet(game, entrant.name, cases) for entrant in entrants]
        self.sheets[-1].is_rival = has_rival
        self.own = [sheet for sheet in self.sheets if not sheet.is_rival]
        self.duels = [Duel(sheet, self.sheets[-1]) for sheet in self.own if has_rival]

    @property
    def ok(self) -> bool:
        return all(sheet.ok for sheet in self.own)

    def _judged(self, jobs: int) -> Generator[Case, None, None]:
        """The cases in order, as they are entered. Closing this stops the solvers still running."""
        cancel = Event()

        def attempts(case: Case) -> list[Attempt]:
            return [entrant.attempt(case, cancel) for entrant in self.entrants]

        with ThreadPoolExecutor(jobs) as pool:
            try:
                for case, made in zip(self.chosen, pool.map(attempts, self.chosen)):
                    self._enter(case, made)
                    yield case
            finally:
                cancel.set()

    def _enter(self, case: Case, attempts: list[Attempt]) -> None:
        for sheet, (result, answer) in zip(self.sheets, attempts):
            if answer and not result.ok and not sheet.is_rival:
                result = result._replace(kept=answer.keep_as_failure(case))
            sheet.results[case] = result
        answers = [answer for _, answer in attempts]
        for duel, answer in zip(self.duels, answers):
            duel.enter(case, answer, answers[-1])

    def hold(self, options: Options) -> None:
        """Judge the cases, and print the rows as they come."""
        table = Table(self.sheets, self.chosen)
        for line in self._twins():
            say(f"note: {line}")  # at once too, as the run may be long
        with closing(self._judged(options.jobs)) as cases:
            for case in cases:
                if not options.as_json:
                    if case is self.chosen[0]:  # only now is it known that the solvers start
                        write(table.heading())
                    write(table.row(case))
                if options.fail_fast and not self.ok:
                    break
        for line in () if options.as_json else self._summary():
            show(line)

    def _twins(self) -> Iterator[str]:
        for one, other in combinations(self.entrants, 2):
            if one.identity == other.identity:
                yield f"{one.name} and {other.name} are the same file with the same arguments"

    def _summary(self) -> Iterator[str]:
        first, last = self.sheets[0], self.sheets[-1]
        if left := len(self.chosen) - len(first.results):
            yield f"stopped at the first failure, with {plural(left, 'case')} left"
        if len(self.own) == 1:
            yield from first.summary()
        yield from self._twins()
        if self.sheets[1:] and (repeats := len(first.results) - len(first.distinct().results)):
            yield f"an input counts once in a comparison: {plural(repeats, 'repeat')} left out"
        if last.is_rival:
            yield f"against {last.solver}: {verdicts(last.results.values())}"
        for duel in self.duels:
            yield from duel.lines()
        if len(self.own) > 1:
            yield ""
            yield from ranking.scoreboard(self.own)


def judge(contests: list[Contest], options: Options) -> bool:
    """True if every solver, the rivals aside, passes every case."""
    held: list[Contest] = []
    for contest in contests:
        if held and not options.as_json:
            write("\n")
        contest.hold(options)
        held.append(contest)
        if options.fail_fast and not contest.ok:
            break
    ok = all(contest.ok for contest in held)
    if options.as_json:
        document = saved.document([contest.sheets for contest in held], ok, options.limits)
        write(json.dumps(document, indent=2) + "\n")
    return ok
