"""A solver under test, and the answers that are kept of it."""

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
from typing import Any, NamedTuple

from checkers.core.game import Case, Game
from checkers.core.text import MAX_ANSWER, decode, write_file
from checkers.judging.building import OURS, Program
from checkers.judging.limits import MEMORY_LIMIT, TIME_LIMIT, Limits
from checkers.judging.results import Result
from checkers.judging.running import Run, run_command

_LABEL_LENGTH = 40  # characters of a solver's name in that of its folder


@dataclass
class Trial:
    game: Game[Any]
    name: str  # as the user gave it, or OURS
    program: Program
    limits: Limits
    streams: bool
    keep_under: str
    is_one_of_many: bool = False  # and so is named in what is kept

    @property
    def identity(self) -> object:
        return self.program.identity

    def run(self, data: bytes, cancel: Event | None = None) -> Run:
        command = self.program.command
        return run_command(self.game, data, command, self.limits, self.streams, cancel)

    def attempt(self, case: Case, cancel: Event) -> tuple[Result, Answer]:
        run = self.run(case.data, cancel)
        maps, map_costs = None, self.game.judging.map_costs
        if map_costs and run.cost is not None:
            maps = map_costs(decode(run.output, MAX_ANSWER))
        memory = run.memory and round(run.memory, 1)
        result = Result(run.verdict, run.message, run.cost, round(run.cpu, 3), memory, maps)
        return result, Answer(self, run)

    def keep(self, name: str, data: bytes, result: Run) -> dict[str, str]:
        """Save a case. Returns its files, and the commands that show its fault and repeat it."""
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


class Answer(NamedTuple):
    """A run that can still be kept."""

    trial: Trial
    run: Run

    def keep_as_failure(self, case: Case) -> dict[str, str]:
        return self.trial.keep(case.name, case.data, self.run)

    def keep_for_replay(self, case: Case) -> str:
        """Returns the command that makes a page of this very answer, beside it."""
        kept = self.trial.keep(case.name, case.data, self.run)
        files = kept["input"], kept["output"]
        page = f"{os.path.splitext(kept['output'])[0]}.html"
        return _command_line("replay", self.trial.game.name, *files, "--html", page)


def _as_file(path: str) -> str:
    """A path that no command takes for an option."""
    return os.path.join(".", path) if path.startswith("-") else path


def _command_line(*arguments: str) -> str:
    """A command of ours, quoted for the user to paste into a shell."""
    short = os.path.basename(sys.executable)
    python = short if shutil.which(short) == sys.executable else sys.executable
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([python, "-m", "checkers", *arguments])
