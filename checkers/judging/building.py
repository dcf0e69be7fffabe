"""From what the user calls a solver to a command. A source file is built in a temporary folder."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Iterator, Sequence, Union

Solver = Union[str, "os.PathLike[str]", Sequence[Union[str, "os.PathLike[str]"]], None]

_COMPILERS = {".c": ["gcc", "-O2", "-std=gnu11"], ".cpp": ["g++", "-O2", "-std=gnu++20"]}
_MOST_STACK = 1024  # MB: all that Java takes, and enough on Windows
_MOST_HEAP = 1 << 16  # MB: for a memory limit of `inf`
_JAVA_OWN = 48  # MB beside the heap; without that room, garbage alone would pass the limit
# One collector thread, and most of the heap left to long-lived data such as one large array.
_JAVA_FLAGS = ["-XX:+UseSerialGC", "-XX:NewRatio=8", "-DONLINE_JUDGE=true"]
_CHECK_SYNTAX = """import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")"""
_PUBLIC_CLASS = re.compile(rb"^public\s+(?:final\s+)?class\s+(\w+)", re.MULTILINE)
_MAIN_METHOD = b"\x00\x04main", b"([Ljava/lang/String;)V"  # its name and type in a class file


class BuildError(ValueError):
    """A source file does not compile. The message has the compiler's lines below its first."""


@contextmanager
def built(problem: str, solver: Solver, memory_limit: float) -> Iterator[list[str]]:
    """The command that runs a solver, for as long as the block lasts."""
    if not (isinstance(solver, (str, os.PathLike)) and _is_source(solver)):
        yield command_for(problem, solver)
        return
    source = Path(solver)
    with tempfile.TemporaryDirectory(prefix="checkers-") as folder:
        build = {".py": _python, ".java": _java}.get(source.suffix, _native)
        yield build(source, Path(folder), int(max(1, min(memory_limit, _MOST_HEAP))))


def our_solver(problem: str) -> Path:
    """Our solvers stand beside this package, cloned or installed."""
    path = Path(__file__).resolve().parents[2] / f"{problem}.py"
    if not path.is_file():
        raise ValueError(f"our solver is not at '{path}': name a solver")
    return path


def command_for(problem: str, solver: Solver) -> list[str]:
    """The words of a solver's command."""
    if solver is None:
        return [sys.executable, str(our_solver(problem))]
    if isinstance(solver, os.PathLike):
        return [os.path.abspath(solver)]  # as Path("./a.out") has lost its "./"
    if isinstance(solver, str):
        if os.path.isfile(solver) and shutil.which(solver):  # a path, whatever spaces it holds
            return [solver]
        try:
            solver = shlex.split(solver.replace("\\", "\\\\") if os.name == "nt" else solver)
        except ValueError as error:
            raise ValueError(f"cannot split the solver's command into words: {error}") from None
    if not isinstance(solver, Sequence):
        raise ValueError(
            "a solver is a command or a source file, which is run as a process. For a Python "
            "function, call it yourself: checkers.check(problem, data, your_function(data))"
        )
    if not solver or not solver[0]:
        raise ValueError("the solver's command is empty")
    return [os.fspath(word) for word in solver]


def _is_source(name: str | os.PathLike[str]) -> bool:
    path = Path(name)
    if path.suffix not in (".py", ".java", *_COMPILERS) or not os.path.isfile(path):
        return False
    # An executable script names its own interpreter, which may be PyPy.
    executable = os.name != "nt" and shutil.which(name)
    return not (executable and path.read_bytes().startswith(b"#!"))


def _compile(source: Path, *command: str | Path) -> None:
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        raise ValueError(
            f"cannot start {command[0]} to build '{source}': {error.strerror}"
        ) from None
    if done.returncode:
        log = (done.stdout + done.stderr).decode(errors="replace").rstrip()
        raise BuildError(f"'{source}' does not compile:\n{log}")


def _python(source: Path, folder: Path, memory: int) -> list[str]:
    path = str(source.absolute())
    _compile(source, sys.executable, "-Ic", _CHECK_SYNTAX, path)
    return [sys.executable, path]


def _native(source: Path, folder: Path, memory: int) -> list[str]:
    program = folder / "solver.exe"
    flags = ["-DONLINE_JUDGE", "-lm"]
    if os.name == "nt":  # where a program's stack is set when it is linked
        flags.append(f"-Wl,--stack={min(memory, _MOST_STACK) << 20}")
    _compile(source, *_COMPILERS[source.suffix], source.absolute(), "-o", program, *flags)
    return [str(program)]


def _java(source: Path, folder: Path, memory: int) -> list[str]:
    code = source.read_bytes()
    public = _PUBLIC_CLASS.search(code)  # javac wants the file named after it
    copy = folder / f"{public[1].decode() if public else source.stem}.java"
    copy.write_bytes(code)
    _compile(source, "javac", "-encoding", "UTF-8", "-d", folder, copy)
    mains = [
        path
        for path in sorted(folder.rglob("*.class"), key=lambda path: (path.stem != copy.stem, path))
        if all(mark in path.read_bytes() for mark in _MAIN_METHOD)
    ]
    if not mains:
        raise BuildError(f"'{source}' has no class with a main method")
    main = ".".join(mains[0].relative_to(folder).with_suffix("").parts)
    heap = max(memory - _JAVA_OWN, (memory + 1) // 2)
    sizes = [f"-Xmx{heap}m", f"-Xss{min(memory, _MOST_STACK)}m"]
    return ["java", *sizes, *_JAVA_FLAGS, "-cp", str(folder), main]
