"""A solver under test, and the failing cases that are kept of it."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path
from threading import Event
from typing import Any

from checkers.core.game import Game
from checkers.core.text import write_file
from checkers.judging.limits import Limits
from checkers.judging.running import MEMORY_LIMIT, TIME_LIMIT, Run, run_command


@dataclass
class Trial:
    game: Game[Any]
    solver: str | None  # as the user named it; None is ours
    command: list[str]
    limits: Limits
    streams: bool
    keep_under: str

    def run(self, data: bytes, cancel: Event | None = None) -> Run:
        return run_command(self.game, data, self.command, self.limits, self.streams, cancel)

    def keep(self, name: str, data: bytes, result: Run) -> dict[str, str]:
        """Save a failing case. Returns its files, and the commands that show and repeat it."""
        path = self._folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        stem = str(path)
        if stem.startswith("-"):  # or a command would take it for an option
            stem = os.path.join(".", stem)
        source, output, errors = f"{stem}.in", f"{stem}.out", f"{stem}.err"
        write_file(source, data)
        write_file(output, result.output)
        kept = {"input": source, "output": output}
        if result.stderr:
            write_file(errors, result.stderr.encode())
            kept["stderr"] = errors
        else:
            Path(errors).unlink(missing_ok=True)  # `stress` keeps one name while it shrinks
        kept["replay"] = _command_line("replay", self.game.name, source, output, "--fault")
        kept["rerun"] = _command_line("judge", self.game.name, "--cases", source, *self._options())
        return kept

    def _options(self) -> list[str]:
        """The options that ask for this solver under these limits."""
        options = [] if self.solver is None else ["--solver", self.solver]
        if self.limits.cpu != TIME_LIMIT:
            options += ["--time-limit", f"{self.limits.cpu:g}"]
        if self.limits.memory != MEMORY_LIMIT:
            options += ["--memory-limit", f"{self.limits.memory:g}"]
        return [*options, "--streams"] if self.streams else options

    @cached_property
    def _folder(self) -> Path:
        """A folder of this run's own, so that nothing is ever overwritten."""
        folders = (Path(self.keep_under, f"{self.game.name}-{number}") for number in count(1))
        try:
            folder = next(folder for folder in folders if not os.path.lexists(folder))
            folder.mkdir(parents=True)
        except OSError:  # a read-only folder must not cost the user the failing case
            return Path(tempfile.mkdtemp(prefix=f"{self.game.name}-failures-"))
        return folder


def _command_line(*arguments: str) -> str:
    """A command of ours, quoted for the user to paste into a shell."""
    short = os.path.basename(sys.executable)
    python = short if shutil.which(short) == sys.executable else sys.executable
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([python, "-m", "checkers", *arguments])
