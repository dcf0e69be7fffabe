"""Starting a command under limits and measuring it, as well as the platform allows."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Iterator, NamedTuple

from checkers.core.basics import BadInput
from checkers.core.text import MAX_ANSWER, MIB
from checkers.judging import supervisor

TIME_LIMIT = 5.0
MEMORY_LIMIT = 256.0
CAN_SUPERVISE = hasattr(os, "fork")
_POLL_SECONDS = 0.004  # how soon the end of a run is noticed


@dataclass(frozen=True)
class Limits:
    cpu: float  # seconds
    memory: float  # MB

    def __post_init__(self) -> None:
        if not (self.cpu > 0 and self.memory > 0):
            raise BadInput("the time and memory limits must be above 0")

    @property
    def idle(self) -> float:
        """The seconds for which a solver may sleep or be blocked."""
        return 2 * self.cpu + 1


AMPLE = Limits(120, 1024)  # for when the answer is wanted, and not a verdict on its speed


class Files(NamedTuple):
    stdin: Path
    stdout: Path
    stderr: Path
    answer: Path


class Usage(NamedTuple):
    # "exit", or the limit that stopped it: "cpu", "memory", "output", "idle", or the "clock" of a
    # platform that cannot tell a solver that is idle from one that waits for a busy processor.
    ending: str
    status: int  # negative for a signal
    cpu: float
    memory: float | None
    read_stdin: bool


@contextmanager
def scratch() -> Iterator[Path]:
    """A temporary folder that goes, even if an interruption cuts the first removal short."""
    folder = tempfile.TemporaryDirectory(prefix="checkers-")
    try:
        with folder:
            yield Path(folder.name)
    finally:
        shutil.rmtree(folder.name, ignore_errors=True)


def environment(**more: str) -> dict[str, str]:
    """Ours, with the variable by which a solver knows that it is on a judge."""
    return {**os.environ, "ONLINE_JUDGE": "1", **more}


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
            "counts waiting for a busy processor as idling, "
            "cannot stop children that leave its process group, "
            "and may not raise the stack of a program that it did not build"
        )
    return None


def execute(command: list[str], files: Files, limits: Limits, cancel: Event) -> Usage:
    """Run the command to its end or a limit. Raises OSError if it cannot be started."""
    if cancel.is_set():
        raise CancelledError
    files.stdout.touch()
    files.stderr.touch()
    return (_supervised if CAN_SUPERVISE else _timed)(command, files, limits, cancel)


def _still_running(process: subprocess.Popen[bytes], cancel: Event) -> bool:
    """Whether the process goes on, after a short wait."""
    if cancel.wait(_POLL_SECONDS):
        raise CancelledError
    return process.poll() is None


def _supervised(command: list[str], files: Files, limits: Limits, cancel: Event) -> Usage:
    numbers = limits.cpu, limits.idle, limits.memory * MIB, MAX_ANSWER
    # Leaving this block, on Ctrl-C too, closes the supervisor's input, and so stops the solver.
    with subprocess.Popen(
        [sys.executable, "-I", "-S", supervisor.__file__, *map(str, (*numbers, *files)), *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        env=environment(),
    ) as process:
        while _still_running(process, cancel):
            pass
        assert process.stdout
        report = process.stdout.read().decode().split()
    if not report:
        raise OSError(0, "its supervisor did not start")
    if len(report) == 1:  # something killed the supervisor
        with suppress(OSError):
            os.killpg(int(report[0]), signal.SIGKILL)
        return Usage("exit", -signal.SIGKILL, 0.0, None, read_stdin=False)
    _, ending, status, cpu, memory, offset = report
    if ending == "unstarted":
        raise OSError(int(status), os.strerror(int(status)))
    return Usage(ending, int(status), float(cpu), int(memory) / MIB, int(offset) > 0)


def _timed(command: list[str], files: Files, limits: Limits, cancel: Event) -> Usage:
    """Without fork there is only the clock and the size of the output to go by."""
    began = time.monotonic()
    ending = "exit"
    with files.stdin.open("rb", buffering=0) as source:
        with files.stdout.open("wb") as out, files.stderr.open("wb") as errors:
            process = subprocess.Popen(
                command, stdin=source, stdout=out, stderr=errors, env=environment()
            )
        try:
            while ending == "exit" and _still_running(process, cancel):
                if max(supervisor.size(str(path)) for path in files[1:]) > MAX_ANSWER:
                    ending = "output"
                elif time.monotonic() - began > limits.cpu:
                    ending = "clock"
        finally:
            process.kill()
            status = process.wait()
        return Usage(ending, status, time.monotonic() - began, None, source.tell() > 0)
