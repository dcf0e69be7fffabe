"""The files of a problem package, and writing them."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, Iterator, Tuple
from uuid import NAMESPACE_OID, uuid5

from checkers.core.console import show_progress
from checkers.core.game import Case, Game
from checkers.core.text import MAX_ANSWER, MIB
from checkers.export import latex
from checkers.judging.building import our_solver
from checkers.judging.running import AMPLE, run

File = Tuple[str, bytes]  # its path in the package, and its content

_SUBTASK_POINTS = 10
_CHECKERS = Path(__file__).parents[1]
_VALIDATOR = """import sys

from checkers.export.validators import validate_{what}

sys.exit(validate_{what}("{problem}"))
"""


def export(game: Game[Any], folder: Path) -> int:
    """Write the package into a new or empty folder, and return its number of cases."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise ValueError(f"'{folder}' is not an empty folder: name a new one")
    cases = _cases(game)
    subtasks = sorted({case.group for case in cases if case.subtask and case.group})
    files = [  # all are made before any is written, so a failure leaves no half of a package
        *_description(game, scored=bool(subtasks)),
        *(_scoring(subtasks) if subtasks else ()),
        *_programs(game.name),
        *_data(game.name, cases),
    ]
    for name, content in files:
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(content)
        except OSError as error:
            raise ValueError(f"cannot write '{path}': {error.strerror}") from None
    return len(cases)


def _cases(game: Game[Any]) -> list[Case]:
    """The examples and the rest of the suite, each named by its path in the package."""
    samples = [game.render(puzzle).encode() for puzzle in game.examples()]
    cases = [Case(f"data/sample/{number}", data) for number, data in enumerate(samples, 1)]
    for case in game.suite():
        if case.data not in samples:
            group = f"subtask-{case.subtask:02}/" if case.subtask else ""
            cases.append(case._replace(name=f"data/secret/{group}{case.name}"))
    return cases


def _yaml(**settings: object) -> bytes:
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in settings.items()).encode()


def _description(game: Game[Any], scored: bool) -> Iterator[File]:
    statement = game.statement.read_text(encoding="utf-8")
    heading, credit, _ = statement.split("\n\n", 2)
    scoring = {"type": "scoring", "grading": {"show_test_data_groups": True}} if scored else {}
    settings = _yaml(
        name=heading.lstrip("# "),
        uuid=str(uuid5(NAMESPACE_OID, f"checkers.{game.name}")),
        source=credit,
        validation="custom",
        limits={"output": MAX_ANSWER // MIB},
        **scoring,
    )
    yield "problem.yaml", settings
    yield "problem_statement/problem.en.tex", latex.from_markdown(statement).encode()


def _scoring(subtasks: list[str]) -> Iterator[File]:
    """Every subtask is tried, and earns its points only whole. The sample earns none."""
    total = {"range": f"0 {_SUBTASK_POINTS * len(subtasks)}", "on_reject": "continue"}
    yield "data/testdata.yaml", _yaml(**total, grader_flags="ignore_sample")
    yield "data/secret/testdata.yaml", _yaml(**total, grader_flags="accept_if_any_accepted")
    for group, points in {"data/sample": 0, **dict.fromkeys(subtasks, _SUBTASK_POINTS)}.items():
        whole = _yaml(
            range=f"0 {points}", on_reject="break", grader_flags="min", accept_score=points
        )
        yield f"{group}/testdata.yaml", whole


def _programs(problem: str) -> Iterator[File]:
    """Our solver, and the two validators, each a script beside a copy of our code."""
    yield f"submissions/accepted/{problem}.py", our_solver(problem).read_bytes()
    for what in "input", "output":
        folder = f"{what}_validators/{problem}"
        yield f"{folder}/main.py", _VALIDATOR.format(what=what, problem=problem).encode()
        for path in sorted(_CHECKERS.rglob("*.py")):
            yield f"{folder}/checkers/{path.relative_to(_CHECKERS).as_posix()}", path.read_bytes()


def _data(problem: str, cases: list[Case]) -> Iterator[File]:
    for number, case in enumerate(cases, 1):
        show_progress(f"solving case {number} of {len(cases)}")
        try:
            result = run(
                problem, case.data, time_limit=AMPLE.cpu, memory_limit=AMPLE.memory, streams=True
            )
        finally:
            show_progress("")
        if not result.ok:
            raise ValueError(f"our solver fails on {case.name}: {result}")
        yield f"{case.name}.in", case.data
        yield f"{case.name}.ans", result.output.replace(b"\r\n", b"\n")
