"""A solver as a real process on one input, with its verdict and its costs."""

from __future__ import annotations

import os
import re
import shutil
import signal
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import Any

from checkers.api import Report, examine, parse_input
from checkers.core.game import Game
from checkers.core.text import MAX_ANSWER, MIB, quote
from checkers.judging.building import Solver, built
from checkers.judging.limits import Files, Limits, Usage, execute
from checkers.registry import game_named

TIME_LIMIT = 5.0
MEMORY_LIMIT = 256.0
AMPLE = Limits(120, 1024)  # for when the answer is wanted, and not a verdict on its speed

_FLOOD_KEPT = MIB  # how much is kept of an output that is too long
_STDERR_KEPT = 4096  # bytes at each end
_NUMBER_FIRST = re.compile(rb"\s*-?[0-9]+\s")  # as an answer begins
# The line that names the fault, in the crash reports that go on after it. Others end with it.
_HEADLINE = re.compile(
    rb"""^(?: SUMMARY:\ \w+Sanitizer          # -fsanitize=address
            | \S+:\ runtime\ error:           # -fsanitize=undefined
            | Error:\ attempt\ to             # -D_GLIBCXX_DEBUG
            | Exception\ in\ thread\ "        # Java
            | panic:                          # Go
            | thread\ '.{0,80}\ panicked.*\n? # Rust, whose message is on the next line
        ).*""",
    re.MULTILINE | re.VERBOSE,
)


@dataclass(frozen=True)
class Run(Report):
    """A Report whose verdict may also be TLE, MLE or RE, with what the process used and wrote."""

    cpu: float  # seconds
    memory: float | None  # the peak, in MB; None where the platform does not tell
    output: bytes = field(repr=False)
    stderr: str  # its first and last 4 KiB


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
    A bad input, a bad limit or a solver that cannot be built or started raises ValueError.
    """
    game, limits = game_named(problem), Limits(time_limit, memory_limit)
    if isinstance(data, str):
        data = data.encode(errors="surrogateescape")
    with built(problem, solver, memory_limit) as command:
        return run_command(game, data, command, limits, streams)


def run_command(
    game: Game[Any],
    data: bytes,
    command: list[str],
    limits: Limits,
    streams: bool,
    cancel: Event | None = None,
) -> Run:
    """Like `run`, for a solver that is built. Setting `cancel` stops it, with CancelledError."""
    puzzle = parse_input(game, data)
    with tempfile.TemporaryDirectory(prefix="checkers-") as folder:
        names = "input.txt", "output.txt", "stdin", "stdout", "stderr"
        source, named, stdin, stdout, stderr = (Path(folder, name) for name in names)
        source.write_bytes(data)
        files = Files(source, stdout, stderr, answer=stdout)
        if game.by_file_names and not streams:
            stdin.write_bytes(b"\n")  # no input, but enough to tell whether it is read
            files = Files(stdin, stdout, stderr, answer=named)
            command = [*command, str(source), str(named)]
        try:
            usage = execute(command, files, limits, cancel or Event())
        except OSError as error:
            raise ValueError(_cannot_start(command[0], error)) from None
        output, errors = _read(files.answer), _read(stderr) or b""
        wants_streams = output is None and (
            usage.read_stdin or (usage.status == 0 and _NUMBER_FIRST.match(_read(stdout) or b""))
        )
    if output and len(output) > MAX_ANSWER:
        usage, output = usage._replace(ending="output"), output[:_FLOOD_KEPT]
    if failure := _failure(usage, limits, errors):
        (verdict, message), cost = failure, None
    elif output is None:
        verdict, message, cost = "PE", "no output file", None
    else:
        report = examine(game, puzzle, output)
        verdict, message, cost = report.verdict, report.message, report.cost
    if wants_streams:
        message += " (for a solver on standard streams, use --streams)"
    return Run(verdict, message, cost, usage.cpu, usage.memory, output or b"", _both_ends(errors))


def _cannot_start(program: str, error: OSError) -> str:
    reason = error.strerror
    if isinstance(error, FileNotFoundError) and os.path.isfile(program):
        # "No such file" would baffle someone who can see the file.
        if os.path.dirname(program) or shutil.which(program):
            reason = "its interpreter is missing (check its #! line, and for CRLF line ends)"
        else:
            reason = "it is not on the PATH; put ./ or an interpreter before it"
    return f"cannot start '{program}': {reason}"


def _read(path: Path) -> bytes | None:
    """A file, up to just past the most that may be written, if the solver left a readable one."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return file.read(MAX_ANSWER + 1)
    except OSError:
        return None


def _both_ends(errors: bytes) -> str:
    if (cut := len(errors) - 2 * _STDERR_KEPT) > 0:
        gap = f"\n[{cut} bytes left out]\n".encode()
        errors = errors[:_STDERR_KEPT] + gap + errors[-_STDERR_KEPT:]
    return errors.decode(errors="replace")


def _failure(usage: Usage, limits: Limits, errors: bytes) -> tuple[str, str] | None:
    """The verdict and message, if the process failed whatever its answer may be."""
    if usage.ending == "memory" or (usage.memory or 0) > limits.memory:
        return "MLE", f"over {limits.memory:g} MB"
    if usage.ending == "output":
        return "PE", f"wrote over {MAX_ANSWER // MIB} MiB"
    if usage.ending == "cpu" or usage.cpu > limits.cpu:
        return "TLE", f"over {limits.cpu:g} s of CPU time"
    if usage.ending in ("idle", "busy"):
        message = f"still running after {limits.wall:g} s, with {usage.cpu:.2f} s of CPU time"
        if usage.ending == "busy":
            message += "; it was busy, so the machine's load may be the cause"
        return "TLE", message
    return ("RE", _crash(usage.status, errors)) if usage.status else None


def _crash(status: int, errors: bytes) -> str:
    """How the process ended, and the line of its standard error that says why."""
    cause = f"exit status {status}"
    if status < 0:
        names = {-number.value: number.name for number in signal.Signals}
        cause = f"killed by {names.get(status, f'signal {-status}')}"
    headline = _HEADLINE.search(errors)
    line = headline[0] if headline else errors.rstrip().rpartition(b"\n")[2]
    reason = " ".join(line[:_STDERR_KEPT].decode(errors="replace").split())
    return f"{cause}: {quote(reason, 120)}" if reason else cause
