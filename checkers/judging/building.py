"""From what the user calls a solver to a command. A source file is built in a temporary folder."""

from __future__ import annotations

import errno
import os
import shlex
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator, Sequence, Union

from checkers.core.basics import BadInput
from checkers.judging.languages import NAMES, Build, language_of
from checkers.judging.limits import scratch

Solver = Union[str, "os.PathLike[str]", Sequence[Union[str, "os.PathLike[str]"]], None]

_MOST_MEMORY = 1 << 16  # MB: what a build is told for a limit of `inf`


@contextmanager
def built(problem: str, solver: Solver, memory_limit: float) -> Iterator[list[str]]:
    """The command that runs a solver, for as long as the block lasts."""
    first, *arguments = command_for(problem, solver)
    language = language_of(first)
    if language is None or not os.path.isfile(first) or _names_its_interpreter(first):
        yield [first, *arguments]
        return
    for tool in language.tools:
        if not shutil.which(tool):
            raise BadInput(f"cannot build '{first}': {language.name} needs {tool} on the PATH")
    if not os.access(first, os.R_OK):
        raise BadInput(f"cannot read '{first}': {os.strerror(errno.EACCES)}")
    with scratch() as folder:
        memory = int(max(1, min(memory_limit, _MOST_MEMORY)))
        yield [*language.build(Build(Path(first), folder, memory)), *arguments]


def our_solver(problem: str) -> Path:
    """Our solvers stand beside this package, cloned or installed."""
    path = Path(__file__).resolve().parents[2] / f"{problem}.py"
    if not path.is_file():
        raise BadInput(f"our solver is not at '{path}': name a solver")
    return path


def command_for(problem: str, solver: Solver) -> list[str]:
    """The words of a solver's command."""
    if solver is None:
        return [sys.executable, str(our_solver(problem))]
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


def _names_its_interpreter(name: str) -> bool:
    """Whether this is an executable script, whose interpreter may be PyPy."""
    executable = os.name != "nt" and shutil.which(name)
    return bool(executable) and Path(name).read_bytes().startswith(b"#!")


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
    else:
        reason = (
            f"it is no executable program, nor in a language that is built here ({NAMES}); "
            "put its interpreter before it"
        )
    return BadInput(f"cannot start '{program}': {reason}")
