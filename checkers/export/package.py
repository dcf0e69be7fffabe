"""The files of a problem package."""

from __future__ import annotations

import json
import re
from typing import Any, Iterable, Iterator
from uuid import NAMESPACE_OID, uuid5

from checkers.core.basics import BadInput
from checkers.core.console import show_progress
from checkers.core.game import Case, Game
from checkers.core.text import MAX_ANSWER, MIB
from checkers.export import statement
from checkers.export.markup import LATEX
from checkers.export.validators import validators
from checkers.export.writing import File
from checkers.judging.building import OURS, built, our_solver
from checkers.judging.cases import load
from checkers.judging.limits import AMPLE
from checkers.judging.running import run_command

TIME_LIMIT = 10.0  # seconds: judges run Python on PyPy, where our solvers are several times slower

_SAMPLE, _SECRET = "data/sample", "data/secret"
_SUBTASK_POINTS = 10


def own(game: Game[Any], source: str) -> Iterator[Case]:
    """A setter's cases, held to the statement, in the strict form and named as judges like."""
    paths: dict[str, str | None] = {}  # of the names that are taken
    for case in load(game, source):
        puzzle = game.read(case.data)
        try:
            game.rules.validate(puzzle)
        except BadInput as error:
            raise BadInput(f"'{case.path}' breaks the statement: {error}") from None
        parts = (re.sub("[^A-Za-z0-9_]+", "-", x).strip("-_") for x in case.name.rsplit("/", 1))
        name = "/".join(part or "case" for part in parts)
        if paths.setdefault(name, case.path) != case.path:
            raise BadInput(f"'{paths[name]}' and '{case.path}' would both be {name}: rename one")
        yield Case(name, game.rules.render(puzzle).encode(), path=case.path)


def arranged(game: Game[Any], secret: Iterable[Case]) -> list[Case]:
    """The examples and the secret cases, each named by its path in the package."""
    samples = [game.rules.render(puzzle).encode() for puzzle in game.export.examples()]
    secret = [case for case in secret if case.data not in samples]
    if any(case.subtask for case in secret):  # the statement then promises no other cases
        secret = [x._replace(name=f"subtask-{x.subtask:02}/{x.name}") for x in secret if x.subtask]
    if any(case.group for case in secret):  # a folder holds groups or cases, and never both
        secret = [x if x.group else x._replace(name=f"ungrouped/{x.name}") for x in secret]
    if not secret:
        raise BadInput("every case is one of the statement's samples, so none would be secret")
    return [
        *(Case(f"{_SAMPLE}/{number}", data) for number, data in enumerate(samples, 1)),
        *(case._replace(name=f"{_SECRET}/{case.name}") for case in secret),
    ]


def files(game: Game[Any], cases: list[Case], time_limit: float, pass_fail: bool) -> Iterator[File]:
    answers = dict(_answers(game, cases))
    subtasks = sorted({case.group for case in cases if case.subtask and case.group})
    scored = bool(subtasks) and not pass_fail
    text = statement.markdown(game, with_subtasks=bool(subtasks))
    samples = [(case.data, answers[case]) for case in cases if case.group == _SAMPLE]
    yield "problem.yaml", _settings(game.name, text, scored)
    yield "problem_statement/problem.en.tex", LATEX.from_markdown(text).encode()
    yield "problem.html", statement.as_page(text, samples)  # these two are for DOMjudge
    yield "domjudge-problem.ini", f"timelimit = {time_limit:g}\n".encode()
    yield from _scoring(subtasks) if scored else ()
    yield from validators(game.name)
    yield f"submissions/accepted/{game.name}.py", our_solver(game).read_bytes()
    for case, answer in answers.items():
        yield f"{case.name}.in", case.data
        yield f"{case.name}.ans", answer


def _yaml(**settings: object) -> bytes:
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in settings.items()).encode()


def _settings(problem: str, text: str, scored: bool) -> bytes:
    title, credit = statement.title_and_credit(text)
    scoring = {"type": "scoring", "grading": {"show_test_data_groups": True}} if scored else {}
    return _yaml(
        name=title,
        uuid=str(uuid5(NAMESPACE_OID, f"checkers.{problem}")),
        source=credit,
        validation="custom",
        validator_flags="case_sensitive space_change_sensitive",  # or BAPCtools expects any to pass
        limits={"output": MAX_ANSWER // MIB},
        **scoring,
    )


def _scoring(subtasks: list[str]) -> Iterator[File]:
    """Every subtask is tried, and earns its points only whole. The sample earns none."""
    total = {"range": f"0 {_SUBTASK_POINTS * len(subtasks)}", "on_reject": "continue"}
    yield "data/testdata.yaml", _yaml(**total, grader_flags="ignore_sample")
    yield f"{_SECRET}/testdata.yaml", _yaml(**total, grader_flags="accept_if_any_accepted")
    for group, points in {_SAMPLE: 0, **dict.fromkeys(subtasks, _SUBTASK_POINTS)}.items():
        whole = _yaml(
            range=f"0 {points}", on_reject="break", grader_flags="min", accept_score=points
        )
        yield f"{group}/testdata.yaml", whole


def _answers(game: Game[Any], cases: list[Case]) -> Iterator[tuple[Case, bytes]]:
    with built(game, OURS, AMPLE.memory) as program:
        for number, case in enumerate(cases, 1):
            show_progress(f"solving case {number} of {len(cases)}")
            try:
                run = run_command(game, case.data, program.command, AMPLE, streams=True)
            finally:
                show_progress("")
            if not run.ok:
                raise BadInput(f"our solver fails on {case.path or case.name}: {run}")
            yield case, run.output.replace(b"\r\n", b"\n")
