"""A solver under test, and the failing cases that are kept of it."""

from __future__ import annotations

import os
import re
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

from checkers.core.game import Case, Game
from checkers.core.text import MAX_ANSWER, decode, write_file
from checkers.judging.limits import MEMORY_LIMIT, TIME_LIMIT, Limits
from checkers.judging.results import Result
from checkers.judging.running import Run, run_command

OURS = "ours"
_LABEL_LENGTH = 40  # characters of a solver's name in that of its folder


@dataclass
class Trial:
    game: Game[Any]
    name: str  # as the user gave it, or OURS
    command: list[str]
    limits: Limits
    streams: bool
    keep_under: str
    is_one_of_many: bool = False  # and so is named in what is kept

    def run(self, data: bytes, cancel: Event | None = None) -> Run:
        return run_command(self.game, data, self.command, self.limits, self.streams, cancel)

    def result(self, run: Run) -> Result:
        maps, map_costs = None, self.game.judging.map_costs
        if map_costs and run.cost is not None:
            maps = map_costs(decode(run.output, MAX_ANSWER))
        memory = run.memory and round(run.memory, 1)
        return Result(run.verdict, run.message, run.cost, round(run.cpu, 3), memory, maps)

    def keep(self, name: str, data: bytes, result: Run) -> dict[str, str]:
        """Save a failing case. Returns its files, and the commands that show and repeat it."""
        stem = self._stem(name)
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

    def replay_command(self, case: Case) -> str:
        """How to watch this solver on a case, whose input is saved if it has no file."""
        source = case.path
        if source is None:
            source = f"{self._stem(case.name)}.in"
            write_file(source, case.data)
        page = _as_file(f"{case.name.rpartition('/')[2]}.html")
        options = *self._options(), "--html", page
        return _command_line("replay", self.game.name, _as_file(source), *options)

    def _stem(self, name: str) -> str:
        path = self._folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return _as_file(str(path))

    def _options(self) -> list[str]:
        """The options that ask for this solver under these limits."""
        options = [] if self.name == OURS else ["--solver", self.name]
        if self.limits.cpu != TIME_LIMIT:
            options += ["--time-limit", f"{self.limits.cpu:g}"]
        if self.limits.memory != MEMORY_LIMIT:
            options += ["--memory-limit", f"{self.limits.memory:g}"]
        return [*options, "--streams"] if self.streams else options

    @cached_property
    def _folder(self) -> Path:
        """A folder of this run's own, so that nothing is ever overwritten."""
        label = self.game.name
        if self.is_one_of_many:
            label += "-" + re.sub(r"[^\w.+]+", "_", self.name)[-_LABEL_LENGTH:].strip("._")
        folders = (Path(self.keep_under, f"{label}-{number}") for number in count(1))
        try:
            folder = next(folder for folder in folders if not os.path.lexists(folder))
            folder.mkdir(parents=True)
        except OSError:  # a read-only folder must not cost the user the failing case
            return Path(tempfile.mkdtemp(prefix=f"{label}-failures-"))
        return folder


def _as_file(path: str) -> str:
    """A path that no command takes for an option."""
    return os.path.join(".", path) if path.startswith("-") else path


def _command_line(*arguments: str) -> str:
    """A command of ours, quoted for the user to paste into a shell."""
    short = os.path.basename(sys.executable)
    python = short if shutil.which(short) == sys.executable else sys.executable
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([python, "-m", "checkers", *arguments])
