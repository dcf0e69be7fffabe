"""The local judge: a solver on many cases, with a row for each and a summary."""

from __future__ import annotations

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from fnmatch import fnmatchcase
from threading import Event
from typing import Generator, NamedTuple

from checkers.core.console import show, write
from checkers.core.game import Case
from checkers.core.text import plural, printable
from checkers.judging import cases
from checkers.judging.limits import caveat
from checkers.judging.running import Run
from checkers.judging.scores import Row, Score, Sheet, heading
from checkers.judging.trial import Trial


class Options(NamedTuple):
    source: str | None  # a file or a folder; None is the built-in suite
    only: str  # a pattern for the names of the cases
    jobs: int
    fail_fast: bool
    as_json: bool


def _rows(
    trial: Trial, rival: Trial | None, chosen: list[Case], jobs: int
) -> Generator[Row, None, None]:
    """The cases' rows in order. Closing this stops the solvers that are still running."""
    cancel = Event()

    def run_both(case: Case) -> tuple[Run, Score | None]:
        result = trial.run(case.data, cancel)
        return result, Score.of(rival.run(case.data, cancel)) if rival else None

    with ThreadPoolExecutor(jobs) as pool:
        try:
            for case, (result, against) in zip(chosen, pool.map(run_both, chosen)):
                kept = None if result.ok else trial.keep(case.name, case.data, result)
                yield Row(case, Score.of(result), against, kept)
        finally:
            cancel.set()


def _fill(sheet: Sheet, trial: Trial, rival: Trial | None, options: Options) -> None:
    """Judge one problem's chosen cases, and print the rows as they come."""
    chosen = _chosen(sheet.cases, options.only)
    width = max(len(sheet.game.name), *(len(printable(case.name)) for case in chosen))
    with closing(_rows(trial, rival, chosen, options.jobs)) as rows:
        for row in rows:
            if not options.as_json:
                if not sheet.rows:  # only now is it known that the solver starts
                    write(heading(sheet.game.name, width, against=rival is not None))
                write(row.text(width))
            sheet.rows.append(row)
            if options.fail_fast and not row.score.ok:
                break
    if not options.as_json:
        if left := len(chosen) - len(sheet.rows):
            show(f"stopped at the first failure, with {plural(left, 'case')} left")
        for line in sheet.summary():
            show(line)


def _chosen(suite: list[Case], pattern: str) -> list[Case]:
    """The cases whose name matches, or whose group does, or any part of them between slashes."""

    def names(case: Case) -> list[str]:
        return [case.name, case.group or case.name, *case.name.split("/")]

    return [case for case in suite if any(fnmatchcase(name, pattern) for name in names(case))]


def judge(trials: list[tuple[Trial, Trial | None]], options: Options) -> bool:
    """Judge each solver, beside its rival if it has one. True if the solvers pass every case."""
    sheets: list[Sheet] = []
    for trial, rival in trials:
        sheet = Sheet(trial.game, cases.load(trial.game, options.source, trial.keep_under))
        if not _chosen(sheet.cases, options.only):
            continue
        if sheets and not options.as_json:
            write("\n")
        sheets.append(sheet)
        _fill(sheet, trial, rival, options)
        if options.fail_fast and not sheet.ok:
            break
    if not sheets:
        raise ValueError(f"no case's name matches '{options.only}'")
    ok = all(sheet.ok for sheet in sheets)
    if options.as_json:
        problems = [sheet.as_json() for sheet in sheets]
        write(json.dumps({"ok": ok, "note": caveat(), "problems": problems}, indent=2) + "\n")
    return ok
