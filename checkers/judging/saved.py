"""Sheets as the JSON of `judge --json`, and a saved sheet in the place of a solver.

Users keep these files, so every later release must read each format that was ever written.
"""

from __future__ import annotations

import json
import os
from hashlib import sha256
from typing import Any, Iterable, NamedTuple

from checkers.core.basics import BadInput
from checkers.core.game import Case, Game
from checkers.core.text import MAX_ANSWER, decode, read_file
from checkers.judging.results import Result, Sheet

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


class Saved(NamedTuple):
    """A solver that is not run: its results are known."""

    name: str
    results: dict[str, Result]  # by the digest of the input


def digest(game: Game[Any], case: Case) -> str:
    """Of the input as `gen` would write it, so that line ends and titles do not matter."""
    return sha256(game.rules.render(game.read(case.data)).encode()).hexdigest()


def _sums(results: Iterable[Result]) -> dict[str, Any]:
    results = list(results)
    return {
        "accepted": sum(result.ok for result in results),
        "total": len(results),
        "cost": sum(result.cost or 0 for result in results),
        "cpu": round(sum(result.cpu for result in results), 3),
    }


def as_json(sheet: Sheet, rival: Sheet | None) -> dict[str, Any]:
    """An entry of the document's `problems`."""

    def entry(case: Case, result: Result) -> dict[str, Any]:
        return {
            "name": case.name,
            "group": case.group,
            "subtask": case.subtask,
            "sha256": digest(sheet.game, case),
            **result._asdict(),
            "against": rival and {key: getattr(rival.results[case], key) for key in _TYPES},
        }

    return {
        "problem": sheet.game.name,
        "solver": sheet.solver,
        **_sums(sheet.results.values()),
        "groups": {group: _sums(results) for group, results in sheet.groups().items()} or None,
        "subtasks": sheet.subtasks(),
        "against": rival and {"solver": rival.solver, **_sums(rival.results.values())},
        "cases": [entry(case, result) for case, result in sheet.results.items()],
    }


def is_saved(name: str) -> bool:
    """Whether a solver's name is that of a saved document, and not a command that ends in one."""
    return name.lower().endswith(".json") and (os.path.isfile(name) or " " not in name)


def load(path: str, problem: str) -> list[Saved]:
    """Each solver that a document has for this problem."""
    text = decode(read_file(path, MAX_ANSWER), MAX_ANSWER)
    try:
        document = json.loads(text)
        entries = [entry for entry in document["problems"] if entry["problem"] == problem]
        if document.get("format") == FORMAT:
            found = [
                (str(entry["solver"]), dict(map(_result, entry["cases"]))) for entry in entries
            ]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise BadInput(f"'{path}' is not what judge --json writes, or is cut short") from None
    if "format" not in document:
        raise BadInput(f"'{path}' has no format version and no hashes of inputs: judge again")
    if document["format"] != FORMAT:
        raise BadInput(f"'{path}' has a format other than {FORMAT}: it needs a later release")
    if not found:
        raise BadInput(f"'{path}' has no run of {problem}")
    return [Saved(f"{path}:{name}" if found[1:] else path, results) for name, results in found]


def _result(case: dict[str, Any]) -> tuple[str, Result]:
    if not all(isinstance(case[key], types) for key, types in _TYPES.items()):
        raise TypeError
    return case["sha256"], Result(**{key: case[key] for key in _TYPES})
