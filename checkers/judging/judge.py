"""The local judge: some solvers on many cases, with a row for each case and a summary."""

from __future__ import annotations

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event
from typing import Any, Generator, NamedTuple, Union

from checkers.core.basics import BadInput
from checkers.core.console import show, write
from checkers.core.game import Case, Game
from checkers.core.text import plural
from checkers.judging import ranking, saved
from checkers.judging.limits import caveat
from checkers.judging.results import Result, Sheet, verdicts
from checkers.judging.running import Run
from checkers.judging.saved import Saved
from checkers.judging.table import Table
from checkers.judging.trial import Trial

Entrant = Union[Trial, Saved]


class Options(NamedTuple):
    jobs: int
    fail_fast: bool
    as_json: bool


class Contest:
    """Some solvers, and perhaps a rival, on the chosen cases of one problem."""

    def __init__(
        self,
        game: Game[Any],
        cases: list[Case],
        chosen: list[Case],
        solvers: list[Entrant],
        rival: Entrant | None,
    ) -> None:
        self.game, self.chosen, self.solvers = game, chosen, solvers
        self.entrants = [*solvers, rival] if rival else solvers
        self.all_sheets = [Sheet(game, entrant.name, cases) for entrant in self.entrants]
        self.sheets = self.all_sheets[: len(solvers)]
        self.rival = self.all_sheets[-1] if rival else None
        for entrant in self.entrants:
            if isinstance(entrant, Saved):
                self._require_all(entrant)

    @property
    def ok(self) -> bool:
        return all(sheet.ok for sheet in self.sheets)

    def _require_all(self, entrant: Saved) -> None:
        """A case that was never run is no failure, and must not be scored as one."""
        if lacking := [x for x in self.chosen if saved.digest(self.game, x) not in entrant.results]:
            raise BadInput(
                f"'{entrant.name}' has no run on {len(lacking)} of the {len(self.chosen)} inputs, "
                f"first {lacking[0].name}: choose the cases that it was judged on"
            )

    def _judged(self, jobs: int) -> Generator[Case, None, None]:
        """The cases in order, as they are entered. Closing this stops the solvers still running."""
        cancel = Event()

        def run_all(case: Case) -> list[tuple[Result, Run | None]]:
            return [self._run(entrant, case, cancel) for entrant in self.entrants]

        with ThreadPoolExecutor(jobs) as pool:
            try:
                for case, runs in zip(self.chosen, pool.map(run_all, self.chosen)):
                    self._enter(case, runs)
                    yield case
            finally:
                cancel.set()

    def _run(self, entrant: Entrant, case: Case, cancel: Event) -> tuple[Result, Run | None]:
        """The result, and the run itself if it is a failure to keep."""
        if isinstance(entrant, Saved):
            return entrant.results[saved.digest(self.game, case)], None
        run = entrant.run(case.data, cancel)
        return entrant.result(run), None if run.ok else run

    def _enter(self, case: Case, runs: list[tuple[Result, Run | None]]) -> None:
        """Put a case on every sheet, and keep its failures, but for the rival's."""
        for entrant, sheet, (result, failure) in zip(self.entrants, self.all_sheets, runs):
            if failure is not None and isinstance(entrant, Trial) and sheet is not self.rival:
                result = result._replace(kept=entrant.keep(case.name, case.data, failure))
            sheet.results[case] = result

    def hold(self, options: Options) -> None:
        """Judge the cases, and print the rows as they come."""
        table = Table(self.sheets, self.rival, self.chosen)
        with closing(self._judged(options.jobs)) as cases:
            for case in cases:
                if not options.as_json:
                    if case is self.chosen[0]:  # only now is it known that the solvers start
                        write(table.heading())
                    write(table.row(case))
                if options.fail_fast and not self.ok:
                    break
        if not options.as_json:
            self._sum_up()

    def _sum_up(self) -> None:
        if left := len(self.chosen) - len(self.sheets[0].results):
            show(f"stopped at the first failure, with {plural(left, 'case')} left")
        lines = [] if self.sheets[1:] else list(self.sheets[0].summary())
        if self.rival:
            lines.append(f"against {self.rival.solver}: {verdicts(self.rival.results.values())}")
            for solver, sheet in zip(self.solvers, self.sheets):
                live = [each for each in (solver, self.entrants[-1]) if isinstance(each, Trial)]
                lines += ranking.duel(sheet, self.rival, live[0].replay_command if live else None)
        if self.sheets[1:]:
            lines += ["", *ranking.scoreboard(self.sheets)]
        for line in lines:
            show(line)


def judge(contests: list[Contest], options: Options) -> bool:
    """True if every solver, the rivals aside, passes every case."""
    problems = []
    for contest in contests:
        if contest is not contests[0] and not options.as_json:
            write("\n")
        contest.hold(options)
        if options.as_json:
            problems += [saved.as_json(sheet, contest.rival) for sheet in contest.sheets]
        if options.fail_fast and not contest.ok:
            break
    ok = all(contest.ok for contest in contests)
    if options.as_json:
        document = {"format": saved.FORMAT, "ok": ok, "note": caveat(), "problems": problems}
        write(json.dumps(document, indent=2) + "\n")
    return ok
