"""From what the user calls a solver to a command. A source file is built in a temporary folder."""

from __future__ import annotations

import errno
import os
import re
import shlex
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator, NamedTuple, Sequence, Union

from checkers.core.basics import BadInput
from checkers.core.game import Game
from checkers.judging.commits import Committed, check_out, committed
from checkers.judging.languages import NAMES, PYTHON, Build, BuildError, language_of, launched
from checkers.judging.limits import scratch

Solver = Union[str, "os.PathLike[str]", Sequence[Union[str, "os.PathLike[str]"]], None]

OURS = "ours"
_MOST_MEMORY = 1 << 16  # MB: what a build is told for a limit of `inf`
# The words before a script: Python 3, perhaps after `env` and its variables, and plain flags.
_PYTHON_3 = re.compile(
    r"((.*/)?env( \w+=\S*)* )?([^ ]*[/\\])?(python|pypy)(3[0-9.]*)?(\.exe)?( -[bBEIOsSu]+)*"
)
_IMPORTING = re.compile(rb"^[ \t#]*(?:from|import|include|mod)\b(.*)", re.MULTILINE)
_IMPORTED = (".py", ".h", ".hpp", ".rs")


class Program(NamedTuple):
    """A solver that is ready to run."""

    command: list[str]
    identity: tuple[object, ...]  # equal for the same file with the same arguments


@contextmanager
def built(game: Game[Any], solver: Solver, memory_limit: float) -> Iterator[Program]:
    """One version of a solver, for as long as the block lasts."""
    first, *arguments = _words(solver)
    with scratch() as folder:
        build = Build(Path(first), folder, int(max(1, min(memory_limit, _MOST_MEMORY))))
        if first == OURS:
            yield _ours(game, build._replace(source=our_solver(game)), arguments)
        elif version := committed(first):
            yield _from_commit(game, version, build, arguments)
        else:
            yield _from_command([first, *arguments], build)


def is_ours(solver: str) -> bool:
    """Whether this names our solver for any problem, as it is or at a commit."""
    first, *arguments = _words(solver)
    version = committed(first)
    return not arguments and (version.path is None if version else first == OURS)


def our_solver(game: Game[Any]) -> Path:
    """Our solvers stand beside this package, cloned or installed."""
    path = Path(__file__).resolve().parents[2] / f"{game.problem}.py"
    if not path.is_file():
        raise BadInput(f"our solver is not at '{path}': name a solver")
    return path


def _ours(game: Game[Any], build: Build, arguments: list[str]) -> Program:
    return _script([sys.executable], build, [*(f"--{x}" for x in game.switches), *arguments])


def _from_commit(
    game: Game[Any], version: Committed, build: Build, arguments: list[str]
) -> Program:
    revision, path = version
    if path is None:
        source = check_out(revision, f"{game.problem}.py", build.folder)
        return _ours(game, build._replace(source=source), arguments)
    if not language_of(path):
        raise BadInput(f"bad usage: '{path}' is in no language that is built here ({NAMES})")
    source = check_out(revision, path, build.folder)
    try:
        return _compiled(build._replace(source=source), arguments)
    except BuildError as error:
        raise BuildError(str(error).replace(str(source), f"git:{revision}:{path}")) from None


def _from_command(words: list[str], build: Build) -> Program:
    """The first source file among the words is built, if they begin with it or with its Python."""
    place = next((i for i, x in enumerate(words) if language_of(x) and os.path.isfile(x)), None)
    if place is not None:
        interpreter, script, arguments = words[:place], words[place], words[place + 1 :]
        build = build._replace(source=Path(script))
        interpreter = interpreter or _interpreter_of(script)
        if not interpreter:
            return _compiled(build, arguments)
        line = " ".join(word.replace(" ", "_") for word in interpreter)
        if language_of(script) is PYTHON and _PYTHON_3.fullmatch(line):
            return _script(interpreter, build, arguments)
    return Program(words, tuple(words))


def _script(interpreter: list[str], build: Build, arguments: list[str]) -> Program:
    unusual = [word for word in interpreter if shutil.which(word) != sys.executable]
    identity = _with_imports(build.source), *unusual, *arguments
    return Program([*interpreter, *launched(build), *arguments], identity)


def _compiled(build: Build, arguments: list[str]) -> Program:
    language = language_of(build.source.name)
    assert language
    for tool in language.tools:
        if not shutil.which(tool):
            cause = f"{language.name} needs {tool} on the PATH"
            raise BadInput(f"cannot build '{build.source}': {cause}")
    identity = _with_imports(build.source), *arguments
    return Program([*language.build(build), *arguments], identity)


def _with_imports(source: Path) -> tuple[bytes, ...]:
    """The contents of a source, and of the files or packages beside it that it seems to import."""
    files = [source]
    for file in files:
        names = re.findall(rb"\w+", b" ".join(_IMPORTING.findall(_contents(file))))
        for name in map(bytes.decode, dict.fromkeys(names)):
            beside = [*file.parent.glob(f"{name}.*"), *file.parent.glob(f"{name}/**/*.*")]
            files += [x for x in sorted(beside) if _is_part(x) and x not in files]
    return tuple(map(_contents, files))


def _is_part(path: Path) -> bool:
    return path.suffix in _IMPORTED and os.path.isfile(path) and os.access(path, os.R_OK)


def _contents(source: Path) -> bytes:
    """With LF line ends, whatever git or an editor has made of them."""
    try:
        return source.read_bytes().replace(b"\r\n", b"\n")
    except OSError as error:
        raise BadInput(f"cannot read '{source}': {error.strerror}") from None


def _words(solver: Solver) -> list[str]:
    """The words of a solver's command."""
    if solver is None:
        return [OURS]
    if isinstance(solver, os.PathLike):
        return [os.path.abspath(solver)]  # as Path("./a.out") has lost its "./"
    if isinstance(solver, str):
        if os.path.isfile(solver) or os.path.isdir(solver):  # a path, whatever spaces it holds
            return [solver]
        try:
            solver = shlex.split(solver.replace("\\", "\\\\") if os.name == "nt" else solver)
        except ValueError as error:
            raise BadInput(f"cannot split the solver's command into words: {error}") from None
    if not isinstance(solver, Sequence):
        raise BadInput(
            "a solver is a command or a source file, which is run as a process. For a Python "
            "function, call it yourself: checkers.check(problem, data, your_function(data))"
        )
    if not solver or not solver[0]:
        raise BadInput("the solver's command is empty")
    return [os.fspath(word) for word in solver]


def sources_in(folder: str) -> list[str]:
    """A folder's source files, but for hidden ones."""
    paths = [os.path.join(folder, name) for name in sorted(os.listdir(folder)) if name[0] != "."]
    sources = [path for path in paths if language_of(path) and os.path.isfile(path)]
    if not sources:
        raise BadInput(f"the folder '{folder}' has no source file ({NAMES})")
    return sources


def _interpreter_of(name: str) -> list[str]:
    """The words of the #! line of an executable script, which may ask for PyPy."""
    if os.name == "nt" or not shutil.which(name):
        return []
    line = _contents(Path(name)).partition(b"\n")[0]
    return os.fsdecode(line[2:]).split() if line.startswith(b"#!") else []


def cannot_start(program: str, error: OSError) -> BadInput:
    """The real cause. "No such file" would baffle someone who can see the file."""
    reason = error.strerror
    missing = isinstance(error, FileNotFoundError)
    if shutil.which(program) and missing:
        reason = "its interpreter is missing (check its #! line, and for CRLF line ends)"
    elif os.path.isdir(program):
        reason = "it is a folder; name a file in it"
    elif not os.path.isfile(program):
        if missing and not os.path.dirname(program):
            reason = "there is no such file, and no such command on the PATH"
    elif missing and os.name != "nt" and os.access(program, os.X_OK):
        reason = "it is not on the PATH; put ./ before it"
    elif error.errno in (errno.ENOENT, errno.EACCES, errno.ENOEXEC):
        reason = (
            f"it is no executable program, nor in a language that is built here ({NAMES}); "
            "put its interpreter before it"
        )
    return BadInput(f"cannot start '{program}': {reason}")
