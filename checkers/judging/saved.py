"""Sheets as the JSON of `judge --json`, and a saved sheet in the place of a solver.

Users keep these files, so every later release must read each format that was ever written.
"""

from __future__ import annotations

import json
import os
import re
from math import inf
from threading import Event
from typing import Any, Iterator, NamedTuple, Sequence

from checkers.core.basics import BadInput
from checkers.core.game import Case, Game
from checkers.core.text import MAX_ANSWER, decode, read_file
from checkers.judging.limits import MEMORY_LIMIT, TIME_LIMIT, Limits, caveat
from checkers.judging.results import Result, Sheet, digest
from checkers.judging.running import BY_THE_CLOCK, over_the_limits

FORMAT = 1
_NONE = type(None)
_TYPES: dict[str, tuple[type, ...]] = {  # of the keys of a case that are read back
    "verdict": (str,),
    "message": (str,),
    "cost": (int, _NONE),
    "cpu": (int, float),
    "memory": (int, float, _NONE),
    "maps": (list, _NONE),
}


def document(contests: list[list[Sheet]], ok: bool, limits: Limits) -> dict[str, Any]:
    finite = {key: None if limit == inf else limit for key, limit in vars(limits).items()}
    problems = [
        _entry(sheet, sheets[-1] if sheets[-1].is_rival else None)
        for sheets in contests
        for sheet in sheets
        if not sheet.is_rival
    ]
    return {"format": FORMAT, "ok": ok, "note": caveat(), "limits": finite, "problems": problems}


def _sums(sheet: Sheet) -> dict[str, Any]:
    results = sheet.results.values()
    return {
        "accepted": sum(result.ok for result in results),
        "total": len(results),
        "cost": sum(result.cost or 0 for result in results),
        "cpu": round(sum(result.cpu for result in results), 3),
    }


def _entry(sheet: Sheet, rival: Sheet | None) -> dict[str, Any]:
    def entry(case: Case, result: Result) -> dict[str, Any]:
        return {
            "name": case.name,
            "group": case.group,
            "subtask": case.subtask,
            "sha256": digest(sheet.game, case.data),
            **result._asdict(),
            "against": rival and {key: getattr(rival.results[case], key) for key in _TYPES},
        }

    return {
        "problem": sheet.game.name,
        "solver": sheet.solver,
        **_sums(sheet),
        "groups": {group: _sums(part) for group, part in sheet.groups().items()} or None,
        "subtasks": sheet.subtasks(),
        "against": rival and {"solver": rival.solver, **_sums(rival)},
        "cases": [entry(case, result) for case, result in sheet.results.items()],
    }


class Saved(NamedTuple):
    """A solver that is not run: its results are known."""

    name: str
    identity: object
    results: dict[Case, Result]

    def attempt(self, case: Case, cancel: Event) -> tuple[Result, None]:
        return self.results[case], None


class _Record(NamedTuple):
    """A case of a saved document."""

    name: str
    digest: str
    result: Result
    limits: Limits


def is_saved(name: str) -> bool:
    """Whether a solver's name is that of a saved document, and not a command that ends in one."""
    return name.lower().endswith(".json") and (os.path.isfile(name) or " " not in name)


def load(path: str, game: Game[Any], cases: Sequence[Case], limits: Limits) -> Iterator[Saved]:
    """Each solver that a document has for this problem, on these cases and under these limits."""
    solvers = _read(path, game.name)
    for index, (solver, records) in enumerate(solvers):
        name = f"{path}:{solver}" if solvers[1:] else path
        matched = _matched(name, records, game, cases)
        results = {case: _held(name, record, limits) for case, record in matched.items()}
        yield Saved(name, (os.path.realpath(path), index), results)


def _read(path: str, problem: str) -> list[tuple[str, list[_Record]]]:
    text = decode(read_file(path, MAX_ANSWER), MAX_ANSWER)
    try:
        document = json.loads(text)
        is_known = document["format"] == FORMAT
        solvers = [
            (
                str(entry["solver"]),
                [_record(case, document.get("limits")) for case in entry["cases"]],
            )
            for entry in (document["problems"] if is_known else [])
            if entry["problem"] == problem
        ]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise BadInput(f"'{path}' is not what judge --json writes, or is cut short") from None
    if not is_known:
        raise BadInput(f"'{path}' has a format other than {FORMAT}: it needs a later release")
    if not solvers:
        raise BadInput(f"'{path}' has no run of {problem}")
    return solvers


def _record(case: dict[str, Any], limits: dict[str, float | None] | None) -> _Record:
    if not all(isinstance(case[key], types) for key, types in _TYPES.items()):
        raise TypeError
    result = Result(**{key: case[key] for key in _TYPES})
    then = Limits(limits["cpu"] or inf, limits["memory"] or inf) if limits else _told_limits(case)
    return _Record(str(case["name"]), str(case["sha256"]), result, then)


def _told_limits(case: dict[str, Any]) -> Limits:
    """In a document without `limits`, a failure tells them in its message or its rerun command."""
    words = f"{case['message']} {case.get('kept')}"

    def number(pattern: str, default: float) -> float:
        found = re.search(pattern.format("([0-9][0-9.e+-]*)"), words)
        return float(found[found.lastindex or 0]) if found else default

    waited = number(f"^{BY_THE_CLOCK} {{0}} s", 2 * TIME_LIMIT + 1)  # twice the limit, and a second
    cpu = number("^over {0} s|--time-limit {0}", round((waited - 1) / 2, 6))
    return Limits(cpu, number("^over {0} MB|--memory-limit {0}", MEMORY_LIMIT))


def _matched(
    name: str, records: list[_Record], game: Game[Any], cases: Sequence[Case]
) -> dict[Case, _Record]:
    """A record of each case's input. Where it has several, each is used once before any is again.

    A case takes the one of its own name, and else the failures go first, so that none is forgotten.
    """
    digests = {case: digest(game, case.data) for case in cases}
    named = {(record.name, record.digest): record for record in records}
    matched = {x: named[x.name, digests[x]] for x in cases if (x.name, digests[x]) in named}
    taken = {record.name for record in matched.values()}
    queues: dict[str, list[_Record]] = {}
    for record in sorted(records, key=lambda record: (record.name in taken, record.result.ok)):
        queues.setdefault(record.digest, []).append(record)
    if lacking := [case for case in cases if digests[case] not in queues]:
        raise BadInput(  # a case that was never run is no failure, and must not be scored as one
            f"'{name}' has no run on {len(lacking)} of the {len(cases)} inputs, "
            f"first {lacking[0].name}: choose the cases that it was judged on"
        )
    for case in cases:
        if case not in matched:
            queue = queues[digests[case]]
            matched[case] = queue.pop(0)
            queue.append(matched[case])
    return matched


def _held(name: str, record: _Record, limits: Limits) -> Result:
    """What a run would have got under the present limits."""
    result, then = record.result, record.limits
    if (over := over_the_limits(result.cpu, result.memory, limits)) is not None:
        return Result(over.verdict, over.message, None, result.cpu, result.memory)
    for verdict, option, old, new in (
        ("TLE", "--time-limit", then.cpu, limits.cpu),
        ("MLE", "--memory-limit", then.memory, limits.memory),
    ):
        if result.verdict == verdict and old < new:
            raise BadInput(
                f"'{name}' has {verdict} on {record.name} under {option} {old:g}, which does not "
                f"tell what it gets under {new:g}: give the same limit, or judge it again"
            )
    return result
