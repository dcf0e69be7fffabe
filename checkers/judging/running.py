"""The one runner: a solver as a real process on one input, with its verdict and its costs."""

from __future__ import annotations

import os
import shlex
import shutil
import signal
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Sequence, Union

from checkers.api import Report, examine, parse_input
from checkers.core.text import MAX_ANSWER, MIB, quote, quote_path
from checkers.judging.limits import Files, Limits, Usage, execute
from checkers.registry import game_named

TIME_LIMIT = 5.0
MEMORY_LIMIT = 256.0

Solver = Union[str, "os.PathLike[str]", Sequence[Union[str, "os.PathLike[str]"]], None]

_NO_OUTPUT = "no output file (for standard streams, use --streams)"
_FLOOD_KEPT = MIB  # how much is kept of an output that is too long
_STDERR_KEPT = 4096


@dataclass(frozen=True)
class Run(Report):
    """A Report whose verdict may also be TLE, MLE or RE, with what the process used and wrote."""

    cpu: float  # seconds
    memory: float | None  # the peak, in MB; None where the platform does not tell
    output: bytes = field(repr=False)
    stderr: str  # its last 4 KiB


def command_for(problem: str, solver: Solver) -> list[str]:
    """The words of a solver's command. Ours stand beside this package, cloned or installed."""
    if solver is None:
        path = Path(__file__).resolve().parents[2] / f"{problem}.py"
        if not path.is_file():
            raise ValueError(f"our solver is not at {quote_path(path)}: name a solver")
        return [sys.executable, str(path)]
    if isinstance(solver, os.PathLike):
        return [os.path.abspath(solver)]  # as Path("./a.out") has lost its "./"
    if isinstance(solver, str):
        if os.path.isfile(solver) and shutil.which(solver):  # a path, whatever spaces it holds
            return [solver]
        try:
            solver = shlex.split(solver.replace("\\", "\\\\") if os.name == "nt" else solver)
        except ValueError as error:
            raise ValueError(f"cannot split the solver's command into words: {error}") from None
    if not solver or not solver[0]:
        raise ValueError("the solver's command is empty")
    return [os.fspath(word) for word in solver]


def run(
    problem: str,
    data: str | bytes,
    solver: Solver = None,
    *,
    time_limit: float = TIME_LIMIT,
    memory_limit: float = MEMORY_LIMIT,
    streams: bool = False,
) -> Run:
    """Run `solver` (ours by default) on the input `data`, and judge it.

    The limits are CPU seconds and MB. A fifteen solver gets two file names, unless `streams`.
    A bad input, a bad limit or a solver that cannot be started raises ValueError.
    """
    game = game_named(problem)
    puzzle = parse_input(game, data)
    command = command_for(problem, solver)
    if not (time_limit > 0 and memory_limit > 0):
        raise ValueError("the time and memory limits must be above 0")
    limits = Limits(time_limit, memory_limit)
    with tempfile.TemporaryDirectory(prefix="checkers-") as folder:
        source, stdout, stderr, named = (
            Path(folder, name) for name in ("input.txt", "stdout", "stderr", "output.txt")
        )
        source.write_bytes(data.encode() if isinstance(data, str) else data)
        files = Files(source, stdout, stderr, answer=stdout)
        if game.by_file_names and not streams:
            files = Files(Path(os.devnull), stdout, stderr, answer=named)
            command += [str(source), str(named)]
        try:
            usage = execute(command, files, limits)
        except OSError as error:
            raise ValueError(_cannot_start(command[0], error)) from None
        output = _read(files.answer, 0, MAX_ANSWER + 1)
        errors = (_read(stderr, -_STDERR_KEPT, _STDERR_KEPT) or b"").decode(errors="replace")
    if output and len(output) > MAX_ANSWER:
        usage, output = usage._replace(ending="output"), output[:_FLOOD_KEPT]
    if failure := _failure(usage, limits, errors):
        verdict, message = failure
        if verdict == "RE" and output is None:  # it may have waited for standard input
            message += f"; {_NO_OUTPUT}"
        report = Report(verdict, message, None)
    elif output is None:
        report = Report("PE", _NO_OUTPUT, None)
    else:
        report, _ = examine(game, puzzle, output)
    return Run(
        report.verdict, report.message, report.cost, usage.cpu, usage.memory, output or b"", errors
    )


def _cannot_start(program: str, error: OSError) -> str:
    reason = error.strerror
    if isinstance(error, FileNotFoundError) and os.path.isfile(program):
        # "No such file" would baffle someone who can see the file.
        if os.path.dirname(program) or shutil.which(program):
            reason = "its interpreter is missing (check its #! line, and for CRLF line ends)"
        else:
            reason = "it is not on the PATH; put ./ or an interpreter before it"
    return f"cannot start {quote_path(program)}: {reason}"


def _read(path: Path, start: int, count: int) -> bytes | None:
    """Part of a file (a negative start is from its end), if the solver left a readable one."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            file.seek(start if start >= 0 else max(0, path.stat().st_size + start))
            return file.read(count)
    except OSError:
        return None


def _failure(usage: Usage, limits: Limits, errors: str) -> tuple[str, str] | None:
    """The verdict and message, if the process failed whatever its answer may be."""
    if usage.ending == "memory" or (usage.memory or 0) > limits.memory:
        return "MLE", f"over {limits.memory:g} MB"
    if usage.ending == "output":
        return "PE", f"wrote over {MAX_ANSWER // MIB} MiB"
    if usage.ending == "cpu" or usage.cpu > limits.cpu:
        return "TLE", f"over {limits.cpu:g} s of CPU time"
    if usage.ending == "wall":
        return "TLE", f"still running after {limits.wall:g} s, with {usage.cpu:.2f} s of CPU time"
    if usage.status == 0:
        return None
    names = {-number.value: number.name for number in signal.Signals}
    cause = f"exit status {usage.status}"
    if usage.status < 0:
        cause = f"killed by {names.get(usage.status, f'signal {-usage.status}')}"
    last_line = errors.strip().rpartition("\n")[2].lstrip()
    return "RE", f"{cause}: {quote(last_line, 120)}" if last_line else cause
