"""A solver as a real process on one input, with its verdict and its costs."""

from __future__ import annotations

import os
import re
import signal
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event
from typing import Any

from checkers.core.basics import Report
from checkers.core.game import Game
from checkers.core.text import MAX_ANSWER, MIB
from checkers.judging import crashes
from checkers.judging.building import cannot_start
from checkers.judging.limits import CAN_SUPERVISE, Files, Limits, Usage, execute, scratch

BY_THE_CLOCK = "still running after"  # how a TLE begins that a busy machine may have caused
_FLOOD_KEPT = MIB  # how much is kept of an output that is too long
_STDERR_KEPT = 4096  # bytes at each end
_NUMBER_FIRST = re.compile(rb"\s*-?[0-9]+\s")  # as an answer begins


@dataclass(frozen=True)
class Run(Report):
    """A Report whose verdict may also be TLE, MLE or RE, with what the process used and wrote."""

    cpu: float  # seconds
    memory: float | None  # the peak, in MB; None where the platform does not tell
    output: bytes = field(repr=False)
    stderr: str  # its first and last 4 KiB


def run_command(
    game: Game[Any],
    data: bytes,
    command: list[str],
    limits: Limits,
    streams: bool,
    cancel: Event | None = None,
) -> Run:
    """Judge a solver that is built on one input. Setting `cancel` stops it, with CancelledError."""
    puzzle = game.read(data)
    with scratch() as folder:
        names = "input.txt", "output.txt", "stdin", "stdout", "stderr"
        source, named, stdin, stdout, stderr = (folder / name for name in names)
        source.write_bytes(data)
        files = Files(source, stdout, stderr, answer=stdout)
        if game.judging.by_file_names and not streams:
            stdin.write_bytes(b"\n")  # no input, but enough to tell whether it is read
            files = Files(stdin, stdout, stderr, answer=named)
            command = [*command, str(source), str(named)]
        began, older = source.stat().st_mtime_ns, _files_here()
        try:
            usage = execute(command, files, limits, cancel or Event())
        except OSError as error:
            raise cannot_start(command[0], error) from None
        output, errors = _read(files.answer), _read(stderr) or b""
        wants_streams = output is None and (
            usage.read_stdin or (usage.status == 0 and _NUMBER_FIRST.match(_read(stdout) or b""))
        )
    if output and len(output) > MAX_ANSWER:
        usage, output = usage._replace(ending="output"), output[:_FLOOD_KEPT]
    report = _failure(usage, limits, errors, command[0])
    if report is None:
        report = _judged(game, puzzle, output, errors)
    verdict, message, cost = report.verdict, report.message, report.cost
    if not report.ok and not (output or b"").strip() and (left := _file_left(game, began, older)):
        message += f"; it wrote the file '{left}', which the judge does not read"
    if wants_streams:
        message += " (for a solver on standard streams, use --streams)"
    return Run(verdict, message, cost, usage.cpu, usage.memory, output or b"", _both_ends(errors))


def _judged(game: Game[Any], puzzle: object, output: bytes | None, errors: bytes) -> Report:
    """The verdict on a process that ended well, though one of its threads may not have."""
    report = (
        Report("PE", "no output file", None) if output is None else game.examine(puzzle, output)
    )
    if report.ok:
        return report
    if lack := crashes.lack_of_memory(errors):
        return Report("MLE", lack, None)
    if crash := crashes.report(errors):
        return replace(report, message=f"{report.message}; standard error has {crash}")
    return report


def _files_here() -> set[str]:
    with suppress(OSError):
        return set(os.listdir())
    return set()


def _file_left(game: Game[Any], began: int, older: set[str]) -> str | None:
    """A file of the current folder that was written during a run, and is new, blank or an answer.

    An older file of another kind is not the solver's work: it may be a log of the judge's rows.
    """
    for path in map(Path, sorted(_files_here())):
        with suppress(OSError):
            if path.is_file() and path.stat().st_mtime_ns >= began:
                data = _read(path) or b""
                if path.name not in older or not data.strip() or game.is_answer(data):
                    return path.name
    return None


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


def over_the_limits(cpu: float, memory: float | None, limits: Limits) -> Report | None:
    if (memory or 0) > limits.memory:
        return Report("MLE", f"over {limits.memory:g} MB", None)
    if cpu > limits.cpu:
        return Report("TLE", f"over {limits.cpu:g} s of CPU time", None)
    return None


def _failure(usage: Usage, limits: Limits, errors: bytes, program: str) -> Report | None:
    """The verdict, if the process failed whatever its answer may be."""
    if usage.ending == "output":
        return Report("PE", f"wrote over {MAX_ANSWER // MIB} MiB", None)
    if usage.ending == "clock":
        waited = limits.idle if CAN_SUPERVISE else limits.cpu
        return Report(
            "TLE", f"{BY_THE_CLOCK} {waited:g} s; the machine's load may be the cause", None
        )
    if (over := over_the_limits(usage.cpu, usage.memory, limits)) is not None:
        return over
    if usage.ending == "idle":
        message = f"idle: still running after {limits.idle:g} s asleep or blocked"
        return Report("TLE", f"{message}, with {usage.cpu:.2f} s of CPU time", None)
    if not usage.status:
        return None
    lack = crashes.lack_of_memory(errors)
    if usage.status == -signal.SIGSEGV:
        lack = lack or crashes.too_large_to_load(program)
    if lack:
        return Report("MLE", lack, None)
    return Report("RE", ": ".join(filter(None, [_ending(usage), crashes.last_words(errors)])), None)


def _ending(usage: Usage) -> str:
    if usage.status > 0:
        return f"exit status {usage.status}"
    names = {-number.value: number.name for number in signal.Signals}
    return f"killed by {names.get(usage.status, f'signal {-usage.status}')}"
