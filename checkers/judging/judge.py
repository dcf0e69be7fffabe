"""The local judge: a solver on many cases, with a row for each and a summary."""

from __future__ import annotations

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from checkers.api import parse_input
from checkers.core.text import MAX_INPUT, quote_path, read_file, readable
from checkers.judging.limits import caveat
from checkers.judging.running import Run, run
from checkers.registry import game_named


class Case(NamedTuple):
    name: str
    data: bytes
    subtask: int | None  # the cases of one subtask pass or fail together


@dataclass
class Trial:
    """A solver under test, and where its failures are kept."""

    problem: str
    command: list[str]
    time_limit: float
    memory_limit: float
    streams: bool
    keep_under: str
    _folder: Path | None = None

    def run(self, data: bytes) -> Run:
        limits = {"time_limit": self.time_limit, "memory_limit": self.memory_limit}
        return run(self.problem, data, self.command, streams=self.streams, **limits)

    def keep(self, name: str, data: bytes, result: Run) -> dict[str, str]:
        """Save a failing case. Returns its files, and the command that replays them."""
        self._folder = self._folder or self._new_folder()
        stem = str(self._folder / name)
        if stem.startswith("-"):  # or `replay` would take it for an option
            stem = os.path.join(".", stem)
        source, output, errors = f"{stem}.in", f"{stem}.out", f"{stem}.err"
        Path(source).write_bytes(data)
        Path(output).write_bytes(result.output)
        kept = {"input": source, "output": output}
        if result.stderr:
            Path(errors).write_bytes(result.stderr.encode())
            kept["stderr"] = errors
        else:
            Path(errors).unlink(missing_ok=True)  # `stress` keeps one name while it shrinks
        return {**kept, "replay": _command_line("replay", self.problem, source, output)}

    def _new_folder(self) -> Path:
        """A folder of this run's own, so that nothing is ever overwritten."""
        folders = (Path(self.keep_under, f"{self.problem}-{number}") for number in count(1))
        try:
            folder = next(folder for folder in folders if not os.path.lexists(folder))
            folder.mkdir(parents=True)
        except OSError:  # a read-only folder must not cost the user the failing case
            return Path(tempfile.mkdtemp(prefix=f"{self.problem}-failures-"))
        return folder


def _command_line(*arguments: str) -> str:
    """A command of ours, quoted for the user to paste into a shell."""
    short = os.path.basename(sys.executable)
    python = short if shutil.which(short) == sys.executable else sys.executable
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([python, "-m", "checkers", *arguments])


def _displayed(text: str) -> str:
    """Text that may hold file names, as far as standard output can safely show it."""
    encoding = sys.stdout.encoding or "ascii"
    return readable(text).encode(encoding, "backslashreplace").decode(encoding)


def show(line: str) -> None:
    print(_displayed(line), flush=True)


def _coloured(verdict: str) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return f"{verdict:7}"
    return f"\x1b[{32 if verdict == 'AC' else 31}m{verdict:7}\x1b[0m"


def _built_in(problem: str) -> list[Case]:
    game = game_named(problem)
    return [Case(name, game.render(x).encode(), subtask) for name, x, subtask in game.suite()]


def _by_number(name: str) -> tuple[list[str | int], str]:
    """A sort key that puts case 2 before case 10, and 02 before 2."""
    parts = re.split("([0-9]+)", name)
    return [int(part) if i % 2 else part for i, part in enumerate(parts)], name


def _from_folder(problem: str, folder: str) -> list[Case]:
    """Every NAME.in, all checked before any is run."""
    try:
        names = [name for name in os.listdir(folder) if name.endswith(".in")]
    except OSError as error:
        raise ValueError(f"cannot read {quote_path(folder)}: {error.strerror}") from None
    if not names:
        raise ValueError(f"{quote_path(folder)} has no NAME.in file")
    cases = []
    for name in sorted(names, key=_by_number):
        path = Path(folder, name)
        try:
            if not path.is_file():
                raise ValueError("not a regular file")
            data = read_file(path, MAX_INPUT)
            parse_input(game_named(problem), data)
        except ValueError as error:
            raise ValueError(f"bad input {quote_path(path)}: {error}") from None
        cases.append(Case(name[: -len(".in")], data, None))
    return cases


def _judge_case(trial: Trial, case: Case) -> dict[str, Any]:
    result = trial.run(case.data)
    return {
        "name": case.name,
        "subtask": case.subtask,
        "verdict": result.verdict,
        "message": result.message,
        "cost": result.cost,
        "cpu": round(result.cpu, 3),
        "memory": result.memory and round(result.memory, 1),
        "kept": None if result.ok else trial.keep(case.name, case.data, result),
    }


def _print_row(row: dict[str, Any], width: int) -> None:
    cost, memory = ("-" if row[key] is None else row[key] for key in ("cost", "memory"))
    note = f"  {row['message']}" if row["kept"] else ""
    name = _displayed(row["name"]).ljust(width)
    print(f"{name}  {_coloured(row['verdict'])} {cost:>7} {row['cpu']:7.2f} {memory:>7}{note}")
    for key in "stderr", "replay":
        if key in (row["kept"] or ()):
            show(f"  {key}: {row['kept'][key]}")
    sys.stdout.flush()


def _summarise(problem: str, rows: list[dict[str, Any]]) -> dict[str, Any]:
    subtasks = {row["subtask"] for row in rows} - {None}
    failed = [row for row in rows if row["verdict"] != "AC"]
    passed = sorted(subtasks - {row["subtask"] for row in failed})
    return {
        "problem": problem,
        "accepted": len(rows) - len(failed),
        "total": len(rows),
        "subtasks": {"passed": passed, "total": len(subtasks)} if subtasks else None,
        "cases": rows,
    }


def _print_summary(summary: dict[str, Any]) -> None:
    rows, subtasks = summary["cases"], summary["subtasks"]
    faults = Counter(row["verdict"] for row in rows if row["verdict"] != "AC")
    line = f"{summary['problem']}: {summary['accepted']} of {summary['total']} accepted"
    line += "".join(f", {number} {verdict}" for verdict, number in faults.items())
    if subtasks:
        line += f"; {len(subtasks['passed'])} of {subtasks['total']} subtasks passed"
    line += f"; at most {max(row['cpu'] for row in rows):.2f} s"
    if memory := max(row["memory"] or 0 for row in rows):
        line += f" and {memory:.0f} MB"
    show(line)


def judge(trials: list[Trial], folder: str | None, *, as_json: bool) -> bool:
    """Judge each solver on the folder's cases or the built-in suite. True if all pass."""
    summaries: list[dict[str, Any]] = []
    for trial in trials:
        cases = _built_in(trial.problem) if folder is None else _from_folder(trial.problem, folder)
        width = max(len(trial.problem), *(len(_displayed(case.name)) for case in cases))
        rows = []
        for case in cases:
            rows.append(_judge_case(trial, case))
            if not as_json:
                if len(rows) == 1:  # only now is it known that the solver starts
                    gap = "\n" if summaries else ""
                    print(f"{gap}{trial.problem:{width}}  verdict    cost   CPU s      MB")
                _print_row(rows[-1], width)
        summaries.append(_summarise(trial.problem, rows))
        if not as_json:
            _print_summary(summaries[-1])
    ok = all(summary["accepted"] == summary["total"] for summary in summaries)
    if as_json:
        print(json.dumps({"ok": ok, "note": caveat(), "problems": summaries}, indent=2))
    return ok
