"""Starting a command under limits and measuring it, as well as the platform allows."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from checkers.core.text import MAX_ANSWER, MIB
from checkers.judging import supervisor

CAN_SUPERVISE = hasattr(os, "fork")


class Limits(NamedTuple):
    cpu: float  # seconds
    memory: float  # MB

    @property
    def wall(self) -> float:
        """When a solver that sleeps is stopped; loose, so that a busy machine fails nobody."""
        return 2 * self.cpu + 1


class Files(NamedTuple):
    stdin: Path
    stdout: Path
    stderr: Path
    answer: Path


class Usage(NamedTuple):
    ending: str  # "exit", or the limit that stopped it: "cpu", "wall", "memory" or "output"
    status: int  # negative for a signal
    cpu: float
    memory: float | None


def caveat() -> str | None:
    """What this platform cannot enforce."""
    if not CAN_SUPERVISE:
        return (
            "this platform cannot enforce the memory limit or stop a solver's children, "
            "and elapsed time stands in for CPU time"
        )
    if sys.platform != "linux":
        return (
            "this platform applies the CPU and memory limits only once a solver has ended, "
            "and cannot stop children that leave its process group"
        )
    return None


def execute(command: list[str], files: Files, limits: Limits) -> Usage:
    """Run the command to its end or a limit. Raises OSError if it cannot be started."""
    files.stdout.touch()
    files.stderr.touch()
    return (_supervised if CAN_SUPERVISE else _timed)(command, files, limits)


def _supervised(command: list[str], files: Files, limits: Limits) -> Usage:
    numbers = limits.cpu, limits.wall, limits.memory * MIB, MAX_ANSWER
    # Leaving this block, on Ctrl-C too, closes the supervisor's input, and so stops the solver.
    with subprocess.Popen(
        [sys.executable, "-I", "-S", supervisor.__file__, *map(str, (*numbers, *files)), *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        assert process.stdout
        report = process.stdout.read().decode().split()
    if not report:
        raise OSError(0, "its supervisor did not start")
    if len(report) == 1:  # something killed the supervisor
        with suppress(OSError):
            os.killpg(int(report[0]), signal.SIGKILL)
        return Usage("exit", -signal.SIGKILL, 0.0, None)
    _, ending, status, cpu, memory = report
    if ending == "unstarted":
        raise OSError(int(status), os.strerror(int(status)))
    return Usage(ending, int(status), float(cpu), int(memory) / MIB)


def _timed(command: list[str], files: Files, limits: Limits) -> Usage:
    """Without fork there is only the clock and the size of the output to go by."""
    began = time.monotonic()
    with files.stdin.open("rb") as source, files.stdout.open("wb") as out:  # noqa: SIM117
        with files.stderr.open("wb") as errors:
            process = subprocess.Popen(command, stdin=source, stdout=out, stderr=errors)
    ending = "exit"
    try:
        while ending == "exit" and process.poll() is None:
            time.sleep(supervisor.POLL_SECONDS)
            if max(supervisor.size(str(path)) for path in files[1:]) > MAX_ANSWER:
                ending = "output"
            elif time.monotonic() - began > limits.cpu:
                ending = "cpu"
    finally:
        process.kill()
    return Usage(ending, process.wait(), time.monotonic() - began, None)
