"""The cases to judge: a game's own suite, or the user's files."""

from __future__ import annotations

import fnmatch
import os
import re
from pathlib import Path
from typing import Any, Iterator, NoReturn, Sequence

from checkers.core.basics import BadInput
from checkers.core.game import Case, Game
from checkers.core.text import MAX_INPUT, read_file


def load(game: Game[Any], source: str | None, skipped: str | None = None) -> list[Case]:
    """The suite, one file, or a folder's cases but for those in its subfolder `skipped`.

    Every file is checked before any is run.
    """
    if source is None:
        return list(game.judging.suite(None))
    top = Path(source)
    if not top.is_dir():
        return [_case(game, top.stem, top)]
    found = _files(top, {os.path.realpath(skipped)} if skipped else set())
    paths = {path.relative_to(top).with_suffix("").as_posix(): path for path in found}
    paths = paths or {path.stem: path for path in top.glob("in/*.txt")}
    if not paths:
        raise BadInput(f"'{source}' has no NAME.in file, and no in/NAME.txt")
    for path in paths.values():
        if not path.is_file():  # a pipe would wait for ever
            raise BadInput(f"bad input '{path}': not a regular file")
    return [_case(game, name, paths[name]) for name in sorted(paths, key=_by_number)]


def matching(cases: list[Case], patterns: Sequence[str]) -> list[Case]:
    """The cases whose name matches one, or whose group does, or any part between slashes."""

    def matches(case: Case, pattern: str) -> bool:
        names = case.name, case.group or case.name, *case.name.split("/")
        return any(fnmatch.fnmatchcase(name, pattern) for name in names)

    return [case for case in cases if any(matches(case, pattern) for pattern in patterns)]


def _files(top: Path, seen: set[str]) -> Iterator[Path]:
    """Every NAME.in that is not hidden. No folder is entered twice, so links cannot loop."""

    def refuse(error: OSError) -> NoReturn:
        raise BadInput(f"cannot read '{error.filename}': {error.strerror}")

    for folder, subfolders, names in os.walk(top, onerror=refuse, followlinks=True):
        seen.add(os.path.realpath(folder))
        subfolders[:] = [
            name
            for name in subfolders
            if not name.startswith(".") and os.path.realpath(Path(folder, name)) not in seen
        ]
        yield from (Path(folder, name) for name in fnmatch.filter(names, "[!.]*.in"))


def _case(game: Game[Any], name: str, path: Path) -> Case:
    data = read_file(path, MAX_INPUT)
    try:
        game.read(data)
    except BadInput as error:
        raise BadInput(f"bad input '{path}': {error}") from None
    return Case(name, data, path=str(path))


def _by_number(name: str) -> tuple[list[str | int], str]:
    """A sort key that puts case 2 before case 10, and 02 before 2."""
    parts = re.split("([0-9]+)", name)
    return [int(part) if i % 2 else part for i, part in enumerate(parts)], name
