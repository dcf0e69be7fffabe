"""python -m tests.judges.portability [SAMPLES]: print what must be the same on every interpreter.

Each case is made, solved and checked by the interpreter that runs this, and gets a line with
digests of its input and its answer. An answer that is not accepted, or that took too much memory,
ends the run. SAMPLES is a folder of the statements' examples, as PROBLEM/NAME.in and NAME.out.
"""

import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import checkers
from tests.checking.helpers import ROOT, cli
from tests.games import facts, text

AMPLE = 300  # seconds
DEFAULT_MEMORY = 128  # MB, with default options and an input within the statement
MOST_MEMORY = 512  # and with any

GENERATED = [(problem, *case) for problem in checkers.PROBLEMS for case in facts(problem).PORTABLE]
LARGE_ROOM = text(
    "################/"
    + "#..............#/" * 11
    + "#1.2.3.4.5.6.7.#/#8.9.1.2.3.4.5.#/#6.7.8.9.1.2.12#/################"
)


def digest(data):
    return sha256(data).hexdigest()[:16]


def solve(problem, name, data, options=(), memory=DEFAULT_MEMORY):
    command = [sys.executable, str(ROOT / f"{problem}.py"), *options]
    run = checkers.run(problem, data, command, time_limit=AMPLE, memory_limit=memory)
    if not run.ok:
        sys.exit(f"{problem} {name}: {run.verdict} {run.message}")
    print(problem, name, digest(data), digest(run.output.replace(b"\r\n", b"\n")), run.message)


def solve_samples(folder):
    paths = sorted(Path(folder).glob("*/*.in"))
    if not paths:
        sys.exit(f"{folder} holds no samples")
    for path in paths:
        problem, data = path.parent.name, path.read_bytes()
        report = checkers.check(problem, data, path.with_suffix(".out").read_bytes())
        if not report.ok:
            sys.exit(f"{problem} sample {path.stem}: the statement's answer got: {report}")
        solve(problem, f"sample {path.stem}", data)


def use_the_commands(problem, folder):
    source, answer = folder / "1.in", folder / "1.out"
    data = cli("gen", problem, "--seed", 1, text=False, check=True).stdout
    if b"\r" in data:
        sys.exit(f"gen {problem} wrote a carriage return")
    source.write_bytes(data)
    solver = [sys.executable, ROOT / f"{problem}.py"]
    solved = subprocess.run(solver, input=data, capture_output=True, check=True, timeout=AMPLE)
    answer.write_bytes(solved.stdout)
    checked = cli("check", problem, source, answer, check=True)
    cli("judge", problem, "--cases", source, "--time-limit", AMPLE, cwd=folder, check=True)
    print(problem, "commands", digest(data), checked.stderr.strip())


def main(samples=None):
    for seed, (problem, kind, sizes, options) in enumerate(GENERATED):
        data = checkers.generate(problem, seed, kind, **sizes).encode()
        solve(problem, f"{kind} {seed}", data, options, MOST_MEMORY if options else DEFAULT_MEMORY)
    solve("puzznic", "large room", LARGE_ROOM.encode(), memory=MOST_MEMORY)
    if samples:
        solve_samples(samples)
    for problem in checkers.PROBLEMS:
        with TemporaryDirectory() as folder:
            use_the_commands(problem, Path(folder))


if __name__ == "__main__":
    main(*sys.argv[1:])
